//! Font files other than image sheets, told apart by their contents.

pub(crate) mod bitmap;
mod bmfont;
mod collect;
mod cursor;
mod detect;
mod gfx;
mod gzip;
mod hex;
#[cfg(feature = "ttf")]
mod opentype;
mod place;
mod playdate;
mod psf;
pub(crate) mod text;
mod windows;
mod x11;

use font_format::GlyphSet;

use crate::{Error, Options, Value, files::Files};
pub(crate) use detect::detect;
pub(crate) use gzip::gunzip;

/// A reader's `fallback` when the font names no default glyph.
pub(crate) const NO_FALLBACK: usize = usize::MAX;

/// Refuses a file of several fonts, where reading one would lose the others.
const SECOND_FONT: &str = "a second font starts here\nsave each font in a file of its own";

/// A kind of font file. Each reader states its own.
#[derive(Clone, Copy)]
pub(crate) struct Format {
    /// The name that messages use.
    pub name: &'static str,
    /// The options that it takes besides those of every font.
    pub options: &'static [&'static str],
    pub read: fn(&[u8], &Options, &mut Files) -> Result<Reading, Error>,
}

/// What a reader gives.
pub(crate) struct Reading {
    pub set: GlyphSet,
    /// The options that were worked out rather than given.
    pub inferred: Vec<(&'static str, Value)>,
    /// What else was chosen, or left out.
    pub notes: Vec<String>,
}

impl From<GlyphSet> for Reading {
    fn from(set: GlyphSet) -> Self {
        Self { set, inferred: Vec::new(), notes: Vec::new() }
    }
}

impl Reading {
    /// Notes the glyphs whose codes the font's encoding gives no character.
    fn with_unmapped(mut self, count: usize) -> Self {
        if count != 0 {
            self.notes.push(format!(
                "glyphs left out, as their codes stand for no character: {count}; \
                 `charset` names another encoding"
            ));
        }
        self
    }
}
