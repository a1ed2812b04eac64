//! Giving every character its position. Measuring, hit testing and drawing all read this.

use super::chars::Class;
use super::face::Library;
use super::frame::Frame;
use super::lines::{self, Ending, Line, UNLIMITED};
use super::run::Run;
use super::walk::{Found, Walker};
use crate::{Align, Span, Text};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    Glyph,
    Ellipsis,
    /// A tab: room with no glyph.
    Gap,
    /// A caret may stand here, but nothing is drawn: invisible characters, line ends, hanging spaces.
    Stop,
}

/// A character in its place, in font pixels from the corner of the text's box.
#[derive(Clone, Copy)]
pub(crate) struct Item<'a> {
    pub role: Role,
    pub character: char,
    pub byte: usize,
    pub char_index: usize,
    pub span: &'a Span<'a>,
    pub found: Found<'a>,
    pub x: i64,
    pub advance: i64,
    pub line: usize,
    pub line_top: i64,
    pub line_height: i32,
    pub baseline: i64,
}

impl Item<'_> {
    pub fn is_caret_stop(&self) -> bool {
        self.role != Role::Ellipsis
    }
}

#[derive(Clone, Copy, PartialEq)]
enum State {
    LineStart,
    InLine,
    /// So many glyphs of the ellipsis are left.
    Ellipsis(u8),
    Done,
}

pub(crate) struct Placer<'a, L: Library<'a>> {
    walker: Walker<'a, L>,
    state: State,
    limit: i64,
    box_size: [i64; 2],
    /// Whether a line must be measured before it is placed. Plain text needs just one walk.
    looks_ahead: bool,
    line: Line,
    line_index: usize,
    left: i64,
    top: i64,
    char_index: usize,
}

impl<'a, L: Library<'a>> Placer<'a, L> {
    #[inline]
    pub fn new(text: &'a Text<'a>, library: L) -> Self {
        let (style, limit) = (&text.style, lines::limit(&text.style));
        let is_aligned = style.align != Align::Left;
        let needs_extent =
            style.anchor[1] != 0.0 || limit == UNLIMITED && (is_aligned || style.anchor[0] != 0.0);
        let [widest, height] = if needs_extent { lines::extent(text, library) } else { [0; 2] };
        let mixes_fonts =
            !text.fallbacks.is_empty() || text.span_list().iter().any(|span| span.font.is_some());
        let walker = Walker::new(text, library);
        Self {
            line: Line::unmeasured(walker.least_heights),
            walker,
            state: if style.max_lines == 0 { State::Done } else { State::LineStart },
            limit,
            box_size: [if limit == UNLIMITED { widest } else { limit }, height],
            looks_ahead: limit != UNLIMITED
                || is_aligned
                || mixes_fonts
                || style.max_lines != usize::MAX,
            line_index: 0,
            left: 0,
            top: 0,
            char_index: 0,
        }
    }

    /// Where the text's box lies, for a position of (0, 0).
    #[inline]
    pub fn frame(&self) -> Frame {
        let style = &self.walker.text.style;
        let [laid_out, height] = self.box_size.map(|length| length as f64 * f64::from(style.scale));
        let width = if self.limit == UNLIMITED { laid_out } else { style.wrap.into() };
        // A wrap width need not be whole font pixels; alignment shares out what is over.
        let over = (width - laid_out) * self.halves_before() as f64 / 2.0;
        Frame::new(
            style,
            [over - width * f64::from(style.anchor[0]), -height * f64::from(style.anchor[1])],
        )
    }

    /// How many halves of a line's spare room come before it.
    #[inline]
    fn halves_before(&self) -> i64 {
        match self.walker.text.style.align {
            Align::Left => 0,
            Align::Center => 1,
            Align::Right => 2,
        }
    }

    /// Straight after a glyph, lends the run of those that follow it in its line, and passes over
    /// them. `paint` also gets the line's left edge, from which their starts count.
    #[inline(always)]
    pub fn run(&mut self, paint: impl FnOnce(i64, &mut Run<L::Face>)) {
        let to_reveal = self.walker.text.style.reveal.saturating_sub(self.char_index);
        // A character has at least a byte, so no more than are revealed start before this.
        let end_byte =
            self.walker.position().byte.saturating_add(to_reveal).min(self.line.end_byte);
        self.char_index += self.walker.run(end_byte, self.limit, |run| {
            paint(self.left, run);
            run.for_each(drop);
        });
    }

    fn begin_line(&mut self) {
        self.state = State::InLine;
        self.walker.reset_pen();
        if self.looks_ahead {
            let start = self.walker.position();
            self.line = lines::measure_line(&mut self.walker, self.line_index, self.limit);
            self.left = (self.box_size[0] - self.line.width).max(0) * self.halves_before() / 2;
            self.walker.restart(start);
        }
    }

    fn end_line(&mut self, has_next: bool) {
        self.top += self.line.pitch(&self.walker.text.style);
        self.line_index += 1;
        self.state = if has_next && self.line_index < self.walker.text.style.max_lines {
            State::LineStart
        } else {
            State::Done
        };
    }

    #[inline(always)]
    fn item(
        &self,
        role: Role,
        character: char,
        byte: usize,
        found: Found<'a>,
        x: i64,
        end: i64,
    ) -> Item<'a> {
        Item {
            role,
            character,
            byte,
            char_index: self.char_index,
            span: self.walker.span,
            found,
            x: self.left + x,
            advance: end - x,
            line: self.line_index,
            line_top: self.top,
            line_height: self.line.height(),
            baseline: self.top + i64::from(self.line.heights[0]),
        }
    }

    /// A caret stop. Among hanging spaces it stays within the box.
    fn stop(&self, byte: usize, x: i64) -> Item<'a> {
        let found = Found {
            entry: Default::default(),
            font: self.walker.text.font,
            heights: self.line.heights,
        };
        let x = x.min((self.limit - self.left).max(self.line.width));
        self.item(Role::Stop, '\0', byte, found, x, x)
    }

    /// The next item, if it is past the line's last glyph. `None` moves on to another state.
    #[cold]
    fn after_glyphs(&mut self) -> Option<Item<'a>> {
        let byte = self.walker.position().byte;
        match (self.state, self.line.ending) {
            (State::InLine, Ending::Cut(dots)) => {
                self.state = State::Ellipsis(dots);
                Some(self.stop(byte, self.walker.x))
            }
            (State::Ellipsis(left), _) => {
                let (found, character, _) = self.walker.ellipsis();
                let advance = i64::from(found.entry.advance);
                let pitch = (advance + i64::from(self.walker.text.style.letter_spacing)).max(0);
                let x = self.line.width - advance - i64::from(left - 1) * pitch;
                self.state = if left > 1 { State::Ellipsis(left - 1) } else { State::Done };
                Some(self.item(Role::Ellipsis, character, byte, found, x, x + advance))
            }
            _ if self.line.next.is_some_and(|next| byte < next.byte) => {
                let x = self.walker.step()?.x;
                let item = self.stop(byte, x);
                self.char_index += 1;
                Some(item)
            }
            _ => {
                self.end_line(true);
                None
            }
        }
    }

    /// The stop at a line break, or at the end of the text.
    #[cold]
    fn hard_end(&mut self, byte: usize, is_break: bool) -> Item<'a> {
        let item = self.stop(byte, self.walker.x);
        self.char_index += self.walker.position().byte - byte;
        self.end_line(is_break);
        item
    }
}

impl<'a, L: Library<'a>> Iterator for Placer<'a, L> {
    type Item = Item<'a>;

    #[inline(always)]
    fn next(&mut self) -> Option<Item<'a>> {
        let byte = loop {
            let byte = self.walker.position().byte;
            match self.state {
                State::InLine if byte < self.line.end_byte => break byte,
                State::Done => return None,
                State::LineStart => self.begin_line(),
                State::InLine | State::Ellipsis(_) => {
                    if let Some(item) = self.after_glyphs() {
                        return Some(item);
                    }
                }
            }
        };
        let Some(step) = self.walker.step() else { return Some(self.hard_end(byte, false)) };
        let item = match step.class {
            Class::LineBreak => return Some(self.hard_end(byte, true)),
            _ if byte < self.line.first_byte => {
                self.walker.reset_pen();
                self.stop(byte, 0)
            }
            Class::Invisible => self.stop(byte, step.x),
            Class::Space | Class::Tab if step.end > self.limit => self.stop(byte, step.x),
            Class::Tab => self.item(Role::Gap, '\t', byte, step.found, step.x, step.end),
            _ => self.item(Role::Glyph, step.character, byte, step.found, step.x, step.end),
        };
        self.char_index += 1;
        Some(item)
    }
}
