//! The colours that a sheet's glyphs may stand on.

use super::layout::{Layout, Rect};
use super::{baseline::commonest, mapping::Mapping};
use crate::Error;
use crate::ink::{self, Ground};
use crate::options::{Options, color_text};
use crate::picture::{Picture, greatest_divisor};

/// Each colour of a picture with its number of pixels, the commonest first.
pub(super) type Colors = [(u32, usize)];

/// The ground by the ink rules, or an editor's chequerboard.
pub(super) fn usual(
    picture: &Picture,
    separator: Option<u32>,
    options: &Options,
) -> Result<Ground, Error> {
    let is_open = separator.is_none() && options.background.is_none();
    match is_open.then(|| chequerboard(picture)).flatten() {
        Some(ground) => Ok(ground),
        None => Ground::of(picture, separator, options),
    }
}

/// The likely grounds. In an opaque picture that is already cut, the colour of the boxes' corners comes
/// first, since an outline can be commoner. Other common colours come last, since a heavy font has more
/// ink than ground.
pub(super) fn likely(
    picture: &Picture,
    colors: &Colors,
    layout: Option<&Layout>,
    options: &Options,
) -> Vec<Ground> {
    let separator = layout.and_then(Layout::separator);
    let corners = layout.map_or(Vec::new(), |it| corner_colors(picture, it));
    let usual = usual(picture, separator, options).ok();
    if options.background.is_some() {
        return Vec::from_iter(usual);
    }
    let rest = || colors.iter().filter(|it| Some(it.0) != separator);
    let total: usize = rest().map(|it| it.1).sum();
    let common = rest().take_while(|it| 8 * it.1 > total).map(|it| Ground::new(it.0, separator));
    let in_corners =
        commonest(corners.iter().copied().filter(|&it| Some(it) != separator).collect());
    let in_corners =
        in_corners.filter(|&color| usual.is_none_or(|it| it.background != 0 && it.is_ink(color)));
    // A few clear pixels are no ground.
    let is_rare = |ground: &Ground| rest().all(|it| it.0 != ground.background || 64 * it.1 < total);
    let (usual, rare) = (usual.filter(|it| !is_rare(it)), usual.filter(is_rare));
    let mut grounds: Vec<Ground> = Vec::new();
    for ground in in_corners
        .map(|it| Ground::new(it, separator))
        .into_iter()
        .chain(usual)
        .chain(common)
        .chain(rare)
    {
        grounds.extend(Some(ground).filter(|it| !grounds.contains(it) && grounds.len() < 3));
    }
    grounds
}

/// The colour at each corner of each box.
pub(super) fn corner_colors(picture: &Picture, layout: &Layout) -> Vec<u32> {
    let corners = |cell: Rect| {
        [cell.y, cell.bottom() - 1].map(|y| [cell.x, cell.right() - 1].map(|x| picture.row(y)[x]))
    };
    layout.cells().filter(|cell| cell.width != 0).take(1000).flat_map(corners).flatten().collect()
}

/// The ground of a sheet whose cut and order were given. A heavy font has more ink than ground, so
/// the colour of the space comes first.
pub(super) fn of_space(
    picture: &Picture,
    layout: &Layout,
    mapping: &Mapping,
    options: &Options,
) -> Result<Ground, Error> {
    let usual = match mapping.is_empty() {
        true => Ground::of(picture, layout.separator(), options),
        false => usual(picture, layout.separator(), options),
    };
    let space = mapping.characters(layout)?.iter().position(|&it| it == Some(' '));
    let space = space.filter(|_| options.background.is_none());
    let Some(color) = space.and_then(|at| layout.cell(at).only_color(picture)) else {
        return usual;
    };
    match usual {
        Ok(ground) if !ground.is_ink(color) => Ok(ground),
        // Ink is never clear, so a solid cell on a mostly clear sheet is in the wrong place.
        Ok(Ground { background: 0, .. }) if ink::colors_by_count(picture)[0].0 == 0 => {
            let color = color_text(color);
            Err(Error::new(format!(
                "the background seems to be transparent, but the cell of the space is solid \
                 {color}\ncheck the cut and the order, or give `background = \"{color}\"` or \
                 `background = \"transparent\"`"
            )))
        }
        _ => Ok(Ground::new(color, layout.separator())),
    }
}

/// The two commonest colours, if they alternate in tiles under a third.
fn chequerboard(picture: &Picture) -> Option<Ground> {
    const LEAST_TILE: usize = 4;
    let [(one, _), (other, count), _, ..] = ink::colors_by_count(picture)[..] else { return None };
    if 8 * count < picture.pixels.len() || picture.has(0) {
        return None;
    }
    // The two meet only at the edges of tiles.
    let (pixels, mut tile) = (&picture.pixels[..], [0, 0]);
    let meet = |a: u32, b: u32| a == one && b == other || a == other && b == one;
    for at in 1..pixels.len().min(1 << 18) {
        let (x, y) = (at % picture.width, at / picture.width);
        if x > 0 && meet(pixels[at], pixels[at - 1]) {
            tile[0] = greatest_divisor(tile[0], x);
        }
        if y > 0 && meet(pixels[at], pixels[at - picture.width]) {
            tile[1] = greatest_divisor(tile[1], y);
        }
        if tile.iter().any(|side| (1..LEAST_TILE).contains(side)) {
            return None;
        }
    }
    let tile = [tile[0], if tile[1] == 0 { picture.height } else { tile[1] }];
    let is_odd = |at: usize| (at % picture.width / tile[0] + at / picture.width / tile[1]) % 2 == 1;
    let sides = || {
        (0..pixels.len().min(1 << 18))
            .filter(|&at| pixels[at] == one || pixels[at] == other)
            .map(|at| is_odd(at) == (pixels[at] == one))
    };
    (tile[0] != 0 && (sides().all(|it| it) || !sides().any(|it| it)))
        .then(|| Ground::new(one, Some(other)))
}
