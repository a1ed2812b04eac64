//! Step 1: the likely ways to cut a sheet into boxes.

mod frame;
pub(super) mod grids;
pub(super) mod padding;
mod pitch;
mod rows;
mod ruler;

use std::ops::Range;

use super::layout::{GRID_OPTIONS, Layout, Rect};
use super::view::View;
use crate::ink::Ground;
use crate::{Error, limits, options::Options, picture::Picture};
use frame::BadFrame;

/// The most boxes in a cut that is tried.
pub(super) const MOST_BOXES: usize = 6000;

/// So many clean boxes show that a sheet is framed. A few may be glyphs, such as `-` and `"`.
const CONVINCING: usize = 10;

/// The colours that may set glyphs apart: the corner's, the first line's and the commonest.
pub(super) fn separators(picture: &Picture, colors: &[(u32, usize)]) -> Vec<u32> {
    let corner = picture.pixels[0];
    let column = |x: usize| Rect { x, y: 0, width: 1, height: picture.height };
    let line = (0..picture.width)
        .filter(|&x| picture.pixels[x] != corner)
        .find_map(|x| column(x).only_color(picture));
    let mut separators = vec![corner];
    for color in line.into_iter().chain(colors.iter().take(4).map(|it| it.0)) {
        separators.extend(Some(color).filter(|it| !separators.contains(it)));
    }
    // There must be a ground and ink besides.
    separators.retain(|_| colors.len() > 2);
    separators
}

/// The cuts by marker dots or by a width rule.
pub(super) fn by_rulers(
    picture: &Picture,
    view: &View,
    ground: Ground,
    options: &Options,
) -> Vec<Layout> {
    let is_ruled_out =
        options.any_of(GRID_OPTIONS).is_some() || options.separator == Some(ground.background);
    if is_ruled_out { Vec::new() } else { ruler::cuts(picture, view) }
}

/// The cuts that go by the glyphs' own ink, the likeliest first.
pub(super) fn on_ground(
    picture: &Picture,
    view: &View,
    ground: Ground,
    options: &Options,
) -> Vec<Layout> {
    let mut layouts = Vec::new();
    if options.cell.is_some() || options.separator.is_none() {
        layouts.extend(grids::likely(picture, view, options).into_iter().map(Layout::Grid));
    }
    if options.any_of(GRID_OPTIONS).is_none() {
        let second = layouts.len().min(1);
        layouts.splice(second..second, rows::cuts(view, ground.background));
    }
    layouts
}

/// The cuts by a colour that may frame the glyphs or pad their cells. It is an error if there are
/// none because a frame has a flaw.
pub(super) fn by_color(
    picture: &Picture,
    separator: u32,
    options: &Options,
) -> Result<Vec<Layout>, Error> {
    let padded = padding::grids(picture, separator).into_iter();
    let padded = padded.filter_map(|grid| padding::trim(picture, grid, separator).ok());
    match (by_separator(picture, separator, options), Vec::from_iter(padded)) {
        (Err(bad), padded) if padded.is_empty() && bad.boxes >= CONVINCING => Err(bad.error),
        (framed, padded) => Ok(framed.into_iter().flatten().chain(padded).collect()),
    }
}

/// The cut by a separator, or `None` if that colour is no frame: it is the ground that the glyphs
/// stand on, or it marks them from above and is part of them too.
pub(super) fn by_separator(
    picture: &Picture,
    separator: u32,
    options: &Options,
) -> Result<Option<Layout>, BadFrame> {
    match frame::cut(picture, separator) {
        Ok(boxes) if boxes.cell(0).height < picture.height => Ok(Some(boxes)),
        Err(bad) if bad.boxes >= CONVINCING => Err(bad),
        _ if is_ground(picture, separator, options) => Ok(None),
        framed => {
            framed.map(|strip| Some(strip).filter(|it| !is_ruler(picture, it, separator, options)))
        }
    }
}

/// Whether the rest of a picture has ragged edges, where the boxes of a frame would be full.
pub(super) fn is_ground(picture: &Picture, separator: u32, options: &Options) -> bool {
    let (mut columns, mut rows) = (vec![false; picture.width], Vec::new());
    for y in 0..picture.height {
        let (row, columns, mut x, mut count) = (picture.row(y), &mut columns[..], 0, 0);
        while x < row.len() {
            columns[x] |= row[x] != separator;
            count += (row[x] != separator) as usize;
            x += 1;
        }
        rows.extend(Some(count).filter(|&count| count != 0));
    }
    let width = columns.into_iter().filter(|&is_used| is_used).count();
    let filled = rows.iter().sum::<usize>() as f32 / (width * rows.len()) as f32;
    match separator == 0 || options.background == Some(separator) {
        true => filled < 0.95 || Ground::new(separator, None).is_one_color([&picture.pixels[..]]),
        false => filled < 0.8 && 4 * rows[0] < 3 * width,
    }
}

/// Whether the marks in a strip's top row stop there, and its glyphs have their colour too. If that
/// colour was not given, ink under the marks is enough.
fn is_ruler(picture: &Picture, strip: &Layout, separator: u32, options: &Options) -> bool {
    let column = |x: usize| Rect {
        x: x.min(picture.width - 1),
        y: 1,
        width: 1,
        height: picture.height.saturating_sub(3),
    };
    let under_marks =
        Vec::from_iter(strip.cells().map(|cell| column(cell.right()).only_color(picture)));
    let has_color = |cell: &Rect| cell.rows(picture).any(|row| row.contains(&separator));
    let lines = under_marks.iter().filter(|&&it| it == Some(separator)).count();
    let users = strip.cells().filter(has_color).count();
    let is_ink = if options.separator.is_some() {
        4 * users > strip.len()
    } else {
        users > 0 || under_marks.contains(&None)
    };
    strip.len() >= CONVINCING && is_ink && 2 * lines < strip.len()
}

/// The runs of places below `length` that pass a test, up to one more than a font may have glyphs.
fn runs(length: usize, test: impl Fn(usize) -> bool) -> Vec<Range<usize>> {
    let (mut runs, mut at) = (Vec::new(), 0);
    while at < length && runs.len() <= limits::GLYPHS {
        let start = at;
        while at < length && test(at) {
            at += 1;
        }
        if at > start {
            runs.push(start..at);
        }
        at += 1;
    }
    runs
}
