//! Unifont's `.hex`: a line of `CODE:ROWS` for each glyph, and no metrics.

use font_format::{Glyph, GlyphSet};

use super::bitmap::{self, Rows};
use super::{Format, collect, place::Place, text};
use crate::{Error, Options, limits::Budget};

const DEFAULT_ROWS: usize = 16;

pub(super) const FORMAT: Format = Format {
    name: "Unifont hex",
    options: &["size"],
    read: |bytes, options, _| Ok(read(bytes, options)?.into()),
};

fn read(bytes: &[u8], options: &Options) -> Result<GlyphSet, Error> {
    let height = options.size.map_or(DEFAULT_ROWS, |size| size as usize);
    let (mut glyphs, mut budget, mut bits) = (Vec::new(), Budget::default(), Vec::new());
    for (place, line) in text::lines(&text::decode(bytes)) {
        if line.starts_with('#') {
            continue;
        }
        let Some((code, digits)) = split(line) else {
            let line = text::excerpt(line);
            return Err(place.error(format_args!("expected CODE:ROWS in hex, found {line}")));
        };
        // Unifont's sources draw the surrogates too, which no text can hold.
        let Some(character) = char::from_u32(code) else { continue };
        let width = width_of(character, digits, height, options, place)?;
        if !collect::is_needed(character, options) {
            continue;
        }
        budget.glyph(width, height).map_err(|limit| place.error(limit))?;
        let rows = Rows::new(width, height, 1);
        bits.resize(rows.byte_count(), 0);
        if !bitmap::parse_hex(digits, &mut bits) {
            return Err(
                place.error(format_args!("the rows of U+{code:04X} are not all hex digits"))
            );
        }
        let (width, height, pixels) = (width as u16, height as u16, rows.unpack(&bits));
        glyphs
            .push((character, Glyph { width, height, advance: width, pixels, ..Glyph::default() }));
    }
    let mut set = collect::by_character(glyphs, None);
    set.line_height = height as u16;
    set.baseline = collect::infer_baseline(&set);
    Ok(set)
}

/// A line's code and its rows.
pub(super) fn split(line: &str) -> Option<(u32, &str)> {
    let (code, digits) = line.split_once(':')?;
    let code = u32::from_str_radix(code.trim_ascii_end(), 16).ok()?;
    (code <= char::MAX as u32).then_some((code, digits.trim_ascii_start()))
}

/// The file does not say how high its glyphs are, so a shape that looks wrong asks for `size`.
fn width_of(
    character: char,
    digits: &str,
    height: usize,
    options: &Options,
    place: Place,
) -> Result<usize, Error> {
    let (code, count) = (character as u32, digits.len());
    let fault = if count == 0 || count.checked_rem(height.saturating_mul(2)) != Some(0) {
        format!("has {count} digits, which do not make {height} rows of whole bytes")
    } else {
        let width = count * 4 / height;
        if width <= height || options.size.is_some() || !character.is_ascii_alphanumeric() {
            return Ok(width);
        }
        format!("would be {width}x{height}, too wide for {character:?}")
    };
    let advice = "a .hex file does not record its height: set `size` to the rows in a glyph";
    Err(place.error(format_args!("U+{code:04X} {fault}\n{advice}")).blame("size"))
}
