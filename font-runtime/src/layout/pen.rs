//! Placing glyphs side by side. The steps are `const`, so that constants are measured by them too.

use super::line::Placed;
use crate::Style;
use crate::font::{Class, Entry, FIRST_MARK_BYTE, Face, NO_CHARACTER, is_mark};

#[derive(Clone, Copy)]
pub(super) struct Pen {
    /// Where the last glyph started.
    start: i64,
    /// Where it ended.
    pub end: i64,
    /// The farthest that any glyph ended.
    pub right: i64,
    /// What the next glyph is kerned against.
    pub last: char,
    /// The embedding level of that.
    pub level: u8,
    letter_spacing: i16,
    /// The spacing before the next glyph: none at the start of a line, or after a tab.
    gap: i16,
}

impl Pen {
    #[inline(always)]
    pub const fn new(style: &Style) -> Self {
        let letter_spacing = style.letter_spacing;
        Self { start: 0, end: 0, right: 0, last: NO_CHARACTER, level: 0, letter_spacing, gap: 0 }
    }

    /// Moves past a glyph, and gives its start.
    #[inline(always)]
    pub const fn step(&mut self, character: char, advance: u16, kerning: i16) -> i64 {
        // A mark with no advance belongs to its letter, and is not spaced from it.
        let gap = if advance == 0 { 0 } else { self.gap };
        let x = max(self.start, self.end + kerning as i64 + gap as i64);
        (self.start, self.end) = (x, x + advance as i64);
        self.right = max(self.right, self.end);
        (self.last, self.gap) = (character, self.letter_spacing);
        x
    }

    /// Moves to the next tab stop.
    pub const fn tab(&mut self, style: &Style, space_advance: u16) {
        let interval = style.tab_width as i64 * (space_advance as i64 + self.letter_spacing as i64);
        let from = self.end + max(self.gap as i64, 0);
        let x = if interval > 0 { (from / interval + 1) * interval } else { from };
        *self = Self { start: x, end: x, right: max(self.right, x), ..Self::new(style) };
    }

    /// Bounds on where the next `count` glyphs start.
    #[inline(always)]
    #[cfg(any(feature = "wgpu-30", feature = "wgpu-31"))]
    pub fn range_of_starts(&self, count: usize, widest_step: i64) -> [i64; 2] {
        [self.start, self.end + count as i64 * (widest_step + max(self.letter_spacing as i64, 0))]
    }

    /// [`walk`](Self::walk) into `out`.
    #[inline(always)]
    pub fn place(
        &mut self,
        face: impl Face,
        text: &str,
        limit: i64,
        out: &mut [Placed],
    ) -> (usize, usize) {
        let (bytes, count, _) = self.walk(face, text, limit, out.len(), move |index, entry, x| {
            out[index] = Placed { entry, x };
            index + 1
        });
        (bytes, count)
    }

    /// Places up to `most` characters from the start of `text`, and folds `step` over their glyphs.
    /// Gives their bytes, their number, and the result of that.
    ///
    /// It stops before one that `face` does not draw or that takes no room, before a letter that
    /// has a mark, and after one that ends beyond `limit`.
    #[inline(always)]
    pub fn walk(
        &mut self,
        face: impl Face,
        text: &str,
        limit: i64,
        most: usize,
        mut step: impl FnMut(usize, Entry, i64) -> usize,
    ) -> (usize, usize, usize) {
        let (mut count, mut folded) = (0, 0);
        // With no kerning and no spacing, `Self::step` comes down to one addition. The loop uses
        // indices, because debug builds pay a call for each step of an iterator.
        let adjusts = face.is_kerned() || self.letter_spacing != 0;
        if let (Some(table), false) = (face.ascii(), adjusts) {
            let (bytes, mut x) = (text.as_bytes(), self.end);
            let end = if bytes.len() < most { bytes.len() } else { most };
            while count < end && table[bytes[count] as usize].advance != 0 {
                let entry = table[bytes[count] as usize];
                folded = step(folded, entry, x);
                (x, count) = (x + entry.advance as i64, count + 1);
                if x > limit {
                    break;
                }
            }
            // The last letter may have a mark, so the other loop starts over.
            if count < bytes.len() && bytes[count] >= FIRST_MARK_BYTE {
                (count, folded) = (0, 0);
            }
            // Nothing can move left of such a glyph's end, so that serves as its start too.
            if count != 0 {
                (self.start, self.end, self.right) = (x, x, max(self.right, x));
            }
            if count == end || count != 0 && x > limit {
                return (count, count, folded);
            }
        }
        let (text, most) = (&text[count..], most - count);
        let (pen, bytes, more, folded) = match adjusts {
            true => self.walk_any::<true>(face, text, limit, most, folded, step),
            false => self.walk_any::<false>(face, text, limit, most, folded, step),
        };
        *self = pen;
        (count + bytes, count + more, folded)
    }

    /// It takes and gives the pen by value, so that the other loop need not have it in memory.
    /// Without `ADJUSTS` the compiler knows that there is no kerning or spacing.
    #[inline(never)]
    fn walk_any<const ADJUSTS: bool>(
        self,
        face: impl Face,
        text: &str,
        limit: i64,
        most: usize,
        earlier: usize,
        mut step: impl FnMut(usize, Entry, i64) -> usize,
    ) -> (Self, usize, usize, usize) {
        // A character has at least a byte, so no more than `most` start before this.
        let mut end =
            (most..text.len()).find(|&at| text.is_char_boundary(at)).unwrap_or(text.len());
        loop {
            let (mut pen, mut rest, mut folded) = (self, text[..end].chars(), earlier);
            let (mut count, mut refused) = (0, 0);
            if !ADJUSTS {
                (pen.gap, pen.letter_spacing) = (0, 0);
            }
            for character in rest.by_ref() {
                let entry = face.entry(character);
                if entry.advance == 0 {
                    refused = character.len_utf8();
                    break;
                }
                let kerning = if ADJUSTS { face.kerning(pen.last, character) } else { 0 };
                let x = pen.step(character, entry.advance, kerning);
                (count, folded) = (count + 1, step(folded, entry, x));
                if pen.end > limit {
                    break;
                }
            }
            let bytes = end - rest.as_str().len() - refused;
            // Walking again is rare, where looking ahead would cost every character.
            match letter_with_mark(text, bytes) {
                Some(letter) => end = letter,
                None => return (pen, bytes, count, folded),
            }
        }
    }
}

/// Where the last character before a byte index starts, if a mark follows it.
#[inline]
fn letter_with_mark(text: &str, index: usize) -> Option<usize> {
    let (before, after) = text.split_at(index);
    after.chars().next().filter(|&next| is_mark(next))?;
    before.char_indices().next_back().map(|(start, _)| start)
}

/// What is drawn and kerned for a character that no font has. Ink then gets the fallback glyph.
pub(super) const fn stand_in(character: char, class: Class) -> char {
    if matches!(class, Class::Ink) { character } else { ' ' }
}

#[inline(always)]
const fn max(a: i64, b: i64) -> i64 {
    if a > b { a } else { b }
}

#[cfg(all(test, feature = "alloc"))]
mod tests {
    use core::cell::Cell;

    use super::*;
    use crate::font::{Heights, Tables};

    /// Counts the characters that are looked up one by one.
    #[derive(Clone, Copy)]
    struct Counting<'a>(&'a Tables, &'a Cell<usize>);

    impl Face for Counting<'_> {
        fn entry(&self, character: char) -> Entry {
            self.1.set(self.1.get() + 1);
            self.0.entry(character)
        }
        fn fallback(&self) -> Entry {
            self.0.fallback()
        }
        fn kerning(&self, left: char, right: char) -> i16 {
            self.0.kerning(left, right)
        }
        fn break_class(&self, character: char) -> Option<u8> {
            self.0.break_class(character)
        }
        fn heights(&self) -> Heights {
            self.0.heights()
        }
        fn ink_rows(&self) -> [i32; 2] {
            self.0.ink_rows()
        }
        fn is_kerned(&self) -> bool {
            self.0.is_kerned()
        }
        fn ascii(&self) -> Option<&[Entry; 256]> {
            self.0.ascii()
        }
    }

    #[test]
    fn the_ascii_loop_is_taken_and_places_as_the_pen_does() {
        let font = crate::fonts::PROPORTIONAL;
        let tables = Tables::new(font);
        for (text, limit, lookups) in
            [("Will it fit?", 999, 0), ("Will it fit?", 20, 0), ("Size: Größe", 999, 3)]
        {
            let face = Counting(&tables, &Cell::new(0));
            let [mut fast, mut slow] = [[Placed::default(); 16]; 2];
            let [mut fast_pen, mut slow_pen] = [Pen::new(&Style::new()); 2];
            assert_eq!(
                fast_pen.place(face, text, limit, &mut fast),
                slow_pen.place(font.packed(), text, limit, &mut slow)
            );
            let places = |glyphs: [Placed; 16]| glyphs.map(|placed| (placed.entry.glyph, placed.x));
            assert_eq!((places(fast), fast_pen.right), (places(slow), slow_pen.right));
            assert_eq!(face.1.get(), lookups, "{text}");
        }
    }
}
