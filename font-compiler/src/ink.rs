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
    Ground::of(picture, None, options)?.clear(picture, options.ink);
    Ok(())
}

impl Ground {
    /// The `background` option, else transparency, else the commonest colour.
    pub(crate) fn of(
        picture: &Picture,
        separator: Option<u32>,
        options: &Options,
    ) -> Result<Self, Error> {
        let background = match options.background {
            Some(color) => require_color(picture, color, "background")?,
            None if separator != Some(0) && picture.pixels.contains(&0) => 0,
            None => commonest_color(picture, separator)?,
        };
        Ok(Self { background, separator: separator.unwrap_or(background) })
    }

    #[inline(always)]
    pub(crate) fn is_ink(self, pixel: u32) -> bool {
        pixel != self.background && pixel != self.separator && pixel != 0
    }

    /// Makes the ground clear, and the ink white if it is a mask's.
    pub(crate) fn clear(self, picture: &mut Picture, wanted: Option<Ink>) {
        let tones = self.survey(picture);
        let on_grey = matches!(self.background, BLACK | WHITE);
        // The distance from the background at which ink is solid; 0 leaves that to its alpha.
        let solid_distance = match wanted {
            Some(Ink::Color) => None,
            _ if tones.is_one_color => Some(0),
            _ if tones.is_opaque_grey && on_grey => Some(255),
            Some(Ink::Mask) if self.background == 0 => Some(0),
            Some(Ink::Mask) => Some(tones.greatest_distance),
            None => None,
        };
        let pixels = &mut picture.pixels[..];
        let (mut at, count) = (0, pixels.len());
        while at < count {
            let pixel = pixels[at];
            pixels[at] = match solid_distance {
                _ if !self.is_ink(pixel) => 0,
                None => pixel,
                Some(0) => pixel | 0xffff_ff00,
                Some(solid) => {
                    0xffff_ff00 | ((pixel & 0xff) * distance(pixel, self.background) / solid)
                }
            };
            at += 1;
        }
    }

    fn survey(self, picture: &Picture) -> Tones {
        let mut tones = Tones { is_one_color: true, is_opaque_grey: true, greatest_distance: 0 };
        let pixels = &picture.pixels[..];
        let (mut at, count, mut last_ink) = (0, pixels.len(), 0);
        while at < count {
            let pixel = pixels[at];
            if pixel != last_ink && self.is_ink(pixel) {
                tones.is_one_color &= last_ink == 0 || pixel >> 8 == last_ink >> 8;
                tones.is_opaque_grey &= pixel == ((pixel >> 24) * 0x0101_0100) | 0xff;
                tones.greatest_distance =
                    tones.greatest_distance.max(distance(pixel, self.background));
                last_ink = pixel;
            }
            at += 1;
        }
        tones
    }
}

/// What all of a picture's ink has in common.
struct Tones {
    is_one_color: bool,
    is_opaque_grey: bool,
    greatest_distance: u32,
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
    if picture.pixels.contains(&color) {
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

/// Each colour with its number of pixels, commonest first.
pub(crate) fn colors_by_count(picture: &Picture) -> Vec<(u32, usize)> {
    // A small cache in front of the map, which is slow unoptimised.
    let mut recent = [(0, 0); 256];
    let mut counts = std::collections::BTreeMap::new();
    let pixels = &picture.pixels[..];
    let (mut at, count) = (0, pixels.len());
    while at < count {
        let pixel = pixels[at];
        let slot = &mut recent[(((pixel as u64 * 0x9e37_79b1) >> 24) & 0xff) as usize];
        if slot.0 != pixel {
            *counts.entry(slot.0).or_insert(0) += slot.1;
            *slot = (pixel, 0);
        }
        slot.1 += 1;
        at += 1;
    }
    for (color, count) in recent {
        *counts.entry(color).or_insert(0) += count;
    }
    let mut colors: Vec<_> = counts.into_iter().filter(|&(_, count)| count != 0).collect();
    colors.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
    colors
}
