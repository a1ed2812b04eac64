//! The glyphs of one line on a display, from left to right.

use font_format::Part;

use crate::Font;
use crate::shape::{Cluster, NO_GLYPH, Pen, Shaper};

/// In font pixels. Glyphs beyond it are left out, so that no sum overflows.
const LONGEST_LINE: i32 = 1 << 20;

/// Takes a glyph that is not a composite, with its pen in font pixels, and says whether to go on.
pub(super) type VisitGlyph<'v> = &'v mut dyn FnMut(u32, i32, i32) -> bool;

/// Visits a line's glyphs, and gives the width of those that it passed.
pub(super) type Walk = fn(Font, &str, VisitGlyph) -> i32;

pub(super) fn walk_singly(font: Font, text: &str, visit: VisitGlyph) -> i32 {
    let clusters = text.chars().map(|character| Cluster::alone(font.packed, character));
    walk(font, clusters, |glyph, start| visit(glyph, start, 0))
}

pub(super) fn walk_shaped(font: Font, text: &str, visit: VisitGlyph) -> i32 {
    let mut shaper = Shaper::plain(font, text);
    let clusters = core::iter::from_fn(|| shaper.next());
    walk(font, clusters, |glyph, start| visit_parts(font, glyph, start, visit))
}

fn visit_parts(font: Font, glyph: u32, start: i32, visit: VisitGlyph) -> bool {
    font.packed.parts(glyph).fold(false, |goes_on, Part { glyph, offset: [x, y] }| {
        goes_on | visit(glyph, start + i32::from(x), y.into())
    })
}

fn walk(
    Font { packed: font, .. }: Font,
    clusters: impl Iterator<Item = Cluster>,
    mut visit: impl FnMut(u32, i32) -> bool,
) -> i32 {
    let (mut pen, mut width) = (Pen::new(0), 0);
    for cluster in clusters {
        let glyph = if cluster.character.is_control() { font.fallback() } else { cluster.glyph };
        if glyph != NO_GLYPH {
            let start = pen.step(font.advance(glyph).into(), cluster.kerning.into()) as i32;
            if start > LONGEST_LINE || !visit(glyph, start) {
                break;
            }
            width = width.max(pen.end as i32);
        }
    }
    width
}

#[cfg(feature = "rtl")]
pub(super) fn walk_reordered(font: Font, text: &str, visit: VisitGlyph) -> i32 {
    use crate::{Style, Text, shape::to_pixels};

    if !crate::layout::has_right_to_left(text) {
        return walk_shaped(font, text, visit);
    }
    // A noncharacter, which no font has, stands for a control.
    let line = text.replace(char::is_control, "\u{ffff}").replace(['\u{2028}', '\u{2029}'], "");
    let text = Text::new(font, &line, &Style::new());
    let glyphs = text.lay_out(i64::MAX).filter_map_items(|_, item| {
        let ([start, end], glyph) =
            ([item.x(), item.end].map(|x| to_pixels(x) as i32), item.placed.glyph());
        (glyph < NO_GLYPH && start <= LONGEST_LINE).then_some((start, end, glyph))
    });
    let mut glyphs = alloc::vec::Vec::from_iter(glyphs);
    glyphs.sort_by_key(|&(start, ..)| start);
    let passed =
        glyphs.into_iter().take_while(|&(start, _, glyph)| visit_parts(font, glyph, start, visit));
    passed.fold(0, |width, (_, end, _)| width.max(end))
}
