//! Follows a header's `#define`s of numbers, and its `#if`s on them.

use std::collections::HashMap;

use super::tokens::{Scanner, Token};
use crate::{Error, formats::place::Place};

pub(super) struct Preprocessor<'a> {
    scanner: Scanner<'a>,
    /// Each macro, with its value if that is one number.
    macros: HashMap<&'a str, Option<i32>>,
    /// One for each open `#if`.
    branches: Vec<Branch>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Branch {
    Taken,
    /// Skipped, though a later branch may be taken.
    Pending,
    /// Skipped to the `#endif`.
    Done,
    /// The program that includes the header decides, so all branches are read.
    Unknown,
}

impl<'a> Preprocessor<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { scanner: Scanner::new(text), macros: HashMap::new(), branches: Vec::new() }
    }

    /// The line of the last token.
    pub fn place(&self) -> Place {
        self.scanner.place()
    }

    /// The next token that is compiled. Within an array, reading every branch would shift the rest,
    /// so there each condition must be decided.
    pub fn next(&mut self, in_array: bool) -> Result<Option<Token<'a>>, Error> {
        while let Some(token) = self.scanner.next(false) {
            match token {
                Token::Symbol(b'#') => self.directive(in_array)?,
                _ if self.is_skipping() => {}
                Token::Word(_) => return Ok(Some(self.value(token).map_or(token, Token::Number))),
                _ => return Ok(Some(token)),
            }
        }
        Ok(None)
    }

    fn is_skipping(&self) -> bool {
        matches!(self.branches.last(), Some(Branch::Pending | Branch::Done))
    }

    fn value(&self, token: Token) -> Option<i32> {
        match token {
            Token::Number(number) => Some(number),
            Token::Word("true") => Some(1),
            Token::Word("false") => Some(0),
            Token::Word(name) => *self.macros.get(name)?,
            Token::Symbol(_) => None,
        }
    }

    fn directive(&mut self, in_array: bool) -> Result<(), Error> {
        let mut words = Vec::new();
        while let Some(token) = self.scanner.next(true) {
            if !matches!(token, Token::Symbol(b'(' | b')')) {
                words.push(token);
            }
        }
        let &[Token::Word(keyword), ref rest @ ..] = &words[..] else { return Ok(()) };
        let branch = match keyword {
            "if" | "ifdef" | "ifndef" if self.is_skipping() => Branch::Done,
            "if" | "ifdef" | "ifndef" => self.branch(keyword, rest, in_array),
            "elif" | "else" => match self.branches.pop() {
                Some(Branch::Pending) if keyword == "else" => Branch::Taken,
                Some(Branch::Pending) => self.branch("if", rest, in_array),
                Some(Branch::Taken | Branch::Done) => Branch::Done,
                Some(Branch::Unknown) | None => Branch::Unknown,
            },
            "endif" => {
                self.branches.pop();
                return Ok(());
            }
            _ if self.is_skipping() => return Ok(()),
            "include" if in_array => Branch::Unknown,
            _ => {
                self.define(keyword, rest);
                return Ok(());
            }
        };
        if branch == Branch::Unknown && in_array {
            return Err(self.place().error(format_args!(
                "cannot follow this #{keyword} inside an array\nleave only the lines that you want"
            )));
        }
        self.branches.push(branch);
        Ok(())
    }

    fn define(&mut self, keyword: &str, words: &[Token<'a>]) {
        match (keyword, words) {
            ("define", &[Token::Word(name), token]) => self.macros.insert(name, self.value(token)),
            ("define", &[Token::Word(name), ..]) => self.macros.insert(name, None),
            ("undef", &[Token::Word(name)]) => self.macros.remove(name),
            _ => None,
        };
    }

    /// Decides a condition on one macro or number. Within an array, a macro that this file does not
    /// define is taken to be undefined.
    fn branch(&self, keyword: &str, words: &[Token], in_array: bool) -> Branch {
        let (is_negated, words) = match words {
            [Token::Symbol(b'!'), rest @ ..] => (true, rest),
            _ => (keyword == "ifndef", words),
        };
        let undefined = in_array.then_some(false);
        let holds = match (keyword, words) {
            ("ifdef" | "ifndef", [Token::Word(name)])
            | ("if", [Token::Word("defined"), Token::Word(name)]) => {
                self.macros.contains_key(name).then_some(true).or(undefined)
            }
            ("if", &[token]) => match (self.value(token), token) {
                (None, Token::Word(name)) if !self.macros.contains_key(name) => undefined,
                (value, _) => value.map(|value| value != 0),
            },
            _ => None,
        };
        match holds {
            Some(holds) if holds != is_negated => Branch::Taken,
            Some(_) => Branch::Pending,
            None => Branch::Unknown,
        }
    }
}
