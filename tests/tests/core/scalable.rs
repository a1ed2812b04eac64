//! Fonts that keep their outlines.

use std::collections::{BTreeMap, BTreeSet};
use std::f32::consts::PI;

use fastrand::Rng;
use font_runtime::quads::QuadBatch;
use font_runtime::{Color, Font, Markup, Span, Style, Text, fonts::MONO, include_bitfont};
use tests::fonts::ROUND;
use tests::picture::{Picture, RED};

/// `A` is a triangle and `O` a disc, each 12 font pixels high, in cubic curves.
const SMOOTH: Font = include_bitfont!("../../../font-compiler/tests/formats/fonts/smooth.otf");

fn area(text: &Text) -> f32 {
    let mut alphas = BTreeMap::new();
    text.rasterize(|x, y, color| {
        _ = alphas.entry((x, y)).and_modify(|it: &mut u8| *it = color.a.max(*it)).or_insert(color.a)
    });
    alphas.values().map(|&alpha| f32::from(alpha) / 255.0).sum()
}

#[test]
fn coverage_adds_up_to_the_area_at_every_scale() {
    for scale in [0.5, 1.0, 1.37, 6.0, 40.0] {
        let style = Style::new().scale(scale);
        let spread = PI * 8.0 * 8.0;
        for (text, style, expected) in [
            ("A", style, 72.0),
            ("O", style, PI * 36.0),
            ("O", style.italic(), PI * 36.0),
            ("O", style.outline(RED, 2), spread),
        ] {
            let found = area(&Text::new(SMOOTH, text, &style)) / (scale * scale);
            assert!((found / expected - 1.0).abs() < 0.02, "{text} at {scale}: {found}");
        }
    }
}

#[test]
fn edges_stay_one_pixel_wide_and_overlaps_leave_no_seam() {
    let picture = Picture::drawn([200, 240], |canvas| {
        canvas.draw([0.0; 2], &Text::new(ROUND, "+", &Style::new().scale(15.0)))
    });
    let [x, y] = [0, 1].map(|axis| {
        picture.ink().iter().map(|at| at[axis]).sum::<u32>() / picture.ink().len() as u32
    });
    for line in [
        Vec::from_iter((0..200).map(|x| picture.at(x, y)[0])),
        Vec::from_iter((0..240).map(|y| picture.at(x, y)[0])),
    ] {
        let ink = Vec::from_iter(line.into_iter().filter(|&it| it != 0));
        assert!(ink.len() > 50 && ink[1..ink.len() - 1].iter().all(|&it| it == 255), "{ink:?}");
    }
}

#[test]
fn an_edge_that_two_contours_share_is_no_darker() {
    // The stem of this T reaches the top of its bar.
    for scale in [5.1, 5.3, 5.5, 5.7] {
        let picture = Picture::drawn([60, 100], |canvas| {
            canvas.draw([0.0; 2], &Text::new(ROUND, "T", &Style::new().scale(scale)))
        });
        let top = picture.ink()[0][1];
        assert!((10..26).all(|x| picture.at(x, top) == picture.at(10, top)), "{scale}");
    }
}

#[test]
fn lines_break_alike_at_every_scale() {
    let (mut rng, text) =
        (Rng::with_seed(1), "AVATAR To the quick brown fox, who jumps over the lazy dog");
    for _ in 0..200 {
        let (width, scale) = (rng.u32(40..200) as f32, 0.3 + rng.f32() * 9.0);
        let ranges = |scale| {
            Vec::from_iter(
                Text::new(ROUND, text, &Style::new().scale(scale).wrap(width * scale))
                    .lines()
                    .map(|it| it.range),
            )
        };
        assert_eq!(ranges(scale), ranges(1.0));
    }
}

#[test]
fn kerning_and_advances_keep_their_fractions() {
    let width = |text| ROUND.measure(text, &Style::new().scale(64.0)).width;
    // 70 thousandths of an em.
    assert_eq!(width("A") + width("V") - width("AV"), 72.0);
    assert_eq!(ROUND.width("AV"), (width("AV") / 64.0).ceil() as u32);
}

#[test]
fn a_span_of_any_size_is_drawn_as_a_text_of_that_size() {
    let picture = |text: &Text| Picture::drawn([120, 60], |canvas| canvas.draw([3.0, 3.0], text));
    let rich = Markup::new().parse("[size=1.5]Tog[/]").unwrap();
    picture(&Text::rich(ROUND, &rich, &Style::new().scale(2.0)))
        .assert_near(&picture(&Text::new(ROUND, "Tog", &Style::new().scale(3.0))), 0);
    // A bitmap font takes the nearest whole size.
    picture(&Text::rich(MONO, &rich, &Style::new()))
        .assert_near(&picture(&Text::new(MONO, "Tog", &Style::new().scale(2.0))), 0);
}

#[test]
fn it_serves_as_a_fallback_and_takes_one() {
    let (style, spans) = (Style::new().scale(2.0), [Span::new("x"), Span::new("A").font(SMOOTH)]);
    for (text, parts) in [
        (Text::new(SMOOTH, "Ax", &style).fallbacks(&[MONO]), [(SMOOTH, "A"), (MONO, "x")]),
        (Text::spans(MONO, &spans, &style), [(MONO, "x"), (SMOOTH, "A")]),
    ] {
        assert!(
            (area(&text)
                - parts
                    .map(|(font, part)| area(&Text::new(font, part, &style)))
                    .iter()
                    .sum::<f32>())
            .abs()
                < 0.01
        );
    }
}

#[test]
fn rules_and_backgrounds_lie_on_pixels_of_the_target() {
    let spans =
        [Span::new("  ").background(RED), Span::new("  ").background(Color::WHITE).underline()];
    let text = Text::spans(ROUND, &spans, &Style::new().scale(1.3));
    text.rasterize(|_, _, color| assert_eq!(color.a, 255));
    let size = text.size();
    assert_eq!(area(&text), size.width.round() * size.height.round());
}

#[test]
fn large_letters_have_one_picture_each_while_their_size_changes() {
    let mut batch = QuadBatch::new();
    let mut draw = |scale| {
        batch.clear();
        batch.add_text([0.0; 2], &Text::new(ROUND, "oooooooo", &Style::new().scale(scale)));
        let pictures = BTreeSet::from_iter(batch.quads().iter().map(|quad| quad.picture));
        (pictures.len(), Vec::from_iter(batch.quads().iter().map(|quad| quad.corners[0][0])))
    };
    let [.., (moving_pictures, moving_lefts)] = [6.1, 6.2, 6.3, 6.37].map(&mut draw);
    let [.., (resting_pictures, resting_lefts)] = [6.37; 10].map(&mut draw);
    assert_eq!(moving_pictures, 1);
    assert!(resting_pictures > 1);
    // A quad's edge may lie up to a texel outside its ink.
    assert!(moving_lefts.iter().zip(resting_lefts).all(|(a, b)| (a - b).abs() < 1.5));
}
