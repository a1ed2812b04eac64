//! Works out which character each cell holds, from the alphabets that were found in them.

use super::{judge::Trust, known_order, own_order};
use crate::sheet::recognize::{self, Glyph, Run, SMALL, Specimen, View};
use crate::sheet::{layout::Layout, mapping::Mapping};
use crate::{charset::Charset, options::Options};

/// The character in each cell, where that is known.
pub(super) type Characters = Vec<Option<char>>;

/// The order that a cut's glyphs were found to be in.
pub(super) struct Order {
    pub mapping: Mapping,
    pub characters: Characters,
    /// Whether it was given or is a common one, and not just the alphabets that were recognised.
    pub is_known: bool,
    pub folds_case: bool,
}

/// `punctuated` is the order in which the cut shows all of ASCII's punctuation, if it does.
pub(super) fn of(
    view: &View,
    layout: &Layout,
    specimen: &Specimen,
    options: &Options,
    punctuated: Option<Mapping>,
    trust: Trust,
) -> Option<Order> {
    if let Some(mapping) = Mapping::given(options) {
        let characters = mapping.characters(layout).ok()?;
        let fits = specimen.anchor().is_some_and(|run| agrees(specimen, run, &characters));
        let order = Order { mapping, characters, is_known: true, folds_case: false };
        return (fits || punctuated.is_some()).then_some(order);
    }
    if trust == Trust::Letters {
        return own(layout, specimen);
    }
    let whole = punctuated.and_then(|mapping| {
        let characters = mapping.characters(layout).ok()?;
        (!known_order::is_disproved(specimen, &characters)).then_some((mapping, characters))
    });
    // A grid that shows only digits may have left the rest of the sheet out.
    let seen: usize = specimen.glyphs.iter().map(|glyph| view.ink.count(glyph.ink)).sum();
    let is_enough =
        specimen.runs.iter().any(Run::is_letters) || seen == view.ink.count(view.ink.area());
    let found =
        whole.or_else(|| known_order::find(specimen, layout, options).filter(|_| is_enough));
    let Some((mapping, mut characters)) = found else { return own(layout, specimen) };
    let mapping = match mapping {
        Mapping::Codes { first, charset, .. }
            if options.charset.is_none() && charset.name() == "ascii" =>
        {
            let is_cp437 =
                !layout.is_bare() && recognize::shows_cp437(view, layout, specimen, first as usize);
            let mapping = Mapping::codes(first, if is_cp437 { Charset::cp437() } else { charset });
            let all = mapping.characters(layout).ok()?;
            for (character, in_charset) in characters.iter_mut().zip(&all) {
                *character = character.or(in_charset.filter(|it| !it.is_ascii()));
            }
            // Codes cannot leave a cell out.
            if characters == all { mapping } else { spelt_out(&characters) }
        }
        mapping => mapping,
    };
    Some(Order { mapping, is_known: true, folds_case: has_one_case(&characters), characters })
}

/// Just the alphabets that were recognised.
fn own(layout: &Layout, specimen: &Specimen) -> Option<Order> {
    let characters = own_order::characters(specimen, layout)?;
    // The other case may be among the glyphs that were not recognised. An alphabet that repeats
    // the first is not named, but it was recognised.
    let recognised: usize = specimen.runs.iter().map(|run| run.alphabet.len()).sum();
    let may_have_more = specimen.glyphs.len() >= recognised + SMALL.len();
    let folds_case = has_one_case(&characters) && !may_have_more;
    Some(Order { mapping: spelt_out(&characters), characters, is_known: false, folds_case })
}

fn spelt_out(characters: &Characters) -> Mapping {
    let chars: String = characters.iter().map(|it| it.unwrap_or('\0')).collect();
    Mapping::Chars(chars.trim_end_matches('\0').to_owned())
}

fn has_one_case(characters: &Characters) -> bool {
    let has = |is: fn(&char) -> bool| characters.iter().flatten().any(is);
    has(char::is_ascii_uppercase) != has(char::is_ascii_lowercase)
}

/// The glyphs that an order takes for some of these characters.
pub(super) fn members<'a>(
    specimen: &'a Specimen,
    order: &[Option<char>],
    characters: &str,
) -> Vec<(char, &'a Glyph)> {
    let member = |glyph: &'a Glyph| {
        let character = order.get(glyph.index).copied()??;
        characters.contains(character).then_some((character, glyph))
    };
    specimen.glyphs.iter().filter_map(member).collect()
}

/// Whether an order has a run's characters, in either case, in the run's cells.
pub(super) fn agrees(specimen: &Specimen, run: &Run, order: &[Option<char>]) -> bool {
    specimen.members(run).all(|(character, glyph)| {
        order
            .get(glyph.index)
            .copied()
            .flatten()
            .is_some_and(|it| it.eq_ignore_ascii_case(&character))
    })
}
