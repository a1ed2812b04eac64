//! Glyphs whose widths are given by marker dots above them, or by a rule below.

use image::{Rgba, RgbaImage, imageops};

use crate::fixtures::*;

fn text() -> String {
    format!(" {}{}\"!.,", span('A', 'Z'), span('0', '9'))
}

/// Glyphs with a blank column before each, and a dot over that.
fn dotted(glyphs: &[RgbaImage], columns: usize, dot: Rgba<u8>) -> RgbaImage {
    let marked = |glyph: &RgbaImage| {
        let mut marked = RgbaImage::new(glyph.width() + 1, glyph.height() + 2);
        imageops::replace(&mut marked, glyph, 1, 2);
        marked[(0, 0)] = dot;
        marked
    };
    grid(&glyphs.iter().map(marked).collect::<Vec<_>>(), columns)
}

/// Glyphs with a line under each, and a blank column between them.
fn ruled(glyphs: &[RgbaImage], columns: usize) -> RgbaImage {
    let underlined = |glyph: &RgbaImage| {
        let mut underlined = padded(glyph, glyph.width(), glyph.height() + 2);
        imageops::replace(
            &mut underlined,
            &RgbaImage::from_pixel(glyph.width(), 1, WHITE),
            0,
            i64::from(glyph.height()) + 1,
        );
        underlined
    };
    arrange(&glyphs.iter().map(underlined).collect::<Vec<_>>(), columns, [0, 1], CLEAR)
}

#[test]
fn dots_may_have_a_colour_of_their_own_or_that_of_the_letters() {
    let (text, glyphs) = (text(), tight_letters(&text()));
    for (dot, columns) in [(WHITE, 99), (YELLOW, 99), (YELLOW, 14), (WHITE, 14)] {
        for flags in [&[][..], &[&format!("chars={text}")[..]]] {
            let font = read(&dotted(&glyphs, columns, dot), flags);
            font.assert_shapes(&text, &glyphs);
            assert!(font.packed().is_mask());
        }
    }
}

#[test]
fn an_outline_in_the_colour_of_the_dots_is_kept() {
    let text = text();
    let glyphs: Vec<_> = tight_letters(&text).iter().map(|it| outlined(it, 1)).collect();
    for flags in [&[][..], &["separator=#000000"], &["separator=#000000", &format!("chars={text}")]]
    {
        read(&dotted(&glyphs, 99, BLACK), flags).assert_shapes(&text, &glyphs);
    }
}

#[test]
fn a_width_rule_is_no_underline() {
    let (text, glyphs) = (text(), tight_letters(&text()));
    for (columns, times) in [(99, 1), (99, 3), (14, 1)] {
        let font = read(&enlarged(&ruled(&glyphs, columns), times), &[]);
        font.assert_shapes(&text, &glyphs.iter().map(|it| enlarged(it, times)).collect::<Vec<_>>());
        assert_eq!(font.gap('H', 'E'), times as i32);
        assert_eq!(font.advances(" "), [4 * times as u16], "the rule gives the space its width");
    }
}
