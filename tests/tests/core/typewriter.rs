//! The typewriter: its pace, pages, events and reflow.

use fastrand::Rng;
use font_runtime::{Style, Text, Typewriter};
use tests::fonts::{F, ICONS, TINY};
use tests::picture::Picture;

use crate::markup::{parse, random_markup};

fn page_of(columns: u8, lines: usize) -> Style {
    Style::new().wrap(f32::from(columns) * 8.0).max_lines(lines)
}

/// It types a letter a second, and does not stop at punctuation.
fn slow(source: &str, style: &Style) -> Typewriter<'static> {
    Typewriter::new(*F, parse(source), style).speed(1.0).punctuation_stop(0.0)
}

/// The second at which each character that is not blank appears.
fn arrivals(mut typewriter: Typewriter) -> Vec<f32> {
    let mut times = Vec::new();
    for time in (0..400).map(|quarter| quarter as f32 / 4.0) {
        typewriter.update(time);
        times.resize(typewriter.typed().chars().filter(|it| !it.is_whitespace()).count(), time);
    }
    times
}

#[track_caller]
fn assert_shows(typewriter: &Typewriter, lines: &str) {
    let picture = |text| Picture::drawn([120, 40], |canvas| canvas.draw([0.0; 2], &text));
    picture(typewriter.text()).assert_near(&picture(Text::new(*F, lines, &Style::new())), 0);
}

#[test]
fn letters_obey_speeds_and_pauses_and_blanks_take_no_time() {
    let times = |source| arrivals(slow(source, &Style::new()));
    assert_eq!(times("ab \t\r\nc"), [1.0, 2.0, 3.0]);
    assert_eq!(times("[pause=2]a[pause=0.5][pause=1]b"), [3.0, 5.5]);
    assert_eq!(times("[speed=2]a[u][speed=4]b[/][/]c[/]d"), [0.5, 0.75, 1.25, 2.25]);
    assert_eq!(times("[b][speed=0.5]a[/b]b[speed=2]c[pause=1]d"), [2.0, 3.0, 3.5, 5.0]);
    assert_eq!(times("[speed=2]a[speed=4]b[speed=1]c[/]d"), [0.5, 0.75, 1.75, 2.0]);
    for speed in [0.0, -1.0, f32::NAN, f32::INFINITY] {
        assert_eq!(arrivals(slow("a. [pause=1]b", &Style::new()).speed(speed)), [0.0, 0.0, 1.0]);
    }
}

#[test]
fn it_stops_after_sentences_and_clauses_but_not_within_numbers() {
    let times = |source| arrivals(slow(source, &Style::new()).punctuation_stop(10.0));
    assert_eq!(times("a. b, c"), [1.0, 2.0, 13.0, 14.0, 20.0]);
    assert_eq!(times("3.1"), [1.0, 2.0, 3.0]);
    assert_eq!(times("?!\" a"), [1.0, 2.0, 3.0, 14.0]);
    assert_eq!(times("漢。」字"), [1.0, 2.0, 3.0, 14.0]);

    let mut last = slow("a.", &Style::new()).punctuation_stop(10.0);
    last.update(2.0);
    assert!(!last.is_typing());
}

#[test]
fn a_cluster_appears_whole_even_with_tags_inside_it() {
    let times = |source| arrivals(slow(source, &Style::new()));
    assert_eq!(times("e\u{301}\u{323}x"), [1.0, 1.0, 1.0, 2.0]);
    assert_eq!(times("e[b][pause=1]\u{301}[/]x"), [2.0, 2.0, 3.0]);
    assert_eq!(times("👩\u{200d}🚀🇯🇵"), [1.0, 1.0, 1.0, 2.0, 2.0]);
}

#[test]
fn a_word_is_typed_where_it_will_end_up() {
    let mut typewriter = slow("ab cdef", &page_of(5, 2));
    typewriter.update(3.0);
    assert_shows(&typewriter, "ab\nc");
}

#[test]
fn a_page_waits_for_the_button_which_also_skips() {
    let mut typewriter = slow("one two six\n\n\n\nten\n\n\n", &page_of(3, 2));
    typewriter.update(100.0);
    assert_shows(&typewriter, "one\ntwo");
    assert!(!typewriter.is_typing() && typewriter.has_next_page());

    assert!(typewriter.advance());
    assert_shows(&typewriter, "");
    typewriter.update(102.0);
    assert_shows(&typewriter, "si");
    assert!(typewriter.is_typing() && typewriter.advance());
    assert_shows(&typewriter, "six");

    // Blank lines make no page of their own.
    assert!(typewriter.advance() && typewriter.advance());
    assert_shows(&typewriter, "ten");
    assert!(!typewriter.has_next_page() && !typewriter.advance());
}

#[test]
fn events_wait_for_their_page_and_come_once_though_skipped_or_rewound() {
    let mut typewriter =
        slow("[event=a]one[event=b] [event=c]t[event=d]wo[event=e]", &page_of(3, 1));
    assert_eq!(typewriter.update(0.0), ["a"]);
    assert_eq!(typewriter.update(50.0), ["b"]);
    assert!(typewriter.update(1.0).is_empty());
    assert_eq!(typewriter.typed(), "o");
    assert!(typewriter.update(50.0).is_empty());
    assert!(typewriter.advance() && typewriter.advance());
    assert_eq!(typewriter.update(50.0), ["c", "d", "e"]);
}

#[test]
fn a_new_width_keeps_the_place_and_loses_no_words() {
    let mut typewriter = slow("one two six ten end", &page_of(7, 1));
    typewriter.update(50.0);
    typewriter.set_style(&page_of(11, 1));
    assert_shows(&typewriter, "one two");
    typewriter.update(51.0);
    assert_shows(&typewriter, "one two s");

    typewriter.set_style(&page_of(3, 1));
    assert_shows(&typewriter, "one");
    assert!(typewriter.advance());
    typewriter.set_style(&page_of(3, 3));
    typewriter.update(99.0);
    assert_shows(&typewriter, "two\nsix\nten");
}

#[test]
fn fallback_fonts_decide_where_a_page_ends() {
    let typewriter = Typewriter::new(*TINY, "é H", &Style::new().wrap(10.0).max_lines(1));
    assert!(!typewriter.has_next_page());
    assert!(typewriter.fallbacks(&[*ICONS, *F]).has_next_page());
}

#[test]
fn odd_times_and_empty_texts_still_come_to_an_end() {
    for source in ["", " \n\n", "[event=a]", "a[pause=3e38][pause=3e38]b c", "[speed=1e-44]a b"] {
        for time in [f32::NAN, f32::INFINITY, f32::NEG_INFINITY, -1.0, 0.0] {
            let mut typewriter = slow(source, &page_of(0, 0)).punctuation_stop(time);
            typewriter.update(time);
            assert!((0..8).any(|_| !typewriter.advance()), "{source} at {time}");
            assert_eq!(typewriter.typed(), parse(source).as_str());
        }
    }
}

#[test]
fn the_frame_rate_changes_nothing_and_every_letter_and_event_comes() {
    let mut rng = Rng::with_seed(1);
    for _ in 0..300 {
        let (source, plain) = random_markup(&mut rng);
        let random_page = |rng: &mut Rng| page_of(rng.u8(1..20), rng.usize(1..4));
        let mut style = random_page(&mut rng);
        let mut smooth = Typewriter::new(*F, parse(&source), &style);
        let (mut jerky, mut events, mut time) = (smooth.clone(), [vec![], vec![]], 0.0);
        let mut is_seen: Vec<bool> = plain.bytes().map(|it| !it.is_ascii_graphic()).collect();
        loop {
            for _ in 0..rng.usize(1..20) {
                time += rng.f32() / 20.0;
                smooth.set_style(&style);
                events[0].extend_from_slice(smooth.update(time));
            }
            events[1].extend_from_slice(jerky.update(time));
            assert_eq!((smooth.typed(), &events[0]), (jerky.typed(), &events[1]), "{source:?}");
            for line in jerky.text().lines() {
                let typed = jerky.typed().len();
                is_seen[line.range.start.min(typed)..line.range.end.min(typed)].fill(true);
            }
            if rng.u8(0..4) == 0 {
                style = random_page(&mut rng);
                smooth.set_style(&style);
                jerky.set_style(&style);
            } else if [smooth.advance(), jerky.advance()] == [false; 2] {
                break;
            }
        }
        let written = source.split("[event=").skip(1).map(|rest| rest.split(']').next().unwrap());
        assert_eq!(events[0], written.collect::<Vec<_>>(), "{source:?}");
        assert_eq!(jerky.typed(), plain);
        assert!(!is_seen.contains(&false), "{source:?}");
    }
}
