//! What can be said of a sheet that is in no known order.

use super::order::Characters;
use crate::sheet::layout::Layout;
use crate::sheet::recognize::{CAPITALS, Flaw, Run, SMALL, Specimen, Style, Verdict};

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
pub(super) fn characters(specimen: &Specimen, layout: &Layout) -> Option<Characters> {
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
