//! Checks that every scene is whole and readable.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::json;

use super::tab::Tab;

/// Each scene's name, whether it has a 3D world, and words that it must show at every size.
const SCENES: [(&str, bool, &[&str]); 6] = [
    ("dialogue", true, &["Old Émile", "So you have come", "280"]),
    ("log", false, &["at the waterfall.", "Say something"]),
    ("tags", true, &["Brünhild", "Old Émile", "Pip", "Søren", "Niña", "pillars hide them"]),
    ("console", false, &["@", "Health", "16/20", "128 gold", "glitters."]),
    ("font", false, &["font.png", "The quick brown fox", "ABC", "╬", "π"]),
    ("title", true, &["Bitmap text", "render pass.", "include_bitfont!", "Ripple", "rotation"]),
];

/// Goes to each scene by touching its tab. Saves what it shows, with `pictures` before its name.
pub fn tour(tab: &mut Tab, pictures: &Path) -> Result<()> {
    tab.start_demo("title")?;
    for (scene, has_world, words) in SCENES {
        let picture = format!("{}-{scene}.png", pictures.display());
        let mut check = || {
            let name = tab.middle_of(scene)?;
            tab.touch(&[name])?;
            let png = tab.screenshot()?;
            fs::write(&picture, BASE64_STANDARD.decode(&png)?)?;
            words.iter().try_for_each(|words| tab.expect_text(words))?;
            let faults = tab.evaluate(&format!("probe.faults('{png}', {has_world})"))?;
            ensure!(faults == json!([]), "{faults:#}");
            Ok(())
        };
        check().with_context(|| format!("in {picture}"))?;
    }
    Ok(())
}
