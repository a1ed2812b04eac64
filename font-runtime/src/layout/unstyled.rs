//! Placing a text that has no style, where the pen alone decides.
//!
//! It is apart from `place`, so that a program that sets no style links no wrapping or painting.

use super::chars::Class;
use super::face::Library;
use super::walk::Walker;
use crate::Text;

/// Gives each glyph with ink to `take`, with the pen at the top of its line.
#[inline(always)]
pub(crate) fn place_unstyled<'a>(
    text: &'a Text<'a>,
    library: impl Library<'a>,
    mut take: impl FnMut(u32, [i64; 2]),
) {
    let (mut walker, mut top) = (Walker::new(text, library), 0);
    while let Some(step) = walker.step() {
        if step.class == Class::LineBreak {
            top += i64::from(step.found.heights[0] + step.found.heights[1]).max(1);
            walker.reset_pen();
        } else if step.found.entry.has_ink {
            take(step.found.entry.glyph, [step.x, top]);
        }
    }
}
