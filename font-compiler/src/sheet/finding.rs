//! One cut of a sheet, scored and read.

use std::rc::Rc;

use super::fit::{self, Named};
use super::layout::{Layout, Rect};
use super::mapping::Mapping;
use super::read::{self, Margin, Text};
use super::score::{Glyphs, Ink, Line, Scorer};
use super::{baseline, cut};
use crate::{ink::Ground, options::Options, picture::Picture};

/// The margin from which a reading is sure.
pub(super) const SURE: f32 = 2.5;

/// What each letter gains by being in the order of a character set.
const IN_CODES: f32 = 0.125;

/// A cut, and what it was read as.
pub(super) struct Finding {
    pub layout: Layout,
    pub ground: Ground,
    /// The view of all of the ink.
    pub ink: Rc<Scorer>,
    pub text: Text,
    /// The letters and digits.
    pub letters: Vec<Named>,
    /// The evidence for the text, and how well the boxes fit it.
    pub score: f32,
}

impl Finding {
    pub(super) fn is_sure(&self) -> bool {
        self.text.margin.size >= SURE
    }

    /// Whether the letters are plain to read.
    pub(super) fn is_plain(&self) -> bool {
        self.text.evidence > read::PLAIN * self.letters.len() as f32
    }

    /// Whether the boxes fit the glyphs at least as well as bare runs of ink would.
    pub(super) fn is_clean(&self) -> bool {
        self.score >= self.text.evidence
    }

    pub(super) fn is_far_better_than(&self, other: &Self) -> bool {
        self.score > other.score + self.letters.len() as f32
    }

    /// Whether a third of the inked boxes or more have characters.
    pub(super) fn is_mostly_text(&self) -> bool {
        let inked = self.layout.cells().filter(|&cell| self.ink.view.sum(cell) != 0);
        3 * self.text.characters.iter().flatten().count() >= inked.count()
    }
}

/// Reads the cuts of a picture in one view.
pub(super) struct Reader<'a> {
    pub picture: &'a Picture,
    pub options: &'a Options,
    pub ground: Ground,
    /// The view of all of the ink.
    pub ink: &'a Rc<Scorer>,
    /// That again, or one of its cores.
    pub scorer: &'a Scorer,
}

impl Reader<'_> {
    /// A finding for each order of a cut's boxes that shows text.
    pub(super) fn findings(&self, layout: &Layout) -> Vec<Finding> {
        let (layouts, most_margin) = self.arrangements(layout);
        let finding = |(rank, layout): (usize, Layout)| {
            let mut text = self.text(&layout)?;
            let letters = fit::letters(&fit::named(&self.ink.view, &layout, &text.characters));
            if self.options.background.is_none() && self.has_wrong_ground(&letters) {
                return None;
            }
            if self.options.cell.is_none()
                && !read::given::has_shapes(letters.iter().map(|it| it.character))
                && fit::is_stacked(&self.ink.view, &letters)
            {
                return None;
            }
            // Down the columns, copies of an alphabet in rows would read as one in two cases.
            let is_turned =
                layout.grid().is_some_and(|it| it.by_column) && self.options.by_column.is_none();
            if is_turned && text.codes.is_none() && Mapping::given(self.options).is_none() {
                return None;
            }
            let is_open = self.options.any_of(&["cell", "separator"]).is_none()
                && fit::has_open_height(&layout, &letters);
            text.margin.lower(Margin { size: if is_open { 0.0 } else { most_margin }, at: None });
            let in_codes = if text.codes.is_some() { IN_CODES * letters.len() as f32 } else { 0.0 };
            // Of orders that fit alike, the first is the usual one.
            let unusual = if rank == 0 { 0.0 } else { SURE };
            let score =
                text.evidence + in_codes + fit::score(&self.ink.view, &layout, &letters) - unusual;
            Some(Finding {
                layout,
                ground: self.ground,
                ink: self.ink.clone(),
                text,
                letters,
                score,
            })
        };
        let mut findings: Vec<Finding> = Vec::new();
        for arrangement in layouts.into_iter().enumerate() {
            if !findings.iter().any(|it| it.is_sure() && it.text.codes.is_some()) {
                findings.extend(finding(arrangement));
            }
        }
        findings
    }

    fn has_wrong_ground(&self, letters: &[Named]) -> bool {
        fit::is_solid(&self.ink.view, letters)
            || self.ground.background != 0 && fit::stand_on_nothing(self.picture, letters)
    }

    /// The lists of glyphs that a cut may give, and the most margin that their readings can have.
    fn arrangements(&self, layout: &Layout) -> (Vec<Layout>, f32) {
        let chars = self.options.chars.as_ref();
        if layout.is_bare() {
            let lines = chars.map(|chars| Mapping::Chars(chars.clone()).inked());
            let joined = read::pieces::join(self.scorer, &self.ink.view, layout, lines.as_deref());
            // Gaps and widths say less than shapes do, so half of the margin is enough for them.
            let (layout, margin) = joined.unwrap_or((layout.clone(), f32::INFINITY));
            return (vec![layout], 2.0 * margin);
        }
        let mut layouts = match *layout {
            Layout::Grid(grid) => cut::grids::orders(grid, &self.ink.view, self.options),
            _ => vec![layout.clone()],
        };
        let chars = chars.filter(|_| self.options.origin.is_none());
        let start = chars.and_then(|chars| read::given::start(self.scorer, layout, chars));
        layouts.extend(start.map(|index| layout.from(index)));
        (layouts, f32::INFINITY)
    }

    fn text(&self, layout: &Layout) -> Option<Text> {
        let inks = self.scorer.inks(layout);
        if let Some(mapping) = Mapping::given(self.options) {
            let is_cut_given = self.options.separator.is_some();
            return read::given::text(
                self.scorer,
                &inks,
                mapping.characters(layout).ok()?,
                is_cut_given,
            );
        }
        let color = |index: usize| self.ink.view.mean_color(self.picture, layout.cell(index));
        let charset = self.options.charset.as_ref();
        let read = |inks: &[Option<Ink>], line| {
            read::text(&self.scorer.glyphs(inks, line), &color, charset)
        };
        let guess = Line::of(&Vec::from_iter(inks.iter().flatten().copied()))?;
        let text = read(&inks, guess)?;

        // A first reading shows where the font is among sprites. Its capitals and digits also show the
        // line better, which tells `.` from `'` and `o` from `O`.
        let is_capital = |it: char| baseline::stands_on_it(it) && !it.is_lowercase();
        let capitals = inks.iter().zip(&text.characters).filter(|it| it.1.is_some_and(is_capital));
        let line = Line::of(&Vec::from_iter(capitals.filter_map(|it| *it.0)))
            .filter(|it| !it.is_near(guess));
        let glyphs = self.scorer.glyphs(&inks, guess);
        let area = text_area(layout, &glyphs, &text);
        if line.is_none() && area.is_none() {
            return Some(text);
        }
        let is_inside = |cell: &Rect| area.is_none_or(|area| area.joined(*cell) == area);
        let inside = layout.cells().zip(inks).map(|(cell, ink)| ink.filter(|_| is_inside(&cell)));
        let mut second = read(&Vec::from_iter(inside), line.unwrap_or(guess))?;
        if area.is_none() {
            return Some(second);
        }
        // A letter that is still lacking may lie outside the area, where it can raise no doubt.
        let cases = [char::is_ascii_uppercase, char::is_ascii_lowercase];
        if cases.iter().any(|&it| (1..26).contains(&read::count(&second.characters, it))) {
            second.margin.lower(Margin { size: 0.0, at: None });
            second = if text.margin.size >= SURE { text } else { second };
        }
        if let at @ Some(_) = read::held_by_a_sprite(&glyphs, &second.characters) {
            second.margin.lower(Margin { size: 0.0, at });
        }
        Some(second)
    }
}

/// Where a font lies in a sheet that is mostly sprites: the columns of its stretches of text, and the
/// rows that have letters there, with one more above and below.
fn text_area(layout: &Layout, glyphs: &Glyphs, text: &Text) -> Option<Rect> {
    const STRETCH: usize = 5;
    let indices = Vec::from_iter(0..layout.len());
    let is_named = |at: &usize| text.characters[*at].is_some();
    let is_letter =
        |at: &&usize| text.characters[**at].is_some_and(|it| it.is_ascii_alphanumeric());
    let is_sprite =
        |at: &&usize| !is_named(at) && glyphs[**at].as_ref().is_some_and(|it| it.other() == 0.0);
    if text.codes.is_some()
        || 2 * indices.iter().filter(is_sprite).count() < indices.iter().filter(is_letter).count()
    {
        return None;
    }
    let in_one_row = |a: &usize, b: &usize| layout.cell(*a).y == layout.cell(*b).y;
    let stretches = indices.chunk_by(|a, b| in_one_row(a, b) && is_named(a) && is_named(b));
    let long = stretches.filter(|it| it.iter().filter(is_letter).count() >= STRETCH);
    let found = long.flatten().map(|&at| layout.cell(at)).reduce(Rect::joined)?;

    let is_in_columns = |at: &usize| (found.x..found.right()).contains(&layout.cell(*at).x);
    let looks_like_letter = |at: &&usize| {
        glyphs[**at]
            .as_ref()
            .and_then(|it| it.likeliest())
            .is_some_and(|it| it.is_ascii_alphanumeric())
    };
    let within = Vec::from_iter(indices.iter().copied().filter(is_in_columns));
    let rows = within
        .chunk_by(in_one_row)
        .filter(|row| 4 * row.iter().filter(looks_like_letter).count() >= 3 * row.len());
    let area = rows.map(|row| layout.cell(row[0])).fold(found, Rect::joined);
    let more = layout.cell(within[0]).height * 3 / 2;
    Some(Rect { y: area.y.saturating_sub(more), height: area.height + 2 * more, ..area })
}
