//! A sheet as it looks against one background.

use std::cell::OnceCell;

use super::{Glyph, Mask, Specimen};
use crate::sheet::{THOROUGH_PIXELS, baseline};
use crate::{ink::Ground, picture::Picture};

/// The contrast up to which a pixel may be noise.
const FAINT: u32 = 12;

pub(in crate::sheet) struct View<'a> {
    pub picture: &'a Picture,
    pub ground: Ground,
    /// All of the ink, but for the faint noise that lossy formats leave.
    pub ink: Mask,
    /// The brightness between the ink's light parts and its dark ones, if it has both.
    middle: Option<u32>,
    parts: [OnceCell<Mask>; 2],
}

impl<'a> View<'a> {
    /// `colors` are the picture's, the commonest first.
    pub(in crate::sheet) fn of(
        picture: &'a Picture,
        ground: Ground,
        colors: &[(u32, usize)],
    ) -> Self {
        let colors = &colors[..colors.len().min(64)];
        let strongest = colors.iter().map(|it| ground.contrast(it.0)).max().unwrap_or(0);
        let faint = (strongest / 4).min(FAINT);
        let ink = Mask::of(picture, ground.background, &|pixel| ground.contrast(pixel) > faint);
        let total = ink.count(ink.area());
        let common = colors.iter().filter(|it| ground.contrast(it.0) > faint && it.1 > total / 50);
        let tones = || common.clone().map(|it| brightness(it.0));
        let (darkest, lightest) = (tones().min().unwrap_or(0), tones().max().unwrap_or(0));
        let has_parts = lightest - darkest >= 48 && picture.pixels.len() <= THOROUGH_PIXELS;
        let middle = has_parts.then_some((darkest + lightest) / 2);
        Self { picture, ground, ink, middle, parts: Default::default() }
    }

    /// Whether one colour of the supposed ink fills the corners of the letters' cells. It is then
    /// the true background or a frame, and the letters were seen by their outlines.
    pub(in crate::sheet) fn has_backdrop(&self, specimen: &Specimen) -> bool {
        let mut corners = Vec::new();
        for (_, Glyph { cell, .. }) in specimen.anchor().iter().flat_map(|it| specimen.members(it))
        {
            for row in [cell.y, cell.bottom() - 1].map(|y| self.picture.row(y)) {
                corners.extend([row[cell.x] as usize, row[cell.right() - 1] as usize]);
            }
        }
        let usual = baseline::commonest(corners.clone());
        usual.is_some_and(|usual| {
            let count = corners.iter().filter(|&&corner| corner == usual).count();
            self.ground.contrast(usual as u32) > FAINT && 10 * count >= 7 * corners.len()
        })
    }

    /// In how many ways [`Self::part`] can show the ink.
    pub(in crate::sheet) fn parts(&self) -> usize {
        if self.middle.is_some() { 3 } else { 1 }
    }

    /// All of the ink, then its light part, then its dark one. An outline or a shadow makes blobs
    /// of letters, and one of those parts is then their strokes.
    pub(in crate::sheet) fn part(&self, index: usize) -> &Mask {
        let (Some(middle), 1..) = (self.middle, index) else { return &self.ink };
        let is_part =
            |it| self.ground.contrast(it) > FAINT && (brightness(it) > middle) == (index == 1);
        self.parts[index - 1]
            .get_or_init(|| Mask::of(self.picture, self.ground.background, &is_part))
    }
}

/// From 0 to 255, as seen over black.
fn brightness(pixel: u32) -> u32 {
    let (red, green, blue) = (pixel >> 24, pixel >> 16 & 0xff, pixel >> 8 & 0xff);
    (3 * red + 4 * green + blue) * (pixel & 0xff) / (8 * 255)
}
