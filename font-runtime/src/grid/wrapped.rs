//! Wrapped text in a rectangle of cells. It is laid out as any text is, with a cell for a pixel.

use alloc::vec::Vec;
use core::ops::Range;

use super::cell::Look;
use super::generated::Figure;
use super::tileset::{CellFont, Source, Tileset};
use super::{Cell, Grid};
use crate::font::{Entry, Face, Heights, Library};
use crate::layout::{FontIndex, Glyphs, Layout, Line, Lines, Placed, Reader, Role, Run};
use crate::text::{Content, Emphasis, TextRef};
use crate::{Color, Font, RichText, Span, Style, Text, math};

impl Grid {
    /// Writes text within a rectangle of `size` columns and rows, wrapped to its width, and gives
    /// the number of rows that all of it needs.
    ///
    /// Of the spans, fonts, scales and animations do not count. Elsewhere cells keep their backgrounds.
    /// Nor do the style's lengths in pixels, or its looks other than `color`. Where the second number
    /// of `anchor` is 1, the text ends on the last row, as a log does.
    ///
    /// ```
    /// use font_runtime::{Grid, Markup, Style, Symbol, fonts::MONO};
    ///
    /// let mut grid = Grid::new(MONO, [80, 25]);
    /// let words = Markup::new().parse("A [color=#fc0]brass key[/] lies here.")?;
    /// assert_eq!(grid.print_wrapped([1, 1], [12, 5], &words, &Style::new()), 2);
    /// assert_eq!(grid.get([1, 2]).unwrap().symbol, Symbol::Char('l'));
    /// # Ok::<(), font_runtime::MarkupError>(())
    /// ```
    pub fn print_wrapped(
        &mut self,
        position: [u32; 2],
        size: [u32; 2],
        text: &RichText,
        style: &Style,
    ) -> u32 {
        let spans: Vec<Span> = (text.looks().iter().enumerate())
            .map(|(index, &look)| Span { text: text.piece(index), font: None, scale: 1, ..look })
            .collect();
        let (letter_spacing, line_spacing, line_height, emphasis) = (0, 0, 0, Emphasis::NONE);
        let in_cells = Style { letter_spacing, line_spacing, line_height, emphasis, ..*style };
        self.print_spans(position, size, &spans, &in_cells.scale(1.0).wrap(size[0] as f32))[1]
    }

    /// [`print`](Self::print) for text with marks, or that runs right to left.
    #[cold]
    pub(super) fn print_laid_out(
        &mut self,
        position: [u32; 2],
        text: &str,
        foreground: Color,
        background: Color,
    ) -> [u32; 2] {
        let spans = [Span::new(text).color(foreground).background(background)];
        let [columns, rows] = self.print_spans(position, [u32::MAX; 2], &spans, &Style::new());
        [position[0].saturating_add(columns), position[1].saturating_add(rows - 1)]
    }

    /// Gives the columns of the last line, and the number of rows.
    fn print_spans(
        &mut self,
        position: [u32; 2],
        size: [u32; 2],
        spans: &[Span],
        style: &Style,
    ) -> [u32; 2] {
        let (tileset, mut layout) = (&*self.tileset, Layout::default());
        let fonts: Vec<Font> = tileset.fonts.iter().map(|font| font.tables.font()).collect();
        // In a cell, bold takes no more room.
        let plain: Vec<Span> = spans.iter().map(|span| Span::new(span.text)).collect();
        let text = Text::spans(fonts[0], &plain, style).fallbacks(&fonts[1..]);
        layout.fill(text.borrowed(), tileset, i64::MAX);

        let (mut lines, rows) = (layout.lines([0, usize::MAX]), layout.line_count() as i64);
        let spare_rows = (i64::from(size[1]) - rows) as f64;
        let [left, top] = position.map(i64::from);
        let [right, bottom] = self.end_of(position, size).map(i64::from);
        let mut writes = Vec::new();
        lines.read(&mut Printer {
            grid: self,
            text: TextRef { content: Content::Spans(spans), ..text.borrowed() },
            origin: [left, top + math::nearest(spare_rows * f64::from(style.anchor[1]))],
            width: size[0].into(),
            visible: &[left..right, top..bottom],
            writes: &mut writes,
        });
        let mut letter = None;
        for write in writes {
            match write {
                Write::Letter(position, columns, cell) => {
                    self.fill(*letter.insert(position), [columns, 1], cell)
                }
                Write::Hidden => letter = None,
                Write::Mark(mark) => {
                    letter.into_iter().for_each(|letter| self.add_mark(letter, mark))
                }
            }
        }
        [lines.last().map_or(0, |row| row.line.width as u32), rows as u32]
    }
}

/// One of a tileset's fonts, as if its pixels were cells.
#[derive(Clone, Copy)]
pub(super) struct CellFace<'t>(&'t Tileset, &'t CellFont);

impl CellFace<'_> {
    fn in_cells(self, entry: Entry) -> Entry {
        Entry { advance: self.0.columns_of(Source::Font(0, entry)), ..entry }
    }
}

impl Face for CellFace<'_> {
    fn entry(&self, character: char) -> Entry {
        match (&self.1.tables).find(character) {
            None if Figure::of(character).is_some() => Entry { advance: 1, ..self.fallback() },
            None => Entry::MISSING,
            Some(entry) => self.in_cells(entry),
        }
    }

    fn fallback(&self) -> Entry {
        let entry = self.in_cells((&self.1.tables).fallback());
        Entry { advance: entry.advance.max(1), ..entry }
    }

    fn is_kerned(&self) -> bool {
        false
    }

    fn kerning(&self, _: char, _: char) -> i16 {
        0
    }

    fn break_class(&self, character: char) -> Option<u8> {
        (&self.1.tables).break_class(character)
    }

    fn heights(&self) -> Heights {
        Heights { ascent: 1, descent: 0 }
    }

    fn ink_rows(&self) -> [i32; 2] {
        [0, 1]
    }
}

impl<'a> Library<'a> for &'a Tileset {
    type Face = CellFace<'a>;

    fn face(&self, font: Font<'a>) -> CellFace<'a> {
        let found = self.fonts.iter().find(|it| it.tables.font().id() == font.id());
        CellFace(self, found.unwrap_or(self.font()))
    }
}

enum Write {
    /// At a position, over so many columns.
    Letter([u32; 2], u32, Cell),
    /// A letter that does not show, and so neither do its marks.
    Hidden,
    Mark(char),
}

struct Printer<'p> {
    grid: &'p Grid,
    text: TextRef<'p>,
    /// The column and row of the text's top left.
    origin: [i64; 2],
    width: i64,
    /// The columns and rows that may be written.
    visible: &'p [Range<i64>; 2],
    writes: &'p mut Vec<Write>,
}

impl Reader for Printer<'_> {
    fn lend(&mut self) -> impl Reader {
        Printer { writes: self.writes, ..*self }
    }

    fn pending_run<'g>(&mut self, line: &Line, run: &Run, glyphs: impl Glyphs<'g>) {
        self.placed_run(line, run, glyphs.placed());
    }

    fn placed_run(&mut self, line: &Line, run: &Run, glyphs: &[Placed]) {
        let (style, span) = (self.text.style, &self.text.spans()[run.start.span]);
        let (row, [columns, rows]) = (self.origin[1] + line.top, self.visible);
        if !rows.contains(&row) {
            return;
        }
        let halves = style.align.halves_before()[usize::from(line.is_right_to_left)];
        let left = self.origin[0] + (self.width - line.width).max(0) * i64::from(halves) / 2;
        let font = &self.grid.tileset.fonts
            [if let FontIndex::Fallback(index) = run.font { index as usize + 1 } else { 0 }];
        for (placed, (character, at)) in glyphs.iter().zip(run.characters(&self.text)) {
            let end = if run.role == Role::Tab { run.right.min(self.width) } else { placed.end() };
            let cells = left + placed.x..(left + end).min(columns.end);
            if end <= placed.x {
                self.writes.extend(placed.entry.has_ink.then_some(Write::Mark(character)));
            } else if !columns.contains(&cells.start) || at.char_index >= style.reveal {
                self.writes.push(Write::Hidden);
            } else {
                let position = [cells.start as u32, row as u32];
                let beneath = self.grid.get(position).unwrap_or_default().background;
                let shown =
                    if run.role == Role::Tab { ' ' } else { font.shown(character, placed.entry) };
                let cell = Cell { look: Look::of(span), ..Cell::new(shown) }
                    .foreground(span.color.unwrap_or(style.color))
                    .background(span.background.unwrap_or(beneath));
                self.writes.push(Write::Letter(position, (cells.end - cells.start) as u32, cell));
            }
        }
    }
}
