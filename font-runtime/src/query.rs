//! The questions that fonts and texts answer by laying out: sizes, carets, hits and pixels.

use crate::font::PackedLibrary;
use crate::layout::{self, Frame, Stop, Stops};
use crate::{Caret, Color, Font, Glyph, Size, Style, Text, raster};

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
        let width = layout::constant_width(&self.packed(), text);
        if width > u32::MAX as i64 { u32::MAX } else { width as u32 }
    }
}

impl Text<'_> {
    /// The size of the lines, before any rotation. Outlines and shadows take no room.
    pub fn size(&self) -> Size {
        let [width, height] = layout::extent(self, PackedLibrary::new(self.font))
            .map(|length| length as f32 * self.style.scale);
        Size { width, height }
    }

    /// The glyphs in reading order, spaces and the ellipsis included, whether revealed or not.
    pub fn glyphs(&self) -> impl Iterator<Item = Glyph> + '_ {
        let frame = self.frame();
        Stops::new(self, PackedLibrary::new(self.font), frame).filter_map(move |stop| {
            Some(stop.line.describe((stop.character?, stop.at), &stop.placed, self, &frame))
        })
    }

    /// The caret before the character at `byte_index`, or after the text if that is past its end.
    ///
    /// An index inside a character, or inside `\r\n`, counts as its start.
    pub fn caret(&self, byte_index: usize) -> Caret {
        let frame = self.frame();
        let stop =
            self.caret_stops(frame).take_while(|stop| stop.at.byte_index <= byte_index).last();
        stop.map_or_else(Caret::default, |Stop { line, placed, .. }| Caret {
            position: frame.offset_of(frame.left_of(&line) + placed.x, line.top),
            height: line.heights.total() as f32 * self.style.scale,
            line: line.index,
        })
    }

    /// The byte index of the caret nearest to a point, which is measured from the text's position.
    pub fn index_at(&self, point: [f32; 2]) -> usize {
        let frame = self.frame();
        let [x, y] = frame.unproject(point.map(f64::from));
        let (mut line_index, mut nearest, mut index) = (0, f64::INFINITY, 0);
        for Stop { line, placed, at, .. } in self.caret_stops(frame) {
            if line.index != line_index {
                // The margin lets a caret's own rounded position find its line.
                if y + 0.01 < line.top as f64 {
                    break;
                }
                (line_index, nearest) = (line.index, f64::INFINITY);
            }
            // A tie goes to the later stop, which keeps a combining mark with its letter.
            let distance = ((frame.left_of(&line) + placed.x) as f64 - x.clamp(-1e12, 1e12)).abs();
            if distance <= nearest {
                (nearest, index) = (distance, at.byte_index);
            }
        }
        index
    }

    /// Calls `plot` with each pixel that has ink, for a text whose position is (0, 0).
    ///
    /// Coordinates may be negative. Where glyphs, outlines or shadows overlap, a pixel comes more
    /// than once, back to front, so blend it. [`Canvas`](crate::Canvas) does that, and is faster.
    pub fn rasterize(&self, plot: impl FnMut(i32, i32, Color)) {
        raster::draw(self, [0.0; 2], &mut raster::Callback(plot));
    }

    fn frame(&self) -> Frame {
        layout::frame(self, PackedLibrary::new(self.font), [0.0; 2])
    }

    fn caret_stops(&self, frame: Frame) -> impl Iterator<Item = Stop> {
        Stops::new(self, PackedLibrary::new(self.font), frame).filter(|stop| stop.takes_caret)
    }
}
