//! Turning placed characters into quads: glyphs, outlines, shadows, backgrounds and rules.

use core::ptr;

use super::face::{Face, Library};
use super::frame::Frame;
use super::place::{Item, Placer, Role};
use super::run::Run;
use crate::{Color, Effect, Font, Style, Text, math};

/// A text's layers, back to front. Each is drawn whole, so no outline covers a neighbouring letter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Layer {
    Background,
    Shadow,
    Outline,
    Ink,
}

impl Layer {
    /// The layers that a text may draw on, back to front.
    pub fn used_by(text: &Text) -> impl Iterator<Item = Self> + use<> {
        let has_background = text.span_list().iter().any(|span| span.background.is_some());
        let behind = [
            (Self::Background, has_background),
            (Self::Shadow, text.style.shadow.is_some()),
            (Self::Outline, text.style.outline.is_some()),
        ];
        behind
            .into_iter()
            .filter_map(|(layer, is_used)| is_used.then_some(layer))
            .chain([Self::Ink])
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Shape<'a> {
    /// A glyph, whose quad's position is the pen at the top of its font's line.
    /// With `spread`, its silhouette, grown by that many pixels.
    Glyph { font: Font<'a>, glyph: u32, spread: Option<u8> },
    /// A filled rectangle. Only a rule's top and bottom are antialiased, so that neighbours join.
    Rectangle { size: [i64; 2], is_rule: bool },
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Quad<'a> {
    pub layer: Layer,
    pub shape: Shape<'a>,
    /// In font pixels.
    pub position: [i64; 2],
    /// An effect's offset, in target pixels.
    pub nudge: [i32; 2],
    pub color: Color,
}

/// Takes the quads of a text.
pub(crate) trait Sink<'a> {
    fn quad(&mut self, quad: Quad<'a>);

    /// Takes a run's glyphs, each a [copy](Quad::copy_for) of `model`.
    fn run(&mut self, model: Quad<'a>, run: &mut Run<impl Face>);
}

impl Quad<'_> {
    /// The same quad for another glyph of its font, `x` further right.
    #[inline(always)]
    pub fn copy_for(mut self, other: u32, x: i64) -> Self {
        if let Shape::Glyph { glyph, .. } = &mut self.shape {
            *glyph = other;
        }
        self.position[0] += x;
        self
    }
}

/// Gives every quad of a text to `sink`: in order within a layer, but with the layers mixed.
#[inline(always)]
pub(crate) fn paint<'a, L: Library<'a>>(
    text: &'a Text<'a>,
    mut placer: Placer<'a, L>,
    frame: &Frame,
    sink: &mut impl Sink<'a>,
) {
    let style = &text.style;
    let has_backing = style.outline.is_some() || style.shadow.is_some();
    // The first item of the decorated stretch that is being passed, and where that ends so far.
    let mut stretch: Option<(Item, i64)> = None;
    while let Some(item) = placer.next() {
        if item.char_index >= style.reveal {
            break;
        }
        if item.role == Role::Stop {
            continue;
        }
        if stretch.is_some() || item.span.is_decorated() {
            extend_stretch(&mut stretch, &item, style, sink);
        }
        if !item.found.entry.has_ink {
            continue;
        }
        let mut quad = Quad {
            layer: Layer::Ink,
            shape: Shape::Glyph {
                font: item.found.font,
                glyph: item.found.entry.glyph,
                spread: None,
            },
            position: [item.x, item.baseline - i64::from(item.found.heights[0])],
            nudge: [0; 2],
            color: item.span.color.unwrap_or(style.color),
        };
        let mut opacity = 255;
        if let Some(effect) = text.effect {
            let change: Effect = effect(&text.describe(&item, frame));
            opacity = change.opacity;
            quad.color = change.color.unwrap_or(quad.color).faded(opacity);
            quad.nudge = change
                .offset
                .map(|value| math::round(value.into()).clamp(-1 << 30, 1 << 30) as i32);
        }
        if has_backing {
            backing(quad, opacity, style).for_each(|quad| sink.quad(quad));
        }
        sink.quad(quad);
        if item.role == Role::Glyph && text.effect.is_none() && stretch.is_none() {
            placer.run(|left, run| {
                quad.position[0] = left;
                if has_backing {
                    backing(quad, opacity, style)
                        .for_each(|model| sink.run(model, &mut run.clone()));
                }
                sink.run(quad, run);
            });
        }
    }
    if let Some((first, end)) = stretch {
        decorate(&first, end, style, sink);
    }
}

#[inline(never)]
fn extend_stretch<'a>(
    stretch: &mut Option<(Item<'a>, i64)>,
    item: &Item<'a>,
    style: &Style,
    sink: &mut impl Sink<'a>,
) {
    let item_end = item.x + item.advance;
    if let Some((first, end)) = stretch {
        let same_line = first.line == item.line;
        if same_line && ptr::eq(first.span, item.span) {
            *end = item_end.max(*end);
            return;
        }
        // Ending where the next glyph starts leaves no gap or overlap for spacing or kerning.
        decorate(first, if same_line { item.x } else { *end }, style, sink);
    }
    *stretch = item.span.is_decorated().then_some((*item, item_end));
}

fn decorate<'a>(first: &Item<'a>, end: i64, style: &Style, sink: &mut impl Sink<'a>) {
    let (span, width) = (first.span, end - first.x);
    if width <= 0 {
        return;
    }
    let rectangle = |layer, top, height, color| Quad {
        layer,
        shape: Shape::Rectangle { size: [width, height], is_rule: layer == Layer::Ink },
        position: [first.x, top],
        nudge: [0; 2],
        color,
    };
    if let Some(color) = span.background {
        sink.quad(rectangle(Layer::Background, first.line_top, first.line_height.into(), color));
    }
    let [above, below] = first.found.heights.map(i64::from);
    let thickness = ((above + below + 6) / 16).max(1);
    let underline = span.underline.then(|| first.baseline + thickness.min(below - thickness));
    let strikethrough =
        span.strikethrough.then(|| first.baseline - (above * 3 + 5) / 10 - thickness / 2);
    for top in [underline, strikethrough].into_iter().flatten() {
        let rule = rectangle(Layer::Ink, top, thickness, span.color.unwrap_or(style.color));
        backing(rule, 255, style).chain([rule]).for_each(|quad| sink.quad(quad));
    }
}

/// The shadow and the outline of a quad of ink.
fn backing<'a>(ink: Quad<'a>, opacity: u8, style: &Style) -> impl Iterator<Item = Quad<'a>> {
    let spread = style.outline.map_or(0, |(_, thickness)| thickness);
    let (shape, inset) = match ink.shape {
        Shape::Glyph { font, glyph, .. } => (Shape::Glyph { font, glyph, spread: Some(spread) }, 0),
        Shape::Rectangle { size, is_rule } => (
            Shape::Rectangle { size: size.map(|side| side + 2 * i64::from(spread)), is_rule },
            i64::from(spread),
        ),
    };
    let on = |layer, color: Color, offset: [i8; 2]| {
        let position = [0, 1].map(|axis| ink.position[axis] - inset + i64::from(offset[axis]));
        Quad { layer, shape, position, nudge: ink.nudge, color: color.faded(opacity) }
    };
    let shadow = style.shadow.map(|(color, offset)| on(Layer::Shadow, color, offset));
    let outline = style.outline.map(|(color, _)| on(Layer::Outline, color, [0; 2]));
    shadow.into_iter().chain(outline)
}
