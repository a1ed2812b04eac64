//! Text on wgpu, beside the peers and the floor.

use crate::contestants::Library;
use crate::entrant::{Cost, Entrant, Pipelining};
use crate::race::Pace;
use crate::report::{self, NO_FIGURE, Table, microseconds, milliseconds, ratio};
use crate::scene::Workload;
use crate::{chosen, name_of};
use anyhow::{Context, Result};
use headless::Gpu;
use std::{path::PathBuf, time::Duration};

#[derive(clap::Args)]
pub struct Args {
    /// The workloads to run [default: all]
    workloads: Vec<Workload>,
    /// The contestants, separated by commas [default: all]
    #[arg(long, value_delimiter = ',')]
    only: Vec<Library>,
    /// Save the frame that was checked, for each workload and contestant, in this folder
    #[arg(long, value_name = "FOLDER")]
    pictures: Option<PathBuf>,
    #[command(flatten)]
    pace: Pace,
    #[command(flatten)]
    pipelining: Pipelining,
}

struct Outcome {
    workload: Workload,
    frames: usize,
    costs: Vec<(Library, Cost)>,
    /// Our cost for the workload's reference, from the same race.
    reference: Option<Cost>,
}

impl Outcome {
    fn cost(&self, library: Library) -> Option<&Cost> {
        self.costs.iter().find(|(other, _)| *other == library).map(|(_, cost)| cost)
    }
}

/// One of the two times of a frame, and how its table shows it.
struct Measure {
    title: &'static str,
    of: fn(&Cost) -> Duration,
    show: fn(Duration) -> String,
}

const CPU: Measure = Measure {
    title: "CPU time from strings to recorded draw, µs",
    of: |cost| cost.cpu,
    show: microseconds,
};
const WHOLE: Measure =
    Measure { title: "Whole frames, ms", of: |cost| cost.whole, show: milliseconds };

pub fn run(args: &Args) -> Result<()> {
    let gpu = args.pipelining.gpu()?;
    report::print_setting(&gpu);
    if let Some(folder) = &args.pictures {
        std::fs::create_dir_all(folder)?;
    }
    let outcomes: Vec<Outcome> = chosen(&args.workloads)
        .map(|workload| race(&gpu, workload, args).with_context(|| name_of(&workload)))
        .collect::<Result<_>>()?;
    print_table(&outcomes, &CPU);
    print_table(&outcomes, &WHOLE);
    for outcome in &outcomes {
        if let (Some(ours), Some(other), Some(reference)) =
            (outcome.cost(Library::Ours), outcome.workload.reference(), outcome.reference)
        {
            let (name, other) = (name_of(&outcome.workload), name_of(&other));
            println!(
                "`{name}` takes us {} the CPU time of `{other}`.",
                ratio(ours.cpu, reference.cpu)
            );
        }
    }
    Ok(())
}

fn race(gpu: &Gpu, workload: Workload, args: &Args) -> Result<Outcome> {
    eprintln!("timing {}", name_of(&workload));
    let scene = workload.scene()?;
    let libraries: Vec<Library> = chosen(&args.only).filter(|it| it.enters(&scene)).collect();
    let mut entrants: Vec<Entrant> = libraries
        .iter()
        .map(|&library| Entrant::new(gpu, library, scene.clone()))
        .collect::<Result<_>>()?;
    if let Some(reference) = workload.reference() {
        entrants.push(Entrant::new(gpu, Library::Ours, reference.scene()?)?);
    }

    let samples = args.pace.race(&mut entrants, |entrant| entrant.turn(gpu))?;
    for entrant in &mut entrants[..libraries.len()] {
        let file = format!("{}-{}.png", name_of(&workload), name_of(&entrant.library));
        entrant.check(gpu, args.pictures.as_ref().map(|folder| folder.join(file)).as_deref())?;
    }
    let mut costs = samples.iter().map(|frames| Cost::typical(frames));
    Ok(Outcome {
        workload,
        frames: samples.first().map_or(0, Vec::len),
        costs: libraries.into_iter().zip(&mut costs).collect(),
        reference: costs.next(),
    })
}

fn print_table(outcomes: &[Outcome], measure: &Measure) {
    let libraries: Vec<Library> = chosen(&[])
        .filter(|&library| outcomes.iter().any(|outcome| outcome.cost(library).is_some()))
        .collect();
    let mut columns = vec!["workload".to_owned(), "frames".to_owned()];
    columns.extend(libraries.iter().map(name_of));
    columns.extend(["fastest peer / ours", "ours / floor"].map(String::from));
    let mut table = Table::new(measure.title, columns);

    for outcome in outcomes {
        let time = |library| outcome.cost(library).map(measure.of);
        let ours = time(Library::Ours);
        let peer = libraries.iter().filter(|it| it.is_peer()).filter_map(|&it| time(it)).min();

        let mut cells = vec![Some(name_of(&outcome.workload)), Some(outcome.frames.to_string())];
        cells.extend(libraries.iter().map(|&library| time(library).map(measure.show)));
        cells.push(peer.zip(ours).map(|(peer, ours)| ratio(peer, ours)));
        cells.push(ours.zip(time(Library::Floor)).map(|(ours, floor)| ratio(ours, floor)));
        table.row(cells.iter().map(|cell| cell.as_deref().unwrap_or(NO_FIGURE)));
    }
    table.print();
}
