//! Which character each cell of a sheet holds.

use super::layout::Layout;
use crate::options::{Options, Value};
use crate::{Error, charset::Charset};

/// The character in each cell, where it has one.
pub(super) type Characters = Vec<Option<char>>;

/// The order of a sheet's characters.
#[derive(Clone, Debug)]
pub(super) enum Mapping {
    Chars(String),
    Codes { first: u32, charset: Charset },
}

impl Mapping {
    /// These characters as `chars` would give them. A line break stands for the rest of a row.
    pub(super) fn spelt(characters: &[Option<char>], layout: &Layout) -> Self {
        const FEW: usize = 4;
        let end = characters.iter().rposition(Option::is_some).map_or(0, |last| last + 1);
        let (mut chars, mut start) = (String::new(), 0);
        while start < end {
            let next = layout.next_line(start).min(end);
            let row: String = characters[start..next].iter().map(|it| it.unwrap_or('\0')).collect();
            let named = &row[..row.trim_end_matches('\0').len().max(1)];
            chars += &if row.len() - named.len() > FEW { format!("{named}\n") } else { row };
            start = next;
        }
        Self::Chars(chars)
    }

    /// The order that the options spell out, if they do.
    pub(super) fn given(options: &Options) -> Option<Self> {
        if let Some(chars) = &options.chars {
            return Some(Self::Chars(chars.clone()));
        }
        let charset = options.charset.clone().unwrap_or_else(Charset::ascii);
        // These have characters at the control codes, so their sheets start at 0.
        let first = options.first.or(charset.get(1).map(|_| 0))?;
        Some(Self::Codes { first, charset })
    }

    /// Whether it names no characters, as for a tileset.
    pub(super) fn is_empty(&self) -> bool {
        matches!(self, Self::Chars(chars) if chars.is_empty())
    }

    pub(super) fn is_tcod(&self) -> bool {
        matches!(self, Self::Codes { charset, .. } if charset.name() == "tcod")
    }

    /// The character in each cell. Cells past the end have none.
    pub(super) fn characters(&self, layout: &Layout) -> Result<Characters, Error> {
        match self {
            Self::Chars(chars) => place(chars, layout).map_err(|overflow| {
                let count = chars.chars().filter(|c| !matches!(c, '\r' | '\n')).count();
                let lines = match chars.lines().count() {
                    0 | 1 => String::new(),
                    lines => format!(" in {lines} lines"),
                };
                Error::new(format!(
                    "the sheet holds {}, but `chars` names {count} characters{lines}\n\
                     the first that does not fit is {overflow:?}; shorten `chars` or change how \
                     the sheet is cut",
                    layout.describe()
                ))
                .blame("chars")
            }),
            Self::Codes { .. } if layout.is_bare() => {
                Ok(self.inked().concat().into_iter().take(layout.len()).collect())
            }
            Self::Codes { first, charset } => {
                Ok((*first..256).take(layout.len()).map(|code| charset.get(code)).collect())
            }
        }
    }

    /// The lines of characters for cells of bare ink, which have nothing for a space or for leading
    /// control codes.
    pub(super) fn inked(&self) -> Vec<Characters> {
        let mut lines: Vec<Characters> = match self {
            Self::Chars(chars) => {
                chars.split(['\n', '\r']).map(|line| line.chars().map(drawn).collect()).collect()
            }
            Self::Codes { first, charset } => {
                let codes = (*first..256).map(|code| charset.get(code));
                vec![codes.skip_while(Option::is_none).collect()]
            }
        };
        lines.iter_mut().for_each(|line| line.retain(|it| !it.is_some_and(char::is_whitespace)));
        lines.retain(|line| !line.is_empty());
        lines
    }

    /// The code by which a widths file knows a cell.
    pub(super) fn code(&self, cell: usize, character: Option<char>) -> Option<usize> {
        match self {
            Self::Chars(_) => character.map(|character| character as usize),
            Self::Codes { first, .. } => Some(*first as usize + cell),
        }
    }

    /// The options that give this order.
    pub(super) fn options(&self) -> Vec<(&'static str, Value)> {
        let (first, charset) = match self {
            Self::Chars(chars) => return vec![("chars", Value::Text(chars.clone()))],
            Self::Codes { first, charset } => (first, charset),
        };
        let name = ("charset", Value::Text(charset.name().to_owned()));
        let code = ("first", Value::Integer((*first).into()));
        match charset.name() {
            "ascii" => vec![code],
            _ if *first == 0 && charset.get(1).is_some() => vec![name],
            _ => vec![name, code],
        }
    }
}

/// Lays characters over cells, or gives the first that does not fit.
fn place(chars: &str, layout: &Layout) -> Result<Characters, char> {
    let mut placed = Vec::new();
    let mut next: usize = 0;
    for line in chars.replace("\r\n", "\n").split(['\n', '\r']) {
        let mut last = next;
        for character in line.chars().filter(|it| !(layout.is_bare() && it.is_whitespace())) {
            if next >= layout.len() {
                return Err(character);
            }
            placed.resize(next, None);
            placed.push(drawn(character));
            (last, next) = (next, next + 1);
        }
        if !(layout.is_bare() && line.trim().is_empty()) {
            next = layout.next_line(last);
        }
    }
    Ok(placed)
}

/// A control character holds a cell's place without mapping it.
fn drawn(character: char) -> Option<char> {
    Some(character).filter(|character| !character.is_control())
}
