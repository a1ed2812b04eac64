//! Pictures and text on their way out.

use std::io::{Cursor, ErrorKind, Write};
use std::path::{Path, PathBuf};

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
    // The library's own `save` does not report a failure of its last write.
    let mut png = Cursor::new(Vec::new());
    picture.write_to(&mut png, ImageFormat::Png)?;
    std::fs::write(path, png.into_inner())
        .map_err(|cause| format!("cannot write {}: {cause}", path.display()).into())
}

/// Refuses to write over a file that the command reads, by any name or link.
pub fn check_not_input(out: &Path, inputs: &[PathBuf]) -> Result<()> {
    match inputs.iter().find(|input| is_same_file(out, input)) {
        Some(input) => Err(format!(
            "writing {} would destroy {}, which this command reads\nname another file to write",
            out.display(),
            input.display()
        )
        .into()),
        None => Ok(()),
    }
}

/// Whether two paths lead to one file that exists.
pub fn is_same_file(one: &Path, other: &Path) -> bool {
    // The comparison opens both, and opening a pipe would wait for ever.
    one.is_file() && other.is_file() && same_file::is_same_file(one, other).unwrap_or(false)
}

/// Writes to standard output. A reader that has stopped, as `head` does, is no error.
pub fn print(text: &str) -> Result<()> {
    let mut stdout = std::io::stdout();
    match stdout.write_all(text.as_bytes()).and_then(|()| stdout.flush()) {
        Err(cause) if cause.kind() != ErrorKind::BrokenPipe => {
            Err(format!("cannot write to standard output: {cause}").into())
        }
        _ => Ok(()),
    }
}
