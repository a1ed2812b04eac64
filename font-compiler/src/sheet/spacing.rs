//! Spaces a sheet's letters so that they neither touch nor stand far apart.

use super::fit::Named;
use super::layout::{Layout, Rect};
use super::view::{View, quantile};
use crate::options::{Options, Value};
use crate::picture::{Picture, greatest_divisor};

/// The defaults of `proportional` and `spacing`.
pub(super) fn defaults(
    picture: &Picture,
    view: &View,
    layout: &Layout,
    letters: &[Named],
    options: &Options,
) -> Vec<(&'static str, Value)> {
    let median =
        |of: &dyn Fn(&Named) -> usize| quantile(letters.iter().map(of).collect(), 0.5).unwrap_or(0);
    let (left, right) =
        (|it: &Named| it.ink.x - it.cell.x, |it: &Named| it.cell.right() - it.ink.right());
    let (height, width) = (median(&|it| it.ink.height), median(&|it| it.ink.width));
    let (usual_left, usual_gap) = (median(&left), median(&|it| left(it) + right(it)));
    // A pixel of a large font is too thin a gap.
    let pixel = art_pixel(picture, letters).max(height / 12);

    let narrow = || {
        letters
            .iter()
            .filter(|it| it.ink.width + 2 * pixel <= width && 3 * it.ink.width <= 2 * width)
    };
    let is_at_left = narrow().count() != 0 && narrow().all(|it| left(it) <= usual_left + pixel / 2);
    let is_far_apart = usual_gap > 2 * pixel && 5 * usual_gap > 2 * height.max(width);
    let is_even = !layout.is_bare()
        && letters.iter().all(|it| {
            it.cell.width + 2 >= letters[0].cell.width && it.cell.width <= letters[0].cell.width
        });
    let is_proportional = match options.given().iter().any(|it| it.0 == "proportional") {
        true => options.proportional,
        false => is_even && (is_at_left || is_far_apart),
    };
    let flush = |side: &dyn Fn(&Named) -> usize| letters.iter().filter(|it| side(it) == 0).count();
    let do_touch = is_proportional || 20 * flush(&left) * flush(&right) > letters.len().pow(2);
    let spacing = if do_touch && !view.is_outlined(picture) { pixel } else { 0 };

    let mut defaults =
        Vec::from_iter(is_proportional.then_some(("proportional", Value::Bool(true))));
    let is_implied = !layout.is_bare() && spacing == usize::from(is_proportional);
    defaults.extend((!is_implied).then(|| ("spacing", Value::number(spacing))));
    defaults
}

/// How many times the art was enlarged.
fn art_pixel(picture: &Picture, letters: &[Named]) -> usize {
    let of = |ink: Rect| {
        let rows: Vec<&[u32]> = ink.rows(picture).collect();
        let across = rows.iter().flat_map(|row| row.chunk_by(|a, b| a == b)).map(<[_]>::len);
        rows.chunk_by(|a, b| a == b).map(<[_]>::len).chain(across).fold(0, greatest_divisor)
    };
    letters.iter().take(10).map(|it| of(it.ink)).fold(0, greatest_divisor).max(1)
}
