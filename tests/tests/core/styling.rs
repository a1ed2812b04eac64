//! What spans, outlines, shadows and effects draw.

use std::f32::consts::FRAC_PI_2;

use font_runtime::{Color, Effect, Glyph, Span, Style, Text, snap_scale};
use tests::fonts::{F, ICONS, TINY, drawn, leak, set_of};
use tests::picture::{BLUE, GREEN, Picture, RED, assert_picture};

const PLAIN: Style = Style::new();

#[test]
#[rustfmt::skip]
fn spans_have_backgrounds_and_rules() {
    let spans = [Span::new("H").background(BLUE), Span::new("I I").color(RED).underline(), Span::new("II").strikethrough()];
    assert_picture(&Text::spans(*TINY, &spans, &PLAIN), &[
        "#b#br...r.#.#.",
        "###br...r.#.#.",
        "#b#br...r.####",
        "bbbb..........",
        "bbbbrrrrrr....",
    ]);
}

#[test]
#[rustfmt::skip]
fn fonts_share_a_baseline() {
    let expected = [
        "....r.r..",
        "....rrr..",
        "#.#.rrr.#",
        "###.rrr.#",
        "#.#..r..#",
    ];
    assert_picture(&Text::new(*TINY, "H♥I", &PLAIN).fallbacks(&[*F, *ICONS]), &expected);
    assert_picture(&Text::spans(*TINY, &["H".into(), Span::new("♥").font(*ICONS), "I".into()], &PLAIN), &expected);
    assert_eq!(Text::new(*TINY, "♥\nI", &PLAIN).fallbacks(&[*ICONS]).size().height, 12.0);
}

#[test]
#[rustfmt::skip]
fn outlines_and_shadows_cover_no_letter() {
    assert_picture(&Text::new(*TINY, "LT", &PLAIN.outline(RED, 1).shadow(BLUE, [1, 1])), &[
        "rrrrrrr.",
        "r#r###rb",
        "r#rr#rrb",
        "r####rbb",
        "rrrrrrb.",
        ".bbbbbb.",
    ]);
    assert_picture(&Text::new(*TINY, "II", &PLAIN.shadow(BLUE, [-2, 1])), &[
        "..#.#",
        "b.#.#",
        "b.#.#",
        "b.b..",
    ]);
    assert_picture(&Text::new(*ICONS, "♥", &PLAIN.shadow(GREEN, [3, 0])), &["r.rg.g", "rrrggg", "rrrggg", "rrrggg", ".r..g."]);
}

#[test]
fn a_reveal_does_not_wrap_again() {
    let style = PLAIN.wrap(12.0).reveal(3);
    assert_picture(&Text::new(*TINY, "I IOO", &style), &["#", "#", "#", ".", ".", "#", "#", "#"]);
    assert_picture(&Text::new(*TINY, "I", &PLAIN.reveal(0)), &[]);
}

#[test]
fn effects_move_recolour_and_fade() {
    let effect = |glyph: &Glyph| match glyph.char_index {
        0 => Effect::new().color(GREEN),
        1 => Effect::new().offset([0.0, 0.6]),
        _ => Effect::new().opacity(0.0),
    };
    assert_picture(&Text::new(*TINY, "III", &PLAIN).effect(&effect), &["g..", "g.#", "g.#", "..#"]);
}

#[test]
fn a_clip_cuts_through_glyphs() {
    assert_picture(
        &Text::new(*TINY, "OO", &PLAIN.clip([1.0, 1.0, 4.0, 9.0])),
        &[".....", "..#.#", ".##.#"],
    );
    let endless = PLAIN.clip([f32::NEG_INFINITY, 1.0, f32::INFINITY, f32::INFINITY]);
    assert_picture(&Text::new(*TINY, "I", &endless), &[".", "#", "#"]);
}

#[test]
fn scales_and_quarter_turns_are_exact() {
    assert_picture(
        &Text::new(*TINY, "L", &PLAIN.scale(2.0)),
        &["##....", "##....", "##....", "##....", "######", "######"],
    );
    assert_picture(&Text::new(*TINY, "L", &PLAIN.rotate(FRAC_PI_2)), &["###", "#..", "#.."]);
}

#[test]
fn fractional_scales_give_every_stem_the_same_ink() {
    for scale in [1.25, 1.5, 1.75] {
        let text = Text::new(*TINY, "IIIIIIII", &PLAIN.scale(scale));
        let picture = Picture::drawn([40, 8], |canvas| canvas.draw([0.0, 0.0], &text));
        let ink: u32 = (0..40).map(|x| u32::from(picture.at(x, 1)[0])).sum();
        assert!((ink as f32 / 255.0 - 8.0 * scale).abs() < 0.05, "{ink} at {scale}");
    }
    assert_eq!([0.0, f32::NAN, 1.25, 1.75].map(snap_scale), [1.0, 1.0, 1.0, 2.0]);
}

#[test]
fn the_style_colour_multiplies_a_coloured_font() {
    let mut colors = Vec::new();
    ICONS.rasterize("♥", &PLAIN.color(Color::rgba(100, 200, 200, 50)), |_, _, color| {
        colors.push(color)
    });
    assert_eq!(colors, [Color::rgba(100, 0, 0, 50); 12]);
}

#[test]
fn smooth_text_blends_between_font_pixels_and_keeps_its_ink() {
    let row = |style: Style| {
        let picture = Picture::drawn([8, 12], |canvas| {
            canvas.draw([2.0, 0.0], &Text::new(*TINY, "I", &style))
        });
        (0..8).map(|x| picture.at(x, 6)[0]).collect::<Vec<_>>()
    };
    assert_eq!(row(PLAIN.scale(4.0)), [0, 0, 255, 255, 255, 255, 0, 0]);
    assert_eq!(row(PLAIN.scale(4.0).smooth(true)), [32, 96, 159, 223, 223, 159, 96, 32]);
    assert_picture(&Text::new(*TINY, "L", &PLAIN.smooth(true)), &["#..", "#..", "###"]);
}

#[test]
fn an_outline_is_a_disc_at_any_thickness_and_width() {
    // Wider than the pieces in which an outline is worked out.
    let font = leak(&set_of(1, 1, [('a', drawn(&format!("#{0}#{0}#", ".".repeat(59)), 0))]));
    for thickness in 1..=8 {
        let mut drawn = Vec::new();
        font.rasterize("a", &PLAIN.outline(RED, thickness as u8), |x, y, color| {
            drawn.extend((color == RED).then_some([y, x]))
        });
        let is_near = |&[y, x]: &[i32; 2]| {
            [0, 60, 120].iter().any(|dot| (x - dot).pow(2) + y * y <= thickness * (thickness + 1))
        };
        let all = (-9..9).flat_map(|y| (-9..130).map(move |x| [y, x]));
        assert_eq!(drawn, all.filter(is_near).collect::<Vec<_>>());
    }
}
