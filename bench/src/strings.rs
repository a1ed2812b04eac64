//! Seeded random text.

use fastrand::Rng;

const WORDS: &str = "the of and to in that it was for on are with they at be this from have or by \
    one had not but what all were when we there can an your which their said if do will each about \
    how up out them then she many some so these would other into has more her two like him see \
    time could no make than first been its who now people my made over did down only way find use \
    may water long little very after words called just where most know Traveller, Tower WAR Valley \
    You Away, To Yard. Avenue We Treasure. lantern village, forgotten mountain river. well-worn \
    journey, northern gatekeeper whispered yesterday. twenty-four remember, beyond";

/// Printable ASCII, a sixth of it spaces.
pub fn ascii_character(rng: &mut Rng) -> char {
    if rng.u8(..6) == 0 { ' ' } else { rng.char('!'..='~') }
}

pub fn ascii(rng: &mut Rng, length: usize) -> String {
    (0..length).map(|_| ascii_character(rng)).collect()
}

pub fn push_ascii(text: &mut String, rng: &mut Rng, length: usize) {
    text.extend((0..length).map(|_| ascii_character(rng)));
}

/// Appends English words, some with pairs that fonts kern, until `text` has `length` bytes.
pub fn push_prose(text: &mut String, rng: &mut Rng, length: usize) {
    let words: Vec<&str> = WORDS.split(' ').collect();
    while text.len() < length {
        text.push_str(words[rng.usize(..words.len())]);
        text.push(' ');
    }
    text.truncate(length);
}

/// Appends some of `words`, until `text` has about `length` characters.
pub fn push_words(text: &mut String, rng: &mut Rng, words: &[&str], length: usize) {
    let mut count = 0;
    while count < length {
        let word = words[rng.usize(..words.len())];
        text.extend([word, " "]);
        count += word.chars().count() + 1;
    }
}

/// Appends Arabic words, some punctuation, and now and then a number.
pub fn push_arabic(text: &mut String, rng: &mut Rng, length: usize) {
    let mut words = Vec::new();
    while words.len() < length {
        let is_number = !words.is_empty() && rng.u8(..40) == 0;
        for _ in 0..rng.usize(2..8) {
            let letters = if rng.bool() { '\u{627}'..='\u{63a}' } else { '\u{641}'..='\u{64a}' };
            words.push(rng.char(if is_number { '0'..='9' } else { letters }));
        }
        words.extend([" ", " ", " ", " ", " ", " ", "، ", ". "][rng.usize(..8)].chars());
    }
    text.extend(&words[..length]);
}

/// Appends Cyrillic words and runs of 1,000 different ideographs, each two columns wide.
pub fn push_scripts(text: &mut String, rng: &mut Rng, columns: usize) {
    let mut room = columns;
    while room > 0 {
        let (letters, width) =
            if rng.bool() { ('А'..='я', 1) } else { ('\u{4e00}'..='\u{51e7}', 2) };
        let length = rng.usize(3..10).min((room - 1) / width);
        text.extend((0..length).map(|_| rng.char(letters.clone())));
        text.push(' ');
        room -= length * width + 1;
    }
}
