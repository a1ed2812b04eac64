//! Tries the likely cuts of a sheet, and keeps the best reading.
//!
//! Separators come first, then rulers, then grids and bare rows. A reading that is sure and whose boxes
//! fit ends the search.

use std::rc::Rc;

use super::finding::{Finding, Reader, SURE};
use super::layout::{GRID_OPTIONS, Layout};
use super::read::{self, Margin};
use super::score::Scorer;
use super::view::View;
use super::{cut, fit, ground};
use crate::ink::{self, Ground};
use crate::{Error, options::Options, picture::Picture};

/// No letter can be told in fewer pixels than this, either way.
const LEAST_SIDE: usize = 3;
/// How many cuts of one ground are read in full for their promise.
const MOST_READINGS: usize = 8;
/// The work that a search may do, in glyphs scored. It bounds the time that any image takes.
const WORK: usize = 13_000;
/// A pass over so many pixels is as much work as scoring a glyph.
const PIXELS_PER_GLYPH: usize = 2000;

/// A search in progress.
pub(super) struct Search<'a> {
    picture: &'a Picture,
    options: &'a Options,
    work: usize,
    findings: Vec<Finding>,
    /// Why a frame of many boxes could not be cut.
    pub bad_frame: Option<Error>,
}

/// A cut in one view, waiting to be read.
struct Candidate<'a> {
    layout: &'a Layout,
    scorer: &'a Scorer,
    promise: f32,
    /// Whether the picture's outline speaks for it, since a tileset promises little.
    is_likely: bool,
}

impl<'a> Search<'a> {
    pub(super) fn new(picture: &'a Picture, options: &'a Options) -> Self {
        Self { picture, options, work: 0, findings: Vec::new(), bad_frame: None }
    }

    /// Leaves the search a fifth of the usual work.
    pub(super) fn briefly(self) -> Self {
        Self { work: WORK - WORK / 5, ..self }
    }

    /// The best reading. `given` is the cut that the options spell out, which for a grid may still
    /// have a margin or a gutter.
    pub(super) fn run(&mut self, given: Option<&Layout>) -> Option<Finding> {
        let Self { picture, options, .. } = *self;
        if picture.width.min(picture.height) < LEAST_SIDE
            && options.chars.is_none()
            && given.is_none()
        {
            return None;
        }
        let colors = ink::colors_by_count(picture);
        if given.is_none() && options.any_of(&[GRID_OPTIONS, &["separator"]].concat()).is_none() {
            self.try_separators(&colors);
        }
        let grounds = match options.separator.filter(|_| given.is_none()) {
            Some(color) if cut::is_ground(picture, color, options) => {
                vec![Ground::new(color, None)]
            }
            _ => ground::likely(picture, &colors, given, options),
        };
        for (rank, ground) in grounds.into_iter().enumerate() {
            // Letters also show with their outline taken for the ground, which would lose it.
            if rank == 0 || !self.findings.iter().any(Finding::is_plain) {
                self.try_ground(ground, given);
            }
        }
        self.take_best()
    }

    /// The best reading of some cuts.
    pub(super) fn among(mut self, layouts: &[Layout], ground: Ground) -> Option<Finding> {
        let scorers = self.scorers(ground)?;
        self.try_cuts(ground, &scorers, layouts);
        self.take_best()
    }

    fn take_best(&mut self) -> Option<Finding> {
        let (at, margin) = self.leader()?;
        let mut best = self.findings.swap_remove(at);
        best.text.margin = margin;
        Some(best)
    }

    /// The best finding so far, with its margin over any that would draw something else.
    fn leader(&self) -> Option<(usize, Margin)> {
        let all = self.findings.iter().enumerate();
        let (at, best) = all.rev().max_by(|a, b| a.1.score.total_cmp(&b.1.score))?;
        let mut margin = best.text.margin;
        let is_close = |it: &&Finding| it.ground == best.ground && best.score - it.score < SURE;
        for rival in self.findings.iter().filter(is_close) {
            // Rows of bare ink are only lined up once they are read.
            let counts_height = !best.layout.is_bare() && !rival.layout.is_bare();
            if let at @ Some(_) = fit::difference(&best.letters, &rival.letters, counts_height) {
                margin.lower(Margin { size: best.score - rival.score, at });
            }
        }
        Some((at, margin))
    }

    /// The best finding, if there is no need to look for a better.
    fn settled(&self) -> Option<&Finding> {
        let (at, _) = self.leader().filter(|(_, margin)| margin.size >= SURE)?;
        Some(&self.findings[at]).filter(|best| best.is_clean())
    }

    fn try_separators(&mut self, colors: &ground::Colors) {
        let Self { picture, options, .. } = *self;
        // Half of the work that is left is kept for the other cuts.
        let limit = self.work.midpoint(WORK);
        for separator in cut::separators(picture, colors) {
            if self.settled().is_some() || self.work > limit {
                return;
            }
            self.work += self.pass();
            let layouts = match cut::by_color(picture, separator, options) {
                Ok(layouts) => {
                    Vec::from_iter(layouts.into_iter().filter(|it| self.is_worth_trying(it)))
                }
                Err(error) => {
                    let is_frame = separator == picture.pixels[0] && separator != 0;
                    self.bad_frame = self.bad_frame.take().or(is_frame.then_some(error));
                    continue;
                }
            };
            let grounds =
                layouts.first().map(|it| ground::likely(picture, colors, Some(it), options));
            for ground in grounds.into_iter().flatten().take(2) {
                if let Some(scorers) = self.scorers(ground) {
                    self.try_cuts(ground, &scorers, &layouts);
                }
            }
        }
    }

    fn try_ground(&mut self, ground: Ground, given: Option<&Layout>) {
        let Self { picture, options, .. } = *self;
        let Some(scorers) = self.scorers(ground) else { return };
        let view = &scorers[0].view;
        if given.is_none() && self.bad_frame.is_none() {
            self.try_cuts(ground, &scorers, &cut::by_rulers(picture, view, ground, options));
        }
        let mut layouts = Vec::from_iter(given.cloned());
        if self.settled().is_none() && given.is_none_or(|it| matches!(it, Layout::Grid(_))) {
            let others = cut::on_ground(picture, view, ground, options);
            layouts.extend(others.into_iter().filter(|it| Some(it) != given));
        }
        // A flawed frame is never ink, but it may be the gutter of a grid.
        let holds_frame = |layout: &Layout| {
            let corners = ground::corner_colors(picture, layout);
            8 * corners.iter().filter(|&&it| it == picture.pixels[0]).count() >= corners.len()
        };
        layouts.retain(|it| self.bad_frame.is_none() || it.grid().is_some() && !holds_frame(it));
        // Most sheets are plain letters in the likeliest grid, and then no other cut need be looked at.
        if let Some(first) =
            layouts.first().filter(|it| it.grid().is_some_and(|grid| grid.fills_its_image()))
        {
            let mut trial = Self::new(picture, options);
            trial.try_cuts(ground, &scorers, std::slice::from_ref(first));
            if trial.settled().is_some_and(|it| it.is_plain() && it.letters.len() > read::DIGITS) {
                self.findings.append(&mut trial.findings);
            }
        }
        self.try_cuts(ground, &scorers, &layouts);
    }

    /// A scorer for all of the ink, and one for each of its cores, unless the search is over.
    fn scorers(&mut self, ground: Ground) -> Option<Vec<Rc<Scorer>>> {
        if self.settled().is_some() || self.work > WORK {
            return None;
        }
        let ink = View::of_ink(self.picture, ground);
        let cores = ink.cores(self.picture);
        self.work += 2 * (1 + cores.len()) * self.pass();
        Some([ink].into_iter().chain(cores).map(|view| Rc::new(Scorer::new(view))).collect())
    }

    /// The work of a pass over the picture. Starting a row takes as long as many of its pixels.
    fn pass(&self) -> usize {
        (self.picture.width + 16) * self.picture.height / PIXELS_PER_GLYPH
    }

    fn is_worth_trying(&self, layout: &Layout) -> bool {
        let count = |chars: &String| chars.chars().filter(|it| !it.is_whitespace()).count();
        let named = self.options.chars.as_ref().map(count);
        // Bare runs of ink may still be split.
        let least = named.unwrap_or(read::DIGITS) / if layout.is_bare() { 2 } else { 1 };
        (least.max(1)..=cut::MOST_BOXES).contains(&layout.len())
    }

    /// Reads those of some cuts that look most like text. They come in the order of their likelihood.
    fn try_cuts(&mut self, ground: Ground, scorers: &[Rc<Scorer>], layouts: &[Layout]) {
        /// Once a reading is settled, a cut that promises this much less is not read.
        const BEHIND: f32 = 0.2;
        if self.settled().is_some() {
            return;
        }
        let Self { picture, options, .. } = *self;
        let scored = || scorers.iter().map(|it| it.count()).sum::<usize>();
        let (scored_before, mut least) = (scored(), f32::MIN);
        for (rank, candidate) in self.candidates(scorers, layouts).into_iter().enumerate() {
            let Candidate { layout, scorer, promise, is_likely } = candidate;
            // Bare rows read most sheets, but a grid that does too has the artist's own advances.
            let is_needed = is_likely && self.settled().is_none_or(|it| it.layout.is_bare());
            if (is_needed || rank < MOST_READINGS && promise >= least)
                && self.work + scored() - scored_before + 2 * layout.len() < WORK
            {
                self.work += layout.len();
                let reader = Reader { picture, options, ground, ink: &scorers[0], scorer };
                self.findings.extend(reader.findings(layout));
                least = least.max(self.settled().map_or(least, |_| promise - BEHIND));
            }
        }
        self.work += scored() - scored_before;
    }

    /// Each cut in each view, the most promising first.
    fn candidates<'b>(
        &self,
        scorers: &'b [Rc<Scorer>],
        layouts: &'b [Layout],
    ) -> Vec<Candidate<'b>> {
        /// What a cut's promise loses for each likelier cut.
        const RANK: f32 = 0.01;
        /// How many of the first cuts are likely, and how many of the grids that fill the picture.
        const LIKELY: [usize; 2] = [2, 4];
        let has_shapes =
            self.options.chars.as_ref().is_none_or(|it| read::given::has_shapes(it.chars()));
        let (mut candidates, mut filling) = (Vec::new(), 0);
        for (rank, layout) in layouts.iter().filter(|it| self.is_worth_trying(it)).enumerate() {
            let fills = layout.grid().is_some_and(|grid| grid.fills_its_image());
            filling += usize::from(fills);
            let in_view = |scorer: &'b Rc<Scorer>| {
                let promise = if has_shapes { scorer.promise(layout) } else { 0.0 };
                Candidate {
                    layout,
                    scorer,
                    promise: promise - RANK * rank as f32,
                    is_likely: false,
                }
            };
            let mut views = Vec::from_iter(scorers.iter().map(in_view));
            views.sort_by(|a, b| b.promise.total_cmp(&a.promise));
            views[0].is_likely = !has_shapes || rank < LIKELY[0] || fills && filling <= LIKELY[1];
            candidates.extend(views);
        }
        candidates.sort_by(|a, b| b.promise.total_cmp(&a.promise));
        candidates
    }
}
