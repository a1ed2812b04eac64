//! The questions that fonts and texts answer by laying out: sizes, carets, hits and pixels.

use crate::layout::{self, CaretRoom, Frame, Row, Stop, Stops};
use crate::{Align, Caret, Color, Font, Glyph, Line, Size, Style, Text, raster};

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

    /// The width that [`measure`](Self::measure) gives with the default style, as a constant.
    ///
    /// ```
    /// const BUTTON_WIDTH: u32 = font_runtime::fonts::MONO.width("Start") + 16;
    /// assert_eq!(BUTTON_WIDTH, 56);
    /// ```
    pub const fn width(self, text: &str) -> u32 {
        let width = layout::constant_width(self, text);
        if width > u32::MAX as i64 { u32::MAX } else { width as u32 }
    }
}

impl<'a> Text<'a> {
    /// The size of the lines, before any rotation. Outlines and shadows take no room.
    pub fn size(&self) -> Size {
        let [width, height] = self.extent().map(|length| length as f32 * self.style.scale);
        Size { width, height }
    }

    /// The rectangle that the lines fill, with alignment and anchor: `[x, y, width, height]` from
    /// the text's position, before any rotation.
    pub fn bounds(&self) -> [f32; 4] {
        let [width, height] = self.extent();
        let frame = Frame::new(&self.style, [0.0; 2], [width, height]);
        let sides_of = |line: layout::Line| [0, line.width].map(|x| frame.left_of(&line) + x);
        let widest = sides_of(layout::Line { width, ..Default::default() });
        let [left, right] = match self.style.align {
            Align::Start | Align::End => (self.rows().map(|row| sides_of(row.line)))
                .reduce(|all, line| [all[0].min(line[0]), all[1].max(line[1])])
                .unwrap_or(widest),
            _ => widest,
        };
        frame.rectangle_of([left, 0, right, height])
    }

    /// As [`bounds`](Self::bounds), for exactly the pixels that are drawn, if there are any.
    ///
    /// Outlines, shadows and effects count. Clipping and revealing do not. It costs as much as drawing.
    pub fn ink_bounds(&self) -> Option<[f32; 4]> {
        let style = Style { clip: None, reveal: usize::MAX, ..self.style }.rotate(0.0);
        let mut ink = raster::InkBounds(None);
        raster::draw(&Self { style, ..*self }, [0.0; 2], &mut ink);
        ink.0.map(|[left, top, right, bottom]| {
            [left, top, right - left, bottom - top].map(|it| it as f32)
        })
    }

    /// The lines from top to bottom. An empty text has one.
    pub fn lines(&self) -> impl Iterator<Item = Line> + '_ {
        let frame = self.frame([0.0; 2]);
        self.rows().map(move |Row { line, begin, end }| {
            let left = frame.left_of(&line);
            let bounds = frame.rectangle_of([left, line.top, left + line.width, line.bottom()]);
            Line { index: line.index, range: begin.byte_index..end, bounds }
        })
    }

    /// The glyphs in reading order, spaces and the ellipsis included, whether revealed or not.
    pub fn glyphs(&self) -> impl Iterator<Item = Glyph> + '_ {
        let frame = self.frame([0.0; 2]);
        let (mut rows, mut stops) = (self.rows(), Stops::new(self.borrowed()));
        core::iter::from_fn(move || {
            loop {
                let row = stops.row();
                match stops.find_map(|stop| self.glyph_of(&frame, &row, &stop)) {
                    None => stops.enter(&frame, rows.next()?),
                    glyph => return glyph,
                }
            }
        })
    }

    /// The glyph under a point, which is measured from the text's position, if one is revealed there.
    ///
    /// A glyph is as high as its line, and takes in the letter spacing after it.
    pub fn glyph_at(&self, point: [f32; 2]) -> Option<Glyph> {
        let frame = self.frame([0.0; 2]);
        let [x, y] = frame.transform.unproject(point.map(f64::from));
        let row = self
            .row_at(y)
            .filter(|row| (row.line.top as f64..row.line.bottom() as f64).contains(&y))?;
        let x = x - frame.left_of(&row.line) as f64;
        let spacing = i64::from(self.style.letter_spacing.max(0));
        let is_under = |Stop { placed, character, .. }: &Stop| {
            let end = (placed.end() + spacing).min(row.line.width);
            character.is_some()
                && placed.entry.advance != 0
                && (placed.x as f64..end as f64).contains(&x)
        };
        let stop = self.stops(&frame, row).filter(is_under).last()?;
        self.glyph_of(&frame, &row, &stop).filter(|glyph| glyph.char_index < self.style.reveal)
    }

    /// The name of the markup's `[link=name]` that is under a point.
    #[cfg(feature = "alloc")]
    pub fn link_at(&self, point: [f32; 2]) -> Option<&'a str> {
        let crate::text::Content::Rich(text) = self.content else { return None };
        text.link_at(self.glyph_at(point)?.byte_index)
    }

    /// The caret before the character at `byte_index`, or after the text if that is past its end.
    ///
    /// An index inside a character, among its marks, or inside `\r\n`, counts as its start.
    pub fn caret(&self, byte_index: usize) -> Caret {
        let frame = self.frame([0.0; 2]);
        self.find_caret(&frame, byte_index, false).map_or_else(
            Caret::default,
            |(Row { line, .. }, stop)| Caret {
                position: frame.offset_of(frame.left_of(&line) + stop.x, line.top),
                height: line.heights.total() as f32 * self.style.scale,
                line: line.index,
            },
        )
    }

    /// The byte index of the caret nearest to a point, which is measured from the text's position.
    pub fn index_at(&self, point: [f32; 2]) -> usize {
        let frame = self.frame([0.0; 2]);
        let [x, y] = frame.transform.unproject(point.map(f64::from));
        let has_index = |stop: &Stop| matches!(stop.caret, CaretRoom::Any | CaretRoom::Trailing);
        let nearest = |row| self.nearest_stop(&frame, row, x, has_index);
        self.row_at(y).and_then(nearest).map_or(0, |stop| stop.at.byte_index)
    }

    /// Calls `plot` with each pixel that has ink, for a text whose position is (0, 0).
    ///
    /// Coordinates may be negative. Where glyphs, outlines or shadows overlap, a pixel comes more
    /// than once, back to front, so blend it. [`Canvas`](crate::Canvas) does that, and is faster.
    pub fn rasterize(&self, plot: impl FnMut(i32, i32, Color)) {
        raster::draw(self, [0.0; 2], &mut raster::Callback(plot));
    }

    pub(crate) fn stops<'s>(&'s self, frame: &Frame, row: Row) -> Stops<'s> {
        let mut stops = Stops::new(self.borrowed());
        stops.enter(frame, row);
        stops
    }

    fn glyph_of(&self, frame: &Frame, row: &Row, stop: &Stop) -> Option<Glyph> {
        let span = &self.borrowed().spans()[stop.at.span];
        Some(row.line.describe((stop.character?, stop.at), &stop.placed, span, &self.style, frame))
    }

    /// The row that a height in font pixels is in, or nearest to. Each has the spacing below it.
    pub(crate) fn row_at(&self, y: f64) -> Option<Row> {
        // The margin lets a caret's own rounded position find its line.
        self.rows().last_where(|row| y.is_nan() || row.line.top as f64 <= y + 0.01)
    }

    /// Where the caret of a byte index stands. Where a line wraps or changes direction, that is
    /// before the next character, unless it `is_trailing` the last.
    pub(crate) fn find_caret(
        &self,
        frame: &Frame,
        index: usize,
        is_trailing: bool,
    ) -> Option<(Row, Stop)> {
        let end = index.saturating_add((!is_trailing).into());
        let row = self.rows().last_where(|row| row.begin.byte_index < end)?;
        let stops = self.stops(frame, row).filter(|stop| stop.caret != CaretRoom::None);
        let is_better =
            |last: &Stop, stop: &Stop| last.at.byte_index < end && stop.at.byte_index <= index;
        Some((row, stops.reduce(|last, stop| if is_better(&last, &stop) { stop } else { last })?))
    }

    /// Of the stops of a row that pass a test, the nearest to an `x` in font pixels.
    pub(crate) fn nearest_stop(
        &self,
        frame: &Frame,
        row: Row,
        x: f64,
        test: impl Fn(&Stop) -> bool,
    ) -> Option<Stop> {
        let left = frame.left_of(&row.line);
        let distance = |stop: &Stop| ((left + stop.x) as f64 - x.clamp(-1e12, 1e12)).abs();
        // A tie goes to the later stop, as one after an invisible character is.
        let stops = self.stops(frame, row).filter(test);
        stops.reduce(|best, stop| if distance(&stop) <= distance(&best) { stop } else { best })
    }
}
