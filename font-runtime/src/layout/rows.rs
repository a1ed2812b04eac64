//! A text's lines one at a time, whether it keeps them or not.

use super::breaker::Breaker;
use super::frame::Frame;
use super::line::{Row, Scratch};
use super::{Text, stream};
use crate::font::PackedLibrary;

#[allow(clippy::large_enum_variant, reason = "there may be no allocator to box one with")]
pub(crate) enum Rows<'a> {
    Streamed(Breaker<'a, PackedLibrary<'a>>),
    #[cfg(feature = "alloc")]
    Kept(super::KeptLines<'a>),
}

impl Rows<'_> {
    /// The last to pass a test that holds up to some row and for none after; or else the first.
    pub fn last_where(mut self, test: impl Fn(&Row) -> bool) -> Option<Row> {
        #[cfg(feature = "alloc")]
        if let Self::Kept(mut lines) = self {
            return lines.nth(lines.count_while(test).saturating_sub(1));
        }
        let first = self.next()?;
        Some(self.take_while(test).last().unwrap_or(first))
    }
}

impl Iterator for Rows<'_> {
    type Item = Row;

    fn next(&mut self) -> Option<Row> {
        match self {
            Self::Streamed(breaker) => breaker.next_row(i64::MAX, &mut Scratch::new()),
            #[cfg(feature = "alloc")]
            Self::Kept(lines) => lines.next(),
        }
    }
}

impl Text<'_> {
    /// The lines that it shows, if it keeps them.
    #[cfg(feature = "alloc")]
    #[inline]
    pub(crate) fn kept_lines(&self) -> Option<super::KeptLines<'_>> {
        Some(self.kept?.lines(self.options.lines))
    }

    pub(crate) fn rows(&self) -> Rows<'_> {
        #[cfg(feature = "alloc")]
        if let Some(lines) = self.kept_lines() {
            return Rows::Kept(lines);
        }
        Rows::Streamed(Breaker::new(self.borrowed(), PackedLibrary::new(self.font)))
    }

    /// The width of the widest line and the height of them all.
    pub(crate) fn extent(&self) -> [i64; 2] {
        #[cfg(feature = "alloc")]
        if let Some(lines) = self.kept_lines() {
            return lines.extent();
        }
        stream::extent(self.borrowed(), &PackedLibrary::new(self.font))
    }

    /// Its frame when it is drawn at `position`.
    #[inline]
    pub(crate) fn frame(&self, position: [f32; 2]) -> Frame {
        let extent = if Frame::needs_extent(&self.style) { self.extent() } else { [0; 2] };
        Frame::new(&self.style, position, extent)
    }
}
