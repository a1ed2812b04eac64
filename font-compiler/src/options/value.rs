//! An option's value, as it was written.

use std::fmt;

/// An option's value before it is checked. It shows as the Rust that the macro takes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Value {
    /// `16`
    Integer(i64),
    /// `true`
    Bool(bool),
    /// `'?'`
    Char(char),
    /// `"abc"`
    Text(String),
    /// `'a'..='z'`
    Range(char, char),
    /// `(8, 16)`
    Tuple(Vec<Value>),
    /// `[3, 4]`
    List(Vec<Value>),
}

impl Value {
    pub(crate) fn number(number: usize) -> Self {
        Self::Integer(number as i64)
    }

    pub(crate) fn pair(numbers: [usize; 2]) -> Self {
        Self::Tuple(numbers.map(Self::number).into())
    }
}

impl fmt::Display for Value {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let joined =
            |items: &[Self]| items.iter().map(Self::to_string).collect::<Vec<_>>().join(", ");
        match self {
            Self::Integer(number) => write!(out, "{number}"),
            Self::Bool(flag) => write!(out, "{flag}"),
            Self::Char(character) => write!(out, "{character:?}"),
            Self::Text(text) => write!(out, "{text:?}"),
            Self::Range(first, last) => write!(out, "{first:?}..={last:?}"),
            Self::Tuple(items) => write!(out, "({})", joined(items)),
            Self::List(items) => write!(out, "[{}]", joined(items)),
        }
    }
}
