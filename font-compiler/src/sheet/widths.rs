//! Reads Bitmap Font Builder's tables of widths.

use crate::{Error, limits};

/// The width of each of 256 codes, from an INI file or from as many little-endian `u16`s.
pub(super) fn read(bytes: &[u8]) -> Result<Vec<u16>, Error> {
    let binary = bytes.chunks_exact(2).map(|pair| u16::from_le_bytes([pair[0], pair[1]]));
    // Two bytes of text never make so small a number, and UTF-16 starts with a large one.
    if bytes.len() == 512 && binary.clone().all(|width| usize::from(width) <= limits::GLYPH_SIDE) {
        return Ok(binary.collect());
    }
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    if !text.contains('=') || text.contains('\0') {
        return Err(Error::new(format!(
            "a widths file is an INI file with lines such as `65=7`, or 256 16-bit numbers up to \
             {} in 512 bytes; this one of {} bytes is neither",
            limits::GLYPH_SIDE,
            bytes.len()
        )));
    }
    read_ini(&text)
}

fn read_ini(text: &str) -> Result<Vec<u16>, Error> {
    let mut widths = vec![None; 256];
    let mut is_wanted = true;
    for (index, line) in text.replace("\r\n", "\n").split(['\n', '\r']).enumerate() {
        let line = line.split([';', '#']).next().unwrap_or_default().trim();
        if let Some(section) = line.strip_prefix('[') {
            is_wanted = section.trim_end_matches(']').trim().eq_ignore_ascii_case("char widths");
        } else if is_wanted && !line.is_empty() {
            let fault = |what: String| Error::new(format!("line {}: {what}", index + 1));
            let (code, width) = entry(line).ok_or_else(|| {
                fault(format!(
                    "expected CODE=WIDTH, with a code up to 255 and a width up to {}, but found {:?}",
                    limits::GLYPH_SIDE,
                    line.chars().take(40).collect::<String>()
                ))
            })?;
            if let Some(earlier) = widths[code].replace(width).filter(|&earlier| earlier != width) {
                return Err(fault(format!("code {code} has two widths, {earlier} and {width}")));
            }
        }
    }
    if widths.iter().all(Option::is_none) {
        return Err(Error::new("there are no widths under `[Char Widths]`"));
    }
    Ok(widths.into_iter().map(Option::unwrap_or_default).collect())
}

fn entry(line: &str) -> Option<(usize, u16)> {
    let (code, width) = line.split_once('=')?;
    let (code, width) = (code.trim().parse::<u8>().ok()?, width.trim().parse::<u16>().ok()?);
    (usize::from(width) <= limits::GLYPH_SIDE).then_some((code.into(), width))
}
