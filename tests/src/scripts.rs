//! Fonts for many scripts, whose pictures can be read back as characters.

use std::sync::LazyLock;

use fastrand::Rng;
use font_format::unicode::is_non_spacing;
use font_runtime::{Font, Text, load::Options};

use crate::picture::Picture;

/// The rows of a cell at which the code of a letter starts, and that of a mark.
const CODE_ROWS: [u32; 2] = [1, 8];

/// A Unifont `.hex` file of 8x16 cells. Each shows its code in three rows.
pub fn hex_of(characters: impl IntoIterator<Item = char>) -> String {
    let line = |character: char| {
        let (code, row) = (character as u32, CODE_ROWS[usize::from(is_non_spacing(character))]);
        let bits = if character == ' ' { 0 } else { u128::from(code) << (8 * (13 - row)) };
        format!("{code:04X}:{bits:032X}\n")
    };
    characters.into_iter().map(line).collect()
}

/// The font of [`hex_of`] some characters.
pub fn font_of(characters: impl IntoIterator<Item = char>) -> Font<'static> {
    let font = Options::new().baseline(14).load_bytes(hex_of(characters).as_bytes()).unwrap();
    Box::leak(Box::new(font)).font()
}

/// Latin with its marks, Cyrillic, Hebrew, Arabic with its forms, Thai, kana and some Hangul.
pub static WORLD: LazyLock<Font> = LazyLock::new(|| {
    let blocks = [' '..='~', '¡'..='\u{6ff}', 'ก'..='\u{e4e}', 'Ḁ'..='ỹ', '‐'..='…', '、'..='ヿ'];
    let forms = ['\u{fb50}'..='\u{fbff}', '\u{fe80}'..='\u{fefc}'];
    font_of(blocks.into_iter().chain(forms).flatten().chain("한국어말".chars()))
});

/// The rows of a picture in such fonts, from left to right. A mark follows its letter.
pub fn read_back(picture: &Picture) -> Vec<String> {
    let code = |left: u32, top: u32| {
        let bit = |at: u32| u32::from(picture.at(left + at % 8, top + at / 8)[0] != 0);
        char::from_u32((0..24).fold(0, |code, at| code << 1 | bit(at))).filter(|&it| it != '\0')
    };
    let cell = |x, y| [code(x, y + CODE_ROWS[0]).or(Some(' ')), code(x, y + CODE_ROWS[1])];
    let row =
        |y| (0..picture.size[0]).step_by(8).flat_map(|x| cell(x, y)).flatten().collect::<String>();
    let mut rows: Vec<String> =
        (0..picture.size[1]).step_by(16).map(|y| row(y).trim_end().into()).collect();
    while rows.pop_if(|row| row.is_empty()).is_some() {}
    rows
}

/// What a text in such fonts draws.
pub fn shown(text: &Text) -> Vec<String> {
    read_back(&Picture::drawn([256, 96], |canvas| canvas.draw([0.0; 2], text)))
}

/// Pieces of several scripts, with marks, controls and brackets.
pub fn random_mixture(rng: &mut Rng, most: usize) -> String {
    const PIECES: [&str; 24] = [
        " ",
        " ",
        " ",
        "ab",
        "e\u{302}\u{323}",
        "а\u{301}",
        "אב",
        "ג\u{5b8}",
        "لا",
        "سل",
        "م\u{64e}",
        "ا",
        "12",
        "(",
        ")",
        "-",
        "\u{ad}",
        "\t",
        "\n",
        "\u{2067}",
        "\u{2069}",
        "\u{200c}",
        "ที่",
        "漢",
    ];
    (0..rng.usize(..most)).map(|_| PIECES[rng.usize(..PIECES.len())]).collect()
}
