//! What no picture shows: which fonts and lines are kept. The rest is in `tests/app`.

use std::sync::Arc;

use bevy::log::LogPlugin;
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::render::settings::WgpuSettings;

use crate::prelude::*;
use crate::state::{Laid, Painted};

/// With no renderer, as on a server.
fn app() -> App {
    let render_creation = WgpuSettings { backends: None, ..default() }.into();
    let plugins =
        DefaultPlugins.set(RenderPlugin { render_creation, ..default() }).disable::<LogPlugin>();
    let mut app = App::new();
    app.add_plugins((plugins, BitmapTextPlugin::default())).finish();
    app
}

#[test]
fn a_font_is_freed_with_its_last_handle() {
    let mut app = app();
    let sheet = include_bytes!("../../../assets/font.png");
    let font = BitmapFont::from(FontOptions::new().load_bytes(sheet).unwrap());
    let watch = Arc::downgrade(&font.loaded);
    let world = app.world_mut();
    let text = BitmapText::new(world.add_asset(font), "words");
    let node = Node { width: px(99), ..default() };
    let entities = [
        world.spawn((text.clone(), node.clone())).id(),
        world.spawn((text.clone(), Typing::new(0.0))).id(),
        world.spawn((text.clone(), TextLog::default(), node.clone())).id(),
        world.spawn((text, TextField, node)).id(),
    ];
    (0..3).for_each(|_| app.update());
    for (index, entity) in entities.into_iter().enumerate() {
        assert_eq!(app.world().get::<Painted>(entity).unwrap().pieces.len(), 5);
        match index % 2 {
            0 => app.world_mut().get_mut::<BitmapText>(entity).unwrap().font = fonts::MONO.into(),
            _ => app.world_mut().entity_mut(entity).despawn(),
        }
    }
    (0..3).for_each(|_| app.update());
    assert_eq!(watch.strong_count(), 0);
}

#[test]
fn a_fade_paints_the_lines_that_were_kept() {
    let mut app = app();
    let label = app.world_mut().spawn((BitmapText::new(fonts::MONO, "-12"), TextColor::WHITE)).id();
    app.update();
    // To lay it out again from its words would undo this.
    let mut laid = app.world_mut().get_mut::<Laid>(label).unwrap();
    laid.bypass_change_detection().paragraph.as_mut().unwrap().edit(|it| it.replace(1.., ""));

    let alphas = |app: &mut App| {
        app.update();
        Vec::from_iter(
            app.world().get::<Painted>(label).unwrap().pieces.iter().map(|it| it.instance.color[3]),
        )
    };
    assert_eq!(alphas(&mut app), [255; 3], "still text is not even painted");
    app.world_mut().get_mut::<TextColor>(label).unwrap().set_alpha(0.4);
    assert_eq!(alphas(&mut app), [102]);
    app.world_mut().get_mut::<BitmapText>(label).unwrap().style = Style::new().opacity(0.5);
    assert_eq!(alphas(&mut app), [51]);
}
