//! Says what a cut of a sheet shows, and which of several cuts is best.

use super::fault::{self, Fault};
use super::{grids, order, own_order};
use crate::sheet::recognize::{self, DIGITS, Flaw, Specimen, View};
use crate::sheet::{Reading, layout::Layout, mapping::Mapping};
use crate::{limits, options::Options, picture::Picture};

/// What a cut must show, and what follows if it does.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Trust {
    /// All of ASCII's punctuation, since nothing else speaks for the cut.
    Punctuation,
    /// That, or an alphabet.
    Full,
    /// Either, but only in a known order.
    IfKnown,
    /// Either, but the picture leaves the size or the place of the cells in doubt.
    InDoubt,
    /// An alphabet, which is all that is then named unless the order is given.
    Letters,
}

/// A cut that showed letters or digits.
pub(super) struct Finding {
    pub reading: Reading,
    pub kind: Kind,
    /// The size of its [`Fault`].
    pub fault: f32,
    /// The fault, less credit for what was recognised.
    pub cost: f32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Kind {
    Known,
    /// The order is known, but the cut can only be offered as advice.
    InDoubt,
    /// Some of the cells were recognised, in an order of the sheet's own.
    OwnOrder,
    /// An alphabet is nearly there. This is kept so that a worse cut, which blurs the flaw, loses.
    Flawed(Flaw),
    /// There are letters, but the grid is off. This too is kept so that a worse cut loses.
    Miscut,
}

pub(super) struct Judge<'a> {
    picture: &'a Picture,
    options: &'a Options,
    /// The orders that a sheet of all ASCII may be in.
    mappings: Vec<Mapping>,
    /// How many more glyphs may be looked at, which bounds the time taken.
    glyphs_left: usize,
    pub findings: Vec<Finding>,
}

impl<'a> Judge<'a> {
    pub(super) fn new(picture: &'a Picture, options: &'a Options) -> Self {
        let mappings = Mapping::candidates(options);
        let mut judge = Self { picture, options, mappings, glyphs_left: 0, findings: Vec::new() };
        judge.allow(1.0);
        judge
    }

    /// Starts a new stage of the search, with a share of the usual allowance of glyphs.
    pub(super) fn allow(&mut self, share: f32) {
        let usual = (1800 + self.picture.pixels.len() / 100).min(6000);
        self.glyphs_left = (share * usual as f32) as usize;
    }

    /// The finding that says most, of those with the pitch of the one that costs least.
    pub(super) fn best(&self) -> Option<&Finding> {
        let least = self.findings.iter().min_by(|a, b| a.cost.total_cmp(&b.cost))?;
        let pitch = |it: &Finding| it.reading.layout.grid().map(|grid| grid.pitch());
        let is_rival = |it: &&Finding| pitch(it) == pitch(least) && it.cost < least.cost + 0.25;
        self.findings.iter().filter(is_rival).min_by_key(|it| match it.kind {
            Kind::Known | Kind::InDoubt => 0,
            Kind::OwnOrder => 1,
            Kind::Flawed(_) | Kind::Miscut => 2,
        })
    }

    /// The best finding, if that can be used as it is.
    pub(super) fn accepted(&self) -> Option<Reading> {
        self.best().filter(|best| best.kind == Kind::Known).map(|best| best.reading.clone())
    }

    /// Tries a given grid and those that fill the picture, by their punctuation. That finds an
    /// ordinary sheet at once.
    pub(super) fn exact_grids(&mut self, view: &View, given: Option<&Layout>) -> Option<Reading> {
        let exact = grids::exact(self.picture.size(), self.options).into_iter().map(Layout::Grid);
        let mut layouts = given.cloned().into_iter().chain(exact);
        layouts.find_map(|layout| self.cut(view, &layout, Trust::Punctuation))
    }

    /// Tries a cut, and gives the answer if there is no need to try more.
    pub(super) fn cut(&mut self, view: &View, layout: &Layout, trust: Trust) -> Option<Reading> {
        if !(DIGITS.len()..=limits::GLYPHS).contains(&layout.len()) {
            return None;
        }
        let punctuated = self.punctuated(view, layout);
        if trust == Trust::Punctuation {
            punctuated.as_ref()?;
            let grid = layout.grid().filter(|_| self.options.gap.is_none());
            if grid.is_some_and(|grid| !grids::has_clean_gutter(self.picture, view.ground, grid)) {
                return None;
            }
        }
        let specimen = self.look_at(view, layout, punctuated.is_some())?;
        if punctuated.is_none() && (view.has_backdrop(&specimen) || specimen.is_spaced_out()) {
            return None;
        }
        let order = order::of(view, layout, &specimen, self.options, punctuated, trust)?;
        let glyphs = order::members(&specimen, &order.characters, &String::from_iter('!'..='~'));
        let Fault { size: fault, rules_out } = match layout.grid() {
            Some(grid) => fault::of(grid, &view.ink, &glyphs, trust)?,
            None => Fault::NONE,
        };
        let kind = match trust {
            Trust::IfKnown if !order.is_known => return None,
            _ if rules_out => Kind::Miscut,
            _ if !order.is_known => own_order::flaw(&specimen).map_or(Kind::OwnOrder, Kind::Flawed),
            Trust::InDoubt => Kind::InDoubt,
            _ => Kind::Known,
        };

        let (mapping, folds_case) = (order.mapping, order.folds_case);
        let reading = Reading { layout: layout.clone(), mapping, ground: view.ground, folds_case };
        self.findings.push(Finding {
            reading,
            kind,
            fault,
            cost: fault - specimen.evidence() / 12.0,
        });
        self.accepted().filter(|_| fault == 0.0)
    }

    /// The order in which a cut shows all of ASCII's punctuation.
    fn punctuated(&self, view: &View, layout: &Layout) -> Option<Mapping> {
        let shows_it = |mapping: &&Mapping| {
            let cells = mapping.ascii_cells(layout);
            cells.is_some_and(|cells| recognize::shows_ascii(&view.ink, layout, &cells))
        };
        // A bare strip shows it in them all, and starts at `!`, as the last does.
        (layout.len() >= 94).then(|| self.mappings.iter().rfind(shows_it).cloned())?
    }

    /// A cut's glyphs, by whichever part of the ink shows them best.
    pub(super) fn look_at(
        &mut self,
        view: &View,
        layout: &Layout,
        is_punctuated: bool,
    ) -> Option<Specimen> {
        const PLAIN: f32 = 0.68;
        let mut best: Option<(f32, Specimen)> = None;
        for part in 0..view.parts() {
            if self.glyphs_left == 0 || best.as_ref().is_some_and(|best| best.0 > PLAIN) {
                break;
            }
            let specimen = Specimen::of(layout, &view.ink, view.part(part));
            let cost = specimen.glyphs.len() + layout.len() / 64;
            self.glyphs_left = self.glyphs_left.saturating_sub(cost);
            let mut score = specimen.score();
            if is_punctuated && view.parts() > 1 {
                // Punctuation vouches for letters in any order, so they must be seen to be caught.
                score += specimen.legibility() - 0.6;
            }
            if best.as_ref().is_none_or(|best| score > best.0) {
                best = Some((score, specimen));
            }
        }
        best.map(|best| best.1)
    }
}
