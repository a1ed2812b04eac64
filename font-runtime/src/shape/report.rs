//! The faults of a translation, as a message. It is `const`, so that it can fail a build.

use super::chars::take_char;
use super::fault::{Cause, Faults};
use crate::Font;

const MOST_LISTED: usize = 40;
/// In bytes, of a place and of a cluster.
const LONGEST_QUOTE: usize = 120;
const LONGEST_MESSAGE: usize = (MOST_LISTED + 4) * (2 * LONGEST_QUOTE + 32);

/// Not public API: `assert_covers!` fills one.
#[derive(Clone, Copy)]
pub struct Report {
    /// Always whole characters.
    message: [u8; LONGEST_MESSAGE],
    len: usize,
    listed: [char; MOST_LISTED],
    listed_count: usize,
    has_more: bool,
    /// By [`Cause`].
    has_cause: [bool; 4],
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
            has_cause: [false; 4],
        }
    }

    /// Checks some texts, each with whether it is a stretch and the place where it is used.
    pub const fn check(mut self, fonts: &[Font], mut needs: &[(&str, bool, &str)]) -> Self {
        while let [(text, is_stretch, place), rest @ ..] = needs {
            let mut faults = Faults::new(fonts, text, *is_stretch);
            while let Some((character, cause)) = faults.next() {
                let needs_feature =
                    !cfg!(feature = "rtl") && font_format::is_right_to_left(character);
                if needs_feature
                    && !core::mem::replace(&mut self.has_cause[Cause::RightToLeft as usize], true)
                {
                    self.push_line(place, Cause::RightToLeft.advice());
                }
                self.has_cause[cause as usize] = true;
                match cause {
                    Cause::RightToLeft => {}
                    _ if !self.list(character) => {}
                    Cause::Missing => self.push_missing(place, character),
                    Cause::UnknownCluster | Cause::BitmapFont => self.push_unshaped(place, text),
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
        let mut causes: &[Cause] = &[Cause::Missing, Cause::UnknownCluster, Cause::BitmapFont];
        while let [cause, rest @ ..] = causes {
            if self.has_cause[*cause as usize] {
                self.push("\n");
                self.push(cause.advice());
            }
            causes = rest;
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

    /// Notes a character, and says whether it is new and there is room for it.
    const fn list(&mut self, character: char) -> bool {
        let mut index = 0;
        while index < self.listed_count && self.listed[index] != character {
            index += 1;
        }
        self.has_more |= index == MOST_LISTED;
        if index < self.listed_count || index == MOST_LISTED {
            return false;
        }
        (self.listed[index], self.listed_count) = (character, index + 1);
        true
    }

    const fn push_unshaped(&mut self, place: &str, text: &str) {
        self.push_line(place, "no shape for \"");
        self.push_end_of(text);
        self.push("\"");
    }

    const fn push_missing(&mut self, place: &str, character: char) {
        self.push_line(place, "no glyph for U+");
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

    const fn push_line(&mut self, place: &str, start: &str) {
        if self.len == 0 {
            self.push("the text cannot be drawn");
        }
        self.push("\n");
        self.push_end_of(place);
        self.push(": ");
        self.push(start);
    }

    /// The end of a long path says the most.
    const fn push_end_of(&mut self, text: &str) {
        let mut rest = text.as_bytes();
        while rest.len() > LONGEST_QUOTE && take_char(&mut rest).is_some() {}
        while let Some(character) = take_char(&mut rest) {
            self.push_char(character);
        }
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
