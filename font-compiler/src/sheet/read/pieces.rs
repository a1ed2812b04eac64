//! Makes glyphs of the runs of ink in a sheet's rows. `"` is two runs, and letters that touch are one.

use std::{cmp::Reverse, ops::Range};

use super::given::{self, SPARE};
use crate::sheet::layout::{Edges, Layout, Rect};
use crate::sheet::mapping::Characters;
use crate::sheet::score::{Ink, Line, Scorer};
use crate::sheet::view::{View, quantile};

/// The most pieces in a glyph.
const MOST: usize = 4;
/// The most pairs of a piece and a character that are tried.
const MOST_STEPS: usize = 1 << 18;
/// The price of joining two pieces across a gap of the usual width.
const JOIN: f32 = 3.5;
/// What two like strokes gain by being joined as `"`.
const QUOTE: f32 = 2.0;
/// The price of cutting through a stroke. It is half that between glyphs that barely touch.
const SPLIT: f32 = 4.0;

/// A run of inked columns, or a part of one.
#[derive(Clone, Copy)]
struct Piece {
    cell: Rect,
    drop: usize,
    /// The clear columns before it, or `None` at the start of a row.
    gap: Option<usize>,
    /// The price of parting it from the piece before.
    split: f32,
}

/// Some pieces as one glyph.
struct Joined {
    end: usize,
    ink: Ink,
    price: f32,
    price_as_quote: f32,
    /// Whether it is one whole run.
    is_run: bool,
}

/// A number of pieces, and the number of characters that they make.
type Place = (usize, usize);

/// The best way to a place: its score and the runner-up's, and the place before.
#[derive(Clone, Copy)]
struct Way {
    scores: [f32; 2],
    from: Place,
}

struct Joiner<'a> {
    scorer: &'a Scorer,
    pieces: Vec<Piece>,
    line: Line,
    usual_gap: f32,
    /// Few glyphs are wider than this.
    wide: f32,
}

/// The glyphs in a cut of bare runs, with the margin over any other way to make them. If `lines` are
/// given, there is one glyph for each of their characters, and each line starts a row.
pub(in crate::sheet) fn join(
    scorer: &Scorer,
    ink: &View,
    runs: &Layout,
    lines: Option<&[Characters]>,
) -> Option<(Layout, f32)> {
    let joiner = Joiner::new(scorer, ink, runs)?;
    let (glyphs, margin) = match lines {
        Some(lines) => joiner.as_characters(lines)?,
        None => joiner.by_shape()?,
    };
    let (cells, drops) = glyphs.into_iter().map(|range| joiner.cell(range)).unzip();
    Some((
        Layout::Boxes { cells, edges: Edges::Clear { background: runs.separator()?, drops } },
        margin,
    ))
}

impl<'a> Joiner<'a> {
    fn new(scorer: &'a Scorer, ink: &View, runs: &Layout) -> Option<Self> {
        let line = Line::of(&Vec::from_iter(scorer.inks(runs).into_iter().flatten()))?;
        let widths = |share| quantile(runs.cells().map(|cell| cell.width).collect(), share);
        let (usual, wide) = (widths(0.6)?, widths(0.9)?);
        let mut pieces: Vec<Piece> = Vec::new();
        for (index, run) in runs.cells().enumerate() {
            let before = pieces.last().filter(|it| it.cell.y == run.y);
            let gap = before.map(|it| run.x - it.cell.right());
            let mut piece = Piece { cell: run, drop: runs.drop(index), gap, split: 0.0 };
            for x in thin_places(ink, run, usual) {
                pieces
                    .push(Piece { cell: Rect { width: x - piece.cell.x, ..piece.cell }, ..piece });
                let split = if strokes_into(ink, run, x) != 0 { SPLIT } else { SPLIT / 2.0 };
                piece = Piece {
                    cell: Rect { x, width: run.right() - x, ..run },
                    gap: Some(0),
                    split,
                    ..piece
                };
            }
            pieces.push(piece);
        }
        let gaps = pieces.iter().filter_map(|it| it.gap.filter(|&gap| gap != 0));
        let usual_gap = quantile(gaps.collect(), 0.5).unwrap_or(1) as f32;
        Some(Self { scorer, pieces, line, usual_gap, wide: wide.max(line.height()) as f32 })
    }

    /// The glyphs that look most like characters. The reading that follows judges them, but it cannot
    /// tell where a stroke that was cut through should end.
    fn by_shape(&self) -> Option<(Vec<Range<usize>>, f32)> {
        let (path, _) = self.best_path(0, |_, joined| {
            let gain = |it: &Joined| {
                let glyph = self.scorer.glyph(it.ink, self.line);
                // A run that is no character is left alone, unless it can be parted into some.
                let any = glyph.best_character().max(if it.is_run { -JOIN } else { -JOIN - SPLIT });
                glyph.confidence.ln() + (any - it.price).max(glyph.score('"') - it.price_as_quote)
            };
            joined.iter().map(|it| ((it.end, 0), gain(it))).collect()
        })?;
        let glyphs = Vec::from_iter(path.windows(2).map(|pair| pair[0].0..pair[1].0));
        let cuts_a_stroke = glyphs.iter().any(|glyph| self.pieces[glyph.start].split == SPLIT);
        Some((glyphs, if cuts_a_stroke { 0.0 } else { f32::INFINITY }))
    }

    /// The glyphs that best fit these lines. Between lines there may be a title or a second font, if
    /// there are known shapes to tell it by.
    fn as_characters(&self, lines: &[Characters]) -> Option<(Vec<Range<usize>>, f32)> {
        let names = Vec::from_iter(
            lines.iter().flat_map(|line| line.iter().enumerate().map(|(at, &it)| (it, at == 0))),
        );
        let has_shapes = given::has_shapes(names.iter().filter_map(|it| it.0));
        let spare = if has_shapes { SPARE } else { 3.0 * JOIN };
        let (path, margin) = self.best_path(names.len(), |(start, name), joined| {
            let mut ways = Vec::new();
            if let Some(&(character, starts_line)) = names.get(name)
                && (!starts_line || self.pieces[start].gap.is_none())
            {
                let price =
                    |it: &Joined| if character == Some('"') { it.price_as_quote } else { it.price };
                let gain =
                    |it: &Joined| given::gain(|| self.scorer.glyph(it.ink, self.line), character);
                ways.extend(joined.iter().map(|it| ((it.end, name + 1), gain(it) - price(it))));
            }
            // Skipping costs a little less at the end, so that of two fonts the first is taken.
            let skip = names.get(name).map_or(Some(spare), |it| it.1.then_some(1.1 * spare));
            ways.extend(skip.map(|price| ((start + 1, name), -price)));
            ways
        })?;
        let steps = path.windows(2).filter(|pair| pair[0].1 != pair[1].1);
        let is_sure = has_shapes || path.len() == names.len() + 1;
        Some((steps.map(|pair| pair[0].0..pair[1].0).collect(), if is_sure { margin } else { 0.0 }))
    }

    /// The best path through all of the pieces and so many characters, and its margin. `ways` gives the
    /// places that can follow one, with their gains, from the glyphs that can start there.
    fn best_path(
        &self,
        names: usize,
        ways: impl Fn(Place, &[Joined]) -> Vec<(Place, f32)>,
    ) -> Option<(Vec<Place>, f32)> {
        let (count, index) = (self.pieces.len(), |(piece, name): Place| piece * (names + 1) + name);
        let length = Some(index((count, names)) + 1).filter(|&it| it <= MOST_STEPS)?;
        let mut best = vec![Way { scores: [f32::NEG_INFINITY; 2], from: (0, 0) }; length];
        best[0].scores[0] = 0.0;
        for start in 0..count {
            let joined = Vec::from_iter(
                (start + 1..=count.min(start + MOST)).filter_map(|end| self.joined(start..end)),
            );
            for from in (0..=names).map(|name| (start, name)) {
                let scores = best[index(from)].scores;
                for (to, gain) in
                    if scores[0].is_finite() { ways(from, &joined) } else { Vec::new() }
                {
                    let (way, [first, second]) = (&mut best[index(to)], scores.map(|it| it + gain));
                    way.scores[1] = way.scores[1].max(second).max(first.min(way.scores[0]));
                    if first > way.scores[0] {
                        (way.scores[0], way.from) = (first, from);
                    }
                }
            }
        }
        let [first, second] = Some(best[length - 1].scores).filter(|it| it[0].is_finite())?;
        let before = |&place: &Place| (place.0 != 0).then(|| best[index(place)].from);
        let mut path = Vec::from_iter(std::iter::successors(Some((count, names)), before));
        path.reverse();
        Some((path, first - second))
    }

    fn cell(&self, range: Range<usize>) -> (Rect, usize) {
        let (first, last) = (self.pieces[range.start], self.pieces[range.end - 1]);
        (first.cell.joined(last.cell), first.drop)
    }

    fn ink(&self, range: Range<usize>) -> Option<Ink> {
        let (cell, drop) = self.cell(range);
        self.scorer.view.bounds(cell).map(|bounds| Ink { bounds, top: bounds.y - cell.y + drop })
    }

    /// Some pieces as one glyph, unless they are too far apart or too wide for that.
    fn joined(&self, range: Range<usize>) -> Option<Joined> {
        const WIDEST: f32 = 1.3;
        let gaps: Option<usize> =
            self.pieces[range.start + 1..range.end].iter().map(|it| it.gap).sum();
        let (ink, gaps) = (self.ink(range.clone())?, gaps? as f32 / self.usual_gap);
        let width = ink.bounds.width as f32 / self.wide;
        let split = self.pieces.get(range.end).map_or(0.0, |next| next.split);
        let price = split + if gaps == 0.0 { 0.0 } else { JOIN * (gaps + width * width) };
        let is_quote = range.len() == 2 && gaps != 0.0 && self.is_quote(range.start);
        let price_as_quote = if is_quote { split + gaps - QUOTE } else { price };
        let is_run = range.len() == 1 && split == 0.0 && self.pieces[range.start].split == 0.0;
        let joined = Joined { end: range.end, ink, price, price_as_quote, is_run };
        (is_quote || gaps == 0.0 || width <= WIDEST && gaps <= 2.0).then_some(joined)
    }

    /// Whether a piece and the next are like strokes, high on the line.
    fn is_quote(&self, at: usize) -> bool {
        let Some((left, right)) = self.ink(at..at + 1).zip(self.ink(at + 1..at + 2)) else {
            return false;
        };
        let is_near = |a: usize, b: usize| a.abs_diff(b) <= 1 + self.line.height() / 16;
        is_near(left.top, right.top)
            && is_near(left.bounds.height, right.bounds.height)
            && is_near(left.bounds.width, right.bounds.width)
            && left.bottom() + self.line.height() / 4 < self.line.baseline
            && left.top <= self.line.top + self.line.height() / 4
    }
}

/// Where a run that is wide enough for two glyphs might be cut: the columns that fewest strokes
/// run into, and of those the ones that differ most from the column before.
fn thin_places(ink: &View, run: Rect, usual_width: usize) -> Vec<usize> {
    let margin = usual_width.div_ceil(3);
    let columns = run.x + margin..(run.right() + 1).saturating_sub(margin);
    let sum = |x: usize| ink.sum(Rect { x, width: 1, ..run });
    let mut thin: Vec<usize> = columns.filter(|_| 2 * run.width > 3 * usual_width).collect();
    thin.sort_by_cached_key(|&x| (strokes_into(ink, run, x), Reverse(sum(x).abs_diff(sum(x - 1)))));
    // Two glyphs have one place between them, and then its neighbours are worth a try.
    let apart = if 2 * run.width > 5 * usual_width { margin } else { 1 + usual_width / 12 };
    let mut places: Vec<usize> = Vec::new();
    for x in thin {
        if places.len() < MOST - 1 && places.iter().all(|other| other.abs_diff(x) >= apart) {
            places.push(x);
        }
    }
    places.sort_unstable();
    places
}

/// How many strokes run into a column of a run from the one before, straight or aslant.
fn strokes_into(ink: &View, run: Rect, x: usize) -> usize {
    let rows = run.y..run.bottom();
    let is_solid = |x: usize, y: usize| rows.contains(&y) && ink.levels[y * ink.width + x] > 127;
    let goes_on = |from: usize, to: usize, y: usize| {
        is_solid(from, y) && [y.wrapping_sub(1), y, y + 1].into_iter().any(|y| is_solid(to, y))
    };
    let count = |from, to| rows.clone().filter(|&y| goes_on(from, to, y)).count();
    count(x, x - 1).min(count(x - 1, x))
}
