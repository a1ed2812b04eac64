//! The options that every format takes.

use font_compiler::OPTIONS;

use crate::support::{Font, assert_refused, compile, example, letters, options, repository};
use crate::writers;

/// Each example of the ten digits, with a way to compile it with more flags.
fn examples() -> Vec<(&'static str, impl Fn(&str) -> Font)> {
    let mut fonts = ["fnt", "xml", "bdf", "pcf.gz", "psf", "fon", "h"]
        .map(|extension| (extension, format!("score.{extension}"), ""))
        .to_vec();
    fonts.push(("hex", "score.hex".into(), "size=12"));
    fonts.push(("playdate", "playdate.fnt".into(), ""));
    fonts.push(("sheet", "score_0.png".into(), "cell=5x12 chars=0123456789"));
    fonts.extend(cfg!(feature = "ttf").then(|| ("otb", "score.otb".into(), "size=12")));
    let example = |(kind, name, own): (_, String, &'static str)| {
        let path = repository("docs/fonts").join(name);
        (kind, move |flags: &str| {
            Font::from(font_compiler::compile(&path, &options(&format!("{own} {flags}"))).unwrap())
        })
    };
    fonts.into_iter().map(example).collect()
}

#[test]
fn every_example_holds_the_same_digits() {
    let source = compile(example("score.bdf"), "").unwrap();
    for (kind, with) in examples() {
        let font = with("");
        assert!(('0'..='9').all(|digit| font.pixels(digit) == source.pixels(digit)), "{kind}");
    }
}

#[test]
fn the_common_options_work_for_every_format() {
    for (kind, with) in examples() {
        let (plain, font) = (with(""), with("subset=12 fallback=8 spacing=2 kerning=12:-3"));
        assert!(font.has('1') && font.has('2') && !font.has('3'), "{kind}");
        assert_eq!(font.pixels('3'), plain.pixels('8'), "{kind}");
        assert_eq!(font.metrics('1').advance, plain.metrics('1').advance + 2, "{kind}");
        assert_eq!(font.kerning('1', '2'), -3, "{kind}");
        assert_eq!(font.packed().baseline(), plain.packed().baseline(), "{kind}");
    }
}

#[test]
fn line_height_moves_no_glyph() {
    for (kind, with) in examples() {
        let (plain, font) = (with(""), with("line_height=20"));
        assert_eq!([plain.packed().line_height(), font.packed().line_height()], [12, 20], "{kind}");
        assert_eq!(font.packed().baseline(), plain.packed().baseline(), "{kind}");
        assert_eq!(font.metrics('1').top, plain.metrics('1').top, "{kind}");
    }
}

#[test]
fn baseline_moves_the_glyphs_that_are_placed_on_it() {
    for (kind, with) in examples() {
        let font = with("baseline=8");
        assert_eq!((font.packed().baseline(), font.packed().line_height()), (8, 12), "{kind}");
        let top = if matches!(kind, "bdf" | "pcf.gz" | "h" | "otb") { 1 } else { 3 };
        assert_eq!(font.metrics('1').top, top, "{kind}");
    }
}

#[test]
fn an_option_for_another_format_is_refused() {
    assert_refused(compile(example("score.bdf"), "size=12"), &["`size`", "BDF"]);
    assert_refused(compile(example("score.psf"), "cell=5x12"), &["`cell`", "PSF"]);
    assert_refused(compile(example("score.hex"), "antialias=false"), &["`antialias`", "hex"]);
}

#[test]
fn a_subset_can_borrow_from_the_other_case() {
    let capitals = &letters(Some(16))[33..59];
    for (text, own) in [(writers::bdf(capitals, ""), ""), (writers::hex(capitals), "size=12")] {
        let font = compile(&text, &format!("{own} subset=b fold_case=true")).unwrap();
        assert_eq!(font.picture('b'), compile(&text, own).unwrap().picture('B'));
    }
}

#[test]
fn a_font_of_too_many_pixels_is_told_of_subset_which_works() {
    // 65 glyphs of 1024x1024, of which all but the last are within the limit.
    let header = [0x864a_b572_u32, 0, 32, 1, 65, 1 << 17, 1024, 1024].map(u32::to_le_bytes);
    let table = (b'0'..b'0' + 65).flat_map(|code| [code, 0xff]).collect();
    let psf = [header.concat(), vec![0; 65 << 17], table].concat();
    assert_refused(compile(&psf, ""), &["256 MiB", "`subset`"]);
    assert!(compile(&psf, "subset=1").unwrap().has('1'));
}

#[test]
fn every_option_has_a_method_and_is_in_the_manual() {
    let [methods, manual] = ["font-runtime/src/source/load/options.rs", "docs/fonts.md"]
        .map(|path| std::fs::read_to_string(repository(path)).unwrap());
    for name in OPTIONS.iter().map(|option| option.name) {
        assert!(methods.contains(&format!("pub fn {name}(")), "{name} has no method");
        assert!(manual.contains(&format!("| `{name} = ")), "{name} has no row");
    }
}
