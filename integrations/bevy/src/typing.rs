//! The typewriter.

use std::fmt;

use bevy::prelude::*;
use font_runtime::{RichText, Style, Typewriter};

use crate::fonts::Fonts;
use crate::state::{Laid, Resolved};
use crate::text::BitmapText;

/// Types the entity's [`BitmapText`] letter by letter, in pages of its style's `max_lines`.
///
/// It starts again when the text is set, even to the same line, unless that is done in every frame. It
/// keeps its place when the style or the fonts change.
#[derive(Component, Reflect, Clone, Debug)]
#[reflect(opaque, Component, Clone, Debug)]
pub struct Typing {
    letters_per_second: f32,
    runs_while_paused: bool,
    started: Option<Started>,
    seconds: f32,
    line: Line,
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
        Self {
            letters_per_second,
            runs_while_paused: false,
            started: None,
            seconds: 0.0,
            line: default(),
        }
    }

    /// Goes by `Time<Real>`, and so types on while the game's time is paused or slowed.
    #[must_use]
    pub fn while_paused(self) -> Self {
        Self { runs_while_paused: true, ..self }
    }

    /// Finishes the page, or else turns it. It gives `false` if the last page was already finished.
    pub fn advance(&mut self) -> bool {
        let had_more = self.started.as_mut().is_some_and(|it| it.edit(|it| it.advance()));
        self.skip_if_instant();
        had_more || self.started.is_none()
    }

    /// Starts again from the first letter. Each event then comes again.
    pub fn restart(&mut self) {
        self.started = None;
    }

    /// To ask how far it has come. There is none until the font has loaded.
    pub fn typewriter(&self) -> Option<&Typewriter<'_>> {
        self.started.as_ref().map(Started::borrow_dependent)
    }

    fn skip_if_instant(&mut self) {
        if let Some(started) = self.started.as_mut().filter(|_| self.letters_per_second <= 0.0) {
            started.edit(|typewriter| typewriter.is_typing() && typewriter.advance());
        }
    }
}

/// The text as it was last seen.
#[derive(Clone, Debug, Default)]
struct Line {
    words: RichText<'static>,
    style: Style,
    /// That of its characters. A new value has another, since it is made before the old one is dropped.
    address: usize,
    was_just_set: bool,
}

impl Line {
    /// Notes the text in a frame, and says whether it is to be typed anew.
    fn is_new(&mut self, text: &Ref<BitmapText>) -> bool {
        let address = text.text.as_str().as_ptr().addr();
        let is_set = address != self.address;
        let was_set = std::mem::replace(&mut self.was_just_set, is_set);
        if !text.is_changed() && !is_set {
            return false;
        }
        // A copy in another style is the same line still.
        let is_new = text.text != self.words || is_set && !was_set && text.style == self.style;
        (self.words, self.style, self.address) = (text.text.clone(), text.style, address);
        is_new
    }
}

self_cell::self_cell! {
    /// A typewriter, with the fonts that it borrows and the words that it was made from.
    struct Started {
        owner: (Fonts, RichText<'static>),
        #[covariant]
        dependent: Typewriter,
    }
}

impl Started {
    fn of(
        source: (Fonts, RichText<'static>),
        style: &Style,
        speed: f32,
        old: Option<&Self>,
    ) -> Self {
        Self::new(source, |(fonts, words)| {
            let new = Typewriter::new(fonts.main.font(), words.clone(), style);
            let new = new.fallbacks(&fonts.fallbacks());
            match old {
                Some(old) => new.continued_from(old.borrow_dependent()),
                None => new.speed(speed),
            }
        })
    }

    fn edit<R>(&mut self, edit: impl FnOnce(&mut Typewriter) -> R) -> R {
        self.with_dependent_mut(|_, typewriter| edit(typewriter))
    }
}

impl Clone for Started {
    fn clone(&self) -> Self {
        let page = self.borrow_dependent().text();
        let style = page.style().max_lines(page.lines().count());
        Self::of(self.borrow_owner().clone(), &style, 0.0, Some(self))
    }
}

impl fmt::Debug for Started {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.borrow_dependent().fmt(formatter)
    }
}

/// A `Typing` counts as changed only where more has been typed.
pub fn type_on(
    mut commands: Commands,
    mut texts: Query<(Entity, Ref<BitmapText>, Ref<Resolved>, &Laid, &mut Typing)>,
    (game_time, real_time): (Res<Time>, Res<Time<Real>>),
) {
    for (entity, text, resolved, laid, mut tracked) in &mut texts {
        let typing = tracked.bypass_change_detection();
        if typing.line.is_new(&text) {
            typing.restart();
        }
        let Some(fonts) = &resolved.fonts else { continue };
        let typed = typing.typewriter().map(|typewriter| typewriter.typed().len());
        typing.seconds = match (typed, typing.runs_while_paused) {
            (None, _) => 0.0,
            (_, true) => typing.seconds + real_time.delta_secs(),
            (_, false) => typing.seconds + game_time.delta_secs(),
        };
        let old = typing.started.as_ref();
        let is_outdated = |(old_fonts, words): &(_, _)| {
            resolved.is_changed() && (old_fonts != fonts || *words != resolved.words)
        };
        if old.is_none_or(|old| is_outdated(old.borrow_owner())) {
            let source = (fonts.clone(), resolved.words.clone());
            typing.started = Some(Started::of(source, &laid.style, typing.letters_per_second, old));
        }
        typing.started.iter_mut().for_each(|it| it.edit(|it| it.set_style(&laid.style)));
        typing.skip_if_instant();
        let Some(started) = &mut typing.started else { continue };
        let now_typed = started.edit(|typewriter| {
            for name in typewriter.update(typing.seconds) {
                commands.trigger(TypingEvent { entity, name: name.clone() });
            }
            typewriter.typed().len()
        });
        if typed != Some(now_typed) {
            tracked.set_changed();
        }
    }
}
