//! Checks each option's value. The macro, the command and run-time loading all come through here.

use std::ops::RangeInclusive;

use super::{Ink, KerningPair, OptionSpec, Options, Subset, Value, Widths};
use crate::{Error, charset::Charset, limits};

pub(super) const SIDE: i64 = limits::GLYPH_SIDE as i64;
pub(super) const IMAGE_SIDE: i64 = limits::IMAGE_PIXELS as i64;
/// A line may be some glyphs high.
pub(super) const LINE: i64 = 4 * SIDE;

impl Options {
    /// Sets an option by its name in the macro, replacing an earlier value.
    pub fn set(&mut self, name: &str, value: Value) -> Result<(), Error> {
        let spec = OptionSpec::named(name)?;
        (spec.store)(self, Given { spec, value: &value })?;
        self.given.retain(|&(name, _)| name != spec.name);
        self.given.push((spec.name, value));
        Ok(())
    }
}

/// Starts text that was read from a file saved on Windows.
const BOM: char = '\u{feff}';

/// A value, or a part of one, with the option that it was given to.
#[derive(Clone, Copy)]
pub(super) struct Given<'a> {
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

    pub fn switch(self) -> Result<bool, Error> {
        match self.value {
            Value::Bool(on) => Ok(*on),
            _ => Err(self.wrong_shape()),
        }
    }

    pub fn number<T: TryFrom<i64>>(self, range: RangeInclusive<i64>) -> Result<T, Error> {
        match self.value {
            Value::Integer(number) if range.contains(number) => {
                T::try_from(*number).map_err(|_| self.wrong_shape())
            }
            Value::Integer(number) => Err(self.error(format!(
                "`{}` takes numbers from {} to the limit of {}, not {number}",
                self.spec.name,
                range.start(),
                range.end()
            ))),
            _ => Err(self.wrong_shape()),
        }
    }

    pub fn pair(self, range: RangeInclusive<i64>) -> Result<[usize; 2], Error> {
        match self.value {
            Value::Tuple(items) | Value::List(items) if items.len() == 2 => Ok([
                self.part(&items[0]).number(range.clone())?,
                self.part(&items[1]).number(range)?,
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

    pub fn characters(self) -> Result<String, Error> {
        Ok(self.text()?.trim_start_matches(BOM).to_owned())
    }

    pub fn character(self) -> Result<char, Error> {
        match self.value {
            Value::Char(character) => Ok(*character),
            _ => self.text()?.parse().map_err(|_| self.wrong_shape()),
        }
    }

    pub fn first(self) -> Result<u32, Error> {
        match self.value {
            Value::Char(character) if character.is_ascii() => Ok(*character as u32),
            _ => self.number(0..=255),
        }
    }

    pub fn color(self) -> Result<u32, Error> {
        let color = parse_color(self.text()?).ok_or_else(|| self.wrong_shape())?;
        Ok(if color & 0xff == 0 { 0 } else { color })
    }

    pub fn ink(self) -> Result<Ink, Error> {
        match self.text()?.to_ascii_lowercase().as_str() {
            "mask" => Ok(Ink::Mask),
            "color" | "colour" => Ok(Ink::Color),
            _ => Err(self.wrong_shape()),
        }
    }

    pub fn charset(self) -> Result<Charset, Error> {
        Charset::named(self.text()?).ok_or_else(|| {
            self.error(format!(
                "there is no charset {}\n\
                 use ascii, cp437, tcod or a one-byte encoding (latin1, iso-8859-5, koi8-r, \
                 cp850, cp1252...), or list the characters in `chars`",
                self.value
            ))
        })
    }

    pub fn widths(self) -> Result<Widths, Error> {
        match self.value {
            Value::Text(name) => Ok(Widths::File(name.clone())),
            Value::List(items) if !items.is_empty() => {
                let widths = items.iter().map(|item| self.part(item).number(0..=SIDE));
                widths.collect::<Result<_, _>>().map(Widths::List)
            }
            _ => Err(self.wrong_shape()),
        }
    }

    pub fn subset(self) -> Result<Subset, Error> {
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

    pub fn strings(self) -> Result<Vec<String>, Error> {
        let string = |item: &Value| match item {
            Value::Text(text) => Ok(text.clone()),
            _ => Err(self.wrong_shape()),
        };
        match self.value {
            Value::List(items) if !items.is_empty() => items.iter().map(string).collect(),
            one => Ok(vec![string(one)?]),
        }
    }

    pub fn kerning(self) -> Result<Vec<KerningPair>, Error> {
        let Value::List(items) = self.value else { return Err(self.wrong_shape()) };
        items.iter().map(|item| self.part(item).kerning_pair()).collect()
    }

    fn kerning_pair(self) -> Result<KerningPair, Error> {
        if let Value::Tuple(parts) = self.value
            && let [Value::Text(pair), amount] = &parts[..]
            && let [left, right] = pair.chars().collect::<Vec<_>>()[..]
        {
            return Ok(((left, right), self.part(amount).number(-SIDE..=SIDE)?));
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
    font_format::parse_hex_color(text.strip_prefix('#').unwrap_or(text))
}

/// A colour as [`parse_color`] reads it.
pub(crate) fn color_text(color: u32) -> String {
    match color & 0xff {
        0 => "transparent".to_owned(),
        0xff => format!("#{:06x}", color >> 8),
        _ => format!("#{color:08x}"),
    }
}
