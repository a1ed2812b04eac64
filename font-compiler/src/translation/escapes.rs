//! The ways in which files of many formats spell a character by its number.

const ENTITIES: [(&str, char); 6] = [
    ("&amp;", '&'),
    ("&lt;", '<'),
    ("&gt;", '>'),
    ("&quot;", '"'),
    ("&apos;", '\''),
    ("&nbsp;", '\u{a0}'),
];

/// A text with its escapes read, if it has any.
pub(super) fn decoded(mut text: &str) -> Option<String> {
    // These two searches are quick even in an unoptimised macro.
    if !text.contains('\\') && !text.contains('&') {
        return None;
    }
    let (mut plain, mut has_escape) = (String::new(), false);
    while let Some(at) = text.find(['\\', '&']) {
        let (before, from) = text.split_at(at);
        let found = escape(from);
        let (character, len) = found.unwrap_or((from.as_bytes()[0].into(), 1));
        plain.extend(before.chars().chain([character]));
        (text, has_escape) = (&from[len..], has_escape || found.is_some());
    }
    has_escape.then(|| plain + text)
}

/// The character that a text starts by spelling, and the bytes that this takes.
fn escape(text: &str) -> Option<(char, usize)> {
    let hex = |at: usize, len: usize| u32::from_str_radix(text.get(at..at + len)?, 16).ok();
    let up_to = |at: usize, end: u8, radix| {
        let len = text.bytes().skip(at).take(9).position(|byte| byte == end)?;
        Some((char::from_u32(u32::from_str_radix(&text[at..at + len], radix).ok()?)?, at + len + 1))
    };
    match text.as_bytes() {
        [b'\\', b'u' | b'x', b'{', ..] => up_to(3, b'}', 16),
        [b'&', b'#', b'x' | b'X', ..] => up_to(3, b';', 16),
        [b'&', b'#', ..] => up_to(2, b';', 10),
        [b'\\', b'u', ..] => {
            let second = text.get(6..8).filter(|it| *it == "\\u").and_then(|_| hex(8, 4));
            let units = [hex(2, 4)?].into_iter().chain(second).map(|unit| unit as u16);
            let character = char::decode_utf16(units).next()?.ok()?;
            Some((character, 6 * character.len_utf16()))
        }
        [b'\\', b'U', ..] => {
            [8, 6, 4].into_iter().find_map(|len| Some((char::from_u32(hex(2, len)?)?, 2 + len)))
        }
        // Several of these are the bytes of UTF-8 in some formats. One is a code in the others.
        [b'\\', b'x', ..] => {
            let byte = |index: usize| {
                text.get(4 * index..)?.starts_with("\\x").then(|| hex(4 * index + 2, 2))?
            };
            let bytes = Vec::from_iter((0..4).map_while(byte).map(|byte| byte as u8));
            let in_utf8 = bytes.utf8_chunks().next()?.valid().chars().next();
            Some(in_utf8.map_or((bytes[0].into(), 4), |it| (it, 4 * it.len_utf8())))
        }
        [b'\\', b'\\', ..] => Some(('\\', 2)),
        _ => ENTITIES.into_iter().find(|it| text.starts_with(it.0)).map(|it| (it.1, it.0.len())),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_spelling_is_read() {
        let spelt =
            r"\u958b\u{59cb}\ud83d\ude00\U0001F600\xe9\xe9\x96\x8b&#38283;&#x59CB;&lt;\\u0041";
        assert_eq!(decoded(spelt).unwrap(), r"開始😀😀é開開始<\u0041");
        assert_eq!(decoded(r"C:\users & \u12 \u{110000} &#; \xé \u{é"), None);
    }
}
