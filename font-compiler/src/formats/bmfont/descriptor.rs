//! What a descriptor says, whatever its form. Its counts are ignored: they are often wrong.

use std::{borrow::Cow, collections::BTreeMap};

use crate::Error;
use crate::formats::{place::Place, text};

#[derive(Default)]
pub(super) struct Descriptor {
    pub is_unicode: bool,
    pub charset: String,
    pub has_outline: bool,
    /// Pixels to the em.
    pub size: Option<f32>,
    pub line_height: Option<f32>,
    pub base: f32,
    /// What it says of being a distance field.
    pub field: Option<Marking>,
    /// Whether each colour channel of a page holds glyphs of its own.
    pub is_packed: bool,
    /// What the alpha channel, or a grey page's only channel, is said to hold.
    pub alpha_content: u8,
    /// File names by page id, in the formats that have them.
    pub pages: BTreeMap<u16, (Place, Option<String>)>,
    pub chars: Vec<Char>,
    /// First id, second id, amount.
    pub kerning: Vec<(i32, i32, f32)>,
}

/// The value of a channel on a glyph's edge, in a distance field.
pub(super) const EDGE: f32 = 127.5;

/// What a descriptor says of its distance field.
#[derive(Clone, Copy, Debug)]
pub(super) struct Marking {
    /// The pixels over which a channel goes from 0 to 255.
    pub range: Option<f32>,
    /// The value of a channel on the edge.
    pub edge: f32,
}

pub(super) struct Char {
    pub place: Place,
    pub id: i32,
    pub x: u16,
    pub y: u16,
    pub width: u16,
    pub height: u16,
    /// These three may have fractions, which count when a distance field is scaled.
    pub left: f32,
    pub top: f32,
    pub advance: f32,
    pub page: u16,
    /// A bit each for blue, green, red and alpha.
    pub channels: u8,
}

impl Char {
    /// A character with no picture and no advance.
    pub fn blank(place: Place, id: i32) -> Self {
        Self {
            place,
            id,
            x: 0,
            y: 0,
            width: 0,
            height: 0,
            left: 0.0,
            top: 0.0,
            advance: 0.0,
            page: 0,
            channels: 0,
        }
    }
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
        let tag = entry.tag.to_ascii_lowercase();
        // msdf-bmfont adds an entry, and some of its kin add the same fields to another.
        let kind = entry.text("fieldType").or((tag == "distancefield").then_some("sdf"));
        if kind.is_some_and(|kind| !kind.eq_ignore_ascii_case("none")) {
            self.field = Some(Marking {
                range: entry.optional_real("distanceRange")?.filter(|&it| it > 0.0),
                edge: EDGE,
            });
        }
        match tag.as_str() {
            "info" => {
                self.size = entry.optional_real("size").ok().flatten().map(f32::abs);
                self.is_unicode = entry.is_set("unicode");
                self.charset = entry.text("charset").unwrap_or_default().to_owned();
                self.has_outline = entry.is_set("outline");
            }
            "common" => {
                self.line_height = Some(entry.real("lineHeight")?);
                self.base = entry.optional_real("base")?.unwrap_or(0.0);
                self.is_packed = entry.is_set("packed");
                self.alpha_content = entry.number("alphaChnl")?.unwrap_or(0);
            }
            "page" => {
                let file = entry.text("file").ok_or_else(|| entry.missing("file"))?;
                let id = entry.number("id")?.unwrap_or(self.pages.len() as u16);
                if self.pages.insert(id, (entry.place, Some(file.to_owned()))).is_some() {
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
                left: entry.optional_real("xoffset")?.unwrap_or(0.0),
                top: entry.optional_real("yoffset")?.unwrap_or(0.0),
                advance: entry.real("xadvance")?,
                page: entry.number("page")?.unwrap_or(0),
                channels: entry.number("chnl")?.unwrap_or(0),
            }),
            "kerning" => {
                let pair = (entry.id("first")?, entry.id("second")?, entry.real("amount")?);
                self.kerning.push(pair);
            }
            _ => {}
        }
        Ok(())
    }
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

    /// A measure in pixels or ems, with its fraction.
    pub fn optional_real(&self, key: &str) -> Result<Option<f32>, Error> {
        self.number::<i16>(key)?;
        Ok(self.text(key).and_then(|value| value.parse().ok()))
    }

    pub fn real(&self, key: &str) -> Result<f32, Error> {
        self.optional_real(key)?.ok_or_else(|| self.missing(key))
    }

    /// Reads a whole number, or a part of a value as one. A fraction is rounded.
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
