//! Wrapping ten times the text.

use crate::race::{Pace, median, time};
use crate::report::{Table, microseconds, ratio};
use crate::{chosen, name_of, strings};
use anyhow::Result;
use fastrand::Rng;
use font_runtime::{Style, Text, fonts::PROPORTIONAL};
use std::hint::black_box;

const LENGTHS: [usize; 2] = [100_000, 1_000_000];

#[derive(clap::Args)]
pub struct Args {
    /// The texts to wrap [default: all]
    texts: Vec<Kind>,
    #[command(flatten)]
    pace: Pace,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Kind {
    /// One paragraph of English words
    Prose,
    /// One endless word
    Word,
    /// Nothing but spaces
    Spaces,
}

impl Kind {
    fn text(self, length: usize) -> String {
        let (mut text, mut rng) = (String::new(), Rng::with_seed(1));
        match self {
            Self::Prose => strings::push_prose(&mut text, &mut rng, length),
            Self::Word => text.extend((0..length).map(|_| rng.lowercase())),
            Self::Spaces => text = " ".repeat(length),
        }
        text
    }
}

type Job = fn(&Text);

const JOBS: [(&str, Job); 2] = [
    ("measure", |text| _ = black_box(text.size())),
    ("place every glyph", |text| text.glyphs().for_each(|glyph| _ = black_box(glyph))),
];

pub fn run(args: &Args) -> Result<()> {
    let style = Style::new().wrap(320.0);
    let mut table =
        Table::new("Wrapping to 320 pixels, µs", ["text", "job", "100 kB", "1 MB", "ratio"]);
    for kind in chosen(&args.texts) {
        let mut texts = LENGTHS.map(|length| kind.text(length));
        for (name, job) in JOBS {
            let samples = args.pace.race(&mut texts, |text| {
                Ok(time(|| job(&Text::new(PROPORTIONAL, black_box(text), &style))))
            })?;
            let [short, long] = [0, 1].map(|index| *median(&samples[index]));
            let ratio = ratio(long, short);
            table.row([&name_of(&kind), name, &microseconds(short), &microseconds(long), &ratio]);
        }
    }
    table.print();
    Ok(())
}
