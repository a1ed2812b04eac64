//! A glyph's outline as cubic curves, where they lie in its picture.

use font_format::{FINE_UNITS, PIXELS_PER_EM, Part, PointKind};

use super::{PHASES, Pose, step};

/// Italics move this far right for each unit up, about a point this many font pixels above the baseline.
const SLANT: f32 = 0.21;
const SLANT_PIVOT: f32 = 4.0;

pub(super) type Point = [f32; 2];
pub(super) type Curve = [Point; 4];

/// The point so far along the way from one to another.
pub(super) fn mix(from: Point, to: Point, share: f32) -> Point {
    [from[0] + (to[0] - from[0]) * share, from[1] + (to[1] - from[1]) * share]
}

/// Visits each curve, in texels from `corner`. A straight one has its control points at its ends.
pub(super) fn visit(pose: &Pose, corner: [i32; 2], visit: &mut dyn FnMut(&Curve)) {
    let Pose { font, glyph, resolution, .. } = *pose;
    let (count, scale, refinement) =
        (font.glyph_count(), pose.scale(), step(resolution.refinement));
    let per_unit = f32::from(PIXELS_PER_EM) / font.units_per_em() as f32;
    let slant = if pose.is_italic { SLANT } else { 0.0 };
    // The baseline lies between two rows of the quad's texels.
    let pen =
        [(glyph / count) as f32 / PHASES as f32, resolution.texels(font.baseline().into()) as f32];
    let origin = [0, 1].map(|axis| pen[axis] * refinement - corner[axis] as f32);
    let indent = f32::from(pose.thickening) / 2.0 - slant * SLANT_PIVOT;

    for Part { glyph, offset } in font.parts(glyph % count) {
        let [right, down] = offset.map(|it| f32::from(it) / f32::from(FINE_UNITS));
        let mut contour = Contour::default();
        for point in font.points(glyph) {
            let [x, y] =
                [point.at[0] as f32 * per_unit + right, point.at[1] as f32 * per_unit + down];
            let at = [origin[0] + (x + indent - slant * y) * scale, origin[1] + y * scale];
            contour.add(point.kind, at, visit);
        }
        contour.add(PointKind::Start, [0.0; 2], visit);
    }
}

#[derive(Default)]
struct Contour {
    start: Option<Point>,
    /// The last point on it, and the control points since then.
    last: Point,
    controls: [Point; 2],
    control_count: usize,
}

impl Contour {
    fn add(&mut self, kind: PointKind, at: Point, visit: &mut dyn FnMut(&Curve)) {
        let end = match kind {
            PointKind::Start => self.start.replace(at),
            PointKind::On => Some(at),
            PointKind::Quadratic if self.control_count != 0 => Some(mix(self.controls[0], at, 0.5)),
            PointKind::Quadratic | PointKind::Cubic => None,
        };
        if let Some(end) = end {
            let (from, [first, second]) = (core::mem::replace(&mut self.last, end), self.controls);
            visit(&match core::mem::take(&mut self.control_count) {
                0 => [from, from, end, end],
                1 => [from, mix(from, first, 2.0 / 3.0), mix(end, first, 2.0 / 3.0), end],
                _ => [from, first, second, end],
            });
        }
        match kind {
            PointKind::Start | PointKind::On => self.last = at,
            PointKind::Quadratic | PointKind::Cubic => {
                self.controls[self.control_count.min(1)] = at;
                self.control_count += 1;
            }
        }
    }
}
