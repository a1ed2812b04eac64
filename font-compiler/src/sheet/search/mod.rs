//! Works out how to read a sheet, from its options and, where they are silent, from its ink.
//!
//! Likely cuts are tried in turn, and `judge` says what each one shows. The search ends at a clean
//! cut that shows a known order. If there is none, the best of what was found is the answer or
//! the advice.

mod advice;
mod drift;
mod fault;
mod given;
mod grids;
mod judge;
mod known_order;
mod order;
mod own_order;
mod pitch;

use super::recognize::{DIGITS, Specimen, View};
use super::strip::{self, Strip};
use super::{GRID_OPTIONS, Reading, frame, layout::Layout, mapping::Mapping, padding};
use crate::ink::{self, Ground};
use crate::{Error, limits, options::Options, picture::Picture};
use judge::{Judge, Trust};

/// The reading that fits. `given` is the layout that the options spell out.
pub(super) fn settle(
    picture: &Picture,
    options: &Options,
    given: Option<Layout>,
) -> Result<Reading, Error> {
    if let (Some(layout), Some(mapping)) = (&given, Mapping::given(options)) {
        return given::settle(picture, options, layout.clone(), mapping);
    }
    if let Some(color) = picture.only_color() {
        return Err(advice::blank(picture, color));
    }
    let mut search = Search::new(picture, options);
    let found = search.run(given.as_ref())?;
    if let Some(layout @ Layout::Grid(_)) = &given {
        given::check_cell(picture, layout, search.judge.best())?;
    }
    if let Some(reading) = found {
        return Ok(reading);
    }
    #[rustfmt::skip]
    const FOR_TEXT: &[&str] = &[
        "charset", "widths", "proportional", "space_width", "fold_case", "fallback", "subset",
        "kerning",
    ];
    match given {
        Some(layout @ Layout::Grid(_)) if !search.is_text && options.any_of(FOR_TEXT).is_none() => {
            let ground = Ground::of(picture, None, options)?;
            Ok(Reading {
                layout,
                mapping: Mapping::Chars(String::new()),
                ground,
                folds_case: false,
            })
        }
        given => Err(advice::refusal(&search, given.as_ref())),
    }
}

/// A search in progress.
struct Search<'a> {
    picture: &'a Picture,
    options: &'a Options,
    judge: Judge<'a>,
    /// The picture's colours, the commonest first.
    colors: Vec<(u32, usize)>,
    /// How many more passes may be made over the picture, besides the one that always is.
    spare_passes: usize,
    /// Whether the given layout's glyphs are mostly letters and digits.
    is_text: bool,
    /// Why a frame of many boxes could not be cut.
    bad_frame: Option<Error>,
}

impl<'a> Search<'a> {
    fn new(picture: &'a Picture, options: &'a Options) -> Self {
        // Starting a row takes as long as reading many pixels of it.
        let pass = picture.width.max(16) * picture.height;
        Self {
            picture,
            options,
            judge: Judge::new(picture, options),
            colors: ink::colors_by_count(picture),
            spare_passes: (limits::IMAGE_PIXELS as usize / pass).saturating_sub(1),
            is_text: false,
            bad_frame: None,
        }
    }

    fn run(&mut self, given: Option<&Layout>) -> Result<Option<Reading>, Error> {
        let is_free = given.is_none() && self.options.any_of(GRID_OPTIONS).is_none();
        let usual = match given {
            Some(layout) => given::usual_ground(self.picture, layout, self.options),
            None => Ground::of(self.picture, None, self.options),
        };
        if self.options.background.is_some() {
            usual.clone()?;
        }
        if is_free && let Some(reading) = self.try_separators() {
            return Ok(Some(reading));
        }
        let mut grounds = self.grounds(usual.clone().ok(), self.options.separator);
        // Neither a bare strip nor a frame leaves room for another background.
        let is_settled = given.is_some_and(Layout::is_bare) || self.bad_frame.is_some();
        grounds.truncate(if is_settled { 1 } else { 3 });
        for (rank, ground) in grounds.into_iter().enumerate() {
            if rank != 0 && !self.take_pass() {
                break;
            }
            let view = View::of(self.picture, ground, &self.colors);
            self.judge.allow(if rank == 0 { 1.0 } else { 0.25 });
            if let (Some(layout), 0) = (given, rank) {
                self.is_text = Specimen::of(layout, &view.ink, &view.ink).is_text();
            }
            let reading = match given {
                Some(layout @ Layout::Boxes { .. }) => self.judge.cut(&view, layout, Trust::Full),
                _ => self.try_grids(&view, given),
            };
            let reading = reading.or_else(|| is_free.then(|| self.try_strip(&view))?);
            if reading.is_some() || self.judge.best().is_some() {
                return Ok(reading.or_else(|| self.judge.accepted()));
            }
        }
        // A tie for the background is no cause worth naming where every colour is rare.
        if self.is_common(&self.colors[0]) { usual.map(|_| None) } else { Ok(None) }
    }

    fn take_pass(&mut self) -> bool {
        self.spare_passes.checked_sub(1).map(|left| self.spare_passes = left).is_some()
    }

    fn is_common(&self, &(_, count): &(u32, usize)) -> bool {
        8 * count > self.picture.pixels.len()
    }

    /// A heavy font has more ink than background, so other colours are tried after the usual one.
    fn grounds(&self, usual: Option<Ground>, separator: Option<u32>) -> Vec<Ground> {
        let mut grounds = Vec::from_iter(usual);
        for &(color, _) in self.colors.iter().take_while(|color| self.is_common(color)) {
            let ground = Ground::new(color, separator);
            if self.options.background.is_none()
                && Some(color) != separator
                && Some(ground) != usual
            {
                grounds.push(ground);
            }
        }
        grounds
    }

    /// Tries the corner's colour and the commonest ones, as a frame and as padding.
    fn try_separators(&mut self) -> Option<Reading> {
        // There must be a background and ink besides.
        self.colors.get(2)?;
        let (picture, corner) = (self.picture, self.picture.pixels[0]);
        let mut separators = vec![corner];
        separators.extend(self.colors.iter().take(4).map(|it| it.0).filter(|&it| it != corner));
        self.judge.allow(0.5);
        for separator in separators {
            self.take_pass().then_some(())?;
            let layouts = self.cuts_by(separator);
            if layouts.is_empty() {
                continue;
            }
            let usual = Ground::of(picture, Some(separator), self.options).ok();
            for ground in self.grounds(usual, Some(separator)).into_iter().take(2) {
                self.take_pass().then_some(())?;
                let view = View::of(picture, ground, &self.colors);
                let reading = layouts.iter().find_map(|it| self.judge.cut(&view, it, Trust::Full));
                if reading.is_some() || self.judge.best().is_some() {
                    return reading;
                }
            }
        }
        None
    }

    fn cuts_by(&mut self, separator: u32) -> Vec<Layout> {
        let (picture, mut layouts) = (self.picture, Vec::new());
        match strip::cut_by(picture, separator, self.options) {
            Ok(layout) if !layout.is_bare() => layouts.push(layout),
            Err(bad)
                if separator == picture.pixels[0]
                    && (frame::CONVINCING..=limits::GLYPHS).contains(&bad.boxes) =>
            {
                self.bad_frame = Some(bad.error);
            }
            _ => {}
        }
        for grid in padding::grids(picture, separator) {
            layouts.extend(padding::trim(picture, grid, separator));
        }
        layouts.retain(|layout| layout.len() >= DIGITS.len());
        layouts
    }

    /// A given grid may be right only with a gutter or a margin, so it has the first word if it
    /// shows ASCII's punctuation, and else the last.
    fn try_grids(&mut self, view: &View, given: Option<&Layout>) -> Option<Reading> {
        let is_framed = self.judge.best().is_some() || self.bad_frame.is_some();
        let punctuated = self.judge.exact_grids(view, given);
        // A frame is not tried again as ink.
        if punctuated.is_some() || is_framed {
            return punctuated;
        }
        (grids::likely(self.picture, &view.ink, self.options).into_iter())
            .find_map(|(grid, trust)| self.judge.cut(view, &Layout::Grid(grid), trust))
            .or_else(|| self.judge.cut(view, given?, Trust::Full))
    }

    fn try_strip(&mut self, view: &View) -> Option<Reading> {
        let is_grid = self.judge.best().is_some_and(|best| best.fault < 0.05);
        if is_grid || self.picture.width < 4 * self.picture.height || !self.take_pass() {
            return None;
        }
        let strip = Strip::of(self.picture, view.ground.background);
        let joined = strip.layout(strip::quote_in(self.options)).ok()?;
        let plain = strip.layout(None).ok()?;
        self.judge.allow(0.25);
        if joined == plain {
            return self.judge.cut(view, &plain, Trust::Full);
        }
        // Two strokes are joined into a quote only for the sake of a known order. Apart, they would
        // make up for a missing mark, and pass for ASCII.
        (self.judge.cut(view, &joined, Trust::IfKnown))
            .or_else(|| self.judge.cut(view, &plain, Trust::Letters))
    }
}
