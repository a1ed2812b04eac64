//! Unicode's own tests, through our layout. Debian's `unicode-data` has the files, and
//! `UNICODE_DATA` may name another folder.

use std::collections::BTreeSet;

use font_runtime::{Direction, Font, Glyph, Text};
use tests::scripts::font_of;

use crate::PLAIN;

fn cases(name: &str) -> Vec<String> {
    let folder = std::env::var("UNICODE_DATA").unwrap_or("/usr/share/unicode".into());
    let path = format!("{folder}/{name}");
    let file = std::fs::read_to_string(&path).unwrap_or_else(|error| panic!("{path}: {error}"));
    let cases = file.lines().filter_map(|line| line.split('#').next());
    cases.filter(|case| !case.trim().is_empty()).map(String::from).collect()
}

fn characters(codes: &str) -> impl Iterator<Item = char> {
    codes.split_whitespace().filter_map(|code| char::from_u32(u32::from_str_radix(code, 16).ok()?))
}

/// Of the characters in the bidi test, those that have no glyph: controls, joiners and marks.
fn is_invisible(character: char) -> bool {
    let is_format = matches!(character, '\u{ad}' | '\u{61c}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{206f}');
    is_format || character.is_control() || font_format::unicode::is_non_spacing(character)
}

fn takes_room(glyph: &Glyph) -> bool {
    glyph.size.width != 0.0
}

/// For each letter after the first, whether wrapping and the case agree that a line may break since
/// the letter before. Breaks among blanks and invisible characters all look alike.
fn agreements(font: Font, case: &str) -> Vec<bool> {
    // A break after this saves the case from being cut as a word that does not fit. The override
    // keeps letters in the order of their places.
    const LEAD: &str = "\u{202d}x\u{200b}";
    let may_break: Vec<bool> = case.split_whitespace().step_by(2).map(|it| it == "÷").collect();
    let (string, style) =
        (LEAD.chars().chain(characters(case)).collect::<String>(), PLAIN.tab_width(1));
    let whole = Text::new(font, &string, &style);
    let is_letter = |it: &Glyph| takes_room(it) && !matches!(it.character, ' ' | '\u{3000}');
    let letters: Vec<Glyph> = whole.glyphs().filter(is_letter).skip(1).collect();
    let agrees = |pair: &[Glyph]| {
        let wrapped = Text::new(font, &string, &style.wrap(pair[1].position[0] + 7.0));
        let between = pair[0].byte_index + 1..=pair[1].byte_index;
        let breaks = wrapped.lines().any(|line| between.contains(&line.range.start));
        breaks == may_break[pair[0].char_index - 2..=pair[1].char_index - 3].contains(&true)
    };
    letters.windows(2).map(agrees).collect()
}

#[test]
fn lines_break_as_in_the_line_break_test() {
    let cases = cases("auxiliary/LineBreakTest.txt");
    let used: BTreeSet<char> = cases.iter().flat_map(|case| characters(case)).collect();
    let font = font_of(used.into_iter().chain(['x']).collect::<BTreeSet<_>>());
    let outcomes = cases.iter().map(|case| (case, agreements(font, case)));
    let tried: Vec<_> = outcomes.filter(|(_, agreements)| !agreements.is_empty()).collect();
    let failed: Vec<_> =
        tried.iter().filter(|(_, it)| it.contains(&false)).map(|it| it.0).collect();
    println!("{failed:#?}\n{} of {} differ, of {} in all", failed.len(), tried.len(), cases.len());
    // docs/translations.md says which rules these are.
    assert!(tried.len() > 4000 && failed.len() <= 77);
}

#[test]
fn lines_are_ordered_as_in_the_bidi_character_test() {
    let (font, cases) = (font_of(['?', 'א']), cases("BidiCharacterTest.txt"));
    assert!(cases.len() > 90_000);
    for case in &cases {
        let fields: Vec<&str> = case.split(';').collect();
        let string: String = characters(fields[0]).collect();
        let directions = [Direction::LeftToRight, Direction::RightToLeft, Direction::Auto];
        let style = PLAIN.direction(directions[fields[1].parse::<usize>().unwrap()]);
        let mut glyphs: Vec<Glyph> =
            Text::new(font, &string, &style).glyphs().filter(takes_room).collect();
        glyphs.sort_by(|a, b| a.position[0].total_cmp(&b.position[0]));
        let seen: Vec<usize> = glyphs.iter().map(|glyph| glyph.char_index).collect();
        let expected = fields[4].split_whitespace().map(|index| index.parse().unwrap());
        let shows = |&index: &usize| !is_invisible(string.chars().nth(index).unwrap());
        assert_eq!(seen, Vec::from_iter(expected.filter(shows)), "{case}");
    }
}
