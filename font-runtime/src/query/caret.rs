//! The places in a line where a caret can stand.

use crate::layout::{Ending, Frame, Item, Lines, Row, wrap_limit};
use crate::shape::{Kind, PIXEL};

#[derive(Clone, Copy)]
pub(crate) struct Stop {
    pub byte: usize,
    /// From the line's left end.
    pub x: i64,
    pub side: Side,
}

/// Which character a stop is beside. Where a line wraps or changes direction, one index has two stops.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Side {
    /// The one at its index, or the end of a paragraph.
    Leading,
    /// The one before its index, after which the direction changes.
    Trailing,
    /// The one before its index, after which the line wraps.
    LineEnd,
}

/// A row's stops, in reading order.
pub(crate) fn stops<'a>(row: &Row<'a>, frame: &Frame) -> impl Iterator<Item = Stop> + use<'a> {
    let (line, left, start) = (row.line, frame.left_of(row), row.start());
    let (first_x, limit) =
        (if line.is_right_to_left { row.width() } else { 0 }, wrap_limit(row.text));
    // Among the blanks that hang beyond a line, a caret stays within the box.
    let held = move |x: i64| {
        limit.map_or(x, |limit| x.clamp(-left, (limit - left).max(line.width.into())))
    };
    let indent = Stop { byte: row.bytes().start, x: first_x, side: Side::Leading };
    // The last cluster, and the stop after it.
    let (mut last, mut after): (Option<Item>, _) = (None, Stop { byte: start, ..indent });
    // A carriage return is a cluster only where its line feed is in another font.
    let items = row
        .items()
        .filter(|item| !item.run.is_ellipsis && item.character != '\r')
        .map(Some)
        .chain([None]);
    let own = items.flat_map(move |item| {
        let Some(item) = item else {
            let side = match line.ending {
                Ending::Hard | Ending::Cut(_) => Some(Side::Leading),
                _ => (line.len == line.shown).then_some(Side::LineEnd),
            };
            return [side.map(|side| Stop { side, ..after }), None];
        };
        let mut edges = [item.x(), item.end].map(|x| if item.is_shown { x } else { held(x) });
        edges.rotate_left(item.run.is_right_to_left().into());
        let (before, leading) = (after, Stop { byte: item.byte, x: edges[0], side: Side::Leading });
        after.byte = item.byte + item.placed.len();
        if item.kind() != Kind::Mark || item.end != item.x() {
            after.x = edges[1];
        }
        match last.replace(item) {
            Some(_) if item.kind() == Kind::Mark => [None, None],
            Some(last) if last.run.level != item.run.level && !item.is_shown => {
                [Some(before), None]
            }
            Some(last) if last.run.level != item.run.level => {
                [Some(Stop { side: Side::Trailing, ..before }), Some(leading)]
            }
            _ => [Some(leading), None],
        }
    });
    (indent.byte != start).then_some(indent).into_iter().chain(own.flatten())
}

/// The row that a height in the box is in, or nearest to. Each has the spacing below it.
pub(crate) fn row_at<'l>(lines: &'l Lines, y: f64) -> Option<Row<'l>> {
    // The margin lets a caret's own rounded position find its line.
    lines.last_where(|row| y.is_nan() || row.top as f64 <= y + 0.01 * PIXEL as f64)
}

/// Where the caret of a byte index stands. Of two stops, `is_trailing` chooses the earlier.
pub(crate) fn find<'l>(
    lines: &'l Lines,
    frame: &Frame,
    index: usize,
    is_trailing: bool,
) -> Option<(Row<'l>, Stop)> {
    let end = index.saturating_add((!is_trailing).into());
    let row = lines.last_where(|row| row.bytes().start < end)?;
    let better =
        |last: Stop, stop: Stop| if last.byte < end && stop.byte <= index { stop } else { last };
    Some((row, stops(&row, frame).reduce(better)?))
}

/// Of some stops, the nearest to an `x` in their line.
pub(crate) fn nearest(stops: impl Iterator<Item = Stop>, x: f64) -> Option<Stop> {
    let distance = |stop: &Stop| (stop.x as f64 - x.clamp(-1e14, 1e14)).abs();
    // A tie goes to the later stop, as one after an invisible character is.
    stops.reduce(|best, stop| if distance(&stop) <= distance(&best) { stop } else { best })
}
