//! The frame-time counter.

use std::collections::VecDeque;
use std::time::Duration;

use font_runtime::{Span, Text};

use crate::painter::{Painter, Rect};
use crate::theme::{CAPTION, DEEP, MINT, MONO, mix};

/// How many frames the graph shows.
pub const HISTORY: usize = 30;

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

    /// Draws at the right of both bars, once a frame has been recorded.
    pub fn paint(&self, painter: &mut dyn Painter, header: Rect, footer: Rect) {
        let mut sorted = Vec::from(self.milliseconds.clone());
        sorted.sort_by(f32::total_cmp);
        let Some(&median) = sorted.get(sorted.len() / 2) else { return };

        let right = header.right() - 16.0;
        let graph_left = right - 3.0 * HISTORY as f32;
        for (index, milliseconds) in self.milliseconds.iter().enumerate() {
            let height = (milliseconds / median.max(0.01) * 9.0).clamp(1.0, 20.0).round();
            let bar = Rect::new(graph_left + 3.0 * index as f32, 27.0 - height, 2.0, height);
            painter.panel(bar, mix(DEEP, MINT, 0.3 + 0.7 * index as f32 / HISTORY as f32));
        }

        let style = CAPTION.anchor([1.0, 0.5]);
        let time = format!("{median:.1} ms");
        let spans = [Span::new("frame "), Span::new(&time).color(MINT)];
        painter.text([graph_left - 10.0, header.center()[1]], &Text::spans(MONO, &spans, &style));

        let Work { quads, draw_calls } = self.work;
        let summary = match draw_calls {
            0 => self.backend.to_owned(),
            1 => format!("{quads} quads · 1 draw call · {}", self.backend),
            _ => format!("{quads} quads · {draw_calls} draw calls · {}", self.backend),
        };
        painter.string([right, footer.center()[1]], MONO, &summary, &style);
    }
}
