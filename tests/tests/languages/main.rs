//! Translated text: marks, line breaks, right-to-left scripts, and checking a translation's files.

mod breaks;
mod clusters;
mod conformance;
mod directions;
mod files;
mod properties;
mod shaping;

use font_runtime::{Style, Text};
use tests::scripts::{WORLD, shown};

const PLAIN: Style = Style::new();

fn drawn(text: &str, style: &Style) -> Vec<String> {
    shown(&Text::new(*WORLD, text, style))
}
