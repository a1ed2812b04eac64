//! Bevy's pixels beside the CPU's.

mod headless;

use std::time::{Duration, Instant};

use bevy::prelude::*;
use font_bevy::font_runtime::fonts::{MONO, PROPORTIONAL};
use font_bevy::font_runtime::{self, Align, Canvas, Markup, RichText, Span, Style, Text};
use font_bevy::{BitmapFont, BitmapText, Typing, TypingEvent};
use headless::Headless;

const SIZE: [u32; 2] = [301, 161];
const RED: font_runtime::Color = font_runtime::Color::rgb(200, 30, 60);
const STYLE: Style = Style::new().outline(font_runtime::Color::rgb(0, 60, 160), 1);

fn words() -> RichText<'static> {
    let markup =
        Markup::new().color("red", RED).style("big", Span::default().scale(2).background(RED));
    markup.parse("Take [b]the[/] [color=red][u]red key[/][/], [big]now[/] and [i]run[/]!").unwrap()
}

fn on_cpu(position: [f32; 2], text: &Text) -> Vec<u8> {
    let mut pixels = [0, 0, 0, 255].repeat((SIZE[0] * SIZE[1]) as usize);
    Canvas::rgba(&mut pixels, SIZE[0]).draw(position, text);
    assert!(pixels.chunks(4).any(|pixel| pixel[0] != 0));
    pixels
}

/// A colour goes through linear light and back, which may move it by one.
fn is_near(seen: &[u8], expected: &[u8]) -> bool {
    seen.len() == expected.len() && seen.iter().zip(expected).all(|(a, b)| a.abs_diff(*b) <= 1)
}

#[track_caller]
fn assert_shows(app: &mut Headless, position: [f32; 2], text: &Text) {
    let (seen, expected) = (app.picture(), on_cpu(position, text));
    if !is_near(&seen, &expected) {
        let path = format!(
            "{}/line-{}.png",
            env!("CARGO_TARGET_TMPDIR"),
            std::panic::Location::caller().line()
        );
        image::save_buffer(
            &path,
            &[seen, expected].concat(),
            SIZE[0],
            2 * SIZE[1],
            image::ColorType::Rgba8,
        )
        .unwrap();
        panic!("Bevy's picture is above the CPU's in {path}");
    }
}

#[track_caller]
fn assert_is_blank(app: &mut Headless) {
    assert!(app.picture().chunks(4).all(|pixel| pixel == [0, 0, 0, 255]));
}

#[test]
fn text_in_2d_is_crisp_at_any_density_and_follows_changes() {
    for (density, zoom) in [(1.0, 1.0), (1.25, 1.0), (1.5, 2.0)] {
        let mut app = Headless::new(Camera2d, SIZE, density, default());
        let text = BitmapText::new(PROPORTIONAL, words()).with_style(STYLE.wrap(100.0));
        let place = Transform::from_translation(vec3(-140.3, 70.7, 0.0) / density);
        let entity = app.app.world_mut().spawn((text, place)).id();
        let style = STYLE.scale(zoom).wrap(100.0 * zoom);
        assert_shows(&mut app, [10.0, 10.0], &Text::rich(PROPORTIONAL, &words(), &style));

        app.app.world_mut().get_mut::<BitmapText>(entity).unwrap().text = "Quiz 7".into();
        assert_shows(&mut app, [10.0, 10.0], &Text::new(PROPORTIONAL, "Quiz 7", &style));
        app.app.world_mut().entity_mut(entity).remove::<BitmapText>();
        assert_is_blank(&mut app);
    }
}

#[test]
fn the_ui_measures_wraps_and_clips_text() {
    let mut app = Headless::new(Camera2d, SIZE, 1.25, default());
    app.app.insert_resource(UiScale(2.0));
    // A logical pixel is 2.5 physical ones, and a pixel of the text is 3.
    let panel = Node {
        width: px(104),
        padding: px(4).all(),
        flex_direction: FlexDirection::Column,
        overflow: Overflow::clip(),
        ..default()
    };
    let world = app.app.world_mut();
    let panel = world.spawn(panel).id();
    let text = BitmapText::new(PROPORTIONAL, words()).with_style(STYLE.align(Align::Right));
    let label = world.spawn((text, Node::default(), ChildOf(panel))).id();
    let (words, style) = (words(), STYLE.scale(3.0).wrap(240.0).align(Align::Right));
    let expected = Text::rich(PROPORTIONAL, &words, &style);
    assert_shows(&mut app, [10.0, 10.0], &expected);
    let world = app.app.world_mut();
    assert_eq!(world.get::<ComputedNode>(label).unwrap().size, vec2(240.0, expected.size().height));

    world.get_mut::<Node>(panel).unwrap().height = px(26);
    let clipped = style.clip([0.0, 0.0, 260.0, 65.0]);
    assert_shows(&mut app, [10.0, 10.0], &Text::rich(PROPORTIONAL, &words, &clipped));

    app.app.world_mut().entity_mut(label).remove::<BitmapText>();
    assert_is_blank(&mut app);
    assert_eq!(app.app.world().get::<ComputedNode>(label).unwrap().size.y, 0.0);
}

#[test]
#[cfg(feature = "3d")]
fn text_stands_in_a_scene() {
    let size = bevy::camera::ScalingMode::Fixed { width: 30.1, height: 16.1 };
    let lens =
        OrthographicProjection { scaling_mode: size, ..OrthographicProjection::default_3d() };
    let camera =
        (Camera3d::default(), Projection::from(lens), Transform::from_xyz(15.05, -8.05, 9.0));
    let mut app = Headless::new(camera, SIZE, 1.0, default());
    let text = BitmapText::new(PROPORTIONAL, words()).with_style(STYLE.wrap(100.0));
    let place = (font_bevy::InScene { pixels_per_unit: 5.0 }, Transform::from_xyz(1.0, -1.0, 0.0));
    let entity = app.app.world_mut().spawn((text, place)).id();
    let style = STYLE.scale(2.0).wrap(200.0);
    assert_shows(&mut app, [10.0, 10.0], &Text::rich(PROPORTIONAL, &words(), &style));

    // Text that stays keeps its mesh.
    let mesh = |app: &mut Headless| {
        app.app.world_mut().query::<&Mesh3d>().single(app.app.world()).unwrap().id()
    };
    let before = mesh(&mut app);
    app.app.update();
    assert_eq!(mesh(&mut app), before);
    app.app.world_mut().entity_mut(entity).despawn_related::<Children>();
    app.app.world_mut().get_mut::<BitmapText>(entity).unwrap().text = "A far longer text".into();
    let longer = Text::new(PROPORTIONAL, "A far longer text", &style);
    assert_shows(&mut app, [10.0, 10.0], &longer);

    use bevy::camera::visibility::RenderLayers;
    app.app.world_mut().entity_mut(entity).insert(RenderLayers::layer(1));
    assert_is_blank(&mut app);
    app.app.world_mut().entity_mut(entity).remove::<RenderLayers>();
    assert_shows(&mut app, [10.0, 10.0], &longer);
    app.app.world_mut().entity_mut(entity).remove::<font_bevy::InScene>();
    assert_is_blank(&mut app);
}

#[test]
fn typing_pages_and_fires_each_event_once() {
    #[derive(Resource, Default)]
    struct Heard(Vec<String>);

    let mut app = Headless::new(Camera2d, SIZE, 1.0, default());
    let words = Markup::new().parse("ab[event=one][pause=999]c\nde[event=two]").unwrap();
    let text = BitmapText::new(MONO, words).with_style(Style::new().max_lines(1));
    let world = app.app.init_resource::<Heard>().world_mut();
    let listen =
        |event: On<TypingEvent>, mut heard: ResMut<Heard>| heard.0.push(event.name.clone());
    let entity = world.spawn((text, Typing::new(30.0), Node::default())).observe(listen).id();
    for (presses, shown, heard) in
        [(0, "ab", &["one"][..]), (1, "abc", &["one"]), (1, "de", &["one", "two"])]
    {
        let mut typing = app.app.world_mut().get_mut::<Typing>(entity).unwrap();
        assert!((0..presses).all(|_| typing.advance()));
        assert_shows(&mut app, [0.0; 2], &Text::new(MONO, shown, &Style::new()));
        assert_eq!(app.app.world().resource::<Heard>().0, heard);
    }
    assert!(!app.app.world_mut().get_mut::<Typing>(entity).unwrap().advance());

    // The same words in other markup are another text.
    let words = Markup::new().parse("ab[event=three][pause=999]c\nde").unwrap();
    app.app.world_mut().get_mut::<BitmapText>(entity).unwrap().text = words;
    assert_shows(&mut app, [0.0; 2], &Text::new(MONO, "ab", &Style::new()));
    assert_eq!(app.app.world().resource::<Heard>().0, ["one", "two", "three"]);
}

#[test]
fn an_asset_of_two_files_loads_and_reloads() {
    let (folder, docs) =
        (tempfile::tempdir().unwrap(), concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/fonts"));
    std::fs::create_dir(folder.path().join("fonts")).unwrap();
    let file = |name: &str| folder.path().join("fonts").join(name);
    for name in ["score.fnt", "score_0.png"] {
        std::fs::copy(format!("{docs}/{name}"), file(name)).unwrap();
    }
    let file_path = folder.path().to_str().unwrap().to_owned();
    let assets = AssetPlugin { file_path, watch_for_changes_override: Some(true), ..default() };
    let mut app = Headless::new(Camera2d, SIZE, 1.0, assets);
    let font = app.app.world().resource::<AssetServer>().load::<BitmapFont>("fonts/score.fnt");
    app.app.world_mut().spawn((BitmapText::new(font, "2048"), Node::default()));

    let mut await_file = || {
        let font = font_runtime::load::Options::new().load(file("score.fnt")).unwrap();
        let expected = on_cpu([0.0; 2], &Text::new(font.font(), "2048", &Style::new()));
        let give_up = Instant::now() + Duration::from_secs(60);
        while !is_near(&app.picture(), &expected) {
            assert!(Instant::now() < give_up, "the font never showed");
        }
        expected
    };
    let first = await_file();
    image::open(file("score_0.png")).unwrap().flipv().save(file("score_0.png")).unwrap();
    assert!(await_file() != first);
}
