//! Works out which character each cell holds, from the alphabets that were found in them.

use crate::charset::Charset;
use crate::options::Options;
use crate::sheet::recognize::{
    self, CAPITALS, DIGITS, Flaw, Glyph, Match, Run, SMALL, Specimen, Style, Verdict, View,
};
use crate::sheet::{layout::Layout, mapping::Mapping};

/// The character in each cell, where that is known.
type Characters = Vec<Option<char>>;

/// ASCII's runs of punctuation, before its capitals and after them.
const PUNCTUATION: [&str; 4] = ["!\"#$%&'()*+,-./", ":;<=>?@", "[\\]^_`", "{|}~"];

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
) -> Option<Order> {
    if let Some(mapping) = Mapping::given(options) {
        let characters = mapping.characters(layout).ok()?;
        let fits = specimen.anchor().is_some_and(|run| agrees(specimen, run, &characters));
        let order = Order { mapping, characters, is_known: true, folds_case: false };
        return (fits || punctuated.is_some()).then_some(order);
    }
    let whole = punctuated.and_then(|mapping| {
        let characters = mapping.characters(layout).ok()?;
        (!is_disproved(specimen, &characters)).then_some((mapping, characters))
    });
    // A grid that shows only digits may have left the rest of the sheet out.
    let seen: usize = specimen.glyphs.iter().map(|glyph| view.ink.count(glyph.ink)).sum();
    let is_enough =
        specimen.runs.iter().any(Run::is_letters) || seen == view.ink.count(view.ink.area());
    let found = whole.or_else(|| known(specimen, layout, options).filter(|_| is_enough));
    let is_known = found.is_some();
    let (mapping, mut characters) = match found {
        Some((mapping, characters)) => (Some(mapping), characters),
        None => (None, own(specimen, layout)?),
    };
    let mapping = match mapping {
        Some(Mapping::Codes { first, charset, .. })
            if options.charset.is_none() && charset.name() == "ascii" =>
        {
            let is_cp437 =
                !layout.is_bare() && recognize::shows_cp437(view, layout, specimen, first as usize);
            let mapping = Mapping::codes(first, if is_cp437 { Charset::cp437() } else { charset });
            let all = mapping.characters(layout).ok()?;
            for (character, in_charset) in characters.iter_mut().zip(&all) {
                *character = character.or(in_charset.filter(|it| !it.is_ascii()));
            }
            (characters == all).then_some(mapping)
        }
        mapping => mapping,
    };
    let spelt_out = || {
        let chars: String = characters.iter().map(|it| it.unwrap_or('\0')).collect();
        Mapping::Chars(chars.trim_end_matches('\0').to_owned())
    };
    let has = |is: fn(&char) -> bool| characters.iter().flatten().any(is);
    // The other case may be among the glyphs that were not recognised.
    let may_have_more =
        !is_known && specimen.glyphs.len() >= characters.iter().flatten().count() + SMALL.len();
    let folds_case =
        has(char::is_ascii_uppercase) != has(char::is_ascii_lowercase) && !may_have_more;
    Some(Order { mapping: mapping.unwrap_or_else(spelt_out), characters, is_known, folds_case })
}

/// A known order that the sheet is in, with those of its characters that the sheet has.
fn known(specimen: &Specimen, layout: &Layout, options: &Options) -> Option<(Mapping, Characters)> {
    let anchor = specimen.anchor()?;
    let start = specimen.glyphs[anchor.start].index as u32;
    // Some fonts draw capitals in the place of small letters, and some the other way round.
    let codes: &[u8] = match anchor.alphabet {
        CAPITALS => b"Aa",
        SMALL => b"aA",
        _ => b"0",
    };
    let charset = options.charset.clone().unwrap_or_else(Charset::ascii);
    let firsts = codes.iter().filter_map(|&code| u32::from(code).checked_sub(start));
    let firsts = firsts.filter(|&first| first > 32 || !layout.is_bare());
    let mut mappings: Vec<Mapping> = firsts.map(|it| Mapping::codes(it, charset.clone())).collect();
    if options.charset.is_none() {
        mappings.extend(Charset::named("tcod").map(|tcod| Mapping::codes(0, tcod)));
    }
    mappings.into_iter().find_map(|mapping| {
        let order = mapping.characters(layout).ok()?;
        let order = check(specimen, anchor, order)?;
        // In a bare strip, a mark that is not recognised may be half of one, or two.
        let is_whole = order.iter().take(start as usize).all(Option::is_some);
        (is_whole || !layout.is_bare()).then_some((mapping, order))
    })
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

/// Whether the letters show that the sheet is not in an order, whatever its punctuation says.
fn is_disproved(specimen: &Specimen, order: &[Option<char>]) -> bool {
    let [capitals, small, digits] = [CAPITALS, SMALL, DIGITS].map(|alphabet| {
        let members = members(specimen, order, alphabet);
        (members.len() == alphabet.len()).then(|| recognize::compare(&members))
    });
    let is_other_case = |it: &Option<(Match, bool)>| {
        it.is_some_and(|(found, is_other)| is_other && found.verdict == Verdict::Sure)
    };
    let lies_over_letters = |run: &Run| {
        let is_named = |at: usize| {
            order.get(at).is_some_and(|it| it.is_some_and(|it| it.is_ascii_alphanumeric()))
        };
        specimen.members(run).all(|(_, glyph)| is_named(glyph.index))
    };
    let mut sure = specimen.runs.iter().filter(|run| run.found.score > 0.4);

    is_other_case(&capitals) && is_other_case(&small)
        || sure.any(|run| lies_over_letters(run) && !agrees(specimen, run, order))
        || [capitals, small, digits].into_iter().flatten().any(|(found, _)| found.is_disproved)
}

/// Holds an order against the glyphs. If it is right, gives it back without the characters whose
/// cells are blank or hold something else, such as the artist's name.
fn check(specimen: &Specimen, anchor: &Run, mut order: Characters) -> Option<Characters> {
    if !agrees(specimen, anchor, &order)
        || !members(specimen, &order, " ").is_empty()
        || is_disproved(specimen, &order)
    {
        return None;
    }
    let style = Style::of(&specimen.members(anchor).collect::<Vec<_>>());
    let is_like = |&&(character, glyph): &&(char, &Glyph)| style.fit(character, glyph) > 0.2;
    let mut kept = String::from(" ");

    // Punctuation is kept by runs, since one mark of an ornate font is easily mistaken.
    let (mut marks, mut likes) = ([0; 4], [0; 4]);
    for (at, run) in PUNCTUATION.into_iter().enumerate() {
        let members = members(specimen, &order, run);
        (marks[at], likes[at]) = (members.len(), members.iter().filter(is_like).count());
        let is_borne_out = likes[at] >= 2 && 2 * likes[at] >= marks[at];
        let least = match (is_borne_out, at) {
            (true, _) => -0.3,
            (false, 0 | 1) => 0.1,
            (false, _) => 0.4,
        };
        if members.len() >= 3 && style.lacks_one(&members, at < 2) {
            return None;
        }
        let is_full = members.len() == run.len();
        let shifted = if is_full { 0..0 } else { style.misplaced(&members) };
        let placed = members[..shifted.start].iter().chain(&members[shifted.end..]);
        kept.extend(placed.filter(|it| style.fit(it.0, it.1) > least).map(|it| it.0));
    }

    let (mut alphabets, mut has_odd_start) = (0, false);
    for alphabet in [DIGITS, CAPITALS, SMALL] {
        let members = members(specimen, &order, alphabet);
        let (verdict, score, odd_ends) = match members.len() {
            0 => continue,
            // These are too few to be compared with each other.
            1..8 if members.iter().all(|it| is_like(&it)) => (Verdict::Likely, 0.0, [false; 2]),
            1..8 => (Verdict::Unlike, 0.0, [false; 2]),
            _ => {
                let (found, _) = recognize::compare(&members);
                (found.verdict, found.score, found.odd_ends)
            }
        };
        // What comes after an alphabet shows that no letter is missing from it.
        let is_followed = match alphabet {
            DIGITS => anchor.is_letters() || likes[1] >= 3,
            CAPITALS => anchor.alphabet == SMALL || likes[2] >= 3,
            _ => likes[3] >= 2,
        };
        let is_scanty = members.len() < alphabet.len() && score < 0.3;
        match verdict {
            Verdict::Sure | Verdict::Likely if is_followed || !odd_ends[1] => {
                has_odd_start |= alphabets == 0 && odd_ends[0];
                alphabets += usize::from(members.len() >= 8);
            }
            // Too ornate to recognise, but in its place.
            Verdict::Unlike if alphabet != CAPITALS && is_followed && score > 0.15 => {}
            // Other writing often fills the cells after `Z`.
            _ if alphabet == SMALL && likes[3] < 3 && (verdict == Verdict::Unlike || is_scanty) => {
                kept.retain(|character| character < '{');
                continue;
            }
            _ => return None,
        }
        kept.extend(members.iter().map(|member| member.0));
    }

    // An alphabet in another place is fine if it repeats one, as a second font does.
    let is_stray = |run: &Run| {
        !agrees(specimen, run, &order) && run.alphabet.chars().any(|it| !kept.contains(it))
    };
    if specimen.runs.iter().any(is_stray) {
        return None;
    }
    for (index, character) in order.iter_mut().enumerate() {
        let is_blank = specimen.in_cell(index).is_none();
        character.take_if(|it| it.is_ascii() && (!kept.contains(*it) || is_blank != (*it == ' ')));
    }
    let is_named = |glyph: &&Glyph| order.get(glyph.index).is_some_and(Option::is_some);
    let is_all_named = specimen.glyphs.iter().all(|glyph| is_named(&glyph));
    let (marks, likes) = (marks[0] + marks[1], likes[0] + likes[1]);
    let is_borne_out = match alphabets {
        0 | 1 => likes >= 3 && 2 * likes >= marks && anchor.is_letters(),
        _ => marks < 5 || 3 * likes >= marks,
    };
    (is_all_named && !has_odd_start || is_borne_out).then_some(order)
}

/// What is wrong with a sheet's letters, or with its digits if it has no letters.
pub(super) fn flaw(specimen: &Specimen) -> Option<Flaw> {
    // Where `A` is left out of ASCII, `@` takes its place, and is much like it.
    let starts_with_at = |run: &Run| {
        let style = Style::of(&specimen.members(run).collect::<Vec<_>>());
        let fit = |character, at: usize| style.fit(character, &specimen.glyphs[at]);
        run.alphabet == CAPITALS
            && run.start >= 2
            && fit('>', run.start - 2).min(fit('?', run.start - 1)) > 0.3
            && fit('A', run.start) < (0.8 * run.found.score).min(fit('@', run.start) + 0.25)
    };
    let has_letters = specimen.runs.iter().any(Run::is_letters);
    let mut runs = specimen.runs.iter().filter(|run| run.is_letters() == has_letters);
    let flaw =
        runs.find_map(|run| run.flaw().or(starts_with_at(run).then_some(Flaw::Misplaced('A'))));
    // Digits alone are no help where there may be letters too.
    let is_useful = |anchor: &Run| anchor.is_letters() || specimen.glyphs.len() < CAPITALS.len();
    flaw.or((!specimen.anchor().is_some_and(is_useful)).then_some(Flaw::NoAlphabet))
}

/// What was recognised of a sheet in an order of its own.
fn own(specimen: &Specimen, layout: &Layout) -> Option<Characters> {
    if specimen.runs.iter().all(|run| run.found.verdict == Verdict::Likely) {
        return None;
    }
    let mut letters: Vec<&Run> = specimen.runs.iter().filter(|run| run.is_letters()).collect();
    letters.sort_by_key(|run| run.start);
    let height = |run: &Run| specimen.members(run).map(|it| it.1.ink.height).sum::<usize>();
    let mut named: Vec<(&Run, &str)> = Vec::new();
    for case in [CAPITALS, SMALL] {
        named.extend(letters.iter().find(|run| run.alphabet == case).map(|&run| (run, case)));
    }
    // Of two alphabets drawn alike, the taller is the capitals.
    if let ([_], &[a, b, ..]) = (&named[..], &letters[..])
        && height(a).abs_diff(height(b)) >= 13
    {
        let (taller, shorter) = if height(a) > height(b) { (a, b) } else { (b, a) };
        named = vec![(taller, CAPITALS), (shorter, SMALL)];
    }
    let is_sound = |run: &&Run| !run.is_letters() && (run.flaw().is_none() || letters.is_empty());
    let digits = specimen.runs.iter().filter(is_sound).min_by_key(|run| run.start);
    named.extend(digits.map(|run| (run, run.alphabet)));

    let mut characters = vec![None; specimen.glyphs.last()?.index + 1];
    for (run, alphabet) in named {
        for (character, (_, glyph)) in alphabet.chars().zip(specimen.members(run)) {
            characters[glyph.index] = Some(character);
        }
    }
    // A blank box has a width of its own, which is the space's.
    let is_space =
        |&index: &usize| specimen.in_cell(index).is_none() && layout.cell(index).width != 0;
    if layout.separator().is_some()
        && let Some(space) = (0..layout.len().min(characters.len() + 1)).find(is_space)
    {
        characters.resize(characters.len().max(space + 1), None);
        characters[space] = Some(' ');
    }
    Some(characters)
}
