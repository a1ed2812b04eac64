//! Cuts a sheet by marker dots above its glyphs, or by a width rule below them.
//!
//! A ruler is a row of pixels that is no part of the glyphs, so it may have any of their colours.

use std::ops::Range;

use super::{MOST_BOXES, runs};
use crate::picture::Picture;
use crate::sheet::layout::{Edges, Layout, Rect};
use crate::sheet::view::View;

/// Fewer marks in a row than this may be the dots of `i` and `j`.
const FEW: usize = 6;

/// The cuts by rulers along the top of each row of glyphs, or along the bottom.
pub(super) fn cuts(picture: &Picture, view: &View) -> Vec<Layout> {
    let mut layouts = Vec::new();
    let sides = [true, false]
        .into_iter()
        .filter_map(|is_above| Some((is_above, rulers(picture, view, is_above)?)));
    for (is_above, (color, rulers)) in sides {
        // Boxes hang from the top of the line, so those that stand on rules must be of one height.
        let height = rulers
            .windows(2)
            .map(|pair| pair[1].start - pair[0].end)
            .fold(rulers[0].start, usize::min);
        let band = |at: usize| match is_above {
            true => rulers[at].end..rulers.get(at + 1).map_or(view.height, |next| next.start),
            false => rulers[at].start - height..rulers[at].start,
        };
        let rect = |xs: Range<usize>, ys: Range<usize>| Rect {
            x: xs.start,
            y: ys.start,
            width: xs.len(),
            height: ys.len(),
        };
        let glyph_ink = rulers.iter().fold(view.sum(view.area()), |rest, rows| {
            rest - view.sum(rect(0..view.width, rows.clone()))
        });
        for spans in [between, starting_at, ending_at, along] {
            let boxes = |at: usize| {
                let pixels = picture.row(rulers[at].start);
                let marks = runs(view.width, |x| pixels[x] == color);
                let spans = spans(&marks, view.width).into_iter().filter(|it| !it.is_empty());
                spans.map(move |span| rect(span, band(at)))
            };
            let cells: Vec<Rect> = (0..rulers.len()).flat_map(boxes).take(MOST_BOXES).collect();
            if cells.iter().map(|&cell| view.sum(cell)).sum::<u32>() == glyph_ink {
                layouts.push(Layout::Boxes { cells, edges: Edges::Marks });
            }
        }
    }
    layouts
}

/// The colour of the marks in the first or last inked rows, and the rows of each ruler. The tops or
/// the feet of letters are no marks, as they are joined to more of their colour.
fn rulers(picture: &Picture, view: &View, is_above: bool) -> Option<(u32, Vec<Range<usize>>)> {
    let ink = view.bounds(view.area())?;
    let first = if is_above { ink.y } else { ink.bottom() - 1 };
    let color =
        picture.row(first)[(0..view.width).find(|x| view.levels[first * view.width + x] != 0)?];
    let is_ruler = |rows: &Range<usize>| {
        let marks = || (0..view.width).filter(|x| view.levels[rows.start * view.width + x] != 0);
        let beside = [rows.start.wrapping_sub(1), rows.end];
        let is_joined =
            |&x: &usize| beside.iter().any(|&y| y < view.height && picture.row(y)[x] == color);
        marks().all(|x| picture.row(rows.start)[x] == color)
            && 3 * marks().filter(is_joined).count() < marks().count()
    };
    // An enlarged ruler is several equal rows.
    let rows = Vec::from_iter(ink.y..ink.bottom());
    let equal =
        rows.chunk_by(|&a, &b| picture.row(a) == picture.row(b)).map(|it| it[0]..it[0] + it.len());
    let mut rulers: Vec<Range<usize>> = equal.collect();
    let own = rulers.iter().find(|it| it.contains(&first)).filter(|it| is_ruler(it))?.clone();
    // Further rulers must stand clear of the glyphs, as one row of a gradient is of one colour too.
    let count =
        |rows: &Range<usize>| runs(view.width, |x| picture.row(rows.start)[x] == color).len();
    let touches = |x: usize, y: usize| {
        (x.saturating_sub(1)..view.width.min(x + 2)).any(|x| view.levels[y * view.width + x] != 0)
    };
    let is_apart = |rows: &Range<usize>| {
        let marks = (0..view.width).filter(|&x| picture.row(rows.start)[x] == color);
        let beside = [rows.start.wrapping_sub(1), rows.end];
        beside.iter().all(|&y| {
            y >= view.height
                || 3 * marks.clone().filter(|&x| touches(x, y)).count() < marks.clone().count()
        })
    };
    rulers.retain(|rows| {
        *rows == own
            || rows.len() == own.len()
                && rows.start.abs_diff(own.start) > 4 * own.len()
                && is_ruler(rows)
                && count(rows) >= FEW
                && is_apart(rows)
    });
    Some((color, rulers))
}

/// The marks are the gaps between glyphs.
fn between(marks: &[Range<usize>], width: usize) -> Vec<Range<usize>> {
    let starts = [0].into_iter().chain(marks.iter().map(|mark| mark.end));
    let ends = marks.iter().map(|mark| mark.start).chain([width]);
    starts.zip(ends).map(|(start, end)| start..end).collect()
}

/// Each dot is over the first column of a glyph.
fn starting_at(marks: &[Range<usize>], width: usize) -> Vec<Range<usize>> {
    between(&Vec::from_iter(dots(marks).map(|dot| dot.start..dot.start)), width)
}

/// Each dot is over the last column of a glyph.
fn ending_at(marks: &[Range<usize>], width: usize) -> Vec<Range<usize>> {
    between(&Vec::from_iter(dots(marks).map(|dot| dot.end..dot.end)), width)
}

/// Each mark is as wide as its glyph.
fn along(marks: &[Range<usize>], _width: usize) -> Vec<Range<usize>> {
    marks.to_vec()
}

/// The dots of two narrow glyphs may run together into one mark.
fn dots(marks: &[Range<usize>]) -> impl Iterator<Item = Range<usize>> {
    let size = marks.iter().map(Range::len).min().unwrap_or(1);
    marks
        .iter()
        .flat_map(move |mark| mark.clone().step_by(size).map(move |x| x..mark.end.min(x + size)))
}
