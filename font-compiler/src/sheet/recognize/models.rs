//! What each character looks like.
//!
//! `models.txt` draws them in blocks: a line of characters, then the rows of their pictures. A
//! character's model is the mean of its drawings. Punctuation is drawn in its place beside
//! capitals of seven rows.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use super::{Mask, shape::Shape};
use crate::picture::Picture;

/// A character as it is usually drawn.
pub(super) struct Model {
    pub shape: Shape,
    /// The top and bottom of its ink, where a capital's are 0 and 1.
    pub span: [f32; 2],
}

/// Printable ASCII but for the space, and the Greek and Cyrillic capitals that Latin lacks.
pub(super) static MODELS: LazyLock<BTreeMap<char, Model>> = LazyLock::new(|| {
    let mut drawings: BTreeMap<char, Vec<Model>> = BTreeMap::new();
    let lines: Vec<Vec<&str>> =
        include_str!("models.txt").lines().map(|line| line.split_whitespace().collect()).collect();
    for block in lines.split(Vec::is_empty) {
        for (column, character) in block[0].concat().chars().enumerate() {
            let rows: Vec<&[u8]> = block[1..].iter().map(|row| row[column].as_bytes()).collect();
            drawings.entry(character).or_default().push(model_of(&rows));
        }
    }
    let mean = |drawings: Vec<Model>| Model {
        shape: Shape::mean(drawings.iter().map(|drawing| &drawing.shape)),
        span: drawings[0].span,
    };
    drawings.into_iter().map(|(character, drawings)| (character, mean(drawings))).collect()
});

/// Strokes are made half as thick again, which lies between light fonts and heavy ones.
fn model_of(rows: &[&[u8]]) -> Model {
    let (width, height) = (2 * rows[0].len() + 1, 2 * rows.len() + 1);
    let mut pixels = vec![0; width * height];
    for (y, row) in rows.iter().enumerate() {
        for x in (0..row.len()).filter(|&x| row[x] == b'#') {
            for line in 2 * y..2 * y + 3 {
                let at = line * width + 2 * x;
                (pixels[at], pixels[at + 1], pixels[at + 2]) = (1, 1, 1);
            }
        }
    }
    let mask = Mask::of(&Picture { width, height, pixels }, 0, &|_| true);
    let ink = mask.bounds(mask.area()).expect("every drawing has ink");
    let span = [ink.y, ink.bottom() - 1].map(|y| y as f32 / 14.0);
    Model { shape: Shape::of(&mask, ink, 0.0), span }
}

/// The mean of these characters' models.
pub(super) fn mean(characters: &[char]) -> Shape {
    Shape::mean(characters.iter().map(|character| &MODELS[character].shape))
}

/// The models of these characters, each set apart from their mean.
pub(super) fn set_apart(characters: &[char]) -> Vec<Shape> {
    let mean = mean(characters);
    characters.iter().map(|character| MODELS[character].shape.apart_from(&mean)).collect()
}
