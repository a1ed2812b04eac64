//! Fonts as assets.

use std::collections::{HashMap, HashSet};
use std::io::ErrorKind;
use std::path::PathBuf;
use std::sync::{Mutex, PoisonError};

use bevy::asset::io::Reader;
use bevy::asset::{AssetLoader, LoadContext};
use bevy::prelude::*;
use font_runtime::Font;
use font_runtime::load::{LoadedFont, Options};

use crate::{BitmapFontSource, BitmapText};

/// A font file in any format that `include_bitfont!` reads: `asset_server.load::<BitmapFont>(path)`.
///
/// So that it can go wherever a constant can, each different font that is loaded stays in memory.
#[derive(Asset, TypePath, Clone, Copy, Debug)]
pub struct BitmapFont(Font<'static>);

impl BitmapFont {
    /// The font, for markup or measuring.
    pub fn font(&self) -> Font<'static> {
        self.0
    }
}

#[derive(TypePath)]
pub struct Loader {
    options: HashMap<PathBuf, Options>,
    kept: Mutex<HashSet<&'static LoadedFont>>,
}

impl Loader {
    pub fn new(options: HashMap<PathBuf, Options>) -> Self {
        Self { options, kept: default() }
    }

    /// Keeps a font for good, and only once, however often its handles are dropped.
    fn keep(&self, font: LoadedFont) -> Font<'static> {
        let mut kept = self.kept.lock().unwrap_or_else(PoisonError::into_inner);
        let font = kept.get(&font).copied().unwrap_or_else(|| Box::leak(Box::new(font)));
        kept.insert(font);
        font.font()
    }
}

impl AssetLoader for Loader {
    type Asset = BitmapFont;
    type Settings = ();
    type Error = BevyError;

    async fn load(
        &self,
        reader: &mut dyn Reader,
        _: &(),
        context: &mut LoadContext<'_>,
    ) -> Result<BitmapFont> {
        let (path, mut bytes) = (context.path().clone(), Vec::new());
        reader.read_to_end(&mut bytes).await?;
        let options = self.options.get(path.path()).cloned().unwrap_or_default();
        let name = path.path().file_name().unwrap_or_default().to_string_lossy();
        // The compiler cannot wait for a file, so it runs again whenever it has asked for a new one.
        let mut files: HashMap<String, Option<Vec<u8>>> = HashMap::new();
        loop {
            let mut wanted = None;
            let loaded = options.load_bytes_with(&name, &bytes, |file| {
                if !files.contains_key(file) {
                    wanted.get_or_insert(file.to_owned());
                }
                files.get(file).cloned().flatten().ok_or(ErrorKind::NotFound.into())
            });
            let Some(file) = wanted else {
                return Ok(BitmapFont(self.keep(loaded?)));
            };
            let contents = context.read_asset_bytes(path.resolve_embed_str(&file)?).await.ok();
            files.insert(file, contents);
        }
    }
}

/// Marks the texts whose fonts have arrived or changed.
pub fn follow_changes(
    mut events: MessageReader<AssetEvent<BitmapFont>>,
    mut texts: Query<&mut BitmapText>,
) {
    for event in events.read() {
        let (AssetEvent::Added { id } | AssetEvent::Modified { id }) = event else { continue };
        let is_it = |source: &BitmapFontSource| matches!(source, BitmapFontSource::Asset(it) if it.id() == *id);
        for mut text in texts.iter_mut().filter(|text| text.sources().any(is_it)) {
            text.set_changed();
        }
    }
}
