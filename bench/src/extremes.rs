//! Unusual texts that must cost in proportion to what they show.

use crate::race::{Pace, median, time};
use crate::report::{Table, microseconds, ratio};
use crate::scene::SCREEN;
use anyhow::Result;
use font_runtime::wgpu30::TextBatch;
use font_runtime::{Canvas, Color, Span, Style, Text, fonts::MONO};
use headless::{FORMAT, Gpu};
use std::cell::RefCell;

type Draw<'a> = &'a dyn Fn(&Text);

pub fn run(pace: &Pace) -> Result<()> {
    let gpu = Gpu::new(SCREEN)?;
    let batch = RefCell::new(TextBatch::new(&gpu.device, &gpu.queue, FORMAT, MONO)?);
    let in_batch = |text: &Text| {
        batch.borrow_mut().clear();
        batch.borrow_mut().add_text([0.0, 0.0], text);
    };
    // Wide and high enough for a turned line of a thousand characters.
    let pixels = RefCell::new(vec![0; 6200 * 5400]);
    let on_canvas =
        |text: &Text| Canvas::xrgb(&mut pixels.borrow_mut(), 6200).draw([200.0, 200.0], text);

    let (plain, log, blanks) =
        (Style::new(), "a line of a long log\n".repeat(1000), " ".repeat(1000));
    let log = |style: Style| Text::new(MONO, &log, &style);
    let title = |style: Style| Text::new(MONO, "GAME OVER", &style);
    let outlined = plain.outline(Color::rgb(40, 40, 96), 8);
    let rules = [1000, 100].map(|length| [Span::new(&blanks[..length]).underline()]);
    let cases: [(&str, Draw, [Text; 2]); 4] = [
        (
            "batch: 1,000 lines clipped to 8, and unclipped",
            &in_batch,
            [log(plain.clip([0.0, 0.0, 999.0, 128.0])), log(plain)],
        ),
        (
            "canvas: outline 8 at scale 16.5, and at 16",
            &on_canvas,
            [16.5, 16.0].map(|scale| title(outlined.scale(scale))),
        ),
        (
            "canvas: outline 8 at scale 16.5, and no outline",
            &on_canvas,
            [outlined, plain].map(|style| title(style.scale(16.5))),
        ),
        (
            "canvas: a turned underline of 1,000, and of 100",
            &on_canvas,
            rules.each_ref().map(|rule| Text::spans(MONO, rule, &plain.rotate(0.7))),
        ),
    ];

    let mut table = Table::new("Unusual texts, µs", ["texts", "first", "second", "first / second"]);
    for (name, draw, mut texts) in cases {
        let samples = pace.race(&mut texts, |text| Ok(time(|| draw(text))))?;
        let times: Vec<_> = samples.into_iter().map(median).collect();
        table.row([
            name.to_owned(),
            microseconds(times[0]),
            microseconds(times[1]),
            ratio(times[0], times[1]),
        ]);
    }
    table.print();
    Ok(())
}
