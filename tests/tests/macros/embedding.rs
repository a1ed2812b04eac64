//! What a call gives, and the ways to write one.

use font_runtime::{Font, fonts, include_bitfont, load::Options};

const CAPITALS: Font = include_bitfont!("fonts/capitals.png", cell = (8, 16), first = 64);

#[test]
fn the_ready_fonts_are_the_assets() {
    let sheet = |path| {
        let path = format!("{}/../{path}", env!("CARGO_MANIFEST_DIR"));
        image::open(path).unwrap().into_rgba8().into_raw()
    };
    assert!(sheet("font-runtime/fonts/font.png") == sheet("assets/font.png"));
    let whole = sheet("font-runtime/fonts/proportional.png");
    assert!(whole.starts_with(&sheet("assets/proportional.png")));
    assert_eq!(fonts::MONO, include_bitfont!("../../../assets/font.png"));
    assert!(fonts::MONO.covers("☺░é") && fonts::PROPORTIONAL.covers("Größe ÿ"));
    assert_eq!([fonts::MONO.baseline(), fonts::PROPORTIONAL.baseline()], [12, 10]);
}

#[test]
fn a_call_may_be_written_in_any_usual_way() {
    let fonts = [
        include_bitfont!(r"fonts/capitals.png", first = '@', cell = [8u32, 0x10],),
        include_bitfont!(concat!("fonts/", "capitals.png"), cell = (8, 16), first = 64),
        include_bitfont!(
            concat!(env!("CARGO_MANIFEST_DIR"), "/tests/macros/fonts/capitals.png"),
            cell = (8, 16),
            first = 64,
            proportional = false
        ),
        crate::nested::sheet!("fonts/capitals.png", (8, 16), 64),
        include_bitfont!(std::concat!["fonts", '/', "capitals.png",], cell = (8, 16), first = 64),
        include_bitfont!(
            ::core::concat!(std::env!("CARGO_MANIFEST_DIR"), "/tests/macros/fonts/capitals.png"),
            cell = (8, 16),
            first = 64
        ),
        include_bitfont!(
            concat!("fonts/", stringify!(capitals), ".png"),
            cell = (8, 16),
            first = 64
        ),
    ];
    assert_eq!(fonts, [CAPITALS; 7]);
    assert_eq!(
        include_bitfont!(
            concat!("../../../docs/fonts/score_", 0, ".png"),
            cell = (5, 12),
            first = 48
        )
        .width("0"),
        5
    );
}

#[test]
fn every_use_of_a_constant_shares_one_array() {
    #[inline(never)]
    fn elsewhere() -> &'static [u64] {
        CAPITALS.words()
    }
    assert!(std::ptr::eq(CAPITALS.words(), elsewhere()));
}

#[test]
fn a_large_font_has_the_same_words_and_is_as_constant() {
    // Tiny cells make a long table.
    const LARGE: Font = include_bitfont!(
        "../../../assets/font.png",
        cell = (2, 2),
        first = 0,
        background = "transparent"
    );
    const { assert!(LARGE.words().len() > 1024 && LARGE.covers("a")) };
    let options = Options::new().cell(2, 2).first(0).background(font_runtime::Color::TRANSPARENT);
    assert_eq!(LARGE, options.load("../assets/font.png").unwrap().font());
}

#[test]
fn a_path_in_the_body_of_a_macro_is_relative_to_that_macro() {
    assert_eq!(crate::columns(crate::nested::own_sheet!(-1), "aa"), [0, 2, 2, 4]);
}

#[test]
fn text_that_looks_like_code_stays_text() {
    let font = font_runtime::live_bitfont!(
        "fonts/capitals.png",
        cell = (8, 16),
        chars = "$0\"\\}\u{301}",
        fallback = '$'
    );
    assert!(font.covers("$0\"\\}\u{301}"));
}
