//! Reads tokens from left to right.

use font_compiler::Value;
use litrs::Literal;
use proc_macro::{Delimiter, Ident, Span, TokenStream, TokenTree};

/// The tokens of a call, or those inside one pair of its brackets.
#[derive(Clone)]
pub struct Input {
    /// The next is last.
    tokens: Vec<TokenTree>,
}

impl Input {
    pub fn new(stream: TokenStream) -> Self {
        let mut tokens = Vec::new();
        flatten(stream, &mut tokens);
        tokens.reverse();
        Self { tokens }
    }

    pub fn is_empty(&self) -> bool {
        self.tokens.is_empty()
    }

    /// Where the next token is, or else the whole call.
    pub fn span(&self) -> Span {
        self.tokens.last().map_or_else(Span::call_site, TokenTree::span)
    }

    pub fn token(&mut self) -> Option<TokenTree> {
        self.tokens.pop()
    }

    pub fn is_at(&self, punctuation: &str) -> bool {
        let mut ahead = self.tokens.iter().rev();
        let mut is_next = |mark| matches!(ahead.next(), Some(TokenTree::Punct(it)) if *it == mark);
        punctuation.chars().all(&mut is_next)
    }

    /// Passes this punctuation, if it is next.
    pub fn skip(&mut self, punctuation: &str) -> bool {
        let is_next = self.is_at(punctuation);
        if is_next {
            self.tokens.truncate(self.tokens.len() - punctuation.len());
        }
        is_next
    }

    pub fn name(&mut self) -> Option<Ident> {
        match self.token()? {
            TokenTree::Ident(name) => Some(name),
            _ => None,
        }
    }

    /// A literal, a range of characters, or a tuple or list of values.
    pub fn value(&mut self) -> Option<Value> {
        let sign = if self.skip("-") { "-" } else { "" };
        let value = match self.token()? {
            TokenTree::Group(group) if sign.is_empty() => match group.delimiter() {
                Delimiter::Parenthesis => Value::Tuple(Self::new(group.stream()).values()?),
                Delimiter::Bracket => Value::List(Self::new(group.stream()).values()?),
                _ => return None,
            },
            token => literal(&format!("{sign}{token}"))?,
        };
        match value {
            Value::Char(first) if self.skip("..=") => match self.value()? {
                Value::Char(last) => Some(Value::Range(first, last)),
                _ => None,
            },
            value => Some(value),
        }
    }

    fn values(mut self) -> Option<Vec<Value>> {
        let mut values = Vec::new();
        while !self.is_empty() {
            values.push(self.value()?);
            if !self.skip(",") && !self.is_empty() {
                return None;
            }
        }
        Some(values)
    }

    /// The tokens up to the next comma, as text.
    pub fn source(mut self) -> String {
        let mut tokens = Vec::new();
        while !self.is_empty() && !self.is_at(",") {
            tokens.extend(self.token());
        }
        TokenStream::from_iter(tokens).to_string()
    }
}

/// What a user's own macro passes on comes in invisible brackets.
fn flatten(stream: TokenStream, tokens: &mut Vec<TokenTree>) {
    for token in stream {
        match token {
            TokenTree::Group(group) if group.delimiter() == Delimiter::None => {
                flatten(group.stream(), tokens)
            }
            token => tokens.push(token),
        }
    }
}

fn literal(source: &str) -> Option<Value> {
    let unsigned = source.trim_start_matches('-');
    let is_negative = unsigned.len() != source.len();
    match Literal::parse(unsigned).ok()? {
        Literal::Integer(number) => number
            .value()
            .map(|number: i64| Value::Integer(if is_negative { -number } else { number })),
        _ if is_negative => None,
        Literal::Bool(flag) => Some(Value::Bool(flag.value())),
        Literal::Char(character) => Some(Value::Char(character.value())),
        Literal::String(text) => Some(Value::Text(text.value().to_owned())),
        _ => None,
    }
}
