//! Saves text in 2D, in the UI and in 3D: `cargo run --example picture -- FILE.png`.

#[path = "../tests/headless/mod.rs"]
mod headless;

use bevy::camera::RenderTarget;
use bevy::core_pipeline::tonemapping::Tonemapping;
use bevy::prelude::*;
use font_bevy::font_runtime::{self, Markup, Style, fonts::PROPORTIONAL};
use font_bevy::{BitmapText, InScene};

fn main() -> Result {
    let overlay = Camera { order: 1, clear_color: ClearColorConfig::None, ..default() };
    let mut app = headless::Headless::new((Camera2d, overlay), [720, 180], 1.0, default());
    let world = app.app.insert_resource(ClearColor(Color::srgb_u8(28, 32, 48))).world_mut();
    let target = world.query::<&RenderTarget>().single(world)?.clone();
    world.spawn((
        Camera3d::default(),
        target,
        Msaa::Off,
        Tonemapping::None,
        Transform::from_xyz(0.0, 0.0, 4.0),
    ));

    let text =
        |markup| Markup::new().parse(markup).map(|words| BitmapText::new(PROPORTIONAL, words));
    let style = Style::new().scale(3.0).outline(font_runtime::Color::BLACK, 1).anchor([0.5, 0.5]);
    world.spawn((
        text("In [color=#fc5][wave]2D space[/][/]")?.with_style(style),
        Transform::from_xyz(0.0, 0.0, 0.0),
    ));
    let panel = Node {
        width: px(220),
        padding: px(12).all(),
        margin: px(16).all(),
        align_self: AlignSelf::Center,
        ..default()
    };
    let words = text("In the [b]UI[/], where its [color=#5af]node[/] measures and wraps it.")?;
    world.spawn((words.with_style(Style::new().scale(2.0)), panel, BackgroundColor(Color::BLACK)));
    let sign = Transform::from_xyz(4.2, 0.0, 0.0).with_rotation(Quat::from_rotation_y(0.3));
    world.spawn((
        text("In [color=#5e9]3D[/]")?.with_style(style),
        InScene { pixels_per_unit: 24.0 },
        sign,
    ));

    let path = std::env::args().nth(1).unwrap_or("bevy.png".into());
    Ok(image::save_buffer(path, &app.picture(), 720, 180, image::ColorType::Rgba8)?)
}
