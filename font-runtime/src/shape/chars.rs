//! Reading the characters of a string, or of several spans, in constants too.

use crate::text::Span;

#[derive(Clone, Copy)]
pub(crate) struct Chars<'a> {
    /// Valid UTF-8.
    rest: &'a [u8],
    /// The spans that follow it.
    later: &'a [Span<'a>],
}

impl<'a> Chars<'a> {
    pub const fn new(text: &'a str, later: &'a [Span<'a>]) -> Self {
        Self { rest: text.as_bytes(), later }
    }

    #[inline]
    pub const fn next(&mut self) -> Option<char> {
        while self.rest.is_empty() {
            let [span, later @ ..] = self.later else { return None };
            *self = Self::new(span.text, later);
        }
        take_char(&mut self.rest)
    }

    /// Those of the present span that are left.
    pub const fn bytes(&self) -> &'a [u8] {
        self.rest
    }

    /// Without so many of those.
    pub const fn skipping(self, bytes: usize) -> Self {
        Self { rest: self.rest.split_at(bytes).1, ..self }
    }

    pub const fn peek(mut self) -> Option<char> {
        self.next()
    }

    /// The first byte of the next character, or 0 at the end.
    #[inline]
    pub const fn peek_byte(mut self) -> u8 {
        loop {
            match (self.rest, self.later) {
                ([byte, ..], _) => return *byte,
                ([], [span, later @ ..]) => self = Self::new(span.text, later),
                ([], []) => return 0,
            }
        }
    }
}

/// Takes the first character off valid UTF-8.
#[inline]
pub(super) const fn take_char(bytes: &mut &[u8]) -> Option<char> {
    let (code, rest) = match *bytes {
        [a @ ..0x80, rest @ ..] => {
            *bytes = rest;
            return Some(*a as char);
        }
        [a @ ..0xe0, b, rest @ ..] => (then(*a as u32 & 0x1f, *b), rest),
        [a @ ..0xf0, b, c, rest @ ..] => (then(then(*a as u32 & 0xf, *b), *c), rest),
        [a, b, c, d, rest @ ..] => (then(then(then(*a as u32 & 7, *b), *c), *d), rest),
        _ => return None,
    };
    *bytes = rest;
    char::from_u32(code)
}

const fn then(code: u32, continuation: u8) -> u32 {
    code << 6 | (continuation & 0x3f) as u32
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn characters_of_every_length_are_read_across_empty_spans() {
        let later = ["", "é漢", "", "😀"].map(Span::new);
        let mut chars = Chars::new("a", &later);
        for expected in "aé漢😀".chars() {
            assert_eq!(chars.peek_byte(), expected.encode_utf8(&mut [0; 4]).as_bytes()[0]);
            assert_eq!(chars.next(), Some(expected));
        }
        assert_eq!((chars.peek_byte(), chars.next()), (0, None));
    }
}
