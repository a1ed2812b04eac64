//! Text with tags, parsed at run time.

mod colors;
mod effects;
mod error;
#[cfg(feature = "rtl")]
mod isolate;
mod looks;
mod names;
mod parser;
mod tokens;

pub use error::MarkupError;
use names::Names;

use crate::{Color, Effect, Font, Glyph, RichText, Span};

/// In bytes, of a source and of what it becomes.
const LONGEST_TEXT: usize = 1 << 20;
const DEEPEST_NESTING: usize = 64;

/// Reads text with tags into [`RichText`], and holds the names that tags may use. It needs the
/// `alloc` feature.
///
/// | Tag | Meaning |
/// |---|---|
/// | `[b]`, `[i]`, `[u]`, `[s]` | bold, italic, underlined, struck through |
/// | `[color=#f80]`, `[color=name]` | a colour: `#rgb`, `#rrggbb`, `#rrggbbaa`, a common name such as `red`, or [your own](Self::color) |
/// | `[outline=black]`, `[outline=#fff 2]` | an outline's colour, and its thickness |
/// | `[size=1.5]` | a factor from 0.25 to 16. A bitmap font takes the nearest whole one |
/// | `[align=center]` | `left`, `center`, `right`, `start`, `end` or `justify`, from the start of a paragraph |
/// | `[font=name]`, `[icon=name]` | a [font](Self::font), an [icon](Self::icon) |
/// | `[wave]`, `[shake]`, `[name]` | an [effect](Self::effect) or a [style](Self::style) |
/// | `[link=name]` | what [`Text::link_at`](crate::Text::link_at) gives |
/// | `[pause=0.5]`, `[speed=2]`, `[event=name]` | for a [`Typewriter`](crate::Typewriter): seconds, a factor, and an event |
/// | `[$name]`, `[link=$name]` | a [value](Self::parse_with) |
/// | `[/b]`, `[/]` | closes the last open tag |
/// | `[[` | a bracket |
///
/// An icon, a pause and an event have no closing tag, and a speed needs none. Tags and registered
/// names are read in any letter case. Tags nest up to 64 deep, and a text may be 1 MiB long.
///
/// ```
/// use font_runtime::{Color, Markup};
///
/// let markup = Markup::new().color("gold", Color::rgb(255, 200, 0));
/// let text = markup.parse_with("[color=gold][$name][/] has won", &[("name", "[b]ob")])?;
/// assert_eq!(text.as_str(), "[b]ob has won");
/// assert_eq!(markup.parse("Too [b]bold").unwrap_err().offset(), 4);
/// # Ok::<(), font_runtime::MarkupError>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Markup<'f> {
    colors: Names<Color>,
    fonts: Names<Font<'f>>,
    icons: Names<(Font<'f>, char)>,
    styles: Names<Span<'f>>,
}

impl Default for Markup<'_> {
    fn default() -> Self {
        Self::new()
    }
}

impl<'f> Markup<'f> {
    /// The built-in tags, and no names.
    pub fn new() -> Self {
        let plain = Span::new("");
        Self {
            colors: Names::new(),
            fonts: Names::new(),
            icons: Names::new(),
            styles: Names::new(),
        }
        .style("b", plain.bold())
        .style("i", plain.italic())
        .style("u", plain.underline())
        .style("s", plain.strikethrough())
        .effect("wave", effects::wave)
        .effect("shake", effects::shake)
    }

    /// Names a colour, for `[color=name]`.
    pub fn color(mut self, name: &str, color: Color) -> Self {
        self.colors.insert(name, color);
        self
    }

    /// Names a font, for `[font=name]`.
    ///
    /// Fonts named `bold`, `italic` and `bold italic` replace the looks that are otherwise made
    /// from the text's own font. For a font named `title`, those are `title bold` and so on.
    pub fn font(mut self, name: &str, font: Font<'f>) -> Self {
        self.fonts.insert(name, font);
        self
    }

    /// Names a font's character, for `[icon=name]`.
    ///
    /// An icon is centred in its line, and is never bold or italic. It keeps its own colours,
    /// unless its font has none.
    pub fn icon(mut self, name: &str, font: Font<'f>, character: char) -> Self {
        self.icons.insert(name, (font, character));
        self
    }

    /// Makes `[name]` a tag that [animates](Span::animation) its text.
    pub fn effect(self, name: &str, effect: fn(&Glyph, f32) -> Effect) -> Self {
        self.style(name, Span::new("").animation(effect))
    }

    /// Makes `[name]` a tag that adds all that is set on `look`, whose text is ignored.
    ///
    /// It may replace `b`, `i`, `u`, `s`, `wave` or `shake`. A style named `link` is the look of links.
    pub fn style(mut self, name: &str, look: Span<'f>) -> Self {
        self.styles.insert(name, look);
        self
    }

    /// Reads a text with tags.
    pub fn parse(&self, source: &str) -> Result<RichText<'f>, MarkupError> {
        self.parse_with(source, &[])
    }

    /// Reads a text with tags, where `[$name]` stands for the value of that name.
    ///
    /// A value is never read as markup, whatever it holds. `$name` may also be all that follows a
    /// tag's `=`, as in `[link=$name]`.
    ///
    /// With the `rtl` feature, where the source or any value runs right to left, each line of a
    /// value is put between U+2068 and U+2069, so that it cannot reorder its sentence.
    pub fn parse_with(
        &self,
        source: &str,
        values: &[(&str, &str)],
    ) -> Result<RichText<'f>, MarkupError> {
        parser::parse(self, source, &values.iter().copied().collect())
    }
}
