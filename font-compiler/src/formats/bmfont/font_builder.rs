//! FontBuilder's "Divo" XML, as Heaps uses it. It says what a BMFont descriptor of one page does,
//! in other words, and that page has the descriptor's own name.

use super::descriptor::{Char, Descriptor, Entry};
use super::xml;
use crate::formats::{Format, Reading, SECOND_FONT, place::Place, text};
use crate::{Error, Options, files::Files};

pub(in crate::formats) const FORMAT: Format =
    Format { name: "FontBuilder XML", options: &["pages", "background", "ink"], read };

fn read(bytes: &[u8], options: &Options, files: &mut Files) -> Result<Reading, Error> {
    let mut descriptor = Descriptor { is_unicode: true, ..Descriptor::default() };
    xml::each_element(&text::decode_exactly(bytes)?, &mut |entry| add(&mut descriptor, entry))?;
    if descriptor.line_height.is_none_or(|height| height < 0.5) || descriptor.chars.is_empty() {
        return Err(Error::new("expected a `Font` with a `height` above 0, and a `Char` in it"));
    }
    descriptor.pages.insert(0, (Place::Line(1), None));
    super::read(descriptor, options, files)
}

fn add(descriptor: &mut Descriptor, entry: &Entry) -> Result<(), Error> {
    match entry.tag.to_ascii_lowercase().as_str() {
        "font" if descriptor.line_height.is_some() => return Err(entry.place.error(SECOND_FONT)),
        "font" => descriptor.line_height = Some(entry.real("height")?),
        "char" => {
            let [x, y, width, height] = numbers(entry, "rect")?;
            let [left, top] = numbers::<i16, 2>(entry, "offset")?.map(f32::from);
            descriptor.chars.push(Char {
                place: entry.place,
                id: character(entry, "code")?,
                x,
                y,
                width,
                height,
                left,
                top,
                advance: entry.real("width")?,
                page: 0,
                channels: 0,
            });
        }
        "kerning" => {
            let outside = || entry.place.error("`Kerning` is not inside a `Char`");
            let first = descriptor.chars.last().ok_or_else(outside)?.id;
            descriptor.kerning.push((first, character(entry, "id")?, entry.real("advance")?));
        }
        _ => {}
    }
    Ok(())
}

fn numbers<T: TryFrom<i64>, const N: usize>(entry: &Entry, key: &str) -> Result<[T; N], Error> {
    let mut numbers = Vec::new();
    for word in entry.raw(key).ok_or_else(|| entry.missing(key))?.split_ascii_whitespace() {
        numbers.push(entry.parse(key, word)?);
    }
    numbers.try_into().map_err(|_| entry.fault(key, &format!("not {N} numbers")))
}

/// A character as itself. Heaps also takes a reference that was escaped twice, as `&amp;#233;`.
fn character(entry: &Entry, key: &str) -> Result<i32, Error> {
    let value = entry.raw(key).ok_or_else(|| entry.missing(key))?;
    let character = match value.strip_prefix("&#").and_then(|rest| rest.strip_suffix(';')) {
        Some(digits) => digits.parse().ok().and_then(char::from_u32),
        None => value.parse().ok(),
    };
    character.map(|found| found as i32).ok_or_else(|| entry.fault(key, "not one character"))
}
