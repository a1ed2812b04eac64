//! Scripts that need a shaper. That each word equals harfrust's is tested beside the runtime's shaper.

use font_runtime::load::{Options, check_covers};
use font_runtime::{Color, Font, Motion, Paragraph, Span, Style, Text, include_bitfont};
use tests::fonts::system_font;
use tests::picture::Picture;
use tests::scripts::font_of;

use crate::PLAIN;

const DEVANAGARI: &str = "noto/NotoSansDevanagari-Regular.ttf";

/// With the words of a text, and no others.
fn shaped_for(name: &str, text: &str, options: Options) -> Font<'static> {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, text).unwrap();
    system_font(name, &options.subset_files(&[&file]))
}

fn fault(font: Font, text: &str) -> String {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, text).unwrap();
    check_covers(&[font], &[&file]).err().map_or(String::new(), |error| error.to_string())
}

fn picture(text: &Text) -> Picture {
    Picture::drawn([160, 48], |canvas| canvas.draw([8.0, 4.0], text))
}

#[test]
fn a_bitmap_font_fails_the_check_for_what_it_cannot_draw_rightly() {
    for text in ["फिर", "ที่นี่", "پێبکە", "ښه", "👍🏽", "🇫🇷"] {
        let font =
            font_of(text.chars().chain('\u{fb50}'..='\u{fbff}').chain('\u{fe80}'..='\u{fefc}'));
        assert!(
            !font.covers(text) && fault(font, text).contains("OpenType"),
            "{text}: {}",
            fault(font, text)
        );
    }
}

#[test]
fn a_mark_does_not_part_lam_and_alef() {
    let font = font_of(('\u{621}'..='\u{652}').chain('\u{fe80}'..='\u{fefc}'));
    assert!(font.covers("أهلًا"));
    assert_eq!(font.width("أهلًا"), 3 * 8);
}

#[test]
fn a_cluster_that_no_file_has_is_named() {
    let font = shaped_for(DEVANAGARI, "फिर कक्षा", Options::new());
    assert!(font.covers("कक्षा फिर") && !font.covers("क्षि"));
    assert!(fault(font, "फिर\nक्षि").contains(":2: no shape for \"क्षि\""));
}

#[test]
fn common_syllables_are_shaped_with_no_files() {
    for (name, text) in [
        (DEVANAGARI, "श्रीलंका प्रिया सिर्फ़"),
        ("noto/NotoSansThai-Regular.ttf", "ที่นี่ น้ำ"),
        ("noto/NotoNaskhArabic-Regular.ttf", "بکە ښه أهلًا أهلاً لا پێبکە"),
    ] {
        let [typed, known] = [
            system_font(name, &Options::new().size(20)),
            shaped_for(name, text, Options::new().size(20)),
        ];
        assert!(typed.covers(text), "{text}");
        picture(&Text::new(typed, text, &PLAIN))
            .assert_near(&picture(&Text::new(known, text, &PLAIN)), 0);
    }
}

#[test]
fn a_cluster_is_whole_for_colours_wrapping_carets_and_revealing() {
    let font = shaped_for(DEVANAGARI, "क्षितिज", Options::new());
    let whole = |style: Style| picture(&Text::new(font, "क्षितिज", &style));
    let spans = [Span::new("क्"), Span::new("षित").color(Color::WHITE), Span::new("िज")];
    picture(&Text::spans(font, &spans, &PLAIN)).assert_near(&whole(PLAIN), 0);
    assert!(
        whole(PLAIN.reveal(1)) == whole(PLAIN.reveal(4))
            && whole(PLAIN.reveal(4)) != whole(PLAIN.reveal(5))
    );

    let narrow = Paragraph::new(font, "क्षितिज", &PLAIN.wrap(1.0));
    assert_eq!(
        Vec::from_iter(narrow.text().lines().map(|line| &narrow.as_str()[line.range])),
        ["क्षि", "ति", "ज"]
    );
    let wide = Paragraph::new(font, "क्षितिज", &PLAIN);
    assert_eq!(wide.moved(Default::default(), Motion::Right, false).index(), "क्षि".len());
    assert_eq!(wide.text().caret(6), wide.text().caret(0));
}

#[test]
fn emoji_sequences_are_one_picture_at_any_size() {
    let text = "👍🏽🇫🇷👨‍👩‍👧";
    let font = shaped_for("noto/NotoColorEmoji.ttf", text, Options::new().size(16));
    assert!(font.covers(text));
    assert_eq!(font.width(text), 3 * font.width("👍"));
}

#[test]
fn latin_has_ligatures_and_other_features_only_on_request() {
    const BARE: Font = include_bitfont!("../../../docs/fonts/round.ttf", subset = "Aafi#");
    const FANCY: Font = include_bitfont!(
        "../../../docs/fonts/round.ttf",
        subset = "Aafi#",
        features = ["liga", "smcp"]
    );
    const WIDTH: u32 = FANCY.width("fia");
    assert_eq!(WIDTH, BARE.width("#A"));
    let [bare, fancy] = [BARE, FANCY].map(|font| picture(&Text::new(font, "fia", &PLAIN)));
    assert!(fancy == picture(&Text::new(BARE, "#A", &PLAIN)) && bare != fancy);
}

#[test]
fn the_newest_marks_are_marks_to_lines_and_directions() {
    // U+1ACF is from Unicode 17, and U+897 from 16.
    for (letter, mark) in [('a', '\u{1acf}'), ('א', '\u{1acf}'), ('א', '\u{897}')] {
        let (font, text) = (font_of([letter, mark]), String::from_iter([letter, mark, letter]));
        assert_eq!(Text::new(font, &text, &PLAIN.wrap(1.0)).lines().count(), 2);
        let row = tests::scripts::shown(&Text::new(font, &text, &PLAIN));
        let expected = if letter == 'a' { [letter, mark, letter] } else { [letter, letter, mark] };
        assert_eq!(row, [String::from_iter(expected)]);
    }
}
