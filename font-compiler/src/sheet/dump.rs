//! Raw dumps, such as `.ch8` files and VGA ROMs: one bit a pixel, 8 pixels wide, glyph after glyph.

use super::layout::{Grid, Layout};
use super::{finding::Finding, mapping::Mapping, reading::Reading, search::Search};
use crate::ink::Ground;
use crate::{formats::bitmap::Rows, options::Options, picture::Picture};

/// The usual heights of a glyph come first.
const HEIGHTS: [usize; 16] = [8, 16, 14, 12, 10, 9, 11, 13, 15, 19, 20, 24, 32, 7, 6, 5];

/// A file as a column of glyphs, unless it is text or has the wrong length for a font.
pub(crate) fn picture(bytes: &[u8]) -> Option<Picture> {
    let is_text = bytes.iter().all(|byte| !byte.is_ascii_control() || byte.is_ascii_whitespace());
    let pixels = || Rows::new(8, bytes.len(), 1).unpack(bytes);
    (!is_text && (50..=64 << 10).contains(&bytes.len())).then(|| Picture {
        width: 8,
        height: bytes.len(),
        pixels: pixels(),
    })
}

/// The reading of a dump, if it holds a font. Some have the leftmost pixel in the lowest bit, so the
/// picture may be mirrored.
pub(super) fn settle(picture: &mut Picture, options: &Options) -> Option<Reading> {
    let ground = Ground::new(0, None);
    let origin = options.origin.unwrap_or_default();
    let fits = |height: &usize| picture.height.saturating_sub(origin[1]).is_multiple_of(*height);
    let cells = options.cell.map_or_else(
        || HEIGHTS.into_iter().filter(fits).map(|height| [8, height]).collect(),
        |cell| vec![cell],
    );
    let layouts: Vec<Layout> = cells
        .into_iter()
        .map(|cell| Layout::Grid(Grid::filling(picture, origin, cell, [0, 0])))
        .collect();
    let mirrored = picture.mirrored();
    let [mut found, in_mirror] =
        [&*picture, &mirrored].map(|it| Search::new(it, options).among(&layouts, ground));
    if in_mirror.as_ref().is_some_and(|it| {
        it.is_sure() && found.as_ref().is_none_or(|plain| it.is_far_better_than(plain))
    }) {
        (found, *picture) = (in_mirror, mirrored);
    }
    if let Some(found) = found.filter(Finding::is_sure) {
        return Some(Reading::of(found, picture, options));
    }
    let layout = layouts.into_iter().next().filter(|it| options.cell.is_some() && it.len() != 0)?;
    Some(Reading::plain(layout, Mapping::given(options)?, ground))
}
