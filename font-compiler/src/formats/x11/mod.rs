//! X11 fonts. BDF is their source form and PCF their compiled form; both give a [`Font`].

pub(super) mod bdf;
mod encoding;
pub(super) mod pcf;

use std::ops::Range;

use font_format::{Glyph, GlyphSet};

use super::{bitmap::Rows, collect};
use crate::{Error, Options, limits::Budget};
use encoding::{Encoding, Labels};

/// A font whose codes are not yet characters, and whose bits are not yet pixels.
#[derive(Default)]
struct Font {
    labels: Labels,
    ascent: i16,
    descent: i16,
    default_code: Option<u32>,
    glyphs: Vec<(u32, Shape)>,
    /// The rows of every glyph.
    bits: Vec<u8>,
}

#[derive(Clone)]
struct Shape {
    rows: Rows,
    /// Its part of [`Font::bits`].
    bits: Range<usize>,
    left: i16,
    /// From the baseline up to the top edge.
    ascent: i16,
    advance: i16,
}

impl Font {
    fn into_glyph_set(self, options: &Options) -> Result<GlyphSet, Error> {
        let line_height = i32::from(self.ascent) + i32::from(self.descent);
        if line_height <= 0 {
            return Err(Error::new(format!(
                "the font's ascent of {} and descent of {} leave its lines no height",
                self.ascent, self.descent
            )));
        }
        let Some(highest_code) = self.glyphs.iter().map(|&(code, _)| code).max() else {
            return Err(Error::new("the font has no glyph with a character code"));
        };
        let encoding = Encoding::of(&self.labels, highest_code, options)?;
        let baseline = options.baseline.unwrap_or(self.ascent);

        let (mut glyphs, mut fallback, mut budget) = (Vec::new(), None, Budget::default());
        for (code, shape) in &self.glyphs {
            let character = encoding.character(*code).filter(|&found| options.wants(found));
            let is_default = self.default_code == Some(*code);
            if character.is_none() && !is_default {
                continue;
            }
            budget.glyph(shape.rows.width, shape.rows.height)?;
            let glyph = self.unpack(shape, baseline);
            if is_default {
                fallback = Some(glyph.clone());
            }
            if let Some(character) = character {
                glyphs.push((character, glyph));
            }
        }
        if glyphs.is_empty() && options.subset.is_none() {
            return Err(self.labels.unknown_encoding());
        }
        let set = collect::by_character(glyphs, fallback);
        Ok(GlyphSet { line_height: line_height as u16, baseline, ..set })
    }

    fn unpack(&self, shape: &Shape, baseline: i16) -> Glyph {
        Glyph {
            width: shape.rows.width as u16,
            height: shape.rows.height as u16,
            left: shape.left,
            top: baseline.saturating_sub(shape.ascent),
            // Layout runs left to right only.
            advance: shape.advance.max(0) as u16,
            pixels: shape.rows.unpack(&self.bits[shape.bits.clone()]),
        }
    }
}
