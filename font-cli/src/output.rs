//! Pictures and text on their way out.

use std::io::{ErrorKind, Write};
use std::path::Path;

use image::{ImageFormat, RgbaImage};

use crate::Result;

/// The most pixels in a picture that the command makes.
pub const MOST_PIXELS: f64 = (64 << 20) as f64;

/// Refuses a picture that would exhaust memory. `remedy` says how to make it smaller.
pub fn check_size(width: f64, height: f64, remedy: &str) -> Result<()> {
    if width.max(1.0) * height.max(1.0) > MOST_PIXELS {
        let limit = "is above the limit of 64 megapixels";
        return Err(format!("a picture of {width:.0}x{height:.0} {limit}\n{remedy}").into());
    }
    Ok(())
}

pub fn save_png(picture: &RgbaImage, path: &Path) -> Result<()> {
    let saved = picture.save_with_format(path, ImageFormat::Png);
    saved.map_err(|cause| format!("cannot write {}: {cause}", path.display()).into())
}

/// Refuses to write a picture over the font that it shows.
pub fn check_distinct(out: &Path, font: &Path) -> Result<()> {
    match (out.canonicalize(), font.canonicalize()) {
        (Ok(out), Ok(font)) if out == font => {
            Err(format!("{} is the font itself\nname another file to write", out.display()).into())
        }
        _ => Ok(()),
    }
}

/// Writes to standard output. A reader that has stopped, as `head` does, is no error.
pub fn print(text: &str) -> Result<()> {
    match std::io::stdout().write_all(text.as_bytes()) {
        Err(cause) if cause.kind() != ErrorKind::BrokenPipe => Err(cause.into()),
        _ => Ok(()),
    }
}
