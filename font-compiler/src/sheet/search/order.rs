//! Works out which character each cell holds, from the alphabets that were found in them.

use crate::charset::Charset;
use crate::options::Options;
use crate::sheet::recognize::{
    self, CAPITALS, DIGITS, Glyph, Run, SMALL, Specimen, Style, Verdict,
};
use crate::sheet::{layout::Layout, mapping::Mapping};

/// The character in each cell, where that is known.
pub(super) type Characters = Vec<Option<char>>;

/// ASCII's runs of punctuation, before its capitals and after them.
const PUNCTUATION: [&str; 4] = ["!\"#$%&'()*+,-./", ":;<=>?@", "[\\]^_`", "{|}~"];

/// A known order that the sheet is in, with those of its characters that the sheet has.
pub(super) fn known(
    specimen: &Specimen,
    layout: &Layout,
    options: &Options,
) -> Option<(Mapping, Characters)> {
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
        Some((mapping, check(specimen, anchor, order)?))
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
pub(super) fn is_disproved(specimen: &Specimen, order: &[Option<char>]) -> bool {
    let [capitals, small, digits] = [CAPITALS, SMALL, DIGITS].map(|alphabet| {
        let members = members(specimen, order, alphabet);
        (members.len() == alphabet.len()).then(|| recognize::compare(&members))
    });
    let has_cases_exchanged =
        [capitals, small].iter().all(|it| it.is_some_and(|it| it.1 && it.0.score > 0.5));
    has_cases_exchanged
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
        if std::env::var("DBG").is_ok() {
            eprintln!(
                "   punct {:?}",
                members
                    .iter()
                    .map(|m| format!("{}{:.0}", m.0, 100.0 * style.fit(m.0, m.1)))
                    .collect::<Vec<_>>()
                    .join(" ")
            );
        } // DBG
        (marks[at], likes[at]) = (members.len(), members.iter().filter(is_like).count());
        let is_borne_out = likes[at] >= 2 && 2 * likes[at] >= marks[at];
        let least = match (is_borne_out, at) {
            (true, _) => -0.3,
            (false, 0 | 1) => 0.1,
            (false, _) => 0.4,
        };
        // Artists misplace the odd mark, but a full run that has moved is another order.
        let shifted = style.shifted(&members).unwrap_or_default();
        let cells = order.iter().flatten().filter(|&&it| run.contains(it)).count();
        let is_full = members.len() >= 3 && members.len() + 2 > cells;
        if is_full && !shifted.is_empty() {
            return None;
        }
        let placed = members[..shifted.start].iter().chain(&members[shifted.end..]);
        kept.extend(placed.filter(|it| style.fit(it.0, it.1) > least).map(|it| it.0));
    }

    let mut alphabets = 0;
    for alphabet in [DIGITS, CAPITALS, SMALL] {
        let members = members(specimen, &order, alphabet);
        let (verdict, score) = match members.len() {
            0 => continue,
            count @ 1..8 if 4 * members.iter().filter(is_like).count() > 3 * count => {
                (Verdict::Likely, 0.0)
            }
            1..8 => (Verdict::Unlike, 0.0),
            _ => (|(found, _): (recognize::Match, _)| (found.verdict, found.score))(
                recognize::compare(&members),
            ),
        };
        // Glyphs too ornate to recognise are vouched for by the punctuation on both sides.
        let is_enclosed = match alphabet {
            DIGITS => likes[0] >= 3 && score > 0.15,
            _ => likes[2] >= 3 && likes[3] >= 3 && score > 0.1,
        };
        match verdict {
            Verdict::Sure | Verdict::Likely => alphabets += usize::from(members.len() >= 8),
            Verdict::OddEnd('0' | '9' | 'A' | 'a') => alphabets += 1,
            Verdict::OddEnd('Z') if likes[2] >= 3 => alphabets += 1,
            Verdict::OddEnd('z') if likes[3] >= 2 => alphabets += 1,
            Verdict::Unlike if is_enclosed => {}
            Verdict::Unlike if alphabet == SMALL && likes[3] < 3 => {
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
    (is_all_named || is_borne_out).then_some(order)
}

/// What was recognised of a sheet in an order of its own.
pub(super) fn own(specimen: &Specimen, layout: &Layout) -> Option<Characters> {
    let anchor = specimen.anchor()?;
    // Advice that left out a part of the letters would draw wrongly.
    if specimen.flaw.is_some() || !anchor.is_letters() && specimen.glyphs.len() >= 26 {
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
    let digits = specimen.runs.iter().filter(|run| !run.is_letters()).min_by_key(|run| run.start);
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
