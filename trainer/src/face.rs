//! A font as plain masks, and the changes that make more fonts of one.

use std::collections::BTreeMap;

use fastrand::Rng;
use image::imageops::{self, FilterType};
use image::{GrayImage, Luma};

/// Glyphs of one height, which share a baseline and have no blank columns at their sides.
#[derive(Clone, Default, PartialEq)]
pub struct Face {
    pub glyphs: BTreeMap<char, GrayImage>,
}

/// The level of a pixel, which is 0 outside the mask.
pub fn level(mask: &GrayImage, x: i32, y: i32) -> u8 {
    mask.get_pixel_checked(x as u32, y as u32).map_or(0, |pixel| pixel[0])
}

/// A mask from a function of each pixel's place.
pub fn mask(width: u32, height: u32, level: impl Fn(i32, i32) -> u8) -> GrayImage {
    GrayImage::from_fn(width, height, |x, y| Luma([level(x as i32, y as i32)]))
}

/// The first inked row, and the one after the last.
pub fn inked_rows(glyph: &GrayImage) -> Option<(u32, u32)> {
    let is_inked = |&y: &u32| (0..glyph.width()).any(|x| glyph[(x, y)][0] != 0);
    Some(((0..glyph.height()).find(is_inked)?, (0..glyph.height()).rfind(is_inked)? + 1))
}

impl Face {
    /// Trims the glyphs, and leaves out blank ones.
    pub fn new(glyphs: impl IntoIterator<Item = (char, GrayImage)>) -> Self {
        let trim = |(character, glyph): (char, GrayImage)| {
            let (left, right) = inked_rows(&imageops::rotate90(&glyph))?;
            let trimmed = imageops::crop_imm(&glyph, left, 0, right - left, glyph.height());
            Some((character, trimmed.to_image()))
        };
        Self { glyphs: glyphs.into_iter().filter_map(trim).collect() }
    }

    pub fn height_of(&self, character: char) -> u32 {
        self.glyphs.get(&character).and_then(inked_rows).map_or(0, |(top, bottom)| bottom - top)
    }

    fn map(&self, mut change: impl FnMut(&GrayImage) -> GrayImage) -> Self {
        Self::new(self.glyphs.iter().map(|(&character, glyph)| (character, change(glyph))))
    }

    /// Keeps these characters, and only the rows that they use.
    pub fn subset(&self, text: &str) -> Self {
        let mut kept = self.clone();
        kept.glyphs.retain(|&character, _| text.contains(character));
        let rows = || kept.glyphs.values().filter_map(inked_rows);
        let top = rows().map(|it| it.0).min().unwrap_or(0);
        let bottom = rows().map(|it| it.1).max().unwrap_or(1);
        kept.map(|glyph| imageops::crop_imm(glyph, 0, top, glyph.width(), bottom - top).to_image())
    }

    /// Smears the ink to the right and down.
    pub fn bold(&self, across: u32, down: u32) -> Self {
        self.map(|glyph| {
            mask(glyph.width() + across, glyph.height() + down, |x, y| {
                let row = |y| (0..=across as i32).map(move |dx| level(glyph, x - dx, y));
                (0..=down as i32).flat_map(|dy| row(y - dy)).max().unwrap_or(0)
            })
        })
    }

    /// Moves each row right by this much for each row below it.
    pub fn slanted(&self, slope: f32) -> Self {
        self.map(|glyph| {
            let shift = |y: i32| (slope * (glyph.height() as i32 - 1 - y) as f32) as i32;
            mask(glyph.width() + shift(0) as u32, glyph.height(), |x, y| {
                level(glyph, x - shift(y), y)
            })
        })
    }

    pub fn scaled(&self, [across, down]: [f32; 2], filter: FilterType) -> Self {
        let times = |length: u32, scale: f32| ((length as f32 * scale).round() as u32).max(1);
        self.map(|glyph| {
            imageops::resize(
                glyph,
                times(glyph.width(), across),
                times(glyph.height(), down),
                filter,
            )
        })
    }

    /// One bit a pixel.
    pub fn crisp(&self, threshold: u8) -> Self {
        self.map(|glyph| {
            mask(glyph.width(), glyph.height(), |x, y| {
                255 * u8::from(level(glyph, x, y) > threshold)
            })
        })
    }

    /// Takes a pixel off some outer corners, as artists do to round a blocky font.
    pub fn rounded(&self, random: &mut Rng) -> Self {
        let corners = [[1, 1], [1, -1], [-1, 1], [-1, -1]].map(|it| (random.u8(..4) != 0, it));
        self.map(|glyph| {
            mask(glyph.width(), glyph.height(), |x, y| {
                let at = |dx, dy| level(glyph, x + dx, y + dy) != 0;
                let is_corner = |&(is_cut, [dx, dy]): &(bool, [i32; 2])| {
                    is_cut
                        && !at(dx, 0)
                        && !at(0, dy)
                        && at(-dx, -dy)
                        && at(-2 * dx, 0)
                        && at(0, -2 * dy)
                };
                if corners.iter().any(is_corner) { 0 } else { level(glyph, x, y) }
            })
        })
    }

    /// Rounds off the outer corners, by about this radius.
    pub fn softened(&self, radius: f32) -> Self {
        self.map(|glyph| {
            let framed =
                mask(glyph.width() + 16, glyph.height() + 16, |x, y| level(glyph, x - 8, y - 8));
            let blurred = imageops::fast_blur(&framed, radius);
            mask(glyph.width(), glyph.height(), |x, y| {
                level(glyph, x, y) * u8::from(level(&blurred, x + 8, y + 8) > 120)
            })
        })
    }

    /// Bends each glyph in a way of its own, as drawing by hand does.
    pub fn warped(&self, random: &mut Rng) -> Self {
        let reach = self.height_of('H') as f32 * (0.04 + 0.08 * random.f32());
        self.map(|glyph| {
            let phases = [0; 2].map(|_| std::f32::consts::TAU * random.f32());
            let shift = |axis: usize, at: i32| {
                (reach * (phases[axis] + 5.0 * at as f32 / glyph.height() as f32).sin()).round()
                    as i32
            };
            let margin = reach.ceil() as i32;
            mask(glyph.width() + 2 * margin as u32, glyph.height(), |x, y| {
                level(glyph, x - margin + shift(0, y), y + shift(1, x + y) / 2)
            })
        })
    }

    /// The face as a game might have it: bolder, wider, slanted or enlarged.
    pub fn varied(mut self, random: &mut Rng) -> Self {
        let size = self.height_of('H').max(self.height_of('0'));
        let is_crisp =
            self.glyphs.values().flat_map(|it| it.iter()).all(|it| matches!(it, 0 | 255));
        if size >= 12 && random.u8(..5) < 2 {
            self = self.scaled([0.7 + random.f32(), 1.0], FilterType::Triangle);
            self = if is_crisp { self.crisp(100) } else { self };
        }
        if size >= 7 && random.u8(..4) == 0 {
            self = self.bold(random.u32(1..=1 + size / 12), random.u32(..=size / 12));
        }
        if size < 12 && random.u8(..6) == 0 {
            let scale = random.choice([[2.0, 1.0], [1.0, 2.0], [2.0, 2.0], [3.0, 3.0]]).unwrap();
            self = self.scaled(scale, FilterType::Nearest);
            self = if random.bool() { self.bold(1, random.u32(..2)).rounded(random) } else { self };
        }
        if size >= 7 && random.u8(..14) == 0 {
            self = self.slanted(0.15 + 0.3 * random.f32());
        }
        self
    }
}
