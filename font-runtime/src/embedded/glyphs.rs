//! The glyphs of one line on a display, from left to right.

use crate::Font;
use crate::shape::{Cluster, NO_GLYPH, Pen, Shaper};

/// In font pixels. Glyphs beyond it are left out, so that no sum overflows.
const LONGEST_LINE: i32 = 1 << 20;

/// Takes a glyph with its start in font pixels, and says whether to go on.
pub(super) type VisitGlyph<'v> = &'v mut dyn FnMut(u32, i32) -> bool;

pub(super) type Walk = fn(Font, &str, VisitGlyph);

/// For a constant font this is a constant, and so the code for tables that it lacks is not linked.
#[inline]
pub(super) const fn walk_for(Font { packed: font }: Font) -> Walk {
    #[cfg(feature = "rtl")]
    if font.has_right_to_left() {
        return walk_reordered;
    }
    if font.is_kerned() || font.has_sequences() { walk_shaped } else { walk_singly }
}

fn walk_singly(font: Font, text: &str, visit: VisitGlyph) {
    walk(font, text.chars().map(|character| Cluster::alone(font.packed, character)), visit);
}

fn walk_shaped(font: Font, text: &str, visit: VisitGlyph) {
    let mut shaper = Shaper::plain(font, text);
    walk(font, core::iter::from_fn(|| shaper.next()), visit);
}

fn walk(Font { packed: font }: Font, clusters: impl Iterator<Item = Cluster>, visit: VisitGlyph) {
    let mut pen = Pen::new(0);
    for cluster in clusters {
        let glyph = if cluster.character.is_control() { font.fallback() } else { cluster.glyph };
        if glyph != NO_GLYPH {
            let start = pen.step(font.advance(glyph).into(), cluster.kerning.into()) as i32;
            if start > LONGEST_LINE || !visit(glyph, start) {
                return;
            }
        }
    }
}

#[cfg(feature = "rtl")]
fn walk_reordered(font: Font, text: &str, visit: VisitGlyph) {
    use crate::{Style, Text, shape::to_pixels};

    if !crate::layout::has_right_to_left(text) {
        return walk_shaped(font, text, visit);
    }
    // A noncharacter, which no font has, stands for a control.
    let line = text.replace(char::is_control, "\u{ffff}").replace(['\u{2028}', '\u{2029}'], "");
    let text = Text::new(font, &line, &Style::new());
    let glyphs = text.lay_out(i64::MAX).filter_map_items(|_, item| {
        let (start, glyph) = (to_pixels(item.x()) as i32, item.placed.glyph());
        (glyph < NO_GLYPH && start <= LONGEST_LINE).then_some((start, glyph))
    });
    let mut glyphs = alloc::vec::Vec::from_iter(glyphs);
    glyphs.sort_by_key(|&(start, _)| start);
    glyphs.into_iter().all(|(start, glyph)| visit(glyph, start));
}
