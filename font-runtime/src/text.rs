//! A text with everything that decides its layout, and the questions that it answers.

use core::{fmt, slice};

use crate::layout::{self, Frame, Item, PackedLibrary, Placer, Role};
use crate::{Color, Effect, Font, Span, Style, raster};

/// The size of a text, in target pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Size {
    /// The width of the widest line.
    pub width: f32,
    /// The height of all lines. An empty text has one line.
    pub height: f32,
}

/// A glyph in its place. Positions are target pixels from the text's position.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Glyph {
    /// The character, as it is in the text.
    pub character: char,
    /// Where the character starts in the text. Spans count as one string.
    pub byte_index: usize,
    /// How many `char`s come before it.
    pub char_index: usize,
    /// Its line, counted from 0.
    pub line: usize,
    /// The pen's position, at the top of the line.
    pub position: [f32; 2],
    /// Its advance, and the height of its line.
    pub size: Size,
    /// The colour of its span, or else of the style.
    pub color: Color,
}

/// Where a text cursor stands, in target pixels from the text's position.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Caret {
    /// Its top.
    pub position: [f32; 2],
    /// The height of its line.
    pub height: f32,
    /// Its line, counted from 0.
    pub line: usize,
}

#[derive(Clone, Copy, Debug)]
enum Content<'a> {
    One(Span<'a>),
    Many(&'a [Span<'a>]),
}

/// A string or spans, with a font and a style: one value to measure, hit-test and draw.
///
/// It only borrows, and is laid out again by each call, so make one whenever you need it.
///
/// ```
/// use font_runtime::{Color, Span, Style, Text, fonts::MONO};
///
/// let spans = [Span::new("Take the "), Span::new("red key").color(Color::rgb(255, 80, 80))];
/// let text = Text::spans(MONO, &spans, &Style::new().wrap(100.0));
/// assert_eq!(text.size().height, 32.0);
/// assert_eq!(text.index_at([17.0, 4.0]), 2);
/// ```
#[derive(Clone, Copy)]
#[must_use]
pub struct Text<'a> {
    content: Content<'a>,
    pub(crate) font: Font<'a>,
    pub(crate) style: Style,
    pub(crate) fallbacks: &'a [Font<'a>],
    pub(crate) effect: Option<&'a dyn Fn(&Glyph) -> Effect>,
}

impl<'a> Text<'a> {
    /// A string in one font and colour.
    #[inline]
    pub const fn new(font: Font<'a>, text: &'a str, style: &Style) -> Self {
        Self {
            content: Content::One(Span::new(text)),
            font,
            style: *style,
            fallbacks: &[],
            effect: None,
        }
    }

    /// Spans that flow as one text. `font` serves those that name none, and sets the least line height.
    #[inline]
    pub const fn spans(font: Font<'a>, spans: &'a [Span<'a>], style: &Style) -> Self {
        Self { content: Content::Many(spans), ..Self::new(font, "", style) }
    }

    /// Fonts to try, in order, for a character that the text's or the span's font lacks.
    pub const fn fallbacks(self, fonts: &'a [Font<'a>]) -> Self {
        Self { fallbacks: fonts, ..self }
    }

    /// Moves, recolours or fades each glyph as it is drawn, without changing the layout.
    ///
    /// `effect` may be called more than once for a glyph, and should give the same answer each time.
    pub const fn effect(self, effect: &'a dyn Fn(&Glyph) -> Effect) -> Self {
        Self { effect: Some(effect), ..self }
    }

    /// The size of the lines, before any rotation. Outlines and shadows take no room.
    pub fn size(&self) -> Size {
        let [width, height] =
            layout::extent(self, PackedLibrary).map(|length| length as f32 * self.style.scale);
        Size { width, height }
    }

    /// The glyphs in reading order, spaces and the ellipsis included, whether revealed or not.
    pub fn glyphs(&self) -> impl Iterator<Item = Glyph> + '_ {
        let placer = Placer::new(self, PackedLibrary);
        let frame = placer.frame();
        placer
            .filter(|item| matches!(item.role, Role::Glyph | Role::Ellipsis))
            .map(move |item| self.describe(&item, &frame))
    }

    /// The caret before the character at `byte_index`, or after the text if that is past its end.
    ///
    /// An index inside a character, or inside `\r\n`, counts as its start.
    pub fn caret(&self, byte_index: usize) -> Caret {
        let placer = Placer::new(self, PackedLibrary);
        let frame = placer.frame();
        let stop =
            placer.filter(Item::is_caret_stop).take_while(|item| item.byte <= byte_index).last();
        stop.map_or_else(Caret::default, |item| Caret {
            position: frame.to_target(item.x, item.line_top),
            height: item.line_height as f32 * self.style.scale,
            line: item.line,
        })
    }

    /// The byte index of the caret nearest to a point, which is measured from the text's position.
    pub fn index_at(&self, point: [f32; 2]) -> usize {
        let placer = Placer::new(self, PackedLibrary);
        let [x, y] = placer.frame().to_font(point.map(f64::from));
        let (mut line, mut nearest, mut index) = (0, f64::INFINITY, 0);
        for item in placer.filter(Item::is_caret_stop) {
            if item.line != line {
                // The margin lets a caret's own rounded position find its line.
                if y + 0.01 < item.line_top as f64 {
                    break;
                }
                (line, nearest) = (item.line, f64::INFINITY);
            }
            // A tie goes to the later stop, which keeps a combining mark with its letter.
            let distance = (item.x as f64 - x.clamp(-1e12, 1e12)).abs();
            if distance <= nearest {
                (nearest, index) = (distance, item.byte);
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

    #[inline]
    pub(crate) fn span_list(&self) -> &[Span<'a>] {
        match &self.content {
            Content::One(span) => slice::from_ref(span),
            Content::Many(spans) => spans,
        }
    }

    /// Every font that the text names, with repeats.
    #[cfg(any(feature = "wgpu-30", feature = "wgpu-31"))]
    pub(crate) fn fonts(&self) -> impl Iterator<Item = Font<'a>> {
        let of_spans = self.span_list().iter().filter_map(|span| span.font);
        [self.font].into_iter().chain(of_spans).chain(self.fallbacks.iter().copied())
    }

    pub(crate) fn describe(&self, item: &Item, frame: &Frame) -> Glyph {
        let scale = self.style.scale;
        Glyph {
            character: item.character,
            byte_index: item.byte,
            char_index: item.char_index,
            line: item.line,
            position: frame.to_target(item.x, item.line_top),
            size: Size {
                width: item.advance as f32 * scale,
                height: item.line_height as f32 * scale,
            },
            color: item.span.color.unwrap_or(self.style.color),
        }
    }
}

impl fmt::Debug for Text<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter
            .debug_struct("Text")
            .field("spans", &self.span_list())
            .field("font", &self.font)
            .field("style", &self.style)
            .finish_non_exhaustive()
    }
}
