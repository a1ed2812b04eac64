//! What some fonts lack for a translation, as a message. It is `const`, so that it can fail a build.

use font_format::is_right_to_left;

use super::chars::{Chars, take_char};
use super::face::Face;
use super::shaper::{Fonts, Shaper};
use crate::Font;

const MOST_LISTED: usize = 40;
const LONGEST_PLACE: usize = 120;
const LONGEST_MESSAGE: usize = (MOST_LISTED + 4) * (LONGEST_PLACE + 32);

/// Not public API: what some fonts lack to draw a text.
pub fn missing_from<'a>(fonts: &'a [Font], text: &'a str) -> impl Iterator<Item = char> {
    let mut shaper = shaper_for(fonts, text);
    core::iter::from_fn(move || shaper.as_mut()?.next()).filter_map(|cluster| cluster.lacks)
}

/// The first font is the text's own, and the rest are its fallbacks.
const fn shaper_for<'a>(fonts: &'a [Font], text: &'a str) -> Option<Shaper<'a>> {
    let [font, fallbacks @ ..] = fonts else { return None };
    Some(Shaper::new(Chars::new(text, &[]), Fonts::new(Face::new(font.packed, None), fallbacks)))
}

/// Not public API: `assert_covers!` fills one.
#[derive(Clone, Copy)]
pub struct Report {
    /// Always whole characters.
    message: [u8; LONGEST_MESSAGE],
    len: usize,
    listed: [char; MOST_LISTED],
    listed_count: usize,
    has_more: bool,
    has_asked_for_feature: bool,
}

impl Report {
    /// One with nothing wrong.
    #[expect(clippy::new_without_default, reason = "only constants need one")]
    pub const fn new() -> Self {
        Self {
            message: [0; LONGEST_MESSAGE],
            len: 0,
            listed: ['\0'; MOST_LISTED],
            listed_count: 0,
            has_more: false,
            has_asked_for_feature: false,
        }
    }

    /// Checks some clusters, each with the place where it is used.
    pub const fn check(mut self, fonts: &[Font], mut needs: &[(&str, &str)]) -> Self {
        while let [(text, place), rest @ ..] = needs
            && let Some(mut shaper) = shaper_for(fonts, text)
        {
            while let Some(cluster) = shaper.next() {
                if !cfg!(feature = "rtl") && is_right_to_left(cluster.character) {
                    self.ask_for_feature(place);
                }
                if let Some(character) = cluster.lacks {
                    self.list(character, place);
                }
            }
            needs = rest;
        }
        self
    }

    /// Ends the message.
    pub const fn finish(mut self) -> Self {
        if self.has_more {
            self.push("\nand more");
        }
        if self.listed_count != 0 {
            self.push("\nadd them to a font, or add a fallback font that has them");
        }
        self
    }

    /// What is wrong, if anything is.
    pub const fn message(&self) -> Option<&str> {
        match str::from_utf8(self.message.split_at(self.len).0) {
            Ok(message) if self.len != 0 => Some(message),
            _ => None,
        }
    }

    const fn ask_for_feature(&mut self, place: &str) {
        if !core::mem::replace(&mut self.has_asked_for_feature, true) {
            self.start_line(place);
            self.push("this runs right to left, which needs the `rtl` feature of font-runtime");
        }
    }

    const fn list(&mut self, character: char, place: &str) {
        let mut index = 0;
        while index < self.listed_count && self.listed[index] != character {
            index += 1;
        }
        self.has_more |= index == MOST_LISTED;
        if index < self.listed_count || index == MOST_LISTED {
            return;
        }
        (self.listed[index], self.listed_count) = (character, index + 1);
        self.start_line(place);
        self.push("no glyph for U+");
        let code = character as u32;
        let mut digit = if code > 0xffff { code.ilog2() / 4 + 1 } else { 4 };
        while digit != 0 {
            digit -= 1;
            self.push_char(b"0123456789ABCDEF"[(code >> (4 * digit)) as usize % 16] as char);
        }
        self.push(" '");
        self.push_char(character);
        self.push("'");
    }

    const fn start_line(&mut self, place: &str) {
        if self.len == 0 {
            self.push("the text cannot be drawn");
        }
        self.push("\n");
        // The end of a long path says the most.
        let mut rest = place.as_bytes();
        while rest.len() > LONGEST_PLACE && take_char(&mut rest).is_some() {}
        while let Some(character) = take_char(&mut rest) {
            self.push_char(character);
        }
        self.push(": ");
    }

    const fn push(&mut self, text: &str) {
        let room = self.message.split_at_mut(self.len).1;
        room.split_at_mut(text.len()).0.copy_from_slice(text.as_bytes());
        self.len += text.len();
    }

    const fn push_char(&mut self, character: char) {
        self.push(character.encode_utf8(&mut [0; 4]));
    }
}
