//! A log of messages.

use std::sync::atomic::{AtomicUsize, Ordering};

use bevy::prelude::*;
use font_bevy::font_runtime::{Effect, Text};
use font_bevy::prelude::fonts::{MONO, PROPORTIONAL};
use font_bevy::prelude::*;

use crate::pictures::{PLAIN, parsed};
use crate::stage::Stage;

/// Its content is 240 by 120 physical pixels at (12, 12), and a line is 48 high.
fn stage_with(log: TextLog) -> (Stage, Entity) {
    let mut stage = Stage::new(1.5);
    let node = Node {
        width: px(176),
        height: px(96),
        padding: px(6).all(),
        border: px(2).all(),
        ..default()
    };
    let entity =
        stage.spawn((BitmapText::new(MONO, "Empty").with_style(PLAIN.scale(2.0)), log, node));
    (stage, entity)
}

fn push(stage: &mut Stage, log: Entity, numbers: std::ops::Range<usize>) {
    numbers.for_each(|number| stage.edit::<TextLog>(log).push(format!("No {number}")));
}

#[track_caller]
fn assert_shows(stage: &mut Stage, top: f32, lines: &str) {
    let style = PLAIN.scale(3.0).clip([12.0, 12.0, 240.0, 120.0]);
    stage.assert_shows([12.0, 12.0 + top], &Text::new(MONO, lines, &style));
}

#[test]
fn it_follows_its_end_unless_the_reader_has_left_that() {
    let (mut stage, log) = stage_with(TextLog::new(10_000));
    assert_shows(&mut stage, 0.0, "Empty");
    push(&mut stage, log, 0..2);
    assert_shows(&mut stage, 0.0, "No 0\nNo 1");
    push(&mut stage, log, 2..10_000);
    assert_shows(&mut stage, -24.0, "No 9997\nNo 9998\nNo 9999");

    stage.point([50.0; 2]);
    stage.wheel(48.0);
    assert_shows(&mut stage, 0.0, "No 9996\nNo 9997\nNo 9998");
    // These push out the oldest.
    push(&mut stage, log, 10_000..10_003);
    assert_shows(&mut stage, 0.0, "No 9996\nNo 9997\nNo 9998");
    stage.wheel(-999.0);
    push(&mut stage, log, 10_003..10_004);
    assert_shows(&mut stage, -24.0, "No 10001\nNo 10002\nNo 10003");
    stage.edit::<ScrollPosition>(log).y = 0.0;
    assert_shows(&mut stage, 0.0, "No 4\nNo 5\nNo 6");
}

#[test]
fn it_can_be_cleared_replaced_hidden_narrowed_and_given_another_font() {
    let (mut stage, log) = stage_with(TextLog::default());
    push(&mut stage, log, 0..9);
    let mut other = TextLog::default();
    ["", "one two"].into_iter().for_each(|message| other.push(message));
    stage.update();
    stage.edit::<TextLog>(log).clear();
    assert_shows(&mut stage, 0.0, "Empty");
    push(&mut stage, log, 0..2);
    stage.update();
    stage.entity(log).insert(other);
    assert_shows(&mut stage, 0.0, "\none two");

    stage.edit::<Node>(log).display = Display::None;
    push(&mut stage, log, 7..8);
    stage.assert_is_blank();
    stage.edit::<Node>(log).display = Display::Flex;
    stage.edit::<Node>(log).width = px(96);
    assert_shows(&mut stage, -24.0, "one\ntwo\nNo 7");
    stage.entity(log).insert(TextLayout::no_wrap());
    let unbroken = PLAIN.scale(3.0).clip([12.0, 12.0, 120.0, 120.0]);
    stage.assert_shows([12.0, -12.0], &Text::new(MONO, "\none two\nNo 7", &unbroken));
    stage.edit::<BitmapText>(log).font = PROPORTIONAL.into();
    stage.assert_shows(
        [12.0; 2],
        &Text::new(PROPORTIONAL, "\none two\nNo 7", &PLAIN.scale(3.0).wrap(120.0)),
    );
}

#[test]
fn with_no_size_it_takes_the_room_that_it_needs() {
    let mut stage = Stage::new(1.0);
    let panel = stage.spawn(Node { width: px(200), align_items: AlignItems::Start, ..default() });
    let log = stage.spawn((TextLog::default(), ChildOf(panel)));
    push(&mut stage, log, 0..3);
    stage.assert_shows([0.0; 2], &Text::new(MONO, "No 0\nNo 1\nNo 2", &PLAIN));
    assert_eq!(stage.size_of(log), [200.0, 48.0]);
}

#[test]
fn its_links_scroll_with_it() {
    let (mut stage, log) = stage_with(TextLog::default());
    crate::links::listen(&mut stage);
    (0..50).for_each(|it| stage.edit::<TextLog>(log).push(parsed(&format!("[link={it}]item[/]"))));
    stage.point([20.0, 130.0]);
    stage.wheel(32.0);
    stage.click([20.0, 130.0]);
    // The padding hides the next.
    stage.point([20.0, 136.0]);
    assert_eq!(stage.heard(), ["over 49", "out 49", "over 48", "click 48", "out 48"]);
}

#[test]
fn only_the_messages_in_view_are_painted() {
    static GLYPHS: AtomicUsize = AtomicUsize::new(0);
    let counted = Span::new("x").animation(|_, _| {
        GLYPHS.fetch_add(1, Ordering::Relaxed);
        Effect::new()
    });
    let (mut stage, log) = stage_with(TextLog::default());
    (0..1000).for_each(|_| stage.edit::<TextLog>(log).push(RichText::from_iter([counted])));
    stage.update();
    // Three lines show, and one more is painted above them.
    assert_eq!(GLYPHS.load(Ordering::Relaxed), 4);
}
