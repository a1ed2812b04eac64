//! Following a line run by run, to find where it must wrap.

use super::breaks::{WORD_JOINER, ZERO_WIDTH_SPACE, breaks_between};
use super::line::{Placed, Position, Role, Run};
use crate::font::{Class, Heights};

/// How much of a line there is.
#[derive(Clone, Copy)]
pub(super) struct Extent {
    /// In characters.
    pub len: usize,
    pub width: i64,
    pub heights: Heights,
}

impl Extent {
    #[inline(always)]
    pub fn empty(heights: Heights) -> Self {
        Self { len: 0, width: 0, heights }
    }

    #[inline(always)]
    pub fn grow(&mut self, characters: usize, right: i64, heights: Heights) {
        self.len += characters;
        self.width = self.width.max(right);
        self.heights = self.heights.max(heights);
    }
}

/// What to do about a glyph that does not fit.
pub(super) enum Overflow {
    /// End the line with so much, and start the next one there.
    Wrap(Extent, Position),
    /// Start the line again there. A break after its indent would leave it blank.
    DropIndent(Position),
}

pub(super) struct Wrapper {
    limit: i64,
    /// Up to the last glyph that is not a blank.
    words: Extent,
    /// With the blanks since then.
    all: Extent,
    /// The characters up to the last that fits.
    fitting_len: usize,
    last_break: Option<(Extent, Position)>,
    /// Where the first word starts, if blanks come before it.
    after_indent: Option<Position>,
    previous: char,
    previous_starts_word: bool,
    is_after_blank: bool,
}

impl Wrapper {
    pub fn new(limit: i64, least_heights: Heights) -> Self {
        let empty = Extent::empty(least_heights);
        Self {
            limit,
            words: empty,
            all: empty,
            fitting_len: 0,
            last_break: None,
            after_indent: None,
            previous: ' ',
            previous_starts_word: true,
            is_after_blank: true,
        }
    }

    /// The line, if it ends here at a line break. Its last blanks take room as far as they fit.
    pub fn finish(&self) -> Extent {
        let width = self.all.width.min(self.limit).max(self.words.width);
        Extent { len: self.fitting_len, width, heights: self.all.heights }
    }

    /// Takes the next run, whose characters are `text`.
    pub fn feed(&mut self, run: &Run, glyphs: &[Placed], text: &str) -> Option<Overflow> {
        match run.role {
            Role::Invisible => {
                self.all.len += 1;
                self.is_after_blank |= text.starts_with(ZERO_WIDTH_SPACE);
                if text.starts_with(WORD_JOINER) {
                    self.previous = WORD_JOINER;
                }
            }
            Role::Tab => self.take_blank(run.right, run.heights),
            _ => return self.take_glyphs(run, glyphs, text),
        }
        None
    }

    fn take_glyphs(&mut self, run: &Run, glyphs: &[Placed], text: &str) -> Option<Overflow> {
        // Words that a space follows all fit, and the break at that space beats any among them.
        let is_space = |placed: &Placed| placed.entry.class == Class::Space;
        let last_word =
            glyphs.windows(2).rposition(|pair| !is_space(&pair[0]) && is_space(&pair[1]));
        let (settled, rest) = glyphs.split_at(last_word.map_or(0, |index| index + 1));
        let mut at = run.start;
        if let Some(right) = settled.iter().map(Placed::end).max() {
            self.take_ink(settled.len(), right, run.heights);
            let offset = text.char_indices().nth_back(rest.len() - 1).map_or(0, |(at, _)| at);
            at = at.after(offset, settled.len());
        }
        for (placed, character) in rest.iter().zip(text[at.offset - run.start.offset..].chars()) {
            if is_space(placed) {
                self.take_blank(placed.end(), run.heights);
            } else if let Some(overflow) = self.try_glyph(placed, character, at) {
                return Some(overflow);
            } else {
                self.take_ink(1, placed.end(), run.heights);
            }
            at = at.after(character.len_utf8(), 1);
        }
        None
    }

    fn take_blank(&mut self, right: i64, heights: Heights) {
        self.all.grow(1, right, heights);
        self.is_after_blank = true;
        if right <= self.limit {
            self.fitting_len = self.all.len;
        }
    }

    fn take_ink(&mut self, characters: usize, right: i64, heights: Heights) {
        self.all.grow(characters, right, heights);
        (self.words, self.fitting_len, self.is_after_blank) = (self.all, self.all.len, false);
    }

    /// Notes whether the line may break before a glyph, and says if it must break.
    fn try_glyph(&mut self, placed: &Placed, character: char, at: Position) -> Option<Overflow> {
        let (is_first, takes_room) = (self.words.len == 0, placed.entry.advance != 0);
        if is_first {
            self.after_indent = (placed.x > 0).then_some(at);
        } else if self.is_after_blank
            || takes_room && breaks_between(self.previous, self.previous_starts_word, character)
        {
            self.last_break = Some((self.words, at));
        }
        (self.previous, self.previous_starts_word) = (character, self.is_after_blank);
        if placed.end() <= self.limit || !(takes_room || self.is_after_blank) {
            return None;
        }
        match (self.last_break, self.after_indent) {
            (Some((line, next)), _) => Some(Overflow::Wrap(line, next)),
            (None, Some(word)) => Some(Overflow::DropIndent(word)),
            (None, None) => (!is_first).then_some(Overflow::Wrap(self.words, at)),
        }
    }
}
