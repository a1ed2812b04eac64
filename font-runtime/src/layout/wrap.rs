//! Following a line cluster by cluster, to find where it must wrap.

use super::breaks::{Boundary, Breaks, class_of};
use super::line::{Ending, Heights};
use super::walker::{LineStart, Step};
use crate::Style;
use crate::shape::Kind;

/// The first so many clusters of a line, and the room that they take.
#[derive(Clone, Copy)]
pub(super) struct Extent {
    pub len: u32,
    pub width: i64,
    pub heights: Heights,
}

impl Extent {
    pub fn empty(heights: Heights) -> Self {
        Self { len: 0, width: 0, heights }
    }

    /// With more clusters, which end at `right`.
    #[inline]
    pub fn grown(self, clusters: u32, right: i64, heights: Heights) -> Self {
        Self {
            len: self.len + clusters,
            width: self.width.max(right),
            heights: self.heights.max(heights),
        }
    }
}

/// A way to end a line.
#[derive(Clone, Copy)]
pub(super) struct LineEnd {
    pub shown: Extent,
    /// The clusters that show, and the blanks that hang after them.
    pub len: u32,
    pub ending: Ending,
    pub next: LineStart,
}

/// What to do about a glyph that does not fit.
pub(super) enum Overflow {
    Wrap(LineEnd),
    /// Start the line again there. A break after its indent would leave it blank.
    DropIndent(LineStart),
}

pub(super) struct Wrapper {
    pub limit: i64,
    /// Up to the last glyph that is not a blank.
    words: Extent,
    /// With the blanks since then.
    all: Extent,
    /// The clusters up to the last that fits.
    fitting_len: u32,
    last_break: Option<LineEnd>,
    /// For a word that cannot fit.
    last_cluster: Option<LineEnd>,
    /// Where the first word starts, if blanks come before it.
    after_indent: Option<LineStart>,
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
    pub fn finish(&self, next: LineStart) -> LineEnd {
        let width = self.all.width.min(self.limit).max(self.words.width);
        let shown = Extent { len: self.fitting_len, width, heights: self.all.heights };
        LineEnd { shown, len: self.all.len, ending: Ending::Hard, next }
    }

    /// Takes the next cluster, whose run has some heights.
    #[inline]
    pub fn feed(&mut self, step: &Step, heights: Heights, style: &Style) -> Option<Overflow> {
        let boundary = self.breaks.before(step.cluster.character, class_of(&step.cluster, style));
        self.is_break_due |= boundary == Boundary::Break;
        if step.cluster.kind == Kind::Invisible {
            self.all.len += 1;
            return None;
        }
        let is_blank = matches!(step.cluster.kind, Kind::Space | Kind::Tab);
        if !is_blank && let Some(overflow) = self.try_glyph(step, boundary, style) {
            return Some(overflow);
        }
        (self.all, self.hyphenated) = (self.all.grown(1, step.end, heights), None);
        if !is_blank {
            self.words = self.all;
        }
        if !is_blank || step.end <= self.limit {
            self.fitting_len = self.all.len;
        }
        None
    }

    /// Whether the Latin letters that follow the last step need not be fed one by one: no line breaks
    /// between them, and if one does not fit, their word goes to the next line.
    #[inline]
    pub fn takes_whole_word(&self, step: &Step) -> bool {
        step.cluster.character.is_ascii_alphabetic()
            && self.last_break.is_some()
            && !self.is_break_due
    }

    /// Takes so many such letters, which reach as far as `right`.
    #[inline]
    pub fn feed_rest_of_word(&mut self, letters: u32, right: i64) -> Option<Overflow> {
        self.all = self.all.grown(letters, right, self.all.heights);
        (self.words, self.fitting_len) = (self.all, self.all.len);
        self.last_break.filter(|_| right > self.limit).map(Overflow::Wrap)
    }

    /// Says where the soft hyphen that was fed last would end, if it showed.
    pub fn offer_hyphen(&mut self, right: i64, heights: Heights) {
        if right > self.limit {
            self.breaks.hold();
        } else if self.all.width == self.words.width && !self.is_break_due {
            self.hyphenated = Some(self.all.grown(0, right, heights));
        }
    }

    /// Notes whether the line may break before a glyph, and says if it must break.
    #[inline]
    fn try_glyph(&mut self, step: &Step, boundary: Boundary, style: &Style) -> Option<Overflow> {
        let takes_room = step.end != step.placed.x.into();
        let end = LineEnd {
            shown: self.words,
            len: self.all.len,
            ending: Ending::Wrapped,
            next: step.from,
        };
        if self.words.len == 0 {
            (self.after_indent, self.is_break_due) =
                ((step.placed.x > 0).then_some(step.from), false);
        } else if !takes_room && self.all.width == self.words.width {
            return None;
        } else if core::mem::take(&mut self.is_break_due) {
            let hyphenated = |shown: Extent| LineEnd {
                shown,
                len: shown.len,
                ending: Ending::Hyphenated,
                ..end
            };
            self.last_break = Some(self.hyphenated.map_or(end, hyphenated));
        } else if boundary != Boundary::None && self.last_break.is_none() && style.splits_words {
            self.last_cluster = Some(end);
        }
        if step.end <= self.limit {
            return None;
        }
        match (self.last_break, self.after_indent) {
            (None, Some(word)) => Some(Overflow::DropIndent(word)),
            (last_break, _) => last_break.or(self.last_cluster).map(Overflow::Wrap),
        }
    }
}
