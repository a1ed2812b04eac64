//! Finds the characters of text files that a font cannot draw.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use font_runtime::Font;

use crate::{Result, output};

/// Lists each missing character with the place of its first use, and fails if there is one.
pub fn check(font: Font, font_path: &Path, texts: &[PathBuf]) -> Result<()> {
    let mut first_uses = BTreeMap::new();
    for path in texts {
        for (index, line) in read_text(path)?.lines().enumerate() {
            for character in line.chars() {
                first_uses.entry(character).or_insert((path, index + 1));
            }
        }
    }
    first_uses.retain(|character, _| !font.covers(character.encode_utf8(&mut [0; 4])));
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

fn read_text(path: &Path) -> Result<String> {
    let name = path.display();
    let bytes = std::fs::read(path).map_err(|cause| format!("cannot read {name}: {cause}"))?;
    match encoding_rs::UTF_8.decode(&bytes) {
        (text, _, false) if !text.contains('\0') => Ok(text.into_owned()),
        _ => Err(format!("{name} is not UTF-8, nor UTF-16 with a BOM\nsave it as UTF-8").into()),
    }
}
