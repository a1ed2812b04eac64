//! The characters of a random sheet, in the orders that games use.

use fastrand::Rng;

const CAPITALS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
const SMALL: &str = "abcdefghijklmnopqrstuvwxyz";
const DIGITS: &str = "0123456789";
const KEYBOARD: &str = "QWERTYUIOPASDFGHJKLZXCVBNM";

/// Groups of characters, each of which may start a row. A space is a blank cell.
pub fn groups(random: &mut Rng) -> Vec<String> {
    let mut groups = match random.u8(..20) {
        0..=5 => vec![ascii(random)],
        6 => vec![digits(random), marks(3, random)],
        _ => own(random),
    };
    if let Some(letters) = groups.iter_mut().find(|it| it.contains(CAPITALS)) {
        let at = random.usize(..25);
        let (letter, pair) = (&CAPITALS[at..=at], &CAPITALS[at..at + 2]);
        *letters = match random.u8(..30) {
            0 | 1 => letters.replace(letter, ""),
            2 => letters.replace(pair, &String::from_iter(pair.chars().rev())),
            3 => letters.replace(letter, "") + letter,
            4 => letters.replace(CAPITALS, KEYBOARD),
            5 => letters.replace('N', "NÑ"),
            _ => return groups,
        };
    }
    groups
}

fn ascii(random: &mut Rng) -> String {
    let first = random.choice([' ', ' ', ' ', '!', '0', 'A']).unwrap();
    let last = random.choice(['Z', '_', 'z', '~', '~', '~']).unwrap();
    // Many fonts leave the rarer marks blank.
    let blanks = if random.u8(..4) == 0 { 60 } else { 0 };
    let keep =
        |it: char| if it.is_ascii_punctuation() && random.u8(..100) < blanks { ' ' } else { it };
    (first..=last).map(keep).collect()
}

fn own(random: &mut Rng) -> Vec<String> {
    let paired =
        |one: &str, other: &str| one.chars().zip(other.chars()).flat_map(|(a, b)| [a, b]).collect();
    let mut groups: Vec<String> = match random.u8(..16) {
        0..=5 => vec![CAPITALS.into()],
        6 => vec![SMALL.into()],
        7 => vec![paired(CAPITALS, SMALL)],
        _ => vec![CAPITALS.into(), SMALL.into()],
    };
    groups.extend((random.u8(..8) != 0).then(|| digits(random)));
    groups.push(marks(20, random));
    groups.extend(
        random
            .choice(["éèêàçùô", "äöüÄÖÜß", "áéíóúñ¿¡"])
            .filter(|_| random.u8(..6) == 0)
            .map(String::from),
    );
    if random.bool() {
        random.shuffle(&mut groups);
    }
    if random.u8(..4) == 0 {
        groups[0].insert(0, ' ');
    }
    groups
}

fn digits(random: &mut Rng) -> String {
    if random.u8(..4) == 0 { "1234567890" } else { DIGITS }.into()
}

/// Up to so many marks, the common ones more often.
fn marks(most: usize, random: &mut Rng) -> String {
    let mut marks = [
        ".", ",", "!", "?", ":", "-", "+", "'", "()", "/", "\"", "%", ";", "=", "*", "[]", "<>",
        "#", "_", "&", "$", "@",
    ];
    let count = random.usize(..=most);
    random.shuffle(&mut marks[..count + 2]);
    marks[..count].concat()
}
