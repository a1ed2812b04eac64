//! The one writer of the packed layout.
//!
//! Cargo builds proc macros unoptimised, where each iterator step is several calls. So loops over
//! pixels are plain `while` loops here.

mod bits;
mod encoding;
mod glyph_set;
#[cfg(feature = "write")]
mod properties;

use alloc::{collections::BTreeMap, vec::Vec};

use crate::{header, is_right_to_left};
use bits::{BitWriter, Table};
use encoding::Encoding;
use glyph_set::InkBox;
pub use glyph_set::{Glyph, GlyphSet};

/// Packs a glyph set at the smallest depth that loses nothing.
///
/// # Panics
///
/// If a glyph has fewer pixels than its size says, or an index names no glyph.
#[cfg(feature = "write")]
pub fn pack(set: &GlyphSet) -> Vec<u64> {
    pack_with(set, &properties::write(&set.chars))
}

/// Packs some pictures, at least one, as a font with no characters.
pub fn pack_pictures(glyphs: Vec<Glyph>) -> Vec<u64> {
    pack_with(&GlyphSet { glyphs, ..GlyphSet::default() }, &BitWriter::default())
}

fn pack_with(set: &GlyphSet, properties: &BitWriter) -> Vec<u64> {
    assert!(
        set.fallback < set.glyphs.len()
            && set.chars.values().all(|&glyph| glyph < set.glyphs.len())
    );
    let boxes: Vec<InkBox> = set.glyphs.iter().map(Glyph::ink_box).collect();
    let encoding = Encoding::smallest(&set.glyphs, &boxes);
    let (pixels, first_pixels) = share_pictures(set, &boxes, &encoding);
    let (glyphs, pixels_per_glyph) = levelled(glyph_table(set, &boxes, &first_pixels));
    let runs = run_table(&set.chars);
    let pairs = set.kerning.iter().filter(|&(_, &amount)| amount != 0);
    let kerning = Table::new(
        pairs.map(|(&(left, right), &amount)| [left as i32, right as i32, amount.into()]).collect(),
    );

    let mut out = BitWriter::default();
    out.put(0, 64);
    let mut scripts = set.chars.range('\u{590}'..);
    out.put(scripts.any(|(&it, _)| is_right_to_left(it)).into(), header::HAS_RIGHT_TO_LEFT);
    out.put(set.line_height.max(1).into(), header::LINE_HEIGHT);
    out.put((set.baseline as u16).into(), header::BASELINE);
    out.put(set.fallback as u64, header::FALLBACK);
    out.put(encoding.is_mask.into(), header::IS_MASK);
    out.put(encoding.depth.into(), header::DEPTH);
    out.put(encoding.palette.len() as u64, header::PALETTE_LEN);
    let likely_run = runs.rows.iter().rposition(|run| run[0] <= 'a' as i32);
    out.put(likely_run.unwrap_or(0) as u64, header::LIKELY_RUN);
    out.put(pixels_per_glyph as u64, header::PIXELS_PER_GLYPH);
    out.put(properties.len(), header::PROPERTY_BITS);
    glyphs.write_shape(&mut out);
    runs.write_shape(&mut out);
    kerning.write_shape(&mut out);
    glyphs.write_rows(&mut out);
    runs.write_rows(&mut out);
    kerning.write_rows(&mut out);
    out.append(properties);
    for &color in &encoding.palette {
        out.put(color.into(), 32);
    }
    out.append(&pixels);
    let mut words = out.into_padded_words();
    words[0] = hash(&words);
    words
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
                let first = (pixels.len() / u64::from(encoding.depth)) as u32;
                pixels.append(&picture);
                first_pixels.push(first);
                seen.insert(key, (picture, first));
            }
        }
    }
    (pixels, first_pixels)
}

fn glyph_table(set: &GlyphSet, boxes: &[InkBox], first_pixels: &[u32]) -> Table<6> {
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
    Table::new(rows.collect())
}

/// Takes the mean growth of the first pixels out of their column, if that narrows it.
fn levelled(glyphs: Table<6>) -> (Table<6>, i32) {
    let last = glyphs.rows.len() - 1;
    let growth =
        (glyphs.rows[last][5] / last.max(1) as i32).min((1 << header::PIXELS_PER_GLYPH) - 1);
    let mut rows = glyphs.rows.clone();
    for (index, row) in (0..).zip(&mut rows) {
        row[5] -= index * growth;
        if row[5] < i16::MIN.into() {
            return (glyphs, 0);
        }
    }
    let level = Table::new(rows);
    if level.row_bits() < glyphs.row_bits() { (level, growth) } else { (glyphs, 0) }
}

fn run_table(chars: &BTreeMap<char, usize>) -> Table<3> {
    let mut runs: Vec<[i32; 3]> = Vec::new();
    for (&character, &glyph) in chars {
        let (code, glyph) = (character as i32, glyph as i32);
        match runs.last_mut() {
            Some([first, length, first_glyph])
                if *first + *length == code && *first_glyph + *length == glyph =>
            {
                *length += 1
            }
            _ => runs.push([code, 1, glyph]),
        }
    }
    Table::new(runs)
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
