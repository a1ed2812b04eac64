//! Reads a sheet whose cut was given, and checks the little that can still go wrong unseen.

use super::judge::{Finding, Judge, Kind};
use super::{Search, advice, grids, order};
use crate::ink::{self, Ground};
use crate::options::{Options, color_text};
use crate::sheet::recognize::{Run, Verdict, View};
use crate::sheet::{Reading, THOROUGH_PIXELS, layout::Layout, mapping::Mapping};
use crate::{Error, picture::Picture};

/// The reading of a sheet whose cut and order were both given.
pub(super) fn settle(
    picture: &Picture,
    options: &Options,
    layout: Layout,
    mapping: Mapping,
) -> Result<Reading, Error> {
    let usual = usual_ground(picture, &layout, options);
    if let (Layout::Grid(grid), Ok(ground)) = (&layout, &usual)
        && layout.len() >= 94
        && grids::exact(picture.size(), options).iter().any(|other| other != grid)
    {
        // A `cell` that fails as it stands may be right with a gutter, or read down the columns.
        let view = View::of(picture, *ground, &ink::colors_by_count(picture));
        let mut judge = Judge::new(picture, options);
        if let Some(reading) = judge.exact_grids(&view, Some(&layout)).or_else(|| judge.accepted())
        {
            return Ok(reading);
        }
    }
    let ground = ground_of_space(picture, &layout, &mapping, options, usual)?;
    let reading = Reading { layout, mapping, ground, folds_case: false };
    if reading.layout.is_bare() {
        check_strip(picture, options, &reading)?;
    }
    Ok(reading)
}

/// Refuses a grid that shows no letters, or cuts through them, where another shows a font.
pub(super) fn check_cell(
    picture: &Picture,
    layout: &Layout,
    found: Option<&Finding>,
) -> Result<(), Error> {
    if found.is_some_and(|found| found.fault < 0.3) || picture.pixels.len() > THOROUGH_PIXELS {
        return Ok(());
    }
    let no_options = Options::default();
    let mut search = Search::new(picture, &no_options);
    let (Ok(_), Some(other)) = (search.run(None), search.judge.best()) else { return Ok(()) };
    let Reading { layout: cut, mapping, .. } = &other.reading;
    // A tileset may have a font in one corner.
    let is_mostly_text = 3 * mapping.characters(cut)?.iter().flatten().count() >= cut.len();
    let is_better = found.is_none_or(|found| other.cost < found.cost - 0.2);
    match other.kind {
        Kind::Flawed(_) | Kind::Miscut => Ok(()),
        _ if is_mostly_text && is_better => {
            Err(advice::other_cell(picture, layout, &other.reading))
        }
        _ => Ok(()),
    }
}

pub(super) fn usual_ground(
    picture: &Picture,
    layout: &Layout,
    options: &Options,
) -> Result<Ground, Error> {
    match layout.separator() {
        Some(color) if layout.is_bare() && options.background.is_none() => {
            Ok(Ground::new(color, None))
        }
        separator => Ground::of(picture, separator, options),
    }
}

/// A heavy font has more ink than background, so the colour of the space comes first.
fn ground_of_space(
    picture: &Picture,
    layout: &Layout,
    mapping: &Mapping,
    options: &Options,
    usual: Result<Ground, Error>,
) -> Result<Ground, Error> {
    let space = mapping.ascii_cells(layout).and_then(|cells| cells[0]);
    let space = space.filter(|&at| at < layout.len() && options.background.is_none());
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

/// A glyph in two parts, or two that touch, would move every character after them.
fn check_strip(picture: &Picture, options: &Options, reading: &Reading) -> Result<(), Error> {
    let Reading { layout, mapping, ground, .. } = reading;
    let characters = mapping.characters(layout)?;
    let view = View::of(picture, *ground, &ink::colors_by_count(picture));
    let Some(specimen) = Judge::new(picture, options).look_at(&view, layout, false) else {
        return Ok(());
    };
    let is_named = |run: &&Run| run.alphabet.chars().all(|it| characters.contains(&Some(it)));
    let sure = specimen.runs.iter().filter(|run| run.found.verdict == Verdict::Sure);
    let (placed, moved): (Vec<&Run>, Vec<&Run>) =
        sure.filter(is_named).partition(|run| order::agrees(&specimen, run, &characters));
    let moved =
        moved.into_iter().find(|run| placed.iter().all(|other| other.alphabet != run.alphabet));
    let names = mapping.inked().len();
    let is_miscounted =
        matches!(mapping, Mapping::Chars(_)) && names != layout.len() && placed.is_empty();
    let fault = match moved {
        Some(run) => format!(
            "{:?} is glyph {}, which is not where the order has it",
            &run.alphabet[..1],
            specimen.glyphs[run.start].index + 1
        ),
        None if is_miscounted => format!("`chars` names {names}"),
        None => return Ok(()),
    };
    Err(Error::new(format!(
        "the strip holds {}, but {fault}\n\
         each run of inked columns is one glyph: skip a spare one with `\\0` in `chars`, or give \
         `widths` in place of `separator`",
        layout.describe()
    ))
    .blame("separator"))
}
