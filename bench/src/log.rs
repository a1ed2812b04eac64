//! A long log that is kept in a paragraph.

use crate::race::{Pace, median, time};
use crate::report::{Table, microseconds, ratio};
use crate::scene::SCREEN;
use crate::strings;
use anyhow::Result;
use fastrand::Rng;
use font_runtime::wgpu30::TextBatch;
use font_runtime::{Color, Paragraph, RichText, Span, Style, Text, fonts::PROPORTIONAL};
use headless::{FORMAT, Gpu};
use std::time::Duration;

const MESSAGES: usize = 5000;
const LONG_LOG: usize = 100_000;
const SHOWN: usize = 30;
const STYLE: Style = Style::new().wrap(400.0);
const NAME: Span = Span::new("").color(Color::rgb(255, 200, 0));
const NAME_LENGTH: usize = 6;

/// A coloured name and some words, which take from one line to three.
fn message(rng: &mut Rng) -> RichText<'static> {
    let (mut words, length) = (String::from(" "), rng.usize(10..160));
    strings::push_prose(&mut words, rng, length);
    let mut message = RichText::new();
    message.push_styled(&format!("@{}", strings::ascii(rng, NAME_LENGTH - 1)), NAME);
    message.push_str(&words);
    message
}

fn log_of(messages: usize) -> Paragraph<'static> {
    let (mut log, mut rng) = (Paragraph::new(PROPORTIONAL, "", &STYLE), Rng::with_seed(1));
    (0..messages).for_each(|_| log.push_line(message(&mut rng)));
    log
}

/// Some lines of a log as a text of their own, with the same colours.
fn excerpt(log: &Paragraph, first: usize) -> RichText<'static> {
    let mut excerpt = RichText::new();
    for line in log.text().lines().skip(first).take(SHOWN) {
        let line = &log.as_str()[line.range];
        let (name, words) = line.split_at(if line.starts_with('@') { NAME_LENGTH } else { 0 });
        excerpt.push_styled(name, NAME);
        excerpt.push_str(words);
    }
    excerpt
}

pub fn run(pace: &Pace) -> Result<()> {
    let gpu = Gpu::new(SCREEN)?;
    let mut batch = TextBatch::new(&gpu.device, &gpu.queue, FORMAT, PROPORTIONAL)?;
    let mut race = |mut texts: [(f32, Text); 2]| -> Result<[Duration; 2]> {
        let samples = pace.race(&mut texts, |(y, text)| {
            batch.clear();
            Ok(time(|| batch.add_text([0.0, *y], text)))
        })?;
        Ok([0, 1].map(|index| *median(&samples[index])))
    };
    let title = "A kept log of 5,000 messages, µs";
    let mut table = Table::new(title, ["job", "first", "second", "first / second"]);
    let mut row = |name: &str, [first, second]: [Duration; 2]| {
        table.row([name, &microseconds(first), &microseconds(second), &ratio(first, second)]);
    };

    let log = log_of(MESSAGES);
    let line_height = PROPORTIONAL.line_height() as f32;
    let mut clipped = log.clone();
    clipped.set_style(&STYLE.clip([0.0, 0.0, 400.0, SHOWN as f32 * line_height]));
    let last = log.line_count() - SHOWN;
    for (place, first) in [("top", 0), ("middle", last / 2), ("end", last)] {
        let alone = Paragraph::new(PROPORTIONAL, excerpt(&log, first), &STYLE);
        let views = [
            ("as a range", (0.0, log.text().only_lines(first..first + SHOWN))),
            ("clipped", (-(first as f32) * line_height, clipped.text())),
        ];
        for (how, view) in views {
            let name = format!("30 lines at the {place}, {how}, and those kept alone");
            row(&name, race([view, (0.0, alone.text())])?);
        }
    }

    let page = excerpt(&log, 0);
    let kept = Paragraph::new(PROPORTIONAL, page.clone(), &STYLE);
    let texts = [(0.0, kept.text()), (0.0, Text::rich(PROPORTIONAL, &page, &STYLE))];
    row("30 lines drawn kept, and laid out as they are drawn", race(texts)?);

    let (mut logs, mut rng) = ([log, log_of(SHOWN)], Rng::with_seed(2));
    let samples = pace.race(&mut logs, |log| {
        let (end, message) = (log.as_str().len(), message(&mut rng));
        let taken = time(|| log.push_line(message));
        log.replace(end.., "");
        Ok(taken)
    })?;
    let times = [0, 1].map(|index| *median(&samples[index]));
    row("a message added to 5,000, and to 30", times);

    let (mut long, mut rng) = (log_of(LONG_LOG), Rng::with_seed(3));
    let mut widths = [390.0, 400.0].into_iter().cycle();
    let samples = pace.race(&mut [true, false], |&mut drops| {
        long.push_line(message(&mut rng));
        let oldest = long.as_str().find('\n').map_or(0, |at| at + 1);
        Ok(match drops {
            true => time(|| _ = long.replace(..oldest, "")),
            false => time(|| long.set_style(&STYLE.wrap(widths.next().unwrap_or_default()))),
        })
    })?;
    let times = [0, 1].map(|index| *median(&samples[index]));
    row("laying out 100,000 again, and dropping the oldest", [times[1], times[0]]);
    table.print();
    Ok(())
}
