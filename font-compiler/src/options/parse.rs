//! Checks each option's value. The macro, the command and run-time loading all come through here.

use std::ops::RangeInclusive;

use super::{Ink, KerningPair, OptionSpec, Options, Subset, Value, Widths};
use crate::{Error, charset::Charset, limits};

const SIDE: i64 = limits::GLYPH_SIDE as i64;
const IMAGE_SIDE: i64 = limits::IMAGE_PIXELS as i64;

impl Options {
    /// Sets an option by its name in the macro, replacing an earlier value.
    pub fn set(&mut self, name: &str, value: Value) -> Result<(), Error> {
        let spec = OptionSpec::named(name)?;
        let given = Given { spec, value: &value };
        match spec.name {
            "cell" => self.cell = Some(given.pair(1..=SIDE)?),
            "origin" => self.origin = Some(given.pair(0..=IMAGE_SIDE)?),
            "gap" => self.gap = Some(given.pair(0..=IMAGE_SIDE)?),
            "columns" => self.columns = Some(given.number(1..=limits::GLYPHS as i64)? as usize),
            "by_column" => self.by_column = Some(given.switch()?),
            "separator" => self.separator = Some(given.color()?),
            "chars" => self.chars = Some(given.text()?.trim_start_matches(BOM).to_owned()),
            "charset" => self.charset = Some(given.charset()?),
            "first" => self.first = Some(given.first()?),
            "widths" => self.widths = Some(given.widths()?),
            "centered" => self.centered = given.switch()?,
            "proportional" => self.proportional = given.switch()?,
            "spacing" => self.spacing = Some(given.number(-SIDE..=SIDE)? as i16),
            "space_width" => self.space_width = Some(given.number(0..=SIDE)? as u16),
            "background" => self.background = Some(given.color()?),
            "ink" => self.ink = Some(given.ink()?),
            "fold_case" => self.fold_case = given.switch()?,
            "fallback" => self.fallback = Some(given.character()?),
            "subset" => self.subset = Some(given.subset()?),
            "size" => self.size = Some(given.number(1..=SIDE)? as u32),
            "antialias" => self.antialias = Some(given.switch()?),
            "kerning" => self.kerning = given.kerning()?,
            _ => unreachable!("`{name}` is in the table of options"),
        }
        self.given.retain(|&(name, _)| name != spec.name);
        self.given.push((spec.name, value));
        Ok(())
    }
}

/// Starts text that was read from a file saved on Windows.
const BOM: char = '\u{feff}';

/// A value, or a part of one, with the option that it was given to.
#[derive(Clone, Copy)]
struct Given<'a> {
    spec: &'static OptionSpec,
    value: &'a Value,
}

impl<'a> Given<'a> {
    fn part(self, value: &'a Value) -> Self {
        Self { value, ..self }
    }

    fn wrong_shape(self) -> Error {
        self.spec.refuse(self.value)
    }

    fn error(self, message: String) -> Error {
        Error::new(message).blame(self.spec.name)
    }

    fn switch(self) -> Result<bool, Error> {
        match self.value {
            Value::Bool(on) => Ok(*on),
            _ => Err(self.wrong_shape()),
        }
    }

    fn number(self, range: RangeInclusive<i64>) -> Result<i64, Error> {
        match self.value {
            Value::Integer(number) if range.contains(number) => Ok(*number),
            Value::Integer(number) => Err(self.error(format!(
                "`{}` takes numbers from {} to the limit of {}, not {number}",
                self.spec.name,
                range.start(),
                range.end()
            ))),
            _ => Err(self.wrong_shape()),
        }
    }

    fn pair(self, range: RangeInclusive<i64>) -> Result<[usize; 2], Error> {
        match self.value {
            Value::Tuple(items) | Value::List(items) if items.len() == 2 => Ok([
                self.part(&items[0]).number(range.clone())? as usize,
                self.part(&items[1]).number(range)? as usize,
            ]),
            _ => Err(self.wrong_shape()),
        }
    }

    fn text(self) -> Result<&'a str, Error> {
        match self.value {
            Value::Text(text) => Ok(text),
            _ => Err(self.wrong_shape()),
        }
    }

    fn character(self) -> Result<char, Error> {
        match self.value {
            Value::Char(character) => Ok(*character),
            _ => self.text()?.parse().map_err(|_| self.wrong_shape()),
        }
    }

    fn first(self) -> Result<u32, Error> {
        match self.value {
            Value::Char(character) if character.is_ascii() => Ok(*character as u32),
            _ => Ok(self.number(0..=255)? as u32),
        }
    }

    fn color(self) -> Result<u32, Error> {
        let color = parse_color(self.text()?).ok_or_else(|| self.wrong_shape())?;
        Ok(if color & 0xff == 0 { 0 } else { color })
    }

    fn ink(self) -> Result<Ink, Error> {
        match self.text()?.to_ascii_lowercase().as_str() {
            "mask" => Ok(Ink::Mask),
            "color" | "colour" => Ok(Ink::Color),
            _ => Err(self.wrong_shape()),
        }
    }

    fn charset(self) -> Result<Charset, Error> {
        Charset::named(self.text()?).ok_or_else(|| {
            self.error(format!(
                "there is no charset {}\n\
                 use ascii, cp437, tcod or a one-byte encoding (latin1, iso-8859-5, koi8-r, \
                 cp850, cp1252...), or list the characters in `chars`",
                self.value
            ))
        })
    }

    fn widths(self) -> Result<Widths, Error> {
        match self.value {
            Value::Text(name) => Ok(Widths::File(name.clone())),
            Value::List(items) if !items.is_empty() => {
                let widths = items.iter().map(|item| Ok(self.part(item).number(0..=SIDE)? as u16));
                widths.collect::<Result<_, _>>().map(Widths::List)
            }
            _ => Err(self.wrong_shape()),
        }
    }

    fn subset(self) -> Result<Subset, Error> {
        let items = match self.value {
            Value::List(items) => &items[..],
            one => std::slice::from_ref(one),
        };
        let mut subset = Subset::default();
        for item in items {
            match *item {
                Value::Char(character) => subset.singles.push(character),
                Value::Text(ref text) => subset.singles.extend(text.chars()),
                Value::Range(first, last) if first <= last => subset.ranges.push(first..=last),
                Value::Range(..) => {
                    return Err(self.error(format!("the range {item} runs backwards")));
                }
                _ => return Err(self.part(item).wrong_shape()),
            }
        }
        // So that a game's whole script can be the subset.
        subset.singles.retain(|&character| !character.is_control() && character != BOM);
        subset.singles.sort_unstable();
        subset.singles.dedup();
        Ok(subset)
    }

    fn kerning(self) -> Result<Vec<KerningPair>, Error> {
        let Value::List(items) = self.value else { return Err(self.wrong_shape()) };
        items.iter().map(|item| self.part(item).kerning_pair()).collect()
    }

    fn kerning_pair(self) -> Result<KerningPair, Error> {
        if let Value::Tuple(parts) = self.value
            && let [Value::Text(pair), amount] = &parts[..]
            && let [left, right] = pair.chars().collect::<Vec<_>>()[..]
        {
            return Ok(((left, right), self.part(amount).number(-SIDE..=SIDE)? as i16));
        }
        Err(self.wrong_shape())
    }
}

/// Reads `#rgb`, `#rrggbb`, `#rrggbbaa` or `transparent` as `0xRRGGBBAA`. The `#` may be left
/// out, since it starts a comment in a shell.
pub fn parse_color(text: &str) -> Option<u32> {
    let text = text.trim();
    if text.eq_ignore_ascii_case("transparent") {
        return Some(0);
    }
    let digits = text.strip_prefix('#').unwrap_or(text);
    let value = u32::from_str_radix(digits, 16).ok().filter(|_| !digits.starts_with('+'))?;
    match digits.len() {
        3 => Some((((value >> 8) << 24 | (value >> 4 & 15) << 16 | (value & 15) << 8) * 17) | 0xff),
        6 => Some(value << 8 | 0xff),
        8 => Some(value),
        _ => None,
    }
}

/// A colour as [`parse_color`] reads it.
pub(crate) fn color_text(color: u32) -> String {
    match color & 0xff {
        0 => "transparent".to_owned(),
        0xff => format!("#{:06x}", color >> 8),
        _ => format!("#{color:08x}"),
    }
}
