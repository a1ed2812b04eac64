//! PO files. No library for them gives lines and reads octal escapes as bytes, without panicking on
//! a damaged file.

use super::passage::Passage;
use crate::Error;

#[derive(Default)]
struct Entry {
    is_fuzzy: bool,
    originals: Vec<Passage>,
    translations: Vec<Passage>,
}

impl Entry {
    /// Gettext shows the original where a translation is missing or fuzzy. The header has no original.
    fn finish(self, passages: &mut Vec<Passage>) {
        let Self { is_fuzzy, originals, translations } = self;
        if originals.iter().all(|original| original.text.is_empty()) {
            return;
        }
        if is_fuzzy || translations.first().is_none_or(|first| first.text.is_empty()) {
            passages.extend(originals);
        }
        passages.extend(translations.into_iter().map(|it| Passage { is_drawn: !is_fuzzy, ..it }));
    }
}

pub(super) fn read(text: &str) -> Result<Vec<Passage>, Error> {
    let (mut passages, mut entry, mut keyword) = (Vec::new(), Entry::default(), "");
    for (number, line) in (1..).zip(text.lines().map(str::trim)).filter(|it| !it.1.is_empty()) {
        let goes_on = line.starts_with('"') || line.starts_with("msgstr");
        if !goes_on && !entry.translations.is_empty() {
            std::mem::take(&mut entry).finish(&mut passages);
        }
        if let Some(comment) = line.strip_prefix('#') {
            entry.is_fuzzy |= comment.starts_with(',') && comment.contains("fuzzy");
            // The flags before an obsolete entry are its own.
            entry.is_fuzzy &= !comment.starts_with('~');
            continue;
        }
        let (word, quoted) = line.split_at(line.find('"').unwrap_or(line.len()));
        let fault = || Error::new(format!("line {number}: expected one string in quotes"));
        let string = unquoted(quoted).ok_or_else(fault)?;
        keyword = if word.is_empty() { keyword } else { word };
        let list = match keyword {
            _ if keyword.starts_with("msgid") => &mut entry.originals,
            _ if keyword.starts_with("msgstr") => &mut entry.translations,
            _ => continue,
        };
        match list.last_mut().filter(|_| word.is_empty()) {
            Some(passage) => passage.push(number, &string),
            None => list.push(Passage::new(number, &string)),
        }
    }
    entry.finish(&mut passages);
    Ok(passages)
}

/// A string as C writes it, in which a number stands for a byte.
fn unquoted(quoted: &str) -> Option<String> {
    let (mut bytes, mut rest) = (Vec::new(), quoted.strip_prefix('"')?.as_bytes());
    let number = |rest: &[u8], radix: u32, most: usize| {
        let len = rest.iter().take(most).take_while(|&&it| char::from(it).is_digit(radix)).count();
        Some((u8::from_str_radix(str::from_utf8(&rest[..len]).ok()?, radix).ok()?, len))
    };
    loop {
        let (byte, len) = match rest {
            [b'"'] => return Some(String::from_utf8_lossy(&bytes).into_owned()),
            [] | [b'"', ..] => return None,
            [b'\\', b'0'..=b'7', ..] => number(&rest[1..], 8, 3).map(|(it, len)| (it, len + 1))?,
            [b'\\', b'x', ..] => number(&rest[2..], 16, 2).map(|(it, len)| (it, len + 2))?,
            [b'\\', b'a' | b'b' | b'f' | b'n' | b'r' | b't' | b'v', ..] => (b'\n', 2),
            [b'\\', same @ (b'"' | b'\'' | b'?' | b'\\'), ..] => (*same, 2),
            [byte, ..] => (*byte, 1),
        };
        bytes.push(byte);
        rest = &rest[len..];
    }
}
