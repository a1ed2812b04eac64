//! The fonts here come from `make_fonts.py`.

use crate::support::{Font, assert_refused, compile, example, letters, options, repository};

const SMOOTH: &[u8] = include_bytes!("fonts/smooth.otf");
const TRACED: &[u8] = include_bytes!("fonts/traced.ttf");
const LAYERS: &[u8] = include_bytes!("fonts/layers.ttf");

fn doubled(picture: Vec<String>) -> Vec<String> {
    let widen = |row: String| row.chars().flat_map(|pixel| [pixel; 2]).collect::<String>();
    picture.into_iter().map(widen).flat_map(|row| [row.clone(), row]).collect()
}

#[test]
fn a_pixel_font_is_exact_at_its_size_and_at_multiples() {
    let font = compile(example("pixel.ttf"), "size=12").unwrap();
    font.assert_draws(&letters(None));
    assert!(font.packed().is_one_bit());
    assert_eq!(compile(example("pixel.ttf"), "").unwrap(), font, "its size is found");
    let large = compile(example("pixel.ttf"), "size=24").unwrap();
    for character in ' '..='~' {
        assert_eq!(large.picture(character), doubled(font.picture(character)));
    }
    assert!(!compile(example("pixel.ttf"), "size=17").unwrap().packed().is_one_bit());
}

#[test]
fn a_pixel_font_that_is_off_the_grid_is_moved_onto_it() {
    let font = compile(include_bytes!("fonts/kern.ttf"), "size=12").unwrap();
    font.assert_draws(letters(None).iter().filter(|letter| "AVTo".contains(letter.character)));
}

#[test]
fn antialiased_coverage_adds_up_to_the_area() {
    let font = compile(SMOOTH, "size=32").unwrap();
    let area =
        |letter| font.pixels(letter).iter().map(|pixel| pixel & 0xff).sum::<u32>() as f32 / 255.0;
    assert!((area('A') - 24.0 * 24.0 / 2.0).abs() < 2.0, "{}", area('A'));
    assert!((area('O') - std::f32::consts::PI * 144.0).abs() < 4.0, "{}", area('O'));
    assert!(font.packed().is_mask() && font.packed().depth() > 4);
    let disc = font.metrics('O');
    assert_eq!((disc.left, disc.width, disc.height, disc.advance), (0, 24, 24, 32));
    assert_eq!(disc.top + 24, font.packed().baseline());
}

#[test]
fn one_bit_does_not_break_a_hairline() {
    let font = compile(SMOOTH, "size=16 antialias=false").unwrap();
    assert!(font.packed().is_one_bit());
    let rows = font.picture('/');
    assert_eq!(rows.iter().filter(|row| row.contains('#')).count(), 12, "{rows:#?}");
}

#[test]
fn notdef_is_the_fallback_if_it_has_ink() {
    let font = compile(SMOOTH, "size=16").unwrap();
    assert_eq!((font.metrics('€').width, font.metrics('€').height), (8, 4));
    let font = compile(example("pixel.ttf"), "").unwrap();
    assert_eq!(font.picture('€'), font.picture('?'));
}

/// In the font, classes are in an extension lookup after the exceptions VA and YA. A second lookup
/// adds to LT, and has an amount for fi that rounds to nothing. Another script kerns KC, and To
/// differently. HH is only in another feature and in the kern table.
#[test]
fn gpos_kerning() {
    let expected = "AT-1 AV-1 AW-1 AY-1 KC-1 LT-2 LV-1 LW-1 LY-1 To-1 VJ-1 WA-1 WJ-1 YA-2 YJ-1";
    assert_eq!(compile(example("pixel.ttf"), "").unwrap().pairs().join(" "), expected);
    let font = compile(example("pixel.ttf"), "size=24 subset=WAR").unwrap();
    assert_eq!(font.pairs(), ["AW-2", "WA-2"]);
    assert_eq!(font.packed().chars().count(), 4);
}

#[test]
fn the_kern_table_serves_without_gpos() {
    let font = compile(include_bytes!("fonts/kern.ttf"), "size=12").unwrap();
    assert_eq!(font.pairs(), ["AV-1", "To-2"]);
}

#[test]
fn only_the_subset_is_rasterised() {
    // With an em an eighth as large, wide letters are above the limit at this size.
    let mut bytes = example("pixel.ttf");
    let head = bytes.windows(4).position(|window| window == b"\x5f\x0f\x3c\xf5").unwrap();
    bytes[head + 6..][..2].copy_from_slice(&125_u16.to_be_bytes());
    assert_refused(compile(&bytes, "size=216"), &["limit of 1024"]);
    assert_eq!(compile(&bytes, "size=216 subset=.").unwrap().metrics('.').height, 144);
}

#[test]
fn a_strike_is_used_as_it_is() {
    let letters = letters(None);
    let font = compile(example("score.otb"), "size=12").unwrap();
    font.assert_draws(letters[..1].iter().chain(&letters[16..26]));

    let grey = compile(example("score.otb"), "size=24").unwrap();
    assert!(grey.pixels('8').iter().all(|pixel| matches!(pixel, 0 | 0xffff_ffaa)));
    let solid = compile(example("score.otb"), "size=24 antialias=false").unwrap();
    assert_eq!(solid.picture('8'), doubled(font.picture('8')));
}

#[test]
fn a_colour_strike_comes_before_the_outlines() {
    let icons = image::open(repository("assets/icons.png")).unwrap().into_rgba8();
    let heart = (0..110).map(|at| u32::from_be_bytes(icons[(at % 11, at / 11)].0));
    let is_ink = |pixel: &u32| pixel & 0xff != 0;
    let [cbdt, sbix] = [&include_bytes!("fonts/color.ttf")[..], include_bytes!("fonts/sbix.ttf")]
        .map(|bytes| compile(bytes, "size=12").unwrap());
    for font in [&cbdt, &sbix] {
        assert!(font.pixels('A').into_iter().filter(is_ink).eq(heart.clone().filter(is_ink)));
        font.assert_draws(&letters(None)[34..35]);
    }
    let corner = |font: &Font| (font.metrics('A').left, font.metrics('A').top);
    assert_eq!(corner(&sbix), corner(&cbdt));
    assert_eq!(sbix.pixels('C'), sbix.pixels('A'), "a `dupe` glyph shares a picture");
    assert_eq!(
        [cbdt, sbix].map(|font| font.metrics('A').advance),
        [11, letters(None)[33].advance as u16]
    );
}

#[test]
fn a_colour_strike_is_scaled_to_any_size() {
    for bytes in [&include_bytes!("fonts/color-only.ttf")[..], include_bytes!("fonts/sbix.ttf")] {
        // The sums of red and of green, as far as they show.
        let light = |size: u32| {
            let pixels = compile(bytes, &format!("size={size}")).unwrap().pixels('A');
            let sum = |shift: u32| {
                pixels.iter().map(|it| (it >> shift & 0xff) * (it & 0xff)).sum::<u32>()
            };
            [24, 16].map(|shift| sum(shift) as f32 / (size * size) as f32)
        };
        for (scaled, own) in
            [7, 36].into_iter().flat_map(|size| light(size).into_iter().zip(light(12)))
        {
            assert!((scaled / own - 1.0).abs() < 0.25, "{scaled} against {own}");
        }
    }
}

#[test]
fn a_damaged_bitmap_is_not_taken_for_a_missing_one() {
    let mut bytes = example("score.otb");
    let metrics = bytes.windows(5).position(|window| window == [12, 5, 0, 10, 5]).unwrap();
    bytes[metrics] = 200;
    assert_refused(compile(bytes, "size=12"), &["'0'", "damaged"]);
}

#[test]
fn face_picks_from_a_collection() {
    let pair = include_bytes!("fonts/pair.ttc");
    assert_eq!(compile(pair, ""), compile(TRACED, ""));
    assert_eq!(compile(pair, "face=1"), compile(include_bytes!("fonts/kern.ttf"), ""));
    assert_refused(compile(pair, "face=2"), &["no face 2", "0 is", "1 is"]);
}

#[test]
fn web_fonts_give_the_same() {
    for bytes in [&include_bytes!("fonts/kern.woff")[..], include_bytes!("fonts/kern.woff2")] {
        assert_eq!(compile(bytes, ""), compile(include_bytes!("fonts/kern.ttf"), ""));
        assert_refused(compile(&bytes[..bytes.len() / 2], ""), &["WOFF", "cut off"]);
    }
    let mut huge = include_bytes!("fonts/kern.woff").to_vec();
    huge[56] = 0x7f;
    assert_refused(compile(huge, ""), &["limit of 64 MiB"]);
}

#[test]
fn a_variable_font_is_regular_unless_a_weight_is_given() {
    let area = |flags: &str| {
        let font = compile(example("round.ttf"), &format!("size=100 subset=. {flags}")).unwrap();
        font.pixels('.').iter().map(|pixel| pixel & 0xff).sum::<u32>() as f32 / 255.0
    };
    // A full stop is a disc, whose radius is 24, 40 and 72 thousandths of an em.
    for (flags, radius) in [("weight=200", 2.4), ("", 4.0), ("weight=800", 7.2)] {
        assert!(
            (area(flags) / (std::f32::consts::PI * radius * radius) - 1.0).abs() < 0.2,
            "{flags}"
        );
    }
    assert_refused(compile(example("round.ttf"), "weight=900"), &["from 200 to 800"]);
    assert_refused(compile(SMOOTH, "weight=700"), &["only weight 400"]);
}

#[test]
fn with_no_size_the_outlines_are_kept() {
    let font = compile(SMOOTH, "").unwrap();
    let (packed, triangle) = (font.packed(), font.packed().find('A').unwrap());
    assert_eq!(
        Vec::from_iter(packed.points(triangle).map(|it| it.at)),
        [[0, 0], [750, 0], [375, -750]]
    );
    assert_eq!(
        (packed.units_per_em(), packed.advance(triangle), packed.line_height()),
        (1000, 16 * 64, 16)
    );
    // Lengths in options are still pixels.
    let spaced = compile(SMOOTH, "spacing=2 space_width=3").unwrap();
    assert_eq!(['A', ' '].map(|it| spaced.metrics(it).advance), [18 * 64, 3 * 64]);
}

#[test]
fn faults_are_named() {
    assert_refused(compile(SMOOTH, "antialias=false"), &["needs `size`"]);
    assert_refused(compile(example("score.otb"), ""), &["needs `size`", "12, 24"]);
    assert_refused(compile(example("score.otb"), "size=16"), &["size 16", "12, 24"]);
    assert_refused(compile(&example("pixel.ttf")[..9000], ""), &["byte ", "cut off"]);
    assert_refused(compile(example("pixel.ttf"), "subset=é"), &["'é'"]);
}

#[test]
fn points_in_the_middle_of_edges_do_not_double_a_pixel_font() {
    let compiled = font_compiler::compile_bytes(TRACED, &options("")).unwrap();
    assert_eq!(compiled.inferred, [("size", font_compiler::Value::Integer(8))]);
    assert_eq!(Font::from(compiled).picture('L')[..5], ["....", "#...", "#...", "#...", "###."]);
}

#[test]
fn a_line_is_ascent_descent_and_gap_summed_and_then_rounded() {
    let line = |flags| {
        let font = compile(TRACED, flags).unwrap();
        (font.packed().line_height(), font.packed().baseline())
    };
    assert_eq!(line(""), (9, 5));
    assert_eq!(line("line_height=6"), (6, 5));
    // 6.25, 1.25 and 3.75 make 11, though each would round up on its own.
    assert_eq!(line("size=10"), (11, 7));
    assert_eq!(line("size=12"), (14, 8));
}

#[test]
fn older_character_maps_are_read() {
    let letters = letters(None);
    for (name, other) in [("mac-0", 'é'), ("mac-6", 'é'), ("unicode-6", 'é'), ("shift-jis-2", 'あ')]
    {
        let path = repository(&format!("font-compiler/tests/formats/fonts/cmap-{name}.ttf"));
        let font = compile(std::fs::read(path).unwrap(), "").unwrap();
        font.assert_draws(&letters[33..34]);
        assert_eq!(font.picture(other), letters[34].picture(), "{name}");
        assert_eq!(font.packed().chars().count(), 3, "{name}");
    }
}

/// `pixel.ttf` with one character map in place of its own.
fn with_map(platform: u8, encoding: u8, map: &[u8]) -> Vec<u8> {
    let mut font = example("pixel.ttf");
    let table = [&[0, 0, 0, 1, 0, platform, 0, encoding, 0, 0, 0, 12], map].concat();
    let record = font.windows(4).position(|window| window == b"cmap").unwrap();
    let place = [font.len(), table.len()].map(|number| (number as u32).to_be_bytes());
    font[record + 8..][..8].copy_from_slice(place.as_flattened());
    [font, table].concat()
}

#[test]
fn maps_of_symbols_and_of_long_codes_are_read() {
    let words =
        |words: &[u32]| words.iter().flat_map(|word| word.to_be_bytes()).collect::<Vec<_>>();
    // Each maps one code to glyph 34, which is `A`.
    let format_6 = [0, 6, 0, 12, 0, 0, 0xf0, 0x78, 0, 1, 0, 34];
    let format_8 = [words(&[8 << 16, 8220, 0]), vec![0; 8192], words(&[1, 0x1f600, 0x1f600, 34])];
    let format_10 = words(&[10 << 16, 22, 0, 0x1f600, 1, 34 << 16]);
    let fonts = [
        (with_map(3, 0, &format_6), 'x'),
        (with_map(3, 10, &format_8.concat()), '😀'),
        (with_map(3, 10, &format_10), '😀'),
    ];
    for (font, character) in fonts {
        assert_eq!(compile(font, "").unwrap().picture(character), letters(None)[33].picture());
    }
    assert_refused(compile(with_map(1, 21, &format_6), ""), &["cmap", "known encoding"]);
}

/// Each inked pixel, by its place from the pen on the baseline.
fn ink(font: &Font, character: char) -> std::collections::BTreeMap<(i16, i16), u32> {
    let metrics = font.metrics(character);
    let (width, top) = (metrics.width as i16, metrics.top - font.packed().baseline());
    let pixels = (0..).zip(font.pixels(character)).filter(|(_, pixel)| pixel & 0xff != 0);
    pixels.map(|(at, pixel)| ((metrics.left + at % width, top + at / width), pixel)).collect()
}

#[test]
fn a_colour_glyph_with_no_outline_is_drawn_from_its_layers() {
    const RED: u32 = 0xff00_00ff;
    let font = compile(LAYERS, "subset=abcL-.T").unwrap();
    let filled = |character, color| ink(&font, character).into_keys().map(move |at| (at, color));
    let layers = filled('L', RED).chain(filled('-', 0xffff)).chain(filled('.', u32::MAX));
    assert_eq!(ink(&font, 'a'), layers.collect());
    assert_eq!(font.metrics('a').advance, 6);

    // A quarter turn to the left, then 7 to the right and 1 up.
    let turned = filled('L', RED).map(|((x, y), color)| ((y + 7, -x - 2), color));
    assert_eq!(ink(&font, 'b'), turned.collect());
    assert_eq!(ink(&font, 'c'), filled('L', 0x7f00_80ff).collect(), "half blue over red");
    font.assert_draws(letters(None).iter().filter(|letter| letter.character == 'T'));
}

#[test]
fn a_picture_that_cannot_be_drawn_is_refused_and_not_left_blank() {
    assert_refused(compile(LAYERS, ""), &["'d'", "gradient", "`subset`"]);
    assert_refused(compile(LAYERS, "subset=e"), &["'e'", "blend mode"]);
    assert_refused(compile(LAYERS, "subset=s"), &["'s'", "SVG"]);
    assert_refused(compile(LAYERS, "subset=☺"), &["'☺'", "SVG"]);
    assert!(compile(LAYERS, "subset=L").unwrap().has('L'), "a letter's own outline serves");
    let emoji = include_bytes!("fonts/color-only.ttf");
    assert_eq!(compile(emoji, "size=12"), compile(include_bytes!("fonts/color.ttf"), "size=12"));
}

#[test]
fn a_bitmap_that_is_built_from_others_is_put_together() {
    let mut bytes = include_bytes!("fonts/composite.otb").to_vec();
    let font = compile(&bytes, "").unwrap();
    let rows = font.picture('1').into_iter().zip(font.picture('2'));
    assert_eq!(font.picture('0'), rows.map(|(one, two)| one + &two).collect::<Vec<_>>());

    let parts = bytes.windows(8).position(|window| window == [0, 1, 0, 0, 0, 2, 5, 0]).unwrap();
    bytes[parts + 1] = 3;
    assert_refused(compile(&bytes, ""), &["'0'", "built from itself"]);
}
