//! A string in one font and the default style. It needs no layout, since each line starts at the left.

use super::face::{Entry, NO_GLYPH};
use super::kind::Kind;
use super::pen::{PIXEL, Pen, max, to_pixels};
use super::shaper::{Cluster, Shaper};
use crate::{Font, Style};

/// The advance of a space, from which tab stops are measured, in 64ths of a font pixel.
pub(crate) const fn space_advance(Font { packed: font, .. }: Font) -> i64 {
    let advance = match Entry::alone(font, ' ') {
        Entry { glyph: NO_GLYPH, .. } => font.advance(font.fallback()),
        Entry { advance, .. } => advance,
    };
    advance as i64 * font.unit() as i64
}

impl Pen {
    /// Moves past a cluster of such a string, and gives its start. A line break moves back to 0.
    #[inline]
    pub const fn pass(&mut self, cluster: &Cluster, font: Font) -> i64 {
        if cluster.kind.has_glyph() {
            return self.pass_glyph(cluster, font);
        }
        match cluster.kind {
            Kind::LineBreak => *self = Self::new(0),
            Kind::Tab => self.tab(Style::new().tab_width, space_advance(font)),
            _ => {}
        }
        self.end
    }

    /// The same, for a cluster that has a glyph.
    #[inline]
    pub const fn pass_glyph(&mut self, cluster: &Cluster, font: Font) -> i64 {
        let unit = if font.is_scalable() { 1 } else { PIXEL };
        self.step(cluster.advance as i64 * unit, cluster.kerning as i64 * unit)
    }
}

impl Font<'_> {
    /// The width that [`measure`](Self::measure) gives with the default style, as a constant.
    ///
    /// ```
    /// const BUTTON_WIDTH: u32 = font_runtime::fonts::MONO.width("Start") + 16;
    /// assert_eq!(BUTTON_WIDTH, 56);
    /// ```
    pub const fn width(self, text: &str) -> u32 {
        let (mut shaper, mut pen, mut widest) = (Shaper::plain(self, text), Pen::new(0), 0);
        while let Some(cluster) = shaper.next() {
            pen.pass(&cluster, self);
            widest = max(widest, pen.end);
        }
        match to_pixels(widest + PIXEL - 1) {
            width if width > u32::MAX as i64 => u32::MAX,
            width => width as u32,
        }
    }

    /// Whether the font can draw all of `text` rightly, with no fallback glyph.
    ///
    /// To check a translation's files, with fallback fonts and its direction, use
    /// [`assert_covers!`](crate::assert_covers).
    ///
    /// ```
    /// const _: () = assert!(font_runtime::fonts::PROPORTIONAL.covers("Größe"));
    /// ```
    pub const fn covers(self, text: &str) -> bool {
        let mut shaper = Shaper::plain(self, text);
        while let Some(cluster) = shaper.next() {
            if cluster.lacks.is_some() {
                return false;
            }
        }
        true
    }
}
