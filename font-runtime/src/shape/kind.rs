//! What characters mean to layout, whatever the font.

/// What a cluster is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Letter,
    /// It belongs to the letter before it, and no caret or line break comes between them.
    Mark,
    /// A space after which a line may break.
    Space,
    /// A no-break space.
    Glue,
    Tab,
    LineBreak,
    /// A control or zero-width character.
    Invisible,
}

impl Kind {
    /// Of a character by itself. Only a font can tell a [`Mark`](Self::Mark) from a letter.
    pub const fn of(character: char) -> Self {
        match character {
            '!'..='~' => Self::Letter,
            ' ' => Self::Space,
            '\t' => Self::Tab,
            _ if is_line_break(character) => Self::LineBreak,
            '\u{a0}' | '\u{2007}' | '\u{202f}' => Self::Glue,
            '\u{2000}'..='\u{200a}' | '\u{205f}' | '\u{3000}' => Self::Space,
            '\0'..='\u{9f}'
            | SOFT_HYPHEN
            | '\u{34f}'
            | '\u{61c}'
            | '\u{180e}'
            | '\u{200b}'..='\u{200f}'
            | '\u{202a}'..='\u{202e}'
            | '\u{2060}'..='\u{206f}'
            | '\u{fe00}'..='\u{fe0f}'
            | '\u{feff}'
            | '\u{e0000}'..='\u{e0fff}' => Self::Invisible,
            _ => Self::Letter,
        }
    }

    /// Whether it is drawn with a glyph, even a blank one.
    pub const fn has_glyph(self) -> bool {
        !matches!(self, Self::Tab | Self::LineBreak | Self::Invisible)
    }
}

pub(crate) const fn is_line_break(character: char) -> bool {
    matches!(character, '\n'..='\r' | '\u{85}' | '\u{2028}' | '\u{2029}')
}

/// Shows as a hyphen where a line breaks after it.
pub(crate) const SOFT_HYPHEN: char = '\u{ad}';

/// Whether a character is one of the marks that belong to no one script. Fonts know the others.
pub(super) const fn is_general_mark(character: char) -> bool {
    matches!(character,
        '\u{300}'..='\u{36f}'
        | '\u{1ab0}'..='\u{1aff}'
        | '\u{1dc0}'..='\u{1dff}'
        | '\u{20d0}'..='\u{20ff}'
        | '\u{fe20}'..='\u{fe2f}')
}

/// A character that looks the same, for a font that lacks this one.
pub(super) const fn look_alike(character: char) -> Option<char> {
    match character {
        '\u{2011}' => Some('\u{2010}'),
        '\u{2010}' => Some('-'),
        '\u{f0c}' => Some('\u{f0b}'),
        _ => None,
    }
}
