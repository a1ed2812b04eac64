//! Styled labels, beside the same labels through `add`.

use crate::contestants::Library;
use crate::entrant::{Cost, Entrant, Pipelining};
use crate::race::Pace;
use crate::report::{self, Table, Target, microseconds, milliseconds};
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

/// The most that a style may cost, as multiples of plain text: in CPU time, and as a whole frame.
fn limits(look: Look) -> [Target; 2] {
    match look {
        Look::Plain => return [Target::None; 2],
        Look::Centered | Look::Accented => [2.0, 1.3],
        Look::TwoSpans => [3.0, 1.3],
        Look::Shadow => [3.0, 2.4],
        Look::Outline1 => [3.0, 2.6],
        Look::Outline3 => [3.0, 3.5],
        Look::Scaled => [2.5, 2.2],
        Look::Effect => [6.0, 1.3],
    }
    .map(Target::AtMost)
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
        let [cpu, whole] = limits(look);
        table.row([
            name_of(&look),
            microseconds(cost.cpu),
            cpu.ratio(cost.cpu, costs[0].cpu),
            milliseconds(cost.whole),
            whole.ratio(cost.whole, costs[0].whole),
        ]);
    }
    table.print();
    Ok(())
}
