//! The short way through ordinary text, for line breaking and painting alike.

use core::str::Chars;

use super::chars::{Class, classify};
use super::face::{Entry, Face};

/// Where a glyph starts, given where its left neighbour starts and ends.
#[inline(always)]
pub(super) fn glyph_start(left: [i64; 2], kerning: i16, spacing: i16, entry: Entry) -> i64 {
    // A mark with no advance belongs to its letter, and is not spaced from it.
    let spacing = if entry.advance == 0 { 0 } else { spacing };
    left[0].max(left[1] + i64::from(kerning) + i64::from(spacing))
}

/// The glyphs that follow one in its own span and font, each with its start.
///
/// It ends before anything but a letter or a plain space, and before a glyph that the font lacks or
/// that passes the limit. It is small enough for registers, which a whole `Walker` is not.
pub(crate) struct Run<'a, F> {
    pub(super) face: &'a F,
    pub(super) rest: Chars<'a>,
    /// Bytes at the end of `rest` that are not the run's.
    pub(super) beyond: usize,
    pub(super) spacing: i16,
    pub(super) limit: i64,
    pub(super) last: char,
    /// The start and end of the last glyph.
    pub(super) extent: [i64; 2],
    /// The characters taken so far.
    pub(super) taken: usize,
}

impl<F> Clone for Run<'_, F> {
    #[inline(always)]
    fn clone(&self) -> Self {
        Self { rest: self.rest.clone(), ..*self }
    }
}

impl<F: Face> Run<'_, F> {
    /// Moves to the end of the last word that a space follows, and gives the farthest glyph's end.
    #[inline]
    pub(super) fn skip_words(&mut self) -> i64 {
        let (mut ahead, mut farthest, mut skipped_to) = (self.clone(), 0, 0);
        loop {
            let before = ahead.clone();
            if ahead.next().is_none() {
                return skipped_to;
            }
            if ahead.last == ' ' && before.last != ' ' {
                (*self, skipped_to) = (before, farthest);
            }
            farthest = ahead.extent[1].max(farthest);
        }
    }
}

impl<F: Face> Iterator for Run<'_, F> {
    type Item = (Entry, i64);

    #[inline(always)]
    fn next(&mut self) -> Option<(Entry, i64)> {
        let mut rest = self.rest.clone();
        if rest.as_str().len() <= self.beyond {
            return None;
        }
        let character = rest.next()?;
        if !matches!(character, ' '..='~') && classify(character) != Class::Ink {
            return None;
        }
        let entry = self.face.find(character)?;
        let x =
            glyph_start(self.extent, self.face.kerning(self.last, character), self.spacing, entry);
        let end = x + i64::from(entry.advance);
        if end > self.limit {
            return None;
        }
        (self.rest, self.last, self.extent) = (rest, character, [x, end]);
        self.taken += 1;
        Some((entry, x))
    }

    #[inline(always)]
    fn size_hint(&self) -> (usize, Option<usize>) {
        (0, Some(self.rest.as_str().len().saturating_sub(self.beyond)))
    }
}
