//! How a whole text looks and flows.

#[cfg(feature = "rtl")]
use super::align::Direction;
use super::{align::Align, emphasis::Emphasis, tabs::TabStops};
use crate::{Color, math};

/// Wider than any text, yet narrow enough that places within such a box are exact.
const WIDEST_WRAP: f32 = (1u64 << 36) as f32;

pub(crate) const LARGEST_SCALE: f32 = 1024.0;

/// How a text looks and flows. The default is white, unscaled, left-aligned and unwrapped.
///
/// Lengths given as `f32` are pixels of the target. Those given as integers are pixels of the
/// font, and grow with [`scale`](Self::scale).
///
/// ```
/// use font_runtime::{Align, Color, Style};
///
/// const WARNING: Style = Style::new().color(Color::rgb(255, 200, 0)).scale(2.0);
/// let centered = WARNING.wrap(320.0).align(Align::Center);
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[must_use]
pub struct Style {
    pub(crate) color: Color,
    /// The colour at the baseline.
    pub(crate) gradient: Option<Color>,
    pub(crate) opacity: u8,
    pub(crate) emphasis: Emphasis,
    pub(crate) scale: f32,
    /// The scale if it is a whole number up to 255, else 0.
    pub(crate) whole_scale: u8,
    /// `None` leaves it to each font.
    pub(crate) is_smooth: Option<bool>,
    pub(crate) snaps_to_screen: bool,
    /// The screen's pixels to one of the target's.
    pub(crate) density: f32,
    pub(crate) wrap: f32,
    /// Whether the wrap width was given, though it may be infinite.
    pub(crate) has_wrap: bool,
    pub(crate) align: Align,
    #[cfg(feature = "rtl")]
    pub(crate) direction: Direction,
    pub(crate) keeps_korean_words: bool,
    pub(crate) splits_words: bool,
    pub(crate) anchor: [f32; 2],
    pub(crate) letter_spacing: i16,
    pub(crate) line_spacing: i16,
    /// 0 if each line is as high as what it holds.
    pub(crate) line_height: u16,
    pub(crate) tab_width: u8,
    pub(crate) tab_stops: TabStops,
    pub(crate) max_lines: usize,
    pub(crate) outline: Option<(Color, u8)>,
    pub(crate) shadow: Option<(Color, [i8; 2])>,
    pub(crate) reveal: usize,
    pub(crate) clip: Option<[f32; 4]>,
    /// Cosine and sine.
    pub(crate) rotation: [f32; 2],
}

impl Default for Style {
    fn default() -> Self {
        Self::new()
    }
}

impl Style {
    /// The default style.
    #[inline]
    pub const fn new() -> Self {
        Self {
            color: Color::WHITE,
            gradient: None,
            opacity: 255,
            emphasis: Emphasis::NONE,
            scale: 1.0,
            whole_scale: 1,
            is_smooth: None,
            snaps_to_screen: false,
            density: 1.0,
            wrap: f32::INFINITY,
            has_wrap: false,
            align: Align::Left,
            #[cfg(feature = "rtl")]
            direction: Direction::Auto,
            keeps_korean_words: false,
            splits_words: true,
            anchor: [0.0; 2],
            letter_spacing: 0,
            line_spacing: 0,
            line_height: 0,
            tab_width: 4,
            tab_stops: TabStops::NONE,
            max_lines: usize::MAX,
            outline: None,
            shadow: None,
            reveal: usize::MAX,
            clip: None,
            rotation: [1.0, 0.0],
        }
    }

    /// The colour of the ink. It multiplies the colours of the text's own font, but icons keep theirs.
    #[inline]
    pub const fn color(self, color: Color) -> Self {
        Self { color, ..self }
    }

    /// Shades each line from the style's colour, at the top of its capitals, to `bottom` at its
    /// baseline. Spans and effects that give a colour are left flat.
    pub const fn gradient(self, bottom: Color) -> Self {
        Self { gradient: Some(bottom), ..self }
    }

    /// Fades the whole text, with its outline, shadow and backgrounds: 0 is clear, 1 is unchanged.
    pub const fn opacity(self, opacity: f32) -> Self {
        Self { opacity: math::to_byte(opacity), ..self }
    }

    /// Multiplies the style's colour and gradient by a colour, and its opacity by that colour's alpha.
    /// Spans that give a colour keep it.
    pub const fn tint(self, tint: Color) -> Self {
        let opaque = Color { a: 255, ..tint };
        let gradient = match self.gradient {
            Some(bottom) => Some(bottom.times(opaque)),
            None => None,
        };
        let opacity = math::byte_product(self.opacity, tint.a);
        Self { color: self.color.times(opaque), gradient, opacity, ..self }
    }

    /// As [`Span::bold`](crate::Span::bold), for all but spans that name a font.
    pub const fn bold(self) -> Self {
        Self { emphasis: self.emphasis.and(Emphasis::BOLD), ..self }
    }

    /// As [`Span::italic`](crate::Span::italic), for all but spans that name a font.
    pub const fn italic(self) -> Self {
        Self { emphasis: self.emphasis.and(Emphasis::ITALIC), ..self }
    }

    /// Enlarges or shrinks the text, by at most 1,024. Zero, negative and NaN draw nothing.
    ///
    /// A [scalable](crate::Font::is_scalable) font is drawn anew at each scale. For any other, whole
    /// scales are exact. At other scales each pixel of a pixel font stays a sharp square, and only the
    /// target pixels on its edge are blended. See also [`snap_scale`].
    #[inline]
    pub const fn scale(self, scale: f32) -> Self {
        let scale = if scale > 0.0 { scale.min(LARGEST_SCALE) } else { 0.0 };
        let whole_scale = if scale as u8 as f32 == scale { scale as u8 } else { 0 };
        Self { scale, whole_scale, ..self }
    }

    /// Whether enlarged text is blended between its font pixels, or keeps each a square.
    ///
    /// By default an antialiased font is blended, and a pixel font is not.
    pub const fn smooth(self, is_smooth: bool) -> Self {
        Self { is_smooth: Some(is_smooth), ..self }
    }

    /// Rounds the text's place to a pixel of the screen, after a camera's zoom.
    ///
    /// Without this its position, anchor, clip rectangle and effects are rounded before the zoom,
    /// which keeps text on the grid of a pixel-art world. Use it where one unit of the world is
    /// many pixels, such as a tile.
    pub const fn snap_to_screen(self, snaps_to_screen: bool) -> Self {
        Self { snaps_to_screen, ..self }
    }

    /// For a renderer that enlarges a `QuadBatch`'s quads: so many of the screen's pixels make one of
    /// the target's. No length changes.
    ///
    /// A scalable font is drawn that much finer. [`snap_to_screen`](Self::snap_to_screen) and
    /// [`shrink_to_fit`](crate::Text::shrink_to_fit) go by the screen's pixels.
    pub const fn density(self, density: f32) -> Self {
        Self { density: if density > 0.0 { density.min(LARGEST_SCALE) } else { 1.0 }, ..self }
    }

    /// Breaks lines so that they fit in `width`, which becomes the width of the text's box.
    ///
    /// Lines break where Unicode allows (UAX #14), and inside a word only when it cannot fit. Every
    /// line holds at least one letter. Spaces at such a break take no room; those before a line
    /// break in the text do, as far as they fit.
    pub const fn wrap(self, width: f32) -> Self {
        let wrap = if width == f32::INFINITY { width } else { width.max(0.0).min(WIDEST_WRAP) };
        Self { wrap, has_wrap: true, ..self }
    }

    /// Aligns lines within the text's box: the [`wrap`](Self::wrap) width, or else the widest line.
    pub const fn align(self, align: Align) -> Self {
        Self { align, ..self }
    }

    /// Breaks Korean at its spaces, as English is, and not between any two syllables.
    pub const fn keep_korean_words(self) -> Self {
        Self { keeps_korean_words: true, ..self }
    }

    /// The way that each paragraph runs, whatever its first letter. This needs the `rtl` feature.
    #[cfg(feature = "rtl")]
    pub const fn direction(self, direction: Direction) -> Self {
        Self { direction, ..self }
    }

    /// The point of the text's box that lands on its position, as fractions of the box's size.
    ///
    /// The default, `[0.0, 0.0]`, is the top left. `[0.5, 0.5]` centres a label on a point.
    pub const fn anchor(self, anchor: [f32; 2]) -> Self {
        Self { anchor, ..self }
    }

    /// Font pixels to add between glyphs.
    pub const fn letter_spacing(self, letter_spacing: i16) -> Self {
        Self { letter_spacing, ..self }
    }

    /// Font pixels to add between lines.
    pub const fn line_spacing(self, line_spacing: i16) -> Self {
        Self { line_spacing, ..self }
    }

    /// Makes every line this many font pixels high, whatever it holds, with the text's own font in
    /// the middle. The default, 0, lets a taller font or icon make its line taller.
    pub const fn line_height(self, line_height: u16) -> Self {
        Self { line_height, ..self }
    }

    /// The distance between tab stops, in spaces. The default is 4.
    pub const fn tab_width(self, spaces: u8) -> Self {
        Self { tab_width: spaces, ..self }
    }

    /// Adds a tab stop, `x` from the start of the line, up to 8 in all. What follows a line's first tab
    /// is aligned on the first stop, and so on. A column that is too wide pushes the next one along.
    ///
    /// ```
    /// use font_runtime::{Align, Style, fonts::MONO};
    ///
    /// let prices = Style::new().tab_stop(200.0, Align::Right);
    /// assert_eq!(MONO.measure("Sword\t120\nRope\t5", &prices).width, 200.0);
    /// ```
    pub const fn tab_stop(self, x: f32, align: Align) -> Self {
        Self { tab_stops: self.tab_stops.and(x.max(0.0).min(WIDEST_WRAP), align), ..self }
    }

    /// Shows at most this many lines. If text is left over, the last ends in `…`, or in `...`
    /// where no font has that.
    pub const fn max_lines(self, lines: usize) -> Self {
        Self { max_lines: lines, ..self }
    }

    /// Draws an outline, 1 to 8 font pixels thick, behind all the glyphs. It takes no room.
    pub const fn outline(self, color: Color, thickness: u8) -> Self {
        Self {
            outline: if thickness == 0 { None } else { Some(outline_of(color, thickness)) },
            ..self
        }
    }

    /// Draws a shadow behind the glyphs and their outline, `offset` font pixels right and down.
    pub const fn shadow(self, color: Color, offset: [i8; 2]) -> Self {
        Self { shadow: Some((color, offset)), ..self }
    }

    /// Draws only the first so many `char`s, each where it is in the whole text. A letter brings
    /// its marks with it.
    pub const fn reveal(self, characters: usize) -> Self {
        Self { reveal: characters, ..self }
    }

    /// Draws only within `[x, y, width, height]`, which is in the same coordinates as the text's
    /// position and is rounded to whole pixels. It does not turn with the text.
    pub const fn clip(self, rectangle: [f32; 4]) -> Self {
        Self { clip: Some(rectangle), ..self }
    }

    /// Turns the text clockwise about its position.
    pub const fn rotate(self, radians: f32) -> Self {
        Self { rotation: math::cos_sin(radians), ..self }
    }

    /// Its [`scale`](Self::scale).
    pub const fn get_scale(&self) -> f32 {
        self.scale
    }

    /// Its [`wrap`](Self::wrap) width, if one was given. An infinite one asks not to be wrapped.
    pub const fn get_wrap(&self) -> Option<f32> {
        if self.has_wrap { Some(self.wrap) } else { None }
    }

    /// Its [`clip`](Self::clip) rectangle, if one was given.
    pub const fn get_clip(&self) -> Option<[f32; 4]> {
        self.clip
    }
}

pub(super) const fn outline_of(color: Color, thickness: u8) -> (Color, u8) {
    (color, if thickness < 8 { thickness } else { 8 })
}

/// The whole scale nearest to a window's DPI factor, and at least 1.
///
/// At a whole scale every stem and gap of a pixel font has the same width.
///
/// ```
/// assert_eq!([1.25, 1.5, 1.75].map(font_runtime::snap_scale), [1.0, 2.0, 2.0]);
/// ```
pub const fn snap_scale(factor: f32) -> f32 {
    (math::whole(factor as f64) as f32).max(1.0)
}
