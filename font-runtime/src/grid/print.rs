//! Text in cells. It is shaped and laid out as any text is, with a cell for a pixel.

use alloc::vec::Vec;

use super::cell::{LEFT_HALF, Look, RIGHT_HALF, Slot};
use super::{Cell, Grid, Symbol};
use crate::layout::{Layout, LineStore, Lines, Row, Stored};
use crate::shape::{Chars, Fonts, Kind, NO_GLYPH, Pen, Shaper, to_pixels};
use crate::text::{Content, Emphasis, SpanRef, TextData};
use crate::{Color, RichText, Span, Style, math};

impl Grid {
    /// Writes text, and gives the position after it.
    ///
    /// A line break returns to the starting column, one row down. Tab stops are four cells apart.
    /// Marks share the cell of their letter.
    pub fn print(
        &mut self,
        position: [u32; 2],
        text: &str,
        foreground: Color,
        background: Color,
    ) -> [u32; 2] {
        let count = self.put_ascii(position, text, [foreground, background]);
        if count == text.len() {
            return [position[0] + count as u32, position[1]];
        }
        #[cfg(feature = "rtl")]
        if crate::layout::has_right_to_left(text) {
            let spans = [Span::new(text).color(foreground).background(background)];
            let [columns, rows] = self.print_spans(position, [u32::MAX; 2], &spans, &Style::new());
            return [position[0].saturating_add(columns), position[1].saturating_add(rows - 1)];
        }
        self.print_shaped(
            position,
            text,
            Cell::new(' ').foreground(foreground).background(background),
        )
    }

    /// Writes an ASCII text as far as it fits in the row and meets no control character or
    /// double-width glyph, and gives the length of that.
    fn put_ascii(&mut self, position: [u32; 2], text: &str, colors: [Color; 2]) -> usize {
        let Some(index) = self.index(position).filter(|_| text.is_ascii()) else { return 0 };
        let row = &mut self.slots[index..][..(self.size[0] - position[0]) as usize];
        let (glyphs, [foreground, background]) = (&self.tileset.latin, colors.map(Color::to_word));
        let mut count = 0;
        for (slot, byte) in row.iter_mut().zip(text.bytes()) {
            let glyph = glyphs[usize::from(byte)];
            if (glyph | slot.glyph) & (LEFT_HALF | RIGHT_HALF) != 0 {
                break;
            }
            *slot = Slot { glyph, foreground, background };
            count += 1;
        }
        count
    }

    /// `blank` has the text's colours.
    fn print_shaped(&mut self, [left, mut row]: [u32; 2], text: &str, blank: Cell) -> [u32; 2] {
        let (tileset, mut pen, mut letter) = (self.tileset.clone(), Pen::new(0), None);
        let column_at = |x: i64| left.saturating_add(x.try_into().unwrap_or(u32::MAX));
        tileset.with_fonts(|fonts| {
            let mut shaper = Shaper::new(Chars::new(text, &[]), fonts);
            while let Some(cluster) = shaper.next() {
                let position = [column_at(pen.end), row];
                let shown = tileset.shown(cluster.character, cluster.font, cluster.glyph);
                let advance = tileset.font(cluster.font).packed.to_pixels(cluster.advance);
                match (cluster.kind, tileset.columns_of(cluster.character, advance)) {
                    (Kind::LineBreak, _) => {
                        (pen, row, letter) = (Pen::new(0), row.saturating_add(1), None)
                    }
                    (Kind::Tab, _) => {
                        pen.tab(Style::new().tab_width, 1);
                        self.fill(position, [column_at(pen.end) - position[0], 1], blank);
                    }
                    (_, 0) if cluster.glyph == NO_GLYPH => {}
                    (_, 0) => letter.into_iter().for_each(|letter| self.add_mark(letter, shown)),
                    (_, columns) => {
                        pen.step(columns.into(), 0);
                        self.set(*letter.insert(position), Cell { symbol: shown, ..blank });
                    }
                }
            }
        });
        [column_at(pen.end), row]
    }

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
        let in_cells =
            |(text, span): (_, SpanRef)| Span { text, font: None, look: *span.look }.scale(1);
        let spans: Vec<Span> = text.content().parts().map(in_cells).collect();
        let (letter_spacing, line_spacing, line_height, emphasis) = (0, 0, 0, Emphasis::NONE);
        let style = Style { letter_spacing, line_spacing, line_height, emphasis, ..*style };
        self.print_spans(position, size, &spans, &style.scale(1.0).wrap(size[0] as f32))[1]
    }

    /// Gives the columns of the last line, and the number of rows.
    fn print_spans(
        &mut self,
        position: [u32; 2],
        size: [u32; 2],
        spans: &[Span],
        style: &Style,
    ) -> [u32; 2] {
        let (tileset, mut layout) = (self.tileset.clone(), Layout::default());
        let columns_of = |character, advance| tileset.columns_of(character, advance);
        tileset.with_fonts(|fonts| {
            let text = TextData::new(tileset.font(Fonts::FIRST), Content::Spans(spans), style);
            let text =
                &TextData { fallbacks: fonts.fallbacks, columns_of: Some(&columns_of), ..text };
            layout.fill(text, fonts.first, i64::MAX);
            let (lines, rows) =
                (Lines::new(text, Stored::Borrowed(&layout)), layout.line_count() as i64);
            let spare_rows = (i64::from(size[1]) - rows) as f64;
            let top =
                i64::from(position[1]) + math::nearest(spare_rows * f64::from(style.anchor[1]));
            let shown_rows = i64::from(position[1])..self.end_of(position, size)[1].into();
            for (y, row) in (top..).zip(lines.rows()).filter(|(y, _)| shown_rows.contains(y)) {
                self.print_row([position[0], y as u32], size[0], &row);
            }
            [lines.rows().last().map_or(0, |row| to_pixels(row.width()) as u32), rows as u32]
        })
    }

    /// Writes a row within so many columns.
    fn print_row(&mut self, position @ [first, y]: [u32; 2], width: u32, row: &Row) {
        let (style, end) = (&row.text.style, i64::from(self.end_of(position, [width, 1])[0]));
        let spare = (i64::from(width) - to_pixels(row.width())).max(0);
        let align = row.line.align.unwrap_or(style.align);
        let left = i64::from(first) + spare * align.doubled_factor(row.line.is_right_to_left) / 2;
        let mut letter = None;
        for item in row.items().take_while(|item| item.is_shown) {
            let (glyph, look) =
                (item.placed.glyph(), row.content.span(item.run.span as usize).look);
            let shown = if glyph > NO_GLYPH {
                Symbol::Char(' ')
            } else {
                self.tileset.shown(item.character, item.run.font, glyph)
            };
            let [from, to] = [item.x(), item.end].map(|x| left + to_pixels(x));
            if from == to {
                letter
                    .into_iter()
                    .filter(|_| glyph < NO_GLYPH)
                    .for_each(|letter| self.add_mark(letter, shown));
                continue;
            }
            let is_seen = (first.into()..end).contains(&from) && item.char_index < style.reveal;
            letter = is_seen.then_some([from as u32, y]);
            if let Some(position) = letter {
                let beneath = self.get(position).unwrap_or_default().background;
                let cell = Cell { symbol: shown, look: Look::of(look), ..Cell::default() }
                    .foreground(look.color.unwrap_or(style.color))
                    .background(look.background.unwrap_or(beneath));
                self.fill(position, [(to.min(end) - from) as u32, 1], cell);
            }
        }
    }
}
