//! Random sheets, laid out in the ways that games do it.

use fastrand::Rng;
use image::imageops::{self, FilterType};
use image::{Rgba, RgbaImage};

use crate::face::Face;
use crate::fonts::{Library, STRANGERS};
use crate::style::{CLEAR, Style, over};
use crate::{order, sprites};

/// A sheet, with what it holds.
pub struct Sheet {
    pub image: RgbaImage,
    pub cut: Cut,
    ground: Rgba<u8>,
    /// Each glyph of the font, on a clear ground. All are of one height.
    pub glyphs: Vec<(char, RgbaImage)>,
    /// The option `chars` that names them.
    pub chars: String,
}

/// How the glyphs are set apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Cut {
    Grid,
    RuledGrid,
    Tileset,
    Frames,
    Separators,
    Padding,
    Dots,
    WidthRule,
    PackedRows,
}

/// A glyph, a sprite, or `None` for a blank.
type Tile = Option<RgbaImage>;

const KEY: Rgba<u8> = Rgba([255, 255, 0, 255]);

impl Sheet {
    pub fn random(library: &Library, random: &mut Rng) -> Self {
        loop {
            let (face, mut groups) = (library.face(random), order::groups(random));
            let text = groups.concat();
            if text.chars().all(|it| !it.is_ascii_alphanumeric() || face.glyphs.contains_key(&it)) {
                groups.iter_mut().for_each(|group| {
                    group.retain(|it| it == ' ' || face.glyphs.contains_key(&it))
                });
                groups.retain(|group| !group.is_empty());
                return Self::of(&face.subset(&text), &groups, library, random);
            }
        }
    }

    /// A sheet of Greek and Cyrillic letters, which only `chars` can name.
    pub fn of_another_script(library: &Library, random: &mut Rng) -> Self {
        loop {
            let face = library.face(random);
            let text = String::from_iter(
                STRANGERS.chars().filter(|it| it.is_alphabetic() && face.glyphs.contains_key(it)),
            );
            if text.chars().count() >= 30 {
                return Self::of(&face.subset(&text), &[text], library, random);
            }
        }
    }

    /// A sheet of these groups of characters, in a style and a cut at random.
    pub fn of(face: &Face, groups: &[String], library: &Library, random: &mut Rng) -> Self {
        use Cut::*;
        let cuts = [
            Grid, Grid, Grid, Grid, Grid, Grid, RuledGrid, Tileset, Frames, Separators, Separators,
            Padding, Dots, WidthRule, PackedRows, PackedRows,
        ];
        let cut = random.choice(cuts).unwrap();
        let mut face = face.clone().varied(random);
        let size = face.glyphs.keys().map(|&it| face.height_of(it)).max().unwrap_or(1);
        let (style, zoom) = (
            Style::random(size, random),
            if size < 14 && random.u8(..8) == 0 { random.u32(2..=4) } else { 1 },
        );
        face = face.subset(&groups.concat());
        let tile = |style: &Style, character: char| {
            let tile = style.paint(face.glyphs.get(&character)?);
            Some(imageops::resize(
                &tile,
                zoom * tile.width(),
                zoom * tile.height(),
                FilterType::Nearest,
            ))
        };
        let glyphs: Vec<_> =
            groups.concat().chars().filter_map(|it| Some((it, tile(&style, it)?))).collect();
        let cell = [0, 1].map(|axis| {
            glyphs.iter().map(|it| [it.1.width(), it.1.height()][axis]).max().unwrap_or(1)
        });

        let is_strip = matches!(cut, Separators | Dots | WidthRule)
            || matches!(cut, Grid | PackedRows) && random.u8(..4) == 0;
        let columns = if is_strip {
            usize::MAX
        } else {
            random.choice([8, 10, 13, 16, 16, 20, 26, 32]).unwrap()
        };
        let groups =
            if is_strip || random.bool() { vec![groups.concat()] } else { groups.to_vec() };
        let lines: Vec<Vec<char>> = groups
            .iter()
            .flat_map(|it| {
                Vec::from_iter(it.chars()).chunks(columns).map(<[_]>::to_vec).collect::<Vec<_>>()
            })
            .collect();
        let rows_in = |style: &Style| -> Vec<Vec<Tile>> {
            lines.iter().map(|line| line.iter().map(|&it| tile(style, it)).collect()).collect()
        };
        let mut rows = rows_in(&style);
        if matches!(cut, Grid | PackedRows) {
            let title = || {
                ["MY", "FONT", "BY", "ME", "2019"]
                    .join(" ")
                    .chars()
                    .take(columns)
                    .map(|it| tile(&style, it))
                    .collect()
            };
            match random.u8(..12) {
                0 => rows.insert(0, title()),
                1 => rows.push(title()),
                2 => rows.extend(rows_in(&style.recolored(random))),
                _ => {}
            }
        }
        if cut == Tileset {
            rows = among_sprites(rows, cell, &style, library, random);
        }
        let image = match cut {
            Grid | RuledGrid | Tileset | Padding => {
                grid(&rows, cell, cut, style.ground, zoom, random)
            }
            _ => boxes(&rows, cell, cut, style.ground, zoom, random),
        };
        let chars = Vec::from_iter(lines.iter().map(String::from_iter)).join("\n");
        Self { image, cut, ground: style.ground, glyphs, chars }
    }

    /// The pixels of a glyph that differ from the sheet's ground.
    pub fn ink_of(&self, glyph: &RgbaImage) -> Vec<(i32, i32)> {
        let mut drawn = RgbaImage::from_pixel(glyph.width(), glyph.height(), self.ground);
        draw(&mut drawn, glyph, 0, 0);
        let inked = drawn.enumerate_pixels().filter(|it| *it.2 != self.ground);
        inked.map(|(x, y, _)| (x as i32, y as i32)).collect()
    }
}

/// Lays a tile over a sheet.
pub fn draw(sheet: &mut RgbaImage, tile: &RgbaImage, left: u32, top: u32) {
    for (x, y, &pixel) in tile.enumerate_pixels() {
        if let Some(under) = sheet.get_pixel_mut_checked(left + x, top + y) {
            over(under, pixel);
        }
    }
}

fn fill(sheet: &mut RgbaImage, [x, y, width, height]: [u32; 4], color: Rgba<u8>) {
    imageops::replace(sheet, &RgbaImage::from_pixel(width, height, color), x.into(), y.into());
}

/// Icons and sprites that fit a cell.
pub fn sprite_tiles(
    count: usize,
    [width, height]: [u32; 2],
    style: &Style,
    library: &Library,
    random: &mut Rng,
) -> Vec<Tile> {
    let mut icons = library.icons(width.min(height), count / 2, random).glyphs.into_values();
    let tile = |_| {
        let mask = icons
            .next()
            .filter(|_| random.bool())
            .unwrap_or_else(|| sprites::sprite(width, height, random));
        let painted = style.recolored(random).paint(&mask);
        Some(imageops::crop_imm(&painted, 0, 0, width, height).to_image())
    };
    (0..count).map(tile).collect()
}

fn among_sprites(
    rows: Vec<Vec<Tile>>,
    cell: [u32; 2],
    style: &Style,
    library: &Library,
    random: &mut Rng,
) -> Vec<Vec<Tile>> {
    let (left, above) = (random.usize(..10), random.usize(..8));
    let width = left + rows.iter().map(Vec::len).max().unwrap_or(0) + random.usize(..4);
    let sprites = sprite_tiles(
        width * (above + rows.len() + random.usize(1..6)),
        cell,
        style,
        library,
        random,
    );
    let mut all: Vec<Vec<Tile>> = sprites.chunks(width).map(<[_]>::to_vec).collect();
    for (row, glyphs) in all[above..].iter_mut().zip(rows) {
        row[left..left + glyphs.len()].clone_from_slice(&glyphs);
    }
    all
}

/// Cells of one size, perhaps with room, a gutter, a margin or spare pixels.
pub fn grid(
    rows: &[Vec<Tile>],
    [width, height]: [u32; 2],
    cut: Cut,
    ground: Rgba<u8>,
    zoom: u32,
    random: &mut Rng,
) -> RgbaImage {
    let mut room = || zoom * random.choice([0, 1, 1, 1, 2, 3, height / 2 / zoom]).unwrap();
    let mut cell = [width + room().max(u32::from(cut == Cut::Padding)), height + room()];
    if random.u8(..4) == 0 {
        cell = [cell[0].max(cell[1]); 2];
    }
    let (margin, gap, spare) = match (cut, random.u8(..10)) {
        (Cut::RuledGrid, _) => (random.u32(..2), 1, [0, 0]),
        (Cut::Grid, 0) => (random.u32(..2), 1, [0, 0]),
        (Cut::Grid, 1) => (random.u32(..6), random.u32(..4), [0, 0]),
        (Cut::Grid, 2 | 3) => (0, 0, [random.u32(..40), random.u32(..40)]),
        _ => (0, 0, [0, 0]),
    };
    let count = [rows.iter().map(Vec::len).max().unwrap_or(1) as u32, rows.len() as u32];
    let [across, down] =
        [0, 1].map(|at| count[at] * (cell[at] + gap) - gap + 2 * margin + spare[at]);
    let has_key = matches!(cut, Cut::RuledGrid | Cut::Padding);
    let mut sheet = RgbaImage::from_pixel(across, down, if has_key { KEY } else { ground });
    let (is_centered, top) =
        (cut != Cut::Padding && random.bool(), random.u32(..=cell[1] - height));
    for (row, column) in
        (0..count[1]).flat_map(|row| (0..count[0]).map(move |column| (row, column)))
    {
        let (x, y) = (margin + column * (cell[0] + gap), margin + row * (cell[1] + gap));
        let tile = rows[row as usize].get(column as usize).and_then(Option::as_ref);
        let used = tile.map_or(width / 2, RgbaImage::width);
        fill(
            &mut sheet,
            [x, y, if cut == Cut::Padding { used + 1 } else { cell[0] }, cell[1]],
            ground,
        );
        if let Some(tile) = tile {
            draw(
                &mut sheet,
                tile,
                x + if is_centered { (cell[0] - used) / 2 / zoom * zoom } else { 0 },
                y + top,
            );
        }
    }
    sheet
}

/// Boxes that are as wide as their glyphs.
fn boxes(
    rows: &[Vec<Tile>],
    [width, height]: [u32; 2],
    cut: Cut,
    ground: Rgba<u8>,
    zoom: u32,
    random: &mut Rng,
) -> RgbaImage {
    let room = if cut == Cut::PackedRows { 0 } else { zoom * random.u32(..2) };
    let gap = match cut {
        Cut::PackedRows => zoom * random.u32(1..=2 + height / zoom / 10),
        Cut::Dots => random.u32(..2).max(u32::from(room == 0)),
        _ => random.u32(1..=2),
    };
    let above = if cut == Cut::Separators { 0 } else { gap.max(2 * u32::from(cut == Cut::Dots)) };
    let below = if cut == Cut::WidthRule { 2 } else { above };
    let box_width = |tile: &Tile| tile.as_ref().map_or(width.div_ceil(2), RgbaImage::width) + room;
    let across = rows
        .iter()
        .map(|row| row.iter().map(|it| box_width(it) + gap).sum::<u32>())
        .max()
        .unwrap_or(0)
        + gap;
    let has_key = matches!(cut, Cut::Frames | Cut::Separators);
    let mut sheet = RgbaImage::from_pixel(
        across,
        rows.len() as u32 * (height + above) + below,
        if has_key { KEY } else { ground },
    );
    // A ruler may have a colour of the glyphs.
    let solid = rows
        .iter()
        .flatten()
        .flatten()
        .flat_map(|it| it.pixels())
        .find(|it| it[3] == 255 && **it != ground);
    let mark = solid.copied().filter(|_| random.bool()).unwrap_or(KEY);
    for (row, tiles) in (0..).zip(rows) {
        let (mut x, y) = (gap, above + row * (height + above));
        for tile in tiles {
            fill(&mut sheet, [x, y, box_width(tile), height], ground);
            draw(&mut sheet, tile.as_ref().unwrap_or(&RgbaImage::from_pixel(1, 1, CLEAR)), x, y);
            match cut {
                Cut::Dots => fill(&mut sheet, [x - gap, 0, 1, 1], mark),
                Cut::WidthRule => fill(&mut sheet, [x, y + height + 1, box_width(tile), 1], mark),
                _ => {}
            }
            x += box_width(tile) + gap;
        }
    }
    sheet
}
