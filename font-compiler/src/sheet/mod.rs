//! Reads an image sheet: settles how it is cut and ordered, then lifts out the glyphs.

mod baseline;
mod frame;
mod layout;
mod lift;
mod mapping;
mod padding;
mod recognize;
mod search;
mod strip;
mod widths;

use font_format::GlyphSet;

use crate::ink::{self, Ground};
use crate::options::{Options, Value, Widths, color_text};
use crate::{Error, files::Files, limits::Budget, picture::Picture};
pub use layout::Rect;
use layout::{Grid, Layout};
use mapping::Mapping;

/// The options that a sheet takes besides those of every font.
#[rustfmt::skip]
pub(crate) const OPTIONS: &[&str] = &[
    "cell", "origin", "gap", "columns", "by_column", "separator", "chars", "charset", "first",
    "widths", "centered", "proportional", "background", "ink",
];

const GRID_OPTIONS: &[&str] = &["cell", "origin", "gap", "columns", "by_column"];

/// In a picture of more pixels than this, the rarer and dearer guesses are not tried.
const THOROUGH_PIXELS: usize = 2 << 20;

/// How a sheet was cut.
#[derive(Clone, Debug)]
pub struct SheetReport {
    /// As `128 cells of 8x8 (16 by 8)`.
    pub layout: String,
    /// The options that were worked out rather than given.
    pub inferred: Vec<(&'static str, Value)>,
    /// Each cell in reading order, with the character that it was taken for.
    pub cells: Vec<(Rect, Option<char>)>,
}

/// One way to read a sheet.
#[derive(Clone, Debug)]
struct Reading {
    layout: Layout,
    mapping: Mapping,
    ground: Ground,
    /// Whether the sheet was found to have letters of one case only.
    folds_case: bool,
}

impl Reading {
    /// The options that spell this reading out, whether or not they were given.
    fn options(&self, picture: &Picture) -> Vec<(&'static str, Value)> {
        let Self { layout, ground, .. } = self;
        let mut options = [layout.options(picture), self.mapping.options()].concat();
        let is_usual = match layout.is_bare() {
            true => ground.background == 0,
            false => Ground::of(picture, layout.separator(), &Options::default()) == Ok(*ground),
        };
        if !is_usual {
            options.push(("background", Value::Text(color_text(ground.background))));
        }
        options.extend(layout.is_bare().then_some(("spacing", Value::Integer(1))));
        options.extend(self.folds_case.then_some(("fold_case", Value::Bool(true))));
        options
    }

    /// Those of [`Self::options`] that were not given.
    fn inferred(&self, picture: &Picture, given: &Options) -> Vec<(&'static str, Value)> {
        let mut options = self.options(picture);
        options.retain(|(name, _)| given.given().iter().all(|(other, _)| other != name));
        options
    }
}

pub(crate) fn read(
    picture: Picture,
    options: &Options,
    files: &mut Files,
) -> Result<(GlyphSet, SheetReport), Error> {
    refuse_conflicts(options)?;
    let widths = match &options.widths {
        Some(Widths::List(list)) => list.clone(),
        Some(Widths::File(name)) => (files.read(name))
            .and_then(|bytes| widths::read(&bytes).map_err(|error| error.in_file(name)))
            .map_err(|error| error.blame("widths"))?,
        None => Vec::new(),
    };
    let given = given_layout(&picture, &widths, options)?;
    let reading = search::settle(&picture, options, given)?;
    let cells = assign(&reading, &widths, options)?;
    let report = SheetReport {
        layout: reading.layout.describe(),
        inferred: reading.inferred(&picture, options),
        cells: cells.iter().map(|cell| (cell.rect, cell.character)).collect(),
    };
    Ok((lift::glyphs(&picture, &reading, &cells, options)?, report))
}

fn refuse_conflicts(options: &Options) -> Result<(), Error> {
    let is_strip = options.widths.is_some() && options.cell.is_none();
    let is_framed = options.separator.is_some() && options.cell.is_none();
    let conflicts: [(bool, &[&str], &str); 6] = [
        (is_framed, GRID_OPTIONS, "with `separator` and no `cell`"),
        (options.separator.is_some(), &["widths"], "with `separator`, which gives the widths"),
        (options.chars.is_some(), &["charset", "first"], "with `chars`, which gives the order"),
        (is_strip, &["columns", "by_column"], "for a strip, which is `widths` without `cell`"),
        (options.widths.is_some() && !is_strip, &["proportional"], "with `widths` and `cell`"),
        (options.widths.is_none() || is_strip, &["centered"], "without `widths` and `cell`"),
    ];
    for (applies, names, reason) in conflicts {
        if let Some(name) = options.any_of(names).filter(|_| applies) {
            let message = format!("`{name}` means nothing {reason}\nleave it out");
            return Err(Error::new(message).blame(name));
        }
    }
    Ok(())
}

/// The layout that the options spell out, if they do.
fn given_layout(
    picture: &Picture,
    widths: &[u16],
    options: &Options,
) -> Result<Option<Layout>, Error> {
    if let Some(color) = options.separator {
        ink::require_color(picture, color, "separator")?;
    }
    let grid = options.cell.map(|cell| Grid::given(picture, cell, options)).transpose()?;
    Ok(Some(match (grid, options.separator) {
        (Some(grid), Some(color)) => padding::trim(picture, grid, color)?,
        (Some(grid), None) => Layout::Grid(grid),
        (None, Some(color)) => strip::cut_by(picture, color, options).map_err(|bad| bad.error)?,
        (None, None) if options.widths.is_some() => cut_strip(picture, widths, options)?,
        (None, None) => return Ok(None),
    }))
}

/// The strip that `widths` cuts. A file gives them by code, so the order must be known.
fn cut_strip(picture: &Picture, widths: &[u16], options: &Options) -> Result<Layout, Error> {
    let in_order = match (&options.widths, &options.chars) {
        (Some(Widths::List(_)), _) => widths.to_vec(),
        (_, Some(chars)) => {
            chars.chars().map(|code| widths.get(code as usize).copied().unwrap_or(0)).collect()
        }
        (_, None) => widths[options.first.unwrap_or(0) as usize..].to_vec(),
    };
    Layout::strip(picture.size(), &in_order, options)
}

/// A cell of the sheet, with what it stands for.
struct Cell {
    rect: Rect,
    character: Option<char>,
    advance: u16,
}

fn assign(reading: &Reading, widths: &[u16], options: &Options) -> Result<Vec<Cell>, Error> {
    let Reading { layout, mapping, .. } = reading;
    let mut budget = Budget::default();
    for rect in (0..layout.len()).map(|index| layout.cell(index)) {
        budget.glyph(rect.width, rect.height).map_err(|error| match options.cell {
            Some(_) => error.blame("cell"),
            None => error,
        })?;
    }
    if matches!(options.widths, Some(Widths::List(_))) && widths.len() > layout.len() {
        return Err(Error::new(format!(
            "the sheet holds {}, but `widths` has {} numbers\nshorten `widths` or change `cell`",
            layout.describe(),
            widths.len()
        ))
        .blame("widths"));
    }
    let characters = mapping.characters(layout)?;
    let mut seen = std::collections::BTreeSet::new();
    let cell = |index: usize| {
        let (rect, character) = (layout.cell(index), characters.get(index).copied().flatten());
        let advance = match options.widths {
            // A last column that is cut short advances as the others do.
            None => match layout {
                Layout::Grid(grid) => Some(grid.cell[0] as u16),
                Layout::Boxes { .. } => Some(rect.width as u16),
            },
            Some(Widths::List(_)) => widths.get(index).copied(),
            Some(Widths::File(_)) => {
                mapping.code(index, character).and_then(|code| widths.get(code).copied())
            }
        };
        let advance = advance.filter(|&advance| advance != 0);
        let character = character.filter(|&character| advance.is_some() && seen.insert(character));
        Cell { rect, character, advance: advance.unwrap_or(rect.width as u16) }
    };
    Ok((0..layout.len()).map(cell).collect())
}
