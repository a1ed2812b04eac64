//! The typewriter.

use bevy::prelude::*;
use font_runtime::{Font, RichText, Typewriter};

use crate::ui::{NodeQuery, style_in};
use crate::{BitmapFont, BitmapText};

/// Types the entity's [`BitmapText`] letter by letter, in pages of its style's `max_lines`.
///
/// It starts again when the text, its markup or the fonts change.
#[derive(Component, Clone, Debug)]
pub struct Typing {
    letters_per_second: f32,
    /// With the text and the fonts that it was made for.
    started: Option<(Typewriter<'static>, RichText<'static>, Vec<Font<'static>>)>,
    seconds: f32,
}

/// An `[event=name]` that the typing has reached or skipped. Observe it on the text's entity, or globally.
#[derive(EntityEvent, Clone, Debug)]
pub struct TypingEvent {
    /// The text's.
    pub entity: Entity,
    /// As in the markup.
    pub name: String,
}

impl Typing {
    /// At a speed. Zero shows each page at once.
    pub fn new(letters_per_second: f32) -> Self {
        Self { letters_per_second, started: None, seconds: 0.0 }
    }

    /// Finishes the page, or else turns it. It gives `false` if the last page was already finished.
    pub fn advance(&mut self) -> bool {
        self.started.as_mut().is_none_or(|started| started.0.advance())
    }

    /// To ask how far it has come. There is none until the font has loaded.
    pub fn typewriter(&self) -> Option<&Typewriter<'static>> {
        self.started.as_ref().map(|started| &started.0)
    }
}

/// A `Typing` counts as changed only where more has been typed.
pub fn type_on(
    mut commands: Commands,
    mut texts: Query<(Entity, Ref<BitmapText>, &mut Typing, Option<NodeQuery>)>,
    fonts: Res<Assets<BitmapFont>>,
    time: Res<Time>,
) {
    for (entity, text, mut tracked, node) in &mut texts {
        let (typing, style) = (tracked.bypass_change_detection(), style_in(node, text.style));
        if (text.is_changed() || typing.started.is_none())
            && let Some((font, fallbacks)) = text.fonts(&fonts)
        {
            let (words, all) = (&text.text, [&[font], &fallbacks[..]].concat());
            if typing.started.as_ref().is_none_or(|started| started.1 != *words || started.2 != all)
            {
                let typewriter = Typewriter::new(font, words.clone(), &style).fallbacks(&fallbacks);
                typing.started =
                    Some((typewriter.speed(typing.letters_per_second), words.clone(), all));
                typing.seconds = -time.delta_secs();
            }
        }
        let Some((typewriter, ..)) = &mut typing.started else { continue };
        let typed = typewriter.typed().len();
        typing.seconds += time.delta_secs();
        typewriter.set_style(&style);
        for name in typewriter.update(typing.seconds) {
            commands.trigger(TypingEvent { entity, name: name.clone() });
        }
        if typewriter.typed().len() != typed {
            tracked.set_changed();
        }
    }
}
