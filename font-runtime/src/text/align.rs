//! Which way lines run, and which edge they keep to.

/// Where lines sit within the text's box.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Align {
    /// Against the left edge.
    #[default]
    Left,
    /// In the middle.
    Center,
    /// Against the right edge.
    Right,
    /// Against the edge at which their paragraph starts: the right, if it runs right to left.
    Start,
    /// Against the edge at which their paragraph ends.
    End,
    /// Against both edges, by wider spaces. The last line of a paragraph is at its [start](Self::Start).
    Justify,
}

impl Align {
    /// Twice the share of a line's spare room that lies left of it.
    pub(crate) fn doubled_factor(self, is_right_to_left: bool) -> i64 {
        match (self, is_right_to_left) {
            (Self::Left, _) | (Self::Start | Self::Justify, false) | (Self::End, true) => 0,
            (Self::Center, _) => 1,
            (Self::Right, _) | (Self::Start | Self::Justify, true) | (Self::End, false) => 2,
        }
    }
}

/// The way that a paragraph runs. This needs the `rtl` feature.
#[cfg(feature = "rtl")]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Direction {
    /// As its first letter does, or else left to right.
    #[default]
    Auto,
    /// As English does.
    LeftToRight,
    /// As Hebrew and Arabic do.
    RightToLeft,
}
