//! Taking the pen through a text's spans and fonts, a run at a time.

use super::line::{Ending, FontIndex, Line, Placed, Position, Role, Run, Store};
use super::pen::{Pen, stand_in};
use crate::font::{Class, Entry, Face, Heights, Library, NO_BREAK_SPACE, NO_CHARACTER, classify};
use crate::text::{Emphasis, TextRef};
use crate::{Font, Span};

pub(super) struct Walker<'a, L: Library<'a>> {
    pub text: TextRef<'a>,
    library: L,
    pub at: Position,
    span: &'a Span<'a>,
    /// The characters of the span.
    piece: &'a str,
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
    pub fn new(text: TextRef<'a>, library: L) -> Self {
        let (at, span, piece) = (Position::default(), &text.spans()[0], text.piece(0));
        let font = span.font.unwrap_or(text.font);
        let (face, pen) = (library.face(font), Pen::new(text.style));
        Self { text, library, at, span, piece, face, pen, last_font: font.id() }
    }

    /// The face of the text's own font.
    #[inline(always)]
    pub fn text_face(&self) -> L::Face {
        self.library.face(self.text.font)
    }

    /// Starts a line at a position.
    pub fn restart(&mut self, at: Position) {
        if at.span != self.at.span {
            self.enter(at.span);
        }
        (self.at, self.pen) = (at, Pen::new(self.text.style));
    }

    #[inline(always)]
    fn enter(&mut self, index: usize) {
        let span = &self.text.spans()[index];
        if span.font.is_some() || self.span.font.is_some() {
            self.face = self.library.face(span.font.unwrap_or(self.text.font));
        }
        (self.span, self.piece) = (span, self.text.piece(index));
    }

    /// Moves on to a span that has characters left, and says whether there is one.
    #[inline(always)]
    pub fn has_more(&mut self) -> bool {
        self.at.offset != self.piece.len() || self.find_next_span()
    }

    #[inline(never)]
    fn find_next_span(&mut self) -> bool {
        while self.at.offset == self.piece.len() {
            if self.at.span + 1 >= self.text.spans().len() {
                return false;
            }
            (self.at.span, self.at.offset) = (self.at.span + 1, 0);
            self.enter(self.at.span);
        }
        true
    }

    /// Whether it stands at the end of the last span.
    #[inline(always)]
    pub fn is_done(&self) -> bool {
        self.at.offset == self.piece.len() && self.at.span + 1 >= self.text.spans().len()
    }

    #[inline(always)]
    pub fn rest(&self) -> &'a str {
        &self.piece[self.at.offset..]
    }

    /// The characters of the run that was placed last.
    #[inline]
    pub fn text_of(&self, run: &Run) -> &'a str {
        &self.piece[run.start.offset..self.at.offset]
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
        self.pen = Pen::new(self.text.style);
        true
    }

    /// Places the next run in `out`, or gives `None` at a line break or the end of the text.
    /// Only a run's last glyph can end beyond `limit`.
    #[inline(never)]
    pub fn next_run(&mut self, limit: i64, out: &mut [Placed]) -> Option<Run> {
        if !self.has_more() {
            return None;
        }
        if self.span.changes_shapes() || !self.text.style.emphasis.is_none() {
            return self.next_unusual_run(limit, out);
        }
        let last = (self.pen.last, self.last_font);
        self.use_font(self.span.font.unwrap_or(self.text.font));
        let (bytes, len) = self.pen.place(self.face, self.rest(), limit, out);
        if len == 0 {
            (self.pen.last, self.last_font) = last;
            return self.next_unusual_run(limit, out);
        }
        let run = Run::plain(self.at, self.heights_in_span(self.face));
        self.at = self.at.after(bytes, len);
        Some(Run { len, right: self.pen.right, font: FontIndex::Span, ..run })
    }

    /// The heights of a font at the span's scale and in its place.
    #[inline(always)]
    fn heights_in_span(&self, face: L::Face) -> Heights {
        let (Heights { ascent, descent }, scale) = (face.heights(), i32::from(self.span.scale));
        let heights = Heights { ascent: ascent * scale, descent: descent * scale };
        if self.span.is_centered {
            self.text_face().heights().resized(heights.total())
        } else {
            heights
        }
    }

    #[inline(always)]
    fn use_font(&mut self, font: Font) {
        if font.id() != self.last_font {
            (self.last_font, self.pen.last) = (font.id(), NO_CHARACTER);
        }
    }

    /// A run that starts with a character for which the span's font has no glyph, or has one
    /// that the span changes.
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
                self.pen.tab(self.text.style, space.advance);
                (Role::Tab, self.heights_in_span(self.face))
            }
            _ => return Some(self.next_substituted_run(character, limit, out)),
        };
        out[0] = Placed { entry: Entry { class, ..Entry::default() }, x };
        self.at = start.after(character.len_utf8(), 1);
        Some(Run { len: 1, right: self.pen.right, role, ..Run::plain(start, heights) })
    }

    /// Characters that come from one font, each looked for by itself.
    fn next_substituted_run(&mut self, first: char, limit: i64, out: &mut [Placed]) -> Run {
        let (start, (font, ..)) = (self.at, self.resolve(first));
        self.use_font(font.get(&self.text, self.span));
        let (face, mut len) = (self.library.face(font.get(&self.text, self.span)), 0);
        let (emphasis, scale) = (self.text.emphasis_of(self.span), self.span.scale);
        for (slot, character) in out.iter_mut().zip(self.rest().chars()) {
            let (other_font, shown, entry) = self.resolve(character);
            if other_font != font || !matches!(entry.class, Class::Ink | Class::Space | Class::Glue)
            {
                break;
            }
            let entry = widened(entry, face, emphasis, scale);
            let kerning = face.kerning(self.pen.last, shown).saturating_mul(scale.into());
            let x = self.pen.step(shown, entry.advance, kerning);
            (*slot, len) = (Placed { entry, x }, len + 1);
            self.at = self.at.after(character.len_utf8(), 1);
            if self.pen.end > limit {
                break;
            }
        }
        let run = Run::plain(start, self.heights_in_span(face));
        Run { len, right: self.pen.right, font, emphasis, scale, ..run }
    }

    /// The font, the character and the glyph that show a character.
    fn resolve(&self, character: char) -> (FontIndex, char, Entry) {
        let class = classify(character);
        let wanted = if character == NO_BREAK_SPACE { ' ' } else { character };
        let own = self.face.find(wanted).map(|entry| (FontIndex::Span, entry));
        let (font, shown, entry) = match own.or_else(|| self.find_in_text(wanted)) {
            Some((font, entry)) => (font, wanted, entry),
            None => {
                let shown = stand_in(character, class);
                let entry = self.face.find(shown).unwrap_or_else(|| self.face.fallback());
                (FontIndex::Span, shown, entry)
            }
        };
        (font, shown, Entry { class, ..entry })
    }

    /// Looks in the text's own font, and then in its fallbacks.
    fn find_in_text(&self, character: char) -> Option<(FontIndex, Entry)> {
        let fallbacks = (0..).map(FontIndex::Fallback).zip(self.text.options.fallbacks);
        [(FontIndex::Text, &self.text.font)]
            .into_iter()
            .chain(fallbacks)
            .find_map(|(index, &font)| Some((index, self.library.face(font).find(character)?)))
    }

    /// An ellipsis where the walker stands: `…`, or three dots where no font has that.
    pub fn ellipsis(&self) -> Ellipsis {
        let find = |character, len| Some((self.find_in_text(character)?, character, len));
        let missing = ((FontIndex::Text, self.text_face().fallback()), '…', 1);
        let ((font, entry), character, len) =
            find('…', 1).or_else(|| find('.', 3)).unwrap_or(missing);
        let face = self.library.face(font.get(&self.text, self.span));
        let (role, emphasis) = (Role::Ellipsis(character), self.text.style.emphasis);
        let entry = widened(entry, face, emphasis, 1);
        Ellipsis {
            run: Run { len, role, font, emphasis, ..Run::plain(self.at, face.heights()) },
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

/// A glyph with the advance that it has in bold, and enlarged. A mark still has none.
fn widened(entry: Entry, face: impl Face, emphasis: Emphasis, scale: u8) -> Entry {
    let extra = if entry.advance == 0 { 0 } else { emphasis.thickening(face.heights().total()) };
    Entry { advance: entry.advance.saturating_add(extra).saturating_mul(scale.into()), ..entry }
}
