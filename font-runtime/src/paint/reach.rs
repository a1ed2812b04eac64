//! Which lines can be seen.

use core::ops::Range;

use crate::font::{Face, Library};
use crate::layout::Frame;
use crate::text::TextRef;

/// How far an effect is followed beyond the window in a kept text, in lines of its tallest font.
const EFFECT_REACH: i64 = 4;

/// The top of the first line that can leave no ink within `window`, a rectangle of the target.
pub(crate) fn first_hidden_top<'a>(
    text: &TextRef<'a>,
    library: &impl Library<'a>,
    frame: &Frame,
    window: [f64; 4],
) -> i64 {
    // An effect can move any glyph into view.
    if text.has_effects() { i64::MAX } else { visible_tops(text, library, frame, window).end }
}

/// The tops of the lines that can leave ink within `window`, unless an effect moves them far.
pub(crate) fn visible_tops<'a>(
    text: &TextRef<'a>,
    library: &impl Library<'a>,
    frame: &Frame,
    window: [f64; 4],
) -> Range<i64> {
    let height_of = |font| {
        let face = library.face(font);
        let ([top, bottom], heights) = (face.ink_rows(), face.heights());
        // A baseline may lie outside its font's line, and rules follow it.
        i64::from(
            bottom.max(heights.total()).max(heights.ascent + 1) - top.min(heights.ascent).min(0),
        )
    };
    let (style, tallest) = (text.style, text.fonts().map(height_of).fold(0, i64::max));
    let scale = text.span_kinds().iter().map(|span| i64::from(span.scale)).fold(1, i64::max);
    let spread = style.outline.map_or(0, |(_, thickness)| i64::from(thickness));
    let shadow = style.shadow.map_or(0, |(_, [_, down])| i64::from(down).abs());
    // One font may make a line tall above its baseline, and another below.
    let lines = 2 + if text.has_effects() { EFFECT_REACH } else { 0 };
    let reach = (lines * tallest + spread + shadow) * scale + i64::from(style.line_height);
    let [_, top, _, bottom] = frame.transform.font_bounds(window);
    top - reach..bottom + reach
}
