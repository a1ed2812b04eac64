//! The glyphs that layout adds at the end of a line: a hyphen, or an ellipsis.

use super::line::{Ending, Heights, Line, Placed, Run};
use super::run_style::RunStyle;
use super::walker::{Walker, fonts_of};
use crate::shape::{Chars, Cluster, Fonts, Kind, PIXEL, SOFT_HYPHEN, Shaper};
use crate::text::TextData;

/// Some copies of one glyph.
#[derive(Clone, Copy)]
pub(super) struct Suffix {
    pub count: u8,
    pub heights: Heights,
    run: Run,
    cluster: Cluster,
    advance: i64,
    /// The letter spacing, held so that the copies never move left.
    spacing: i64,
}

impl Suffix {
    /// In the span at an index.
    pub fn hyphen(walker: &Walker, span: usize) -> Self {
        let hyphen = shape("-", fonts_of(walker.text, walker.face, span));
        let cluster = Cluster { len: SOFT_HYPHEN.len_utf8() as u8, ..hyphen };
        Self::new(walker.text, span, cluster, 1, false)
    }

    /// `…`, or three dots where no font has that. It is in the text's own font, and not the span's.
    pub fn ellipsis(walker: &Walker, span: usize) -> Self {
        let fonts = Fonts::new(walker.face, walker.text.fallbacks);
        let (cluster, count) = match [shape("…", fonts), shape(".", fonts)] {
            [Cluster { lacks: Some(_), .. }, dot @ Cluster { lacks: None, .. }] => (dot, 3),
            [ellipsis, _] => (ellipsis, 1),
        };
        let font = cluster.font.max(Fonts::SECOND);
        Self::new(walker.text, span, Cluster { font, len: 0, ..cluster }, count, true)
    }

    /// That of a line. It has the look of the line's last character.
    pub fn of(line: &Line, walker: &Walker) -> Option<Self> {
        let mut last = walker.at;
        last.seek(walker.text.content, line.end.saturating_sub(1).max(line.start) as usize);
        match line.ending {
            Ending::Hyphenated => Some(Self::hyphen(walker, last.span)),
            Ending::Cut(count) => Some(Self { count, ..Self::ellipsis(walker, last.span) }),
            Ending::Hard | Ending::Wrapped => None,
        }
    }

    fn new(text: &TextData, span: usize, cluster: Cluster, count: u8, is_ellipsis: bool) -> Self {
        let run = Run { span: span as u32, font: cluster.font, is_ellipsis, ..Run::default() };
        let style = RunStyle::new(text, text.content, run);
        let advance = style.widened(text, cluster.character, cluster.advance);
        let spacing = (i64::from(text.style.letter_spacing) * PIXEL).max(-advance);
        Self { count, heights: style.heights, run, cluster, advance, spacing }
    }

    pub fn width(&self) -> i64 {
        i64::from(self.count) * (self.advance + self.spacing) - self.spacing
    }

    /// The room that it takes after a glyph.
    pub fn room(&self) -> i64 {
        self.spacing.max(0) + self.width()
    }

    /// Its run and its clusters, which are the last of a line.
    pub fn at_end_of(self, line: &Line) -> (Run, impl Iterator<Item = Placed> + use<>) {
        let (left, Cluster { glyph, len, .. }) =
            (i64::from(line.width) - self.width(), self.cluster);
        let copy = move |index| {
            Placed::new(left + index * (self.advance + self.spacing), glyph, len, Kind::Letter)
        };
        let run = Run { first: line.len - u32::from(self.count), ..self.run };
        (run, (0..self.count.into()).map(copy))
    }
}

fn shape(character: &str, fonts: Fonts) -> Cluster {
    Shaper::new(Chars::new(character, &[]), fonts).next().expect("it is not empty")
}
