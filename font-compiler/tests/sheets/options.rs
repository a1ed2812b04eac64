//! Options that are wrong in themselves, or together.

use font_compiler::{OPTIONS, Value, parse_color};

use crate::fixtures::*;

#[test]
fn a_misspelt_option_suggests_the_right_one() {
    for (typed, meant) in [
        ("cells", "cell"),
        ("cell_size", "cell"),
        ("seperator", "separator"),
        ("Colums", "columns"),
    ] {
        refused(&mono(), &[typed], &[&format!("did you mean `{meant}`?")]);
    }
    refused(&mono(), &["zoom"], &["the options are cell, origin"]);
}

#[test]
fn every_option_refuses_a_value_of_the_wrong_shape_with_an_example() {
    for spec in OPTIONS {
        let error = font_compiler::Options::default().set(spec.name, Value::Tuple(vec![]));
        let error = error.unwrap_err();
        assert_eq!(error.option(), Some(spec.name));
        assert!(error.to_string().contains(&format!("for example: {} = ", spec.name)));
    }
}

#[test]
fn numbers_out_of_range_name_the_limit() {
    refused(&mono(), &["cell=0x8"], &["from 1 to the limit of 1024, not 0"]);
    refused(&mono(), &["cell=8x2000"], &["1024, not 2000"]);
    refused(&mono(), &["origin=-1,0"], &["not -1"]);
    refused(&mono(), &["charset=utf-8"], &["no charset \"utf-8\""]);
}

#[test]
fn an_option_that_means_nothing_is_refused() {
    for (flags, guilty) in [
        (&["size=16"][..], "size"),
        (&["antialias=false"], "antialias"),
        (&["chars=a", "first=32"], "first"),
        (&["separator=#fff", "gap=1,1"], "gap"),
        (&["widths=1,2", "columns=2"], "columns"),
        (&["widths=1,2", "cell=8x8", "proportional"], "proportional"),
        (&["centered"], "centered"),
    ] {
        assert_eq!(refused(&mono(), flags, &["means nothing"]), Some(guilty));
    }
}

#[test]
fn colours_in_their_usual_spellings() {
    let texts = ["#5fafff", "5FAFFF", "#5af", "#5fafff80", "transparent", "#5faf", "+5faff", "é"];
    let colors =
        [Some(0x5faf_ffff), Some(0x5faf_ffff), Some(0x55aa_ffff), Some(0x5faf_ff80), Some(0)];
    assert_eq!(texts.map(parse_color)[..], [&colors[..], &[None; 3]].concat());
}

#[test]
fn a_kerning_flag_may_pair_its_own_punctuation() {
    let font = read(&mono(), &["kerning=r::-1,,::2"]);
    assert_eq!([font.kerning(',', ':'), font.kerning('r', ':')], [2, -1]);
}
