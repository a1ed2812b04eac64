//! From lines of runs to quads: backgrounds, shadows, outlines, glyphs and rules, back to front.

mod decoration;

use core::slice;

use decoration::Decorator;

use crate::bitmap::Variant;
use crate::font::{Face, Library};
use crate::layout::{Frame, Glyphs, Line, Lines, Placed, Reader, Role, Run};
use crate::math::Bounds;
use crate::{Color, Font, Style, Text};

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
    /// The same sink for a while. Lending it to a call leaves this one free to live in registers.
    fn lend(&mut self) -> impl Sink<'a>;

    /// Glyphs that are placed from `origin`, which is at the top of their font's line.
    fn glyphs<'g>(&mut self, brush: &Brush<'a>, origin: [i64; 2], glyphs: impl Glyphs<'g>);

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
    mut lines: impl Lines,
    frame: &Frame,
    mut sink: impl Sink<'a>,
) {
    let style = &text.style;
    let has_background = text.any_span(|span| span.background.is_some());
    if has_background || style.shadow.is_some() || style.outline.is_some() {
        return paint_layers(text, has_background, lines, frame, sink);
    }
    paint_layer(text, Layer::Ink, &mut lines, frame, &mut sink);
}

#[inline(never)]
fn paint_layers<'a>(
    text: &Text<'a>,
    has_background: bool,
    mut lines: impl Lines,
    frame: &Frame,
    mut sink: impl Sink<'a>,
) {
    let Style { shadow, outline, .. } = text.style;
    let spread = outline.map_or(0, |(_, thickness)| thickness);
    let layers = [
        has_background.then_some(Layer::Background),
        shadow.map(|(color, offset)| Layer::Backing { color, offset, spread }),
        outline.map(|(color, _)| Layer::Backing { color, offset: [0; 2], spread }),
        Some(Layer::Ink),
    ];
    for layer in layers.iter().flatten() {
        paint_layer(text, *layer, &mut lines, frame, &mut sink);
    }
}

#[inline(always)]
fn paint_layer<'a>(
    text: &Text<'a>,
    layer: Layer,
    lines: &mut impl Lines,
    frame: &Frame,
    sink: &mut impl Sink<'a>,
) {
    let mut decorator = Decorator::new();
    lines.read(&mut Painter { text, frame, layer, decorator: &mut decorator, sink: sink.lend() });
    if decorator.is_open() {
        decorator.close(None, layer, text.style.color, &mut sink.lend());
    }
}

/// Paints one layer.
struct Painter<'a, 'p, 'd, S> {
    text: &'p Text<'a>,
    frame: &'p Frame,
    layer: Layer,
    decorator: &'d mut Decorator<'p>,
    sink: S,
}

impl<'a, S: Sink<'a>> Reader for Painter<'a, '_, '_, S> {
    #[inline(always)]
    fn lend(&mut self) -> impl Reader {
        let Self { text, frame, layer, decorator, sink } = self;
        Painter { text, frame, layer: *layer, decorator, sink: sink.lend() }
    }

    #[inline(always)]
    fn pending_run<'g>(&mut self, line: &Line, run: &Run, glyphs: impl Glyphs<'g>) {
        let (text, span) = (self.text, &self.text.span_list()[run.start.span]);
        let are_all_alike = matches!(run.role, Role::Glyphs)
            && text.effect.is_none()
            && (text.style.reveal == usize::MAX
                || run.start.char_index + glyphs.most() <= text.style.reveal)
            && !span.is_decorated()
            && !self.decorator.is_open();
        match brush_for(text, self.frame, self.layer, line, run) {
            Some((brush, origin)) if are_all_alike && brush.color.a != 0 => {
                self.sink.glyphs(&brush, origin, glyphs)
            }
            _ => self.placed_run(line, run, glyphs.placed()),
        }
    }

    #[inline(always)]
    fn placed_run(&mut self, line: &Line, run: &Run, glyphs: &[Placed]) {
        let (line, run) = (*line, *run);
        paint_in_detail(
            self.text,
            self.frame,
            self.layer,
            (&line, &run),
            glyphs,
            self.decorator,
            &mut self.sink.lend(),
        );
    }
}

/// How a run's glyphs are drawn on a layer, if they are, and from where.
#[inline(always)]
fn brush_for<'a>(
    text: &Text<'a>,
    frame: &Frame,
    layer: Layer,
    line: &Line,
    run: &Run,
) -> Option<(Brush<'a>, [i64; 2])> {
    let span = &text.span_list()[run.start.span];
    let (variant, color, [right, down]) = match layer {
        Layer::Background => return None,
        Layer::Backing { color, offset, spread } => (Variant::Silhouette { spread }, color, offset),
        Layer::Ink => (Variant::Ink, span.color.unwrap_or(text.style.color), [0; 2]),
    };
    let top = line.baseline() - run.heights.ascent as i64;
    let brush = Brush { font: run.font.get(text, span), variant, color, nudge: None };
    Some((brush, [frame.left_of(line) + right as i64, top + down as i64]))
}

/// Paints a run that may be partly revealed, decorated, or changed glyph by glyph.
#[inline(never)]
fn paint_in_detail<'a, 'p>(
    text: &'p Text<'a>,
    frame: &Frame,
    layer: Layer,
    (line, run): (&Line, &Run),
    mut glyphs: &[Placed],
    decorator: &mut Decorator<'p>,
    sink: &mut impl Sink<'a>,
) {
    let (style, span) = (&text.style, &text.span_list()[run.start.span]);
    let revealed = style.reveal.saturating_sub(run.start.char_index);
    if revealed == 0 || glyphs.is_empty() || run.role == Role::Invisible {
        return;
    }
    if run.role == Role::Glyphs {
        glyphs = &glyphs[..revealed.min(glyphs.len())];
    }
    if decorator.is_open() || span.is_decorated() {
        decorator.extend(text, frame, layer, (line, run), glyphs, sink);
    }
    let Some((brush, origin)) =
        brush_for(text, frame, layer, line, run).filter(|_| run.role != Role::Tab)
    else {
        return;
    };
    let Some(effect) = text.effect else {
        return if brush.color.a != 0 {
            sink.glyphs(&brush, origin, glyphs)
        };
    };
    for (placed, character) in glyphs.iter().zip(run.characters(span)) {
        if !placed.entry.has_ink {
            continue;
        }
        let change = effect(&line.describe(character, placed, text, frame));
        let color = match (brush.variant, change.color) {
            (Variant::Ink, Some(color)) => color,
            _ => brush.color,
        };
        let color = if change.opacity == 255 { color } else { color.faded(change.opacity) };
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
