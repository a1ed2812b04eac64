//! Kept paragraphs, spans and fallback fonts, in a batch and as labels.

use allocation_counter::measure;
use fastrand::Rng;
use font_runtime::{Paragraph, RichText, Span, Text, fonts};
use tests::fonts::{F, ICONS, TINY, random_font, random_string};
use tests::picture::{BLUE, Picture, RED};
use tests::random::{decorate, emphasise, random_flow, random_spans};

use super::harness::{PLAIN, on_each_backend};

const SIZE: [u32; 2] = [128, 64];

fn on_cpu(position: [f32; 2], text: &Text) -> Picture {
    Picture::drawn(SIZE, |canvas| canvas.draw(position, text))
}

fn log(messages: usize) -> Paragraph<'static> {
    let mut log = Paragraph::new(*F, "", &PLAIN.wrap(120.0));
    for number in 0..messages {
        let mut message = RichText::new();
        message.push_styled("Mira", Span::default().color(RED).bold());
        message.push_str(&format!(" says é {number} times"));
        log.push_line(message);
    }
    log
}

#[test]
fn a_paragraph_is_the_same_in_a_batch_as_a_label_and_on_a_canvas() {
    on_each_backend(|gpu| {
        let (mut rng, mut batch) = (Rng::with_seed(1), gpu.batch(*F));
        let mut labels = batch.labels();
        let label = labels.insert([4.0, -6.0], "replaced", &PLAIN);
        for _ in 0..60 {
            let [font, other] = [random_font(&mut rng), random_font(&mut rng)];
            let string = random_string(&mut rng, 70);
            let mut spans = random_spans(&mut rng, &string);
            decorate(&mut rng, &mut spans, other);
            emphasise(&mut rng, &mut spans);
            let style = random_flow(&mut rng, 1.0).wrap(30.0 + rng.f32() * 90.0);
            let style = if rng.bool() { style.clip([0.0, 20.0, 99.0, 20.0]) } else { style };
            let rich: RichText = spans.into_iter().collect();
            let paragraph = Paragraph::new(font, rich, &style).fallbacks(&[other]);
            let text = paragraph.text();
            let text = if rng.bool() { text.only_lines(1..3) } else { text };

            let expected = on_cpu([4.0, -6.0], &text);
            batch.clear();
            batch.add_text([4.0, -6.0], &text);
            gpu.show(SIZE, &mut batch).assert_near(&expected, 2);
            assert_eq!(labels.replace(label, &text), Ok(true));
            drop(paragraph);
            gpu.frame(SIZE, |pass| labels.draw(pass, SIZE)).assert_near(&expected, 2);
        }
    });
}

#[test]
fn a_scrolled_log_draws_only_what_shows_and_allocates_nothing() {
    on_each_backend(|gpu| {
        let (mut log, mut batch) = (log(500), gpu.batch(*F));
        log.set_style(&PLAIN.wrap(120.0).clip([0.0, 0.0, 128.0, 64.0]));
        for scroll in [0.0, 3001.0, log.text().size().height - 64.0] {
            let mut draw = || {
                batch.clear();
                batch.add_text([0.0, -scroll], &log.text());
            };
            draw();
            assert_eq!(measure(draw).count_total, 0);
            gpu.show(SIZE, &mut batch).assert_near(&on_cpu([0.0, -scroll], &log.text()), 0);
            assert!((60..160).contains(&batch.stats().quads), "{:?}", batch.stats());
        }
    });
}

#[test]
fn a_log_as_a_label_is_not_laid_out_again() {
    on_each_backend(|gpu| {
        let (mut log, mut labels) = (log(10_000), gpu.batch(*F).labels());
        log.set_style(&PLAIN.wrap(120.0).clip([0.0, 0.0, 128.0, 64.0]));
        let mut label = None;
        let inserting = measure(|| label = labels.insert_text([0.0; 2], &log.text()).ok());
        labels.prepare([0, 0]);
        let scrolling = measure(|| {
            labels.set_place(label.unwrap(), [0.0, -3001.0]);
            labels.prepare([0, 0]);
        });
        assert!(
            inserting.count_total < 50 && scrolling.bytes_total < 20_000,
            "{inserting:?} {scrolling:?}"
        );
        gpu.frame(SIZE, |pass| labels.draw(pass, SIZE))
            .assert_near(&on_cpu([0.0, -3001.0], &log.text()), 0);
    });
}

#[test]
fn all_texts_and_labels_use_the_batch_s_fallbacks() {
    on_each_backend(|gpu| {
        let (mut batch, fallbacks) = (gpu.batch(*TINY), [*ICONS, fonts::MONO]);
        batch.set_fallbacks(&fallbacks).unwrap();
        let expected = on_cpu([0.0; 2], &Text::new(*TINY, "H♥z", &PLAIN).fallbacks(&fallbacks));
        assert!(expected.rows().concat().contains('r'));
        batch.add([0.0; 2], "H♥z");
        gpu.show(SIZE, &mut batch).assert_near(&expected, 0);
        batch.clear();
        batch.add_styled([0.0; 2], format_args!("H{}z", '♥'), &PLAIN.wrap(99.0));
        gpu.show(SIZE, &mut batch).assert_near(&expected, 0);
        let (text, paragraph) =
            (Text::new(*TINY, "H♥z", &PLAIN), Paragraph::new(*TINY, "H♥z", &PLAIN));
        let mut labels = batch.labels();
        for text in [text, text.fallbacks(&fallbacks[..1]), paragraph.text()] {
            batch.clear();
            batch.add_text([0.0; 2], &text);
            gpu.show(SIZE, &mut batch).assert_near(&expected, 0);
            labels.insert_text([0.0; 2], &text).unwrap();
            gpu.frame(SIZE, |pass| labels.draw(pass, SIZE)).assert_near(&expected, 0);
            labels.clear();
        }

        let label = labels.insert([0.0; 2], "H", &PLAIN);
        labels.set_text(label, "H♥z");
        gpu.frame(SIZE, |pass| labels.draw(pass, SIZE)).assert_near(&expected, 0);
        assert!(batch.set_fallbacks(&[*ICONS; 9]).is_err());
    });
}

#[test]
fn a_label_keeps_its_spans_until_its_text_is_set() {
    on_each_backend(|gpu| {
        let mut labels = gpu.batch(*F).labels();
        let spans = [Span::new("HO").underline(), Span::new("♥").font(*ICONS)];
        let label = labels.insert_text([0.0; 2], &Text::spans(*TINY, &spans, &PLAIN)).unwrap();
        let blue = PLAIN.color(BLUE).scale(2.0);
        labels.set_style(label, &blue);
        labels.set_place(label, [5.0, 7.0]);
        let expected = on_cpu([5.0, 7.0], &Text::spans(*TINY, &spans, &blue));
        gpu.frame(SIZE, |pass| labels.draw(pass, SIZE)).assert_near(&expected, 0);

        labels.set_text(label, "LOT");
        let text = Text::new(*TINY, "LOT", &blue);
        gpu.frame(SIZE, |pass| labels.draw(pass, SIZE)).assert_near(&on_cpu([5.0, 7.0], &text), 0);
        labels.remove(label);
        assert_eq!(labels.replace(label, &text), Ok(false));
    });
}
