//! Following the last line that a text may have, to find where its ellipsis goes.

use core::ops::ControlFlow;

use super::line::{Ending, Heights};
use super::suffix::Suffix;
use super::walker::{LineStart, Step};
use super::wrap::{Extent, LineEnd};
use crate::shape::Kind;

/// Its extents include the room of the ellipsis.
pub(super) struct Cutter {
    limit: i64,
    dots: u8,
    ellipsis_room: i64,
    all: Extent,
    /// Up to the last glyph that fits, and what follows that.
    fitting: (Extent, LineStart),
    /// The same before the last letter, for when one of its marks does not fit.
    before_letter: (Extent, LineStart),
}

impl Cutter {
    pub fn new(mut ellipsis: Suffix, limit: i64, least_heights: Heights, start: LineStart) -> Self {
        while ellipsis.count > 1 && ellipsis.width() > limit {
            ellipsis.count -= 1;
        }
        let all = Extent::empty(least_heights).grown(0, ellipsis.width(), ellipsis.heights);
        Self {
            limit,
            dots: ellipsis.count,
            ellipsis_room: ellipsis.room(),
            all,
            fitting: (all, start),
            before_letter: (all, start),
        }
    }

    /// Takes the next cluster, whose run has some heights and which `next` follows.
    pub fn feed(&mut self, step: &Step, heights: Heights, next: LineStart) -> ControlFlow<()> {
        match step.cluster.kind {
            Kind::Space | Kind::Tab | Kind::Invisible => {
                self.all.len += 1;
                return ControlFlow::Continue(());
            }
            Kind::Mark => {}
            _ => self.before_letter = self.fitting,
        }
        if step.end + self.ellipsis_room > self.limit {
            self.fitting = self.before_letter;
            return ControlFlow::Break(());
        }
        self.all = self.all.grown(1, step.end + self.ellipsis_room, heights);
        self.fitting = (self.all, next);
        ControlFlow::Continue(())
    }

    pub fn finish(&self) -> LineEnd {
        let (words, next) = self.fitting;
        let shown = Extent { len: words.len + u32::from(self.dots), ..words };
        LineEnd { shown, len: shown.len, ending: Ending::Cut(self.dots), next }
    }
}
