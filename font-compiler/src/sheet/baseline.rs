//! Finds the baseline of a sheet, which does not record one.

use super::layout::{Edges, Layout, Rect};
use super::view::View;

/// Whether a character stands on the baseline in nearly every design.
pub(super) fn stands_on_it(character: char) -> bool {
    character.is_ascii_alphanumeric() && !"JQfgjpqy34579".contains(character)
}

/// Whether a character ends exactly on the baseline, where a round one may dip below it.
pub(super) fn has_flat_foot(character: char) -> bool {
    "ABDEFHIKLMNPRTXYZhiklmnrxz12".contains(character)
}

/// The commonest number, and the least of those.
pub(super) fn commonest<T: Ord + Copy>(mut numbers: Vec<T>) -> Option<T> {
    numbers.sort_unstable();
    numbers.chunk_by(|a, b| a == b).rev().max_by_key(|run| run.len()).map(|run| run[0])
}

/// Where most capitals end, else most letters and digits, else most glyphs of any kind.
/// `bottom` gives the row under a glyph's ink.
pub(super) fn infer(
    chars: &std::collections::BTreeMap<char, usize>,
    bottom: impl Fn(usize) -> Option<usize>,
) -> Option<usize> {
    let kinds: [fn(char) -> bool; 3] =
        [|letter| letter.is_ascii_uppercase() && stands_on_it(letter), stands_on_it, |_| true];
    kinds.into_iter().find_map(|is_kind| {
        let glyphs = chars.iter().filter(|&(&character, _)| is_kind(character));
        commonest(glyphs.filter_map(|(_, &glyph)| bottom(glyph)).collect())
    })
}

/// Lines up rows of bare ink by the characters that stand on their baselines. A row with none is
/// taken to be as far from the next as the others are.
pub(super) fn level_rows(layout: &mut Layout, view: &View, characters: &[Option<char>]) {
    let Layout::Boxes { cells, edges: Edges::Clear { drops, .. } } = layout else { return };
    let indices = Vec::from_iter(0..cells.len());
    let rows: Vec<&[usize]> = indices.chunk_by(|&a, &b| cells[a].y == cells[b].y).collect();
    let foot = |row: &[usize], stands: fn(char) -> bool| {
        let standing = row.iter().filter(|&&at| characters[at].is_some_and(stands));
        commonest(standing.filter_map(|&at| foot_of(view, cells[at])).collect())
    };
    let feet: Vec<Option<isize>> = rows.iter().map(|row| foot(row, has_flat_foot)).collect();
    let known: Vec<(isize, isize)> =
        (0..).zip(&feet).filter_map(|(row, foot)| Some((row, (*foot)?))).collect();
    let Some(&(first_row, first_foot)) = known.first() else { return };
    let pitch = known.get(1).map(|&(row, foot)| (foot - first_foot) / (row - first_row));
    let even = |row: isize| pitch.map(|pitch| first_foot + (row - first_row) * pitch);
    let is_even = known.iter().all(|&(row, foot)| even(row) == Some(foot));

    // From the top of each row of cells down to its baseline.
    let reference = rows[first_row as usize][0];
    let line = first_foot - cells[reference].y as isize + drops[reference] as isize;
    let depth = |(at, row): (usize, &&[usize])| {
        let guess = line - drops[row[0]] as isize;
        let near_guess =
            |foot: &isize| 3 * (foot - cells[row[0]].y as isize - guess).abs() <= 2 * line;
        let foot = feet[at]
            .or(even(at as isize).filter(|_| is_even).filter(near_guess))
            .or_else(|| foot(row, |it| stands_on_it(it) || ".:!?&".contains(it)));
        foot.map_or(guess, |foot| foot - cells[row[0]].y as isize)
    };
    let depths: Vec<isize> = rows.iter().enumerate().map(depth).collect();
    let is_named = |at: &usize| rows[*at].iter().any(|&index| characters[index].is_some());
    let deepest = (0..rows.len()).filter(is_named).map(|at| depths[at]).max().unwrap_or(0);
    for (row, depth) in rows.iter().zip(depths) {
        row.iter().for_each(|&index| drops[index] = (deepest - depth).max(0) as usize);
    }
}

/// The row under a glyph's ink, leaving out the faint fringe of a soft edge.
fn foot_of(view: &View, cell: Rect) -> Option<isize> {
    let is_solid =
        |&y: &usize| view.levels[y * view.width..][cell.x..cell.right()].iter().any(|&it| it > 127);
    (cell.y..cell.bottom()).rfind(is_solid).map(|y| y as isize + 1)
}
