//! Rectangles that users fill.

use crate::layout::{Frame, Transform};
use crate::math::{self, Bounds, is_empty};
use crate::{Align, Color, Style};

/// The furthest that an edge lies from the position, in units of the transform.
const FURTHEST_EDGE: i64 = 1 << 15;

/// A rectangle as a quad.
pub(crate) struct Fill {
    pub transform: Transform,
    pub area: Bounds,
    pub color: Color,
}

impl Fill {
    /// `None` if there is nothing to see. The position is one that [can show](Frame::can_show).
    pub fn new(position: [f32; 2], [x, y, width, height]: [f32; 4], style: &Style) -> Option<Self> {
        // Text that waits for a camera keeps its fractions, and its rectangles must keep in step.
        let unit = if style.snaps_to_screen { style.scale } else { 1.0 };
        let placed = style.scale(unit).align(Align::Left).anchor([0.0; 2]);
        let edges = [x, y, x + width, y + height].map(|edge| f64::from(edge) / f64::from(unit));
        let area = edges.map(|edge| math::nearest(edge).clamp(-FURTHEST_EDGE, FURTHEST_EDGE));
        let color = style.color.faded(style.opacity);
        let is_seen = !edges.iter().any(|edge| edge.is_nan()) && !is_empty(area) && color.a != 0;
        is_seen.then(|| Self {
            transform: Frame::new(&placed, position, [0; 2]).transform,
            area,
            color,
        })
    }
}
