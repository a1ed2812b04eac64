//! Names the punctuation marks that are in an order.

use std::collections::BTreeSet;

use super::{loose, orders::GAIN, sequence::Label};
use crate::sheet::mapping::Characters;
use crate::sheet::score::{Glyph, Glyphs};

/// So many of ASCII's 32 marks show that a sheet has them all.
pub(super) const NEARLY_ALL: usize = 28;

/// Names the marks that are plainly the ones of their places, the likeliest first.
pub(super) fn name_plain(glyphs: &Glyphs, labels: &[Option<Label>], characters: &mut Characters) {
    const PLAIN: f32 = -1.5;
    name(glyphs, labels, characters, |glyph, mark| glyph.score(mark) == 0.0);
    name(glyphs, labels, characters, |glyph, mark| glyph.score(mark) > PLAIN);
}

/// Names those that no other box has turned out to be. One may look more like another mark, but a
/// logo is like none at all. In a sheet with nearly all of ASCII's marks, any variant keeps its place.
pub(super) fn name_the_rest(
    glyphs: &Glyphs,
    labels: &[Option<Label>],
    characters: &mut Characters,
) {
    const AS_A_MARK: f32 = -8.0;
    const AS_A_LOGO: f32 = -3.0;
    let is_whole = labels.iter().flatten().filter(|it| it.character.is_ascii_punctuation()).count()
        >= NEARLY_ALL;
    name(glyphs, labels, characters, |glyph, mark| {
        let is_mark = glyph.likeliest().is_some_and(|it| it.is_ascii_punctuation());
        is_whole || glyph.score(mark) > if is_mark { AS_A_MARK } else { AS_A_LOGO }
    });
    prefer_parentheses(glyphs, characters);
}

fn name(
    glyphs: &Glyphs,
    labels: &[Option<Label>],
    characters: &mut Characters,
    is_like: impl Fn(&Glyph, char) -> bool,
) {
    let mut taken = BTreeSet::from_iter(characters.iter().flatten().copied());
    for (index, (glyph, label)) in glyphs.iter().zip(labels).enumerate() {
        let (Some(glyph), Some(label), None) = (glyph, *label, characters[index]) else { continue };
        // The orders are blind to case, so the marks after `z` may be labelled as those after `Z`.
        let after_z =
            "[\\]^".contains(label.character).then(|| char::from(label.character as u8 + 32));
        let mark = [label.character].into_iter().chain(after_z).find(|it| !taken.contains(it));
        let is_sure = |&it: &char| label.margin > loose::needed(it) && is_like(glyph, it);
        characters[index] = mark.filter(char::is_ascii_punctuation).filter(is_sure);
        taken.extend(characters[index]);
    }
}

/// A sheet with one pair of brackets has parentheses, though a blocky font draws them square.
fn prefer_parentheses(glyphs: &Glyphs, characters: &mut Characters) {
    if let Some(at) = characters.windows(2).position(|pair| pair == [Some('['), Some(']')])
        && !characters.iter().any(|it| matches!(it, Some('(' | ')')))
        && glyphs[at].as_ref().is_some_and(|glyph| glyph.score('(') > -GAIN)
    {
        characters[at..at + 2].copy_from_slice(&[Some('('), Some(')')]);
    }
}
