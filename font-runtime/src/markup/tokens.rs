//! Cutting markup into text and tags.

use core::fmt::Display;

use super::error::{MarkupError, Quoted};

pub(super) const BRACKET_ADVICE: &str = "write `[[` for a bracket";

pub(super) struct Token<'s> {
    pub offset: usize,
    /// As it is written.
    pub source: &'s str,
    pub kind: Kind<'s>,
}

impl Token<'_> {
    /// An error that says what is wrong with this tag.
    pub fn error(&self, fault: impl Display) -> MarkupError {
        MarkupError::new(self.offset, format_args!("{} {fault}", Quoted(self.source)))
    }
}

#[derive(Clone, Copy)]
pub(super) enum Kind<'s> {
    Text(&'s str),
    /// The name in `[$name]`.
    Value(&'s str),
    /// A name, and what follows its `=`.
    Open(&'s str, Option<&'s str>),
    /// The name is empty in `[/]`.
    Close(&'s str),
}

pub(super) struct Tokens<'s> {
    source: &'s str,
    rest: &'s str,
}

impl<'s> Tokens<'s> {
    pub fn new(source: &'s str) -> Self {
        Self { source, rest: source.strip_prefix('\u{feff}').unwrap_or(source) }
    }

    pub fn next_token(&mut self) -> Result<Option<Token<'s>>, MarkupError> {
        let (rest, offset) = (self.rest, self.source.len() - self.rest.len());
        let (len, kind) = match rest.as_bytes() {
            [] => return Ok(None),
            [b'[', b'[', ..] => (2, Kind::Text("[")),
            [b'[', ..] => {
                let end = rest[1..].find(['[', ']', '\r', '\n']).map_or(rest.len(), |at| at + 1);
                if !rest[end..].starts_with(']') {
                    let tag = Quoted(&rest[..end]);
                    return Err(MarkupError::new(
                        offset,
                        format_args!("{tag} has no `]`; {BRACKET_ADVICE}"),
                    ));
                }
                (end + 1, tag(rest[1..end].trim()))
            }
            _ => {
                let len = rest.find('[').unwrap_or(rest.len());
                (len, Kind::Text(&rest[..len]))
            }
        };
        self.rest = &rest[len..];
        Ok(Some(Token { offset, source: &rest[..len], kind }))
    }
}

fn tag(inside: &str) -> Kind<'_> {
    match (inside.split_at_checked(1), inside.split_once('=')) {
        (Some(("/", name)), _) => Kind::Close(name),
        (Some(("$", name)), _) => Kind::Value(name),
        (_, Some((name, argument))) => Kind::Open(name, Some(unquoted(argument.trim()))),
        (_, None) => Kind::Open(inside, None),
    }
}

/// Other dialects put arguments in quotes, which would otherwise end up in a link's name.
fn unquoted(argument: &str) -> &str {
    let within = |quote| argument.strip_prefix(quote)?.strip_suffix(quote);
    ['"', '\''].into_iter().find_map(within).unwrap_or(argument)
}
