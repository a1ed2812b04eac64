//! What can be said of a sheet that is in no known order.

use super::order::Characters;
use crate::sheet::layout::Layout;
use crate::sheet::recognize::{CAPITALS, Flaw, Run, SMALL, Specimen, Style, Verdict};

/// What is wrong with a sheet's letters, or with its digits if it has no letters.
pub(super) fn flaw(specimen: &Specimen) -> Option<Flaw> {
    let has_letters = specimen.runs.iter().any(Run::is_letters);
    let mut runs = specimen.runs.iter().filter(|run| run.is_letters() == has_letters);
    let flaw = runs.find_map(|run| run.flaw().or_else(|| mark_at_an_end(specimen, run)));
    // Digits alone are no help where there may be letters too.
    let is_useful = |anchor: &Run| anchor.is_letters() || specimen.glyphs.len() < CAPITALS.len();
    flaw.or((!specimen.anchor().is_some_and(is_useful)).then_some(Flaw::NoAlphabet))
}

/// Where a letter is left out of ASCII, `@` or `[` ends the alphabet, and can pass for a letter.
/// The marks beyond it give that away.
fn mark_at_an_end(specimen: &Specimen, run: &Run) -> Option<Flaw> {
    (run.alphabet == CAPITALS).then_some(())?;
    let style = Style::of(&specimen.members(run).collect::<Vec<_>>());
    let are_marks = |marks: &str, start: usize| {
        let glyphs = specimen.glyphs.iter().skip(start);
        marks.chars().zip(glyphs).filter(|it| style.fit(it.0, it.1) > 0.35).count() == marks.len()
    };
    if run.start >= 3 && are_marks("=>?", run.start - 3) {
        return Some(Flaw::Misplaced('A'));
    }
    are_marks("\\]^", run.end()).then_some(Flaw::Misplaced('Z'))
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
