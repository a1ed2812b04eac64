//! Splits C into tokens.

use crate::formats::place::Place;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Token<'a> {
    Number(i32),
    /// A name, a string, or a number that is too large.
    Word(&'a str),
    Symbol(u8),
}

pub(super) struct Scanner<'a> {
    rest: &'a str,
    line: usize,
}

impl<'a> Scanner<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { rest: text, line: 1 }
    }

    /// The line of the last token.
    pub fn place(&self) -> Place {
        Place::Line(self.line)
    }

    /// The next token. Those of a directive end with its line.
    pub fn next(&mut self, in_directive: bool) -> Option<Token<'a>> {
        loop {
            let (rest, bytes) = (self.rest, self.rest.as_bytes());
            let (length, token) = match *bytes {
                [] => return None,
                [b'\n', ..] if in_directive => return None,
                [b'\t'..=b'\r' | b' ', ..] => (1, None),
                // Text that was pasted from a web page has no-break spaces.
                [b'\\', b'\n', ..] | [0xc2, 0xa0, ..] => (2, None),
                [b'\\', b'\r', b'\n', ..] => (3, None),
                [b'/', b'/', ..] => (rest.find('\n').unwrap_or(rest.len()), None),
                [b'/', b'*', ..] => (rest[2..].find("*/").map_or(rest.len(), |end| end + 4), None),
                [b'\'', b'\\', code @ (b'\'' | b'\\' | b'"'), b'\'', ..] => {
                    (4, Some(Token::Number(code.into())))
                }
                [b'\'', code, b'\'', ..] => (3, Some(Token::Number(code.into()))),
                [b'"', ..] => {
                    let length = string_length(bytes);
                    (length, Some(Token::Word(&rest[..length])))
                }
                [byte, ..] if !starts_word(bytes) => (1, Some(Token::Symbol(byte))),
                _ => {
                    let mut length = 1;
                    while starts_word(&bytes[length..]) {
                        length += 1;
                    }
                    let word = &rest[..length];
                    (length, Some(number(word).map_or(Token::Word(word), Token::Number)))
                }
            };
            self.rest = &rest[length..];
            if token.is_some() {
                return token;
            }
            for &byte in &bytes[..length] {
                self.line += usize::from(byte == b'\n');
            }
        }
    }
}

fn starts_word(bytes: &[u8]) -> bool {
    match bytes {
        [0xc2, 0xa0, ..] => false,
        _ => matches!(bytes, [b'0'..=b'9' | b'a'..=b'z' | b'A'..=b'Z' | b'_' | 0x80.., ..]),
    }
}

/// Up to the closing quote, or else the end of the line.
fn string_length(bytes: &[u8]) -> usize {
    let mut at = 1;
    loop {
        match &bytes[at..] {
            [b'\\', b'"' | b'\\', ..] => at += 2,
            [b'"', ..] => return at + 1,
            [] | [b'\n', ..] => return at,
            _ => at += 1,
        }
    }
}

/// An integer as C writes it, or Arduino's `B0110`.
fn number(word: &str) -> Option<i32> {
    let (radix, prefix) = match word.as_bytes() {
        [b'0', b'x' | b'X', ..] => (16, 2),
        [b'0', b'b' | b'B', ..] => (2, 2),
        [b'B', ..] => (2, 1),
        [b'0', ..] => (8, 0),
        _ => (10, 0),
    };
    let mut digits = &word[prefix..];
    while let [.., b'u' | b'U' | b'l' | b'L'] = digits.as_bytes() {
        digits = &digits[..digits.len() - 1];
    }
    i32::from_str_radix(digits, radix).ok()
}
