//! Finds the characters of text files that a font and its fallbacks cannot draw.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use font_compiler::Need;
use font_runtime::{__private::missing_from, Font};

use crate::{Result, output};

/// Lists each missing character with the place of its first use, and fails if there is one.
pub fn check(fonts: &[Font], font_path: &Path, texts: &[PathBuf]) -> Result<()> {
    let mut first_uses = BTreeMap::new();
    for Need { text, file, line } in font_compiler::needs_of(texts)? {
        for character in missing_from(fonts, &text) {
            first_uses.entry(character).or_insert((&texts[file], line));
        }
    }
    if first_uses.is_empty() {
        return output::print(if texts.is_empty() { "" } else { "\nNo character is missing.\n" });
    }
    let line = |(&character, (path, line)): (&char, &(&PathBuf, usize))| {
        format!("{character:?}  U+{:04X}  {}:{line}\n", u32::from(character), path.display())
    };
    output::print(&format!("\nMissing:\n{}", first_uses.iter().map(line).collect::<String>()))?;
    Err(format!("{} lacks {} of the text's characters", font_path.display(), first_uses.len())
        .into())
}
