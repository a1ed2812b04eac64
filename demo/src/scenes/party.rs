//! The list of people beside the log.

use font_runtime::Style;

use super::cast::{BRUNHILD, EMILE, PIP, Person, SOREN, YOU};
use crate::painter::Painter;
use crate::rect::Rect;
use crate::theme::*;

/// The least that shows them all.
pub const SIZE: [f32; 2] = [236.0, 290.0];

const STATUSES: [(Person, &str); 5] = [
    (BRUNHILD, "Guarding the only door that we know of"),
    (EMILE, "Brewing"),
    (PIP, "Picking a lock that was never locked"),
    (SOREN, "Lost"),
    (YOU, "Typing"),
];

pub fn paint(painter: &mut dyn Painter, area: Rect) {
    painter.card(area);
    let mut inside = area.inset(16.0, 14.0);
    painter.string(inside.cut_top(32.0, 0.0).corner(), MONO, "PARTY", &CAPTION.letter_spacing(3));
    let row_height = (inside.height / STATUSES.len() as f32).min(68.0).floor();
    for (Person { name, icon, color }, status) in STATUSES {
        let mut row = inside.cut_top(row_height, 0.0);
        let badge = row.cut_left(46.0, 0.0).inset(0.0, 6.0);
        painter.string(badge.corner(), ICONS, icon, &Style::new().scale(3.0).outline(DEEP, 1));
        let style = BODY.color(color).outline(DEEP, 1);
        painter.string(row.cut_top(26.0, 0.0).corner(), PROPORTIONAL, name, &style);
        painter.string(row.corner(), MONO, status, &CAPTION.wrap(row.width).max_lines(1));
    }
}
