//! Trains the sheet recogniser's model, and tries the recogniser on random sheets.

mod examples;
mod face;
mod fonts;
mod network;
mod order;
mod others;
mod sheet;
mod sprites;
mod style;
mod tiny;
mod trial;

use std::path::{Path, PathBuf};

use clap::{Args, Parser, Subcommand};
use fastrand::Rng;

use fonts::Library;
use network::Network;

#[derive(Parser)]
struct Arguments {
    /// The folder that `fetch-fonts` filled
    fonts: PathBuf,
    #[command(subcommand)]
    job: Job,
}

#[derive(Subcommand)]
enum Job {
    /// Train the model, and write its weights
    Train {
        out: PathBuf,
        /// How many fonts to draw, each in a style of its own
        #[arg(long, default_value_t = 50_000)]
        fonts: u64,
        #[arg(long, default_value_t = 10)]
        epochs: usize,
    },
    /// Read random sheets in fonts that the model was not trained on
    Sheets {
        #[command(flatten)]
        trial: Trial,
        #[arg(long, value_enum, default_value_t = trial::Given::Nothing)]
        given: trial::Given,
    },
    /// Read random images that are no fonts
    Others(Trial),
}

#[derive(Args)]
struct Trial {
    count: u64,
    /// The seed of the first image
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// Save and list the images that go wrong
    #[arg(long, value_name = "FOLDER")]
    save: Option<PathBuf>,
}

fn main() -> std::io::Result<()> {
    let Arguments { fonts: folder, job } = Arguments::parse();
    match job {
        Job::Train { out, fonts, epochs } => std::fs::write(out, train(&folder, fonts, epochs))?,
        Job::Sheets { trial: Trial { count, seed, save }, given } => trial::sheets(
            &Library::open(&folder, "trial"),
            seed..seed + count,
            given,
            save.as_deref(),
        ),
        Job::Others(Trial { count, seed, save }) => {
            trial::others(&Library::open(&folder, "trial"), seed..seed + count, save.as_deref())
        }
    }
    Ok(())
}

fn train(folder: &Path, fonts: u64, epochs: usize) -> Vec<u8> {
    let draw = |purpose: &str, count: u64| -> Vec<_> {
        let library = Library::open(folder, purpose);
        eprintln!("{purpose}: {} font files", library.len());
        (0..count)
            .flat_map(|seed| examples::of_one_font(&library, &mut Rng::with_seed(seed)))
            .collect()
    };
    let network = Network::fit(&mut draw("train", fonts), epochs, &mut Rng::with_seed(0));
    eprintln!("on other fonts: {:.1}% right", 100.0 * network.accuracy(&draw("trial", 500)));
    network.to_bytes()
}
