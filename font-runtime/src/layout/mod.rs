//! From a text to lines of runs of placed glyphs, in whole font pixels.
//!
//! `pen` places glyphs side by side, `walker` takes it through a text's spans and fonts, and
//! `breaker` decides where lines end. The result is read through [`Lines`]: a `Layout` keeps it,
//! a [`Stream`] works each line out as it goes, with no allocator, and a [`Flow`] does so in one
//! walk where no line needs measuring. `bidi` turns right-to-left
//! parts around, and `frame` maps it all onto the target.

#[cfg_attr(not(feature = "rtl"), path = "bidi/absent.rs")]
mod bidi;
mod breaker;
mod breaks;
mod flow;
mod frame;
#[cfg(feature = "alloc")]
mod kept;
mod line;
mod pen;
mod plain;
#[cfg(feature = "embedded-graphics")]
pub(crate) mod plain_line;
mod rows;
#[cfg(feature = "alloc")]
mod splice;
mod stops;
mod stream;
mod substitute;
mod text;
mod transform;
mod walker;
mod wrap;

#[cfg(feature = "rtl")]
pub(crate) use bidi::has_right_to_left;
pub(crate) use flow::{Flow, can_flow};
pub(crate) use frame::Frame;
#[cfg(any(feature = "wgpu-30", feature = "wgpu-31"))]
pub(crate) use line::LONGEST_RUN;
pub(crate) use line::{Glyphs, Line, Lines, Placed, Position, Reader, Role, Row, Run};
pub(crate) use plain::constant_width;
pub(crate) use stops::{CaretRoom, Stop, Stops};
pub(crate) use stream::Stream;
pub use text::Text;
pub(crate) use transform::Transform;
#[cfg(feature = "alloc")]
pub(crate) use {
    breaker::wrap_limit,
    kept::{KeptLines, Layout},
    line::FontIndex,
    splice::Splice,
};

#[cfg(all(test, any(feature = "wgpu-30", feature = "wgpu-31")))]
mod tests {
    use alloc::vec::Vec;

    use super::*;
    use crate::font::PackedLibrary;
    use crate::{Style, fonts::PROPORTIONAL};

    /// Notes each glyph's line, index and start.
    struct Notes<'n>(&'n mut Vec<(i64, u32, i64)>);

    impl Reader for Notes<'_> {
        fn lend(&mut self) -> impl Reader {
            Notes(self.0)
        }

        fn pending_run<'g>(&mut self, line: &Line, run: &Run, glyphs: impl Glyphs<'g>) {
            self.placed_run(line, run, glyphs.placed());
        }

        fn placed_run(&mut self, line: &Line, _: &Run, glyphs: &[Placed]) {
            self.0.extend(glyphs.iter().map(|placed| (line.top, placed.entry.glyph, placed.x)));
        }
    }

    fn read(mut lines: impl Lines) -> Vec<(i64, u32, i64)> {
        let mut notes = Vec::new();
        lines.read(&mut Notes(&mut notes));
        notes
    }

    #[test]
    fn streamed_flowing_and_kept_lines_are_the_same_and_stop_at_the_bottom() {
        let string = ("Größe\t漢 a\u{200b}b".repeat(30) + "\r\n\n").repeat(500);
        let text = Text::new(PROPORTIONAL, &string, &Style::new().letter_spacing(1));
        let text = text.borrowed();
        let (library, bottom, mut kept) =
            (PackedLibrary::new(PROPORTIONAL), 8 * 12, Layout::default());
        kept.fill(text, library, bottom);
        let streamed = read(Stream { text, library, bottom });
        assert_eq!((streamed.len(), kept.extent[1]), (4 * 30 * 11, bottom));
        assert!(streamed == read(kept.lines([0, usize::MAX])));
        let flow = |bottom, scratch| Flow { text, library, bottom, scratch };
        let [first, second] = &mut [[Placed::default(); 7]; 2];
        assert!(streamed == read(flow(bottom, first)));
        kept.fill(text, library, i64::MAX);
        assert_eq!(flow(i64::MAX, second).extent(), kept.extent);
    }
}
