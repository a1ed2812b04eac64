//! X11 fonts. BDF is their source form and PCF their compiled form; both give a [`Font`].

pub(super) mod bdf;
mod encoding;
pub(super) mod pcf;

use std::ops::Range;

use font_format::{Glyph, GlyphSet};

use super::{Reading, bitmap::Rows, collect};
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
    /// Glyphs whose code follows `ENCODING -1`. They say nothing of the encoding of the others.
    nonstandard: Vec<(u32, Shape)>,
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
    fn read(self, options: &Options) -> Result<Reading, Error> {
        let line_height = i32::from(self.ascent) + i32::from(self.descent);
        if line_height <= 0 {
            return Err(Error::new(format!(
                "the font's ascent of {} and descent of {} leave its lines no height",
                self.ascent, self.descent
            )));
        }
        let highest = |glyphs: &[(u32, Shape)]| glyphs.iter().map(|&(code, _)| code).max();
        let Some(highest_code) = highest(&self.glyphs).or(highest(&self.nonstandard)) else {
            return Err(Error::new("the font has no glyph with a character code"));
        };
        let encoding = Encoding::of(&self.labels, highest_code, options)?;
        let baseline = options.baseline.unwrap_or(self.ascent);

        let (mut glyphs, mut fallback, mut budget) = (Vec::new(), None, Budget::default());
        let mut unmapped = 0;
        // Of two glyphs for one code the later stays, and that should be the standard one.
        for (code, shape) in self.nonstandard.iter().chain(&self.glyphs) {
            let characters = encoding.characters(*code);
            for character in characters {
                if let Some(character) = character.filter(|&found| options.wants(found)) {
                    glyphs.push((character, self.unpack(shape, baseline, &mut budget)?));
                }
            }
            if self.default_code == Some(*code) {
                fallback = Some(shape);
            } else if characters[0].is_none() {
                unmapped += 1;
            }
        }
        let fallback = fallback.map(|shape| self.unpack(shape, baseline, &mut Budget::default()));
        if glyphs.is_empty() && options.subset.is_none() {
            return Err(self.labels.unknown_encoding());
        }
        let set = collect::by_character(glyphs, fallback.transpose()?);
        let set = GlyphSet { line_height: line_height as u16, baseline, ..set };
        Ok(Reading::from(set).with_unmapped(unmapped))
    }

    fn unpack(&self, shape: &Shape, baseline: i16, budget: &mut Budget) -> Result<Glyph, Error> {
        budget.glyph(shape.rows.width, shape.rows.height)?;
        Ok(Glyph {
            width: shape.rows.width as u16,
            height: shape.rows.height as u16,
            left: shape.left,
            top: baseline.saturating_sub(shape.ascent),
            // Layout runs left to right only.
            advance: shape.advance.max(0) as u16,
            pixels: shape.rows.unpack(&self.bits[shape.bits.clone()]),
            ..Glyph::default()
        })
    }
}
