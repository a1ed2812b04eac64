//! Following a line run by run, to find where it must wrap.

use super::breaks::{Boundary, Breaks, breaks_across_spaces};
use super::line::{Ending, Placed, Position, Role, Run};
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

/// A way to end a line.
#[derive(Clone, Copy)]
pub(super) struct Wrap {
    pub line: Extent,
    pub ending: Ending,
    /// The start of the next.
    pub next: Position,
}

/// What to do about a glyph that does not fit.
pub(super) enum Overflow {
    Wrap(Wrap),
    /// Start the line again there. A break after its indent would leave it blank.
    DropIndent(Position),
}

/// Gives the line-break class of a run's characters.
type Classes<'c> = &'c dyn Fn(char) -> u8;

pub(super) struct Wrapper {
    limit: i64,
    /// Up to the last glyph that is not a blank.
    words: Extent,
    /// With the blanks since then.
    all: Extent,
    /// The characters up to the last that fits.
    fitting_len: usize,
    last_break: Option<Wrap>,
    /// For a word that cannot fit.
    last_cluster: Option<Wrap>,
    /// Where the first word starts, if blanks come before it.
    after_indent: Option<Position>,
    breaks: Breaks,
    /// Whether a break was allowed since the last glyph that took room. It falls before the next.
    is_break_due: bool,
    /// The line with a hyphen, if a soft one follows `words`.
    hyphenated: Option<Extent>,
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
            last_cluster: None,
            after_indent: None,
            breaks: Breaks::AT_START,
            is_break_due: false,
            hyphenated: None,
        }
    }

    /// The line, if it ends here at a line break. Its last blanks take room as far as they fit.
    pub fn finish(&self) -> Extent {
        let width = self.all.width.min(self.limit).max(self.words.width);
        Extent { len: self.fitting_len, width, heights: self.all.heights }
    }

    /// Takes the next run, whose characters are `text`.
    pub fn feed(
        &mut self,
        run: &Run,
        glyphs: &[Placed],
        text: &str,
        classes: Classes,
    ) -> Option<Overflow> {
        let mut at = self.skip_settled(run, glyphs, text, classes);
        let rest = &glyphs[at.char_index - run.start.char_index..];
        for (placed, character) in rest.iter().zip(text[at.offset - run.start.offset..].chars()) {
            let boundary = self.breaks.before(character, classes(character));
            self.is_break_due |= boundary == Boundary::Break;
            match (run.role, placed.entry.class) {
                (Role::Invisible, _) => self.all.len += 1,
                (Role::Tab, _) => self.take_blank(run.right, run.heights),
                (_, Class::Space) => self.take_blank(placed.end(), run.heights),
                _ => match self.try_glyph(placed, boundary, at) {
                    None => self.take_ink(1, placed.end(), run.heights),
                    overflow => return overflow,
                },
            }
            at = at.after(character.len_utf8(), 1);
        }
        None
    }

    /// Says where the soft hyphen that was fed last would end, if it showed.
    pub fn offer_hyphen(&mut self, right: i64, heights: Heights) {
        if right > self.limit {
            self.breaks.hold();
        } else if self.all.width == self.words.width && !self.is_break_due {
            self.hyphenated.insert(self.all).grow(0, right, heights);
        }
    }

    /// Takes a run up to its last spaces at which a line can break, and says where that is. What
    /// comes before them fits, and their break beats any in it.
    fn skip_settled(
        &mut self,
        run: &Run,
        glyphs: &[Placed],
        text: &str,
        classes: Classes,
    ) -> Position {
        // The class after the spaces that have just been passed, going back.
        let (mut later, mut is_before_space) = (None, false);
        for (len, (offset, character)) in (1..=glyphs.len()).rev().zip(text.char_indices().rev()) {
            if character == ' ' {
                is_before_space = true;
                continue;
            }
            let (class, entry) = (classes(character), glyphs[len - 1].entry);
            let is_ink = entry.class == Class::Ink && entry.advance != 0;
            if is_before_space && is_ink && later.is_some_and(|it| breaks_across_spaces(class, it))
            {
                let right = glyphs[..len].iter().map(Placed::end).fold(0, i64::max);
                self.take_ink(len, right, run.heights);
                self.breaks = Breaks::after(class);
                return run.start.after(offset + character.len_utf8(), len);
            }
            (later, is_before_space) = (is_ink.then_some(class), false);
        }
        run.start
    }

    fn take_blank(&mut self, right: i64, heights: Heights) {
        self.all.grow(1, right, heights);
        self.hyphenated = None;
        if right <= self.limit {
            self.fitting_len = self.all.len;
        }
    }

    fn take_ink(&mut self, characters: usize, right: i64, heights: Heights) {
        self.all.grow(characters, right, heights);
        (self.words, self.fitting_len, self.hyphenated) = (self.all, self.all.len, None);
    }

    /// Notes whether the line may break before a glyph, and says if it must break.
    fn try_glyph(&mut self, placed: &Placed, boundary: Boundary, at: Position) -> Option<Overflow> {
        let is_mark = placed.entry.advance == 0 && self.all.width == self.words.width;
        let wrap = Wrap { line: self.words, ending: Ending::Wrapped, next: at };
        if self.words.len == 0 {
            (self.after_indent, self.is_break_due) = ((placed.x > 0).then_some(at), false);
        } else if is_mark {
            return None;
        } else if core::mem::take(&mut self.is_break_due) {
            let hyphenated = |line| Wrap { line, ending: Ending::Hyphenated, ..wrap };
            self.last_break = Some(self.hyphenated.map_or(wrap, hyphenated));
        } else if boundary != Boundary::None {
            self.last_cluster = Some(wrap);
        }
        if placed.end() <= self.limit {
            return None;
        }
        match (self.last_break, self.after_indent) {
            (None, Some(word)) => Some(Overflow::DropIndent(word)),
            (last_break, _) => last_break.or(self.last_cluster).map(Overflow::Wrap),
        }
    }
}
