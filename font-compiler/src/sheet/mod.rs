//! Reads an image sheet: settles how it is cut and ordered, then lifts out the glyphs.

mod advice;
mod baseline;
mod frame;
mod layout;
mod mapping;
mod search;
mod shapes;
mod widths;

use font_format::{Glyph, GlyphSet};

use crate::ink::Ground;
use crate::options::{Options, Value, Widths, color_text};
use crate::{Error, files::Files, finish, formats::NO_FALLBACK, limits::Budget, picture::Picture};
use layout::Layout;
pub use layout::Rect;
use search::Reading;
use shapes::Inked;

/// The options that a sheet takes besides those of every font.
#[rustfmt::skip]
pub(crate) const OPTIONS: &[&str] = &[
    "cell", "origin", "gap", "columns", "by_column", "separator", "chars", "charset", "first",
    "widths", "centered", "proportional", "background", "ink",
];

const GRID_OPTIONS: &[&str] = &["cell", "origin", "gap", "columns", "by_column"];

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

pub(crate) fn read(
    mut picture: Picture,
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
    let strip = match (&options.widths, options.cell) {
        (Some(_), None) => Some(cut_strip(&picture, &widths, options)?),
        _ => None,
    };
    let reading = search::settle(&picture, options, strip)?;
    let cells = assign(&reading, &widths, options)?;
    refuse_solid_space(&picture, &reading, &cells, options)?;
    let report = SheetReport {
        layout: reading.layout.describe(),
        inferred: reading.inferred(&picture, options),
        cells: cells.iter().map(|cell| (cell.rect, cell.character)).collect(),
    };
    reading.ground.clear(&mut picture, options.ink);
    Ok((lift(&picture, &cells, options)?, report))
}

fn refuse_conflicts(options: &Options) -> Result<(), Error> {
    let is_strip = options.widths.is_some() && options.cell.is_none();
    let conflicts: [(bool, &[&str], &str); 6] = [
        (options.separator.is_some(), GRID_OPTIONS, "with `separator`, which cuts the sheet"),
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
            None => Some(rect.width as u16),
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

/// A space that is all ink means that the ink and the background were taken for each other.
fn refuse_solid_space(
    picture: &Picture,
    reading: &Reading,
    cells: &[Cell],
    options: &Options,
) -> Result<(), Error> {
    let space = cells.iter().find(|cell| cell.character == Some(' '));
    let Some(space) = space.filter(|_| options.background.is_none()) else { return Ok(()) };
    let color = picture.row(space.rect.y)[space.rect.x];
    if !reading.ground.is_ink(color) || space.rect.rows(picture).flatten().any(|&it| it != color) {
        return Ok(());
    }
    let [taken, color] = [reading.ground.background, color].map(color_text);
    Err(Error::new(format!(
        "the background seems to be {taken}, but the cell of the space is solid {color}\n\
         check the cut and the order, or give `background = \"{color}\"` or \
         `background = \"{taken}\"`"
    )))
}

/// Copies the glyphs out of a picture whose ground is clear.
fn lift(picture: &Picture, cells: &[Cell], options: &Options) -> Result<GlyphSet, Error> {
    let inked = Inked { picture, ground: Ground { background: 0, separator: 0 } };
    let inks: Vec<Option<Rect>> = cells.iter().map(|cell| inked.bounds(cell.rect)).collect();
    let mapped = || cells.iter().enumerate().filter_map(|(at, cell)| Some((cell.character?, at)));
    let ink_widths: Vec<u16> =
        mapped().filter_map(|(_, at)| Some(inks[at]?.width as u16)).collect();
    if ink_widths.is_empty() {
        return Err(Error::new(format!(
            "every cell that stands for a character is blank ({} of them)\n\
             check the options that cut and order the sheet, and `background`",
            mapped().count()
        )));
    }
    let blank_width = finish::half_mean(&ink_widths);
    let glyph = |(cell, ink): (&Cell, &Option<Rect>)| {
        let Some(ink) = *ink else {
            let advance = if options.proportional { blank_width } else { cell.advance };
            return Glyph { advance, ..Glyph::default() };
        };
        let (pen, advance) = match (options.proportional, options.centered) {
            (true, _) => (ink.x as i16, ink.width as u16),
            (_, true) => ((cell.rect.width as i16 - cell.advance as i16) / 2, cell.advance),
            _ => (0, cell.advance),
        };
        let on_sheet = Rect { x: cell.rect.x + ink.x, y: cell.rect.y + ink.y, ..ink };
        Glyph {
            width: ink.width as u16,
            height: ink.height as u16,
            left: ink.x as i16 - pen,
            top: ink.y as i16,
            advance,
            pixels: on_sheet.rows(picture).collect::<Vec<_>>().concat(),
        }
    };
    let used = (0..cells.len()).rfind(|&at| inks[at].is_some() || cells[at].character.is_some());
    let chars = mapped().collect();
    let line_height = cells.iter().map(|cell| cell.rect.height).max().unwrap_or(1);
    let baseline = baseline::infer(&chars, |at| inks[at].map(Rect::bottom));
    Ok(GlyphSet {
        line_height: line_height as u16,
        baseline: baseline.unwrap_or(line_height) as i16,
        glyphs: cells.iter().zip(&inks).take(used.map_or(0, |last| last + 1)).map(glyph).collect(),
        chars,
        kerning: Default::default(),
        fallback: NO_FALLBACK,
    })
}
