//! What to tell the user when a sheet cannot be worked out.
//!
//! The search here is wider than the one that decides, because a suggestion may be wrong where a
//! guess may not.

use super::layout::{Grid, Layout};
use super::search::{Reading, exact_grids, unshaved};
use super::{frame, mapping::Mapping, shapes::Inked};
use crate::ink::{self, Ground};
use crate::options::{Options, Value, color_text};
use crate::{Error, charset::Charset, picture::Picture};

const NAME_THE_CHARACTERS: &str = "name its characters in reading order with `chars = \"ABC...\"`, \
     or the code of its first cell with `first = 32`";

/// More than one reading shows ASCII.
pub(super) fn several_fit(picture: &Picture, options: &Options, found: Vec<Reading>) -> Error {
    let count = found.len();
    let choices = spell(picture, options, found).join("\n");
    Error::new(format!("the sheet can be read in {count} ways; add the right one of:\n{choices}"))
}

/// No reading shows ASCII. `given` is the layout that the options spell out.
pub(super) fn none_fits(inked: Inked, options: &Options, given: Option<Layout>) -> Error {
    let Picture { width, height, .. } = *inked.picture;
    if given.is_none()
        && let Some(error) = frame_advice(inked, options)
    {
        return error;
    }
    let guesses = guesses(inked, options, given.as_ref());
    let perhaps = match &guesses[..] {
        [] => String::new(),
        guesses => format!("it may be right with: {}\notherwise ", guesses.join("\nor with: ")),
    };
    if let Some(layout) = given {
        return Error::new(format!(
            "the sheet holds {}, but they are not all of ASCII in order\n\
             {perhaps}{NAME_THE_CHARACTERS}",
            layout.describe()
        ));
    }
    let characters = match Mapping::given(options) {
        Some(_) => String::new(),
        None => format!(",\nand {NAME_THE_CHARACTERS}"),
    };
    Error::new(format!(
        "cannot work out this sheet of {width}x{height}: no even grid or frame shows all of ASCII \
         in order\n{perhaps}say how it is cut with `cell = (WIDTH, HEIGHT)`, \
         `separator = \"#RRGGBB\"` or `widths = [..]`{characters}"
    ))
}

/// Advice for a sheet that seems to be framed by the colour of its corner.
fn frame_advice(inked: Inked, options: &Options) -> Option<Error> {
    const CONVINCING: usize = 10;
    let corner = inked.picture.pixels[0];
    let colors = ink::colors_by_count(inked.picture).len();
    if colors < 3 || options.any_of(super::GRID_OPTIONS).is_some() {
        return None;
    }
    match frame::cut(inked.picture, corner) {
        Ok(layout) if layout.len() >= CONVINCING && corner != 0 => Some(Error::new(format!(
            "the sheet seems to hold {}, but they are not all of ASCII in order\n\
             give `separator = \"{}\"`, and {NAME_THE_CHARACTERS}",
            layout.describe(),
            color_text(corner)
        ))),
        Err(bad) if bad.boxes >= CONVINCING => Some(bad.error),
        _ => None,
    }
}

/// Options that would show ASCII: another background, libtcod's order, or a grid with margins.
fn guesses(inked: Inked, options: &Options, given: Option<&Layout>) -> Vec<String> {
    let picture = inked.picture;
    let layouts = given.map_or_else(|| exact_grids(picture.size(), options), |it| vec![it.clone()]);
    let mappings = Mapping::candidates(options);

    for (background, _) in ink::colors_by_count(picture).into_iter().take(3) {
        let ground = Ground { background, separator: options.separator.unwrap_or(background) };
        let found = unshaved(Inked { picture, ground }, layouts.clone(), &mappings, options);
        if !found.is_empty() {
            return vec![format!("background = \"{}\"", color_text(background))];
        }
    }
    let mut found = Vec::new();
    if options.any_of(&["chars", "charset", "first"]).is_none() {
        let tcod = Vec::from_iter(Charset::named("tcod").map(|tcod| Mapping::codes(0, tcod)));
        found = unshaved(inked, layouts, &tcod, options);
    }
    if found.is_empty() && given.is_none() && options.any_of(super::GRID_OPTIONS).is_none() {
        found = unshaved(inked, loose_grids(picture.size()), &mappings, options);
    }
    if found.len() > 3 { Vec::new() } else { spell(picture, options, found) }
}

/// Grids with an even margin, a wide gutter, or spare pixels at the right and bottom.
fn loose_grids(size: [usize; 2]) -> Vec<Layout> {
    let mut grids = Vec::new();
    for (margin, gap) in (0..=16).flat_map(|margin| (0..=4).map(move |gap| (margin, gap))) {
        let Some(inner) = size[0].checked_sub(2 * margin).zip(size[1].checked_sub(2 * margin))
        else {
            continue;
        };
        let mut options = Options::default();
        (options.origin, options.gap) = (Some([0, 0]), Some([gap, gap]));
        grids.extend(exact_grids(inner.into(), &options).into_iter().filter_map(|layout| {
            let Layout::Grid(grid) = layout else { return None };
            Some(Layout::Grid(Grid { origin: [margin, margin], ..grid }))
        }));
    }
    for cell in (3..=48).flat_map(|width| (5..=64).map(move |height| [width, height])) {
        let grid = Grid::filling(size, [0, 0], cell, [0, 0]);
        if !size[0].is_multiple_of(cell[0]) || !size[1].is_multiple_of(cell[1]) {
            grids.push(Layout::Grid(grid));
        }
        if grid.count[0] > 16 {
            grids.push(Layout::Grid(Grid { count: [16, grid.count[1]], ..grid }));
        }
    }
    grids
}

/// Each reading as the options to add.
fn spell(picture: &Picture, options: &Options, readings: Vec<Reading>) -> Vec<String> {
    let assignment = |(name, value): &(&str, Value)| format!("{name} = {value}");
    let spell_one = |reading: Reading| {
        let inferred = reading.with_charset(picture, options).inferred(picture, options);
        inferred.iter().map(assignment).collect::<Vec<_>>().join(", ")
    };
    readings.into_iter().map(spell_one).collect()
}
