//! Copies the glyphs out of a sheet whose reading is settled.

use font_format::{Glyph, GlyphSet};

use super::{Cell, Rect, baseline, reading::Reading};
use crate::ink::Paint;
use crate::options::{Ink, Options};
use crate::{Error, finish, formats::NO_FALLBACK, picture::Picture};

pub(super) fn glyphs(
    picture: &Picture,
    reading: &Reading,
    cells: &[Cell],
    options: &Options,
) -> Result<GlyphSet, Error> {
    let ink_of = |cell: &Cell| cell.rect.ink(picture, reading.ground);
    let inks: Vec<Option<Rect>> = cells.iter().map(ink_of).collect();
    let mapped = || cells.iter().enumerate().filter_map(|(at, cell)| Some((cell.character?, at)));
    let is_tileset = reading.mapping.is_empty();
    let counted = || (0..cells.len()).filter(|&at| is_tileset || cells[at].character.is_some());
    let ink_widths: Vec<u16> = counted().filter_map(|at| Some(inks[at]?.width as u16)).collect();
    if ink_widths.is_empty() {
        return Err(Error::new(format!(
            "every cell{} is blank ({} of them)\n\
             check the options that cut and order the sheet, and `background`",
            if is_tileset { "" } else { " that stands for a character" },
            counted().count()
        )));
    }
    let blank_width = finish::half_mean(&ink_widths);
    let glyph = |(cell, ink): (&Cell, &Option<Rect>)| {
        let Some(ink) = *ink else {
            let advance = if options.proportional { blank_width } else { cell.advance };
            return Glyph { advance, ..Glyph::default() };
        };
        let left = (ink.x - cell.rect.x) as i16;
        let (pen, advance) = match (options.proportional, options.cell) {
            (true, _) => (left, ink.width as u16),
            (_, Some([width, _])) if options.centered => {
                ((width as i16 - cell.advance as i16) / 2, cell.advance)
            }
            _ => (0, cell.advance),
        };
        Glyph {
            width: ink.width as u16,
            height: ink.height as u16,
            left: left - pen,
            top: (ink.y - cell.rect.y + cell.drop) as i16,
            advance,
            pixels: ink.rows(picture).collect::<Vec<_>>().concat(),
            ..Glyph::default()
        }
    };
    let used = counted().chain((0..cells.len()).filter(|&at| inks[at].is_some())).max();
    let mut glyphs: Vec<Glyph> =
        cells.iter().zip(&inks).take(used.map_or(0, |last| last + 1)).map(glyph).collect();
    paint(&mut glyphs, cells, picture, reading, options.ink);

    let mut chars = mapped().collect();
    let layout = &reading.layout;
    let line_height = match layout.grid() {
        Some(grid) => grid.cell[1],
        None if layout.is_bare() && layout.next_line(0) < layout.len() => {
            // Rows of bare ink have no room between them.
            1 + counted().map(|at| cells[at].drop + cells[at].rect.height).max().unwrap_or(0)
        }
        None => cells.iter().map(|cell| cell.rect.height).max().unwrap_or(1),
    };
    let baseline =
        baseline::infer(&chars, |at| Some(inks[at]?.bottom() - cells[at].rect.y + cells[at].drop));
    if is_tileset {
        // Every font has a space, and this one sets the width of a console's cells.
        chars.insert(' ', glyphs.len());
        glyphs.push(Glyph { advance: cells[0].advance, ..Glyph::default() });
    }
    Ok(GlyphSet {
        shaping: Default::default(),
        line_height: line_height as u16,
        baseline: baseline.unwrap_or(line_height) as i16,
        glyphs,
        chars,
        kerning: Default::default(),
        fallback: NO_FALLBACK,
        units_per_em: None,
    })
}

/// Applies the ink rules. Characters of one colour are a mask, whatever the other cells hold.
fn paint(
    glyphs: &mut [Glyph],
    cells: &[Cell],
    picture: &Picture,
    &Reading { ground, .. }: &Reading,
    wanted: Option<Ink>,
) {
    let for_tiles = ground.paint_for(&picture.pixels, wanted);
    let characters = glyphs.iter().zip(cells).filter(|(_, cell)| cell.character.is_some());
    let is_mask = for_tiles == Paint::White
        || wanted != Some(Ink::Color) && ground.is_one_color(characters.map(|it| &it.0.pixels[..]));
    for (glyph, cell) in glyphs.iter_mut().zip(cells) {
        let paint = if is_mask && cell.character.is_some() { Paint::White } else { for_tiles };
        ground.clear(&mut glyph.pixels, paint);
    }
}
