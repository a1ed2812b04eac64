//! What a descriptor says, whatever its form. Its counts are ignored: they are often wrong.

use std::{borrow::Cow, collections::BTreeMap};

use crate::Error;
use crate::formats::{place::Place, text};

#[derive(Default)]
pub(super) struct Descriptor {
    pub is_unicode: bool,
    pub charset: String,
    pub has_outline: bool,
    pub line_height: Option<u16>,
    pub base: i16,
    /// Whether each colour channel of a page holds glyphs of its own.
    pub is_packed: bool,
    /// What the alpha channel, or a grey page's only channel, is said to hold.
    pub alpha_content: u8,
    /// File names by page id.
    pub pages: BTreeMap<u16, (Place, String)>,
    pub chars: Vec<Char>,
    /// First id, second id, amount.
    pub kerning: Vec<(i32, i32, i16)>,
}

pub(super) struct Char {
    pub place: Place,
    pub id: i32,
    pub x: u16,
    pub y: u16,
    pub width: u16,
    pub height: u16,
    pub left: i16,
    pub top: i16,
    pub advance: i16,
    pub page: u16,
    /// A bit each for blue, green, red and alpha.
    pub channels: u8,
}

/// A line of the text form, an element of XML, or an object of JSON.
pub(super) struct Entry<'a> {
    pub place: Place,
    pub tag: &'a str,
    pub fields: Vec<(Cow<'a, str>, Cow<'a, str>)>,
}

impl Descriptor {
    /// Takes in an entry. Exporters add tags and keys of their own, which are skipped.
    pub fn add(&mut self, entry: &Entry) -> Result<(), Error> {
        refuse_distance_field(entry)?;
        match entry.tag.to_ascii_lowercase().as_str() {
            "info" => {
                self.is_unicode = entry.is_set("unicode");
                self.charset = entry.text("charset").unwrap_or_default().to_owned();
                self.has_outline = entry.is_set("outline");
            }
            "common" => {
                self.line_height = Some(entry.required("lineHeight")?);
                self.base = entry.number("base")?.unwrap_or(0);
                self.is_packed = entry.is_set("packed");
                self.alpha_content = entry.number("alphaChnl")?.unwrap_or(0);
            }
            "page" => {
                let file = entry.text("file").ok_or_else(|| entry.missing("file"))?;
                let id = entry.number("id")?.unwrap_or(self.pages.len() as u16);
                if self.pages.insert(id, (entry.place, file.to_owned())).is_some() {
                    return Err(entry.place.error(format_args!("page {id} is named twice")));
                }
            }
            "char" => self.chars.push(Char {
                place: entry.place,
                id: entry.id("id")?,
                x: entry.required("x")?,
                y: entry.required("y")?,
                width: entry.required("width")?,
                height: entry.required("height")?,
                left: entry.number("xoffset")?.unwrap_or(0),
                top: entry.number("yoffset")?.unwrap_or(0),
                advance: entry.required("xadvance")?,
                page: entry.number("page")?.unwrap_or(0),
                channels: entry.number("chnl")?.unwrap_or(0),
            }),
            "kerning" => {
                let pair = (entry.id("first")?, entry.id("second")?, entry.required("amount")?);
                self.kerning.push(pair);
            }
            _ => {}
        }
        Ok(())
    }
}

/// msdf-bmfont and its kin add a `distanceField` entry; msdf-atlas-gen describes its `atlas`.
fn refuse_distance_field(entry: &Entry) -> Result<(), Error> {
    let kind = match entry.tag.to_ascii_lowercase().as_str() {
        "distancefield" => entry.text("fieldType").unwrap_or("sdf"),
        "info" | "common" => entry.text("fieldType").unwrap_or("none"),
        "atlas" if entry.text("distanceRange").is_some() => entry.text("type").unwrap_or("sdf"),
        _ => return Ok(()),
    };
    if kind.eq_ignore_ascii_case("none") {
        return Ok(());
    }
    Err(entry.place.error(format_args!(
        "the font is a distance field ({}), whose pixels are not coverage\n\
         export it as a plain bitmap font, or use its TrueType file",
        text::excerpt(kind)
    )))
}

impl Entry<'_> {
    /// A value as it is written.
    pub fn raw(&self, key: &str) -> Option<&str> {
        let (_, value) = self.fields.iter().find(|(name, _)| name.eq_ignore_ascii_case(key))?;
        Some(value)
    }

    /// An empty value counts as none.
    fn text(&self, key: &str) -> Option<&str> {
        self.raw(key).map(str::trim_ascii).filter(|value| !value.is_empty())
    }

    fn is_set(&self, key: &str) -> bool {
        self.text(key).is_some_and(|value| {
            value.eq_ignore_ascii_case("true") || value.parse().is_ok_and(|value: f64| value > 0.0)
        })
    }

    fn number<T: TryFrom<i64>>(&self, key: &str) -> Result<Option<T>, Error> {
        self.text(key).map(|value| self.parse(key, value)).transpose()
    }

    /// Reads a value, or a part of one. Some exporters write fractions, which are rounded, since
    /// text lands on whole pixels.
    pub fn parse<T: TryFrom<i64>>(&self, key: &str, value: &str) -> Result<T, Error> {
        let number = value.parse::<f64>().ok().filter(|number| number.is_finite());
        let number = number.ok_or_else(|| self.fault(key, "not a number"))?.round() as i64;
        number.try_into().map_err(|_| self.fault(key, "out of range"))
    }

    pub fn fault(&self, key: &str, cause: &str) -> Error {
        let (tag, value) = (self.tag, text::excerpt(self.text(key).unwrap_or_default()));
        self.place.error(format_args!("`{key}` of `{tag}` is {value}, which is {cause}"))
    }

    pub fn required<T: TryFrom<i64>>(&self, key: &str) -> Result<T, Error> {
        self.number(key)?.ok_or_else(|| self.missing(key))
    }

    /// Converters from the binary form write the id -1 as 4294967295.
    fn id(&self, key: &str) -> Result<i32, Error> {
        self.required(key).or_else(|_| self.required::<u32>(key).map(|id| id as i32))
    }

    pub fn missing(&self, key: &str) -> Error {
        self.place.error(format_args!("`{}` has no `{key}`", self.tag))
    }
}
