//! The header with its tabs, and the footer with its hints.

use font_runtime::{Span, Text};

use crate::meter::Meter;
use crate::painter::Painter;
use crate::rect::Rect;
use crate::scenes::{Hint, NAMES};
use crate::stage::Stage;
use crate::theme::*;

const MARGIN: f32 = 12.0;

/// On a narrow stage the tabs share the whole header.
pub fn tabs(stage: Stage) -> [Rect; NAMES.len()] {
    let mut header = stage.header();
    let widths = NAMES.map(|name| MONO.width(name) as f32);
    let spare = (header.width - widths.iter().sum::<f32>()) / NAMES.len() as f32;
    let padding = if stage.is_narrow() { spare.floor() } else { 48.0 };
    widths.map(|width| header.cut_left(width + padding, 0.0))
}

pub fn paint_header(painter: &mut dyn Painter, stage: Stage, current: usize, meter: &Meter) {
    let mut header = stage.header();
    painter.panel(header, DEEP);
    for (index, (tab, name)) in tabs(stage).into_iter().zip(NAMES).enumerate() {
        let mut colors = [mix(DEEP, MUTED, 0.6), MUTED];
        if index == current {
            painter.panel(tab, CARD);
            painter.panel(Rect { y: tab.bottom() - 2.0, height: 2.0, ..tab }, GOLD);
            colors = [GOLD, PAPER];
        }
        let number = if stage.is_narrow() { String::new() } else { format!("{} ", index + 1) };
        let spans = [Span::new(&number).color(colors[0]), Span::new(name).color(colors[1])];
        painter.text(tab.center(), &Text::spans(MONO, &spans, &CAPTION.anchor([0.5, 0.5])));
        header.cut_left(tab.width, 0.0);
    }
    meter.paint_time(painter, header.inset(MARGIN, 0.0));
}

pub fn paint_footer(painter: &mut dyn Painter, stage: Stage, hints: &[Hint], meter: &Meter) {
    painter.panel(stage.footer(), DEEP);
    let mut area = stage.footer().inset(MARGIN, 0.0);
    // A narrow stage is likely a phone's, which has no Tab key.
    let next_scene = (!stage.is_narrow()).then_some(&("Tab", "next scene"));
    for &(key, action) in hints.iter().chain(next_scene) {
        let spans = [Span::new(key).color(PAPER), " ".into(), action.into()];
        let hint = Text::spans(MONO, &spans, &CAPTION.anchor([0.0, 0.5]));
        if hint.size().width <= area.width {
            let place = area.cut_left(hint.size().width, 24.0);
            painter.text([place.x, place.center()[1]], &hint);
        }
    }
    meter.paint_work(painter, area);
}
