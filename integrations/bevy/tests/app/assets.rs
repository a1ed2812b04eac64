//! Fonts as assets.

use std::path::PathBuf;

use bevy::asset::LoadState;
use bevy::prelude::*;
use font_bevy::font_runtime::Text;
use font_bevy::font_runtime::load::LoadedFont;
use font_bevy::prelude::fonts::MONO;
use font_bevy::prelude::*;
use tempfile::TempDir;

use crate::pictures::{PLAIN, is_near, on_cpu, parsed};
use crate::stage::{SIZE, Stage};

const META: &str = r#"(
    meta_format_version: "1.0",
    asset: Load(loader: "font_bevy::BitmapFontLoader", settings: (options: {"spacing": "3", "cell": "8x16"})),
)"#;

/// A folder of assets, whose `fonts` has a sheet and a font of two files.
struct Folder(TempDir);

impl Folder {
    fn new() -> Self {
        let folder = Self(tempfile::tempdir().unwrap());
        std::fs::create_dir(folder.path("fonts")).unwrap();
        for file in ["docs/fonts/score.fnt", "docs/fonts/score_0.png", "assets/font.png"] {
            let from = PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("../..").join(file);
            std::fs::copy(&from, folder.path("fonts").join(from.file_name().unwrap())).unwrap();
        }
        folder
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn stage(&self, plugin: BitmapTextPlugin) -> (Stage, AssetServer) {
        let file_path = self.0.path().to_str().unwrap().to_owned();
        let assets = AssetPlugin { file_path, watch_for_changes_override: Some(true), ..default() };
        let mut stage = Stage::with(SIZE, 1.0, assets, plugin);
        stage.spawn(Camera2d);
        let server = stage.world().resource::<AssetServer>().clone();
        (stage, server)
    }

    fn score(&self) -> LoadedFont {
        FontOptions::new().load(self.path("fonts/score.fnt")).unwrap()
    }

    /// The file is replaced at once, so that no half of it is ever read.
    fn flip_score(&self) {
        let (old, elsewhere) = (self.path("fonts/score_0.png"), tempfile::tempdir().unwrap());
        let new = elsewhere.path().join("new.png");
        image::open(&old).unwrap().flipv().save(&new).unwrap();
        std::fs::rename(new, old).unwrap();
    }
}

impl Stage {
    #[track_caller]
    fn await_text(&mut self, text: &Text) {
        let expected = on_cpu(|canvas| canvas.draw([0.0; 2], text));
        self.run_until(|stage| is_near(&stage.picture(), &expected, 1));
    }

    fn await_font(&mut self, handle: &Handle<BitmapFont>) -> BitmapFont {
        let font =
            |stage: &Self| stage.world().resource::<Assets<BitmapFont>>().get(handle).cloned();
        self.run_until(|stage| font(stage).is_some());
        font(self).unwrap()
    }

    /// The message of a load that fails, which Bevy logs too.
    fn await_failure(&mut self, server: &AssetServer, handle: &Handle<BitmapFont>) -> String {
        self.run_until(|_| matches!(server.load_state(handle), LoadState::Failed(_)));
        self.take_warnings().concat()
    }
}

#[test]
fn an_asset_of_two_files_loads_and_reloads() {
    let folder = Folder::new();
    let (mut stage, server) = folder.stage(default());
    stage.spawn((
        BitmapText::new(server.load::<BitmapFont>("fonts/score.fnt"), "2048"),
        Node::default(),
    ));
    let first = folder.score();
    stage.await_text(&Text::new(first.font(), "2048", &PLAIN));
    folder.flip_score();
    assert_ne!(folder.score(), first);
    stage.await_text(&Text::new(folder.score().font(), "2048", &PLAIN));
}

#[test]
fn a_fallback_that_loads_late_or_reloads_fires_no_event_twice() {
    let folder = Folder::new();
    let (mut stage, server) = folder.stage(default());
    let letters =
        font_bevy::prelude::include_bitfont!("../../../../assets/font.png", subset = "ab?");
    let entity = stage.dialogue(
        BitmapText::new(letters, parsed("a[event=pay]7[pause=9999]b")),
        Typing::new(30.0),
    );
    stage.frames(4);
    assert_eq!(stage.heard(), ["pay"]);

    stage
        .edit::<BitmapText>(entity)
        .fallbacks
        .push(server.load::<BitmapFont>("fonts/score.fnt").into());
    stage.await_text(&Text::new(letters, "a7", &PLAIN).fallbacks(&[folder.score().font()]));
    folder.flip_score();
    stage.await_text(&Text::new(letters, "a7", &PLAIN).fallbacks(&[folder.score().font()]));
    assert_eq!((stage.heard(), stage.typed(entity)), (vec![], "a7"));
}

#[test]
fn an_icon_follows_a_reload_in_a_label_a_log_and_markup_that_was_kept() {
    let folder = Folder::new();
    let (mut stage, server) = folder.stage(default());
    let handle = server.load("fonts/score.fnt");
    let kept = Markup::new().icon("seven", stage.await_font(&handle).font(), '7');
    let line = || kept.parse("a[icon=seven]").unwrap();
    let column =
        stage.spawn(Node { flex_direction: FlexDirection::Column, width: px(99), ..default() });
    stage.spawn((BitmapText::new(MONO, line()), ChildOf(column)));
    stage.spawn((BitmapText::new(MONO, line()), Typing::new(0.0), ChildOf(column)));
    let log = stage.spawn((TextLog::default(), ChildOf(column)));
    stage.edit::<TextLog>(log).push(line());
    for lines in [3, 4, 5] {
        let score = folder.score();
        let markup = Markup::new().icon("seven", score.font(), '7');
        let expected = |lines| markup.parse(&vec!["a[icon=seven]"; lines].join("\n")).unwrap();
        stage.await_text(&Text::rich(MONO, &expected(lines), &PLAIN));
        stage.edit::<TextLog>(log).push(line());
        stage.await_text(&Text::rich(MONO, &expected(lines + 1), &PLAIN));
        folder.flip_score();
    }
}

#[test]
fn options_come_from_the_plugin_from_code_or_from_a_meta_file() {
    let folder = Folder::new();
    for name in ["a.png", "b.png", "c.png"] {
        std::fs::copy(folder.path("fonts/font.png"), folder.path(name)).unwrap();
    }
    std::fs::write(folder.path("c.png.meta"), META).unwrap();
    let (mut stage, server) =
        folder.stage(BitmapTextPlugin::default().options("a.png", FontOptions::new().spacing(1)));
    let handles = [
        server.load("a.png"),
        BitmapFont::load(&server, "b.png", FontOptions::new().spacing(2)),
        server.load("c.png"),
    ];
    assert_eq!(handles.map(|handle| stage.await_font(&handle).font().width("aa")), [18, 20, 22]);
}

#[test]
fn two_sets_of_options_for_one_path_are_an_error() {
    let (folder, spaced) = (Folder::new(), |pixels| FontOptions::new().spacing(pixels));
    std::fs::copy(folder.path("fonts/font.png"), folder.path("meta.png")).unwrap();
    std::fs::write(folder.path("meta.png.meta"), META).unwrap();
    let twice = BitmapTextPlugin::default()
        .options("fonts/font.png", spaced(1))
        .options("fonts/font.png", spaced(2));
    let (mut stage, server) = folder.stage(twice);
    let message = stage.await_failure(&server, &server.load("fonts/font.png"));
    assert!(
        message.contains("two sets of options, from `BitmapTextPlugin::options` and"),
        "{message}"
    );
    let message = stage.await_failure(&server, &BitmapFont::load(&server, "meta.png", spaced(1)));
    assert!(message.contains("from its .meta file and `BitmapFont::load`"), "{message}");

    let _held = [1, 1].map(|pixels| BitmapFont::load(&server, "fonts/score.fnt", spaced(pixels)));
    assert_eq!(stage.take_warnings(), [""; 0]);
    let _other = BitmapFont::load(&server, "fonts/score.fnt", spaced(2));
    assert!(
        stage
            .take_warnings()
            .concat()
            .contains("fonts/score.fnt is already loaded with other options")
    );
}

#[test]
fn subset_files_are_assets_and_are_followed() {
    let folder = Folder::new();
    std::fs::write(folder.path("en.txt"), "ab").unwrap();
    let (mut stage, server) = folder.stage(default());
    let handle =
        BitmapFont::load(&server, "fonts/font.png", FontOptions::new().subset_files(&["en.txt"]));
    let font = stage.await_font(&handle).font();
    assert!(font.covers("ab") && !font.covers("z"));
    std::fs::write(folder.path("en.txt"), "z").unwrap();
    stage.run_until(|stage| stage.await_font(&handle).font().covers("z"));
}
