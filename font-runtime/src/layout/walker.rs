//! Taking the shaper and the pen through a text's spans.

use core::ops::Range;

use font_format::Properties;

use super::line::{Placed, Run, Store};
use super::run_style::RunStyle;
use super::units::in_units;
use crate::shape::{
    Chars, Cluster, Face, Fonts, Kind, PIXEL, Pen, Shaper, space_advance, to_pixels,
};
use crate::text::{Position, TextData};

/// A cluster that the pen has passed.
pub(super) struct Step {
    pub cluster: Cluster,
    pub placed: Placed,
    /// Where the pen stood after it.
    pub end: i64,
    /// It is the first of the walker's present run.
    pub starts_run: bool,
    /// Where a line that starts with it would start.
    pub from: LineStart,
}

/// All that is needed to start a line anywhere.
#[derive(Clone, Copy, Default)]
pub(super) struct LineStart {
    pub byte: usize,
    /// Those of the letter before, which the first may join.
    pub previous: Properties,
}

/// Neighbouring spans in one font. They are shaped together, so a change of colour changes no shape.
#[derive(Clone)]
struct Region<'a> {
    spans: Range<usize>,
    /// In bytes.
    end: usize,
    fonts: Fonts<'a>,
    beyond: Option<char>,
}

#[derive(Clone)]
pub(super) struct Walker<'a> {
    pub text: &'a TextData<'a>,
    /// That of the text's own font.
    pub face: Face<'a>,
    pub at: Position,
    span_end: usize,
    region: Region<'a>,
    shaper: Shaper<'a>,
    pen: Pen,
    /// The index of the style's tab stop that comes next.
    next_stop: usize,
    pub run: Run,
    pub style: RunStyle<'a>,
    is_run_new: bool,
}

impl<'a> Walker<'a> {
    /// One that starts a line at a position.
    #[inline]
    pub fn new(
        text: &'a TextData<'a>,
        face: Face<'a>,
        mut at: Position,
        previous: Properties,
    ) -> Self {
        at.seek(text.content, at.byte);
        let (region, run) =
            (Region::new(text, face, at), Run { span: at.span as u32, ..Run::default() });
        Self {
            text,
            face,
            at,
            span_end: at.span_start.saturating_add(text.content.span(at.span).len),
            shaper: region.shaper(text, at, previous),
            region,
            pen: Pen::new(i64::from(text.style.letter_spacing) * PIXEL),
            next_stop: 0,
            run,
            style: RunStyle::new(text, text.content, run),
            is_run_new: true,
        }
    }

    /// Goes on to a new line, after a line break.
    pub fn start_line(&mut self) {
        self.pen = Pen::new(i64::from(self.text.style.letter_spacing) * PIXEL);
        (self.next_stop, self.is_run_new) = (0, true);
        self.enter_span();
    }

    /// Goes back, or on, to start a line there.
    pub fn restart(&mut self, LineStart { byte, previous }: LineStart) {
        self.at.seek(self.text.content, byte);
        self.start_line();
        self.shaper = self.region.shaper(self.text, self.at, previous);
    }

    /// The start of a line that would start here.
    #[inline]
    pub fn here(&self) -> LineStart {
        LineStart { byte: self.at.byte, previous: self.shaper.previous() }
    }

    pub fn has_more(&self) -> bool {
        let mut at = self.at;
        at.seek(self.text.content, at.byte);
        !self.text.content.rest(at).0.is_empty()
    }

    /// Passes the next cluster, which may be a line break.
    #[inline]
    pub fn next(&mut self) -> Option<Step> {
        if self.at.byte >= self.span_end {
            self.enter_span();
        }
        let (from, cluster) = (self.here(), self.shaper.next()?);
        if cluster.font != self.run.font {
            self.start_run(Run { font: cluster.font, ..self.run });
        }
        self.at.byte += usize::from(cluster.len);
        let placed = match cluster.kind {
            Kind::Tab => self.pass_tab(),
            Kind::LineBreak | Kind::Invisible => {
                Placed::new(self.pen.end, cluster.glyph, cluster.len, cluster.kind)
            }
            _ => place(&cluster, &mut self.pen, &self.style, self.text),
        };
        let starts_run = core::mem::take(&mut self.is_run_new);
        Some(Step { cluster, placed, end: self.pen.end, starts_run, from })
    }

    /// Passes and stores the wanted ASCII that goes on with the present run. It gives the number of
    /// clusters, and how far they reach.
    #[inline]
    pub fn pass_ascii(
        &mut self,
        is_wanted: impl Fn(&u8) -> bool,
        store: &mut impl Store,
    ) -> (u32, i64) {
        if self.run.font != Fonts::FIRST || self.text.columns_of.is_some() {
            return (0, 0);
        }
        let clusters =
            self.shaper.take_ascii(self.span_end.saturating_sub(self.at.byte), is_wanted);
        let (count, mut pen, mut right) = (clusters.len(), self.pen, 0);
        store.extend(clusters.map(|cluster| {
            let placed = place(&cluster, &mut pen, &self.style, self.text);
            right = pen.end.max(right);
            placed
        }));
        (self.pen, self.at.byte) = (pen, self.at.byte + count);
        (count as u32, right)
    }

    #[cold]
    fn pass_tab(&mut self) -> Placed {
        let (text, start, space) = (self.text, self.pen.end, space_advance(self.text.font));
        let in_cells = |columns_of: &dyn Fn(_, _) -> _| {
            i64::from(columns_of(' ', to_pixels(space) as u16)) * PIXEL
        };
        let space = text.columns_of.map_or(space, in_cells);
        match text.style.tab_stops.get(self.next_stop) {
            None => self.pen.tab(text.style.tab_width, space),
            Some((x, align)) => {
                let (stop, factor) = (in_units(x, text), align.doubled_factor(false));
                let before = if factor == 0 { 0 } else { self.width_of_column() * factor / 2 };
                self.pen.move_to(((stop - before) & -text.grain()).max(start + space));
                self.next_stop += 1;
            }
        }
        Placed::blank(start, self.pen.end - start, 1, Kind::Tab)
    }

    /// Of what comes before the next tab or line break.
    fn width_of_column(&self) -> i64 {
        let (mut ahead, mut width) = (Self { next_stop: usize::MAX, ..self.clone() }, 0);
        ahead.pen.move_to(0);
        while let Some(step) = ahead.next()
            && !matches!(step.cluster.kind, Kind::Tab | Kind::LineBreak)
        {
            width = width.max(step.end);
        }
        width
    }

    fn start_run(&mut self, run: Run) {
        (self.run, self.is_run_new) = (run, true);
        self.style = RunStyle::new(self.text, self.text.content, run);
    }

    /// Catches up with the span that holds the next byte.
    fn enter_span(&mut self) {
        let content = self.text.content;
        self.at.seek(content, self.at.byte);
        self.span_end = self.at.span_start.saturating_add(content.span(self.at.span).len);
        if !self.region.spans.contains(&self.at.span) {
            self.region = Region::new(self.text, self.face, self.at);
            self.shaper = self.region.shaper(self.text, self.at, self.shaper.previous());
        }
        if self.run.span != self.at.span as u32 {
            self.start_run(Run { span: self.at.span as u32, ..Run::default() });
        }
    }
}

/// Moves a pen past a cluster that has a glyph.
#[inline]
fn place(cluster: &Cluster, pen: &mut Pen, style: &RunStyle, text: &TextData) -> Placed {
    let advance = style.widened(text, cluster.character, cluster.advance);
    let kerning = if text.columns_of.is_none() { cluster.kerning } else { 0 };
    let x = pen.step(advance, style.in_units(kerning.into()));
    Placed::new(x, cluster.glyph, cluster.len, cluster.kind)
}

/// The fonts that the characters of a span are looked for in.
#[inline]
pub(super) fn fonts_of<'a>(text: &TextData<'a>, face: Face<'a>, span: usize) -> Fonts<'a> {
    match text.content.span(span).font.filter(|font| font.id() != text.font.id()) {
        None => Fonts::new(face, text.fallbacks),
        Some(font) => Fonts {
            first: Face::new(font.packed, None),
            second: Some(text.font),
            fallbacks: text.fallbacks,
        },
    }
}

impl<'a> Region<'a> {
    /// From the span at a position on.
    #[inline]
    fn new(text: &TextData<'a>, face: Face<'a>, at: Position) -> Self {
        let (content, fonts) = (text.content, fonts_of(text, face, at.span));
        let mut end = Position { byte: at.span_start, ..at };
        while end.span <= content.span_count() {
            let span = content.span(end.span);
            if span.len != 0 && span.font.unwrap_or(text.font).id() != fonts.first.font.id() {
                let beyond = content.rest(end).0.chars().next();
                return Self { spans: at.span..end.span, end: end.byte, fonts, beyond };
            }
            let byte = end.byte.saturating_add(span.len);
            end = Position { byte, span: end.span + 1, span_start: byte };
        }
        Self { spans: at.span..usize::MAX, end: usize::MAX, fonts, beyond: None }
    }

    #[inline]
    fn shaper(&self, text: &TextData<'a>, at: Position, previous: Properties) -> Shaper<'a> {
        let (first, later) = text.content.rest(at);
        let first = &first[..first.len().min(self.end - at.byte)];
        let later = &later[..later.len().min(self.spans.end - at.span - 1)];
        Shaper::new(Chars::new(first, later), self.fonts).between(previous, self.beyond)
    }
}
