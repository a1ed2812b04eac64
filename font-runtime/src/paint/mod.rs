//! From lines of runs to quads: backgrounds, shadows, outlines, glyphs and rules, back to front.

mod brush;
mod decoration;
mod fill;
mod gradient;
mod reach;
mod whole;

use core::slice;

pub(crate) use brush::Brush;
use brush::{Layer, Pass};
use decoration::Decorator;
#[cfg(any(feature = "alloc", feature = "embedded-graphics"))]
pub(crate) use decoration::{rule_thickness, rule_tops};
pub(crate) use fill::Fill;
pub(crate) use gradient::Gradient;
#[cfg(any(feature = "wgpu-30", feature = "wgpu-31"))]
pub(crate) use reach::{first_hidden_top, visible_tops};
pub(crate) use whole::paint_whole;

use crate::layout::{Frame, Glyphs, Line, Lines, Placed, Position, Reader, Role, Run, Transform};
use crate::math::Bounds;
use crate::text::TextRef;
use crate::{Color, Effect, Span, Style};

/// Takes the rectangles of a text.
pub(crate) trait Rectangles {
    /// Only a rule's top and bottom are antialiased, so that rectangles join their neighbours.
    fn rectangle(&mut self, transform: &Transform, area: Bounds, is_rule: bool, color: Color);
}

/// Takes all the quads of a text. Places are in font pixels.
pub(crate) trait Sink<'a>: Rectangles {
    /// The same sink for a while. Lending it to a call leaves this one free to live in registers.
    fn lend(&mut self) -> impl Sink<'a>;

    /// Glyphs that are placed from `origin`, which is at the top of their font's line.
    fn glyphs<'g>(&mut self, brush: &Brush<'a, '_>, origin: [i64; 2], glyphs: impl Glyphs<'g>);
}

/// Gives every quad of a text to `sink`.
#[inline(always)]
pub(crate) fn paint<'a>(
    text: TextRef<'a>,
    mut lines: impl Lines,
    frame: &Frame,
    mut sink: impl Sink<'a>,
) {
    let has_background = text.any_span(|span| span.background.is_some());
    if has_background || text.style.shadow.is_some() || text.style.outline.is_some() {
        return paint_layers(text, has_background, lines, frame, sink);
    }
    paint_layer(Pass { text, frame, layer: Layer::Ink }, &mut lines, &mut sink);
}

#[inline(never)]
fn paint_layers<'a>(
    text: TextRef<'a>,
    has_background: bool,
    mut lines: impl Lines,
    frame: &Frame,
    mut sink: impl Sink<'a>,
) {
    let Style { shadow, outline, .. } = *text.style;
    let spread = outline.map_or(0, |(_, thickness)| thickness);
    let layers = [
        has_background.then_some(Layer::Background),
        shadow.map(|(color, offset)| Layer::Backing { color, offset, spread, is_shadow: true }),
        outline.map(|(color, _)| Layer::Backing {
            color,
            offset: [0; 2],
            spread,
            is_shadow: false,
        }),
        Some(Layer::Ink),
    ];
    for &layer in layers.iter().flatten() {
        paint_layer(Pass { text, frame, layer }, &mut lines, &mut sink);
    }
}

#[inline(always)]
fn paint_layer<'a>(pass: Pass<'a, '_>, lines: &mut impl Lines, sink: &mut impl Sink<'a>) {
    let mut carried = Carried { decorator: Decorator::new(), revealed_marks: 0, letter: None };
    lines.read(&mut Painter { pass, carried: &mut carried, sink: sink.lend() });
    if carried.decorator.is_open() {
        carried.decorator.close(&{ pass }, None, &mut sink.lend());
    }
}

/// What one run leaves for the next.
struct Carried {
    decorator: Decorator,
    /// The marks that show beyond the revealed characters, because their letter does.
    revealed_marks: usize,
    /// The last letter that had an effect, which its marks share.
    letter: Option<((char, Position), Placed)>,
}

/// Paints one layer.
struct Painter<'a, 'p, S> {
    pass: Pass<'a, 'p>,
    carried: &'p mut Carried,
    sink: S,
}

impl<'a, S: Sink<'a>> Reader for Painter<'a, '_, S> {
    #[inline(always)]
    fn lend(&mut self) -> impl Reader {
        Painter { pass: self.pass, carried: self.carried, sink: self.sink.lend() }
    }

    #[inline(always)]
    fn pending_run<'g>(&mut self, line: &Line, run: &Run, glyphs: impl Glyphs<'g>) {
        let Pass { text, layer, .. } = self.pass;
        let span = &text.spans()[run.start.span];
        let brush = self.pass.brush(run, span, &Effect::new());
        let are_all_alike = matches!(run.role, Role::Glyphs)
            && !is_changed_singly(&text, span, run)
            && (text.style.reveal == usize::MAX
                || run.start.char_index + glyphs.most() <= text.style.reveal)
            && !span.is_decorated()
            && !self.carried.decorator.is_open();
        if are_all_alike && !matches!(layer, Layer::Background) && !brush.is_clear() {
            self.sink.glyphs(&brush, self.pass.origin(line, run), glyphs);
        } else {
            self.placed_run(line, run, glyphs.placed());
        }
    }

    #[inline(always)]
    fn placed_run(&mut self, line: &Line, run: &Run, glyphs: &[Placed]) {
        // Only copies escape, so the originals can stay in registers.
        let (pass, line, run) = (self.pass, *line, *run);
        paint_in_detail(&pass, (&line, &run), glyphs, self.carried, &mut self.sink.lend());
    }
}

/// Whether each glyph of a run needs a transform of its own.
#[inline(always)]
fn is_changed_singly(text: &TextRef, span: &Span, run: &Run) -> bool {
    text.options.effect.is_some() || span.animation.is_some() || run.scale != 1
}

/// Paints a run that may be partly revealed, decorated, or changed glyph by glyph.
#[inline(never)]
fn paint_in_detail<'a>(
    pass: &Pass<'a, '_>,
    (line, run): (&Line, &Run),
    mut glyphs: &[Placed],
    Carried { decorator, revealed_marks, letter }: &mut Carried,
    sink: &mut impl Sink<'a>,
) {
    let (text, span) = (&pass.text, &pass.text.spans()[run.start.span]);
    let reveal = text.style.reveal + *revealed_marks;
    let mut revealed = reveal.saturating_sub(run.start.char_index);
    if revealed < glyphs.len() && reveal >= run.start.char_index.max(1) && run.role == Role::Glyphs
    {
        let marks = glyphs[revealed..].iter().take_while(|it| it.entry.advance == 0).count();
        (revealed, *revealed_marks) = (revealed + marks, *revealed_marks + marks);
    }
    if revealed == 0 || glyphs.is_empty() || run.role == Role::Invisible {
        return;
    }
    if run.role == Role::Glyphs {
        glyphs = &glyphs[..revealed.min(glyphs.len())];
    }
    let has_glyphs = run.role != Role::Tab && !matches!(pass.layer, Layer::Background);
    let (origin, is_single) = (pass.origin(line, run), is_changed_singly(text, span, run));
    if decorator.is_open() && !span.is_decorated() || span.is_decorated() && !is_single {
        decorator.extend(pass, (line, run), glyphs, &Effect::new(), sink);
    }
    if !is_single {
        let brush = pass.brush(run, span, &Effect::new());
        return if has_glyphs && !brush.is_clear() {
            sink.glyphs(&brush, origin, glyphs)
        };
    }
    let is_simple = !span.is_decorated() && run.scale == 1;
    for (index, (placed, character)) in glyphs.iter().zip(run.characters(text)).enumerate() {
        let has_ink = has_glyphs && placed.entry.has_ink;
        if placed.entry.advance == 0 {
            let owner = letter.filter(|(_, letter)| letter.end() == placed.x);
            let (character, owner) = owner.unwrap_or((character, *placed));
            let effect = &effect_on(pass, line, span, character, &owner);
            if run.role == Role::Tab && span.is_decorated() {
                decorator.extend(pass, (line, run), slice::from_ref(placed), effect, sink);
            } else if has_ink {
                paint_reshaped(pass, (line, run), [placed, &owner], effect, sink);
            }
            continue;
        }
        if glyphs.get(index + 1).is_none_or(|next| next.entry.advance == 0) {
            *letter = Some((character, *placed));
        }
        if !has_ink && !span.is_decorated() {
            continue;
        }
        let effect = &effect_on(pass, line, span, character, placed);
        if is_simple && !effect.transforms() {
            let (brush, transform) = (pass.brush(run, span, effect), &pass.moved(effect));
            if !brush.is_clear() {
                sink.glyphs(&Brush { transform, ..brush }, origin, slice::from_ref(placed));
            }
            continue;
        }
        if span.is_decorated() {
            decorator.extend(pass, (line, run), slice::from_ref(placed), effect, sink);
        }
        if has_ink {
            paint_reshaped(pass, (line, run), [placed; 2], effect, sink);
        }
    }
}

/// Paints a glyph that may be enlarged or turned. A mark turns about its letter, which owns it.
#[inline(never)]
fn paint_reshaped<'a>(
    pass: &Pass<'a, '_>,
    (line, run): (&Line, &Run),
    [placed, owner]: [&Placed; 2],
    effect: &Effect,
    sink: &mut impl Sink<'a>,
) {
    let brush = pass.brush(run, &pass.text.spans()[run.start.span], effect);
    let transform = pass.transform(line, run, [owner.x, owner.end()], effect);
    let Some(mut transform) = transform.filter(|_| !brush.is_clear()) else { return };
    let mut origin = pass.origin(line, run);
    origin[0] += placed.x;
    if run.scale != 1 {
        (transform, origin) = (transform.enlarged(pass.text.style, origin, run.scale), [0; 2]);
    }
    let glyph = Placed { x: 0, ..*placed };
    sink.glyphs(&Brush { transform: &transform, ..brush }, origin, slice::from_ref(&glyph));
}

/// What a span's animation and then the text's effect do to a glyph.
#[inline(always)]
fn effect_on(
    Pass { text, frame, .. }: &Pass,
    line: &Line,
    span: &Span,
    character: (char, Position),
    placed: &Placed,
) -> Effect {
    let glyph = &line.describe(character, placed, span, text.style, frame);
    match (span.animation, text.options.effect) {
        (None, Some(effect)) => effect(glyph),
        (None, None) => Effect::new(),
        (Some(animation), None) => animation.0(glyph, text.options.time),
        (Some(animation), Some(effect)) => animation.0(glyph, text.options.time).and(effect(glyph)),
    }
}
