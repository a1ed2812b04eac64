//! What the packer writes, the reader reads back.

use fastrand::Rng;
use font_format::{Glyph, GlyphSet, Metrics, Packed, is_right_to_left, pack};

type Paint = fn(&mut Rng) -> u32;

/// Ways to colour a pixel, each with the depth that it should be packed at.
const PAINTS: [(Paint, u32); 8] = [
    (|_| u32::MAX, 1),
    (|rng| 0xffff_ff00 | (rng.u32(0..4) * 85), 2),
    (|rng| 0xffff_ff00 | (rng.u32(0..16) * 17), 4),
    (|rng| 0xffff_ff00 | rng.u32(0..256), 8),
    (|_| 0xffff_ff7b, 1),
    (|rng| if rng.bool() { u32::MAX } else { 0xff }, 2),
    (|rng| rng.u32(0..30) << 12 | 0xff, 5),
    (|rng| rng.u32(..), 32),
];

fn random_set(rng: &mut Rng, paint: Paint, count: usize) -> GlyphSet {
    let mut set = GlyphSet {
        line_height: rng.u16(1..),
        baseline: rng.i16(..),
        fallback: rng.usize(..count),
        ..GlyphSet::default()
    };
    for _ in 0..count {
        let (width, height) = (rng.u16(0..20), rng.u16(0..20));
        // Clear pixels keep noise in their colour, as real sheets do.
        let pixels = (0..width * height)
            .map(|_| if rng.bool() { paint(rng) } else { rng.u32(..) << 8 })
            .collect();
        set.glyphs.push(Glyph {
            width,
            height,
            left: rng.i16(-900..900),
            top: rng.i16(-9..9),
            advance: rng.u16(..),
            pixels,
            ..Glyph::default()
        });
    }
    for _ in 0..rng.usize(0..20) {
        for (character, glyph) in (rng.char(..)..=char::MAX)
            .filter(|&it| !is_right_to_left(it))
            .zip(rng.usize(..count)..count)
        {
            set.chars.insert(character, glyph);
        }
    }
    let characters = Vec::from_iter(set.chars.keys().copied());
    for _ in 0..characters.len().min(20) {
        let [left, right] = [(); 2].map(|()| *rng.choice(&characters).unwrap());
        set.kerning.insert((left, right), rng.i16(..) | 1);
    }
    set
}

fn ink(left: i16, top: i16, width: u16, pixels: impl Iterator<Item = u32>) -> Vec<(i16, i16, u32)> {
    let place =
        |(at, color): (u16, u32)| (left + (at % width) as i16, top + (at / width) as i16, color);
    (0..).zip(pixels).filter(|(_, color)| color & 0xff != 0).map(place).collect()
}

#[test]
fn random_fonts_come_back_whole() {
    let mut rng = Rng::with_seed(1);
    for round in 0..400 {
        let count = rng.usize(1..40);
        let set = random_set(&mut rng, PAINTS[round % PAINTS.len()].0, count);
        let words = pack(set.clone());
        let font = Packed::new(&words);
        assert_eq!(
            (font.line_height(), font.baseline(), font.fallback() as usize),
            (set.line_height, set.baseline, set.fallback)
        );
        assert!(font.chars().map(|(character, _)| character).eq(set.chars.keys().copied()));
        for character in set.chars.keys().copied().chain([rng.char(..), '\0', char::MAX]) {
            let [read, given] =
                [font.find(character), set.chars.get(&character).map(|&it| it as u32)];
            let place = |glyph| Metrics { first_pixel: 0, ..font.metrics(glyph) };
            assert_eq!(read.map(place), given.map(place));
        }
        let kerned = set.kerning.keys().flat_map(|&(left, right)| [left, right]);
        let some = Vec::from_iter(kerned.chain(set.chars.keys().copied().take(20)));
        for (&left, &right) in some.iter().flat_map(|left| some.iter().map(move |it| (left, it))) {
            let [first, second] = [left, right].map(|it| font.find(it).unwrap());
            assert_eq!(font.kerning(first, second), *set.kerning.get(&(left, right)).unwrap_or(&0));
        }
        for (index, glyph) in (0..).zip(&set.glyphs) {
            let read = font.metrics(index);
            let pixels = (0..u32::from(read.width * read.height))
                .map(|at| font.pixel(read.first_pixel + at));
            assert_eq!(read.advance, glyph.advance);
            assert_eq!(
                ink(read.left, read.top, read.width, pixels),
                ink(glyph.left, glyph.top, glyph.width, glyph.pixels.iter().copied())
            );
        }
    }
}

#[test]
fn the_depth_is_the_smallest_that_loses_nothing() {
    for (paint, depth) in PAINTS {
        let words = pack(random_set(&mut Rng::with_seed(2), paint, 60));
        assert_eq!(Packed::new(&words).depth(), depth);
    }
}

#[test]
fn equal_pictures_are_stored_once() {
    let mut set = random_set(&mut Rng::with_seed(3), PAINTS[7].0, 20);
    let alone = pack(set.clone()).len();
    set.glyphs.extend(set.glyphs.clone());
    assert!(pack(set.clone()).len() <= alone + 20);
}

#[test]
fn glyphs_of_one_size_spend_no_bits_on_metrics() {
    let framed = |index: u32| {
        let inside = (0..62).map(|bit| if u64::from(index) >> bit & 1 == 1 { u32::MAX } else { 0 });
        let pixels = [u32::MAX].into_iter().chain(inside).chain([u32::MAX]).collect();
        Glyph { width: 8, height: 8, advance: 8, pixels, ..Glyph::default() }
    };
    let words = |count| {
        pack(GlyphSet { glyphs: (0..count).map(framed).collect(), ..GlyphSet::default() }).len()
    };
    assert_eq!(words(1000) - words(100), 900);
}

#[test]
fn one_changed_pixel_changes_the_hash() {
    let mut set = random_set(&mut Rng::with_seed(4), PAINTS[0].0, 20);
    let before = Packed::new(&pack(set.clone())).id();
    set.glyphs.iter_mut().find(|glyph| !glyph.pixels.is_empty()).unwrap().pixels[0] ^= 0xff;
    assert_ne!(Packed::new(&pack(set.clone())).id(), before);
}
