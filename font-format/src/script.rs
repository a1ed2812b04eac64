//! What the compiler and the runtime must agree on about scripts.

/// The letter that makes a ligature with an alef after it.
pub const LAM: char = '\u{644}';

/// How a character joins its neighbours in Arabic script.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Joining {
    /// To neither.
    None,
    /// Only to the letter before it.
    Backward,
    /// To both.
    Both,
    /// Its neighbours join as if it were not there.
    Transparent,
}

/// Whether a character is in the blocks that UAX #9 sets aside for right-to-left scripts.
#[inline]
pub const fn is_right_to_left(character: char) -> bool {
    matches!(character,
        '\u{590}'..='\u{8ff}'
        | '\u{fb1d}'..='\u{fdff}'
        | '\u{fe70}'..='\u{fefe}'
        | '\u{10800}'..='\u{10fff}'
        | '\u{1e800}'..='\u{1efff}')
}
