//! Changing a few of many labels, beside rebuilding them all.

use crate::contestants::Library;
use crate::entrant::{self, Cost, Entrant, Pipelining};
use crate::report::{self, Table, microseconds, ratio};
use crate::scene::Scene;
use crate::{fonts::Face, race::Pace, race::time};
use anyhow::{Context, Result};
use headless::Gpu;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    pace: Pace,
    #[command(flatten)]
    pipelining: Pipelining,
}

const LABELS: usize = 10_000;

/// Each case's name, who draws it, and how many labels change in a frame.
const CASES: [(&str, Library, usize); 8] = [
    ("`TextBatch`, all new", Library::Ours, LABELS),
    ("`Labels`, all new", Library::OursRetained, LABELS),
    ("`Labels`, 300 new", Library::OursRetained, 300),
    ("`Labels`, 33 new", Library::OursRetained, 33),
    ("`Labels`, ten new", Library::OursRetained, 10),
    ("`Labels`, one new", Library::OursRetained, 1),
    ("`Labels`, unchanged", Library::OursRetained, 0),
    ("`TextBatch`, the same strings added again", Library::Ours, 0),
];

/// What wgpu alone takes for as many writes as labels changed, with no layout and no draw.
const BARE_CASES: [(&str, u64); 2] =
    [("ten bare `write_buffer`s of a label's bytes", 10), ("one bare `write_buffer`", 1)];
const LABEL_BYTES: usize = 12 * 12;

/// One turn in the race.
enum Turn {
    Library(Entrant),
    /// The entrant draws after the writes, untimed, so that the next turn's caches are as cold.
    Bare {
        writes: u64,
        buffer: wgpu::Buffer,
        entrant: Entrant,
    },
}

impl Turn {
    fn frame(&mut self, gpu: &Gpu) -> Result<Cost> {
        match self {
            Self::Library(entrant) => entrant.frame(gpu),
            Self::Bare { writes, buffer, entrant } => {
                let stride = buffer.size() / *writes;
                let write =
                    |index| gpu.queue.write_buffer(buffer, index * stride, &[1; LABEL_BYTES]);
                let cpu = time(|| (0..*writes).for_each(write));
                let uploaded_bytes = Some(*writes as usize * LABEL_BYTES);
                Ok(Cost { cpu, uploaded_bytes, ..entrant.frame(gpu)? })
            }
        }
    }
}

pub fn run(Args { pace, pipelining }: &Args) -> Result<()> {
    let gpu = pipelining.gpu()?;
    report::print_setting(&gpu);
    let face = Face::mono()?;
    let entrant =
        |library, changes| Entrant::new(&gpu, library, Scene::labels(face, LABELS, changes));
    let mut turns = Vec::new();
    for (_, library, changes) in CASES {
        turns.push(Turn::Library(entrant(library, changes)?));
    }
    for (_, writes) in BARE_CASES {
        let buffer = gpu.vertex_buffer(LABELS * LABEL_BYTES);
        turns.push(Turn::Bare { writes, buffer, entrant: entrant(Library::OursRetained, 0)? });
    }
    let samples = pace.race(&mut turns, |turn| entrant::turn(&gpu, || turn.frame(&gpu)))?;
    for (turn, (name, ..)) in turns.iter_mut().zip(CASES) {
        if let Turn::Library(entrant) = turn {
            entrant.check(&gpu, None).context(name)?;
        }
    }

    let costs: Vec<Cost> = samples.iter().map(|frames| Cost::typical(frames)).collect();
    let ten_writes = costs[CASES.len()].cpu;
    let mut table = Table::new(
        &format!("10,000 labels, {} turns", samples[0].len()),
        ["frame", "CPU µs", "over ten bare writes", "most bytes uploaded"],
    );
    let names = CASES.into_iter().map(|(name, ..)| name).chain(BARE_CASES.map(|(name, _)| name));
    for (name, cost) in names.zip(costs) {
        table.row([
            name.to_owned(),
            microseconds(cost.cpu),
            ratio(cost.cpu, ten_writes),
            cost.uploaded_bytes.context("no count of uploaded bytes")?.to_string(),
        ]);
    }
    table.print();
    Ok(())
}
