//! What each library adds to the bare wgpu program in `footprint/`.

use crate::cargo::{self, BENCH};
use crate::race::{Pace, median};
use crate::report::{Table, figure, milliseconds};
use crate::{chosen, fonts::DEJAVU_MONO, name_of};
use anyhow::{Result, ensure};
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{fs, process::Command};

const LAUNCHES: u32 = 9;

#[derive(clap::Args)]
pub struct Args {
    /// The libraries to add [default: all]
    libraries: Vec<Library>,
}

/// Named as the program's features.
#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Library {
    FontRuntime,
    FontRuntimeStyled,
    FontRuntimeScalable,
    Glyphon,
    #[value(name = "wgpu_text")]
    WgpuText,
}

struct Program {
    path: PathBuf,
    bytes: u64,
    build_time: Duration,
    crates: usize,
}

fn build(target: &Path, feature: &str) -> Result<cargo::Run> {
    let arguments = ["build", "--release", "--package=footprint", "--features", feature];
    cargo::run(Path::new(BENCH), target, &arguments)
}

impl Program {
    /// Builds in a copy of `bare`, a target folder that holds wgpu and no text library.
    fn build(bare: &Path, feature: &str) -> Result<Self> {
        eprintln!("building with {feature}");
        let target = cargo::scratch("footprint-work")?;
        cargo::remove_if_there(&target)?;
        // Cargo goes by modification times, which `-p` keeps.
        let copied = Command::new("cp").arg("-Rp").args([bare, &target]).status()?;
        ensure!(copied.success(), "could not copy {}", bare.display());

        let run = build(&target, feature)?;
        ensure!(
            run.built().all(|package| package != "wgpu"),
            "{feature} had wgpu built again; list the features it turns on in headless/Cargo.toml"
        );
        let path = cargo::scratch(&format!("footprint-with-{feature}"))?;
        let bytes = fs::copy(target.join("release/footprint"), &path)?;
        fs::remove_dir_all(target)?;
        Ok(Self { path, bytes, build_time: run.time, crates: run.built().count() })
    }

    fn time_to_first_text(&self, font: &Path) -> Result<Duration> {
        let output = Command::new(&self.path).arg(font).output()?;
        let errors = String::from_utf8_lossy(&output.stderr);
        ensure!(output.status.success(), "{} failed: {errors}", self.path.display());
        Ok(Duration::from_micros(String::from_utf8(output.stdout)?.trim().parse()?))
    }
}

pub fn run(args: &Args) -> Result<()> {
    let font = DEJAVU_MONO.path()?;
    let bare_target = cargo::scratch("footprint-bare")?;
    eprintln!("building bare wgpu, which takes minutes the first time");
    build(&bare_target, "")?;
    let bare = Program::build(&bare_target, "no-text")?;
    let libraries: Vec<Library> = chosen(&args.libraries).collect();
    let mut programs: Vec<Program> = libraries
        .iter()
        .map(|library| Program::build(&bare_target, &name_of(library)))
        .collect::<Result<_>>()?;
    let launches =
        Pace::exactly(LAUNCHES).race(&mut programs, |program| program.time_to_first_text(font))?;

    let kilobytes = |bytes| bytes as f64 / 1e3;
    let mut table = Table::new(
        &format!("Added to a bare wgpu program of {:.0} kB, stripped", kilobytes(bare.bytes)),
        [
            "library",
            "binary, kB",
            "with its font, kB",
            "crates",
            "clean build, s",
            "first text, ms",
        ],
    );
    for ((library, program), launches) in libraries.iter().zip(&programs).zip(launches) {
        let added = program.bytes - bare.bytes;
        let font_bytes = match library {
            Library::Glyphon | Library::WgpuText => fs::metadata(font)?.len(),
            _ => 0,
        };
        table.row([
            name_of(library),
            figure(kilobytes(added)),
            figure(kilobytes(added + font_bytes)),
            (program.crates - bare.crates).to_string(),
            figure(program.build_time.as_secs_f64() - bare.build_time.as_secs_f64()),
            milliseconds(median(launches)),
        ]);
    }
    table.print();
    Ok(())
}
