//! The frame-time counter.

use std::collections::VecDeque;
use std::time::Duration;

use font_runtime::{Span, Style, Text};

use crate::painter::Painter;
use crate::rect::Rect;
use crate::theme::{CAPTION, DEEP, MINT, MONO, mix};

/// How many frames the graph shows.
pub const HISTORY: usize = 30;
const RIGHT_ALIGNED: Style = CAPTION.anchor([1.0, 0.5]);

/// What the text of one frame took to draw.
#[derive(Clone, Copy, Default)]
pub struct Work {
    pub quads: usize,
    pub draw_calls: usize,
}

#[derive(Default)]
pub struct Meter {
    milliseconds: VecDeque<f32>,
    work: Work,
    /// The name of what draws the frames.
    pub backend: &'static str,
}

impl Meter {
    pub fn record(&mut self, frame_time: Duration, work: Work) {
        if self.milliseconds.len() == HISTORY {
            self.milliseconds.pop_front();
        }
        self.milliseconds.push_back(frame_time.as_secs_f32() * 1000.0);
        self.work = work;
    }

    /// Draws the frame time at the right of `area`, if there is one and it has room.
    pub fn paint_time(&self, painter: &mut dyn Painter, area: Rect) {
        let mut sorted = Vec::from(self.milliseconds.clone());
        sorted.sort_by(f32::total_cmp);
        let Some(&median) = sorted.get(sorted.len() / 2) else { return };

        let time = format!("{median:.1} ms");
        let spans = [Span::new("frame "), Span::new(&time).color(MINT)];
        let label = Text::spans(MONO, &spans, &RIGHT_ALIGNED);
        let graph_left = area.right() - 3.0 * HISTORY as f32;
        // A fixed width, so that it does not come and go as the time changes.
        if graph_left - 10.0 - (MONO.width("frame 1000.0 ms") as f32) < area.x {
            return;
        }
        painter.text([graph_left - 10.0, area.center()[1]], &label);
        for (index, milliseconds) in self.milliseconds.iter().enumerate() {
            let height = (milliseconds / median.max(0.01) * 9.0).clamp(1.0, 20.0).round();
            let bar = Rect::new(graph_left + 3.0 * index as f32, 27.0 - height, 2.0, height);
            painter.panel(bar, mix(DEEP, MINT, 0.3 + 0.7 * index as f32 / HISTORY as f32));
        }
    }

    /// Draws as much as fits of what the last frame took, at the right of `area`.
    pub fn paint_work(&self, painter: &mut dyn Painter, area: Rect) {
        let Work { quads, draw_calls } = self.work;
        let summary = match draw_calls {
            0 => self.backend.to_owned(),
            1 => format!("{quads} quads · 1 draw call · {}", self.backend),
            _ => format!("{quads} quads · {draw_calls} draw calls · {}", self.backend),
        };
        let fits = |words: &&str| MONO.width(words) as f32 <= area.width;
        let words = [&summary, self.backend].into_iter().find(fits);
        if let Some(words) = words.filter(|_| !self.milliseconds.is_empty()) {
            painter.string([area.right(), area.center()[1]], MONO, words, &RIGHT_ALIGNED);
        }
    }
}
