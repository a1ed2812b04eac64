//! Bold and italic that are made from a font's own pixels.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Emphasis(u8);

impl Emphasis {
    pub const NONE: Self = Self(0);
    pub const BOLD: Self = Self(1);
    pub const ITALIC: Self = Self(2);
    pub const MOST_THICKENING: u16 = 8;

    pub const fn and(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub const fn is_none(self) -> bool {
        self.0 == 0
    }

    pub const fn has(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    /// The pixels by which strokes and advances grow, in a font whose lines are so high.
    #[inline]
    pub fn thickening(self, line_height: u16) -> u16 {
        if self.has(Self::BOLD) { (1 + line_height / 32).min(Self::MOST_THICKENING) } else { 0 }
    }
}
