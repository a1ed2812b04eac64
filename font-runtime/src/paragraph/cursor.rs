//! A caret with its selection, and the ways that it moves.

use core::ops::Range;

/// A caret in a [`Paragraph`](crate::Paragraph), and what it has selected. The default is the start.
///
/// It knows which side of a wrap it stands on, and the column that moving up and down aims for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cursor {
    pub(super) index: usize,
    /// The other end of the selection.
    pub(super) anchor: usize,
    /// Where a line wraps or changes direction at the index, whether it stands by the character before.
    pub(super) is_trailing: bool,
    /// From the left of the box, in the layout's units.
    pub(super) column: Option<i64>,
}

impl Cursor {
    /// Before the character at a byte index, with nothing selected.
    pub const fn new(index: usize) -> Self {
        Self { index, anchor: index, is_trailing: false, column: None }
    }

    /// The byte index of the caret.
    pub const fn index(self) -> usize {
        self.index
    }

    /// The selected bytes. With no selection they are none, at the caret.
    pub fn range(self) -> Range<usize> {
        self.index.min(self.anchor)..self.index.max(self.anchor)
    }

    /// Selects from where this selection began to the caret of `other`, as a drag does.
    #[must_use]
    pub const fn extended_to(self, other: Self) -> Self {
        Self { anchor: self.anchor, ..other }
    }
}

/// A way to move a [`Cursor`].
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Motion {
    /// Back over one letter with its marks, or to the start of the selection.
    Previous,
    /// Over one letter with its marks, or to the end of the selection.
    Next,
    /// Back to the start of a word.
    PreviousWord,
    /// On to the end of a word.
    NextWord,
    /// For the left arrow key: [`Previous`](Self::Previous), or `Next` in a right-to-left paragraph.
    ///
    /// From a paragraph's edge it goes to the one before or after, by the direction of the first.
    Left,
    /// For the right arrow key.
    Right,
    /// As [`Left`](Self::Left), by a word.
    WordLeft,
    /// As [`Right`](Self::Right), by a word.
    WordRight,
    /// To the line above, or from the first line to the start.
    Up,
    /// To the line below, or from the last line to the end.
    Down,
    /// Up by this many target pixels, and at least a line.
    PageUp(f32),
    /// Down by this many target pixels, and at least a line.
    PageDown(f32),
    /// To the start of the line, as it is wrapped.
    LineStart,
    /// To the end of the line, as it is wrapped.
    LineEnd,
    /// To the start of the text.
    Start,
    /// To the end of the text.
    End,
}
