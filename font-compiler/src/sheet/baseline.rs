//! Finds the baseline of a sheet, which does not record one.

/// Whether a character stands on the baseline in nearly every design.
pub(super) fn stands_on_it(character: char) -> bool {
    character.is_ascii_alphanumeric() && !"JQfgjpqy34579".contains(character)
}

/// The commonest number, and the least of those.
pub(super) fn commonest(mut numbers: Vec<usize>) -> Option<usize> {
    numbers.sort_unstable();
    numbers.chunk_by(|a, b| a == b).rev().max_by_key(|run| run.len()).map(|run| run[0])
}

/// Where most capitals end, else most letters and digits, else most glyphs of any kind.
/// `bottom` gives the row under a glyph's ink.
pub(super) fn infer(
    chars: &std::collections::BTreeMap<char, usize>,
    bottom: impl Fn(usize) -> Option<usize>,
) -> Option<usize> {
    let kinds: [fn(char) -> bool; 3] =
        [|letter| letter.is_ascii_uppercase() && stands_on_it(letter), stands_on_it, |_| true];
    kinds.into_iter().find_map(|is_kind| {
        let glyphs = chars.iter().filter(|&(&character, _)| is_kind(character));
        commonest(glyphs.filter_map(|(_, &glyph)| bottom(glyph)).collect())
    })
}
