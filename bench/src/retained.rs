//! Changing a few of many labels, beside rebuilding them all.

use crate::contestants::Library;
use crate::entrant::{Cost, Entrant};
use crate::report::{self, Table, Target, microseconds};
use crate::scene::{SCREEN, Scene};
use crate::{fonts::Face, race::Pace};
use anyhow::{Context, Result};
use headless::Gpu;

const LABELS: usize = 10_000;

/// Each case's name, who draws it, and how many labels change in a frame.
const CASES: [(&str, Library, usize); 6] = [
    ("`TextBatch`, all new", Library::Ours, LABELS),
    ("`Labels`, all new", Library::OursRetained, LABELS),
    ("`Labels`, ten new", Library::OursRetained, 10),
    ("`Labels`, one new", Library::OursRetained, 1),
    ("`Labels`, unchanged", Library::OursRetained, 0),
    ("`TextBatch`, the same strings added again", Library::Ours, 0),
];

pub fn run(pace: &Pace) -> Result<()> {
    let gpu = Gpu::new(SCREEN)?;
    report::print_setting(&gpu);
    let face = Face::mono()?;
    let mut entrants: Vec<Entrant> = CASES
        .iter()
        .map(|&(_, library, changes)| {
            Entrant::new(&gpu, library, Scene::labels(face, LABELS, changes))
        })
        .collect::<Result<_>>()?;
    let samples = pace.race(&mut entrants, |entrant| entrant.frame(&gpu))?;
    for (entrant, (name, ..)) in entrants.iter_mut().zip(CASES) {
        entrant.check(&gpu, None).context(name)?;
    }

    let costs: Vec<Cost> = samples.iter().map(|frames| Cost::typical(frames)).collect();
    let rebuild = costs[0].cpu.min(costs[1].cpu);
    let mut table = Table::new(
        &format!("10,000 labels, {} frames", samples[0].len()),
        ["frame", "CPU µs", "share of the faster rebuild", "most bytes uploaded"],
    );
    for ((name, _, changes), cost) in CASES.into_iter().zip(costs) {
        let share = if changes == 10 { Target::AtMost(2.0) } else { Target::None };
        let upload = if changes == 0 { Target::AtMost(0.0) } else { Target::None };
        table.row([
            name.to_owned(),
            microseconds(cost.cpu),
            share.beside(cost.cpu.div_duration_f64(rebuild) * 100.0, "%"),
            upload.beside(cost.uploaded_bytes.context("no count of uploaded bytes")? as f64, ""),
        ]);
    }
    table.print();
    Ok(())
}
