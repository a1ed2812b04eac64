//! What `trainer/` needs, so that the model learns from the features that it will be given.

pub use super::features::FEATURES;
use super::features::{self, Ink, Line};
pub use super::model::{CHARACTERS, LAYERS};
use crate::sheet::{Rect, view::View};
use crate::{ink::Ground, picture::Picture};

/// The features of each of `cells`, or `None` for a blank one: first with all of the ink, and then
/// without each colour of its edges. The line is the one that the cells in `line_of` are on.
pub fn features(
    picture: &Picture,
    background: u32,
    cells: &[Rect],
    line_of: &[Rect],
) -> Vec<Vec<Option<[f32; FEATURES]>>> {
    let ink = View::of_ink(picture, Ground::new(background, None));
    let in_view = |view: &View| {
        let inked =
            |&cell: &Rect| view.bounds(cell).map(|bounds| Ink { bounds, top: bounds.y - cell.y });
        let line = Line::of(&Vec::from_iter(line_of.iter().filter_map(inked)));
        let of = |cell: &Rect| Some(features::of(view, inked(cell)?, line?));
        cells.iter().map(of).collect()
    };
    [&ink].into_iter().chain(&ink.cores(picture)).map(in_view).collect()
}
