//! A text field.

use std::time::Duration;

use bevy::clipboard::Clipboard;
use bevy::input::keyboard::Key;
use bevy::input_focus::InputFocus;
use bevy::prelude::*;
use bevy::text::{EditableText, EditableTextFilter, TextCursorStyle};
use font_bevy::font_runtime::Text;
use font_bevy::prelude::fonts::MONO;
use font_bevy::prelude::*;

use crate::pictures::{PLAIN, RED};
use crate::player::key_of;
use crate::stage::{Heard, Stage};

const COMMAND: Key = if cfg!(target_os = "macos") { Key::Super } else { Key::Control };
const WORD: Key = if cfg!(target_os = "macos") { Key::Alt } else { Key::Control };
const LARGE: Style = PLAIN.scale(3.0);

/// Its content is 240 physical pixels wide at (12, 12), and a letter is 24 by 48.
fn focused(text: &str, more: impl Bundle) -> (Stage, Entity) {
    let mut stage = Stage::new(1.5);
    let node = Node { width: px(176), padding: px(8).all(), ..default() };
    let field = stage.spawn((
        BitmapText::new(MONO, text).with_style(PLAIN.scale(2.0)),
        TextField,
        node,
        more,
    ));
    stage.edit::<EditableText>(field).cursor_blink_period = Duration::ZERO;
    stage
        .entity(field)
        .observe(|it: On<FieldSubmit>, mut heard: ResMut<Heard>| heard.push(it.text.clone()));
    stage.click([250.0, 30.0]);
    assert_eq!(stage.world().resource::<InputFocus>().get(), Some(field));
    // Or the next click would be a double one.
    stage.world_mut().resource_mut::<bevy::picking::PickingSettings>().multi_click_interval =
        Duration::ZERO;
    (stage, field)
}

fn value(stage: &Stage, field: Entity) -> &str {
    stage.get::<BitmapText>(field).text.as_str()
}

#[test]
fn keys_edit_it_and_enter_submits_what_came_before() {
    let (mut stage, field) = focused("one", ());
    stage.type_in(" twé");
    stage.keys([Key::ArrowLeft, Key::Backspace, key_of('h'), Key::Home, Key::Delete, Key::End]);
    assert_eq!(value(&stage, field), "ne thé");
    stage.chord(WORD, Key::Backspace);
    stage.chord(Key::Shift, Key::ArrowLeft);
    stage.type_in("w\n!");
    assert_eq!((stage.heard(), value(&stage, field)), (vec!["new".into()], "new!"));

    stage.edit::<BitmapText>(field).text = "set".into();
    stage.type_in("s");
    stage.assert_draws(|canvas| {
        canvas.draw([12.0; 2], &Text::new(MONO, "sets", &LARGE));
        canvas.fill([12.0; 2], [96.0, 0.0, 3.0, 48.0], &PLAIN);
    });
    stage.world_mut().resource_mut::<InputFocus>().clear();
    stage.type_in("unheard");
    stage.assert_shows([12.0; 2], &Text::new(MONO, "sets", &LARGE));
}

#[test]
fn the_mouse_selects_and_the_clipboard_cuts_and_pastes() {
    let red = Color::srgb_u8(RED.r, RED.g, RED.b);
    let (mut stage, field) =
        focused("red green", TextCursorStyle { color: red, selection_color: red, ..default() });
    stage.point([12.0 + 26.0, 30.0]);
    stage.press();
    stage.point([12.0 + 118.0, 30.0]);
    stage.release();
    stage.assert_draws(|canvas| {
        canvas.fill([12.0; 2], [24.0, 0.0, 96.0, 48.0], &PLAIN.color(RED));
        canvas.draw([12.0; 2], &Text::new(MONO, "red green", &LARGE));
        canvas.fill([12.0; 2], [120.0, 0.0, 3.0, 48.0], &PLAIN.color(RED));
    });
    stage.keys([Key::Cut, Key::End, Key::Paste, key_of('!')]);
    stage.update();
    assert_eq!(value(&stage, field), "rreened g!");

    stage.world_mut().resource_mut::<Clipboard>().set_text("two\r\nlines").unwrap();
    stage.chord(COMMAND, key_of('a'));
    stage.chord(COMMAND, key_of('v'));
    assert_eq!((stage.heard(), value(&stage, field)), (vec![], "two lines"));
    stage.click([80.0, 30.0]);
    stage.world_mut().resource_mut::<bevy::picking::PickingSettings>().multi_click_interval =
        Duration::MAX;
    stage.click([80.0, 30.0]);
    stage.type_in("2");
    assert_eq!(value(&stage, field), "2 lines");
}

#[test]
fn a_long_line_scrolls_to_its_caret_and_is_hit_where_it_shows() {
    let (mut stage, field) = focused("", ());
    stage.type_in("0123456789abcde");
    stage.assert_draws(|canvas| {
        canvas.draw(
            [12.0 - 123.0, 12.0],
            &Text::new(MONO, "0123456789abcde", &LARGE.clip([12.0, 12.0, 240.0, 48.0])),
        );
        canvas.fill([12.0; 2], [237.0, 0.0, 3.0, 48.0], &PLAIN);
    });
    stage.click([12.0 + 22.0, 30.0]);
    stage.type_in("-");
    assert_eq!(value(&stage, field), "012345-6789abcde");
}

#[test]
fn an_input_method_composes_in_place() {
    let (mut stage, field) = focused("ab", ());
    stage.keys([Key::ArrowLeft]);
    stage.ime(|window| Ime::Preedit { window, value: "ñé".into(), cursor: Some((2, 2)) });
    stage.type_in("x\n");
    let spans = [Span::new("a"), Span::new("ñé").underline(), Span::new("b")];
    stage.assert_draws(|canvas| {
        canvas.draw([12.0; 2], &Text::spans(MONO, &spans, &LARGE));
        canvas.fill([12.0; 2], [48.0, 0.0, 3.0, 48.0], &PLAIN);
    });
    assert_eq!((stage.heard(), value(&stage, field)), (vec![], "ab"));
    let window = stage.only::<Window>();
    assert!(stage.get::<Window>(window).ime_enabled);
    assert_eq!(stage.get::<Window>(window).ime_position, vec2(40.0, 40.0));

    stage.ime(|window| Ime::Commit { window, value: "日本".into() });
    stage.ime(|window| Ime::Preedit { window, value: "no".into(), cursor: None });
    stage.ime(|window| Ime::Disabled { window });
    stage.type_in("!");
    assert_eq!(value(&stage, field), "a日本!b");
}

#[test]
fn bevys_limits_and_filter_are_obeyed() {
    let limits = EditableText { max_characters: Some(4), ..default() };
    let (mut stage, field) =
        focused("", (limits, EditableTextFilter::new(|it| it.is_ascii_digit())));
    stage.type_in("abcdef9x1\n");
    stage.world_mut().resource_mut::<Clipboard>().set_text("2z").unwrap();
    stage.chord(COMMAND, key_of('v'));
    stage.type_in("345");
    assert_eq!((stage.heard(), value(&stage, field)), (vec!["91".into()], "9134"));
}

#[test]
fn it_can_have_several_lines() {
    let (mut stage, field) =
        focused("", EditableText { allow_newlines: true, visible_lines: Some(2.0), ..default() });
    stage.type_in("one\ntwo three four");
    assert_eq!(stage.size_of(field), [264.0, 120.0]);
    stage.keys([Key::ArrowUp, key_of('\''), Key::Backspace]);
    stage.assert_draws(|canvas| {
        canvas.draw([12.0; 2], &Text::new(MONO, "two three\nfour", &LARGE));
        canvas.fill([12.0; 2], [96.0, 0.0, 3.0, 48.0], &PLAIN);
    });
    assert_eq!((stage.heard(), value(&stage, field)), (vec![], "one\ntwo three four"));
}

#[test]
fn its_caret_blinks() {
    let (mut stage, field) = focused("", ());
    stage.edit::<EditableText>(field).cursor_blink_period = Duration::from_secs(20);
    stage.keys([Key::Home]);
    stage.assert_draws(|canvas| canvas.fill([12.0; 2], [0.0, 0.0, 3.0, 48.0], &PLAIN));
    stage.frames(80);
    stage.assert_is_blank();
}

#[test]
fn a_label_can_become_a_field_and_a_label_again() {
    let mut stage = Stage::new(1.0);
    let label = stage.spawn((BitmapText::new(MONO, "Mir"), Node::default()));
    stage.frames(2);
    stage.entity(label).insert((TextField, bevy::input_focus::AutoFocus));
    stage.type_in("a");
    stage.entity(label).remove::<TextField>();
    stage.type_in("unheard");
    stage.assert_shows([0.0; 2], &Text::new(MONO, "Mira", &PLAIN));
    assert_eq!(stage.size_of(label), [32.0, 16.0]);
}
