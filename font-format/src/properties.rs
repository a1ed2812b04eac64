//! What a font knows of each of its characters, so that the runtime needs no Unicode data.

/// How one side of a character joins its neighbour. Two sides join if they are equal and not `None`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Joining {
    /// It never joins.
    None,
    /// As Arabic letters do.
    Cursive,
    /// It is only within a word, as a font may have other forms for the start of one.
    Word,
}

/// A character's line-break class, how it joins, and whether it belongs to the one before.
///
/// All of ASCII has [`NONE`](Self::NONE), so that it costs a font no bits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Properties(pub(crate) u16);

const BREAK_CLASS: u16 = 0x3f;
const BEFORE_SHIFT: u32 = 6;
const AFTER_SHIFT: u32 = 8;

impl Properties {
    /// Those of a character that stands by itself.
    pub const NONE: Self = Self(0);
    /// Its neighbours join as if it were not there.
    pub const TRANSPARENT: Self = Self(1 << 10);
    /// It is part of the cluster before it.
    pub const MARK: Self = Self(1 << 11);
    /// The font has no glyph for it.
    pub const ABSENT: Self = Self(1 << 12);
    /// By itself it is not drawn rightly, so a sequence must hold it.
    pub const PARTIAL: Self = Self(1 << 13);
    /// It makes one cluster with a [`LINKABLE`](Self::LINKABLE) character after it.
    pub const LINKS: Self = Self(1 << 14);
    /// A consonant that can be the second of a conjunct, or an emoji.
    pub const LINKABLE: Self = Self(1 << 15);

    /// With a line-break class, which is below 64.
    pub const fn with_break_class(self, class: u8) -> Self {
        Self(self.0 | class as u16)
    }

    /// With a way to join the character before it, and one for the character after it.
    pub const fn with_joining(self, before: Joining, after: Joining) -> Self {
        Self(self.0 | (before as u16) << BEFORE_SHIFT | (after as u16) << AFTER_SHIFT)
    }

    /// With those of another as well.
    pub const fn and(self, flag: Self) -> Self {
        Self(self.0 | flag.0)
    }

    /// Whether any of some flags is set.
    #[inline]
    pub const fn has(self, flag: Self) -> bool {
        self.0 & flag.0 != 0
    }

    /// Its class by UAX #14, unless the character is ASCII.
    #[inline]
    pub const fn break_class(self) -> u8 {
        (self.0 & BREAK_CLASS) as u8
    }

    /// How it joins the character before it, and the one after.
    pub const fn joining(self) -> [Joining; 2] {
        const WAYS: [Joining; 4] = [Joining::None, Joining::Cursive, Joining::Word, Joining::None];
        [WAYS[(self.0 >> BEFORE_SHIFT & 3) as usize], WAYS[(self.0 >> AFTER_SHIFT & 3) as usize]]
    }

    /// Whether it may join the character before it as Arabic letters do.
    pub const fn is_cursive(self) -> bool {
        matches!(self.joining()[0], Joining::Cursive)
    }

    /// Whether the character that comes next cannot be shaped without it.
    pub const fn leads_into(self, next: Self) -> bool {
        next.has(Self::PARTIAL.and(Self::LINKS))
            || self.has(Self::LINKS) && next.has(Self::LINKABLE)
    }

    /// Whether there is any character that it would join if that came next.
    #[inline]
    pub const fn may_join_next(self) -> bool {
        self.0 >> AFTER_SHIFT & 3 != 0
    }

    /// Whether it joins the character that comes next.
    #[inline]
    pub const fn joins(self, next: Self) -> bool {
        self.may_join_next() && self.0 >> AFTER_SHIFT & 3 == next.0 >> BEFORE_SHIFT & 3
    }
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
