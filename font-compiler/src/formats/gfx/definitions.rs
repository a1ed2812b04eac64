//! Finds each `declaration = { values }` in a C file. The rest of the file is skipped.

use super::{preprocessor::Preprocessor, tokens::Token};
use crate::{Error, formats::place::Place};

pub(super) struct Definition<'a> {
    pub place: Place,
    /// The name and its qualifiers, with the type unless it is a pointer.
    words: Vec<&'a str>,
    /// The values that are numbers, without the inner braces.
    pub numbers: Vec<i32>,
    /// The other values, each by its last word: `Bits` for `(uint8_t *)Bits`.
    pub names: Vec<(Place, &'a str)>,
    /// How many numbers each pair of inner braces holds.
    pub rows: Vec<(Place, usize)>,
}

pub(super) fn parse(text: &str) -> Result<Vec<Definition<'_>>, Error> {
    let (mut tokens, mut definitions) = (Preprocessor::new(text), Vec::new());
    let (mut words, mut previous) = (Vec::new(), None);
    while let Some(token) = tokens.next(false)? {
        match (previous, token) {
            (_, Token::Word(word)) => words.push(word),
            // C++ may leave out the `=`.
            (Some(Token::Symbol(b'=' | b']') | Token::Word("PROGMEM")), Token::Symbol(b'{')) => {
                definitions.push(Definition::read(std::mem::take(&mut words), &mut tokens)?);
            }
            (Some(Token::Word(_)), Token::Symbol(b'*'))
            | (_, Token::Symbol(b';' | b'{' | b'}')) => words.clear(),
            _ => {}
        }
        previous = Some(token);
    }
    Ok(definitions)
}

impl<'a> Definition<'a> {
    /// Whether this is the variable's name or its type.
    pub fn declares(&self, word: &str) -> bool {
        self.words.contains(&word)
    }

    /// Reads from after the opening brace to the closing one.
    fn read(words: Vec<&'a str>, tokens: &mut Preprocessor<'a>) -> Result<Self, Error> {
        let place = tokens.place();
        let mut definition = Self { place, words, numbers: vec![], names: vec![], rows: vec![] };
        let (mut value, mut value_place, mut row_starts) = (Vec::new(), place, Vec::new());
        loop {
            let Some(token) = tokens.next(true)? else {
                return Err(place.error("the file is cut off before this array's closing brace"));
            };
            let Token::Symbol(symbol @ (b',' | b'{' | b'}')) = token else {
                value_place = tokens.place();
                value.push(token);
                continue;
            };
            definition.push(value_place, &value);
            value.clear();
            let count = definition.numbers.len();
            if symbol == b'{' {
                row_starts.push(count);
            } else if symbol == b'}' {
                let Some(start) = row_starts.pop() else { return Ok(definition) };
                definition.rows.push((tokens.place(), count - start));
            }
        }
    }

    fn push(&mut self, place: Place, value: &[Token<'a>]) {
        // Fields may be named, as in `.first = 32`. C++ keeps them in order.
        let value = match value {
            [] => return,
            [Token::Symbol(b'.'), Token::Word(_), Token::Symbol(b'='), value @ ..] => value,
            _ => value,
        };
        let Some(number) = sum(value) else {
            let mut name = "an expression";
            for token in value {
                name = if let Token::Word(word) = token { word } else { name };
            }
            return self.names.push((place, name));
        };
        self.numbers.push(number);
    }
}

/// Numbers with signs between them, as people write when they adjust a font: `-12 + 1`.
fn sum(tokens: &[Token]) -> Option<i32> {
    // There is no sign after a number, until an operator gives one.
    let (mut total, mut sign) = (0_i32, Some(1));
    for &token in tokens {
        sign = match token {
            Token::Symbol(b'+') => Some(sign.unwrap_or(1)),
            Token::Symbol(b'-') => Some(-sign.unwrap_or(1)),
            Token::Number(number) => {
                total = total.checked_add(number * sign?)?;
                None
            }
            _ => return None,
        };
    }
    sign.is_none().then_some(total)
}
