//! From lines of runs to quads: backgrounds, shadows, outlines, glyphs and rules, back to front.

mod decoration;

use core::slice;

use decoration::Decorator;

use crate::bitmap::Variant;
use crate::font::{Face, Library};
use crate::layout::{Frame, Line, Lines, Placed, Role, Run};
use crate::math::Bounds;
use crate::{Color, Font, Span, Text};

/// How some glyphs are drawn.
#[derive(Clone, Copy)]
pub(crate) struct Brush<'a> {
    pub font: Font<'a>,
    pub variant: Variant,
    pub color: Color,
    /// An effect's offset, in target pixels.
    pub nudge: Option<[f64; 2]>,
}

/// Takes the quads of a text. Places are in font pixels, from the corner of its box.
pub(crate) trait Sink<'a> {
    /// At least one glyph, placed from `origin`, which is at the top of their font's line.
    fn glyphs(&mut self, brush: &Brush<'a>, origin: [i64; 2], glyphs: &[Placed]);

    /// Only a rule's top and bottom are antialiased, so that rectangles join their neighbours.
    fn rectangle(&mut self, area: Bounds, is_rule: bool, color: Color);
}

/// Each layer is drawn whole, so that no outline covers a neighbouring letter.
#[derive(Clone, Copy)]
enum Layer {
    Background,
    /// A shadow or an outline: the silhouettes of the ink, grown by `spread`.
    Backing {
        color: Color,
        offset: [i8; 2],
        spread: u8,
    },
    Ink,
}

/// Gives every quad of a text to `sink`.
#[inline(always)]
pub(crate) fn paint<'a>(
    text: &Text<'a>,
    lines: &impl Lines,
    frame: &Frame,
    sink: &mut impl Sink<'a>,
) {
    let style = &text.style;
    let spread = match style.outline {
        Some((_, thickness)) => thickness,
        None => 0,
    };
    if text.span_list().iter().any(|span| span.background.is_some()) {
        paint_layer(Layer::Background, text, lines, frame, sink);
    }
    if let Some((color, offset)) = style.shadow {
        paint_layer(Layer::Backing { color, offset, spread }, text, lines, frame, sink);
    }
    if let Some((color, _)) = style.outline {
        paint_layer(Layer::Backing { color, offset: [0; 2], spread }, text, lines, frame, sink);
    }
    paint_layer(Layer::Ink, text, lines, frame, sink);
}

#[inline(never)]
fn paint_layer<'a>(
    layer: Layer,
    text: &Text<'a>,
    lines: &impl Lines,
    frame: &Frame,
    sink: &mut impl Sink<'a>,
) {
    let (style, spans) = (&text.style, text.span_list());
    let mut decorator = Decorator::new(layer, style.color);
    lines.for_each_run(
        #[inline(always)]
        |line, run, mut glyphs| {
            if run.start.char_index >= style.reveal || matches!(run.role, Role::Invisible) {
                return;
            }
            let revealed = style.reveal - run.start.char_index;
            if revealed < glyphs.len() && matches!(run.role, Role::Glyphs) {
                glyphs = &glyphs[..revealed];
            }
            let (span, left) = (&spans[run.start.span], frame.left_of(line));
            if decorator.is_open() || span.is_decorated() {
                decorator.extend(span, line, left, run, glyphs, sink);
            }
            let (variant, color, [right, down]) = match layer {
                _ if matches!(run.role, Role::Tab) => return,
                Layer::Background => return,
                Layer::Backing { color, offset, spread } => {
                    (Variant::Silhouette { spread }, color, offset)
                }
                Layer::Ink => (Variant::Ink, span.color.unwrap_or(style.color), [0; 2]),
            };
            let brush = Brush { font: run.font.get(text, span), variant, color, nudge: None };
            let top = line.baseline() - run.heights.ascent as i64;
            let origin = [left + right as i64, top + down as i64];
            if text.effect.is_some() {
                paint_effects(text, frame, (line, span, run), brush, origin, glyphs, sink);
            } else if color.a != 0 {
                sink.glyphs(&brush, origin, glyphs);
            }
        },
    );
    if decorator.is_open() {
        decorator.close(None, sink);
    }
}

/// Paints a run glyph by glyph, as the text's effect changes each.
#[inline(never)]
fn paint_effects<'a>(
    text: &Text<'a>,
    frame: &Frame,
    (line, span, run): (&Line, &Span, &Run),
    brush: Brush<'a>,
    origin: [i64; 2],
    glyphs: &[Placed],
    sink: &mut impl Sink<'a>,
) {
    let Some(effect) = text.effect else { return };
    for (placed, character) in glyphs.iter().zip(run.characters(span)) {
        if !placed.entry.has_ink {
            continue;
        }
        let change = effect(&line.describe(character, placed, text, frame));
        let color = match (brush.variant, change.color) {
            (Variant::Ink, Some(color)) => color,
            _ => brush.color,
        };
        let color = color.faded(change.opacity);
        let nudge = Some(Frame::nudge_of(&text.style, change.offset));
        if color.a != 0 {
            sink.glyphs(&Brush { color, nudge, ..brush }, origin, slice::from_ref(placed));
        }
    }
}

/// The top of the first line that can leave no ink within `window`, a rectangle of the target.
pub(crate) fn first_hidden_top<'a>(
    text: &Text<'a>,
    library: &impl Library<'a>,
    frame: &Frame,
    window: [f64; 4],
) -> i64 {
    // An effect can move any glyph into view.
    if text.effect.is_some() {
        return i64::MAX;
    }
    let overhang = |font| {
        let face = library.face(font);
        let rules = decoration::rule_tops(face.heights()).into_iter().fold(0, i64::min);
        -rules.min(face.highest_top().into())
    };
    let spread = text.style.outline.map_or(0, |(_, thickness)| i64::from(thickness));
    let shadow = text.style.shadow.map_or(0, |(_, [_, down])| -i64::from(down).min(0));
    frame.font_bounds(window)[3] + text.fonts().map(overhang).fold(0, i64::max) + spread + shadow
}
