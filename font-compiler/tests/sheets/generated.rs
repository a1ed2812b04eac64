//! Sheets made at random from the project's fonts, in many orders and cuts: none is misread.

use fastrand::Rng;
use image::{Rgba, RgbaImage, imageops};

use crate::fixtures::*;

/// A sheet, with the glyph that each of its characters should give.
struct Sample {
    sheet: RgbaImage,
    glyphs: Vec<RgbaImage>,
}

fn sample(text: &str, random: &mut Rng) -> Sample {
    let is_mono = random.bool() || !text.is_ascii();
    let mut glyphs = if is_mono { letters(text) } else { proportional_letters(text) };
    let scale = random.choice([1, 1, 2]).unwrap();
    let (width, height) = (glyphs[0].width() * scale, glyphs[0].height() * scale);
    for glyph in &mut glyphs {
        *glyph = enlarged(glyph, scale);
    }
    let columns = random.choice([8, 10, 13, 16, 20, 32]).unwrap();
    let cut = random.u8(..7);
    if cut < 2 {
        glyphs = glyphs.iter().map(|glyph| trimmed(glyph, 1)).collect();
    }
    let pad = |glyph: &RgbaImage| {
        let mut cell = RgbaImage::from_pixel(width + 1, height, MAGENTA);
        imageops::replace(&mut cell, glyph, 0, 0);
        cell
    };
    let plain = arrange(&glyphs, columns, [0, 0], CLEAR);
    let sheet = match cut {
        0 => arrange(&glyphs, columns, [1, 1], MAGENTA),
        1 => arrange(&glyphs.iter().map(pad).collect::<Vec<_>>(), columns, [0, 0], MAGENTA),
        2 => arrange(&glyphs, columns, [random.u32(..2), 1], CLEAR),
        3 => padded(&plain, plain.width() + random.u32(..30), plain.height() + random.u32(5..30)),
        _ => plain,
    };
    let (ink, ground) = random.choice([(WHITE, CLEAR), (BLACK, WHITE), (YELLOW, BLACK)]).unwrap();
    Sample { sheet: recolor(&sheet, ink, ground), glyphs }
}

#[test]
fn known_orders_are_read() {
    let mut random = Rng::with_seed(6);
    for _ in 0..40 {
        let first = random.choice([' ', ' ', '!', '0', 'A']).unwrap();
        let text = span(first, random.choice(['Z', '_', 'z', '~']).unwrap());
        let Sample { sheet, glyphs } = sample(&text, &mut random);
        read(&sheet, &[]).assert_draws(&text, &glyphs);
    }
}

#[test]
fn other_orders_are_read() {
    let mut random = Rng::with_seed(7);
    for _ in 0..16 {
        let mut parts = [span('A', 'Z'), span('a', 'z'), span('0', '9'), ".,!?-".into()];
        random.shuffle(&mut parts);
        let text = parts.concat();
        let Sample { sheet, glyphs } = sample(&text, &mut random);
        read(&sheet, &[]).assert_shapes(&text, &glyphs);
    }
}

#[test]
fn faults_in_an_order_are_never_misread() {
    let mut random = Rng::with_seed(8);
    let capitals = span('A', 'Z');
    for round in 0..28 {
        let text = span(' ', random.choice(['Z', '_', '~']).unwrap());
        let letter = random.usize(..25);
        let pair = &capitals[letter..letter + 2];
        let text = match round % 7 {
            0 => text.replace(random.choice(text.chars().skip(1).collect::<Vec<_>>()).unwrap(), ""),
            1 => text.replace(random.choice(['A', 'B', 'Y', 'Z']).unwrap(), ""),
            2 => text.replace(pair, &pair.chars().rev().collect::<String>()),
            3 => text.replace(&capitals, KEYBOARD),
            4 => text.replace(&capitals, "αßΓδεΦ≡Θ∩µπΩσΣτφ∞±÷≈√ⁿ²⌠⌡¥"),
            5 => text.replace("0123456789", "1234567890"),
            _ => text.replace(&capitals, "☺☻♥♦♣♠•◘○◙♂♀♪♫☼►◄↕‼¶§▬↨↑↓→"),
        };
        let Sample { sheet, glyphs } = sample(&text, &mut random);
        if !text.is_ascii() && text.contains('~') {
            refused(&sheet, &[], &["'A' could be read in more than one way"]);
            continue;
        }
        if !text.contains(|it: char| it.is_ascii_alphabetic()) {
            assert!(
                read(&sheet, &[]).chars().chars().all(|it| !it.is_ascii_alphabetic()),
                "{text}"
            );
            continue;
        }
        let font = read(&sheet, &["fold_case=false"]);
        let ascii = text.replace(|it: char| !it.is_ascii_alphanumeric(), " ");
        font.assert_shapes(&ascii, &glyphs);
        assert!(
            font.chars().chars().filter(char::is_ascii_alphanumeric).all(|it| text.contains(it)),
            "{text}"
        );
    }
}

#[test]
fn sprites_and_noise_are_refused_with_no_guess() {
    let mut random = Rng::with_seed(9);
    for round in 0..8 {
        let side = random.u32(5..17);
        let mut sprite = |_| {
            let color = Rgba([random.u8(64..), random.u8(..), random.u8(..), 255]);
            let noise =
                RgbaImage::from_fn(side, side, |_, _| if random.bool() { color } else { CLEAR });
            // Every other sheet is of creatures, which are the same on both sides.
            let mirrored = |x: u32| if round % 2 == 0 { x.min(side - 1 - x) } else { x };
            padded(
                &RgbaImage::from_fn(side, side, |x, y| noise[(mirrored(x), y)]),
                side + 1,
                side + 1,
            )
        };
        let sprites: Vec<_> = (0..96).map(&mut sprite).collect();
        let sheet = arrange(&sprites, 16, [0, 0], CLEAR);
        refused(&sheet, &[], &[NO_ALPHABET]);
        assert_eq!(read(&sheet, &[&format!("cell={0}x{0}", side + 1)]).chars(), " ");
    }
}
