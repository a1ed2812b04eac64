//! Tells whether a sheet is in the order of a character set, which then names more of its boxes.

use super::{Margin, marks::NEARLY_ALL, sequence::Label};
use crate::charset::Charset;
use crate::sheet::mapping::{Characters, Mapping};
use crate::sheet::score::{Glyphs, TELLTALES, class_of};

/// The least score of a box that is like its character.
const LIKE: f32 = -2.0;

/// The codes that the named letters and digits are at, if they all keep to one set of them. Each
/// box that is in its place then takes its case from there.
pub(super) fn find(
    labels: &[Option<Label>],
    characters: &mut Characters,
    given: Option<&Charset>,
) -> Option<(u32, Charset)> {
    let named = || characters.iter().enumerate().filter_map(|(index, it)| Some((index, (*it)?)));
    let (index, anchor) =
        named().find(|it| it.1.is_ascii_alphabetic()).or_else(|| named().next())?;
    let charset = given.cloned().unwrap_or_else(Charset::ascii);
    let firsts = [anchor.to_ascii_uppercase(), anchor.to_ascii_lowercase(), anchor]
        .map(|it| u32::from(it).checked_sub(index as u32));
    let tcod = Charset::named("tcod").filter(|_| given.is_none()).map(|tcod| (0, tcod));
    let candidates =
        tcod.into_iter().chain(firsts.into_iter().flatten().map(|first| (first, charset.clone())));
    let in_place = |(first, charset): &(u32, Charset)| -> Characters {
        let at = |(code, label): (u32, &Option<Label>)| {
            charset.get(code).filter(|it| label.is_some_and(|label| label.stands_for(*it)))
        };
        (*first..).zip(labels).map(at).collect()
    };
    // Two alphabets can be as far apart as in ASCII by chance, so only its marks can overrule a case.
    let holds_all = |placed: &Characters| {
        let has_marks = placed.iter().flatten().filter(|it| ('['..='`').contains(it)).count() >= 3;
        let is_one_case =
            !named().any(|it| it.1.is_lowercase()) || !named().any(|it| it.1.is_uppercase());
        let holds = |(index, it): (usize, char)| {
            placed[index].is_some_and(|other| other == it || has_marks || is_one_case)
        };
        named().all(|(index, it)| {
            holds((index, it)) || it.is_ascii_digit() && placed.contains(&Some(it))
        })
    };
    let (placed, codes) = candidates
        .map(|it| (in_place(&it), it))
        .filter(|it| holds_all(&it.0))
        .max_by_key(|it| it.0.iter().flatten().count())?;
    *characters = placed.into_iter().map(|it| it.filter(char::is_ascii_alphanumeric)).collect();
    Some(codes)
}

/// Names the boxes that only their codes speak for: the space, the variants in a sheet of all ASCII,
/// and an upper half that shows its code page. Gives the codes with that page. A letter that is named
/// in this way is only a guess.
pub(super) fn complete(
    glyphs: &Glyphs,
    labels: &[Option<Label>],
    characters: &mut Characters,
    margin: &mut Margin,
    (first, mut charset): (u32, Charset),
) -> Mapping {
    let coded = |charset: &Charset| {
        Vec::from_iter((first..).take(glyphs.len()).map(|code| charset.get(code)))
    };
    let ascii = coded(&charset);
    let is_in_place =
        |index: usize| labels[index].is_some_and(|it| Some(it.character) == ascii[index]);
    let marks = || {
        (0..glyphs.len()).filter(|&index| ascii[index].is_some_and(|it| it.is_ascii_punctuation()))
    };
    // libtcod's own sheets leave `_` blank.
    let is_whole = marks().filter(|&index| is_in_place(index)).count() >= NEARLY_ALL
        && marks().filter(|&index| glyphs[index].is_none()).all(|index| ascii[index] == Some('_'))
        && marks().count() == 32
        && marks().all(|index| labels[index].is_none() || is_in_place(index));
    if charset.name() == "ascii" {
        charset = code_page(glyphs, first).unwrap_or(charset);
    }
    for (index, character) in coded(&charset).into_iter().enumerate() {
        let Some(character) = character else { continue };
        let is_named = match glyphs[index] {
            _ if !character.is_ascii() => true,
            Some(_) if character.is_ascii_alphanumeric() => {
                is_whole && characters[index].is_none() && !characters.contains(&Some(character))
            }
            Some(_) => is_whole && character != ' ',
            None => character == ' ',
        };
        if is_named && character.is_ascii_alphanumeric() {
            margin.lower(Margin { size: 0.0, at: Some(character) });
        }
        if is_named {
            characters.iter_mut().for_each(|other| _ = other.take_if(|it| *it == character));
            characters[index] = Some(character);
        }
    }
    Mapping::Codes { first, charset }
}

/// Whether two thirds of the marks are where the codes have them.
pub(super) fn has_marks_in_place(codes: &Mapping, characters: &Characters) -> bool {
    let Mapping::Codes { first, charset } = codes else { return false };
    let marks =
        (*first..).zip(characters).filter(|it| it.1.is_some_and(|it| it.is_ascii_punctuation()));
    let (placed, moved): (Vec<_>, Vec<_>) =
        marks.partition(|&(code, &mark)| charset.get(code) == mark);
    2 * moved.len() <= placed.len()
}

/// CP437 shows by its lines, or by its accented letters, since artists redraw one or the other.
fn code_page(glyphs: &Glyphs, first: u32) -> Option<Charset> {
    let alike = |charset: &Charset| -> Vec<char> {
        let is_alike = |code: u32| {
            let glyph = glyphs.get(code.checked_sub(first)? as usize)?.as_ref()?;
            charset.get(code).filter(|&it| class_of(it).is_some() && glyph.score(it) > LIKE)
        };
        (128..256).filter_map(is_alike).collect()
    };
    let [cp437, cp850, latin1] =
        ["cp437", "cp850", "latin1"].map(|name| Charset::named(name).expect("a built-in name"));
    let in_cp437 = alike(&cp437);
    let has_lines = TELLTALES.chars().all(|it| in_cp437.contains(&it));
    // Other DOS code pages share its small letters, and have capitals in place of some lines.
    let lines = glyphs.iter().skip(176_usize.saturating_sub(first as usize)).take(48).flatten();
    let capitals = lines.filter_map(|glyph| glyph.likeliest()).filter(|it| it.is_uppercase());
    let has_capitals = capitals.filter(|&it| !"HILT".contains(it)).count() >= 8;
    // Half of the letters that the model knows in each.
    if alike(&cp850).len() >= 30.max(in_cp437.len() + 6) {
        Some(cp850)
    } else if has_lines || in_cp437.len() >= 18 && !has_capitals {
        Some(cp437)
    } else {
        Some(latin1).filter(|it| alike(it).len() >= 30)
    }
}
