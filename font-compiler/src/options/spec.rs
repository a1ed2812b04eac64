//! The table of options, and how each is spelt as a command-line flag.

use super::Value;
use crate::Error;

/// One option: its name, what it takes and what it means.
#[derive(Debug)]
pub struct OptionSpec {
    /// As in the macro. The flag has `-` for `_`.
    pub name: &'static str,
    /// One sentence, for `--help`.
    pub help: &'static str,
    /// A value as the macro takes it.
    example: &'static str,
    shape: Shape,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Shape {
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
    Kerning,
}

const fn spec(
    name: &'static str,
    shape: Shape,
    example: &'static str,
    help: &'static str,
) -> OptionSpec {
    OptionSpec { name, help, example, shape }
}

/// Every option.
#[rustfmt::skip]
pub const OPTIONS: &[OptionSpec] = &[
    spec("cell", Shape::Size, "(8, 16)", "Cell size of a grid sheet"),
    spec("origin", Shape::Point, "(8, 8)", "Top left corner of the first cell"),
    spec("gap", Shape::Point, "(1, 1)", "Space between cells"),
    spec("columns", Shape::Number, "32", "Cells in a row [default: as many as fit]"),
    spec("by_column", Shape::Switch, "true", "Cells run down the columns, not along the rows"),
    spec("separator", Shape::Color, "\"#ffff00\"", "The colour that frames each glyph, or splits one strip"),
    spec("chars", Shape::Text, "\"abc\"", "The sheet's characters in reading order; a line break moves to the next row"),
    spec("charset", Shape::Name, "\"cp437\"", "ascii, cp437, tcod, or a one-byte encoding such as latin1"),
    spec("first", Shape::Number, "32", "Code of the first cell"),
    spec("widths", Shape::Widths, "[3, 4]", "Advances in cell order, or a Bitmap Font Builder widths file beside the font"),
    spec("centered", Shape::Switch, "true", "With widths: each glyph is in the middle of its cell"),
    spec("proportional", Shape::Switch, "true", "Trim each cell to its ink; spacing then defaults to 1"),
    spec("spacing", Shape::Number, "1", "Added to every advance"),
    spec("space_width", Shape::Number, "3", "The whole advance of a space"),
    spec("background", Shape::Color, "\"#ff00ff\"", "The colour that is not ink [default: transparency, else the commonest]"),
    spec("ink", Shape::Ink, "\"mask\"", "Whether the font is a mask or keeps its colours"),
    spec("fold_case", Shape::Switch, "true", "A missing letter takes its other case"),
    spec("fallback", Shape::Char, "'?'", "Drawn for a missing character"),
    spec("subset", Shape::Subset, "['a'..='z', \"äö\"]", "Keep only these characters"),
    spec("size", Shape::Number, "16", "Pixels per em for OpenType; rows for .hex"),
    spec("antialias", Shape::Switch, "false", "For OpenType: false gives one bit a pixel"),
    spec("kerning", Shape::Kerning, "[(\"AV\", -1)]", "Pixels to add between pairs of characters, as AV:-1,To:-1"),
];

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
            Shape::Kerning => kerning_of(text).map(Value::List),
            Shape::Color | Shape::Text | Shape::Ink | Shape::Name | Shape::Subset => None,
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
            Shape::Kerning => "a list of two-character strings, each with an amount",
        };
        let Self { name, example, .. } = self;
        Error::new(format!("`{name}` takes {takes}, not {found}\nfor example: {name} = {example}"))
            .blame(name)
    }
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
