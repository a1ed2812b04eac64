//! Laying out and painting text after text, with no allocation for each.

use super::brush::Sink;
use super::painter::{RowPainter, paint, paint_row};
use super::visible::visible_depth;
use crate::Text;
use crate::layout::{Layout, Lines, Stored};
use crate::shape::Face;
use crate::text::TextData;

/// A layout that has grown beyond this is not kept for the next text.
const LARGEST_KEPT_LAYOUT: usize = 4 << 20;

#[derive(Clone, Default)]
pub(crate) struct Typesetter {
    /// Of the last text. Its memory serves the next.
    layout: Layout,
}

impl Typesetter {
    /// As [`paint_text`](super::paint_text). `face` is that of the text's own font.
    pub fn paint(
        &mut self,
        Text { data: text, kept }: &Text,
        face: Face,
        position: [f32; 2],
        window: Option<[f64; 4]>,
        sink: &mut dyn Sink,
    ) {
        match kept {
            Some(pieces) => paint(&pieces.lines(text), position, window, paint_row, sink),
            None => self.lay_out_and_paint(text, face, position, window, paint_row, sink),
        }
    }

    /// For a text that keeps no lines.
    pub fn lay_out_and_paint(
        &mut self,
        text: &TextData,
        face: Face,
        position: [f32; 2],
        window: Option<[f64; 4]>,
        painter: RowPainter,
        sink: &mut dyn Sink,
    ) {
        let depth = visible_depth(text, || text.content.summary(), position, window);
        self.layout.fill(text, face, depth);
        paint(&Lines::new(text, Stored::Borrowed(&self.layout)), position, window, painter, sink);
        if self.layout.capacity() > LARGEST_KEPT_LAYOUT {
            self.layout = Layout::default();
        }
    }
}
