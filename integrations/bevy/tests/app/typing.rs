//! The typewriter.

use bevy::prelude::*;
use font_bevy::font_runtime::Text;
use font_bevy::prelude::fonts::{MONO, PROPORTIONAL};
use font_bevy::prelude::*;

use crate::pictures::{PLAIN, parsed};
use crate::stage::{Heard, Stage};

/// Its first page waits for ever after "ab".
const LINE: &str = "ab[event=pay][pause=999]c\nde[event=bye]";

impl Stage {
    pub fn dialogue(&mut self, text: BitmapText, typing: Typing) -> Entity {
        let entity = self.spawn((text.with_style(PLAIN.max_lines(1)), typing, Node::default()));
        self.entity(entity).observe(|event: On<TypingEvent>, mut heard: ResMut<Heard>| {
            heard.push(event.name.clone())
        });
        entity
    }

    pub fn typed(&self, entity: Entity) -> &str {
        self.get::<Typing>(entity).typewriter().map_or("", |it| it.typed())
    }
}

fn started(typing: Typing) -> (Stage, Entity) {
    let mut stage = Stage::new(1.0);
    let entity = stage.dialogue(BitmapText::new(MONO, parsed(LINE)), typing);
    stage.frames(4);
    (stage, entity)
}

#[test]
fn it_pages_and_fires_each_event_once() {
    let (mut stage, entity) = started(Typing::new(30.0));
    for (presses, shown, heard) in [(0, "ab", &["pay"][..]), (1, "abc", &[]), (1, "de", &["bye"])] {
        assert!((0..presses).all(|_| stage.edit::<Typing>(entity).advance()));
        stage.assert_shows([0.0; 2], &Text::new(MONO, shown, &PLAIN));
        assert_eq!(stage.heard(), heard);
    }
    assert!(!stage.edit::<Typing>(entity).advance());

    // The same words in other markup are another text.
    stage.edit::<BitmapText>(entity).text = parsed("ab[event=three][pause=999]c\nde");
    stage.assert_shows([0.0; 2], &Text::new(MONO, "ab", &PLAIN));
    assert_eq!(stage.heard(), ["three"]);
    stage.entity(entity).remove::<Typing>();
    stage.assert_shows([0.0; 2], &Text::new(MONO, "abc\nde", &PLAIN.max_lines(1)));
}

#[test]
fn it_starts_again_when_asked_or_when_its_line_is_set() {
    let (mut stage, entity) = started(Typing::new(30.0));
    assert_eq!(stage.heard(), ["pay"]);
    let ways: [fn(&mut Stage, Entity); 3] = [
        |stage, entity| stage.edit::<Typing>(entity).restart(),
        |stage, entity| stage.edit::<BitmapText>(entity).text = parsed(LINE),
        |stage, entity| {
            _ = stage
                .entity(entity)
                .insert(BitmapText::new(MONO, parsed(LINE)).with_style(PLAIN.max_lines(1)))
        },
    ];
    for restart in ways {
        restart(&mut stage, entity);
        stage.update();
        assert_eq!(stage.typed(entity), "");
        stage.frames(3);
        assert_eq!((stage.heard(), stage.typed(entity)), (vec!["pay".into()], "ab"));
    }
}

#[test]
fn a_line_that_is_set_in_every_frame_is_typed_once() {
    let mut stage = Stage::new(1.0);
    let entity = stage.dialogue(BitmapText::default(), Typing::new(30.0));
    for _ in 0..9 {
        stage.edit::<BitmapText>(entity).text = parsed(LINE);
        stage.update();
    }
    assert_eq!((stage.heard(), stage.typed(entity)), (vec!["pay".into()], "ab"));
}

#[test]
fn it_keeps_its_place_through_new_styles_and_fonts_and_in_a_copy() {
    let (mut stage, entity) = started(Typing::new(30.0));
    assert!((0..2).all(|_| stage.edit::<Typing>(entity).advance()));
    stage.frames(3);
    assert_eq!(stage.heard(), ["pay", "bye"]);
    let style = PLAIN.max_lines(1).scale(2.0);
    stage.edit::<BitmapText>(entity).style = style;
    stage.frames(2);
    stage.edit::<BitmapText>(entity).font = PROPORTIONAL.into();
    stage.assert_shows([0.0; 2], &Text::new(PROPORTIONAL, "de", &style));
    let copy = stage.get::<Typing>(entity).clone();
    stage.entity(entity).insert((copy, TextColor::WHITE)).remove::<TextColor>();
    stage.assert_shows([0.0; 2], &Text::new(PROPORTIONAL, "de", &style));
    assert!(stage.heard().is_empty());
}

#[test]
fn at_no_speed_it_waits_at_no_pause() {
    let (mut stage, entity) = started(Typing::new(0.0));
    assert_eq!((stage.heard(), stage.typed(entity).trim()), (vec!["pay".into()], "abc"));
    assert_eq!([0, 1].map(|_| stage.edit::<Typing>(entity).advance()), [true, false]);
    stage.assert_shows([0.0; 2], &Text::new(MONO, "de", &PLAIN));
}

#[test]
fn it_can_run_while_the_game_is_paused() {
    let mut stage = Stage::new(1.0);
    stage.world_mut().resource_mut::<Time<Virtual>>().pause();
    let typings = [Typing::new(30.0), Typing::new(30.0).while_paused()];
    let entities = typings.map(|typing| stage.dialogue(BitmapText::new(MONO, "menu"), typing));
    stage.frames(4);
    assert_eq!(entities.map(|entity| stage.typed(entity)), ["", "menu"]);
}
