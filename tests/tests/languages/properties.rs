//! What holds for any mixture of scripts.

use fastrand::Rng;
use font_runtime::{Align, Cursor, Direction, Glyph, Motion, Paragraph, Style, Text};
use tests::picture::Picture;
use tests::random::random_spans;
use tests::scripts::{WORLD, random_mixture};

use crate::PLAIN;

fn random_style(rng: &mut Rng) -> Style {
    let directions = [Direction::Auto, Direction::LeftToRight, Direction::RightToLeft];
    let aligns = [Align::Left, Align::Start, Align::End, Align::Center];
    let style = PLAIN.direction(directions[rng.usize(..3)]).align(aligns[rng.usize(..4)]);
    let style = if rng.bool() { style.wrap(rng.f32() * 120.0) } else { style };
    let style = if rng.u8(..5) == 0 { style.max_lines(2) } else { style };
    style.letter_spacing(rng.i16(0..2))
}

fn picture(text: &Text) -> Picture {
    Picture::drawn([160, 96], |canvas| canvas.draw([4.0, 0.0], text))
}

#[test]
fn kept_edited_and_streamed_lines_are_the_same() {
    let mut rng = Rng::with_seed(1);
    for _ in 0..500 {
        let (string, style) = (random_mixture(&mut rng, 24), random_style(&mut rng));
        let mut kept = Paragraph::new(*WORLD, &string, &style);
        let start = rng.usize(..=string.len());
        kept.replace(start..start + rng.usize(..6), random_mixture(&mut rng, 4));
        let streamed = Text::new(*WORLD, kept.as_str(), &style);
        assert!(picture(&kept.text()) == picture(&streamed), "{kept:?}");
        assert!(kept.text().glyphs().eq(streamed.glyphs()), "{kept:?}");
    }
}

#[test]
fn letters_never_overlap_and_stay_in_their_line() {
    let mut rng = Rng::with_seed(2);
    for _ in 0..1000 {
        let (string, style) = (random_mixture(&mut rng, 24), random_style(&mut rng));
        let spans = random_spans(&mut rng, &string);
        let text = Text::spans(*WORLD, &spans, &style);
        let mut letters: Vec<Glyph> = text.glyphs().filter(|it| it.size.width != 0.0).collect();
        letters.sort_by_key(|it| (it.line, it.position[0] as i32));
        for line in text.lines() {
            let mut x = line.bounds[0];
            for letter in letters.iter().filter(|it| it.line == line.index) {
                assert!(letter.position[0] >= x, "{text:?}");
                x = letter.position[0] + letter.size.width;
            }
            assert!(x <= line.bounds[0] + line.bounds[2], "{text:?}");
        }
    }
}

#[test]
fn a_constant_width_is_the_measured_one() {
    let mut rng = Rng::with_seed(3);
    for _ in 0..2000 {
        let string = random_mixture(&mut rng, 16);
        assert_eq!(WORLD.width(&string) as f32, WORLD.measure(&string, &PLAIN).width, "{string:?}");
    }
}

#[test]
fn a_click_on_the_caret_leaves_it_there() {
    use Motion::*;
    let mut rng = Rng::with_seed(4);
    for _ in 0..500 {
        let field = Paragraph::new(*WORLD, random_mixture(&mut rng, 24), &random_style(&mut rng));
        let caret = field.caret(field.cursor_at([rng.f32() * 130.0, rng.f32() * 60.0]));
        let again = field.caret(field.cursor_at([caret[0] + 0.5, caret[1]]));
        assert!((again[0] - caret[0]).abs() <= 1.0 && again[1] == caret[1], "{field:?}");

        let mut cursor = Cursor::default();
        for _ in 0..8 {
            let motion = [Left, Right, WordLeft, WordRight, Down, LineEnd][rng.usize(..6)];
            cursor = field.moved(cursor, motion, true);
            assert!(field.selection(cursor).all(|[_, _, width, _]| width > 0.0), "{field:?}");
        }
    }
}
