//! Picks a sheet's own letters and digits from among those that are in order, and tells their case.

use super::{ALPHABET, orders::GAIN, sequence::Label};
use crate::ink::distance;
use crate::sheet::mapping::Characters;
use crate::sheet::score::{Glyph, Glyphs};

/// A shorter run of letters than this may be part of a title.
const SHORT: usize = 5;

/// A box with the letter or digit that it was labelled with.
type Member = (usize, char);

/// The first copy of the digits, and of each case of the alphabet. `color` gives that of a box.
pub(super) fn name(
    glyphs: &Glyphs,
    labels: &[Option<Label>],
    color: &dyn Fn(usize) -> u32,
) -> Characters {
    let mut characters = vec![None; glyphs.len()];
    let runs = runs(glyphs, labels);
    let digits = copies(&runs, char::is_ascii_digit);
    let mut letters = copies(&runs, char::is_ascii_uppercase);
    // Part of an alphabet may be another script that starts alike, so it must be plain.
    let is_plain = |&(index, letter): &Member| {
        glyphs[index].as_ref().is_some_and(|it| it.score_in_any_case(letter) > -GAIN / 2.0)
    };
    letters
        .retain(|copy| copy.len() >= ALPHABET || copy.len() >= SHORT && copy.iter().all(is_plain));
    for &(index, digit) in digits.first().into_iter().flatten() {
        characters[index] = Some(digit);
    }
    // From -1 for plain capitals to 1 for plain small letters.
    let smallness = |copy: &Vec<Member>| {
        let of = |glyph: &Glyph, letter: char| {
            glyph.score(letter.to_ascii_lowercase()) - glyph.score(letter)
        };
        let all = copy
            .iter()
            .filter_map(|&(index, letter)| Some(of(glyphs[index].as_ref()?, letter).tanh()));
        all.sum::<f32>() / copy.len() as f32
    };
    let Some(first) = letters.first() else { return characters };
    let own = smallness(first);
    // A second alphabet is the other case, unless it is a second font: one with its own colour or digits.
    let is_other_case = |copy: &&Vec<Member>| {
        let is_same_font = digits.len() < 2 && distance(color(first[0].0), color(copy[0].0)) < 48;
        is_same_font || (smallness(copy) - own).abs() > 1.0
    };
    let unlikeness = |copy: &&Vec<Member>| ((smallness(copy) - own).abs() * 2.0) as u8;
    let second = letters[1..].iter().rev().filter(is_other_case).max_by_key(unlikeness);
    let is_small = own > second.map_or(0.0, |it| smallness(it) + 0.1);
    for (copy, is_small) in [(Some(first), is_small), (second, !is_small)] {
        for &(index, letter) in copy.into_iter().flatten() {
            characters[index] = Some(if is_small { letter.to_ascii_lowercase() } else { letter });
        }
    }
    characters
}

/// The stretches of letters or of digits, without short ones that only repeat what a long one has.
fn runs(glyphs: &Glyphs, labels: &[Option<Label>]) -> Vec<Vec<Member>> {
    let inked = (0..glyphs.len()).filter(|&index| glyphs[index].is_some());
    let all: Vec<Member> =
        inked.map(|index| (index, labels[index].map_or(' ', |it| it.character))).collect();
    let goes_on = |&(_, a): &Member, &(_, b): &Member| match (a, b) {
        ('0'..='9', '0'..='9') => true,
        ('A'..='Z', 'A'..='Z') => b != 'A' || matches!(a, 'A' | 'B' | 'P'),
        _ => false,
    };
    let runs: Vec<&[Member]> =
        all.chunk_by(goes_on).filter(|run| run[0].1.is_ascii_alphanumeric()).collect();
    let is_plain = |run: &[Member]| {
        run.len() >= SHORT
            && run.iter().map(|&it| score(glyphs, it)).sum::<f32>() > -(run.len() as f32)
    };
    let mut longest = [0; 128];
    for (run, member) in runs.iter().flat_map(|run| run.iter().map(move |member| (run, member))) {
        longest[member.1 as usize] = run.len().max(longest[member.1 as usize]);
    }
    let is_repeat =
        |run: &[Member]| run.iter().all(|it| longest[it.1 as usize] > run.len().max(SHORT - 1));
    runs.iter()
        .filter(|run| run.len() >= ALPHABET || is_plain(run) || !is_repeat(run))
        .map(|run| run.to_vec())
        .collect()
}

fn score(glyphs: &Glyphs, (index, character): Member) -> f32 {
    glyphs[index].as_ref().map_or(f32::MIN, |glyph| glyph.score_in_any_case(character))
}

/// Sorts the members of one kind into copies of their alphabet. The second `B` is of the second copy,
/// but where one copy lacks a letter, that letter goes with its neighbours.
fn copies(runs: &[Vec<Member>], is_kind: fn(&char) -> bool) -> Vec<Vec<Member>> {
    let mut counts = [0; 128];
    let mut with_rank = |&member: &Member| {
        counts[member.1 as usize] += 1;
        (member, counts[member.1 as usize] - 1)
    };
    let runs = runs.iter().filter(|run| is_kind(&run[0].1));
    let runs = Vec::from_iter(runs.map(|run| Vec::from_iter(run.iter().map(&mut with_rank))));
    let mut copies: Vec<Vec<Member>> = vec![Vec::new(); counts.into_iter().max().unwrap_or(0)];
    let count = copies.len();
    for run in &runs {
        let whole = Vec::from_iter(run.iter().filter(|it| counts[it.0.1 as usize] == count));
        for &(member, rank) in run {
            let after = whole.partition_point(|it| it.0.0 < member.0);
            let nearest = whole[after.saturating_sub(1)..]
                .iter()
                .take(2)
                .min_by_key(|it| it.0.0.abs_diff(member.0));
            let lacks_it = |copy: &usize| copies[*copy].iter().all(|it| it.1 != member.1);
            let copy = nearest.map(|it| it.1).filter(lacks_it).unwrap_or(rank);
            copies[copy].push(member);
        }
    }
    copies.retain(|copy| !copy.is_empty());
    copies
}
