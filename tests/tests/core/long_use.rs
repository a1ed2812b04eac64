//! Text that lives long: a change costs about what it touches, and memory is given back.

use allocation_counter::measure;
use font_runtime::quads::QuadBatch;
use font_runtime::{Cell, Color, Cursor, Grid, Markup, Motion, Paragraph, Style, Symbol, Text};
use tests::fonts::{F, coded, leak, set_of};

const PLAIN: Style = Style::new();

/// Each message has a coloured name that is a link, and takes two lines.
fn log(messages: usize) -> Paragraph<'static> {
    let (mut log, markup) = (Paragraph::new(*F, "", &PLAIN.wrap(240.0)), Markup::new());
    for number in 0..messages {
        let message =
            format!("[link=who][color=#fc0]Mira[/][/]: this is message {number:06} of the log");
        log.push_line(markup.parse(&message).unwrap());
    }
    log
}

/// The bytes that some work allocates in a log of 300 messages, and in one of 10,000.
fn bytes_by_length(work: impl Fn(&mut Paragraph)) -> [u64; 2] {
    [300, 10_000].map(log).map(|mut log| {
        // The least of several, since a list doubles now and then.
        (0..3).map(|_| measure(|| work(&mut log)).bytes_total).min().unwrap()
    })
}

#[test]
fn adding_dropping_and_editing_a_message_cost_the_same_in_any_log() {
    let drop_oldest =
        |log: &mut Paragraph| _ = log.replace(..=log.as_str().find('\n').unwrap(), "");
    let edit = |log: &mut Paragraph| _ = log.replace(4000..4001, "x");
    let add = |log: &mut Paragraph| log.push_line(Markup::new().parse("[link=a]new[/]").unwrap());
    for [short, long] in [bytes_by_length(drop_oldest), bytes_by_length(edit), bytes_by_length(add)]
    {
        assert!(long == short && long < 10_000, "{long} bytes, beside {short}");
    }
}

#[test]
fn a_selection_of_a_whole_log_is_a_few_rectangles_that_cover_it() {
    let log = log(10_000);
    let all = Cursor::new(2).extended_to(Cursor::new(log.as_str().len()));
    let [first, middle, last] = Vec::from_iter(log.selection(all))[..] else { panic!("not three") };
    assert_eq!([first[0], first[1] + first[3], middle[1] + middle[3]], [16.0, middle[1], last[1]]);
    assert!(middle[2] >= log.text().size().width && last[1] + last[3] == log.text().size().height);
}

#[test]
fn a_log_takes_under_twenty_bytes_for_each_of_its_text_and_gives_them_back() {
    let (mut kept, mut text_bytes) = (None, 0);
    let full = measure(|| text_bytes = kept.insert(log(100_000)).as_str().len()).bytes_current;
    assert!(full <= 20 * text_bytes as i64, "{full} bytes for {text_bytes}");
    let emptied = measure(|| _ = kept.as_mut().unwrap().replace(.., "")).bytes_current;
    assert!(full + emptied < 10_000, "{full} and then {emptied}");
}

/// Were this quadratic, it would take hours.
#[test]
fn a_word_motion_crosses_any_number_of_flags() {
    let field = Paragraph::new(*F, format!("one two {}", "🇫🇷".repeat(100_000)), &PLAIN.wrap(800.0));
    let end = Cursor::new(field.as_str().len());
    assert_eq!(field.moved(end, Motion::WordLeft, false).index(), 4);
}

#[test]
fn quads_of_one_colour_make_one_mesh_for_each_page_and_idle_pages_go() {
    let ideographs = || ('\u{4e00}'..).take(6000);
    let font =
        leak(&set_of(16, 16, ideographs().map(|character| (character, coded(character, 16)))));
    let mut batch = QuadBatch::new();
    let show = |batch: &mut QuadBatch, string: String| {
        batch.clear();
        batch.add_text([0.0; 2], &Text::new(font, &string, &PLAIN));
    };
    show(&mut batch, ideographs().collect());
    let (all, pages) = (Vec::from_iter(ideographs()), batch.pages().len());
    show(&mut batch, (0..500).map(|index| all[index * 1009 % all.len()]).collect());
    assert_eq!((pages, batch.meshes(usize::MAX).count(), batch.generation()), (7, 7, 0));
    (0..300).for_each(|_| show(&mut batch, all[..9].iter().collect()));
    assert_eq!((batch.pages().len(), batch.generation()), (1, 1));
}

#[test]
fn a_grid_drops_the_generated_glyphs_that_it_no_longer_shows() {
    let fallback = leak(&set_of(8, 7, ('\u{20000}'..).take(40_000).map(|it| (it, coded(it, 8)))));
    let mut grid = Grid::new(*F, [4, 1]);
    grid.set_fallbacks(&[fallback]);
    grid.set([0, 0], Cell::new('a').bold());
    let held = measure(|| {
        for character in ('\u{20000}'..).take(40_000) {
            grid.print([1, 0], character.encode_utf8(&mut [0; 4]), Color::WHITE, Color::BLACK);
        }
    });
    assert!(held.bytes_max < 5 << 20, "{held:?}");
    assert_eq!(grid.get([0, 0]), Some(Cell::new('a').bold()));
    assert_eq!(grid.get([1, 0]).unwrap().symbol, Symbol::Char('\u{29c3f}'));
}
