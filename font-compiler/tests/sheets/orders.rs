//! The order of a sheet's characters is told from its letters.

use font_compiler::Value;
use image::{Rgba, RgbaImage, imageops};

use crate::fixtures::*;

fn sheet_of(text: &str, columns: usize) -> RgbaImage {
    grid(&letters(text), columns)
}

#[test]
fn ascii_may_start_and_end_anywhere() {
    for (first, last) in
        [('!', '~'), (' ', '_'), (' ', 'z'), ('0', 'Z'), ('A', 'z'), ('a', 'z'), ('0', '9')]
    {
        let text = span(first, last);
        read(&sheet_of(&text, 10), &[]).assert_draws(&text, &letters(&text));
    }
}

#[test]
fn letters_of_one_case_stand_in_for_the_other() {
    let capitals = sheet_of(&span(' ', 'Z'), 20);
    read(&capitals, &[]).assert_draws("quiz", &letters("QUIZ"));
    assert!(read(&capitals, &["fold_case=false"]).packed().find('q').is_none());
    read(&sheet_of(&span('a', 'z'), 13), &[]).assert_draws("QUIZ", &letters("quiz"));
}

#[test]
fn blank_cells_and_a_signature_are_unmapped() {
    let text = span(' ', 'Z').replace(['#', '$', '%', '&', '<', '=', '>', '@'], " ")
        + "   drawn by nobody";
    let font = read(&sheet_of(&text, 40), &[]);
    let expected: String = (' '..='Z').filter(|&it| text.contains(it)).chain('a'..='z').collect();
    assert_eq!(font.chars(), expected);
    font.assert_draws("abc", &letters("ABC"));
}

#[test]
fn what_was_worked_out_can_be_given_as_options() {
    let own = span('A', 'Z') + "♥\"!" + &span('0', '9');
    let sheets = [
        sheet_of(&span(' ', 'Z').replace('#', " "), 20),
        sheet_of(&format!("{:20}{own}", "Title"), 20),
        grid(&proportional_letters(&own), 8),
        arrange(&tight_letters(&own.replace('♥', "¶")), 12, [0, 2], CLEAR),
    ];
    for sheet in sheets {
        let compiled = try_read(&sheet, &[]).unwrap();
        let mut options = font_compiler::Options::default();
        for (name, value) in compiled.sheet.unwrap().inferred {
            options.set(name, value).unwrap();
        }
        let png = encode(sheet, image::ImageFormat::Png);
        let again = font_compiler::compile_bytes(&png, &options).unwrap();
        assert_eq!((again.words, again.sheet.unwrap().inferred), (compiled.words, Vec::new()));
    }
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
    let sheet = sheet_of(&rows.map(|row| format!("{row:32}")).concat(), 32);
    read(&sheet, &[]).assert_is_ascii();
    assert_eq!(read(&sheet, &[]), read(&sheet, &["cell=8x16", "charset=tcod"]));
}

#[test]
fn an_order_of_the_sheets_own_is_read_with_its_punctuation() {
    let (capitals, small, digits) = (span('A', 'Z'), span('a', 'z'), span('0', '9'));
    let paired: String = capitals.chars().zip(small.chars()).flat_map(|(a, b)| [a, b]).collect();
    for text in [
        format!("{digits}.,{capitals}!?"),
        format!("{capitals}1234567890:;'\"-+=/()[]<>%&#*_@$"),
        format!("{small}{capitals}{digits}éèàÖñ"),
        format!("?!{paired}"),
        format!("{digits:16}{capitals:32}{small}"),
        span(' ', '~').replace('`', ""),
        ascii_in_keyboard_order(),
    ] {
        for tiles in [letters(&text), proportional_letters(&text)] {
            read(&grid(&tiles, 16), &[]).assert_shapes(&text, &tiles);
        }
    }
}

#[test]
fn letters_in_no_order_at_all_are_named_by_their_shapes() {
    let mut text: Vec<char> = ('A'..='Z').chain(".,!?".chars()).collect();
    fastrand::Rng::with_seed(1).shuffle(&mut text);
    let text = String::from_iter(text);
    read(&sheet_of(&text, 10), &[]).assert_shapes(&text, &letters(&text));
}

#[test]
fn a_strip_as_love_has_it_is_read_with_its_space() {
    let text = format!(" {}{}{}.,!?", span('a', 'z'), span('A', 'Z'), span('0', '9'));
    let boxes: Vec<_> = proportional_letters(&text).iter().map(|tile| trimmed(tile, 1)).collect();
    let framed = arrange(&boxes, text.len(), [1, 1], YELLOW);
    let strip = imageops::crop_imm(&framed, 0, 1, framed.width(), 12).to_image();
    read(&strip, &[]).assert_draws(&text, &boxes);
}

#[test]
fn a_letter_that_is_missing_moved_or_added_moves_no_other() {
    let own = span('A', 'Z') + &span('0', '9');
    for text in [
        own.replace('W', ""),
        own.replace('A', ""),
        own.replace('Z', ""),
        own.replace('Q', "") + "Q",
        own.replace('N', "NÑ"),
        own.replace("ST", "TS"),
    ] {
        let font = read(&sheet_of(&text, 16), &["fold_case=false"]);
        font.assert_shapes(&text, &letters(&text));
        assert_eq!(font.chars().chars().count(), 1 + text.chars().count(), "{text}");
    }
}

#[test]
fn what_is_not_sure_is_left_out_and_reported() {
    let compiled = try_read(&sheet_of(&(span('A', 'Z') + "♥!☺?"), 10), &[]).unwrap();
    let sheet = compiled.sheet.unwrap();
    assert_eq!(
        sheet.unnamed.iter().map(|it| (it.x, it.y)).collect::<Vec<_>>(),
        [(48, 32), (64, 32)]
    );
    assert!(sheet.inferred.contains(&("chars", Value::Text(span('A', 'Z') + "\0!\0?"))));
}

#[test]
fn a_logo_is_not_named_by_its_place_but_a_variant_in_all_of_ascii_is() {
    let partial = span(' ', 'Z').replace('#', "☺");
    assert!(read(&sheet_of(&partial, 20), &[]).packed().find('#').is_none());
    read(&sheet_of(&span(' ', '~').replace('^', "↑"), 16), &[]).assert_draws("^", &letters("↑"));
}

#[test]
fn a_title_is_no_part_of_the_font() {
    let text = span('A', 'Z') + &span('0', '9');
    let title: Vec<_> =
        letters("ABC Font v2  ").iter().map(|it| recolor(it, YELLOW, CLEAR)).collect();
    let font = read(&grid(&[title, letters(&text)].concat(), 13), &[]);
    font.assert_draws(&text, &letters(&text));
    font.assert_draws("font", &letters("FONT"));
    assert!(font.colors('A').iter().all(|&color| color == u32::MAX));
}

#[test]
fn of_two_copies_the_first_is_the_font() {
    for text in [span('0', '9'), span('A', 'Z') + "0123456789.,!?"] {
        let first = grid(&letters(&text), 10);
        let bold: Vec<_> = letters(&text)
            .iter()
            .map(|it| {
                RgbaImage::from_fn(8, 16, |x, y| {
                    if it[(x, y)] == WHITE || it[(x, y.max(1) - 1)] == WHITE {
                        YELLOW
                    } else {
                        CLEAR
                    }
                })
            })
            .collect();
        let small = padded(&grid(&proportional_letters(&text), 8), 80, first.height());
        for second in
            [recolor(&first, YELLOW, CLEAR), grid(&bold, 10), recolor(&small, YELLOW, CLEAR)]
        {
            let font = read(&grid(&[first.clone(), second], 1), &[]);
            font.assert_shapes(&text, &letters(&text));
            font.assert_shapes(&text.to_lowercase(), &letters(&text));
        }
    }
}

#[test]
fn small_capitals_are_the_small_letters() {
    let capitals = span('A', 'Z');
    let lowered = |tile: &RgbaImage| {
        RgbaImage::from_fn(8, 16, |x, y| {
            *tile.get_pixel_checked(x, y.wrapping_sub(2)).unwrap_or(&CLEAR)
        })
    };
    let tiles = [letters(&capitals), proportional_letters(&capitals).iter().map(lowered).collect()]
        .concat();
    read(&grid(&tiles, 13), &[]).assert_shapes(&(capitals + &span('a', 'z')), &tiles);
}

#[test]
fn digits_among_icons_are_a_font() {
    let text = span('0', '9') + "♥♦♣♠☺☼";
    let font = read(&sheet_of(&text, 8), &[]);
    font.assert_shapes(&span('0', '9'), &letters(&text));
    assert!(!font.chars().contains(char::is_alphabetic));
}

#[test]
fn a_sheet_that_is_turned_over_is_called_that() {
    let sheet = sheet_of(&span(' ', '~'), 16);
    refused(&imageops::flip_vertical(&sheet), &[], &["upside down", "flip it"]);
    refused(&imageops::flip_horizontal(&sheet), &[], &["mirrored", "flip it"]);
}

#[test]
fn another_script_and_a_page_of_text_are_refused() {
    refused(&sheet_of("αßΓδεΦ≡Θ∩µπΩσΣτφ∞±÷≈√ⁿ²⌠⌡¥", 13), &[], &[NO_ALPHABET, "`chars = "]);
    let page =
        "the quick brown fox jumps over the lazy dog, and then it runs off into the woods again";
    refused(&sheet_of(page, 20), &[], &[NO_ALPHABET]);
}

#[test]
fn a_chequerboard_is_ground() {
    let text = span('0', '9') + ":";
    let mut sheet = sheet_of(&text, 12);
    for (x, y, pixel) in sheet.enumerate_pixels_mut().filter(|it| it.2[3] == 0) {
        *pixel =
            [Rgba([128, 128, 128, 255]), Rgba([192, 192, 192, 255])][(x / 8 + y / 8) as usize % 2];
    }
    read(&sheet, &[]).assert_draws(&text, &letters(&text));
    read(&sheet, &["cell=8x16", "first=48"]).assert_draws(&text, &letters(&text));
}

#[test]
fn letters_are_seen_inside_an_outline_and_through_faint_noise() {
    let text = span(' ', 'Z');
    let outlined: Vec<_> = letters(&text).iter().map(|tile| outlined(tile, 2)).collect();
    read(&arrange(&outlined, 20, [0, 0], CLEAR), &[]).assert_draws(&text, &outlined);

    let mut noisy = recolor(&sheet_of(&text, 20), WHITE, BLACK);
    noisy
        .pixels_mut()
        .step_by(7)
        .filter(|it| **it == BLACK)
        .for_each(|it| *it = Rgba([3, 3, 3, 255]));
    let font = read(&noisy, &[]);
    let solid = font.ink('K').into_iter().filter(|it| it.2 == u32::MAX).map(|it| (it.0, it.1));
    assert_eq!(solid.collect::<Vec<_>>(), ink_of(&letters("K")[0]));
}
