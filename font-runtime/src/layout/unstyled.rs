//! Placing a text that has no style, where the pen alone decides.
//!
//! It is apart from `place`, so that a program that sets no style links no wrapping or decoration.

use super::chars::Class;
use super::face::Library;
use super::paint::{Layer, Quad, Shape, Sink};
use super::walk::Walker;
use crate::{Color, Text};

/// Gives `sink` each glyph with ink, in white.
#[inline(always)]
pub(crate) fn paint_unstyled<'a>(
    text: &'a Text<'a>,
    library: impl Library<'a>,
    sink: &mut impl Sink<'a>,
) {
    let (mut walker, mut top) = (Walker::new(text, library), 0);
    while let Some(step) = walker.step() {
        if step.class == Class::LineBreak {
            top += i64::from(step.found.heights[0] + step.found.heights[1]).max(1);
            walker.reset_pen();
        } else if step.found.entry.has_ink {
            let glyph = step.found.entry.glyph;
            let model = Quad {
                layer: Layer::Ink,
                shape: Shape::Glyph { font: text.font, glyph, spread: None },
                position: [0, top],
                nudge: [0; 2],
                color: Color::WHITE,
            };
            sink.quad(model.copy_for(glyph, step.x));
            walker.run(usize::MAX, i64::MAX, |run| sink.run(model, run));
        }
    }
}
