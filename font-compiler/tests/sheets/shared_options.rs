//! The options that every kind of font takes.

use font_compiler::Value;
use image::ImageFormat;

use crate::fixtures::*;

fn capitals(flags: &[&str]) -> Font {
    read(&arrange(&tiles(65..91), 13, [0, 0], CLEAR), &[&["cell=8x16", "first=65"], flags].concat())
}

#[test]
fn a_font_with_no_space_gets_a_blank_one() {
    let font = capitals(&[]);
    assert_eq!((font.advances(" "), font.ink(' ')), (vec![8], vec![]));
    assert_eq!(capitals(&["spacing=-1"]).advances("A "), [7, 7]);
    assert_eq!(capitals(&["spacing=2", "space_width=3"]).advances("A "), [10, 3]);
}

#[test]
fn the_fallback_is_the_replacement_mark_then_a_question_mark_then_a_blank() {
    let fallback = |flags: &[&str]| {
        let font = read(&draw(&["#.h..#"]), &[&["cell=2x1"], flags].concat());
        font.packed().fallback()
    };
    assert_eq!(fallback(&["chars=a?\u{fffd}"]), 2);
    assert_eq!(fallback(&["chars=a?b"]), 1);
    assert_eq!(fallback(&["chars=a?b", "fallback=a"]), 0);
    assert_eq!(capitals(&[]).ink('é'), []);
    assert_eq!(refused(&mono(), &["fallback=€"], &["'€' (U+20AC)"]), Some("fallback"));
}

#[test]
fn folding_fills_missing_and_blank_letters_and_their_kerning() {
    let font = capitals(&["fold_case", "kerning=AV:-2,av:-1"]);
    assert_eq!(font.ink('q'), font.ink('Q'));
    let kerning = [('A', 'V'), ('a', 'V'), ('A', 'v'), ('a', 'v'), ('V', 'A')];
    assert_eq!(kerning.map(|(left, right)| font.kerning(left, right)), [-2, -2, -2, -1, 0]);

    let font = read(&draw(&["#.h##"]), &["cell=1x1", "chars=AaBbß", "fold_case"]);
    assert_eq!((font.ink('a'), font.chars()), (font.ink('A'), " ABabß".into()));
    assert_ne!(font.ink('b'), font.ink('B'));
}

#[test]
fn a_subset_keeps_only_its_characters_and_the_space() {
    let whole = read(&mono(), &[]);
    let font = read(&mono(), &["subset=ba\r\nb", "fallback=#", "kerning=ab:1,az:1"]);
    assert_eq!((font.chars(), font.packed().glyph_count()), (" ab".into(), 4));
    assert_eq!((font.ink('b'), font.ink('z')), (whole.ink('b'), whole.ink('#')));
    assert_eq!((font.packed().kerning_pairs().count(), font.kerning('a', 'b')), (1, 1));
    assert_eq!(capitals(&["fold_case", "subset=a"]).ink('a'), whole.ink('A'));
    assert_eq!(refused(&mono(), &["subset=a€"], &["'€'"]), Some("subset"));
}

#[test]
fn a_range_keeps_what_the_font_has_of_it() {
    let subset = |first, last| {
        let mut options = font_compiler::Options::default();
        options.set("subset", Value::List(vec![Value::Range(first, last)]))?;
        font_compiler::compile_bytes(&encode(mono(), ImageFormat::Png), &options)
    };
    assert_eq!(Font(subset('}', '\u{9f}').unwrap().words).chars(), " }~");
    assert!(subset('一', '龥').unwrap_err().to_string().contains("none of the characters"));
    assert!(subset('z', 'a').unwrap_err().to_string().contains("backwards"));
}
