//! What the model learns from: glyphs in every style, and the things that bad cuts give.

use fastrand::Rng;
use font_compiler::training::{self, CHARACTERS, FEATURES};
use font_compiler::{Picture, Rect};
use image::imageops::{self, FilterType};
use image::{GrayImage, RgbaImage};

use crate::face::{Face, inked_rows};
use crate::fonts::{Library, STRANGERS};
use crate::sheet::draw;
use crate::style::Style;
use crate::{sprites, tiny};

/// Features in 32nds, so that millions fit in memory, and the class.
pub type Example = ([i8; FEATURES], u8);

/// The examples of one font in one style.
pub fn of_one_font(library: &Library, random: &mut Rng) -> Vec<Example> {
    let mut face = if random.u8(..4) == 0 { tiny::face(random) } else { library.face(random) };
    let has_small_capitals = random.u8(..12) == 0;
    if has_small_capitals {
        face = with_small_capitals(face, random);
    }
    // Rarer characters are shown less often, so that a doubt goes to the commoner one.
    face.glyphs.retain(|&it, _| {
        it.is_ascii() || random.u8(..if STRANGERS.contains(it) { 10 } else { 3 }) == 0
    });
    let face = face.varied(random);
    let face =
        if face.height_of('H') >= 12 && random.u8(..5) == 0 { face.warped(random) } else { face };
    let size = face.height_of('H').max(1);
    let style = Style::random(size, random);
    let other = CHARACTERS.chars().count();
    let class = |mut character: char| {
        if has_small_capitals && !"cosuvwxz".contains(character) {
            character.make_ascii_uppercase();
        }
        CHARACTERS.chars().position(|it| it == character).unwrap_or(other)
    };
    let mut tiles: Vec<(usize, RgbaImage)> =
        face.glyphs.iter().map(|(&it, glyph)| (class(it), style.paint(glyph))).collect();
    let letters: Vec<RgbaImage> = (tiles.iter().zip(face.glyphs.keys()))
        .filter(|it| it.1.is_ascii_alphanumeric())
        .map(|it| it.0.1.clone())
        .collect();
    let mut strangers: Vec<GrayImage> = Vec::new();
    if size >= 7 {
        strangers.extend((0..8).map(|_| {
            sprites::sprite(random.u32(size..2 * size), random.u32(size..2 * size), random)
        }));
        strangers.extend(library.icons(size + size / 3, 6, random).glyphs.into_values());
    }
    let top = face.glyphs.get(&'H').and_then(inked_rows).map_or(0, |it| it.0);
    for stranger in strangers {
        let (painted, blank) = (style.paint(&stranger), inked_rows(&stranger).map_or(0, |it| it.0));
        let mut tile = RgbaImage::new(painted.width(), painted.height() + top);
        imageops::replace(
            &mut tile,
            &painted,
            0,
            i64::from(random.u32(top / 2..=top)) - i64::from(blank),
        );
        tiles.push((other, tile));
    }
    // A cut that is wrong throughout takes its line from its own boxes.
    let is_all_miscut = random.u8(..8) == 0;
    let (is_stacked, count) = (random.u8(..3) != 0, random.usize(2..=4));
    let miscuts = (0..if is_all_miscut { 40 } else { 10 }).map(|_| match is_all_miscut {
        true => miscut(&letters, is_stacked, count, random),
        false => miscut(&letters, random.u8(..3) == 0, 2, random),
    });
    let first_miscut = tiles.len();
    tiles.extend(miscuts.map(|tile| (other, tile)));

    let (picture, cells) = in_a_row(&tiles, &style);
    // The line is a first guess from all of a sheet's glyphs, or else exact.
    let on_line = |text: &str| -> Vec<Rect> {
        let is_on_it = |it: &(&Rect, &char)| text.is_empty() || text.contains(*it.1);
        cells.iter().zip(face.glyphs.keys()).filter(is_on_it).map(|it| *it.0).collect()
    };
    let mut line = on_line(
        random
            .choice([
                "",
                "",
                "abcdefghijklmnopqrstuvwxyz",
                "0123456789",
                "EHLTZ",
                "EHLTZ",
                "EHLTZ",
                "EHLTZ",
            ])
            .unwrap(),
    );
    if is_all_miscut {
        line = cells[first_miscut..].to_vec();
    } else if random.u8(..20) == 0 {
        line = cells[face.glyphs.len()..first_miscut].to_vec();
    }
    let views = training::features(&picture, u32::from_be_bytes(style.ground.0), &cells, &line);
    let view = &views[random.choice([0, 1, 1, 1, 2]).unwrap().min(views.len() - 1)];
    let example = |(features, (class, _)): (&Option<[f32; FEATURES]>, &(usize, RgbaImage))| {
        Some((features.as_ref()?.map(|it| (32.0 * it).round() as i8), *class as u8))
    };
    view.iter()
        .zip(&tiles)
        .skip(if is_all_miscut { first_miscut } else { 0 })
        .filter_map(example)
        .collect()
}

fn with_small_capitals(mut face: Face, random: &mut Rng) -> Face {
    let Some((_, baseline)) = face.glyphs.get(&'H').and_then(inked_rows) else { return face };
    let scale = 0.7 + 0.15 * random.f32();
    let filter = if face.height_of('H') < 12 { FilterType::Nearest } else { FilterType::Triangle };
    let small = face.scaled([scale.sqrt(), scale], filter);
    let foot = small.glyphs.get(&'H').and_then(inked_rows).map_or(0, |it| it.1);
    for (capital, glyph) in small.glyphs.range('A'..='Z') {
        let mut lowered = GrayImage::new(glyph.width(), face.glyphs[capital].height());
        imageops::replace(&mut lowered, glyph, 0, i64::from(baseline) - i64::from(foot));
        face.glyphs.insert(capital.to_ascii_lowercase(), lowered);
    }
    face
}

/// Several letters in one box, side by side or one above the other, perhaps with the ends cut off.
fn miscut(letters: &[RgbaImage], is_stacked: bool, count: usize, random: &mut Rng) -> RgbaImage {
    let turn = |tile: &RgbaImage| if is_stacked { imageops::rotate270(tile) } else { tile.clone() };
    let parts: Vec<RgbaImage> = (0..count).map(|_| turn(random.choice(letters).unwrap())).collect();
    // Rows of capitals lie closer than the height of a line.
    let overlap = if is_stacked { random.u32(..=parts[0].width() / 3) } else { 0 };
    let gap = random.u32(..=1 + parts[0].height() / 8);
    let width = parts.iter().map(|it| it.width() + gap - overlap).sum::<u32>() + overlap;
    let (mut all, mut x) =
        (RgbaImage::new(width, parts.iter().map(RgbaImage::height).max().unwrap_or(1)), 0);
    for part in &parts {
        draw(&mut all, part, x, 0);
        x += part.width() + gap - overlap;
    }
    if random.bool() {
        let share = 0.35 + 0.3 * random.f32();
        let [left, right] = [(&parts[0], share), (&parts[count - 1], 1.0 - share)]
            .map(|(part, share)| (part.width() as f32 * share) as u32);
        all = imageops::crop_imm(&all, left, 0, width - left - right, all.height()).to_image();
    }
    if is_stacked { imageops::rotate90(&all) } else { all }
}

fn in_a_row(tiles: &[(usize, RgbaImage)], style: &Style) -> (Picture, Vec<Rect>) {
    let width = tiles.iter().map(|it| it.1.width() + 2).sum::<u32>() + 2;
    let height = tiles.iter().map(|it| it.1.height()).max().unwrap_or(0) + 2;
    let (mut image, mut x) = (RgbaImage::from_pixel(width, height, style.ground), 2);
    let mut cells = Vec::new();
    for (_, tile) in tiles {
        draw(&mut image, tile, x, 1);
        cells.push(Rect {
            x: x as usize,
            y: 0,
            width: tile.width() as usize,
            height: height as usize,
        });
        x += tile.width() + 2;
    }
    let pixels = image.pixels().map(|it| u32::from_be_bytes(it.0)).collect();
    (Picture { width: width as usize, height: height as usize, pixels }, cells)
}
