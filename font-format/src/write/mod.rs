//! The one writer of the packed layout.
//!
//! Cargo builds proc macros unoptimised, where each iterator step is several calls. So loops over
//! pixels are plain `while` loops here.

mod bits;
mod encoding;
mod glyph;
mod glyph_set;
mod outline;
mod shaping;
mod tables;
#[cfg(feature = "write")]
mod text;

use alloc::{collections::BTreeMap, vec, vec::Vec};

use crate::{Part, header};
use bits::{BitWriter, Table};
use encoding::Encoding;
pub use glyph::Glyph;
use glyph::InkBox;
pub use glyph_set::GlyphSet;
pub use shaping::{Composite, Shaped, Shaping};
use tables::TextTables;

/// Packs a glyph set at the smallest depth that loses nothing.
///
/// # Panics
///
/// If a glyph has fewer pixels than its size says, or an index names no glyph.
#[cfg(feature = "write")]
pub fn pack(mut set: GlyphSet) -> Vec<u64> {
    assert!(set.chars.values().chain([&set.fallback]).all(|&glyph| glyph < set.glyphs.len()));
    set.part_shared_glyphs();
    let text = TextTables::of(&mut set);
    pack_with(&set, &text)
}

/// Packs one picture as a font with no characters.
pub fn pack_picture(glyph: Glyph) -> Vec<u64> {
    pack_with(&GlyphSet { glyphs: vec![glyph], ..GlyphSet::default() }, &TextTables::empty())
}

fn pack_with(set: &GlyphSet, text: &TextTables) -> Vec<u64> {
    let boxes: Vec<InkBox> = set.glyphs.iter().map(Glyph::ink_box).collect();
    let encoding = match set.units_per_em {
        Some(_) => Encoding::of_outlines(),
        None => Encoding::smallest(&set.glyphs, &boxes),
    };
    let (pixels, first_pixels) = share_pictures(set, &boxes, &encoding);
    let (glyphs, pixels_per_glyph) =
        levelled(glyph_table(set, &boxes, &first_pixels), &text.composites, set.units_per_pixel());
    let [left, top, right, bottom] = ink_bounds(&glyphs).map(|side| u32::from(side as u16));

    let mut out = BitWriter::default();
    (0..text.header_bits() / 32).for_each(|_| out.put(0, 32));
    glyphs.write(header::GLYPHS, &mut out);
    text.write(glyphs.rows.len(), &mut out);
    encoding.palette.iter().for_each(|&color| out.put(color.into(), 32));
    set.units_per_em.into_iter().for_each(|units| out.put(units.into(), 16));
    for (field, value) in [
        (header::LINE_HEIGHT, set.line_height.max(1).into()),
        (header::BASELINE, (set.baseline as u16).into()),
        (header::FALLBACK, set.fallback as u32),
        (header::IS_MASK, encoding.is_mask.into()),
        (header::HAS_HUE, encoding.has_hue().into()),
        (header::IS_ANTIALIASED, encoding.is_antialiased().into()),
        (header::INK_LEFT, left),
        (header::INK_TOP, top),
        (header::INK_RIGHT, right),
        (header::INK_BOTTOM, bottom),
        (header::PIXELS_START, out.len() as u32),
        (header::DEPTH, encoding.depth),
        (header::PALETTE_LEN, encoding.palette.len() as u32),
        (header::PIXELS_PER_GLYPH, pixels_per_glyph as u32),
    ] {
        out.set(field, value);
    }
    out.append(&pixels);
    let mut words = out.into_padded_words();
    words[0] = hash(&words);
    words
}

fn ink_bounds(glyphs: &Table<6>) -> [i16; 4] {
    let mut bounds = [0; 4];
    for &[width, height, left, top, ..] in glyphs.rows.iter().filter(|row| row[0] != 0) {
        let [least_left, least_top, right, bottom] = bounds;
        bounds = [
            least_left.min(left),
            least_top.min(top),
            right.max(left + width),
            bottom.max(top + height),
        ];
    }
    bounds.map(|side| side.min(i16::MAX.into()) as i16)
}

/// Encodes each distinct picture once, and gives every glyph the index of its first pixel.
fn share_pictures(set: &GlyphSet, boxes: &[InkBox], encoding: &Encoding) -> (BitWriter, Vec<u32>) {
    let mut pixels = BitWriter::default();
    let mut seen: BTreeMap<u64, (BitWriter, u32)> = BTreeMap::new();
    let mut first_pixels = Vec::with_capacity(boxes.len());
    for (glyph, ink) in set.glyphs.iter().zip(boxes) {
        let picture = encoding.encode(glyph, ink);
        let key = hash(picture.words());
        match seen.get(&key) {
            Some((earlier, first)) if *earlier == picture && ink.width != 0 => {
                first_pixels.push(*first)
            }
            _ => {
                let first = (pixels.len() / u64::from(encoding.depth.max(1))) as u32;
                pixels.append(&picture);
                first_pixels.push(first);
                seen.insert(key, (picture, first));
            }
        }
    }
    (pixels, first_pixels)
}

fn glyph_table(set: &GlyphSet, boxes: &[InkBox], first_pixels: &[u32]) -> Vec<[i32; 6]> {
    let corner = |(glyph, ink): (&Glyph, &InkBox)| {
        [glyph.left.saturating_add(ink.x as i16), glyph.top.saturating_add(ink.y as i16)]
    };
    let glyphs = || set.glyphs.iter().zip(boxes);
    // A blank glyph's corner and height mean nothing, so it takes ones that widen no column.
    let model = glyphs().find(|(_, ink)| ink.width != 0);
    let rows = glyphs().zip(first_pixels).map(|((glyph, ink), &first)| {
        let model = model.filter(|_| ink.width == 0).unwrap_or((glyph, ink));
        let [left, top] = corner(model);
        [
            ink.width as i32,
            model.1.height as i32,
            left.into(),
            top.into(),
            glyph.advance.into(),
            first as i32,
        ]
    });
    rows.collect()
}

/// The row of a composite, from those of its parts. It has no first pixel.
fn composite_row(composite: &Composite, rows: &[[i32; 6]], units_per_pixel: u16) -> [i32; 6] {
    let [mut left, mut top, mut right, mut bottom] = [i32::MAX, i32::MAX, i32::MIN, i32::MIN];
    let mut row = [0; 6];
    let units = i32::from(units_per_pixel);
    for &Part { glyph, offset } in &composite.parts {
        let [[x, last_x], [y, last_y]] =
            offset.map(|it| [0, units - 1].map(|up| (i32::from(it) + up).div_euclid(units)));
        row = rows[glyph as usize];
        if let [width @ (1..), height, own_left, own_top, ..] = row {
            (left, top) = (left.min(own_left + x), top.min(own_top + y));
            right = right.max(own_left + last_x + width);
            bottom = bottom.max(own_top + last_y + height);
        }
    }
    if left < right {
        row[..4].copy_from_slice(&[right - left, bottom - top, left, top]);
    }
    row[4] = composite.advance.into();
    row
}

/// The table of all glyphs. The mean growth of the first pixels is taken out of their column, if that
/// narrows it.
fn levelled(
    mut rows: Vec<[i32; 6]>,
    composites: &[Composite],
    units_per_pixel: u16,
) -> (Table<6>, i32) {
    let pictures = rows.len();
    let growth = rows[pictures - 1][5] / (pictures - 1).max(1) as i32;
    let growth = growth.min((1 << header::PIXELS_PER_GLYPH.bits) - 1);
    for composite in composites {
        rows.push(composite_row(composite, &rows, units_per_pixel));
    }
    let mut level = rows.clone();
    for (index, row) in level.iter_mut().enumerate() {
        row[5] = if index < pictures { row[5] - index as i32 * growth } else { 0 };
        if row[5] < i16::MIN.into() {
            return (Table::new(rows), 0);
        }
    }
    let [plain, level] = [rows, level].map(Table::new);
    if level.row_bits() < plain.row_bits() { (level, growth) } else { (plain, 0) }
}

/// Each step is a bijection, so two streams that differ in one word never collide.
fn hash(words: &[u64]) -> u64 {
    let mut state = words.len() as u64;
    for &word in words {
        state = (state ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        state = (state ^ state >> 32).wrapping_mul(0xd6e8_feb8_6659_fd93);
        state ^= state >> 29;
    }
    state
}
