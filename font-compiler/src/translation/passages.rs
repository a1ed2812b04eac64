//! The text that a translator's file shows, without its keys, comments and syntax.
//!
//! Only the characters and their lines matter here, so no message is put together.

use nojson::{JsonValueKind, RawJson};

use crate::Error;
use crate::formats::text::decode_exactly;

/// Takes a line's number and some text on it.
type Visit<'v> = &'v mut dyn FnMut(usize, &str);

pub(super) fn read(bytes: &[u8], extension: &str, visit: Visit) -> Result<(), Error> {
    let text = decode_exactly(bytes)?;
    if text.contains('\0') {
        return Err(Error::new("the file is not text, or is UTF-16 with no BOM\nsave it as UTF-8"));
    }
    match extension {
        "json" | "jsonc" | "arb" => json(&text, visit)?,
        "po" | "pot" => gettext(&text, visit)?,
        "ftl" => {
            (1..).zip(text.lines()).try_for_each(|(number, line)| fluent(number, line, visit))?
        }
        "csv" => table(&text, delimiter_of(&text), visit),
        "tsv" => table(&text, '\t', visit),
        _ => (1..).zip(text.lines()).for_each(|(number, line)| visit(number, line)),
    }
    Ok(())
}

/// Every string but the keys.
fn json(text: &str, visit: Visit) -> Result<(), Error> {
    let refuse = |cause: nojson::JsonParseError| {
        let line = cause.get_line_and_column_numbers(text).map_or(1, |(line, _)| line.get());
        Error::new(format!("line {line}: {cause}"))
    };
    let (json, _comments) = RawJson::parse_jsonc(text).map_err(refuse)?;
    let (mut pending, mut line, mut counted) = (vec![json.value()], 1, 0);
    while let Some(value) = pending.pop() {
        let first_child = pending.len();
        match value.kind() {
            JsonValueKind::Array => pending.extend(value.to_array().map_err(refuse)?),
            JsonValueKind::Object => {
                pending.extend(value.to_object().map_err(refuse)?.map(|(_, value)| value));
            }
            JsonValueKind::String => {
                line += text[counted..value.position()].matches('\n').count();
                counted = value.position();
                visit(line, &value.to_unquoted_string_str().map_err(refuse)?);
            }
            _ => {}
        }
        pending[first_child..].reverse();
    }
    Ok(())
}

/// Each translation, or the original where there is none. The header has no original.
fn gettext(text: &str, visit: Visit) -> Result<(), Error> {
    let (mut originals, mut translations, mut keyword) = (Vec::new(), Vec::new(), "");
    // The last line ends the last entry.
    for (number, line) in (1..).zip(text.lines().map(str::trim).chain(["msgid \"\""])) {
        if line.is_empty() || line.starts_with('#') {
            continue;
        }
        let (word, quoted) = line.split_at(line.find('"').unwrap_or(line.len()));
        let Some((string, "")) = quoted.strip_prefix('"').and_then(unquote) else {
            return Err(Error::new(format!("line {number}: expected one string in quotes")));
        };
        if word.trim() == "msgid" {
            let is_translated = !translations.is_empty() && !originals.is_empty();
            let shown: &[(usize, String)] = if is_translated { &translations } else { &originals };
            shown.iter().for_each(|(number, string)| visit(*number, string));
            (originals, translations) = (Vec::new(), Vec::new());
        }
        keyword = if word.is_empty() { keyword } else { word };
        match keyword {
            _ if string.is_empty() => {}
            _ if keyword.starts_with("msgid") => originals.push((number, string)),
            _ if keyword.starts_with("msgstr") => translations.push((number, string)),
            _ => {}
        }
    }
    Ok(())
}

/// One line's text, and the string literals among its placeables.
fn fluent(number: usize, line: &str, visit: Visit) -> Result<(), Error> {
    let trimmed = line.trim_start();
    let is_indented = trimmed.len() < line.len();
    let mut rest = match trimmed.chars().next() {
        Some('#') if !is_indented => "",
        Some('[' | '*') => trimmed.split_once(']').map_or(trimmed, |(_, text)| text),
        Some(first) if first == '.' || !is_indented && first != '}' => {
            trimmed.split_once('=').map_or(trimmed, |(_, text)| text)
        }
        _ => trimmed,
    };
    let mut is_in_placeable = false;
    loop {
        let stops: &[char] = if is_in_placeable { &['"', '}'] } else { &['{', '}'] };
        let end = rest.find(stops).unwrap_or(rest.len());
        if !is_in_placeable {
            visit(number, &rest[..end]);
        }
        let Some((stop, after)) = rest[end..].split_at_checked(1) else { return Ok(()) };
        (rest, is_in_placeable) = (after, stop != "}");
        if stop == "\"" {
            let fault =
                || Error::new(format!("line {number}: a string has no end, or a wrong escape"));
            let (string, after) = unquote(rest).ok_or_else(fault)?;
            visit(number, &string);
            rest = after;
        }
    }
}

/// What follows an opening quote: the string with its escapes read, and the rest of the line.
fn unquote(text: &str) -> Option<(String, &str)> {
    let (mut string, mut rest) = (String::new(), text.chars());
    loop {
        string.push(match rest.next()? {
            '"' => return Some((string, rest.as_str())),
            '\\' => match rest.next()? {
                kind @ ('u' | 'U') => {
                    let digits: String =
                        rest.by_ref().take(if kind == 'u' { 4 } else { 6 }).collect();
                    char::from_u32(u32::from_str_radix(&digits, 16).ok()?)?
                }
                'a' | 'b' | 'f' | 'n' | 'r' | 't' | 'v' => '\n',
                escaped @ ('"' | '\'' | '?' | '\\') => escaped,
                _ => return None,
            },
            character => character,
        });
    }
}

/// The first comma, semicolon or tab outside quotes. Spreadsheets write each, by their locale.
fn delimiter_of(text: &str) -> char {
    let mut unquoted = text.split('"').step_by(2).flat_map(str::chars);
    unquoted.find(|it| matches!(it, ',' | ';' | '\t')).unwrap_or(',')
}

/// Every cell.
fn table(text: &str, delimiter: char, visit: Visit) {
    let mut is_quoted = false;
    for (number, line) in (1..).zip(text.lines()) {
        let (mut cell, mut rest) = (String::new(), line.chars().peekable());
        while let Some(character) = rest.next() {
            match character {
                '"' if is_quoted && rest.next_if_eq(&'"').is_some() => cell.push('"'),
                '"' if is_quoted || cell.is_empty() => is_quoted = !is_quoted,
                _ if character == delimiter && !is_quoted => {
                    visit(number, &std::mem::take(&mut cell))
                }
                _ => cell.push(character),
            }
        }
        visit(number, &cell);
    }
}
