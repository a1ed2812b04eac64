//! Fonts as assets.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use bevy::prelude::*;
use font_runtime::load::LoadedFont;
use font_runtime::{Font, RichText};

/// A font file in any format that `include_bitfont!` reads: `asset_server.load::<BitmapFont>(path)`.
///
/// One asset serves every size. It is freed with its last handle, unless [`font`](Self::font) was called.
#[derive(Asset, TypePath, Clone, Debug)]
pub struct BitmapFont {
    pub(crate) loaded: Arc<LoadedFont>,
    lent: Lent,
}

/// What [`BitmapFont::font`] gave, if it was called.
type Lent = Arc<OnceLock<Font<'static>>>;

impl BitmapFont {
    /// The font, for markup or measuring. Texts whose markup names it follow when the asset is reloaded.
    ///
    /// So that it can go wherever a constant can, it stays in memory from then on.
    pub fn font(&self) -> Font<'static> {
        // A font that is dropped and loaded again is kept only once.
        static KEPT: Mutex<Vec<Font<'static>>> = Mutex::new(Vec::new());
        *self.lent.get_or_init(|| {
            let mut kept = KEPT.lock().unwrap_or_else(PoisonError::into_inner);
            kept.iter().copied().find(|&font| font == self.loaded.font()).unwrap_or_else(|| {
                let font = Box::leak(Box::new(self.loaded.clone())).font();
                kept.push(font);
                font
            })
        })
    }
}

impl From<LoadedFont> for BitmapFont {
    fn from(font: LoadedFont) -> Self {
        Self { loaded: Arc::new(font), lent: default() }
    }
}

/// The fonts that a program took from assets which have since been reloaded. It counts as changed
/// when there is one more.
#[derive(Resource, Default)]
pub struct Reloads {
    current: HashMap<AssetId<BitmapFont>, Lent>,
    outdated: Vec<Outdated>,
}

struct Outdated {
    asset: AssetId<BitmapFont>,
    old: Font<'static>,
    new: Font<'static>,
}

impl Reloads {
    pub fn latest(&self, font: Font<'static>) -> Font<'static> {
        // By address, so that a constant with the same glyphs is left alone.
        let is_it = |it: &&Outdated| std::ptr::eq(it.old.words(), font.words());
        self.outdated.iter().find(is_it).map_or(font, |it| it.new)
    }

    pub fn updated(&self, words: &RichText<'static>) -> RichText<'static> {
        let mut words = words.clone();
        words.replace_fonts(|font| self.latest(font));
        words
    }
}

pub fn track_reloads(
    mut events: MessageReader<AssetEvent<BitmapFont>>,
    mut tracked: ResMut<Reloads>,
    assets: Res<Assets<BitmapFont>>,
) {
    for event in events.read() {
        let Reloads { current, outdated } = tracked.bypass_change_detection();
        match *event {
            AssetEvent::Added { id } | AssetEvent::Modified { id } => {
                let Some(asset) = assets.get(id) else { continue };
                let before = current.insert(id, asset.lent.clone());
                let Some(&old) = before.as_deref().and_then(OnceLock::get) else { continue };
                let new = asset.font();
                outdated.retain(|it| !std::ptr::eq(it.old.words(), old.words()));
                outdated.push(Outdated { asset: id, old, new });
                outdated.iter_mut().filter(|it| it.asset == id).for_each(|it| it.new = new);
                tracked.set_changed();
            }
            AssetEvent::Removed { id } => _ = current.remove(&id),
            _ => {}
        }
    }
}
