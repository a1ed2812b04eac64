//! Styled labels, beside the same labels through `add`.

use crate::contestants::Library;
use crate::entrant::{Cost, Entrant, Pipelining};
use crate::race::Pace;
use crate::report::{self, Table, microseconds, milliseconds, ratio};
use crate::scene::{Look, Scene};
use crate::{chosen, fonts::Face, name_of};
use anyhow::{Context, Result};

const LABELS: usize = 3_000;

#[derive(clap::Args)]
pub struct Args {
    /// The styles to run beside plain text [default: all]
    looks: Vec<Look>,
    #[command(flatten)]
    pace: Pace,
    #[command(flatten)]
    pipelining: Pipelining,
}

pub fn run(args: &Args) -> Result<()> {
    let gpu = args.pipelining.gpu()?;
    report::print_setting(&gpu);
    let face = Face::mono()?;
    let styled = chosen(&args.looks).filter(|&look| look != Look::Plain);
    let looks: Vec<Look> = [Look::Plain].into_iter().chain(styled).collect();
    let mut entrants: Vec<Entrant> = looks
        .iter()
        .map(|&look| Entrant::new(&gpu, Library::Ours, Scene::styled_labels(face, LABELS, look)))
        .collect::<Result<_>>()?;
    let samples = args.pace.race(&mut entrants, |entrant| entrant.turn(&gpu))?;
    for (entrant, look) in entrants.iter_mut().zip(&looks) {
        entrant.check(&gpu, None).with_context(|| name_of(look))?;
    }

    let costs: Vec<Cost> = samples.iter().map(|frames| Cost::typical(frames)).collect();
    let mut table = Table::new(
        &format!("3,000 labels of ten characters, {} turns", samples[0].len()),
        ["style", "CPU µs", "over plain", "whole frame, ms", "over plain"],
    );
    for (&look, cost) in looks.iter().zip(&costs) {
        table.row([
            name_of(&look),
            microseconds(cost.cpu),
            ratio(cost.cpu, costs[0].cpu),
            milliseconds(cost.whole),
            ratio(cost.whole, costs[0].whole),
        ]);
    }
    table.print();
    Ok(())
}
