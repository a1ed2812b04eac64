//! Enlarged pictures of a font, in which a wrong option is seen at a glance.

use font_compiler::{Picture, Rect};
use font_format::Packed;
use font_runtime::{Canvas, Color, Font, Style, Text, fonts};
use image::{Pixel, Rgba, RgbaImage};

use crate::{Result, output};

/// Mid-toned, so that both black and white ink show.
const PAPER: u32 = 0x3c46_58ff;
const ADVANCE_BOX: u32 = 0x5462_7aff;
const BASELINE: u32 = 0xe060_60ff;
const MAPPED_FRAME: u32 = 0x20c0_e0ff;
const UNMAPPED_FRAME: u32 = 0x8080_80ff;
const LABEL_GROUND: u32 = 0x1014_1cff;
const LABEL: Style = Style::new().color(Color::rgb(255, 220, 80));
const LABEL_FONT: Font = fonts::PROPORTIONAL;
const LABEL_FALLBACKS: &[Font] = &[fonts::MONO];
const LABEL_HEIGHT: usize = 16;
const MARGIN: usize = 2;

/// Every character's glyph on the box of its advance, with the baseline and a label.
pub fn specimen(font: Font) -> Result<RgbaImage> {
    let packed = Packed::new(font.words());
    let chars: Vec<(char, u32)> = packed.chars().collect();
    let [mut left, mut top, mut right, mut bottom] = [0, 0, 1, i32::from(packed.line_height())];
    for glyph in chars.iter().map(|&(_, glyph)| packed.metrics(glyph)) {
        let (x, y) = (i32::from(glyph.left), i32::from(glyph.top));
        (left, top) = (left.min(x), top.min(y));
        right = right.max(x + i32::from(glyph.width)).max(packed.to_pixels(glyph.advance).into());
        bottom = bottom.max(y + i32::from(glyph.height));
    }
    let labels: Vec<String> = chars.iter().map(|&(character, _)| label(character, true)).collect();
    let label_width =
        labels.iter().map(|text| label_text(text, &LABEL).size().width as usize).max();
    let tile_at = |scale: usize| {
        let width = ((right - left) as usize * scale).max(label_width.unwrap_or(0));
        [width, (bottom - top) as usize * scale + LABEL_HEIGHT].map(|side| side + 2 * MARGIN)
    };
    let columns = chars.len().isqrt().next_power_of_two().max(16).min(chars.len());
    let size_at = |scale| {
        let [width, height] = tile_at(scale);
        [columns * width, chars.len().div_ceil(columns) * height]
    };
    let scale = largest_scale(64usize.div_ceil((bottom - top) as usize), size_at);
    let mut page = Page::new(size_at(scale), scale, "choose fewer characters with --subset")?;

    let [tile_width, tile_height] = tile_at(scale);
    for (index, (&(character, glyph), label)) in chars.iter().zip(&labels).enumerate() {
        let (x, y) =
            (index % columns * tile_width + MARGIN, index / columns * tile_height + MARGIN);
        let place = |across: i32, down: i32| {
            [x + (across - left) as usize * scale, y + LABEL_HEIGHT + (down - top) as usize * scale]
        };
        let metrics = packed.metrics(glyph);
        let advance = usize::from(metrics.advance) * scale * usize::from(packed.unit()) / 64;
        page.label([x, y], &label_text(label, &LABEL));
        page.fill(place(0, 0), [advance, usize::from(packed.line_height()) * scale], ADVANCE_BOX);
        page.fill(
            place(0, i32::from(packed.baseline()).clamp(top, bottom)),
            [advance, 1],
            BASELINE,
        );
        if font.is_scalable() {
            let (text, style) = (character.to_string(), Style::new().scale(scale as f32));
            page.draw(place(0, 0), &Text::new(font, &text, &style));
            continue;
        }
        let pixel = |at| packed.pixel(metrics.first_pixel + at as u32);
        let size = [metrics.width, metrics.height].map(usize::from);
        page.enlarge(place(metrics.left.into(), metrics.top.into()), size, pixel);
    }
    Ok(page.picture)
}

/// The sheet itself, with each cell framed and its character in the corner.
pub fn overlay(sheet: &Picture, cells: &[(Rect, Option<char>)]) -> Result<RgbaImage> {
    let cell_height = cells.iter().map(|(cell, _)| cell.height).max().unwrap_or(1);
    let size_at = |scale| [sheet.width * scale + 1, sheet.height * scale + 1];
    let scale = largest_scale(96usize.div_ceil(cell_height), size_at);
    let mut page = Page::new(size_at(scale), scale, "use --specimen")?;
    page.enlarge([0, 0], [sheet.width, sheet.height], |at| sheet.pixels[at]);
    // Mapped cells come last, so that their frames are whole.
    let unmapped = cells.iter().filter(|(_, character)| character.is_none());
    for (cell, character) in unmapped.chain(cells.iter().filter(|(_, it)| it.is_some())) {
        let [x, y, width, height] = [cell.x, cell.y, cell.width, cell.height].map(|it| it * scale);
        let color = if character.is_some() { MAPPED_FRAME } else { UNMAPPED_FRAME };
        page.fill([x, y], [width, 1], color);
        page.fill([x, y], [1, height], color);
        page.fill([x, y + height], [width + 1, 1], color);
        page.fill([x + width, y], [1, height], color);
        if let Some(character) = *character {
            // Glyphs are most often blank at the bottom right.
            let label = label(character, false);
            let is_roomy = width as f32 >= 3.0 * label_text(&label, &LABEL).size().width;
            let style = LABEL.scale(if is_roomy { 2.0 } else { 1.0 });
            let text = label_text(&label, &style);
            let size = text.size();
            let left = (x + width).saturating_sub(size.width as usize + 1);
            page.label([left, (y + height).saturating_sub(size.height as usize)], &text);
        }
    }
    Ok(page.picture)
}

/// The character where the ready fonts can show it, and its code otherwise or on request.
fn label(character: char, with_code: bool) -> String {
    let (text, code) = (character.to_string(), format!("{:04X}", u32::from(character)));
    let mut is_shown = false;
    for font in [LABEL_FONT].iter().chain(LABEL_FALLBACKS).filter(|font| font.covers(&text)) {
        font.rasterize(&text, &LABEL, |_, _, _| is_shown = true);
    }
    match (is_shown, with_code) {
        (true, true) => format!("{text} {code}"),
        (true, false) => text,
        (false, _) => code,
    }
}

fn label_text<'a>(text: &'a str, style: &'a Style) -> Text<'a> {
    Text::new(LABEL_FONT, text, style).fallbacks(LABEL_FALLBACKS)
}

/// The largest scale up to `wanted` whose picture a viewer still opens at once.
fn largest_scale(wanted: usize, size_at: impl Fn(usize) -> [usize; 2]) -> usize {
    let is_handy = |&scale: &usize| size_at(scale)[0].saturating_mul(size_at(scale)[1]) <= 16 << 20;
    (1..=wanted).rev().find(is_handy).unwrap_or(1)
}

/// An opaque picture, on which a font's pixels are `scale` wide.
struct Page {
    picture: RgbaImage,
    scale: usize,
}

impl Page {
    fn new([width, height]: [usize; 2], scale: usize, remedy: &str) -> Result<Self> {
        output::check_size(width as f64, height as f64, remedy)?;
        let bytes = PAPER.to_be_bytes().repeat(width * height);
        let picture = RgbaImage::from_raw(width as u32, height as u32, bytes);
        Ok(Self { picture: picture.expect("four bytes a pixel"), scale })
    }

    fn fill(&mut self, [left, top]: [usize; 2], [width, height]: [usize; 2], color: u32) {
        let color = Rgba(color.to_be_bytes());
        for y in top..top + height {
            for x in left..left + width {
                if let Some(pixel) = self.picture.get_pixel_mut_checked(x as u32, y as u32) {
                    pixel.blend(&color);
                }
            }
        }
    }

    /// Draws pixels that are numbered row by row.
    fn enlarge(&mut self, [x, y]: [usize; 2], size: [usize; 2], pixel: impl Fn(usize) -> u32) {
        let ([width, height], scale) = (size, self.scale);
        for at in (0..width * height).filter(|&at| pixel(at) & 0xff != 0) {
            self.fill([x + at % width * scale, y + at / width * scale], [scale; 2], pixel(at));
        }
    }

    fn label(&mut self, [x, y]: [usize; 2], text: &Text) {
        let size = text.size();
        self.fill([x, y], [size.width as usize + 1, size.height as usize], LABEL_GROUND);
        self.draw([x + 1, y], text);
    }

    fn draw(&mut self, position: [usize; 2], text: &Text) {
        let width = self.picture.width();
        Canvas::rgba(&mut self.picture, width).draw(position.map(|it| it as f32), text);
    }
}
