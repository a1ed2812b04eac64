//! Taking the pen through a text's spans and fonts, a run at a time.

use super::bidi::{Directions, Order};
use super::line::{Ending, FontIndex, Line, Placed, Position, Role, Run, Scratch, Store};
use super::pen::Pen;
use crate::font::{Class, Entry, Face, Heights, Library, NO_CHARACTER, classify};
use crate::text::TextRef;
use crate::{Font, Span};

pub(super) struct Walker<'a, L: Library<'a>> {
    pub text: TextRef<'a>,
    library: L,
    pub at: Position,
    pub span: &'a Span<'a>,
    /// The characters of the span.
    piece: &'a str,
    /// Of the span.
    pub face: L::Face,
    pub pen: Pen,
    /// The id of the font that the pen's last glyph was in. Kerning never crosses fonts.
    pub last_font: u64,
    pub directions: Directions,
    /// So many characters are shown by the glyph before them.
    pub absorbed: u8,
    /// The index of a soft hyphen that shows.
    hyphen: Option<usize>,
}

impl<'a, L: Library<'a>> Walker<'a, L> {
    #[inline(always)]
    pub fn new(text: TextRef<'a>, library: L) -> Self {
        let (at, span, piece) = (Position::default(), &text.spans()[0], text.piece(0));
        let font = span.font.unwrap_or(text.font);
        let (face, pen) = (library.face(font), Pen::new(text.style));
        let (last_font, directions) = (font.id(), Directions::NONE);
        Self {
            text,
            library,
            at,
            span,
            piece,
            face,
            pen,
            last_font,
            directions,
            absorbed: 0,
            hyphen: None,
        }
    }

    /// For a text that may run right to left.
    #[inline(always)]
    pub fn with_directions(text: TextRef<'a>, library: L) -> Self {
        Self { directions: Directions::new(&text), ..Self::new(text, library) }
    }

    /// Works out the directions of the paragraph that it stands in, and says if that runs right to left.
    #[inline(always)]
    pub fn enter_paragraph(&mut self) -> bool {
        self.directions.enter(&self.text, self.at);
        self.directions.paragraph_level() % 2 == 1
    }

    #[inline]
    pub fn face_of(&self, font: FontIndex) -> L::Face {
        self.library.face(font.get(&self.text, self.span))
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
        (self.at, self.pen, self.absorbed, self.hyphen) = (at, Pen::new(self.text.style), 0, None);
    }

    /// Starts a line that has been measured.
    pub fn start(&mut self, line: &Line) {
        self.restart(line.start);
        self.enter_paragraph();
        if line.ending == Ending::Hyphenated {
            self.hyphen = Some(line.start.char_index + line.len - 1);
        }
    }

    /// The character that it stands before, or the hyphen that shows for it.
    #[inline]
    pub fn character(&self) -> Option<char> {
        if self.hyphen == Some(self.at.char_index) { Some('-') } else { self.rest().chars().next() }
    }

    #[inline]
    pub fn pass_character(&mut self) {
        self.at = self.at.after(self.rest().chars().next().map_or(0, char::len_utf8), 1);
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
        self.pass_character();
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
        if self.span.changes_shapes()
            || !self.text.style.emphasis.is_none()
            || self.directions.are_mixed()
        {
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
    pub fn heights_in_span(&self, face: L::Face) -> Heights {
        let (Heights { ascent, descent }, scale) = (face.heights(), i32::from(self.span.scale));
        let heights = Heights { ascent: ascent * scale, descent: descent * scale };
        if self.span.is_centered {
            self.text_face().heights().resized(heights.total())
        } else {
            heights
        }
    }

    #[inline(always)]
    pub fn use_font(&mut self, font: Font) {
        if font.id() != self.last_font {
            (self.last_font, self.pen.last) = (font.id(), NO_CHARACTER);
        }
    }

    /// A run that starts with a character which is not simply drawn with its glyph in the span's font.
    #[inline(never)]
    pub fn next_unusual_run(&mut self, limit: i64, out: &mut [Placed]) -> Option<Run> {
        let (start, character) = (self.at, self.character()?);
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
            _ => return Some(self.next_substituted_run(limit, out)),
        };
        out[0] = Placed { entry: Entry { class, ..Entry::default() }, x };
        self.at = start.after(character.len_utf8(), 1);
        let (level, ..) = self.directions.at(start, character);
        Some(Run { len: 1, right: self.pen.right, role, level, ..Run::plain(start, heights) })
    }

    /// The order of a line that has been measured, if any of it runs right to left.
    #[inline]
    pub fn order_of(&mut self, line: &Line) -> Option<Order> {
        self.directions.enter(&self.text, line.start);
        let are_mixed = self.directions.are_mixed();
        are_mixed
            .then(|| Order::new(line, |visit| self.replay(line, &mut Scratch::new(), visit)))?
    }

    /// Places the runs of a line that has been measured, in reading order.
    pub fn replay(
        &mut self,
        line: &Line,
        store: &mut impl Store,
        mut visit: impl FnMut(&mut Run, &mut [Placed]),
    ) {
        self.start(line);
        let (mut left, mut ending) = (line.len, line.ending);
        loop {
            let out = store.spare();
            let mut run = if left != 0 {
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
            let glyphs = &mut out[..run.len];
            visit(&mut run, glyphs);
            store.push(&run);
        }
    }
}
