//! `include_bitfont!`, `live_bitfont!` and the `load` feature, as their users meet them.

// The expansion must not ask for `unsafe`, however large the font.
#![forbid(unsafe_code)]

mod embedding;
mod live_font;
mod loading;
mod nested;
mod program;
#[allow(dead_code, reason = "the consumer tests use the rest")]
#[path = "../consumers/project.rs"]
mod project;

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use font_runtime::{Font, Style};

fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/macros/fonts").join(name)
}

/// The columns that a text inks.
fn columns(font: Font, text: &str) -> Vec<i32> {
    let mut columns = Vec::new();
    font.rasterize(text, &Style::new(), |x, _, _| columns.push(x));
    columns
}

/// Saves a sheet of one row, with ink for each `#`.
fn save_row(path: &Path, row: &str) {
    let pixel = |x, _| image::Rgba([if row.as_bytes()[x as usize] == b'#' { 255u8 } else { 0 }; 4]);
    let sheet = image::RgbaImage::from_fn(row.len() as u32, 1, pixel);
    sheet.save_with_format(path, image::ImageFormat::Png).unwrap();
}

/// Polls until there is an answer, since the system reports a change in its own time.
#[track_caller]
fn eventually<T>(mut poll: impl FnMut() -> Option<T>) -> T {
    let give_up = Instant::now() + Duration::from_secs(60);
    loop {
        if let Some(answer) = poll() {
            return answer;
        }
        assert!(Instant::now() < give_up, "the change never came");
        std::thread::sleep(Duration::from_millis(5));
    }
}
