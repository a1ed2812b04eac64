//! A string as its letters are drawn, for constants. They cannot call the traits that layout does.

use font_format::is_right_to_left;

use super::arabic::{Form, Joining, joining_of};
use super::cluster::{Shape, composed, is_in};
use super::{FIRST_MARK_BYTE, Font, take_char};

#[derive(Clone)]
pub(crate) struct Letters<'a> {
    fonts: &'a [Font<'a>],
    rest: &'a [u8],
    /// Of the last character that was not transparent.
    previous: Joining,
}

#[derive(Clone, Copy)]
pub(crate) struct Letter {
    /// What is looked up in the fonts. They may lack it.
    pub shown: char,
    /// The joined form that should be shown in its place, if no font has that.
    pub missing_form: Option<char>,
}

impl<'a> Letters<'a> {
    pub const fn new(fonts: &'a [Font<'a>], text: &'a str) -> Self {
        Self { fonts, rest: text.as_bytes(), previous: Joining::None }
    }

    #[inline]
    pub const fn next(&mut self) -> Option<Letter> {
        let Some(character) = take_char(&mut self.rest) else { return None };
        let form = self.form_of(character);
        if form.is_none() && !matches!(self.rest, [FIRST_MARK_BYTE..=u8::MAX, ..]) {
            return Some(Letter { shown: character, missing_form: None });
        }
        let (fonts, mut index) = ([self.fonts, &[]], 0);
        let composed = composed(fonts, character, self.rest);
        let shapes = match form {
            Some(form) => composed.joined(form, fonts, self.rest),
            None => [composed; 3],
        };
        while index < 2 && form.is_some() && !is_in(fonts, shapes[index].character) {
            index += 1;
        }
        let Shape { character: shown, mut absorbed } = shapes[index];
        while absorbed != 0
            && let Some(next) = take_char(&mut self.rest)
        {
            absorbed -= 1;
            self.form_of(next);
        }
        // A letter as it stands looks like its isolated form.
        let is_right = shown == shapes[0].character || matches!(form, Some(Form::Isolated));
        Some(Letter {
            shown,
            missing_form: if is_right { None } else { Some(shapes[0].character) },
        })
    }

    /// Passes the character that was taken last.
    #[inline(always)]
    const fn form_of(&mut self, character: char) -> Option<Form> {
        if !cfg!(feature = "rtl") {
            return None;
        }
        let own = joining_of(character);
        if matches!(own, Joining::Transparent) {
            return None;
        }
        let before = core::mem::replace(&mut self.previous, own);
        if !is_right_to_left(character) {
            return None;
        }
        Some(Form::between(before, own, self.next_joining()))
    }

    /// That of the next character that is not transparent.
    const fn next_joining(&self) -> Joining {
        let mut rest = self.rest;
        while let Some(next) = take_char(&mut rest) {
            let joining = joining_of(next);
            if !matches!(joining, Joining::Transparent) {
                return joining;
            }
        }
        Joining::None
    }
}
