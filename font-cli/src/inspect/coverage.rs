//! Finds what a font and its fallbacks cannot draw of some text files.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use font_compiler::Need;
use font_runtime::__private::{Cause, Faults};
use font_runtime::Font;

use crate::{Result, output};

/// Lists each missing character and each cluster that cannot be shaped, with the place of its first
/// use, and fails if there is one.
pub fn check(fonts: &[Font], font_path: &Path, texts: &[PathBuf]) -> Result<()> {
    let (mut missing, mut unshaped, mut causes) = (BTreeMap::new(), Vec::new(), BTreeSet::new());
    for Need { text, is_stretch, file, line } in font_compiler::needs_of(texts)? {
        let mut faults = Faults::new(fonts, &text, is_stretch);
        let place = format!("{}:{line}", texts[file].display());
        while let Some((character, cause)) = faults.next() {
            if cause == Cause::Missing {
                let code = u32::from(character);
                missing
                    .entry(character)
                    .or_insert(format!("{character:?}  U+{code:04X}  {place}\n"));
            } else {
                unshaped.push(format!("\"{text}\"  {place}\n"));
                causes.insert(cause.advice());
            }
        }
    }
    unshaped.dedup();
    let (name, mut failures) = (font_path.display(), Vec::new());
    if !missing.is_empty() {
        failures.push(format!("{name} lacks {} of the text's characters", missing.len()));
        output::print(&format!("\nMissing:\n{}", String::from_iter(missing.into_values())))?;
    }
    if !unshaped.is_empty() {
        failures.push(format!("{name} cannot shape {} of the text's clusters", unshaped.len()));
        failures.extend(causes.into_iter().map(String::from));
        output::print(&format!("\nNot shaped:\n{}", unshaped.concat()))?;
    }
    match failures.is_empty() {
        true => output::print(if texts.is_empty() { "" } else { "\nNo character is missing.\n" }),
        false => Err(failures.join("\n").into()),
    }
}
