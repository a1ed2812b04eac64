//! The text form: lines of `tag key=value key="value"`.

use std::borrow::Cow;

use super::descriptor::{Descriptor, Entry};
use crate::{Error, formats::text};

pub(super) fn parse(text: &str) -> Result<Descriptor, Error> {
    let mut descriptor = Descriptor::default();
    for (place, line) in text::lines(text) {
        let (tag, rest) = text::first_word(line);
        descriptor.add(&Entry { place, tag, fields: fields(rest) })?;
    }
    Ok(descriptor)
}

fn fields(mut rest: &str) -> Vec<(Cow<'_, str>, Cow<'_, str>)> {
    let mut fields = Vec::new();
    while let Some((key, after)) = rest.split_once('=') {
        let value;
        (value, rest) = match after.trim_ascii_start().strip_prefix('"') {
            Some(quoted) => split_quoted(quoted),
            None => split_bare(after),
        };
        let key = key.split_ascii_whitespace().next_back().unwrap_or_default();
        fields.push((key.into(), value.into()));
    }
    fields
}

/// Nothing is escaped, as in `letter="""`, so only a quote that ends a word ends the value.
fn split_quoted(text: &str) -> (&str, &str) {
    let mut parts = text.match_indices('"').map(|(at, _)| (&text[..at], &text[at + 1..]));
    parts.find(|(_, rest)| rest.is_empty() || rest.starts_with([' ', '\t'])).unwrap_or((text, ""))
}

/// A bare value may be empty or hold spaces, so it runs up to the next key.
fn split_bare(text: &str) -> (&str, &str) {
    // The first word cannot be a key, so `letter==` keeps its value.
    let first_end = text.find([' ', '\t']).unwrap_or(text.len());
    let Some(equals) = text[first_end..].find('=') else { return (text, "") };
    let key_start = text[..first_end + equals].trim_ascii_end().rfind([' ', '\t']);
    text.split_at(key_start.unwrap_or(first_end))
}
