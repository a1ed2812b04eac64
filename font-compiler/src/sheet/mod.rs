//! Reads an image sheet: settles how it is cut and ordered, then lifts out the glyphs.
//!
//! What the options leave open is worked out in four steps: `cut`, `score`, `read` and `decide`.

mod advice;
mod baseline;
mod cut;
mod decide;
pub(crate) mod dump;
mod finding;
mod fit;
mod ground;
mod layout;
mod lift;
mod mapping;
mod read;
mod reading;
pub(crate) mod score;
mod search;
mod spacing;
mod view;
mod widths;

use font_format::GlyphSet;

use crate::limits::{self, Budget};
use crate::options::{Options, Value, Widths};
use crate::{Error, files::Files, ink, picture::Picture};
pub use layout::Rect;
use layout::{GRID_OPTIONS, Grid, Layout};
use mapping::Mapping;
use reading::Reading;

/// The options that a sheet takes besides those of every font.
#[rustfmt::skip]
pub(crate) const OPTIONS: &[&str] = &[
    "cell", "origin", "gap", "columns", "by_column", "separator", "chars", "charset", "first",
    "widths", "centered", "proportional", "background", "ink",
];

/// How a sheet was cut.
#[derive(Clone, Debug)]
pub struct SheetReport {
    /// As `128 cells of 8x8 (16 by 8)`.
    pub layout: String,
    /// The options that were worked out rather than given.
    pub inferred: Vec<(&'static str, Value)>,
    /// Each cell in reading order, with the character that it was taken for.
    pub cells: Vec<(Rect, Option<char>)>,
    /// The inked cells that were left out, where the characters were worked out.
    pub unnamed: Vec<Rect>,
}

/// Refuses an image that is too large to work out, before the time is spent on decoding it.
pub(crate) fn check_size(size: [usize; 2], options: &Options) -> Result<(), Error> {
    let is_given = options.any_of(&["cell", "separator", "widths"]).is_some()
        && Mapping::given(options).is_some();
    if size[0] * size[1] > limits::SEARCHED_PIXELS && !is_given {
        return Err(advice::too_large(size));
    }
    Ok(())
}

/// Reads an image.
pub(crate) fn read(
    picture: &Picture,
    options: &Options,
    files: &mut Files,
) -> Result<(GlyphSet, SheetReport), Error> {
    refuse_conflicts(options)?;
    let widths = given_widths(options, files)?;
    let given = given_layout(picture, &widths, options)?;
    glyphs(picture, &decide::settle(picture, options, given)?, &widths, options)
}

/// Reads a raw dump, or gives `None` if the bytes show no font.
pub(crate) fn read_dump(
    bytes: &[u8],
    options: &Options,
    files: &mut Files,
) -> Option<Result<(GlyphSet, SheetReport), Error>> {
    let mut picture = dump::picture(bytes)?;
    let reading = dump::settle(&mut picture, options)?;
    let widths = refuse_conflicts(options).and_then(|()| given_widths(options, files));
    Some(widths.and_then(|widths| glyphs(&picture, &reading, &widths, options)))
}

fn glyphs(
    picture: &Picture,
    reading: &Reading,
    widths: &[u16],
    options: &Options,
) -> Result<(GlyphSet, SheetReport), Error> {
    let (inferred, mut settled) = (reading.inferred(picture, options), options.clone());
    for (name, value) in &inferred {
        settled.set(name, value.clone())?;
    }
    let cells = assign(reading, widths, options)?;
    let is_unnamed =
        |cell: &&Cell| cell.character.is_none() && cell.rect.ink(picture, reading.ground).is_some();
    let is_worked_out = Mapping::given(options).is_none() && !reading.mapping.is_empty();
    let report = SheetReport {
        layout: reading.layout.describe(),
        inferred,
        cells: cells.iter().map(|cell| (cell.rect, cell.character)).collect(),
        unnamed: cells
            .iter()
            .filter(|it| is_worked_out && is_unnamed(it))
            .map(|cell| cell.rect)
            .collect(),
    };
    Ok((lift::glyphs(picture, reading, &cells, &settled)?, report))
}

fn given_widths(options: &Options, files: &mut Files) -> Result<Vec<u16>, Error> {
    match &options.widths {
        Some(Widths::List(list)) => Ok(list.clone()),
        Some(Widths::File(name)) => (files.read(name))
            .and_then(|bytes| widths::read(&bytes).map_err(|error| error.in_file(name)))
            .map_err(|error| error.blame("widths")),
        None => Ok(Vec::new()),
    }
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
        (Some(grid), Some(color)) => cut::padding::trim(picture, grid, color)?,
        (Some(grid), None) => Layout::Grid(grid),
        (None, Some(color)) => {
            return cut::by_separator(picture, color, options).map_err(|bad| bad.error);
        }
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
    /// From the top of the line down to the top of the cell.
    drop: usize,
    character: Option<char>,
    advance: u16,
}

fn assign(reading: &Reading, widths: &[u16], options: &Options) -> Result<Vec<Cell>, Error> {
    let Reading { layout, mapping, .. } = reading;
    let mut budget = Budget::default();
    for rect in layout.cells() {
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
        Cell {
            rect,
            drop: layout.drop(index),
            character,
            advance: advance.unwrap_or(rect.width as u16),
        }
    };
    Ok((0..layout.len()).map(cell).collect())
}
