//! Reads a sheet whose cut was given, and checks the little that can still go wrong unseen.

use super::{Search, Trust, advice, order, view::View};
use crate::ink::Ground;
use crate::options::{Options, color_text};
use crate::sheet::recognize::{Run, Specimen, Verdict};
use crate::sheet::{Reading, layout::Layout, mapping::Mapping};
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
        && super::grids::exact(picture.size(), options).iter().any(|other| other != grid)
    {
        // A `cell` that fails as it stands may be right with a gutter, or read down the columns.
        let mut search = Search::new(picture, options);
        let view = View::of(picture, *ground, &search.colors);
        search.glyphs_left = search.allowance();
        let found = search.try_cut(&view, &layout, Trust::Punctuation);
        if let Some(reading) =
            found.or_else(|| search.try_exact(&view)).or_else(|| search.accepted())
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

/// The reading of a grid that shows no text, unless another size of cell does.
pub(super) fn tileset(
    picture: &Picture,
    options: &Options,
    layout: Layout,
) -> Result<Reading, Error> {
    let ground = Ground::of(picture, None, options)?;
    let free = Options::default();
    let mut search = Search::new(picture, &free);
    if let Ok(Some(font)) = search.run(None)
        && font.layout.len() <= 512
    {
        return Err(advice::other_cell(picture, options, &layout, &font));
    }
    Ok(Reading { layout, mapping: Mapping::Chars(String::new()), ground, folds_case: false })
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
        Ok(Ground { background: 0, .. }) if crate::ink::colors_by_count(picture)[0].0 == 0 => {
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
    let mut search = Search::new(picture, options);
    search.glyphs_left = search.allowance();
    let view = View::of(picture, *ground, &search.colors);
    let specimen =
        search.look_at(&view, layout).unwrap_or_else(|| Specimen::of(layout, &view.ink, &view.ink));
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
