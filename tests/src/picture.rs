//! Pictures that tests compare, and show as text.

use std::collections::BTreeMap;

use font_runtime::{Canvas, Color, Text};

/// Solid red, shown as `r`.
pub const RED: Color = Color::rgb(255, 0, 0);
/// Solid green, shown as `g`.
pub const GREEN: Color = Color::rgb(0, 255, 0);
/// Solid blue, shown as `b`.
pub const BLUE: Color = Color::rgb(0, 0, 255);

fn mark(pixel: [u8; 4]) -> char {
    match pixel {
        [255, 255, 255, 255] => '#',
        [255, 0, 0, 255] => 'r',
        [0, 255, 0, 255] => 'g',
        [0, 0, 255, 255] => 'b',
        [0, 0, 0, _] => '.',
        _ => '+',
    }
}

/// Checks what `rasterize` draws, from the text's position or from any ink before that, to its last ink.
#[track_caller]
pub fn assert_picture(text: &Text, expected: &[&str]) {
    let mut marks = BTreeMap::new();
    text.rasterize(|x, y, color| {
        _ = marks.insert((x, y), mark([color.r, color.g, color.b, color.a]))
    });
    let span = |axis: fn(&(i32, i32)) -> i32| {
        marks.keys().map(axis).fold(0, i32::min)..=marks.keys().map(axis).fold(-1, i32::max)
    };
    let row = |y| span(|at| at.0).map(|x| marks.get(&(x, y)).unwrap_or(&'.')).collect();
    let rows: Vec<String> = span(|at| at.1).map(row).collect();
    assert!(rows == expected, "drew:\n{}\nexpected:\n{}", rows.join("\n"), expected.join("\n"));
}

/// RGBA pixels on opaque black.
#[derive(Clone, PartialEq)]
pub struct Picture {
    /// Width and height.
    pub size: [u32; 2],
    /// Four for each pixel.
    pub bytes: Vec<u8>,
}

impl Picture {
    /// What the CPU draws.
    pub fn drawn(size: [u32; 2], draw: impl FnOnce(&mut Canvas)) -> Self {
        let mut bytes = [0, 0, 0, 255].repeat((size[0] * size[1]) as usize);
        draw(&mut Canvas::rgba(&mut bytes, size[0]));
        Self { size, bytes }
    }

    /// One pixel.
    pub fn at(&self, x: u32, y: u32) -> [u8; 4] {
        self.bytes.as_chunks().0[(y * self.size[0] + x) as usize]
    }

    /// The pixels that are not black.
    pub fn ink(&self) -> Vec<[u32; 2]> {
        let all = (0..self.size[1]).flat_map(|y| (0..self.size[0]).map(move |x| [x, y]));
        all.filter(|&[x, y]| self.at(x, y)[..3] != [0; 3]).collect()
    }

    /// The picture as text.
    pub fn rows(&self) -> Vec<String> {
        let row = |y| (0..self.size[0].min(200)).map(|x| mark(self.at(x, y))).collect();
        (0..self.size[1].min(100)).map(row).collect()
    }

    /// Checks that no channel differs by more than `tolerance`.
    #[track_caller]
    pub fn assert_near(&self, expected: &Self, tolerance: u8) {
        assert_eq!(self.size, expected.size);
        if let Some(at) =
            self.bytes.iter().zip(&expected.bytes).position(|(a, b)| a.abs_diff(*b) > tolerance)
        {
            let (x, y) = (at as u32 / 4 % self.size[0], at as u32 / 4 / self.size[0]);
            let (got, wanted) = (self.at(x, y), expected.at(x, y));
            panic!(
                "({x}, {y}) is {got:?}, not {wanted:?}\n{}\nexpected:\n{}",
                self.rows().join("\n"),
                expected.rows().join("\n")
            );
        }
    }
}
