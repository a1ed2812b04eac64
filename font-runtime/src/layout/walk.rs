//! Moving a pen along the characters of a text, across spans and fonts.

use core::str::Chars;

use super::chars::{Class, classify};
use super::face::{Entry, Face, Library};
use super::run::{Run, glyph_start};
use crate::{Font, Span, Text};

/// A place between characters, from which a walk can resume.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Position {
    span: usize,
    span_end: usize,
    /// Counted through all spans.
    pub byte: usize,
}

/// A glyph, and the font that had it.
#[derive(Clone, Copy)]
pub(crate) struct Found<'a> {
    pub entry: Entry,
    pub font: Font<'a>,
    /// Pixels of the font's line above and below the baseline.
    pub heights: [i32; 2],
}

/// One character, with the room that it takes.
#[derive(Clone, Copy)]
pub(super) struct Step<'a> {
    pub at: Position,
    pub character: char,
    pub class: Class,
    pub x: i64,
    pub end: i64,
    pub found: Found<'a>,
}

#[inline]
pub(crate) const fn tab_stop_after(x: i64, interval: i64) -> i64 {
    if interval > 0 { (x / interval + 1) * interval } else { x }
}

static NO_SPAN: Span = Span::new("");

pub(super) struct Walker<'a, L: Library<'a>> {
    pub text: &'a Text<'a>,
    library: L,
    /// The span of the last character read.
    pub span: &'a Span<'a>,
    span_index: usize,
    span_end: usize,
    rest: Chars<'a>,
    font: Font<'a>,
    face: L::Face,
    /// The heights of the text's own font.
    pub least_heights: [i32; 2],
    space_advance: i64,
    /// The pen: where the last glyph ended.
    pub x: i64,
    /// The last glyph: its character, its font's id and its start.
    previous: Option<(char, u64, i64)>,
}

impl<'a, L: Library<'a>> Walker<'a, L> {
    #[inline]
    pub fn new(text: &'a Text<'a>, library: L) -> Self {
        let face = library.face(text.font);
        let span = text.span_list().first().unwrap_or(&NO_SPAN);
        let mut walker = Self {
            text,
            library,
            span,
            span_index: 0,
            span_end: span.text.len(),
            rest: span.text.chars(),
            font: text.font,
            least_heights: face.heights(),
            space_advance: face.find(' ').unwrap_or_else(|| face.fallback()).advance.into(),
            face,
            x: 0,
            previous: None,
        };
        walker.load_font();
        walker
    }

    #[inline]
    pub fn position(&self) -> Position {
        Position {
            span: self.span_index,
            span_end: self.span_end,
            byte: self.span_end - self.rest.as_str().len(),
        }
    }

    /// Starts a line at `position`.
    pub fn restart(&mut self, position: Position) {
        (self.span_index, self.span_end) = (position.span, position.span_end);
        self.span = self.text.span_list().get(position.span).unwrap_or(&NO_SPAN);
        self.rest =
            self.span.text[self.span.text.len() - (position.span_end - position.byte)..].chars();
        self.load_font();
        self.reset_pen();
    }

    #[inline]
    pub fn reset_pen(&mut self) {
        (self.x, self.previous) = (0, None);
    }

    fn load_font(&mut self) {
        let font = self.span.font.unwrap_or(self.text.font);
        if font.id() != self.font.id() {
            (self.font, self.face) = (font, self.library.face(font));
        }
    }

    /// Moves on to a span that has characters left, and says whether there is one.
    pub fn has_more(&mut self) -> bool {
        while self.rest.as_str().is_empty() {
            let Some(span) = self.text.span_list().get(self.span_index + 1) else { return false };
            (self.span, self.rest) = (span, span.text.chars());
            self.span_index += 1;
            self.span_end += span.text.len();
            self.load_font();
        }
        true
    }

    /// Reads a character and moves the pen past it. `\r\n` is one step.
    #[inline(always)]
    pub fn step(&mut self) -> Option<Step<'a>> {
        if self.rest.as_str().is_empty() && !self.has_more() {
            return None;
        }
        let at = self.position();
        let character = self.rest.next()?;
        let class = classify(character);
        let (x, found) = match class {
            Class::Ink | Class::Space | Class::Glue => self.advance(character, class),
            _ => (self.skip(character), self.in_own_font(Entry::default())),
        };
        Some(Step { at, character, class, x, end: self.x, found })
    }

    /// Lends the run of glyphs that start before `end_byte`, if there is one, and moves past those
    /// that `take` took. Gives their number.
    #[inline(always)]
    pub fn run(
        &mut self,
        end_byte: usize,
        limit: i64,
        take: impl FnOnce(&mut Run<L::Face>),
    ) -> usize {
        let Some((last, font, x)) = self.previous.filter(|last| last.1 == self.font.id()) else {
            return 0;
        };
        let mut run = Run {
            face: &self.face,
            rest: self.rest.clone(),
            beyond: self.span_end.saturating_sub(end_byte),
            spacing: self.text.style.letter_spacing,
            limit,
            last,
            extent: [x, self.x],
            taken: 0,
        };
        take(&mut run);
        let rest = self.rest.as_str();
        self.rest = rest[rest.len() - run.rest.as_str().len()..].chars();
        (self.previous, self.x) = (Some((run.last, font, run.extent[0])), run.extent[1]);
        run.taken
    }

    /// Moves the pen past a glyph, and gives the glyph with its start.
    #[inline(always)]
    fn advance(&mut self, character: char, class: Class) -> (i64, Found<'a>) {
        let character = if character == '\u{a0}' { ' ' } else { character };
        let left = self.previous;
        let (character, found, kerning) = match self.face.find(character) {
            Some(entry) => (
                character,
                self.in_own_font(entry),
                kerning(left, &self.face, self.font, character),
            ),
            None => self.find_elsewhere(character, class),
        };
        let spacing = self.text.style.letter_spacing;
        let x = left.map_or(self.x, |(_, _, left_x)| {
            glyph_start([left_x, self.x], kerning, spacing, found.entry)
        });
        self.previous = Some((character, found.font.id(), x));
        self.x = x + i64::from(found.entry.advance);
        (x, found)
    }

    #[inline(always)]
    fn in_own_font(&self, entry: Entry) -> Found<'a> {
        Found { entry, font: self.font, heights: self.face.heights() }
    }

    #[cold]
    fn find_elsewhere(&self, character: char, class: Class) -> (char, Found<'a>, i16) {
        for &font in self.text.fallbacks {
            let face = self.library.face(font);
            if let Some(entry) = face.find(character) {
                let found = Found { entry, font, heights: face.heights() };
                return (character, found, kerning(self.previous, &face, font, character));
            }
        }
        let character = if class == Class::Ink { character } else { ' ' };
        let entry = self.face.find(character).unwrap_or_else(|| self.face.fallback());
        (
            character,
            self.in_own_font(entry),
            kerning(self.previous, &self.face, self.font, character),
        )
    }

    /// Moves the pen past a character that has no glyph, and gives its start.
    #[cold]
    fn skip(&mut self, character: char) -> i64 {
        let x = self.x;
        if character == '\t' {
            let style = &self.text.style;
            let spacing = i64::from(style.letter_spacing);
            let start = if self.previous.take().is_some() { x + spacing.max(0) } else { x };
            self.x =
                tab_stop_after(start, i64::from(style.tab_width) * (self.space_advance + spacing));
        } else if character == '\r' && self.has_more() && self.rest.as_str().starts_with('\n') {
            self.rest.next();
        }
        x
    }

    /// The glyph that an ellipsis is made of, its character, and how many of it make one.
    pub fn ellipsis(&self) -> (Found<'a>, char, u8) {
        let fonts = || [self.text.font].into_iter().chain(self.text.fallbacks.iter().copied());
        let find = |character| {
            fonts().find_map(|font| {
                let face = self.library.face(font);
                Some(Found { entry: face.find(character)?, font, heights: face.heights() })
            })
        };
        match (find('…'), find('.')) {
            (Some(found), _) => (found, '…', 1),
            (None, Some(found)) => (found, '.', 3),
            (None, None) => {
                let entry = self.library.face(self.text.font).fallback();
                (Found { entry, font: self.text.font, heights: self.least_heights }, '…', 1)
            }
        }
    }
}

#[inline(always)]
fn kerning(left: Option<(char, u64, i64)>, face: &impl Face, font: Font, right: char) -> i16 {
    match left {
        Some((left, left_font, _)) if left_font == font.id() => face.kerning(left, right),
        _ => 0,
    }
}
