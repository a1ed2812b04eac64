//! The questions that fonts and texts answer by laying out: sizes, carets, hits and pixels.

pub(crate) mod caret;
mod shrink;

use crate::layout::{Frame, Item, Lines, Row, wrap_limit};
use crate::shape::{Kind, NO_GLYPH, PIXEL};
use crate::{Caret, Color, Font, Glyph, Line, Size, Style, Text, raster};

impl Font<'_> {
    /// The size of a text's lines: the width of the widest, and the height of them all.
    ///
    /// Outlines, shadows and ink that overhangs its advance take no room.
    pub fn measure(self, text: &str, style: &Style) -> Size {
        Text::new(self, text, style).size()
    }

    /// Calls `plot` with each pixel of a text whose position is (0, 0). See [`Text::rasterize`].
    pub fn rasterize(self, text: &str, style: &Style, plot: impl FnMut(i32, i32, Color)) {
        Text::new(self, text, style).rasterize(plot);
    }
}

impl<'a> Text<'a> {
    /// The size of the lines, before any rotation. Outlines and shadows take no room.
    pub fn size(&self) -> Size {
        let [width, height] = self.lay_out(i64::MAX).extent().map(|length| self.in_target(length));
        Size { width, height }
    }

    fn in_target(&self, length: i64) -> f32 {
        length as f32 * (self.data.style.scale / PIXEL as f32)
    }

    /// The rectangle that the lines fill, with alignment and anchor: `[x, y, width, height]` from
    /// the text's position, before any rotation.
    pub fn bounds(&self) -> [f32; 4] {
        let lines = self.lay_out(i64::MAX);
        let [width, height] = lines.extent();
        let frame = Frame::new(&self.data, lines.summary(), [0.0; 2], || [width, height]);
        let rows = (!frame.is_uniform()).then(|| lines.rows()).into_iter().flatten();
        let [left, right] = rows
            .map(|row| [0, row.width()].map(|x| frame.left_of(&row) + x))
            .reduce(|all, line| [all[0].min(line[0]), all[1].max(line[1])])
            .unwrap_or(frame.reach(width));
        frame.rectangle_of([left, 0, right, height])
    }

    /// As [`bounds`](Self::bounds), for exactly the pixels that are drawn, if there are any.
    ///
    /// Outlines, shadows and effects count. Clipping and revealing do not. It costs as much as drawing.
    pub fn ink_bounds(&self) -> Option<[f32; 4]> {
        let style = Style { clip: None, reveal: usize::MAX, ..self.data.style }.rotate(0.0);
        let mut ink = raster::InkBounds(None);
        raster::draw(&self.with_style(&style), [0.0; 2], &mut ink);
        ink.0.map(|[left, top, right, bottom]| {
            [left, top, right - left, bottom - top].map(|it| it as f32)
        })
    }

    /// The lines from top to bottom. An empty text has one.
    pub fn lines(&self) -> impl Iterator<Item = Line> + '_ {
        let (lines, frame) = self.framed();
        lines.map_rows(move |row| {
            let left = frame.left_of(row);
            let bounds = frame.rectangle_of([left, row.top, left + row.width(), row.bottom()]);
            Line { index: row.index, range: row.bytes(), bounds }
        })
    }

    /// The glyphs in reading order, spaces and the ellipsis included, whether revealed or not.
    pub fn glyphs(&self) -> impl Iterator<Item = Glyph> + '_ {
        let (lines, frame) = self.framed();
        lines.filter_map_items(move |row, item| glyph_of(&frame, row, &item))
    }

    /// The glyph under a point, which is measured from the text's position, if one is revealed there.
    ///
    /// A glyph is as high as its line, and takes in the letter spacing after it.
    pub fn glyph_at(&self, point: [f32; 2]) -> Option<Glyph> {
        let (lines, frame) = self.framed();
        let ([x, y], style) = (frame.place_at(point), &self.data.style);
        let row = caret::row_at(&lines, y)
            .filter(|row| (row.top as f64..row.bottom() as f64).contains(&y))?;
        let (x, spacing) =
            (x - frame.left_of(&row) as f64, i64::from(style.letter_spacing.max(0)) * PIXEL);
        let is_under = |item: &Item| {
            let end = (item.end + spacing).min(row.width());
            item.end != item.x() && (item.x() as f64..end as f64).contains(&x)
        };
        let under = row.items().filter(is_under).filter_map(|item| glyph_of(&frame, &row, &item));
        under.last().filter(|glyph| glyph.char_index < style.reveal)
    }

    /// The name of the markup's `[link=name]` that is under a point.
    #[cfg(feature = "alloc")]
    pub fn link_at(&self, point: [f32; 2]) -> Option<&'a str> {
        let byte = self.glyph_at(point)?.byte_index;
        let (spans, byte) = match (self.kept, self.data.content) {
            (Some(pieces), _) => pieces.spans_at(byte),
            (None, crate::text::Content::Stored { spans, .. }) => (spans, byte),
            (None, _) => return None,
        };
        let mut end = 0;
        let span = spans.iter().find(|span| {
            end += span.len;
            byte < end
        });
        span?.link.as_deref()
    }

    /// The caret before the character at `byte_index`, or after the text if that is past its end.
    ///
    /// An index inside a character, among its marks, or inside `\r\n`, counts as its start.
    pub fn caret(&self, byte_index: usize) -> Caret {
        let (lines, frame) = self.framed();
        caret::find(&lines, &frame, byte_index, false).map_or_else(Caret::default, |(row, stop)| {
            Caret {
                position: frame.offset_of(frame.left_of(&row) + stop.x, row.top),
                height: frame.in_target(row.line.heights.total()) as f32,
                line: row.index,
            }
        })
    }

    /// The byte index of the caret nearest to a point, which is measured from the text's position.
    pub fn index_at(&self, point: [f32; 2]) -> usize {
        let (lines, frame) = self.framed();
        let [x, y] = frame.place_at(point);
        let nearest = |row: Row| {
            // The index at the end of a wrapped line would put a caret on the next.
            let stops = caret::stops(&row, &frame).filter(|stop| stop.side != caret::Side::LineEnd);
            caret::nearest(stops, x - frame.left_of(&row) as f64)
        };
        caret::row_at(&lines, y).and_then(nearest).map_or(0, |stop| stop.byte)
    }

    /// Calls `plot` with each pixel that has ink, for a text whose position is (0, 0).
    ///
    /// Coordinates may be negative. Where glyphs, outlines or shadows overlap, a pixel comes more
    /// than once, back to front, so blend it. [`Canvas`](crate::Canvas) does that, and is faster.
    pub fn rasterize(&self, plot: impl FnMut(i32, i32, Color)) {
        raster::draw(self, [0.0; 2], &mut raster::Callback(plot));
    }

    /// Its lines, and their box for a position of (0, 0).
    pub(crate) fn framed(&self) -> (Lines<'_>, Frame) {
        let lines = self.lay_out(i64::MAX);
        let frame = Frame::new(&self.data, lines.summary(), [0.0; 2], || lines.extent());
        (lines, frame)
    }
}

/// A cluster as users see it, if it is drawn.
fn glyph_of(frame: &Frame, row: &Row, item: &Item) -> Option<Glyph> {
    // Kerning can bring a word back within the box after a space that is not.
    let is_beyond = |limit| item.end > limit;
    let hangs = item.kind() == Kind::Space && wrap_limit(row.text).is_some_and(is_beyond);
    (item.is_shown && (item.placed.glyph() < NO_GLYPH || item.kind() == Kind::Space) && !hangs)
        .then(|| frame.describe(row, item, row.content.span(item.run.span as usize).look))
}
