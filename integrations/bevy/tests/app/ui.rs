//! Labels in nodes.

use bevy::camera::Viewport;
use bevy::prelude::*;
use bevy::ui::ContentSize;
use font_bevy::font_runtime::Text;
use font_bevy::prelude::fonts::{MONO, PROPORTIONAL};
use font_bevy::prelude::*;

use crate::pictures::{OUTLINED, PLAIN, ROUND, at_pixel, words};
use crate::stage::Stage;

impl Stage {
    pub fn size_of(&mut self, node: Entity) -> [f32; 2] {
        self.frames(2);
        self.get::<ComputedNode>(node).size.into()
    }
}

fn row(width: i32) -> Node {
    Node { width: px(width), align_items: AlignItems::Start, ..default() }
}

#[test]
fn the_ui_measures_wraps_and_clips_text() {
    let mut stage = Stage::new(1.25);
    // A logical pixel is 2.5 physical ones, and a pixel of the font is 3.
    stage.insert_resource(UiScale(2.0));
    let column = Node {
        width: px(104),
        padding: px(4).all(),
        flex_direction: FlexDirection::Column,
        overflow: Overflow::clip(),
        ..default()
    };
    let panel = stage.spawn(column);
    let text = BitmapText::new(PROPORTIONAL, words()).with_style(OUTLINED.align(Align::Right));
    let label = stage.spawn((text, Node::default(), ChildOf(panel)));
    let (words, style) = (words(), OUTLINED.scale(3.0).wrap(240.0).align(Align::Right));
    let expected = Text::rich(PROPORTIONAL, &words, &style);
    stage.assert_shows([10.0, 10.0], &expected);
    assert_eq!(stage.size_of(label), [240.0, expected.size().height]);

    stage.edit::<Node>(panel).height = px(26);
    stage.assert_shows([10.0, 10.0], &expected.with_style(&style.clip([0.0, 0.0, 260.0, 65.0])));
    stage.entity(label).remove::<BitmapText>();
    stage.assert_is_blank();
    assert_eq!(stage.size_of(label)[1], 0.0);
}

#[test]
fn the_product_of_all_the_scales_is_rounded() {
    for (density, ui_scale, scale, pixels) in [
        (1.5, 1.0, 2.0, 3.0),
        (1.0, 1.5, 2.0, 3.0),
        (1.25, 1.0, 3.0, 4.0),
        (1.5, 1.5, 1.0, 2.0),
        (1.0, 0.5, 1.0, 0.5),
    ] {
        let mut stage = Stage::new(density);
        stage.insert_resource(UiScale(ui_scale));
        let style = PLAIN.scale(scale).tab_stop(120.0, Align::Right);
        let label =
            stage.spawn((BitmapText::new(MONO, "HP\t12").with_style(style), Node::default()));
        // Other lengths keep to the layout's scale.
        let expected = Text::new(
            MONO,
            "HP\t12",
            &PLAIN.scale(pixels).tab_stop(120.0 * density * ui_scale + 0.01, Align::Right),
        );
        stage.assert_covers([0.0; 2], &expected);
        assert_eq!(stage.size_of(label), [expected.size().width, 16.0 * pixels]);
    }
}

#[test]
fn one_scalable_font_takes_every_size_unrounded() {
    let mut stage = Stage::new(1.5);
    let label = stage.spawn((BitmapText::new(ROUND, "Hello"), Node::default()));
    for scale in [1.0, 2.5] {
        stage.edit::<BitmapText>(label).style = PLAIN.scale(scale);
        let expected = Text::new(ROUND, "Hello", &PLAIN.scale(1.5 * scale));
        stage.assert_covers([0.0; 2], &expected);
        assert_eq!(
            stage.size_of(label),
            [expected.size().width, expected.size().height].map(f32::ceil)
        );
    }
}

#[test]
fn a_label_joins_and_leaves_the_ui_with_no_warning() {
    let mut stage = Stage::new(1.0);
    let (panel, text) = (stage.spawn(row(200)), BitmapText::new(MONO, "a"));
    let labels = [
        stage.spawn((text.clone(), Node::default(), ChildOf(panel))),
        stage.spawn((text.clone(), ChildOf(panel))),
        stage.spawn(text.clone()),
    ];
    stage.entity(labels[2]).insert(Node::default()).insert(ChildOf(panel));
    stage.assert_shows([0.0; 2], &Text::new(MONO, "aaa", &PLAIN));
    stage.entity(labels[0]).insert(BitmapText::new(MONO, "b"));
    stage.entity(labels[1]).remove::<(ChildOf, Node)>();
    *stage.edit::<Transform>(labels[1]) = at_pixel([16.0, 0.0], 1.0);
    stage.assert_shows([0.0; 2], &Text::new(MONO, "baa", &PLAIN));
    stage.entity(panel).despawn();
    stage.assert_shows([16.0, 0.0], &Text::new(MONO, "a", &PLAIN));
}

#[test]
fn a_label_is_as_wide_as_its_longest_word_unless_it_is_given_less() {
    let mut stage = Stage::new(1.0);
    let panel = stage.spawn(row(160));
    let short = stage.spawn((BitmapText::new(MONO, "Strength"), ChildOf(panel)));
    let long = stage.spawn((
        BitmapText::new(MONO, "how hard you hit and how much you can lift"),
        ChildOf(panel),
    ));
    assert_eq!([stage.size_of(short), stage.size_of(long)], [[64.0, 16.0], [96.0, 64.0]]);
    stage.edit::<Node>(short).width = px(32);
    assert_eq!(stage.size_of(short), [32.0, 32.0]);
}

#[test]
fn a_label_can_refuse_to_wrap() {
    let mut stage = Stage::new(1.0);
    let panel =
        stage.spawn(Node { flex_direction: FlexDirection::Column, width: px(40), ..default() });
    let text = BitmapText::new(MONO, "one two three");
    stage.spawn((text.clone().with_style(PLAIN.wrap(f32::INFINITY)), ChildOf(panel)));
    stage.spawn((text.clone(), TextLayout::no_wrap(), ChildOf(panel)));
    stage.spawn((
        BitmapText::new(MONO, "a").with_style(PLAIN.align(Align::Right)),
        TextLayout::no_wrap(),
        ChildOf(panel),
    ));
    stage.spawn((text, ChildOf(panel)));
    stage.assert_shows(
        [0.0; 2],
        &Text::new(MONO, "one two three\none two three\n    a\none\ntwo\nthree", &PLAIN),
    );
}

#[test]
fn a_label_shrinks_to_its_own_node_or_its_parents() {
    for flex_direction in [None, Some(FlexDirection::Row), Some(FlexDirection::Column)] {
        let mut stage = Stage::new(1.5);
        let button =
            Node { height: px(44), flex_direction: flex_direction.unwrap_or_default(), ..row(120) };
        let label =
            stage.spawn((BitmapText::new(MONO, "").with_style(PLAIN.scale(2.0)), ShrinkToFit));
        let sized = if flex_direction.is_some() { stage.spawn(()) } else { label };
        stage.entity(sized).insert(button);
        if sized != label {
            stage.entity(label).insert(ChildOf(sized));
        }
        let endless = "long ".repeat(30);
        for (words, pixels) in
            [("Options", 3.0), ("Neues Spiel", 2.0), ("Einstellungen", 1.0), (&endless, 1.0)]
        {
            stage.edit::<BitmapText>(label).text = words.into();
            stage.assert_shows(
                [0.0; 2],
                &Text::new(MONO, words, &PLAIN.scale(pixels).wrap(180.0).max_lines(4)),
            );
        }
    }
}

#[test]
fn a_label_that_must_not_wrap_shrinks_instead() {
    let mut stage = Stage::new(1.0);
    let text = BitmapText::new(MONO, "New game").with_style(PLAIN.scale(3.0));
    stage.spawn((text, ShrinkToFit, TextLayout::no_wrap(), Node { height: px(150), ..row(150) }));
    stage.assert_shows([0.0; 2], &Text::new(MONO, "New game", &PLAIN.scale(2.0)));
}

#[test]
fn a_fade_is_not_measured_again_and_a_shadow_is_in_logical_pixels() {
    let mut stage = Stage::new(2.0);
    let shadow = TextShadow { offset: vec2(1.0, 2.0), color: Color::srgb(1.0, 0.0, 0.0) };
    let label =
        stage.spawn((BitmapText::new(MONO, "Fade"), TextColor::WHITE, shadow, Node::default()));
    stage.assert_shows(
        [0.0; 2],
        &Text::new(MONO, "Fade", &PLAIN.scale(2.0).shadow(InkColor::rgb(255, 0, 0), [1, 2])),
    );

    let measured =
        |stage: &mut Stage| stage.entity(label).get_ref::<ContentSize>().unwrap().last_changed();
    let before = measured(&mut stage);
    stage.entity(label).remove::<TextShadow>();
    stage.edit::<TextColor>(label).set_alpha(0.5);
    stage.edit::<BitmapText>(label).style = PLAIN.opacity(0.5);
    stage.assert_covers([0.0; 2], &Text::new(MONO, "Fade", &PLAIN.scale(2.0).opacity(0.25)));
    assert_eq!(measured(&mut stage), before);
    stage.edit::<BitmapText>(label).style = PLAIN.bold();
    stage.update();
    assert_ne!(measured(&mut stage), before);
}

#[test]
fn a_parent_clips_a_turned_label() {
    let mut stage = Stage::new(1.0);
    let panel = stage.spawn(Node { height: px(60), overflow: Overflow::clip(), ..row(120) });
    let (style, turn) = (PLAIN.scale(3.0), Rot2::radians(0.3));
    stage.spawn((
        BitmapText::new(MONO, "WOMBAT").with_style(style),
        UiTransform::from_rotation(turn),
        ChildOf(panel),
    ));
    let middle = vec2(72.0, 24.0);
    let turned = style.rotate(0.3).clip([0.0, 0.0, 120.0, 60.0]);
    stage.assert_covers(
        (middle - turn * middle).round().into(),
        &Text::new(MONO, "WOMBAT", &turned),
    );
}

#[test]
fn a_later_node_covers_a_label() {
    let mut stage = Stage::new(1.0);
    let cover = Node { position_type: PositionType::Absolute, height: px(16), ..row(16) };
    stage.spawn((
        row(99),
        children![
            BitmapText::new(MONO, "abc"),
            (cover, BackgroundColor(Color::BLACK)),
            BitmapText::new(MONO, "d")
        ],
    ));
    stage.assert_shows([16.0, 0.0], &Text::new(MONO, "cd", &PLAIN));
}

#[test]
fn each_camera_has_its_own_viewport_and_zoom() {
    let mut stage = Stage::new(1.0);
    let half = |x| {
        Some(Viewport {
            physical_position: uvec2(x, 1),
            physical_size: uvec2(150, 160),
            ..default()
        })
    };
    let first = stage.only::<Camera>();
    stage.edit::<Camera>(first).viewport = half(0);
    let camera =
        Camera { order: 1, viewport: half(151), clear_color: ClearColorConfig::None, ..default() };
    let lens = OrthographicProjection { scale: 0.5, ..OrthographicProjection::default_2d() };
    let second = stage.spawn((Camera2d, camera, Projection::from(lens)));
    stage.spawn((BitmapText::new(MONO, "both"), Transform::from_xyz(0.2, 0.2, 0.0)));
    let panel = Node { overflow: Overflow::clip(), ..row(20) };
    stage.spawn((panel, UiTargetCamera(second), children![BitmapText::new(MONO, "right")]));
    stage.assert_draws(|canvas| {
        canvas.draw([75.0, 81.0], &Text::new(MONO, "both", &PLAIN));
        canvas.draw([226.0, 81.0], &Text::new(MONO, "both", &PLAIN.scale(2.0)));
        canvas.draw([151.0, 1.0], &Text::new(MONO, "right", &PLAIN.clip([151.0, 1.0, 20.0, 16.0])));
    });
}
