//! Which character each cell of a sheet holds.

use super::layout::Layout;
use crate::options::{Options, Value};
use crate::{Error, charset::Charset};

/// The cell of each character from the space to `~`.
pub(super) type AsciiCells = [Option<usize>; 95];

/// The order of a sheet's characters.
#[derive(Clone, Debug)]
pub(super) enum Mapping {
    Chars(String),
    Codes { first: u32, charset: Charset, ascii: Box<AsciiCells> },
}

impl Mapping {
    pub(super) fn codes(first: u32, charset: Charset) -> Self {
        let mut ascii = ascii_cells((first..256).map(|code| charset.get(code)));
        // Several of libtcod's own sheets leave this one out.
        if charset.name() == "tcod" {
            ascii[usize::from(b'_' - b' ')] = None;
        }
        Self::Codes { first, charset, ascii: Box::new(ascii) }
    }

    /// The order that the options spell out, if they do.
    pub(super) fn given(options: &Options) -> Option<Self> {
        if let Some(chars) = &options.chars {
            return Some(Self::Chars(chars.clone()));
        }
        let charset = options.charset.clone().unwrap_or_else(Charset::ascii);
        // These have characters at the control codes, so their sheets start at 0.
        let first = options.first.or(charset.get(1).map(|_| 0))?;
        Some(Self::codes(first, charset))
    }

    /// The orders in which a sheet of all ASCII may be, as far as the options leave that open.
    pub(super) fn candidates(options: &Options) -> Vec<Self> {
        let charset = options.charset.clone().unwrap_or_else(Charset::ascii);
        match Self::given(options) {
            Some(mapping) => vec![mapping],
            None => [0, 1, 32, 33].map(|first| Self::codes(first, charset.clone())).into(),
        }
    }

    /// Whether it names no characters, as for a tileset.
    pub(super) fn is_empty(&self) -> bool {
        matches!(self, Self::Chars(chars) if chars.is_empty())
    }

    pub(super) fn ascii_cells(&self, layout: &Layout) -> Option<AsciiCells> {
        match self {
            Self::Chars(chars) => Some(ascii_cells(place(chars, layout).ok()?.into_iter())),
            Self::Codes { .. } if layout.is_bare() => Some(ascii_cells(self.inked().into_iter())),
            Self::Codes { ascii, .. } => Some(**ascii),
        }
    }

    /// The character in each cell. Cells past the end have none.
    pub(super) fn characters(&self, layout: &Layout) -> Result<Vec<Option<char>>, Error> {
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
                Ok(self.inked().into_iter().take(layout.len()).collect())
            }
            Self::Codes { first, charset, .. } => {
                Ok((*first..256).take(layout.len()).map(|code| charset.get(code)).collect())
            }
        }
    }

    /// The characters of a strip of bare ink, which has nothing for a space or for leading control
    /// codes.
    pub(super) fn inked(&self) -> Vec<Option<char>> {
        let mut characters: Vec<Option<char>> = match self {
            Self::Chars(chars) => chars.chars().map(Some).collect(),
            Self::Codes { first, charset, .. } => {
                (*first..256).map(|code| charset.get(code)).skip_while(Option::is_none).collect()
            }
        };
        characters.retain(|character| !character.is_some_and(char::is_whitespace));
        characters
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
            Self::Codes { first, charset, .. } => (first, charset),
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

/// Lays characters over cells, or gives the first that does not fit. A control character holds a
/// cell's place without mapping it.
fn place(chars: &str, layout: &Layout) -> Result<Vec<Option<char>>, char> {
    let mut placed = Vec::new();
    let mut next: usize = 0;
    for line in chars.replace("\r\n", "\n").split(['\n', '\r']) {
        let mut last = next;
        for character in line.chars().filter(|it| !(layout.is_bare() && it.is_whitespace())) {
            if next >= layout.len() {
                return Err(character);
            }
            placed.resize(next, None);
            placed.push(Some(character).filter(|character| !character.is_control()));
            (last, next) = (next, next + 1);
        }
        next = layout.next_line(last);
    }
    Ok(placed)
}

fn ascii_cells(characters: impl Iterator<Item = Option<char>>) -> AsciiCells {
    let mut cells = [None; 95];
    for (cell, character) in characters.enumerate() {
        if let Some(character @ ' '..='~') = character {
            cells[character as usize - 32].get_or_insert(cell);
        }
    }
    cells
}
