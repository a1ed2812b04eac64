//! Wrapped text in a rectangle of cells. It is laid out as any text is, with a cell for a pixel.

use alloc::vec::Vec;
use core::ops::Range;

use super::tileset::Tileset;
use super::{Cell, Grid};
use crate::font::{Entry, Face, Heights, Library, class_if_drawn};
use crate::layout::{Glyphs, Layout, Line, Lines, Placed, Reader, Role, Run};
use crate::text::TextRef;
use crate::{Align, Font, RichText, Span, Style, Text, math};

impl Grid {
    /// Writes text within a rectangle of `size` columns and rows, wrapped to its width, and gives
    /// the number of rows that all of it needs.
    ///
    /// Of the spans, only colours and backgrounds count. Elsewhere cells keep their backgrounds.
    /// Of the style, these count: `color`, `align`, `tab_width`, `max_lines`, `reveal`, and the
    /// second number of `anchor`. With 1 there the text ends on the last row, as a log does.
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
            .map(|(index, &Span { color, background, .. })| Span {
                color,
                background,
                ..Span::new(text.piece(index))
            })
            .collect();
        let Style { color, align, tab_width, max_lines, reveal, .. } = *style;
        let in_cells = Style { color, align, tab_width, max_lines, reveal, ..Style::new() };
        let tileset = self.tileset.clone();
        let text = Text::spans(tileset.tables.font(), &spans, &in_cells.wrap(size[0] as f32));
        let mut layout = Layout::default();
        layout.fill(text.borrowed(), CellFace(&tileset), i64::MAX);

        let rows = layout.line_count() as i64;
        let spare_rows = (i64::from(size[1]) - rows) as f64;
        let [left, top] = position.map(i64::from);
        let [right, bottom] = self.end_of(position, size).map(i64::from);
        layout.lines([0, usize::MAX]).read(&mut Printer {
            grid: self,
            text: text.borrowed(),
            origin: [left, top + math::nearest(spare_rows * f64::from(style.anchor[1]))],
            width: size[0].into(),
            visible: &[left..right, top..bottom],
        });
        rows as u32
    }
}

/// A tileset as a font whose pixels are cells.
#[derive(Clone, Copy)]
struct CellFace<'t>(&'t Tileset);

impl CellFace<'_> {
    fn in_cells(self, entry: Entry) -> Entry {
        let advance = u16::from(entry.advance != 0) + u16::from(self.0.is_wide(entry));
        Entry { advance, ..entry }
    }
}

impl Face for CellFace<'_> {
    fn entry(&self, character: char) -> Entry {
        match (class_if_drawn(character), self.0.find(character)) {
            (Some(class), Some(entry)) => Entry { class, ..self.in_cells(entry) },
            _ => Entry::MISSING,
        }
    }

    fn fallback(&self) -> Entry {
        let entry = self.in_cells((&self.0.tables).fallback());
        Entry { advance: entry.advance.max(1), ..entry }
    }

    fn is_kerned(&self) -> bool {
        false
    }

    fn kerning(&self, _: char, _: char) -> i16 {
        0
    }

    fn heights(&self) -> Heights {
        Heights { ascent: 1, descent: 0 }
    }

    fn ink_rows(&self) -> [i32; 2] {
        [0, 1]
    }
}

impl<'a> Library<'a> for CellFace<'_> {
    type Face = Self;

    fn face(&self, _: Font<'a>) -> Self {
        *self
    }
}

struct Printer<'p> {
    grid: &'p mut Grid,
    text: TextRef<'p>,
    /// The column and row of the text's top left.
    origin: [i64; 2],
    width: i64,
    /// The columns and rows that may be written.
    visible: &'p [Range<i64>; 2],
}

impl Reader for Printer<'_> {
    fn lend(&mut self) -> impl Reader {
        Printer { grid: self.grid, ..*self }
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
        let spare = (self.width - line.width).max(0);
        let left = self.origin[0]
            + match style.align {
                Align::Left => 0,
                Align::Center => spare / 2,
                Align::Right => spare,
            };
        for (placed, (character, at)) in glyphs.iter().zip(run.characters(&self.text)) {
            let end = if run.role == Role::Tab { run.right.min(self.width) } else { placed.end() };
            let cells = left + placed.x..(left + end).min(columns.end);
            if cells.is_empty() || at.char_index >= style.reveal {
                continue;
            }
            let position = [cells.start as u32, row as u32];
            let beneath = self.grid.get(position).unwrap_or_default().background;
            let cell = Cell::new(if run.role == Role::Tab { ' ' } else { character })
                .foreground(span.color.unwrap_or(style.color))
                .background(span.background.unwrap_or(beneath));
            self.grid.fill(position, [(cells.end - cells.start) as u32, 1], cell);
        }
    }
}
