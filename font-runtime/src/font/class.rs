//! What characters mean to layout.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Class {
    /// Control and zero-width characters.
    #[default]
    Invisible,
    Ink,
    /// A space after which a line may break.
    Space,
    /// A space that joins its neighbours.
    Glue,
    Tab,
    LineBreak,
}

#[inline]
pub(crate) const fn classify(character: char) -> Class {
    match character {
        '!'..='~' => Class::Ink,
        ' ' => Class::Space,
        // Most alphabets lie here.
        '\u{ae}'..='\u{34e}' | '\u{350}'..='\u{61b}' | '\u{61d}'..='\u{180d}' => Class::Ink,
        _ => classify_rare(character),
    }
}

#[inline]
pub(crate) const fn is_line_break(character: char) -> bool {
    matches!(character, '\n'..='\r' | '\u{85}' | '\u{2028}' | '\u{2029}')
}

const fn classify_rare(character: char) -> Class {
    match character {
        _ if is_line_break(character) => Class::LineBreak,
        '\t' => Class::Tab,
        '\u{a0}' | '\u{2007}' | '\u{202f}' => Class::Glue,
        '\u{2000}'..='\u{200a}' | '\u{205f}' | '\u{3000}' => Class::Space,
        '\0'..='\u{9f}'
        | '\u{ad}'
        | '\u{34f}'
        | '\u{61c}'
        | '\u{180e}'
        | '\u{200b}'..='\u{200f}'
        | '\u{202a}'..='\u{202e}'
        | '\u{2060}'..='\u{206f}'
        | '\u{fe00}'..='\u{fe0f}'
        | '\u{feff}'
        | '\u{e0000}'..='\u{e0fff}' => Class::Invisible,
        _ => Class::Ink,
    }
}

/// Shows as a hyphen where a line breaks after it.
pub(crate) const SOFT_HYPHEN: char = '\u{ad}';

/// No mark starts with a lower byte in UTF-8.
pub(crate) const FIRST_MARK_BYTE: u8 = 0xcc;

/// Whether a character is a non-spacing mark of the first plane. Those of the others are known only
/// by their glyphs.
pub(crate) const fn is_mark(character: char) -> bool {
    static EDGES: &[u16] = font_macro::mark_edges!();
    let (code, mut low, mut high) = (character as u32, 0, EDGES.len());
    while low < high && code >= EDGES[0] as u32 {
        let middle = (low + high) / 2;
        if EDGES[middle] as u32 <= code { low = middle + 1 } else { high = middle }
    }
    low % 2 == 1
}

/// Drawn as a plain space, since many fonts have a picture or nothing at its code.
pub(crate) const NO_BREAK_SPACE: char = '\u{a0}';

/// The class of a character that is drawn with a glyph of its own, in a font that has one.
#[inline]
pub(crate) const fn class_if_drawn(character: char) -> Option<Class> {
    match classify(character) {
        Class::Glue if character == NO_BREAK_SPACE => None,
        class @ (Class::Ink | Class::Space | Class::Glue) => Some(class),
        _ => None,
    }
}
