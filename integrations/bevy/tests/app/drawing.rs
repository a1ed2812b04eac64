//! Text in the world, in 2D and in 3D.

use bevy::camera::ScalingMode;
use bevy::camera::visibility::RenderLayers;
use bevy::core_pipeline::tonemapping::Tonemapping;
use bevy::prelude::*;
use bevy::sprite::{Anchor, Text2dShadow};
use bevy::text::TextBounds;
use font_bevy::font_runtime::Text;
use font_bevy::prelude::fonts::{MONO, PROPORTIONAL};
use font_bevy::prelude::*;

use crate::pictures::{OUTLINED, PLAIN, RED, ROUND, at_pixel, parsed, words};
use crate::stage::{SIZE, Stage};

impl Stage {
    fn set_zoom(&mut self, zoom: f32) {
        let camera = self.only::<Camera>();
        let lens =
            OrthographicProjection { scale: zoom.recip(), ..OrthographicProjection::default_2d() };
        self.entity(camera).insert(Projection::from(lens));
    }
}

#[test]
fn text_is_crisp_where_its_pixels_are_whole_and_follows_changes() {
    for (density, scale) in [(1.0, 1.0), (1.5, 2.0), (2.0, 1.0)] {
        let mut stage = Stage::new(density);
        let text = BitmapText::new(PROPORTIONAL, words())
            .with_style(OUTLINED.scale(scale).wrap(90.0 * scale));
        let entity = stage.spawn((text, at_pixel([10.2, 9.8], density)));
        let style = OUTLINED.scale(scale * density).wrap(90.0 * scale * density);
        stage.assert_shows([10.0, 10.0], &Text::rich(PROPORTIONAL, &words(), &style));

        stage.edit::<BitmapText>(entity).text = "Quiz 7".into();
        stage.assert_shows([10.0, 10.0], &Text::new(PROPORTIONAL, "Quiz 7", &style));
        stage.entity(entity).remove::<BitmapText>();
        stage.assert_is_blank();
    }
}

#[test]
fn text_is_as_large_as_a_sprite_at_any_density_and_in_any_scaling_mode() {
    let fixed = ScalingMode::FixedVertical { viewport_height: SIZE[1] as f32 / 3.0 };
    for (scaling_mode, pixels) in [(ScalingMode::WindowSize, 1.5), (fixed, 3.0)] {
        let mut stage = Stage::new(1.5);
        let (camera, place) = (stage.only::<Camera>(), at_pixel([12.0, 12.0], pixels));
        stage.entity(camera).insert(Projection::from(OrthographicProjection {
            scaling_mode,
            ..OrthographicProjection::default_2d()
        }));
        let sprite = stage.spawn((
            Sprite::from_color(Color::WHITE, vec2(32.0, 16.0)),
            Anchor::TOP_LEFT,
            place,
        ));
        let expected = stage.picture();
        stage.entity(sprite).despawn();
        stage.assert_is_blank();
        stage.spawn((BitmapText::new(MONO, "████"), place));
        assert!(stage.picture() == expected);
    }
}

#[test]
fn a_fractional_zoom_is_filtered_as_on_the_canvas() {
    let mut stage = Stage::new(1.0);
    let (entity, words) =
        (stage.spawn(BitmapText::default()), parsed("Illicit [u]mill[/] ██\n╔═╗ fill"));
    for (zoom, style) in [
        (0.7, PLAIN),
        (0.3, PLAIN),
        (1.5, PLAIN),
        (2.3, PLAIN),
        (2.0, PLAIN.smooth(true)),
        (1.7, PLAIN.gradient(InkColor::WHITE)),
    ] {
        stage.set_zoom(zoom);
        let text = BitmapText::new(MONO, words.clone()).with_style(style);
        stage.entity(entity).insert((text, at_pixel([10.0, 10.0], zoom)));
        stage.assert_covers([10.0, 10.0], &Text::rich(MONO, &words, &style.scale(zoom)));
    }
}

#[test]
fn a_scalable_font_is_drawn_for_the_zoom_once_that_rests() {
    let mut stage = Stage::new(1.25);
    let entity = stage.spawn(BitmapText::new(ROUND, "Hello"));
    for zoom in [1.0, 2.0, 2.1, 2.2, 2.3, 2.4] {
        stage.set_zoom(zoom);
        stage.entity(entity).insert(at_pixel([10.0, 10.0], 1.25 * zoom));
        stage.update();
    }
    stage.frames(10);
    stage.assert_covers([10.0, 10.0], &Text::new(ROUND, "Hello", &PLAIN.scale(3.0)));
}

#[test]
fn animated_text_follows_the_games_time() {
    let mut stage = Stage::new(1.0);
    let words = parsed("[wave]Halt, stranger[/]");
    stage.spawn((BitmapText::new(MONO, words.clone()), at_pixel([10.0; 2], 1.0)));
    stage.frames(4);
    stage.world_mut().resource_mut::<Time<Virtual>>().pause();
    let seconds = stage.world().resource::<Time>().elapsed_secs();
    stage.assert_shows([10.0; 2], &Text::rich(MONO, &words, &PLAIN).time(seconds));
}

#[test]
fn a_sprite_on_the_same_entity_is_not_culled_with_the_text() {
    let mut stage = Stage::new(1.0);
    let sprite = Sprite::from_color(Color::WHITE, vec2(200.0, 20.0));
    stage.spawn((BitmapText::new(MONO, "far"), sprite, at_pixel([-90.0, 10.0], 1.0)));
    stage.assert_draws(|canvas| canvas.fill([0.0; 2], [0.0, 0.0, 10.0, 20.0], &PLAIN));
}

#[test]
fn a_colour_beyond_white_stays_so_for_bloom() {
    let mut stage = Stage::new(1.0);
    let text = BitmapText::new(MONO, "glow").with_style(PLAIN.color(InkColor::rgb(137, 137, 137)));
    stage.spawn((text, TextColor(Color::linear_rgb(4.0, 0.0, 0.0)), at_pixel([10.0; 2], 1.0)));
    stage.assert_shows([10.0; 2], &Text::new(MONO, "glow", &PLAIN.color(InkColor::rgb(255, 0, 0))));
}

#[test]
fn a_clip_cuts_turned_glyphs() {
    let mut stage = Stage::new(1.0);
    let style = PLAIN.scale(3.0).rotate(0.4);
    let text = BitmapText::new(MONO, "WOMBAT").with_style(style.clip([5.0, 20.0, 90.0, 40.0]));
    stage.spawn((text, at_pixel([40.0, 10.0], 1.0)));
    stage.assert_covers(
        [40.0, 10.0],
        &Text::new(MONO, "WOMBAT", &style.clip([45.0, 30.0, 90.0, 40.0])),
    );
}

#[test]
fn blocks_have_no_seam_with_msaa_and_a_turned_camera() {
    let mut stage = Stage::new(1.0);
    let camera = stage.only::<Camera>();
    stage
        .entity(camera)
        .insert((Msaa::Sample4, Transform::from_rotation(Quat::from_rotation_z(0.3))));
    stage.spawn((BitmapText::new(MONO, "████\n████").with_style(PLAIN.scale(4.0)), Anchor::CENTER));
    let picture = stage.picture();
    for (x, y) in (110..190).flat_map(|x| (40..120).map(move |y| (x, y))) {
        assert_eq!(picture[4 * (y * SIZE[0] as usize + x)], 255, "at {x}, {y}");
    }
}

#[test]
fn bevys_colour_shadow_anchor_and_bounds_are_obeyed_until_they_are_removed() {
    let mut stage = Stage::new(1.0);
    let words = parsed("Take the [color=red]red[/] key");
    let (style, blue) = (PLAIN.scale(2.0), InkColor::rgb(0, 0, 255));
    let entity = stage.spawn((
        BitmapText::new(MONO, words.clone()).with_style(style),
        at_pixel([200.0, 100.0], 1.0),
    ));
    let shadow = Text2dShadow { offset: vec2(4.0, -2.0), color: Color::srgb(0.0, 0.0, 1.0) };
    let layout = (
        Anchor::BOTTOM_RIGHT,
        TextBounds::new_horizontal(160.0),
        TextLayout::justify(Justify::Center),
    );
    stage.update();
    stage.entity(entity).insert((TextColor(Color::srgb(0.0, 1.0, 0.0)), shadow, layout));
    let boxed = style.anchor([1.0, 1.0]).wrap(160.0).align(Align::Center);
    let painted = boxed.color(InkColor::rgb(0, 255, 0)).shadow(blue, [2, 1]);
    stage.assert_shows([200.0, 100.0], &Text::rich(MONO, &words, &painted));

    stage.entity(entity).remove::<(TextColor, Text2dShadow)>();
    stage.assert_shows([200.0, 100.0], &Text::rich(MONO, &words, &boxed));
    stage.entity(entity).remove::<(Anchor, TextBounds, TextLayout)>();
    stage.assert_shows([200.0, 100.0], &Text::rich(MONO, &words, &style));
}

#[test]
fn a_fade_is_even_over_the_ink_and_its_outline() {
    let mut stage = Stage::new(1.0);
    let style = PLAIN.scale(2.0).outline(InkColor::WHITE, 2);
    let entity = stage.spawn((
        BitmapText::new(MONO, "-128").with_style(style),
        TextColor::WHITE,
        at_pixel([10.0; 2], 1.0),
    ));
    stage.update();
    stage.edit::<TextColor>(entity).set_alpha(0.4);
    stage.assert_covers([10.0; 2], &Text::new(MONO, "-128", &style.opacity(0.4)));
}

#[test]
fn texts_and_sprites_are_drawn_in_the_order_of_their_depth() {
    let mut stage = Stage::new(1.0);
    let colors = [InkColor::WHITE, RED, InkColor::rgb(0, 255, 0), InkColor::rgb(0, 0, 255), RED];
    let place = |index: usize| [10.0 + 9.0 * index as f32; 2];
    for index in [3, 0, 4, 2, 1] {
        let mut transform = at_pixel(place(index), 1.0);
        transform.translation.z = index as f32;
        match index {
            2 => stage.spawn((
                Sprite::from_color(Color::srgb(0.0, 1.0, 0.0), Vec2::splat(16.0)),
                Anchor::TOP_LEFT,
                transform,
            )),
            _ => stage.spawn((
                BitmapText::new(MONO, "██").with_style(PLAIN.color(colors[index])),
                transform,
            )),
        };
    }
    stage.assert_draws(|canvas| {
        for (index, color) in colors.into_iter().enumerate() {
            canvas.draw(place(index), &Text::new(MONO, "██", &PLAIN.color(color)));
        }
    });
}

#[test]
fn text_off_the_screen_is_culled_until_it_reaches_in() {
    let mut stage = Stage::new(1.0);
    let entity = stage.spawn((BitmapText::new(MONO, "far"), at_pixel([-400.0, 10.0], 1.0)));
    stage.frames(2);
    assert!(!stage.get::<ViewVisibility>(entity).get());
    let long = "far ".repeat(20);
    stage.edit::<BitmapText>(entity).text = (&long).into();
    stage.update();
    assert!(stage.get::<ViewVisibility>(entity).get());
    stage.assert_shows([-400.0, 10.0], &Text::new(MONO, &long, &PLAIN));
}

#[test]
fn still_text_outlasts_many_pages_and_their_eviction() {
    let mut stage = Stage::new(1.0);
    stage.spawn((BitmapText::new(MONO, "still"), at_pixel([10.0; 2], 1.0)));
    let letters = String::from_iter('A'..='Z');
    let far = at_pixel([0.0, 9000.0], 1.0);
    let huge = [20.0, 26.0, 32.0].map(|scale| {
        stage.spawn((BitmapText::new(ROUND, &letters).with_style(PLAIN.scale(scale)), far))
    });
    stage.update();
    stage.spawn((BitmapText::new(MONO, "tall quiz"), at_pixel([10.0, 40.0], 1.0)));
    let both = |canvas: &mut font_bevy::font_runtime::Canvas| {
        canvas.draw([10.0; 2], &Text::new(MONO, "still", &PLAIN));
        canvas.draw([10.0, 40.0], &Text::new(MONO, "tall quiz", &PLAIN));
    };
    stage.assert_draws(both);
    huge.into_iter().for_each(|entity| stage.entity(entity).despawn());
    stage.frames(125);
    stage.assert_draws(both);
}

#[test]
fn text_stands_in_a_scene() {
    let mut stage = Stage::with(SIZE, 1.0, default(), BitmapTextPlugin::default());
    let scaling_mode = ScalingMode::Fixed { width: 30.1, height: 16.1 };
    let lens = OrthographicProjection { scaling_mode, ..OrthographicProjection::default_3d() };
    let camera = stage.spawn((
        Camera3d::default(),
        Projection::from(lens),
        Transform::from_xyz(15.05, -8.05, 9.0),
    ));
    let text = BitmapText::new(PROPORTIONAL, words()).with_style(OUTLINED.wrap(100.0));
    let entity =
        stage.spawn((text, InScene { pixels_per_unit: 5.0 }, Transform::from_xyz(1.0, -1.0, 0.0)));
    let (words, style) = (words(), OUTLINED.scale(2.0).wrap(200.0));
    let expected = Text::rich(PROPORTIONAL, &words, &style);
    stage.assert_shows([10.0, 10.0], &expected);

    stage.entity(entity).insert(RenderLayers::layer(1));
    stage.assert_is_blank();
    stage.entity(entity).remove::<RenderLayers>();
    stage.assert_shows([10.0, 10.0], &expected);
    stage.entity(camera).insert(Tonemapping::Reinhard);
    let brightest = stage.picture().chunks(4).map(|pixel| pixel[1]).max();
    assert!(matches!(brightest, Some(187 | 188)), "white should have half its light");
    stage.entity(entity).remove::<InScene>();
    stage.assert_is_blank();
}

#[test]
fn text_in_perspective_is_filtered_too() {
    let mut stage = Stage::with(SIZE, 1.0, default(), BitmapTextPlugin::default());
    // At this distance, a unit is a pixel.
    let distance = SIZE[1] as f32 / 2.0 / (PerspectiveProjection::default().fov / 2.0).tan();
    stage.spawn((Camera3d::default(), Transform::from_xyz(0.0, 0.0, distance)));
    stage.spawn((
        BitmapText::new(MONO, "Illicit"),
        InScene { pixels_per_unit: 1.0 / 0.7 },
        at_pixel([10.0; 2], 1.0),
    ));
    stage.assert_covers([10.0; 2], &Text::new(MONO, "Illicit", &PLAIN.scale(0.7)));
}

#[test]
fn components_can_be_reflected() {
    let mut stage = Stage::new(1.0);
    let scene = InScene { pixels_per_unit: 2.0 };
    let from = stage.spawn((
        BitmapText::new(MONO, "kept"),
        Typing::new(9.0),
        scene,
        ShrinkToFit,
        TextLog::new(1),
        TextField,
    ));
    let (to, registry) = (stage.spawn(()), stage.world().resource::<AppTypeRegistry>().clone());
    let registry = registry.read();
    for name in ["BitmapText", "Typing", "InScene", "ShrinkToFit", "TextLog", "TextField"] {
        let component =
            registry.get_with_short_type_path(name).unwrap().data::<ReflectComponent>().unwrap();
        let value = component.reflect(stage.world().entity(from)).unwrap().to_dynamic();
        component.insert(&mut stage.entity(to), &*value, &registry);
        assert!(component.contains(stage.world().entity(to)));
    }
    assert_eq!(stage.get::<BitmapText>(to).text.as_str(), "kept");
    assert_eq!(stage.get::<InScene>(to).pixels_per_unit, 2.0);
}
