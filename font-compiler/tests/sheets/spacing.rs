//! Letters neither touch nor stand far apart, unless the sheet says how they stand.

use image::{RgbaImage, imageops};

use crate::fixtures::*;

fn text() -> String {
    span('A', 'Z') + &span('0', '9')
}

/// The monospace font without its blank column.
fn flush(text: &str) -> Vec<RgbaImage> {
    letters(text).iter().map(|tile| padded(tile, 7, 16)).collect()
}

#[test]
fn letters_that_would_touch_are_a_pixel_of_the_art_apart() {
    for times in [1, 3] {
        let sheet = enlarged(&arrange(&flush(&text()), 12, [1, 1], YELLOW), times);
        assert_eq!(read(&sheet, &[]).advances("Mi"), [8 * times as u16; 2]);
        assert_eq!(read(&sheet, &["spacing=0"]).advances("M"), [7 * times as u16]);
    }
    assert_eq!(read(&grid(&letters(&text()), 12), &[]).advances("Mi"), [8; 2]);
}

#[test]
fn outlines_may_touch() {
    let glyphs: Vec<_> = tight_letters(&text()).iter().map(|it| outlined(it, 1)).collect();
    assert_eq!(read(&arrange(&glyphs, 12, [0, 1], CLEAR), &[]).gap('H', 'E'), 0);
}

#[test]
fn narrow_letters_at_the_left_of_their_cells_make_a_proportional_font() {
    let text = text() + &span('a', 'z');
    let sheet = grid(&proportional_letters(&text), 12);
    let font = read(&sheet, &[]);
    assert_eq!([font.gap('i', 'l'), font.gap('M', 'W')], [1, 1]);
    assert_eq!(read(&sheet, &["proportional=false"]).advances("iM"), [10; 2]);
}

#[test]
fn letters_in_the_middle_of_wide_cells_are_brought_together() {
    let roomy = |tile: &RgbaImage| {
        let mut cell = RgbaImage::new(20, 16);
        imageops::replace(&mut cell, tile, 6, 0);
        cell
    };
    let font = read(&grid(&letters(&text()).iter().map(roomy).collect::<Vec<_>>(), 12), &[]);
    assert_eq!(font.gap('H', 'E'), 1);
}

#[test]
fn a_sheet_in_the_order_of_ascii_or_of_given_characters_keeps_its_advances() {
    let ascii = span(' ', '~');
    assert_eq!(read(&grid(&flush(&ascii), 16), &[]).advances("Mi"), [7; 2]);
    assert_eq!(read(&grid(&proportional_letters(&ascii), 16), &[]).advances("Mi"), [10; 2]);
    assert_eq!(
        read(&grid(&flush(&text()), 12), &[&format!("chars={}", text())]).advances("M"),
        [7]
    );
}
