//! One option: how it is found, shown in a message, and spelt as a command-line flag.

use super::{OPTIONS, Options, Value, parse::Given};
use crate::Error;

/// One option: its name, what it takes and what it means.
#[derive(Debug)]
pub struct OptionSpec {
    /// As in the macro. The flag has `-` for `_`.
    pub name: &'static str,
    /// The heading that it is listed under.
    pub group: &'static str,
    /// What it means, in Markdown. The first sentence can stand alone.
    pub help: &'static str,
    /// A value as the macro takes it.
    pub example: &'static str,
    pub(super) shape: Shape,
    /// Checks a value, and puts it in the option's field.
    pub(super) store: fn(&mut Options, Given) -> Result<(), Error>,
}

/// The kind of value that an option takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Shape {
    Switch,
    Number,
    Size,
    Point,
    Color,
    Text,
    Char,
    Ink,
    Name,
    Widths,
    Subset,
    Files,
    Names,
    Kerning,
}

impl OptionSpec {
    /// Finds an option, or suggests the one that was meant.
    pub fn named(name: &str) -> Result<&'static Self, Error> {
        if let Some(spec) = OPTIONS.iter().find(|spec| spec.name == name) {
            return Ok(spec);
        }
        let likeness = |spec: &Self| strsim::jaro_winkler(&name.to_lowercase(), spec.name);
        let nearest = OPTIONS.iter().max_by(|a, b| likeness(a).total_cmp(&likeness(b)));
        let advice = match nearest.filter(|spec| likeness(spec) > 0.8) {
            Some(spec) => format!("did you mean `{}`?", spec.name),
            None => {
                let names: Vec<_> = OPTIONS.iter().map(|spec| spec.name).collect();
                format!("the options are {}", names.join(", "))
            }
        };
        Err(Error::new(format!("there is no option `{name}`\n{advice}")))
    }

    /// What stands for the flag's value in `--help`; `None` for a bare flag.
    pub fn placeholder(&self) -> Option<&'static str> {
        Some(match self.shape {
            Shape::Switch => return None,
            Shape::Number => "N",
            Shape::Size => "WxH",
            Shape::Point => "X,Y",
            Shape::Color => "#RRGGBB",
            Shape::Text | Shape::Subset => "TEXT",
            Shape::Char => "CHAR",
            Shape::Ink => "mask|color",
            Shape::Name => "NAME",
            Shape::Widths => "N,N,..|FILE",
            Shape::Files => "FILE,..",
            Shape::Names => "NAME,..",
            Shape::Kerning => "PAIR:N,..",
        })
    }

    /// The value that a flag's text stands for. Text of the wrong shape stays text, and is
    /// refused when it is set.
    pub fn value_of_flag(&self, text: &str) -> Value {
        let numbers = |separators: &[char]| -> Option<Vec<Value>> {
            text.split(separators).map(|part| number_of(part.trim())).collect()
        };
        let value = match self.shape {
            Shape::Switch => text.to_ascii_lowercase().parse().ok().map(Value::Bool),
            Shape::Number => number_of(text.trim()),
            Shape::Size | Shape::Point => numbers(&['x', 'X', ',']).map(Value::Tuple),
            Shape::Widths => numbers(&[',']).map(Value::List),
            Shape::Char => text.parse().ok().map(Value::Char),
            Shape::Text => Some(Value::Text(unescaped(text))),
            Shape::Files | Shape::Names => {
                Some(Value::List(text.split(',').map(|it| Value::Text(it.into())).collect()))
            }
            Shape::Kerning => kerning_of(text).map(Value::List),
            Shape::Color | Shape::Ink | Shape::Name | Shape::Subset => None,
        };
        value.unwrap_or_else(|| Value::Text(text.to_owned()))
    }

    /// The error for a value that is not one of this option's.
    pub fn refuse(&self, found: &dyn std::fmt::Display) -> Error {
        let takes = match self.shape {
            Shape::Switch => "true or false",
            Shape::Number => "a whole number",
            Shape::Size => "a width and a height",
            Shape::Point => "two whole numbers",
            Shape::Color => "a colour in hex, or \"transparent\"",
            Shape::Text | Shape::Name => "a string",
            Shape::Char => "one character",
            Shape::Ink => "\"mask\" or \"color\"",
            Shape::Widths => "a list of numbers or a file's name",
            Shape::Subset => "a string, or a list of strings, characters and ranges",
            Shape::Files => "a list of paths",
            Shape::Names => "a list of names",
            Shape::Kerning => "a list of two-character strings, each with an amount",
        };
        let Self { name, example, .. } = self;
        Error::new(format!("`{name}` takes {takes}, not {found}\nfor example: {name} = {example}"))
            .blame(name)
    }
}

/// Reads the escapes of a Rust string, so that `chars` can be pasted from the macro to a flag. A
/// backslash that starts none stands for itself, as in `[\]`.
fn unescaped(mut text: &str) -> String {
    let mut plain = String::new();
    while let Some((before, after)) = text.split_once('\\') {
        let (character, length) = escape(after).unwrap_or(('\\', 0));
        plain.extend(before.chars().chain([character]));
        text = &after[length..];
    }
    plain + text
}

/// What the text after a backslash stands for, and how many of its bytes do so.
fn escape(text: &str) -> Option<(char, usize)> {
    Some(match text.chars().next()? {
        '0' => ('\0', 1),
        'n' => ('\n', 1),
        same @ ('\\' | '"' | '\'') => (same, 1),
        _ => {
            let (digits, _) = text.strip_prefix("u{")?.split_once('}')?;
            (char::from_u32(u32::from_str_radix(digits, 16).ok()?)?, digits.len() + 3)
        }
    })
}

fn number_of(text: &str) -> Option<Value> {
    let number = match text.strip_prefix("0x") {
        Some(digits) => i64::from_str_radix(digits, 16),
        None => text.parse(),
    };
    number.ok().map(Value::Integer)
}

/// Reads `AV:-1,To:-1`. A pair is any two characters, so it may hold a colon or a comma.
fn kerning_of(mut text: &str) -> Option<Vec<Value>> {
    let mut pairs = Vec::new();
    while !text.is_empty() {
        let (pair, rest) = text.split_at(text.char_indices().nth(2)?.0);
        let rest = rest.strip_prefix(':')?;
        let (amount, rest) = rest.split_once(',').unwrap_or((rest, ""));
        pairs.push(Value::Tuple(vec![Value::Text(pair.to_owned()), number_of(amount.trim())?]));
        text = rest;
    }
    Some(pairs)
}
