//! What labels take and need, each and in all.

use core::ops::Range;

use crate::gpu::encode::sign::Plane;
use crate::gpu::needs::Needs;

/// Scales are counted by powers of two. The last count is of all that are smaller still.
const SCALE_CLASSES: usize = 16;

/// What a label took when it was last laid out.
#[derive(Clone, Default)]
pub(super) struct Usage {
    pub quads: usize,
    /// Its quads, with room for small changes.
    pub reserved: usize,
    pub records: Range<usize>,
    pub needs: Needs,
    pub plane: Option<Plane>,
    pub is_skipped: bool,
}

/// The sums of the labels' usage.
#[derive(Default)]
pub(super) struct Totals {
    pub reserved: usize,
    pub records: usize,
    pub skipped: usize,
    filtering: usize,
    general_shader: usize,
    smoothing: usize,
    outlines: usize,
    enlarged_outlines: usize,
    /// Labels whose least scale is under 1, by how often that must be doubled to reach it.
    shrunk: [usize; SCALE_CLASSES],
}

impl Totals {
    pub fn add(&mut self, usage: &Usage) {
        self.for_each(usage, |total, part| *total += part);
    }

    pub fn subtract(&mut self, usage: &Usage) {
        self.for_each(usage, |total, part| *total -= part);
    }

    fn for_each(&mut self, usage: &Usage, change: impl Fn(&mut usize, usize)) {
        let Needs {
            filtering,
            general_shader,
            smoothing,
            outlines,
            enlarged_outlines,
            least_scale,
        } = usage.needs;
        change(&mut self.reserved, usage.reserved);
        change(&mut self.records, usage.records.len());
        change(&mut self.skipped, usage.is_skipped.into());
        change(&mut self.filtering, filtering.into());
        change(&mut self.general_shader, general_shader.into());
        change(&mut self.smoothing, smoothing.into());
        change(&mut self.outlines, outlines.into());
        change(&mut self.enlarged_outlines, enlarged_outlines.into());
        if least_scale < 1.0 {
            let class = (0..SCALE_CLASSES).position(|class| least_scale >= least_of(class));
            change(&mut self.shrunk[class.unwrap_or(SCALE_CLASSES - 1)], 1);
        }
    }

    pub fn needs(&self) -> Needs {
        Needs {
            filtering: self.filtering != 0,
            general_shader: self.general_shader != 0,
            smoothing: self.smoothing != 0,
            outlines: self.outlines != 0,
            enlarged_outlines: self.enlarged_outlines != 0,
            least_scale: self.shrunk.iter().rposition(|&count| count != 0).map_or(1.0, least_of),
        }
    }
}

fn least_of(class: usize) -> f32 {
    if class + 1 == SCALE_CLASSES { 0.0 } else { 1.0 / (2 << class) as f32 }
}
