//! Painting each row of each layer.

use core::ops::Range;

use super::brush::{Brush, Sink};
use super::decoration::Decorator;
use super::layer::{Layer, Pass};
use super::overlap::OverlapCutter;
use super::scaled::Scaled;
use super::visible::{visible_depth, visible_tops};
use crate::layout::{Frame, Item, Lines, Placed, Row, Run, RunStyle, Transform};
use crate::shape::{Kind, NO_GLYPH, PIXEL, to_pixels};
use crate::{Color, Effect, Text};

/// Paints one layer of a row: [`paint_row`] for any text, or [`paint_runs`] for a string with no
/// effect. A program that draws only such strings thus links no code for spans.
pub(crate) type RowPainter = fn(&Pass, &Row, &mut dyn Sink);

/// Lays a text out, and gives `sink` the quads that can show within a rectangle of the target.
pub(crate) fn paint_text(
    text: &Text,
    position: [f32; 2],
    window: Option<[f64; 4]>,
    sink: &mut dyn Sink,
) {
    let depth = visible_depth(&text.data, || text.summary(), position, window);
    paint(&text.lay_out(depth), position, window, paint_row, sink);
}

/// As [`paint_text`], for lines that are laid out. The position is one that [can show](Frame::can_show).
pub(crate) fn paint(
    lines: &Lines,
    position: [f32; 2],
    window: Option<[f64; 4]>,
    paint_row: RowPainter,
    sink: &mut dyn Sink,
) {
    let (text, summary) = (lines.text, lines.summary());
    let frame = &Frame::new(text, summary, position, || lines.extent());
    let tops: Range<i64> = match window {
        // An effect can move any glyph into view. In a paragraph, that would cost too much to allow.
        Some(window) if lines.is_paragraph() || text.effect.is_none() && !summary.is_animated => {
            visible_tops(text, summary, frame, window)
        }
        _ => i64::MIN..i64::MAX,
    };
    for layer in Layer::all(&text.style, summary).into_iter().flatten() {
        let pass = Pass { text, frame, layer };
        for row in lines.rows_within(tops.clone()) {
            paint_row(&pass, &row, sink);
        }
    }
}

/// Paints whole runs at once where it can, and otherwise cluster by cluster.
pub(crate) fn paint_row(pass: &Pass, row: &Row, sink: &mut dyn Sink) {
    let is_simple = |(run, _): (Run, _)| {
        let look = row.content.span(run.span as usize).look;
        !look.is_decorated() && look.animation.is_none() && look.size.is_none()
    };
    let runs = row.runs(row.line.shown).filter(|_| pass.text.effect.is_none());
    if !runs.is_some_and(|mut runs| runs.all(is_simple)) {
        paint_clusters(pass, row, sink);
    } else if !matches!(pass.layer, Layer::Background) {
        paint_runs(pass, row, sink);
    }
}

/// Paints a stored row in which nothing is decorated, enlarged or changed by an effect.
pub(crate) fn paint_runs(pass: &Pass, row: &Row, sink: &mut dyn Sink) {
    let mut cutter = OverlapCutter::default();
    for (run, clusters) in row.runs(row.revealed_len()).into_iter().flatten() {
        let style = row.style_of(run);
        let brush = pass.brush(run, &style, &Effect::new());
        if !brush.is_clear() {
            let place = (&pass.frame.transform, pass.origin(row, &style), PIXEL);
            paint_glyphs(pass, &brush, place, clusters, &mut cutter, sink);
        }
    }
    cutter.finish(sink);
}

/// Paints clusters by a transform, from an origin in units, with so many units to their font's pixel.
#[inline]
fn paint_glyphs<'a>(
    pass: &Pass,
    brush: &Brush<'a>,
    (transform, origin, pixel): (&Transform, [i64; 2], i64),
    clusters: &[Placed],
    cutter: &mut OverlapCutter<'a>,
    sink: &mut dyn Sink,
) {
    if brush.font.is_scalable() {
        let scaled = Scaled::new(pass, brush, transform, pixel, sink);
        scaled.place(origin, clusters, |origin, clusters| {
            cutter.add(&scaled.brush, &scaled.transform, origin, clusters, sink);
        });
    } else {
        let origin =
            [0, 1].map(|axis| to_pixels(origin[axis]) + i64::from(pass.layer.offset()[axis]));
        cutter.add(brush, transform, origin, clusters, sink);
    }
}

/// How a run's glyphs are drawn, for as long as effects give them one colour and opacity.
struct RunPaint<'a> {
    key: (Run, Option<Color>, u8),
    brush: Brush<'a>,
    origin: [i64; 2],
}

/// Paints a row whose clusters may be decorated, enlarged or changed one by one.
fn paint_clusters(pass: &Pass, row: &Row, sink: &mut dyn Sink) {
    let (mut decorator, mut cutter) = (Decorator::default(), OverlapCutter::default());
    let (mut style, mut paint) = (None, None);
    // Those of the last letter. Its marks share its effect, and turn about it.
    let (mut letter, mut effect) = (None, Effect::new());
    for item in row.items().take(row.revealed_len() as usize) {
        if item.kind() == Kind::Invisible {
            continue;
        }
        style.take_if(|(run, _)| *run != item.run);
        let (_, style) = style.get_or_insert_with(|| (item.run, row.style_of(item.run)));
        if item.kind() != Kind::Mark || letter.is_none() {
            (letter, effect) = (Some([item.x(), item.end]), effect_on(pass, row, &item, style));
        }
        decorator.add(pass, row, (&item, style), &effect, sink);
        if item.placed.glyph() >= NO_GLYPH || matches!(pass.layer, Layer::Background) {
            continue;
        }
        let key = (item.run, effect.color, effect.opacity);
        paint.take_if(|paint: &mut RunPaint| paint.key != key);
        let RunPaint { brush, origin, .. } = paint.get_or_insert_with(|| RunPaint {
            key,
            brush: pass.brush(item.run, style, &effect),
            origin: pass.origin(row, style),
        });
        let pivot = || pass.pivot(row, style, letter.unwrap_or_default());
        let transform = pass.frame.transform.with_effect(&pass.text.style, &effect, pivot);
        let Some(mut transform) = transform.filter(|_| !brush.is_clear()) else { continue };
        let (mut origin, mut placed) = (*origin, item.placed);
        if style.pixel != PIXEL && !style.font.is_scalable() {
            let pen = [to_pixels(origin[0]) + to_pixels(item.x()), to_pixels(origin[1])];
            transform = transform.enlarged(&pass.text.style, pen, to_pixels(style.pixel));
            (origin, placed) = ([0; 2], Placed::alone(placed.glyph()));
        }
        paint_glyphs(pass, brush, (&transform, origin, style.pixel), &[placed], &mut cutter, sink);
    }
    cutter.finish(sink);
    decorator.finish(pass, row, None, sink);
}

/// What a span's animation and then the text's effect do to a cluster.
fn effect_on(Pass { text, frame, .. }: &Pass, row: &Row, item: &Item, style: &RunStyle) -> Effect {
    let glyph = || frame.describe(row, item, style.look);
    match (style.look.animation, text.effect) {
        (None, None) => Effect::new(),
        (None, Some(effect)) => effect(&glyph()),
        (Some(animation), None) => animation.0(&glyph(), text.time),
        (Some(animation), Some(effect)) => animation.0(&glyph(), text.time).and(effect(&glyph())),
    }
}
