//! With no allocator a line has nowhere to be stored, so it is walked again when it is read.

use font_format::Properties;

use super::breaker::LineBreaker;
use super::justify::Justifier;
use super::line::{Ending, Line, Placed, Run};
use super::suffix::Suffix;
use super::walker::Walker;
use crate::shape::Face;
use crate::text::{Position, TextData};

/// Each line of a text, with its clusters.
pub(super) fn lines<'a>(text: &'a TextData<'a>) -> impl Iterator<Item = (Line, Clusters<'a>)> {
    let mut breaker = LineBreaker::new(text, Face::new(text.font.packed, None));
    core::iter::from_fn(move || {
        let line = breaker.next_line(&mut ())?;
        let (clusters, mut widened) =
            (Clusters { text, line, start: breaker.start, justifier: None }, line);
        let justifier = Justifier::of(text, &mut widened, || clusters.walk());
        Some((widened, Clusters { justifier, ..clusters }))
    })
}

/// Those of one line.
#[derive(Clone, Copy)]
pub(crate) struct Clusters<'a> {
    text: &'a TextData<'a>,
    /// Before it is justified.
    line: Line,
    start: (Position, Properties),
    justifier: Option<Justifier>,
}

impl<'a> Clusters<'a> {
    /// They can only be read one by one.
    #[cfg(not(feature = "alloc"))]
    pub fn by_run(self, _: u32) -> Option<core::iter::Empty<(Run, &'a [Placed])>> {
        None
    }

    pub fn iter(self) -> impl Iterator<Item = (Run, Placed)> + use<'a> {
        let plain = self.justifier.is_none().then(|| self.walk());
        let justified = self.justifier.map(|it| it.apply(self.text, &self.line, self.walk()));
        plain.into_iter().flatten().chain(justified.into_iter().flatten())
    }

    fn walk(self) -> impl Iterator<Item = (Run, Placed)> + use<'a> {
        let Self { text, line, start: (at, previous), .. } = self;
        let mut walker = Walker::new(text, Face::new(text.font.packed, None), at, previous);
        let has_suffix = matches!(line.ending, Ending::Hyphenated | Ending::Cut(_));
        let suffix = has_suffix.then(|| Suffix::of(&line, &walker)).flatten();
        let suffix = suffix.map(|suffix| suffix.at_end_of(&line));
        let mut run = Run::default();
        let own =
            (0..suffix.as_ref().map_or(line.len, |(run, _)| run.first)).map_while(move |first| {
                let step = walker.next()?;
                if step.starts_run {
                    run = Run { first, ..walker.run };
                }
                Some((run, step.placed))
            });
        own.chain(suffix.into_iter().flat_map(|(run, copies)| copies.map(move |it| (run, it))))
    }
}

#[cfg(all(test, feature = "alloc"))]
mod tests {
    use alloc::string::String;

    use super::*;
    use crate::fonts::{MONO, PROPORTIONAL};
    use crate::layout::{Layout, LineStore};
    use crate::shape::OwnedFont;
    use crate::text::Content;
    use crate::{Align, RichText, Span, Style};

    /// The stored ones are made with a cache, and so take their ASCII in pieces.
    fn assert_streamed_as_stored(text: &TextData) {
        let (font, mut layout) = (OwnedFont::new(text.font), Layout::default());
        layout.fill(text, font.face(), i64::MAX);
        assert_eq!(lines(text).count(), layout.line_count());
        for (index, (line, clusters)) in lines(text).enumerate() {
            let (stored_line, stored) = layout.get(index);
            assert!(line == stored_line && clusters.iter().eq(stored.iter()), "{line:?}");
        }
    }

    #[test]
    fn streamed_lines_are_the_stored_ones_for_any_text() {
        const PARTS: [&str; 16] = [
            "AV", "To", "word", "e", "x", " ", " ", "-", "7", ".", "\u{301}", "\u{ad}", "\u{200d}",
            "░", "\t", "\n",
        ];
        let mut rng = fastrand::Rng::with_seed(1);
        for _ in 0..2000 {
            let strings = [(); 3]
                .map(|()| String::from_iter((0..rng.u8(..12)).map(|_| PARTS[rng.usize(..16)])));
            let spans =
                [Span::new(&strings[0]), Span::new(&strings[1]).bold(), Span::new(&strings[2])];
            let width = if rng.u8(..4) == 0 { f32::INFINITY } else { rng.u8(..120).into() };
            let style = Style::new().wrap(width).letter_spacing(rng.i16(-7..3));
            let (owned, fallbacks) = (RichText::from_iter(spans), &[MONO][..rng.usize(..2)]);
            for content in [Content::Spans(&spans), owned.content()] {
                let text = TextData::new(PROPORTIONAL, content, &style);
                assert_streamed_as_stored(&TextData { fallbacks, ..text });
            }
        }
    }

    #[test]
    fn streamed_lines_are_the_stored_ones_when_justified_or_cut() {
        let spans = [
            Span::new("  Donau\u{ad}dampf\u{ad}"),
            Span::new("schiff  ░ e").bold(),
            Span::new("\u{301}\tx\r"),
            Span::new("\n\nand more ").font(MONO).scale(2),
        ];
        for (width, max_lines) in (0..120).flat_map(|width| [(width, 2), (width, 99)]) {
            let style = Style::new().wrap(width as f32).max_lines(max_lines).letter_spacing(1);
            let style =
                [style, style.align(Align::Justify).tab_stop(60.0, Align::Right)][width % 2];
            let text = TextData::new(PROPORTIONAL, Content::Spans(&spans), &style);
            assert_streamed_as_stored(&TextData { fallbacks: &[MONO], ..text });
        }
    }
}
