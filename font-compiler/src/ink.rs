//! Tells a picture's ink from its background, and a mask from a coloured font.
//!
//! The macro runs unoptimised, so loops over pixels are plain `while` loops.

use crate::options::{Ink, Options, color_text};
use crate::{Error, picture::Picture};

const WHITE: u32 = 0xffff_ffff;
const BLACK: u32 = 0x0000_00ff;

/// The colours that are not ink. A clear pixel never is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Ground {
    pub background: u32,
    /// The background again, where there is no separator.
    pub separator: u32,
}

/// Applies the ink rules to a whole picture, with the `background` and `ink` options.
/// The background becomes 0, and a mask's ink white.
pub(crate) fn apply(picture: &mut Picture, options: &Options) -> Result<(), Error> {
    let ground = Ground::of(picture, None, options)?;
    let paint = ground.paint_for(&picture.pixels, options.ink);
    ground.clear(&mut picture.pixels, paint);
    Ok(())
}

/// What becomes of ink.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Paint {
    /// It keeps its colours.
    Color,
    /// It turns white, and keeps its alpha.
    White,
    /// It turns white, and is solid at this distance from the background.
    Coverage(u32),
}

impl Ground {
    /// The `background` option, else transparency, else the commonest colour.
    pub(crate) fn of(
        picture: &Picture,
        separator: Option<u32>,
        options: &Options,
    ) -> Result<Self, Error> {
        let background = match options.background {
            // An opaque picture may be all ink, as tiles of terrain are.
            Some(0) => 0,
            Some(color) => require_color(picture, color, "background")?,
            None if separator != Some(0) && picture.has(0) => 0,
            None => commonest_color(picture, separator)?,
        };
        Ok(Self::new(background, separator))
    }

    pub(crate) fn new(background: u32, separator: Option<u32>) -> Self {
        Self { background, separator: separator.unwrap_or(background) }
    }

    /// With `&&`, a busy picture would mispredict a branch at every other pixel.
    #[inline(always)]
    pub(crate) fn is_ink(self, pixel: u32) -> bool {
        (pixel != self.background) & (pixel != self.separator) & (pixel != 0)
    }

    /// How much a pixel stands out from the ground, from 0 to 255.
    pub(crate) fn contrast(self, pixel: u32) -> u32 {
        match self.background {
            _ if !self.is_ink(pixel) => 0,
            0 => pixel & 0xff,
            background => (distance(pixel, background) * (pixel & 0xff)).div_ceil(255).max(1),
        }
    }

    /// The ink rules, for these pixels.
    pub(crate) fn paint_for(self, pixels: &[u32], wanted: Option<Ink>) -> Paint {
        let is_grey = |pixel: u32| pixel == ((pixel >> 24) * 0x0101_0100) | 0xff;
        match wanted {
            Some(Ink::Color) => Paint::Color,
            _ if self.is_one_color([pixels]) => Paint::White,
            // White that was multiplied by its alpha, or coverage that was copied to every channel.
            _ if self.background == 0
                && self.all_ink(pixels, &mut |it| it == (it & 0xff) * 0x0101_0101) =>
            {
                Paint::White
            }
            _ if matches!(self.background, BLACK | WHITE)
                && self.all_ink(pixels, &mut &is_grey) =>
            {
                Paint::Coverage(255)
            }
            Some(Ink::Mask) if self.background == 0 => Paint::White,
            Some(Ink::Mask) => {
                let mut greatest = 0;
                self.all_ink(pixels, &mut |pixel| {
                    greatest = greatest.max(distance(pixel, self.background));
                    greatest < 255
                });
                if greatest == 0 { Paint::White } else { Paint::Coverage(greatest) }
            }
            None => Paint::Color,
        }
    }

    /// Whether all of the ink in these pictures has one colour, whatever its alpha.
    pub(crate) fn is_one_color<'a>(self, pictures: impl IntoIterator<Item = &'a [u32]>) -> bool {
        let mut color = None;
        let mut is_same = |pixel: u32| *color.get_or_insert(pixel >> 8) == pixel >> 8;
        pictures.into_iter().all(|pixels| self.all_ink(pixels, &mut is_same))
    }

    /// Whether the ink passes a test, which is not asked twice in a row about one colour.
    fn all_ink(self, pixels: &[u32], test: &mut dyn FnMut(u32) -> bool) -> bool {
        let (mut at, count, mut last_ink) = (0, pixels.len(), 0);
        while at < count {
            let pixel = pixels[at];
            if (pixel != last_ink) & self.is_ink(pixel) {
                if !test(pixel) {
                    return false;
                }
                last_ink = pixel;
            }
            at += 1;
        }
        true
    }

    /// Makes the ground clear, and paints the ink.
    pub(crate) fn clear(self, pixels: &mut [u32], paint: Paint) {
        let (mut at, count) = (0, pixels.len());
        while at < count {
            let pixel = pixels[at];
            let painted = match paint {
                Paint::Color => pixel,
                Paint::White => pixel | 0xffff_ff00,
                Paint::Coverage(_) if !self.is_ink(pixel) => 0,
                Paint::Coverage(solid) => {
                    0xffff_ff00 | ((pixel & 0xff) * distance(pixel, self.background) / solid)
                }
            };
            pixels[at] = painted * self.is_ink(pixel) as u32;
            at += 1;
        }
    }
}

/// The greatest difference in red, green or blue.
pub(crate) fn distance(a: u32, b: u32) -> u32 {
    let ([r1, g1, b1, _], [r2, g2, b2, _]) = (a.to_be_bytes(), b.to_be_bytes());
    r1.abs_diff(r2).max(g1.abs_diff(g2)).max(b1.abs_diff(b2)).into()
}

/// Refuses a colour option that matches no pixel.
pub(crate) fn require_color(
    picture: &Picture,
    color: u32,
    option: &'static str,
) -> Result<u32, Error> {
    if picture.has(color) {
        return Ok(color);
    }
    let commonest: Vec<_> =
        colors_by_count(picture).iter().take(3).map(|&(color, _)| color_text(color)).collect();
    Err(Error::new(format!(
        "`{option}` is {}, but no pixel has that colour\n\
         the top left pixel is {}, and the commonest colours are {}",
        color_text(color),
        color_text(picture.pixels[0]),
        commonest.join(", ")
    ))
    .blame(option))
}

fn commonest_color(picture: &Picture, separator: Option<u32>) -> Result<u32, Error> {
    let mut colors = colors_by_count(picture);
    colors.retain(|&(color, _)| Some(color) != separator);
    match colors[..] {
        [] => Ok(0),
        [(one, count), (other, other_count), ..] if count == other_count => {
            let [one, other] = [one, other].map(color_text);
            Err(Error::new(format!(
                "{one} and {other} cover {count} pixels each, so either could be the background\n\
                 give `background = \"{one}\"` or `background = \"{other}\"`"
            )))
        }
        [(color, _), ..] => Ok(color),
    }
}

/// Each colour with its number of pixels, commonest first. The numbers are estimates for a picture
/// of many megapixels, and one of very many colours has some rare ones left out.
pub(crate) fn colors_by_count(picture: &Picture) -> Vec<(u32, usize)> {
    const MOST_LOOK_UPS: usize = 1 << 16;
    // A small cache in front of the map, which is slow unoptimised.
    let mut recent = [(0, 0); 256];
    let mut counts = std::collections::BTreeMap::new();
    let pixels = &picture.pixels[..];
    let (mut at, count, mut look_ups) = (0, pixels.len(), 0);
    // A prime step does not keep to the same columns of a grid.
    let step = if count > 1 << 22 { 61 } else { 1 };
    while at < count {
        let pixel = pixels[at];
        let slot = &mut recent[(((pixel as u64 * 0x9e37_79b1) >> 24) & 0xff) as usize];
        if slot.0 != pixel {
            if look_ups < MOST_LOOK_UPS || slot.1 > 16 * step {
                *counts.entry(slot.0).or_insert(0) += slot.1;
                look_ups += 1;
            }
            *slot = (pixel, 0);
        }
        slot.1 += step;
        at += step;
    }
    for (color, count) in recent {
        *counts.entry(color).or_insert(0) += count;
    }
    let mut colors: Vec<_> = counts.into_iter().filter(|&(_, count)| count != 0).collect();
    colors.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
    colors
}
