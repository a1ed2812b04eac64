//! Painting a text straight from its packed fonts.

use super::{Sink, paint, reach};
use crate::Text;
use crate::font::PackedLibrary;
use crate::layout::{Flow, Placed, Stream, can_flow};

/// Gives `sink` the quads of the lines that can show within `window`, a rectangle of the target.
#[inline(always)]
pub(crate) fn paint_whole<'a>(
    whole: &'a Text,
    library: &PackedLibrary<'a>,
    position: [f32; 2],
    window: [f64; 4],
    sink: impl Sink<'a>,
) {
    let (text, frame) = (whole.borrowed(), &whole.frame(position));
    #[cfg(feature = "alloc")]
    if let Some(lines) = whole.kept_lines() {
        let lines = lines.within(reach::visible_tops(&text, &library, frame, window));
        return paint(text, lines, frame, sink);
    }
    let bottom = reach::first_hidden_top(&text, &library, frame, window);
    if can_flow(&text) {
        let scratch = &mut [Placed::default(); 64];
        paint(text, Flow { text, library, bottom, scratch }, frame, sink);
    } else {
        paint(text, Stream { text, library, bottom }, frame, sink);
    }
}
