//! Markup: what each tag gives, values, mistakes and limits.

use fastrand::Rng;
use font_runtime::fonts::{MONO, PROPORTIONAL};
use font_runtime::{Color, Effect, Markup, RichText, Span, Style, Text};
use tests::fonts::{F, ICONS, TINY, random_string};
use tests::picture::{BLUE, GREEN, Picture, RED};

pub fn markup() -> Markup<'static> {
    Markup::new()
        .color("red", RED)
        .font("tiny", *TINY)
        .icon("heart", *ICONS, '♥')
        .style("big", Span::new("").scale(2).background(BLUE))
        .effect("drop", |_, time| Effect::new().offset([0.0, time]))
}

/// Words among tags that nest properly, and the same words alone.
pub fn random_markup(rng: &mut Rng) -> (String, String) {
    const OPENING: [&str; 8] = ["b", "i", "u", "big", "wave", "color=red", "link=$name", "speed=3"];
    const PIECES: [(&str, &str); 10] = [
        ("[[", "["),
        ("]", "]"),
        ("[$name]", "[b]ob"),
        ("[icon=heart]", "♥"),
        ("[pause=0.25]", ""),
        ("[event=one]", ""),
        ("[event=two]", ""),
        ("[event=three]", ""),
        ("e\u{301}", "e\u{301}"),
        ("\r\n", "\r\n"),
    ];
    let (mut source, mut plain, mut depth) = (String::new(), String::new(), 0);
    for _ in 0..rng.usize(..30) {
        let words = random_string(rng, 8);
        let tag = format!("[{}]", OPENING[rng.usize(..OPENING.len())]);
        let (written, shown) = match rng.u8(0..6) {
            0 => {
                depth += 1;
                (&*tag, "")
            }
            1 if depth > 0 => {
                depth -= 1;
                ("[/]", "")
            }
            2 | 3 => PIECES[rng.usize(..PIECES.len())],
            _ => (&*words, &*words),
        };
        source += written;
        plain += shown;
    }
    (source + &"[/]".repeat(depth), plain)
}

pub fn parse(source: &str) -> RichText<'static> {
    markup().parse_with(source, &[("name", "[b]ob")]).unwrap()
}

fn picture(text: Text) -> Picture {
    Picture::drawn([120, 40], |canvas| canvas.draw([4.0, 4.0], &text))
}

fn picture_at(words: &RichText, time: f32) -> Picture {
    picture(Text::rich(*F, words, &Style::new()).time(time))
}

#[track_caller]
fn assert_looks(words: &RichText, spans: &[Span]) {
    picture_at(words, 0.0).assert_near(&picture(Text::spans(*F, spans, &Style::new())), 0);
}

#[test]
fn each_tag_gives_its_look_until_it_is_closed() {
    let word = Span::new("HOT");
    for (tag, span) in [
        ("b", word.bold()),
        ("i", word.italic()),
        ("u", word.underline()),
        ("s", word.strikethrough()),
        ("color=#ff0000", word.color(RED)),
        ("color=#0F0", word.color(GREEN)),
        ("color=#0000ff80", word.color(Color::rgba(0, 0, 255, 128))),
        ("color=red", word.color(RED)),
        (" COLOR = \"Red\" ", word.color(RED)),
        ("font=tiny", word.font(*TINY)),
        ("big", word.scale(2).background(BLUE)),
        ("link=door", word),
        ("speed=2", word),
    ] {
        for end in ["", tag.split('=').next().unwrap()] {
            assert_looks(&parse(&format!("a[{tag}]HOT[/{end}]b")), &["a".into(), span, "b".into()]);
        }
    }
}

#[test]
fn nested_looks_add_up_and_the_innermost_wins() {
    let outer = |text| Span::new(text).color(RED).bold();
    assert_looks(
        &parse("[color=red][b]a[u][color=#00f]b[/]c[/]d[/b]e[/color]"),
        &[
            outer("a"),
            outer("b").underline().color(BLUE),
            outer("c").underline(),
            outer("d"),
            Span::new("e").color(RED),
        ],
    );
}

#[test]
fn an_icon_keeps_its_shape_and_any_colours_of_its_own() {
    let markup = markup().icon("h", *TINY, 'H');
    assert_looks(
        &markup.parse("[b][color=#0f0][icon=heart][icon=h][/][/]").unwrap(),
        &[
            Span::new("♥").font(*ICONS).centered(),
            Span::new("H").font(*TINY).centered().color(GREEN),
        ],
    );
}

#[test]
fn real_bold_fonts_replace_the_made_look() {
    let markup = markup().font("bold", MONO).font("tiny bold", PROPORTIONAL);
    assert_looks(
        &markup.parse("[b]a[i]b[/][font=tiny]H[/][/][i]c[/]").unwrap(),
        &[
            Span::new("a").font(MONO),
            Span::new("b").font(MONO).italic(),
            Span::new("H").font(PROPORTIONAL),
            Span::new("c").italic(),
        ],
    );
}

#[test]
fn effects_move_only_their_own_letters_and_follow_the_time() {
    let still = picture_at(&parse("ab"), 0.0);
    for tag in ["wave", "shake", "drop"] {
        let words = parse(&format!("ab [{tag}]cdefgh[/]"));
        let [early, again, late] = [0.3, 0.3, 1.8].map(|time| picture_at(&words, time));
        assert!(early == again && early != late, "{tag}");
        for time in [1.8, -5.0, 1e30, f32::NAN] {
            let mut ink = picture_at(&words, time).ink();
            ink.retain(|&[x, _]| x < 24);
            assert_eq!(ink, still.ink(), "{tag} at {time}");
        }
    }
}

#[test]
fn a_link_is_found_under_its_letters_and_has_the_link_style() {
    let markup = Markup::new().style("link", Span::new("").underline());
    let words = markup.parse_with("a[link=$to]b[link=In]c[/]d[/]e", &[("to", "x]y")]).unwrap();
    let text = Text::rich(*F, &words, &Style::new());
    assert_eq!(
        [4.0, 12.0, 20.0, 28.0, 36.0].map(|x| text.link_at([x, 4.0])),
        [None, Some("x]y"), Some("In"), Some("x]y"), None]
    );
    assert_looks(&words, &["a".into(), Span::new("bcd").underline(), "e".into()]);
}

#[test]
fn values_and_doubled_brackets_are_plain_text() {
    assert_eq!(parse("[[b] a]b [[[b][[[/] $name {name}").as_str(), "[b] a]b [[ $name {name}");
    for name in ["[", "[/]", "[b]x", "[[", "[$name]", "$name", "[icon=heart]", ""] {
        let words = markup().parse_with("[u][$name][/]!", &[("name", name)]).unwrap();
        assert_eq!(words.as_str(), format!("{name}!"));
        assert_looks(&words, &[Span::new(name).underline(), "!".into()]);
    }
}

#[test]
fn a_byte_order_mark_and_crlf_change_nothing_that_is_drawn() {
    let clean = picture_at(&parse("[b]a\n[/]b\nc"), 0.0);
    picture_at(&parse("\u{feff}[b]a\r\n[/]b\r\nc"), 0.0).assert_near(&clean, 0);
    assert_eq!(parse("\u{feff}a").as_str(), "a");
    assert_eq!(markup().parse("\u{feff}a\r\n[no]").unwrap_err().offset(), 6);
}

#[test]
fn a_mistake_gives_its_offset_and_its_cause() {
    for (source, offset, cause) in [
        ("é[bold]x", 2, "`[bold]` is not a tag"),
        ("a [] b", 2, "write `[[` for a bracket"),
        ("a[", 1, "has no `]`"),
        ("[b x\ny]", 0, "`[b x` has no `]`"),
        ("[b][i]x[/]", 0, "`[b]` is never closed"),
        ("[b][i]x[/b][/i]", 7, "which is `[i]` at byte 3"),
        ("x[/]", 1, "no open tag"),
        ("[pause=1][/pause]", 9, "no open tag"),
        ("[b=1]x[/]", 0, "takes nothing"),
        ("[color]x[/]", 0, "as in `[color=#ff8000]`"),
        ("[event=]", 0, "as in `[event=name]`"),
        ("[color=#12]x[/]", 0, "#rrggbb"),
        ("[color=#ééé]x[/]", 0, "#rrggbb"),
        ("[color=ff0000]x[/]", 0, "#rrggbb"),
        ("[color=rouge]x[/]", 0, "no colour is named `rouge` (known: red)"),
        ("[size=24]x[/]", 0, "from 0.25 to 16"),
        ("[outline=black 9]x[/]", 0, "thickness up to 8"),
        ("[align=middle]x[/]", 0, "left, center"),
        ("a [align=right]x[/]", 2, "start of a paragraph"),
        ("[font=huge]x[/]", 0, "no font is named `huge`"),
        ("ab[icon=key]", 2, "no icon is named `key`"),
        ("[$who]", 0, "no value is named `who` (known: none)"),
        ("[pause=-1]", 0, "0 or more seconds"),
        ("[pause=NaN]", 0, "0 or more seconds"),
        ("[pause=1e99]", 0, "0 or more seconds"),
        ("[speed=0]", 0, "above 0"),
    ] {
        let error = markup().parse(source).unwrap_err();
        let message = error.to_string();
        assert_eq!(error.offset(), offset, "{source}: {message}");
        assert!(
            message.contains(cause) && message.contains(&format!("byte {offset}:")),
            "{message}"
        );
    }
}

#[test]
fn nesting_and_length_are_refused_just_past_their_limits() {
    const MIB: usize = 1 << 20;
    let refusal = |source: &str, value: &str| {
        let error = markup().parse_with(source, &[("v", value)]).unwrap_err();
        assert!(error.to_string().len() < 300, "{error}");
        (error.offset(), error.to_string())
    };
    assert_eq!(parse(&format!("{}x{}", "[b]".repeat(64), "[/]".repeat(64))).as_str(), "x");
    let (offset, message) = refusal(&"[b]".repeat(100_000), "");
    assert!(offset == 64 * 3 && message.contains("more than 64 deep"), "{message}");

    assert_eq!(parse(&"[[".repeat(MIB / 2)).as_str().len(), MIB / 2);
    let (offset, message) = refusal(&format!("a{}", "é".repeat(MIB / 2)), "");
    assert!(offset == MIB - 1 && message.contains("longer than 1048576"), "{message}");
    assert_eq!(refusal("[$v][$v][$v]", &"a".repeat(MIB / 2)).0, 8);
    assert_eq!(refusal("[$v][icon=heart]", &"a".repeat(MIB)).0, 4);
    assert_eq!(refusal(&format!("[{}]", "x".repeat(MIB / 2)), "").0, 0);
}

#[test]
fn speeds_that_are_left_open_do_not_count_as_nesting() {
    let words = parse(&format!("[b]{}[/b]", "[speed=2]a[speed=1]b".repeat(100)));
    assert_eq!(words.as_str(), "ab".repeat(100));
}

#[test]
fn random_markup_gives_its_words_and_damage_gives_an_error_at_a_tag() {
    let (mut rng, markup, mut refusals) = (Rng::with_seed(1), markup(), 0);
    for _ in 0..2000 {
        let (source, plain) = random_markup(&mut rng);
        assert_eq!(parse(&source).as_str(), plain);
        assert_eq!(parse(&source.replace('[', "[[")).as_str(), source);

        let mut characters: Vec<char> = source.chars().chain(['.']).collect();
        for _ in 0..rng.usize(1..4) {
            let at = rng.usize(..characters.len());
            characters[at] = rng.choice(['[', ']', '/', '=', '$', '"', '#', '漢', '\n']).unwrap();
        }
        let damaged: String = characters.into_iter().collect();
        if let Err(error) = markup.parse_with(&damaged, &[("name", "")]) {
            assert!(damaged[error.offset()..].starts_with('['), "{damaged:?}: {error}");
            refusals += 1;
        }
    }
    assert!((500..1900).contains(&refusals), "{refusals}");
}

#[test]
fn texts_are_equal_if_their_markup_says_the_same() {
    let parse = |source| markup().parse(source).unwrap();
    assert_eq!(parse("a[b]b[/][b]c[/b]"), parse("a[b]bc[/]"));
    assert_eq!(parse("a[b][/]bc"), RichText::from("abc"));
    for other in ["a[b]b[/]c", "a[i]bc[/]", "a[b]bd[/]", "a[b]bc[/][event=one]"] {
        assert_ne!(parse(other), parse("a[b]bc[/]"), "{other}");
    }
}
