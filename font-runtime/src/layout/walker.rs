//! Taking the pen through a text's spans and fonts, a run at a time.

use super::line::{Ending, FontIndex, Line, Placed, Position, Role, Run, Store};
use super::pen::{Pen, stand_in};
use crate::font::{Class, Entry, Face, Library, NO_BREAK_SPACE, NO_CHARACTER, classify};
use crate::{Font, Span, Text};

pub(super) struct Walker<'a, L: Library<'a>> {
    pub text: &'a Text<'a>,
    library: L,
    pub at: Position,
    span: &'a Span<'a>,
    /// Of the span.
    pub face: L::Face,
    pub pen: Pen,
    /// The id of the font that the pen's last glyph was in. Kerning never crosses fonts.
    last_font: u64,
}

/// The glyphs that end a text which is cut short.
pub(super) struct Ellipsis {
    /// A whole one.
    pub run: Run,
    entry: Entry,
    /// The letter spacing, held so that the dots never move left.
    pub spacing: i64,
}

impl Ellipsis {
    pub fn width(&self, dots: usize) -> i64 {
        dots as i64 * (i64::from(self.entry.advance) + self.spacing) - self.spacing
    }

    /// The dot that has so many left, itself included, before the end of a line.
    pub fn dot(&self, left: usize, line: &Line) -> Placed {
        Placed { entry: self.entry, x: line.width - self.width(left) }
    }
}

impl<'a, L: Library<'a>> Walker<'a, L> {
    #[inline(always)]
    pub fn new(text: &'a Text<'a>, library: L) -> Self {
        let span = &text.span_list()[0];
        let font = span.font.unwrap_or(text.font);
        let (face, pen) = (library.face(font), Pen::new(&text.style));
        Self { text, library, at: Position::default(), span, face, pen, last_font: font.id() }
    }

    /// The face of the text's own font.
    #[inline(always)]
    pub fn text_face(&self) -> L::Face {
        self.library.face(self.text.font)
    }

    /// Starts a line at a position.
    pub fn restart(&mut self, at: Position) {
        if at.span != self.at.span {
            self.enter(&self.text.span_list()[at.span]);
        }
        (self.at, self.pen) = (at, Pen::new(&self.text.style));
    }

    #[inline(always)]
    fn enter(&mut self, span: &'a Span<'a>) {
        if span.font.is_some() || self.span.font.is_some() {
            self.face = self.library.face(span.font.unwrap_or(self.text.font));
        }
        self.span = span;
    }

    /// Moves on to a span that has characters left, and says whether there is one.
    #[inline(always)]
    pub fn has_more(&mut self) -> bool {
        self.at.offset != self.span.text.len() || self.find_next_span()
    }

    #[inline(never)]
    fn find_next_span(&mut self) -> bool {
        while self.at.offset == self.span.text.len() {
            let Some(span) = self.text.span_list().get(self.at.span + 1) else { return false };
            (self.at.span, self.at.offset) = (self.at.span + 1, 0);
            self.enter(span);
        }
        true
    }

    /// Whether it stands at the end of the last span.
    #[inline(always)]
    pub fn is_done(&self) -> bool {
        self.at.offset == self.span.text.len() && self.at.span + 1 >= self.text.span_list().len()
    }

    #[inline(always)]
    pub fn rest(&self) -> &'a str {
        &self.span.text[self.at.offset..]
    }

    /// The characters of the run that was placed last.
    #[inline]
    pub fn text_of(&self, run: &Run) -> &'a str {
        &self.span.text[run.start.offset..self.at.offset]
    }

    /// Once a line has no more runs, passes the line break that ended it, if one did.
    #[inline(never)]
    pub fn pass_line_break(&mut self) -> bool {
        if !self.has_more() {
            return false;
        }
        let is_return = self.rest().starts_with('\r');
        self.at = self.at.after(1, 1);
        if is_return && self.has_more() && self.rest().starts_with('\n') {
            self.at = self.at.after(1, 1);
        }
        self.pen = Pen::new(&self.text.style);
        true
    }

    /// Places the next run in `out`, or gives `None` at a line break or the end of the text.
    /// Only a run's last glyph can end beyond `limit`.
    #[inline(never)]
    pub fn next_run(&mut self, limit: i64, out: &mut [Placed]) -> Option<Run> {
        if !self.has_more() {
            return None;
        }
        let last = (self.pen.last, self.last_font);
        self.use_font(self.span.font.unwrap_or(self.text.font));
        let (bytes, len) = self.pen.place(self.face, self.rest(), limit, out);
        if len == 0 {
            (self.pen.last, self.last_font) = last;
            return self.next_unusual_run(limit, out);
        }
        let (start, right, heights) = (self.at, self.pen.right, self.face.heights());
        self.at = start.after(bytes, len);
        Some(Run { start, len, right, role: Role::Glyphs, font: FontIndex::Span, heights })
    }

    #[inline(always)]
    fn use_font(&mut self, font: Font) {
        if font.id() != self.last_font {
            (self.last_font, self.pen.last) = (font.id(), NO_CHARACTER);
        }
    }

    /// A run that starts with a character for which the span's font has no glyph.
    #[inline(never)]
    pub fn next_unusual_run(&mut self, limit: i64, out: &mut [Placed]) -> Option<Run> {
        let (start, character) = (self.at, self.rest().chars().next()?);
        let (class, x) = (classify(character), self.pen.end);
        let (role, heights) = match class {
            Class::LineBreak => return None,
            Class::Invisible => (Role::Invisible, self.text_face().heights()),
            Class::Tab => {
                let face = self.text_face();
                let space = face.find(' ').unwrap_or_else(|| face.fallback());
                self.pen.tab(&self.text.style, space.advance);
                (Role::Tab, self.face.heights())
            }
            _ => return Some(self.next_substituted_run(character, limit, out)),
        };
        out[0] = Placed { entry: Entry { class, ..Entry::default() }, x };
        self.at = start.after(character.len_utf8(), 1);
        Some(Run { start, len: 1, right: self.pen.right, role, font: FontIndex::Span, heights })
    }

    /// Characters that come from one fallback font, or have stand-ins.
    fn next_substituted_run(&mut self, first: char, limit: i64, out: &mut [Placed]) -> Run {
        let (start, (font, ..)) = (self.at, self.resolve(first));
        self.use_font(font.get(self.text, self.span));
        let (face, mut len) = (self.library.face(font.get(self.text, self.span)), 0);
        for (slot, character) in out.iter_mut().zip(self.rest().chars()) {
            let (other_font, shown, entry) = self.resolve(character);
            if other_font != font || !matches!(entry.class, Class::Ink | Class::Space | Class::Glue)
            {
                break;
            }
            let x = self.pen.step(shown, entry.advance, face.kerning(self.pen.last, shown));
            (*slot, len) = (Placed { entry, x }, len + 1);
            self.at = self.at.after(character.len_utf8(), 1);
            if self.pen.end > limit {
                break;
            }
        }
        Run { start, len, right: self.pen.right, role: Role::Glyphs, font, heights: face.heights() }
    }

    /// The font, the character and the glyph that show a character.
    fn resolve(&self, character: char) -> (FontIndex, char, Entry) {
        let class = classify(character);
        let wanted = if character == NO_BREAK_SPACE { ' ' } else { character };
        let own = self.face.find(wanted).map(|entry| (FontIndex::Span, entry));
        let (font, shown, entry) = match own.or_else(|| self.find_in_fallbacks(wanted)) {
            Some((font, entry)) => (font, wanted, entry),
            None => {
                let shown = stand_in(character, class);
                let entry = self.face.find(shown).unwrap_or_else(|| self.face.fallback());
                (FontIndex::Span, shown, entry)
            }
        };
        (font, shown, Entry { class, ..entry })
    }

    fn find_in_fallbacks(&self, character: char) -> Option<(FontIndex, Entry)> {
        (0..).zip(self.text.fallbacks).find_map(|(index, &font)| {
            Some((FontIndex::Fallback(index), self.library.face(font).find(character)?))
        })
    }

    /// An ellipsis where the walker stands: `…`, or three dots where no font has that.
    pub fn ellipsis(&self) -> Ellipsis {
        let face = self.text_face();
        let find = |character, len| {
            let own = face.find(character).map(|entry| (FontIndex::Text, entry));
            Some((own.or_else(|| self.find_in_fallbacks(character))?, character, len))
        };
        let missing = ((FontIndex::Text, face.fallback()), '…', 1);
        let ((font, entry), character, len) =
            find('…', 1).or_else(|| find('.', 3)).unwrap_or(missing);
        let heights = self.library.face(font.get(self.text, self.span)).heights();
        let role = Role::Ellipsis(character);
        Ellipsis {
            run: Run { start: self.at, len, right: 0, role, font, heights },
            entry,
            spacing: i64::from(self.text.style.letter_spacing).max(-i64::from(entry.advance)),
        }
    }

    /// Places the runs of a line that has been measured.
    pub fn replay(
        &mut self,
        line: &Line,
        store: &mut impl Store,
        mut visit: impl FnMut(&Run, &[Placed]),
    ) {
        self.restart(line.start);
        let (mut left, mut ending) = (line.len, line.ending);
        loop {
            let out = store.spare();
            let run = if left != 0 {
                let most = left.min(out.len());
                let Some(run) = self.next_run(i64::MAX, &mut out[..most]) else { return };
                left -= run.len;
                run
            } else if let Ending::Cut(dots) = core::mem::replace(&mut ending, Ending::Hard) {
                let (ellipsis, len) = (self.ellipsis(), usize::from(dots));
                (0..len).for_each(|index| out[index] = ellipsis.dot(len - index, line));
                Run { len, right: line.width, ..ellipsis.run }
            } else {
                return;
            };
            visit(&run, &out[..run.len]);
            store.push(&run);
        }
    }
}
