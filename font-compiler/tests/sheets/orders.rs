//! The order of a sheet's characters is told from its letters.

use image::{Rgba, RgbaImage, imageops};

use crate::fixtures::*;

fn grid(text: &str, columns: usize) -> RgbaImage {
    arrange(&letters(text), columns, [0, 0], CLEAR)
}

#[test]
fn ascii_may_start_and_end_anywhere() {
    for (first, last) in
        [('!', '~'), (' ', '_'), (' ', 'z'), ('0', 'Z'), ('A', 'z'), ('a', 'z'), ('0', '9')]
    {
        let text = span(first, last);
        read(&grid(&text, 10), &[]).assert_draws(&text, &letters(&text));
    }
}

#[test]
fn letters_of_one_case_stand_in_for_the_other() {
    let capitals = grid(&span(' ', 'Z'), 20);
    read(&capitals, &[]).assert_draws("quiz", &letters("QUIZ"));
    assert!(read(&capitals, &["fold_case=false"]).packed().find('q').is_none());
    read(&grid(&span('a', 'z'), 13), &[]).assert_draws("QUIZ", &letters("quiz"));
}

#[test]
fn blank_cells_and_a_signature_are_unmapped() {
    let text = span(' ', 'Z').replace(['#', '$', '%', '&', '<', '=', '>', '@'], " ")
        + "   drawn by nobody";
    let font = read(&grid(&text, 40), &[]);
    let expected: String = (' '..='Z').filter(|&it| text.contains(it)).chain('a'..='z').collect();
    assert_eq!(font.chars(), expected);
    font.assert_draws("abc", &letters("ABC"));
}

#[test]
fn what_was_worked_out_can_be_given_as_options() {
    let sheet = grid(&span(' ', 'Z').replace('#', " "), 20);
    let compiled = try_read(&sheet, &[]).unwrap();
    let mut options = font_compiler::Options::default();
    for (name, value) in compiled.sheet.unwrap().inferred {
        options.set(name, value).unwrap();
    }
    let png = encode(sheet, image::ImageFormat::Png);
    let again = font_compiler::compile_bytes(&png, &options).unwrap();
    assert_eq!((again.words, again.sheet.unwrap().inferred), (compiled.words, Vec::new()));
}

#[test]
fn libtcods_order_is_known() {
    let rows = [
        span(' ', '?'),
        "@[\\]^_`{|}~░▒▓│─┼".into(),
        "↑↓←→".into(),
        span('A', 'Z'),
        span('a', 'z'),
    ];
    let sheet = grid(&rows.map(|row| format!("{row:32}")).concat(), 32);
    read(&sheet, &[]).assert_is_ascii();
    assert_eq!(read(&sheet, &[]), read(&sheet, &["cell=8x16", "charset=tcod"]));
}

#[test]
fn an_order_of_the_sheets_own_is_refused_with_options_that_work() {
    let (capitals, small, digits) = (span('A', 'Z'), span('a', 'z'), span('0', '9'));
    let sheet = grid(&format!("{digits}.,{capitals}!?"), 16);
    let line = format!(
        "\nit may be right with: cell = (8, 16), chars = \"{digits}\\0\\0{capitals}\", fold_case = true\n"
    );
    refused(&sheet, &[], &["48 cells of 8x16", &line]);

    let without_backtick = span(' ', '~').replace('`', "");
    for text in
        [format!("{capitals}1234567890"), format!("{small}{capitals}{digits}"), without_backtick]
    {
        let known: String = text.chars().filter(char::is_ascii_alphanumeric).collect();
        advised(&grid(&text, 16)).assert_draws(&known, &letters(&known));
    }
    // Each alphabet starts a row.
    let ragged = grid(&format!("{digits:16}{capitals:32}{small}"), 16);
    advised(&ragged).assert_draws("09AZaz", &letters("09AZaz"));
}

#[test]
fn a_strip_as_love_has_it_is_advised_with_its_space() {
    let text = format!(" {}{}{}.,!?", span('a', 'z'), span('A', 'Z'), span('0', '9'));
    let boxes: Vec<_> = proportional_letters(&text).iter().map(|tile| trimmed(tile, 1)).collect();
    let framed = arrange(&boxes, text.len(), [1, 1], YELLOW);
    let strip = imageops::crop_imm(&framed, 0, 1, framed.width(), 12).to_image();
    advised(&strip).assert_draws(&text[..63], &boxes);
}

#[test]
fn a_flawed_alphabet_is_refused_with_its_cause_and_no_guess() {
    let ascii = span(' ', '~');
    let greek = "AßXδEΦΓHIΘKΩMNOπΘPΣTYσΩ≡φZ";
    for (text, cause) in [
        (ascii.replace('Q', ""), "missing or out of order"),
        (ascii.replace('A', ""), "near 'A'"),
        (span('A', 'Y') + &span('0', '9'), "near 'Z'"),
        (ascii.replace("ST", "TS"), "near 'S'"),
        (ascii.replace(&span('A', 'Z'), greek), "Greek or Cyrillic"),
        (ascii_in_keyboard_order(), "shows an alphabet in order"),
    ] {
        let message = try_read(&grid(&text, 16), &[]).map(|_| &text).unwrap_err().to_string();
        assert!(message.contains(cause) && !message.contains("may be right"), "{text}: {message}");
    }
}

#[test]
fn letters_are_seen_inside_an_outline_and_through_faint_noise() {
    let text = span(' ', 'Z');
    let outline = |tile: &RgbaImage| {
        let mut outlined = RgbaImage::new(12, 20);
        for at in 0..25 {
            imageops::overlay(&mut outlined, &recolor(tile, BLACK, CLEAR), at % 5, at / 5);
        }
        imageops::overlay(&mut outlined, tile, 2, 2);
        outlined
    };
    let outlined: Vec<_> = letters(&text).iter().map(outline).collect();
    read(&arrange(&outlined, 20, [0, 0], CLEAR), &[]).assert_draws(&text, &outlined);

    let mut noisy = recolor(&grid(&text, 20), WHITE, BLACK);
    noisy
        .pixels_mut()
        .step_by(7)
        .filter(|it| **it == BLACK)
        .for_each(|it| *it = Rgba([3, 3, 3, 255]));
    let font = read(&noisy, &[]);
    let solid = font.ink('K').into_iter().filter(|it| it.2 == u32::MAX).map(|it| (it.0, it.1));
    assert_eq!(solid.collect::<Vec<_>>(), ink_of(&letters("K")[0]));
}
