//! Reading a font asset, with its options.

use std::collections::{BTreeMap, HashMap};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use bevy::asset::io::Reader;
use bevy::asset::meta::{AssetAction, AssetMeta};
use bevy::asset::{AssetLoader, AssetPath, LoadContext};
use bevy::prelude::*;
use font_runtime::load::Options;
use serde::{Deserialize, Serialize};

use crate::asset::BitmapFont;

/// It is not exported, since Bevy would drop a second `with_settings` for one path without a word.
#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    /// From a `.meta` file: names, with values as the `bitfont` command takes them.
    options: BTreeMap<String, String>,
    #[serde(skip)]
    from_code: Options,
}

impl BitmapFont {
    /// Loads a font that needs options.
    ///
    /// Bevy keeps one asset for each path. So if the path is already loaded with other options, this
    /// logs an error and gives that font. Draw one asset at several sizes with `Style::scale`.
    pub fn load<'p>(
        server: &AssetServer,
        path: impl Into<AssetPath<'p>>,
        options: Options,
    ) -> Handle<Self> {
        let (path, given) = (path.into(), options.clone());
        let give = move |settings: &mut Settings| settings.from_code = given.clone();
        let handle: Handle<Self> = server.load_builder().with_settings(give).load(path.clone());
        if handle.is_strong() && options_of(handle.clone().untyped()) != options {
            error!("{path} is already loaded with other options, so {options:?} are not used");
        }
        handle
    }
}

/// Those that were given to the call that made a handle.
fn options_of(handle: UntypedHandle) -> Options {
    let action = AssetAction::Load { loader: String::new(), settings: Settings::default() };
    let mut meta = AssetMeta::<BitmapFontLoader, ()>::new(action);
    handle.meta_transform().inspect(|transform| transform(&mut meta));
    match meta.asset {
        AssetAction::Load { settings, .. } => settings.from_code,
        _ => Options::new(),
    }
}

/// `.meta` files name it by this path.
#[derive(TypePath)]
#[type_path = "font_bevy"]
pub struct BitmapFontLoader {
    from_plugin: Vec<(PathBuf, Options)>,
}

impl BitmapFontLoader {
    pub fn new(from_plugin: Vec<(PathBuf, Options)>) -> Self {
        Self { from_plugin }
    }

    fn options_for(&self, path: &Path, settings: &Settings) -> Result<Options> {
        let mut named = settings.options.iter();
        let from_meta =
            named.try_fold(Options::new(), |all, (name, value)| all.set(name, value))?;
        let from_plugin = self.from_plugin.iter().filter(|it| it.0 == path);
        let mut given =
            [("its .meta file", &from_meta), ("`BitmapFont::load`", &settings.from_code)]
                .into_iter()
                .chain(from_plugin.map(|it| ("`BitmapTextPlugin::options`", &it.1)))
                .filter(|it| *it.1 != Options::new());
        let Some((place, options)) = given.next() else { return Ok(Options::new()) };
        match given.find(|it| it.1 != options) {
            Some((other, _)) => {
                Err(format!("the font has two sets of options, from {place} and {other}").into())
            }
            None => Ok(options.clone()),
        }
    }
}

impl AssetLoader for BitmapFontLoader {
    type Asset = BitmapFont;
    type Settings = Settings;
    type Error = BevyError;

    async fn load(
        &self,
        reader: &mut dyn Reader,
        settings: &Settings,
        context: &mut LoadContext<'_>,
    ) -> Result<BitmapFont> {
        let (path, mut bytes) = (context.path().clone(), Vec::new());
        reader.read_to_end(&mut bytes).await?;
        let (options, name) =
            (self.options_for(path.path(), settings)?, path.path().to_string_lossy());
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
            let Some(file) = wanted else { return Ok(loaded?.into()) };
            // Each name starts from the root of the font's asset source.
            let asset = path.resolve_embed_str(&format!("/{file}"))?;
            files.insert(file, context.read_asset_bytes(asset).await.ok());
        }
    }
}
