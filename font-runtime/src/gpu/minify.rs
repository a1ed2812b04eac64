//! Shader source without its comments and indentation, which would be in every user's binary.

/// The source of a shader in `shaders/`, after the part that they all share.
macro_rules! shader_source {
    ($name:literal) => {{
        const FULL: &str = concat!(
            include_str!("../shaders/common.wgsl"),
            include_str!(concat!("../shaders/", $name, ".wgsl"))
        );
        const LEN: usize = $crate::gpu::minify::minify::<{ FULL.len() }>(FULL).1;
        const BYTES: [u8; LEN] = $crate::gpu::minify::minify(FULL).0;
        match core::str::from_utf8(&BYTES) {
            Ok(source) => source,
            Err(_) => panic!("only ASCII bytes and whole comments are dropped"),
        }
    }};
}
pub(super) use shader_source;

/// Drops `//` comments, and white space that parts nothing. Gives the bytes and their number.
pub(super) const fn minify<const ROOM: usize>(source: &str) -> ([u8; ROOM], usize) {
    let (mut kept, mut len) = ([0; ROOM], 0);
    let (mut rest, mut is_comment, mut is_after_space) = (source.as_bytes(), false, false);
    while let [byte, after @ ..] = rest {
        is_comment = is_comment && *byte != b'\n' || matches!(rest, [b'/', b'/', ..]);
        if is_comment || byte.is_ascii_whitespace() {
            is_after_space = true;
        } else {
            if is_after_space && len != 0 && could_join(kept[len - 1], *byte) {
                kept[len] = b' ';
                len += 1;
            }
            (kept[len], is_after_space) = (*byte, false);
            len += 1;
        }
        rest = after;
    }
    (kept, len)
}

/// Whether two bytes might make one token: both are of a word, or both of an operator.
const fn could_join(left: u8, right: u8) -> bool {
    const fn is_of_word(byte: u8) -> bool {
        byte.is_ascii_alphanumeric() || byte == b'_' || !byte.is_ascii()
    }
    const fn is_of_operator(byte: u8) -> bool {
        matches!(byte, b'+' | b'-' | b'*' | b'/' | b'<' | b'>' | b'=' | b'!' | b'&' | b'|')
    }
    is_of_word(left) && is_of_word(right) || is_of_operator(left) && is_of_operator(right)
}

#[cfg(test)]
mod tests {
    #[test]
    fn tokens_stay_apart_and_comments_go() {
        let source = "// π\r\n  let a: array<u32> = b - -c; // x / y\n\treturn  a / *p;//";
        let (bytes, len) = super::minify::<64>(source);
        assert_eq!(&bytes[..len], b"let a:array<u32> =b- -c;return a/ *p;");
    }
}
