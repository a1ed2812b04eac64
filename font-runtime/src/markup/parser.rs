//! From tokens to rich text, in one pass.

use alloc::{string::String, vec::Vec};

use font_format::parse_hex_color;

use super::error::{MarkupError, Quoted};
use super::names::{Names, key};
use super::tokens::{BRACKET_ADVICE, Kind, Token, Tokens};
use super::{DEEPEST_NESTING, LONGEST_TEXT, Markup, colors, looks};
use crate::shape::is_line_break;
use crate::text::{Cue, CueKind, Look};
use crate::{Align, Color, RichText, Span};

type Result<T> = core::result::Result<T, MarkupError>;

/// The tags that take an argument, each with an example of one.
const WITH_ARGUMENTS: [(&str, &str); 10] = [
    ("color", "#ff8000"),
    ("outline", "black"),
    ("size", "1.5"),
    ("align", "center"),
    ("font", "name"),
    ("icon", "name"),
    ("link", "name"),
    ("pause", "0.5"),
    ("speed", "2"),
    ("event", "name"),
];

pub(super) fn parse<'f>(
    markup: &Markup<'f>,
    source: &str,
    values: &Names<&str>,
) -> Result<RichText<'f>> {
    if source.len() > LONGEST_TEXT {
        let offset = (0..=LONGEST_TEXT).rfind(|&at| source.is_char_boundary(at)).unwrap_or(0);
        return Err(too_long(offset));
    }
    let (text, open) = (RichText::new(), Vec::new());
    let mut parser = Parser { markup, values, text, open, bytes_left: LONGEST_TEXT };
    let mut tokens = Tokens::new(source);
    #[cfg(feature = "rtl")]
    let isolates =
        values.iter().map(|(_, value)| value).chain([source]).any(crate::layout::has_right_to_left);
    while let Some(token) = tokens.next_token()? {
        match token.kind {
            Kind::Text(text) => parser.push_text(text, &token)?,
            Kind::Value(name) => {
                let value = values.find("value", name, token.offset)?;
                #[cfg(feature = "rtl")]
                let isolate =
                    isolates.then(|| super::isolate::isolated(value, parser.text.as_str()));
                #[cfg(feature = "rtl")]
                let value = isolate.as_deref().unwrap_or(value);
                parser.push_text(value, &token)?;
            }
            Kind::Open(name, argument) => parser.open(key(name), argument, token)?,
            Kind::Close(name) => parser.close(&key(name), &token)?,
        }
    }
    parser.finish()
}

struct OpenTag<'f, 's> {
    name: String,
    token: Token<'s>,
    /// With the looks of the tags around it.
    look: Span<'f>,
    /// The same, in a real bold or italic font if one is named.
    drawn_look: Span<'f>,
    /// Its own, or else that of the tags around it.
    link: Option<&'s str>,
    /// The index of its speed's cue, which ends where the tag does.
    cue: Option<usize>,
}

impl OpenTag<'_, '_> {
    fn is_speed(&self) -> bool {
        self.name == "speed"
    }
}

struct Parser<'f, 's> {
    markup: &'s Markup<'f>,
    values: &'s Names<&'s str>,
    text: RichText<'f>,
    open: Vec<OpenTag<'f, 's>>,
    bytes_left: usize,
}

impl<'f, 's> Parser<'f, 's> {
    fn look(&self) -> Span<'f> {
        self.open.last().map_or(Span::default(), |tag| tag.look)
    }

    fn link(&self) -> Option<&'s str> {
        self.open.last()?.link
    }

    fn push_text(&mut self, text: &str, token: &Token) -> Result<()> {
        self.count(text, token)?;
        let look = self.open.last().map_or(Span::default(), |tag| tag.drawn_look);
        self.text.push_linked(text, look, self.link());
        Ok(())
    }

    /// Holds the result to its limit, since a long value may be put in many times.
    fn count(&mut self, text: &str, token: &Token) -> Result<()> {
        self.bytes_left =
            self.bytes_left.checked_sub(text.len()).ok_or_else(|| too_long(token.offset))?;
        Ok(())
    }

    /// What follows a tag's `=`, or the value that this names.
    fn argument(&mut self, written: &'s str, token: &Token) -> Result<&'s str> {
        let Some(name) = written.strip_prefix('$') else { return Ok(written) };
        let value = self.values.find("value", name, token.offset)?;
        self.count(value, token)?;
        Ok(value)
    }

    fn open(&mut self, name: String, argument: Option<&'s str>, token: Token<'s>) -> Result<()> {
        let (markup, plain, offset) = (self.markup, Span::default(), token.offset);
        let argument = argument.filter(|written| !written.is_empty());
        let argument = argument.map(|written| self.argument(written, &token)).transpose()?;
        let (look, cue) = match (name.as_str(), argument) {
            ("color", Some(color)) => (plain.color(self.color(color, &token)?), None),
            ("outline", Some(outline)) => (self.outline(outline, &token)?, None),
            ("size", Some(factor)) => {
                let fault = || token.error("needs a factor from 0.25 to 16, as in `[size=1.5]`");
                let allowed = 0.25..=Look::LARGEST_SCALE.into();
                let factor = number(factor).filter(|it| allowed.contains(it)).ok_or_else(fault)?;
                (
                    Span {
                        look: Look { size: Some((factor * 64.0 + 0.5) as u16), ..plain.look },
                        ..plain
                    },
                    None,
                )
            }
            ("align", Some(align)) => {
                let align = Some(self.align(align, &token)?);
                (Span { look: Look { align, ..plain.look }, ..plain }, None)
            }
            ("font", Some(font)) => (plain.font(markup.fonts.find("font", font, offset)?), None),
            ("link", Some(_)) => (markup.styles.get("link").unwrap_or(plain), None),
            ("speed", Some(factor)) => {
                let fault = || token.error("needs a factor above 0, as in `[speed=0.5]`");
                let factor = number(factor).filter(|&factor| factor > 0.0).ok_or_else(fault)?;
                (plain, Some(self.cue(CueKind::Speed(factor))))
            }
            ("pause", Some(seconds)) => {
                let fault = || token.error("needs 0 or more seconds, as in `[pause=0.5]`");
                self.cue(CueKind::Pause(number(seconds).ok_or_else(fault)?));
                return Ok(());
            }
            ("event", Some(event)) => {
                self.cue(CueKind::Event(event.into()));
                return Ok(());
            }
            ("icon", Some(icon)) => return self.push_icon(icon, &token),
            _ => (self.style(&name, argument.is_some(), &token)?, None),
        };
        if self.open.len() == DEEPEST_NESTING {
            // A long text may have many speeds, and close none.
            self.end_hidden_speeds();
        }
        if self.open.len() == DEEPEST_NESTING {
            return Err(token.error(format_args!("is nested more than {DEEPEST_NESTING} deep")));
        }
        let look = looks::nested(self.look(), look);
        let drawn_look = looks::with_real_fonts(look, &markup.fonts);
        let link = if name == "link" { argument } else { self.link() };
        self.open.push(OpenTag { name, token, look, drawn_look, link, cue });
        Ok(())
    }

    fn color(&self, color: &str, token: &Token) -> Result<Color> {
        let named = || self.markup.colors.get(color).or_else(|| colors::common(color));
        match color
            .strip_prefix('#')
            .map_or_else(named, |hex| parse_hex_color(hex).map(Color::from_pixel))
        {
            Some(found) => Ok(found),
            None if color.starts_with('#') || parse_hex_color(color).is_some() => {
                Err(token.error("needs a colour as #rgb, #rrggbb or #rrggbbaa"))
            }
            None => self.markup.colors.find("colour", color, token.offset),
        }
    }

    fn outline(&self, argument: &str, token: &Token) -> Result<Span<'f>> {
        let split =
            argument.rsplit_once(' ').filter(|_| self.markup.colors.get(argument).is_none());
        let (color, thickness) = split.unwrap_or((argument, "1"));
        let fault =
            || token.error("needs a colour and a thickness up to 8, as in `[outline=black 2]`");
        let thickness = thickness.parse().ok().filter(|&it| it <= 8).ok_or_else(fault)?;
        Ok(Span::default().outline(self.color(color.trim(), token)?, thickness))
    }

    fn align(&self, name: &str, token: &Token) -> Result<Align> {
        if self.text.as_str().ends_with(|last| !is_line_break(last)) {
            return Err(token.error("must come at the start of a paragraph"));
        }
        Ok(match key(name).as_str() {
            "left" => Align::Left,
            "center" | "centre" => Align::Center,
            "right" => Align::Right,
            "start" => Align::Start,
            "end" => Align::End,
            "justify" => Align::Justify,
            _ => return Err(token.error("needs left, center, right, start, end or justify")),
        })
    }

    /// The look of a tag that is not a built-in one with its argument.
    fn style(&self, name: &str, has_argument: bool, token: &Token) -> Result<Span<'f>> {
        let example = WITH_ARGUMENTS.iter().find(|(known, _)| *known == name);
        match (self.markup.styles.get(name).filter(|_| name != "link"), example) {
            (Some(_), _) if has_argument => Err(token.error("takes nothing after `=`")),
            (Some(look), _) => Ok(look),
            (None, Some((_, example))) => {
                Err(token.error(format_args!("needs more, as in `[{name}={example}]`")))
            }
            (None, None) => {
                let built_in = WITH_ARGUMENTS.map(|(name, _)| name).join(", ");
                let styles = self.markup.styles.list();
                Err(token
                    .error(format_args!("is not a tag ({built_in}, {styles}); {BRACKET_ADVICE}")))
            }
        }
    }

    fn push_icon(&mut self, name: &str, token: &Token) -> Result<()> {
        let (font, character) = self.markup.icons.find("icon", name, token.offset)?;
        let mut bytes = [0; 4];
        let icon = character.encode_utf8(&mut bytes);
        self.count(icon, token)?;
        self.text.push_linked(icon, looks::of_icon(self.look(), font), self.link());
        Ok(())
    }

    /// Adds an empty cue at the end of the text, and gives its index.
    fn cue(&mut self, kind: CueKind) -> usize {
        let end = self.text.as_str().len();
        self.text.cues.push(Cue { range: end..end, kind });
        self.text.cues.len() - 1
    }

    fn close(&mut self, name: &str, token: &Token) -> Result<()> {
        if !matches!(name, "" | "speed") {
            self.end_speeds();
        }
        match self.open.last() {
            Some(last) if name.is_empty() || name == last.name => {
                self.end_last();
                Ok(())
            }
            Some(OpenTag { token: last, .. }) => Err(token.error(format_args!(
                "does not close the last open tag, which is {} at byte {}",
                Quoted(last.source),
                last.offset
            ))),
            None => Err(token.error("has no open tag to close")),
        }
    }

    /// A speed that is left open ends with whatever is around it.
    fn end_speeds(&mut self) {
        while self.open.last().is_some_and(OpenTag::is_speed) {
            self.end_last();
        }
    }

    /// Ends the speeds that the next speed hides.
    fn end_hidden_speeds(&mut self) {
        while let Some(index) =
            self.open.windows(2).position(|pair| pair.iter().all(OpenTag::is_speed))
        {
            let hidden = self.open.remove(index);
            self.end(hidden.cue);
        }
    }

    fn end_last(&mut self) {
        let cue = self.open.pop().and_then(|tag| tag.cue);
        self.end(cue);
    }

    fn end(&mut self, cue: Option<usize>) {
        if let Some(cue) = cue {
            self.text.cues[cue].range.end = self.text.as_str().len();
        }
    }

    fn finish(mut self) -> Result<RichText<'f>> {
        self.end_speeds();
        match self.open.last() {
            Some(tag) => Err(tag.token.error("is never closed; end it with `[/]`")),
            None => Ok(self.text),
        }
    }
}

/// A finite number that is not negative.
fn number(text: &str) -> Option<f32> {
    text.parse().ok().filter(|number| (0.0..=f32::MAX).contains(number))
}

fn too_long(offset: usize) -> MarkupError {
    MarkupError::new(offset, format_args!("the text is longer than {LONGEST_TEXT} bytes"))
}
