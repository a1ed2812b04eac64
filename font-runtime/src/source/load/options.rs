//! The macro's options as methods.

use core::ops::RangeInclusive;
use std::{borrow::ToOwned, format, io, path::Path, vec, vec::Vec};

use font_compiler::{OptionSpec, Value};

use super::{Error, LoadedFont};
use crate::Color;

/// How to read a font: one method for each option of
/// [`include_bitfont!`](crate::include_bitfont), which describes them in full.
///
/// Values are checked when the font is loaded.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[must_use]
pub struct Options {
    pub(super) given: Vec<(&'static str, Value)>,
}

/// What a sheet's ink is, for [`Options::ink`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Ink {
    /// Coverage alone: the font takes the style's colour.
    Mask,
    /// The sheet's own colours, which the style's colour multiplies.
    Color,
}

impl Options {
    /// No options, which is enough for an ordinary sheet and for most font files.
    pub const fn new() -> Self {
        Self { given: Vec::new() }
    }

    /// Compiles the font at `path`. Files that it names are found beside it.
    ///
    /// # Errors
    ///
    /// If a file cannot be read, is not a font, or does not agree with the options.
    pub fn load(&self, path: impl AsRef<Path>) -> Result<LoadedFont, Error> {
        let compiled = font_compiler::compile(path.as_ref(), &self.checked()?);
        compiled.map(LoadedFont::new).map_err(Error::new)
    }

    /// Compiles a font from the bytes of its file.
    ///
    /// # Errors
    ///
    /// As for [`load`](Self::load), and if the font needs a second file, as BMFont does. For
    /// those, use [`load_bytes_with`](Self::load_bytes_with).
    pub fn load_bytes(&self, bytes: &[u8]) -> Result<LoadedFont, Error> {
        let compiled = font_compiler::compile_bytes(bytes, &self.checked()?);
        compiled.map(LoadedFont::new).map_err(Error::new)
    }

    /// Compiles a font of several files that are not on disk, as in an archive.
    ///
    /// `name` is the font's own, and `resolver` gives each other file that it needs. That is asked
    /// for in the same folder: `ui/score.fnt` may ask for `ui/score_0.png`.
    ///
    /// ```
    /// use std::{collections::HashMap, io::ErrorKind};
    /// use font_runtime::load::Options;
    ///
    /// let archive = HashMap::from([("ui/font.ini", b"65=5".to_vec())]);
    /// let resolver = |name: &str| archive.get(name).cloned().ok_or(ErrorKind::NotFound.into());
    ///
    /// let sheet = std::fs::read("fonts/font.png")?;
    /// let options = Options::new().cell(8, 16).first(0).widths_file("font.ini");
    /// let loaded = options.load_bytes_with("ui/font.png", &sheet, resolver)?;
    /// assert_eq!(loaded.font().width("AA"), 10);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As for [`load`](Self::load). An error of the resolver is shown with the name that it was given.
    pub fn load_bytes_with(
        &self,
        name: &str,
        bytes: &[u8],
        mut resolver: impl FnMut(&str) -> io::Result<Vec<u8>>,
    ) -> Result<LoadedFont, Error> {
        let compiled =
            font_compiler::compile_resolved(name, bytes, &self.checked()?, &mut resolver);
        compiled.map(LoadedFont::new).map_err(Error::new)
    }

    /// Sets an option by its name, to a value as the `bitfont` command takes it. This is for options
    /// that come from a file.
    ///
    /// ```
    /// use font_runtime::load::Options;
    ///
    /// assert_eq!(Options::new().set("cell", "8x16")?, Options::new().cell(8, 16));
    /// # Ok::<(), font_runtime::load::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If no option has that name.
    pub fn set(self, name: &str, value: &str) -> Result<Self, Error> {
        let spec = OptionSpec::named(name).map_err(Error::new)?;
        Ok(self.with(spec.name, spec.value_of_flag(value)))
    }

    /// Cell size of a grid sheet.
    pub fn cell(self, width: u32, height: u32) -> Self {
        self.with("cell", pair(width, height))
    }

    /// Top left corner of the first cell.
    pub fn origin(self, x: u32, y: u32) -> Self {
        self.with("origin", pair(x, y))
    }

    /// Space between cells.
    pub fn gap(self, x: u32, y: u32) -> Self {
        self.with("gap", pair(x, y))
    }

    /// Cells in a row.
    pub fn columns(self, columns: u32) -> Self {
        self.with("columns", integer(columns))
    }

    /// Whether cells run down the columns, not along the rows.
    pub fn by_column(self, by_column: bool) -> Self {
        self.with("by_column", Value::Bool(by_column))
    }

    /// The colour that frames each glyph, or splits one strip.
    pub fn separator(self, separator: Color) -> Self {
        self.with("separator", color(separator))
    }

    /// The sheet's characters in reading order. A line break moves to the next row.
    pub fn chars(self, chars: &str) -> Self {
        self.with("chars", text(chars))
    }

    /// `ascii`, `cp437`, `tcod`, or a one-byte encoding such as `latin1`.
    pub fn charset(self, name: &str) -> Self {
        self.with("charset", text(name))
    }

    /// Code of the first cell.
    pub fn first(self, code: u32) -> Self {
        self.with("first", integer(code))
    }

    /// Advances in cell order.
    pub fn widths(self, widths: &[u32]) -> Self {
        self.with("widths", Value::List(widths.iter().copied().map(integer).collect()))
    }

    /// Advances by code, from a Bitmap Font Builder file beside the sheet.
    pub fn widths_file(self, name: &str) -> Self {
        self.with("widths", text(name))
    }

    /// With widths and a cell size: whether each glyph is in the middle of its cell.
    pub fn centered(self, centered: bool) -> Self {
        self.with("centered", Value::Bool(centered))
    }

    /// Whether to trim each cell to its ink.
    pub fn proportional(self, proportional: bool) -> Self {
        self.with("proportional", Value::Bool(proportional))
    }

    /// Pixels to add to every advance.
    pub fn spacing(self, pixels: i32) -> Self {
        self.with("spacing", integer(pixels))
    }

    /// The whole advance of a space.
    pub fn space_width(self, pixels: u32) -> Self {
        self.with("space_width", integer(pixels))
    }

    /// The distance between lines.
    pub fn line_height(self, pixels: u32) -> Self {
        self.with("line_height", integer(pixels))
    }

    /// From the top of the line down to the baseline.
    pub fn baseline(self, pixels: u32) -> Self {
        self.with("baseline", integer(pixels))
    }

    /// The colour that is not ink.
    pub fn background(self, background: Color) -> Self {
        self.with("background", color(background))
    }

    /// Whether the font is a mask or keeps its colours.
    pub fn ink(self, ink: Ink) -> Self {
        self.with("ink", text(if ink == Ink::Mask { "mask" } else { "color" }))
    }

    /// Whether a missing letter takes its other case.
    pub fn fold_case(self, fold_case: bool) -> Self {
        self.with("fold_case", Value::Bool(fold_case))
    }

    /// The character that is drawn for a missing one.
    pub fn fallback(self, character: char) -> Self {
        self.with("fallback", Value::Char(character))
    }

    /// Adds characters to the subset that is kept. The font must have each.
    pub fn subset(self, characters: &str) -> Self {
        self.append("subset", text(characters))
    }

    /// Adds what the font has of a range to the subset that is kept.
    pub fn subset_range(self, range: RangeInclusive<char>) -> Self {
        self.append("subset", Value::Range(*range.start(), *range.end()))
    }

    /// Adds what the font has of the characters that a translation's files need to the subset that
    /// is kept. They are read from disk, unless the resolver of
    /// [`load_bytes_with`](Self::load_bytes_with) has them, by these very paths.
    pub fn subset_files(self, paths: &[impl AsRef<Path>]) -> Self {
        let paths = paths.iter().map(|path| text(&path.as_ref().to_string_lossy()));
        paths.fold(self, |options, path| options.append("subset_files", path))
    }

    /// The images of a BMFont, beside it, in place of those that it names.
    pub fn pages(self, names: &[&str]) -> Self {
        self.with("pages", Value::List(names.iter().map(|name| text(name)).collect()))
    }

    /// Pixels per em for OpenType and distance fields; rows in a glyph for `.hex` and `.fon`.
    pub fn size(self, pixels: u32) -> Self {
        self.with("size", integer(pixels))
    }

    /// For OpenType: `false` gives one bit a pixel.
    pub fn antialias(self, antialias: bool) -> Self {
        self.with("antialias", Value::Bool(antialias))
    }

    /// For OpenType: features to add to the usual ones, as `&["liga", "tnum"]`.
    pub fn features(self, tags: &[&str]) -> Self {
        tags.iter().fold(self, |options, tag| options.append("features", text(tag)))
    }

    /// For a variable font. The default is 400, or the nearest that it has.
    pub fn weight(self, weight: u32) -> Self {
        self.with("weight", integer(weight))
    }

    /// For an OpenType collection: which of its fonts, from 0.
    pub fn face(self, index: u32) -> Self {
        self.with("face", integer(index))
    }

    /// Pixels to add between pairs of characters, as `&[("AV", -1)]`.
    pub fn kerning(self, pairs: &[(&str, i32)]) -> Self {
        let pairs =
            pairs.iter().map(|&(pair, amount)| Value::Tuple(vec![text(pair), integer(amount)]));
        self.with("kerning", Value::List(pairs.collect()))
    }

    fn with(mut self, name: &'static str, value: Value) -> Self {
        self.given.retain(|&(earlier, _)| earlier != name);
        self.given.push((name, value));
        self
    }

    fn append(mut self, name: &'static str, item: Value) -> Self {
        match self.given.iter_mut().find(|(earlier, _)| *earlier == name) {
            Some((_, Value::List(items))) => items.push(item),
            _ => self.given.push((name, Value::List(vec![item]))),
        }
        self
    }

    pub(super) fn checked(&self) -> Result<font_compiler::Options, Error> {
        let mut options = font_compiler::Options::default();
        for (name, value) in &self.given {
            options.set(name, value.clone()).map_err(Error::new)?;
        }
        Ok(options)
    }
}

fn integer(number: impl Into<i64>) -> Value {
    Value::Integer(number.into())
}

fn pair(first: u32, second: u32) -> Value {
    Value::Tuple(vec![integer(first), integer(second)])
}

fn text(text: &str) -> Value {
    Value::Text(text.to_owned())
}

fn color(Color { r, g, b, a }: Color) -> Value {
    Value::Text(format!("#{:08x}", u32::from_be_bytes([r, g, b, a])))
}
