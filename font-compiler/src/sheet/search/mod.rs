//! Works out how to read a sheet, from its options and, where they are silent, from its ink.
//!
//! Likely cuts are tried in turn. A cut is right if it shows an alphabet, or all of ASCII's
//! punctuation. The first that shows a known order is the reading.

mod advice;
mod drift;
mod given;
mod grids;
mod order;
mod pitch;
mod view;

use super::layout::Layout;
use super::recognize::{self, CAPITALS, DIGITS, Flaw, Glyph, SMALL, Specimen};
use super::strip::{self, Strip};
use super::{GRID_OPTIONS, Reading, mapping::Mapping, padding};
use crate::ink::{self, Ground};
use crate::{Error, charset::Charset, limits, options::Options, picture::Picture};
use drift::Drift;
use grids::Candidate;
use order::Characters;
use view::View;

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
    if let Some(reading) = search.run(given.as_ref())? {
        return Ok(reading);
    }
    match given {
        Some(layout) if search.may_be_tiles(&layout) => given::tileset(picture, options, layout),
        given => Err(advice::refusal(&search, given.as_ref())),
    }
}

/// A search in progress, with what it has found short of an answer.
struct Search<'a> {
    picture: &'a Picture,
    options: &'a Options,
    /// The picture's colours, the commonest first.
    colors: Vec<(u32, usize)>,
    /// The orders of a sheet that has all of ASCII.
    mappings: Vec<Mapping>,
    /// How many more glyphs may be looked at against the present background.
    glyphs_left: usize,
    /// How many more passes may be made over the whole picture.
    passes_left: usize,
    /// The readings that showed letters, but were not beyond improvement.
    findings: Vec<Finding>,
    /// What was wrong with the first alphabet that was nearly there.
    flaw: Option<Flaw>,
    /// Whether the given layout's glyphs are mostly letters and digits.
    is_text: bool,
    /// Why a frame of many boxes could not be cut.
    bad_frame: Option<Error>,
}

impl<'a> Search<'a> {
    fn new(picture: &'a Picture, options: &'a Options) -> Self {
        Self {
            picture,
            options,
            colors: ink::colors_by_count(picture),
            mappings: Mapping::candidates(options),
            glyphs_left: 0,
            passes_left: limits::IMAGE_PIXELS as usize / picture.pixels.len(),
            findings: Vec::new(),
            flaw: None,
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
        for (rank, ground) in self.grounds(usual.clone().ok(), given).into_iter().enumerate() {
            // The last pass is kept for this.
            if rank != 0 && !self.take_pass() {
                break;
            }
            let view = View::of(self.picture, ground, &self.colors);
            self.glyphs_left = self.allowance() / if rank == 0 { 1 } else { 4 };
            let reading = (self.try_given(&view, given, rank == 0))
                .or_else(|| self.try_grids(&view, given))
                .or_else(|| if is_free { self.try_strip(&view) } else { None })
                .or_else(|| self.accepted());
            if reading.is_some() || !self.findings.is_empty() {
                return Ok(reading);
            }
        }
        usual.map(|_| None)
    }

    /// Of the findings that name the most letters and digits, the one with the cleanest cut. Of
    /// those that are about as clean, the most certain.
    fn best(&self) -> Option<&Finding> {
        let most = self.findings.iter().map(|it| it.named).max()?;
        let fullest = || self.findings.iter().filter(|it| it.named == most);
        let least = fullest().map(|it| it.fault).fold(f32::MAX, f32::min);
        fullest().filter(|it| it.fault <= 1.2 * least + 0.002).min_by_key(|it| it.kind)
    }

    fn accepted(&self) -> Option<Reading> {
        self.best().filter(|it| it.kind == Kind::Known).map(|it| it.reading.clone())
    }

    /// The glyphs that may be looked at against one background, which bounds the time taken.
    fn allowance(&self) -> usize {
        (2400 + self.picture.pixels.len() / 100).min(8000)
    }

    fn take_pass(&mut self) -> bool {
        let has_one_to_spare = self.passes_left > 1;
        self.passes_left -= usize::from(has_one_to_spare);
        has_one_to_spare
    }

    /// A heavy font has more ink than background, so other colours are tried after the usual one.
    fn grounds(&self, usual: Option<Ground>, given: Option<&Layout>) -> Vec<Ground> {
        let mut grounds = Vec::from_iter(usual);
        if self.options.background.is_none() && !given.is_some_and(Layout::is_bare) {
            let separator = self.options.separator;
            let is_common = |it: &&(u32, usize)| 8 * it.1 > self.picture.pixels.len();
            for &(color, _) in self.colors.iter().filter(is_common).take(3) {
                let ground = Ground::new(color, separator);
                if Some(color) != separator && !grounds.contains(&ground) {
                    grounds.push(ground);
                }
            }
        }
        grounds
    }

    /// Tries the corner's colour and the commonest ones, as a frame and as padding.
    fn try_separators(&mut self) -> Option<Reading> {
        let (picture, corner) = (self.picture, self.picture.pixels[0]);
        let mut separators = vec![corner];
        separators.extend(self.colors.iter().take(4).map(|it| it.0).filter(|&it| it != corner));
        self.glyphs_left = self.allowance() / 2;
        // There must be a background and ink besides.
        for separator in
            separators.into_iter().filter(|_| self.colors.len() >= 3).collect::<Vec<_>>()
        {
            let is_on_top = |x: usize| picture.pixels[x] == separator;
            let is_ruled = (0..picture.width.min(4096)).filter(|&x| is_on_top(x)).any(|x| {
                (0..picture.height.min(4))
                    .all(|y| picture.pixels[y * picture.width + x] == separator)
            });
            if !is_ruled && separator != corner || !self.take_pass() {
                continue;
            }
            let framed = match strip::cut_by(picture, separator, self.options) {
                Ok(layout) => Some(layout).filter(|layout| !layout.is_bare()),
                Err(bad) if separator == corner && bad.boxes >= 10 => {
                    self.bad_frame = Some(bad.error);
                    None
                }
                Err(_) => None,
            };
            let padded = padding::grid_of(picture, separator)
                .and_then(|grid| padding::trim(picture, grid, separator).ok());
            let layouts: Vec<Layout> =
                framed.into_iter().chain(padded).filter(|it| it.len() >= DIGITS.len()).collect();
            if layouts.is_empty() {
                continue;
            }
            let usual = Ground::of(picture, Some(separator), self.options).ok();
            let others = self.colors.iter().map(|it| it.0).filter(|&it| it != separator).take(2);
            let mut grounds = Vec::from_iter(usual);
            if self.options.background.is_none() {
                let others = others.map(|color| Ground::new(color, Some(separator)));
                grounds.extend(others.filter(|&ground| Some(ground) != usual));
            }
            for ground in grounds.into_iter().take(2) {
                if !self.findings.is_empty() || !self.take_pass() {
                    break;
                }
                let view = View::of(picture, ground, &self.colors);
                for layout in &layouts {
                    if let Some(reading) = self.try_cut(&view, layout, Trust::Full) {
                        return Some(reading);
                    }
                }
            }
        }
        None
    }

    /// A grid's `cell` may be right with a gutter or a margin, so its letters are left for later.
    fn try_given(
        &mut self,
        view: &View,
        given: Option<&Layout>,
        is_usual: bool,
    ) -> Option<Reading> {
        let layout = given?;
        if is_usual {
            let specimen = Specimen::of(layout, &view.ink, &view.ink);
            let in_runs: usize = specimen.runs.iter().map(|run| run.alphabet.len()).sum();
            self.is_text =
                3 * in_runs >= specimen.glyphs.len().max(1) || specimen.looks_like_text();
        }
        let trust =
            if matches!(layout, Layout::Grid(_)) { Trust::Punctuation } else { Trust::Full };
        self.try_cut(view, layout, trust)
    }

    fn try_grids(&mut self, view: &View, given: Option<&Layout>) -> Option<Reading> {
        if matches!(given, Some(Layout::Boxes { .. })) {
            return None;
        }
        let is_framed = !self.findings.is_empty();
        let exact = self.try_exact(view);
        if exact.is_some() || is_framed {
            return exact;
        }
        let candidates = grids::likely(self.picture, &view.ink, self.options);
        candidates.into_iter().find_map(|Candidate { grid, is_in_doubt }| {
            let trust = if is_in_doubt { Trust::InDoubt } else { Trust::Full };
            self.try_cut(view, &Layout::Grid(grid), trust)
        })
    }

    /// Tries the grids that fill the picture, by their punctuation. That finds most sheets at once.
    fn try_exact(&mut self, view: &View) -> Option<Reading> {
        let exact = grids::exact(self.picture.size(), self.options);
        exact
            .into_iter()
            .find_map(|grid| self.try_cut(view, &Layout::Grid(grid), Trust::Punctuation))
    }

    fn try_strip(&mut self, view: &View) -> Option<Reading> {
        if self.picture.width < 4 * self.picture.height
            || self.best().is_some_and(|it| it.fault < 0.05)
            || !self.take_pass()
        {
            return None;
        }
        let strip = Strip::of(self.picture, view.ground.background);
        let mut layouts = vec![strip.layout(strip::quote_in(self.options)).ok()?];
        layouts.extend(strip.layout(None).ok().filter(|plain| *plain != layouts[0]));
        self.glyphs_left += 600;
        layouts.iter().find_map(|layout| self.try_cut(view, layout, Trust::Full))
    }

    /// The reading that a cut gives. Anything less is noted, for the error.
    fn try_cut(&mut self, view: &View, layout: &Layout, trust: Trust) -> Option<Reading> {
        if !(DIGITS.len()..=limits::GLYPHS).contains(&layout.len()) {
            return None;
        }
        let punctuated = self.mappings.iter().rfind(|mapping| {
            layout.len() >= 94
                && mapping
                    .ascii_cells(layout)
                    .is_some_and(|it| recognize::shows_ascii(&view.ink, layout, &it))
        });
        let punctuated = punctuated.cloned();
        if trust == Trust::Punctuation {
            punctuated.as_ref()?;
            let grid = layout.grid().filter(|_| self.options.gap.is_none());
            if grid.is_some_and(|grid| !grids::has_clean_gutter(self.picture, view.ground, grid)) {
                return None;
            }
        }
        if std::env::var("DBG").is_ok() {
            eprintln!(
                "try {:x?} {:?} {:?} {trust:?} punct {} left {}",
                view.ground.background,
                layout.grid(),
                layout.describe(),
                punctuated.is_some(),
                self.glyphs_left
            );
        } // DBG
        let specimen = self.look_at(view, layout)?;
        if punctuated.is_none() && view.has_backdrop(&specimen) {
            return None;
        }
        let found = self.order_of(view, layout, &specimen, punctuated);
        if found.is_none() {
            self.flaw = self.flaw.or(specimen.flaw);
        }
        let (reading, characters, is_known) = found?;
        let named = order::members(&specimen, &characters, &[CAPITALS, SMALL, DIGITS].concat());
        let drift = match layout {
            Layout::Grid(grid) => drift::of(grid, &view.ink, &named),
            Layout::Boxes { .. } => Drift::None,
        };
        let kind = match trust {
            _ if drift == Drift::Sliding => return None,
            _ if !is_known => Kind::OwnOrder,
            Trust::InDoubt => Kind::InDoubt,
            Trust::Punctuation | Trust::Full => Kind::Known,
        };
        let mut fault = if drift == Drift::Uneven { 0.02 } else { 0.0 };
        if trust != Trust::Punctuation {
            let glyphs = order::members(&specimen, &characters, &String::from_iter('!'..='~'));
            let leak = |it: &(char, &Glyph)| {
                view.ink.leaks_from(it.1.cell) as f32 / it.1.ink.height as f32
            };
            fault += glyphs.iter().map(leak).sum::<f32>() / glyphs.len() as f32;
        }
        if std::env::var("DBG").is_ok() {
            eprintln!("  known {kind:?} {drift:?} {fault}");
        } // DBG
        if kind == Kind::Known && fault == 0.0 {
            return Some(reading);
        }
        self.findings.push(Finding { reading, kind, named: named.len(), fault });
        None
    }

    /// A cut's glyphs, by whichever part of the ink shows an alphabet best.
    fn look_at(&mut self, view: &View, layout: &Layout) -> Option<Specimen> {
        let score = |specimen: &Specimen| {
            specimen.anchor().map_or(0.0, |run| run.found.score * run.alphabet.len() as f32 / 26.0)
        };
        let mut best: Option<Specimen> = None;
        for part in [None, Some(true), Some(false)] {
            let is_plain = best.as_ref().is_some_and(|best| score(best) > 0.6);
            if is_plain || self.glyphs_left == 0 || part.is_some() && self.passes_left < 8 {
                break;
            }
            let Some(strokes) = part.map_or(Some(&view.ink), |it| view.part(it)) else { break };
            let specimen = Specimen::of(layout, &view.ink, strokes);
            let cost = specimen.glyphs.len() + layout.len() / 64;
            self.glyphs_left = self.glyphs_left.saturating_sub(cost);
            if best.as_ref().is_none_or(|best| score(&specimen) > score(best)) {
                best = Some(specimen);
            }
        }
        best
    }

    /// How a cut's glyphs are ordered, what each cell then holds, and whether that order is known.
    fn order_of(
        &self,
        view: &View,
        layout: &Layout,
        specimen: &Specimen,
        punctuated: Option<Mapping>,
    ) -> Option<(Reading, Characters, bool)> {
        let reading = |mapping, folds_case| Reading {
            layout: layout.clone(),
            mapping,
            ground: view.ground,
            folds_case,
        };
        if let Some(mapping) = Mapping::given(self.options) {
            let characters = mapping.characters(layout).ok()?;
            let is_borne_out = |run: &_| order::agrees(specimen, run, &characters);
            let fits = punctuated.is_some() || specimen.anchor().is_some_and(is_borne_out);
            return fits.then(|| (reading(mapping, false), characters, true));
        }
        let whole = punctuated.and_then(|mapping| {
            let characters = mapping.characters(layout).ok()?;
            (!order::is_disproved(specimen, &characters)).then_some((mapping, characters))
        });
        let Some((mut mapping, mut characters)) =
            whole.or_else(|| order::known(specimen, layout, self.options))
        else {
            let characters =
                order::own(specimen, layout).filter(|_| self.options.charset.is_none())?;
            return Some((
                reading(spelt_out(&characters), has_one_case(&characters)),
                characters,
                false,
            ));
        };
        let folds_case = has_one_case(&characters);
        if let Mapping::Codes { first, charset, .. } = &mapping
            && self.options.charset.is_none()
            && charset.name() == "ascii"
        {
            let (first, is_whole) =
                (*first, mapping.characters(layout).as_ref() == Ok(&characters));
            if !layout.is_bare()
                && recognize::shows_cp437(
                    (self.picture, view.ground, &view.ink),
                    layout,
                    specimen,
                    first as usize,
                )
            {
                mapping = Mapping::codes(first, Charset::cp437());
                for (known, more) in characters.iter_mut().zip(mapping.characters(layout).ok()?) {
                    *known = known.or(more.filter(|it| !it.is_ascii()));
                }
            }
            if !is_whole {
                mapping = spelt_out(&characters);
            }
        }
        Some((reading(mapping, folds_case), characters, true))
    }

    /// Whether a grid in which no order was found is a tileset, and not a font that lacks `chars`.
    fn may_be_tiles(&self, layout: &Layout) -> bool {
        const FOR_TEXT: &[&str] = &[
            "charset",
            "widths",
            "proportional",
            "space_width",
            "fold_case",
            "fallback",
            "subset",
            "kerning",
        ];
        matches!(layout, Layout::Grid(_))
            && !self.is_text
            && self.options.any_of(FOR_TEXT).is_none()
    }
}

/// A cut that showed letters.
struct Finding {
    reading: Reading,
    kind: Kind,
    /// The number of letters and digits.
    named: usize,
    /// 0 for a cut through no ink that leaves the baselines level, and more for a worse one.
    fault: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Kind {
    Known,
    /// The order is known, but the size or the place of the cells is in doubt.
    InDoubt,
    /// Some of the cells were recognised, in an order of the sheet's own.
    OwnOrder,
}

/// What a cut must show, and what follows if it does.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Trust {
    /// All of ASCII's punctuation, since nothing else speaks for the cut.
    Punctuation,
    /// That, or letters.
    Full,
    /// Either, but it can only be offered as advice.
    InDoubt,
}

fn spelt_out(characters: &[Option<char>]) -> Mapping {
    let chars: String = characters.iter().map(|character| character.unwrap_or('\0')).collect();
    Mapping::Chars(chars.trim_end_matches('\0').to_owned())
}

fn has_one_case(characters: &[Option<char>]) -> bool {
    let has = |is: fn(&char) -> bool| characters.iter().flatten().any(is);
    has(char::is_ascii_uppercase) != has(char::is_ascii_lowercase)
}
