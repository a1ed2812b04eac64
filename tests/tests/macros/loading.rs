//! `load` is the macro at run time.

use font_runtime::load::{Error, Ink, LiveFont, LoadedFont, Options};
use font_runtime::{Color, fonts, include_bitfont, live_bitfont};

use crate::fixture;

/// Asserts that both macros and the methods give the same words.
macro_rules! assert_same {
    ($path:literal, $methods:expr, $($options:tt)*) => {
        let loaded = $methods.load(fixture("..").join($path)).unwrap();
        assert_eq!(loaded.font().words(), include_bitfont!($path, $($options)*).words());
        assert_eq!(loaded.font().words(), live_bitfont!($path, $($options)*).words());
    };
}

#[test]
fn every_option_gives_the_words_of_the_macro() {
    let new = Options::new;
    assert_same!("../../../assets/font.png", new(),);
    assert_same!(
        "fonts/capitals.png",
        new().cell(7, 15).origin(8, 1).gap(1, 2).columns(3).by_column(true).chars("AB\nC"),
        cell = (7, 15),
        origin = (8, 1),
        gap = (1, 2),
        columns = 3,
        by_column = true,
        chars = "AB\nC"
    );
    assert_same!(
        "fonts/capitals.png",
        new()
            .cell(8, 16)
            .charset("latin1")
            .first(192)
            .proportional(true)
            .spacing(-1)
            .space_width(5),
        cell = (8, 16),
        charset = "latin1",
        first = 192,
        proportional = true,
        spacing = -1,
        space_width = 5
    );
    assert_same!(
        "fonts/capitals.png",
        new().cell(8, 16).first(64).widths_file("capitals.ini").centered(true),
        cell = (8, 16),
        first = 64,
        widths = "capitals.ini",
        centered = true
    );
    assert_same!(
        "fonts/capitals.png",
        new().widths(&[8, 7, 9]).first(64).fold_case(true).fallback('B').kerning(&[("AB", -1)]),
        widths = [8, 7, 9],
        first = 64,
        fold_case = true,
        fallback = 'B',
        kerning = [("AB", -1)]
    );
    assert_same!(
        "fonts/framed.png",
        (new().separator(Color::rgb(255, 255, 0)).background(Color::rgb(255, 0, 255)))
            .ink(Ink::Mask)
            .chars("ab"),
        separator = "#ffff00",
        background = "#ff00ff",
        ink = "mask",
        chars = "ab"
    );
    assert_same!(
        "../../../assets/font.png",
        new().subset_range('a'..='z').subset("äö").subset("!").kerning(&[]),
        subset = ['a'..='z', "äö", '!'],
        kerning = []
    );
    assert_same!(
        "fonts/two.hex",
        new().size(8).line_height(11).baseline(6),
        size = 8,
        line_height = 11,
        baseline = 6
    );
    assert_same!(
        "../../../font-compiler/tests/formats/fonts/smooth.otf",
        new().size(13).antialias(false),
        size = 13,
        antialias = false
    );
}

#[test]
fn bytes_load_as_their_file_does() {
    let loaded = Options::new().load_bytes(include_bytes!("../../../assets/font.png"));
    assert_eq!(loaded.unwrap().font(), fonts::MONO);

    let options = Options::new().cell(8, 16).first(64).widths_file("capitals.ini");
    let error = options.load_bytes(include_bytes!("fonts/capitals.png")).unwrap_err();
    assert!(error.to_string().contains("needs the file \"capitals.ini\", but came as bytes"));
}

#[test]
fn a_resolver_gives_the_other_files_of_a_font() {
    let mut asked = Vec::new();
    let descriptor = include_bytes!("../../../docs/fonts/score.fnt");
    let loaded = Options::new().load_bytes_with("ui/score.fnt", descriptor, |name| {
        asked.push(name.to_owned());
        Ok(include_bytes!("../../../docs/fonts/score_0.png").into())
    });
    assert_eq!(loaded.unwrap().font(), include_bitfont!("../../../docs/fonts/score.fnt"));
    assert_eq!(asked, ["ui/score_0.png"]);

    let locked = |_: &str| Err(std::io::Error::other("the archive is locked"));
    let error = Options::new().load_bytes_with("ui/score.fnt", descriptor, locked).unwrap_err();
    assert!(error.to_string().contains("cannot read ui/score_0.png: the archive is locked\n"));
}

#[test]
fn errors_are_the_messages_of_the_macro() {
    let compile_error = include_str!("../../compile-errors/ui/too_many_chars.stderr");
    let error = Options::new().cell(64, 16).chars("abcd€").load(fixture("capitals.png"));
    let message = error.unwrap_err().to_string();
    assert!(message.starts_with("capitals.png: "));
    assert!(message.lines().all(|line| compile_error.contains(line)), "{message}");

    let error = Options::new().cell(8, 2000).load(fixture("capitals.png")).unwrap_err();
    assert!(
        include_str!("../../compile-errors/ui/wrong_value.stderr").contains(&error.to_string())
    );
}

const _: () = {
    const fn is_shareable<T: Send + Sync + std::fmt::Debug + 'static>() {}
    const fn is_error<T: std::error::Error>() {}
    is_shareable::<(Error, Options, LoadedFont, LiveFont)>();
    is_error::<Error>();
};
