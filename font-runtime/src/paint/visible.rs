//! Which lines can be seen.

use core::ops::Range;

use crate::Font;
use crate::layout::Frame;
use crate::shape::PIXEL;
use crate::text::{Summary, TextData};

/// How far an effect is followed beyond the window in a paragraph, in lines of its tallest font.
const EFFECT_REACH: i64 = 4;

/// How far below the first line the others stop mattering to a rectangle of the target.
#[inline]
pub(crate) fn visible_depth(
    text: &TextData,
    summary: impl FnOnce() -> Summary,
    position: [f32; 2],
    window: Option<[f64; 4]>,
) -> i64 {
    match window.filter(|_| text.effect.is_none()).map(|window| (window, summary())) {
        Some((window, summary))
            if !summary.is_animated && !Frame::needs_extent(&text.style, summary) =>
        {
            visible_tops(text, summary, &Frame::new(text, summary, position, || [0; 2]), window).end
        }
        _ => i64::MAX,
    }
}

/// The tops of the lines that can leave ink within `window`, unless an effect moves them far.
pub(super) fn visible_tops(
    text: &TextData,
    summary: Summary,
    frame: &Frame,
    window: [f64; 4],
) -> Range<i64> {
    let height_of = |Font { packed: font, .. }| {
        let ([_, top, _, bottom], baseline) =
            (font.ink_bounds().map(i64::from), i64::from(font.baseline()));
        // A baseline may lie outside its font's line, and rules follow it.
        bottom.max(font.line_height().into()).max(baseline + 1) - top.min(baseline).min(0)
    };
    let (style, tallest) = (&text.style, text.fonts().map(height_of).fold(0, i64::max));
    let spread = i64::from(summary.thickest_outline.max(style.outline.map_or(0, |it| it.1)));
    let shadow = style.shadow.map_or(0, |(_, [_, down])| i64::from(down).abs());
    // One font may make a line tall above its baseline, and another below.
    let lines = 2 + if text.effect.is_some() || summary.is_animated { EFFECT_REACH } else { 0 };
    let reach = (lines * tallest + spread + shadow) * i64::from(summary.largest_scale)
        + i64::from(style.line_height);
    let [_, top, _, bottom] = frame.transform.font_bounds(window);
    (top - reach) * PIXEL..(bottom + reach) * PIXEL
}
