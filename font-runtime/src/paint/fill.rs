//! Rectangles that users fill.

use super::brush::Sink;
use crate::Style;
use crate::layout::Transform;
use crate::math::{self, is_empty};

/// The furthest that an edge lies from the position, in units of the transform.
const FURTHEST_EDGE: i64 = 1 << 15;

/// The position is one that [can show](crate::layout::Frame::can_show).
pub(crate) fn fill(
    position: [f32; 2],
    [x, y, width, height]: [f32; 4],
    style: &Style,
    sink: &mut dyn Sink,
) {
    // Text that waits for a camera keeps its fractions, and its rectangles must keep in step.
    let unit = if style.snaps_to_screen { style.scale } else { 1.0 };
    let edges = [x, y, x + width, y + height].map(|edge| f64::from(edge) / f64::from(unit));
    let area = edges.map(|edge| math::nearest(edge).clamp(-FURTHEST_EDGE, FURTHEST_EDGE));
    let color = style.color.faded(style.opacity);
    if !edges.iter().any(|edge| edge.is_nan()) && !is_empty(area) && color.a != 0 {
        sink.rectangle(&Transform::new(&style.scale(unit), position), area, false, color);
    }
}
