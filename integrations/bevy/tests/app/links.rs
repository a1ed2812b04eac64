//! Links, through Bevy's picking.

use bevy::prelude::*;
use font_bevy::prelude::fonts::MONO;
use font_bevy::prelude::*;

use crate::pictures::{PLAIN, at_pixel, parsed};
use crate::stage::{Heard, SIZE, Stage};

pub fn listen(stage: &mut Stage) {
    stage
        .add_observer(|it: On<LinkOver>, mut heard: ResMut<Heard>| {
            note(&mut heard, "over", &it.name, it.entity == it.original_event_target())
        })
        .add_observer(|it: On<LinkOut>, mut heard: ResMut<Heard>| {
            note(&mut heard, "out", &it.name, it.entity == it.original_event_target())
        })
        .add_observer(|it: On<LinkClick>, mut heard: ResMut<Heard>| {
            note(&mut heard, "click", &it.name, it.entity == it.original_event_target())
        });
}

/// A global observer also hears an event at each ancestor.
fn note(heard: &mut Heard, what: &str, name: &str, is_first: bool) {
    heard.extend(is_first.then(|| format!("{what} {name}")));
}

fn text() -> BitmapText {
    BitmapText::new(MONO, parsed("go [link=n]up[/][link=s]on[/] it")).with_style(PLAIN.scale(2.0))
}

/// The text is at (30, 30), and its letters are 24 by 48 physical pixels.
#[track_caller]
fn assert_links_work(stage: &mut Stage, entity: Entity) {
    listen(stage);
    stage.frames(2);
    for miss in [[100.0, 50.0], [200.0, 50.0], [120.0, 28.0], [120.0, 80.0]] {
        stage.click(miss);
    }
    assert_eq!(stage.heard(), [""; 0]);
    stage.click([104.0, 32.0]);
    stage.point([148.0, 76.0]);
    assert_eq!(stage.heard(), ["over n", "click n"]);
    stage.press();
    stage.point([196.0, 50.0]);
    stage.release();
    assert_eq!(stage.heard(), ["out n", "over s"]);
    stage.edit::<BitmapText>(entity).text = "no more links".into();
    stage.frames(3);
    assert_eq!(stage.heard(), ["out s"]);
}

#[test]
fn links_work_in_the_ui_and_reach_ancestors() {
    let mut stage = Stage::new(1.5);
    let panel = stage.spawn(Node { padding: px(12).all(), ..default() });
    let label = stage.spawn((text(), Node { padding: px(8).all(), ..default() }, ChildOf(panel)));
    assert_links_work(&mut stage, label);

    stage.entity(label).insert(text());
    stage
        .entity(panel)
        .observe(|_: On<LinkClick>, mut heard: ResMut<Heard>| heard.push("panel".into()));
    stage.click([190.0, 50.0]);
    assert_eq!(stage.heard(), ["over s", "click s", "panel"]);
}

#[test]
fn links_work_in_2d() {
    let mut stage = Stage::new(1.5);
    let entity = stage.spawn((text(), at_pixel([30.0; 2], 1.5)));
    assert_links_work(&mut stage, entity);
}

#[test]
fn links_work_in_3d() {
    let mut stage = Stage::with(SIZE, 1.5, default(), BitmapTextPlugin::default());
    // At this distance, a unit is three pixels.
    let distance = SIZE[1] as f32 / 6.0 / (PerspectiveProjection::default().fov / 2.0).tan();
    stage.spawn((Camera3d::default(), Transform::from_xyz(0.0, 0.0, distance)));
    let entity = stage.spawn((text(), InScene { pixels_per_unit: 2.0 }, at_pixel([30.0; 2], 3.0)));
    assert_links_work(&mut stage, entity);
}

#[test]
fn other_text_in_the_world_is_hit_only_if_it_is_pickable() {
    let mut stage = Stage::new(1.5);
    listen(&mut stage);
    let place = at_pixel([30.0; 2], 1.5);
    stage.spawn((text(), place));
    let cover = stage.spawn((
        BitmapText::new(MONO, "██████").with_style(PLAIN.scale(2.0)),
        place * Transform::from_xyz(0.0, 0.0, 1.0),
    ));
    stage
        .entity(cover)
        .observe(|_: On<Pointer<Click>>, mut heard: ResMut<Heard>| heard.push("cover".into()));
    stage.click([120.0, 50.0]);
    assert_eq!(stage.heard(), ["over n", "click n"]);
    stage.entity(cover).insert(Pickable::default());
    stage.click([120.0, 50.0]);
    assert_eq!(stage.heard(), ["out n", "cover"]);
}

#[test]
fn a_link_is_hit_only_once_it_is_typed() {
    let mut stage = Stage::new(1.0);
    listen(&mut stage);
    let entity = stage
        .dialogue(BitmapText::new(MONO, parsed("[pause=999][link=a]link[/]")), Typing::new(30.0));
    stage.click([4.0, 4.0]);
    assert_eq!(stage.heard(), [""; 0]);
    stage.edit::<Typing>(entity).advance();
    stage.click([4.0, 4.0]);
    assert_eq!(stage.heard(), ["over a", "click a"]);
}
