//! What a font adds to `cargo check` and to a rebuild, in a new crate with default profiles.

use crate::cargo::{self, BENCH, Run};
use crate::fonts::{DEJAVU_SANS, NOTO_DEVANAGARI, UNIFONT_HEX, hindi_words};
use crate::race::{Pace, median};
use crate::report::{Table, figure};
use crate::{chosen, name_of};
use anyhow::{Result, ensure};
use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

const READY: &str = "font_runtime::fonts::PROPORTIONAL";

#[derive(clap::Args)]
pub struct Args {
    /// The fonts to compile [default: all]
    fonts: Vec<Case>,
    /// Take the median of this many runs
    #[arg(long, default_value_t = 5, value_parser = clap::value_parser!(u32).range(1..))]
    rounds: u32,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Case {
    /// A sheet of 256 glyphs, with no options
    Sheet,
    /// A tenth of Unifont
    UnifontTenth,
    /// All of Unifont
    Unifont,
    /// `assert_covers!` on a megabyte of Russian
    Russian,
    /// Noto Sans Devanagari, shaped for 100 kB of Hindi
    Hindi,
    /// The same, for a megabyte
    #[value(name = "hindi-x10")]
    HindiX10,
    /// All of Noto Sans Devanagari, with its common syllables
    Devanagari,
    /// All of DejaVu Sans, scalable
    Dejavu,
}

/// Real words, and compounds of two, so that a longer text keeps bringing new ones.
fn hindi(bytes: usize) -> Result<Vec<u8>> {
    let (words, mut text, mut rng) = (hindi_words()?, String::new(), fastrand::Rng::with_seed(1));
    while text.len() < bytes {
        text += words[rng.usize(..words.len())];
        text += ["", "", " ", " ", " ", " ", ", ", "।\n"][rng.usize(..8)];
    }
    Ok(text.into_bytes())
}

impl Case {
    /// The name and contents of its file.
    fn file(self) -> Result<(&'static str, Vec<u8>)> {
        Ok(match self {
            Self::Sheet => ("sheet.png", fs::read(Path::new(BENCH).join("../assets/font.png"))?),
            Self::UnifontTenth => {
                // Every tenth block, so that narrow and wide glyphs mix as they do in the whole.
                let all = fs::read_to_string(UNIFONT_HEX.path()?)?;
                let lines: Vec<&str> = all.split_inclusive('\n').collect();
                let tenth: String = lines.chunks(128).step_by(10).flatten().copied().collect();
                ("tenth.hex", tenth.into_bytes())
            }
            Self::Russian => {
                let (mut text, mut rng) = (String::new(), fastrand::Rng::with_seed(1));
                while text.len() < 1 << 20 {
                    text.extend((0..rng.usize(2..10)).map(|_| rng.char('А'..='я')));
                    text += [" ", " ", " ", " ", ", ", " — ", ".\n", " "][rng.usize(..8)];
                }
                ("ru.txt", text.into_bytes())
            }
            Self::Unifont => ("unifont.hex", fs::read(UNIFONT_HEX.path()?)?),
            Self::Hindi => ("hi.txt", hindi(100_000)?),
            Self::HindiX10 => ("hi-x10.txt", hindi(1_000_000)?),
            Self::Devanagari => ("devanagari.ttf", fs::read(NOTO_DEVANAGARI.path()?)?),
            Self::Dejavu => ("dejavu.ttf", fs::read(DEJAVU_SANS.path()?)?),
        })
    }

    /// The expression that gives the program its font, from the file of this name.
    fn expression(self, name: &str) -> Result<String> {
        Ok(match self {
            Self::Russian => {
                format!("{{ font_runtime::assert_covers!({READY}, {name:?}); {READY} }}")
            }
            Self::Hindi | Self::HindiX10 => {
                let font = NOTO_DEVANAGARI.path()?;
                format!("font_runtime::include_bitfont!({font:?}, subset_files = [{name:?}])")
            }
            _ => format!("font_runtime::include_bitfont!({name:?})"),
        })
    }
}

struct Sample {
    check: Run,
    check_after_edit: Duration,
    build_after_edit: Duration,
}

/// A user's crate.
struct Package {
    folder: PathBuf,
}

impl Package {
    fn create() -> Result<Self> {
        let folder = cargo::scratch("compile")?;
        fs::create_dir_all(folder.join("src"))?;
        let runtime = Path::new(BENCH).join("../font-runtime");
        let manifest = format!(
            "[workspace]\n[package]\nname = \"game\"\nedition = \"2024\"\n\
             [dependencies]\nfont-runtime = {{ path = {runtime:?}, features = [\"ttf\"] }}\n"
        );
        fs::write(folder.join("Cargo.toml"), manifest)?;
        fs::copy(Path::new(BENCH).join("Cargo.lock"), folder.join("Cargo.lock"))?;
        Ok(Self { folder })
    }

    fn cargo(&self, command: &str) -> Result<Run> {
        cargo::run(&self.folder, &self.folder.join("target"), &[command])
    }

    /// Changes a string in a module that knows nothing of the font, then runs cargo.
    fn edit_and_run(&self, command: &str) -> Result<Run> {
        let source = format!("pub fn text() -> &'static str {{ \"{}\" }}\n", fastrand::u64(..));
        fs::write(self.folder.join("src/greeting.rs"), source)?;
        let run = self.cargo(command)?;
        ensure!(run.built().any(|package| package == "game"), "cargo missed the edit");
        Ok(run)
    }

    /// As `edit_and_run`, but again for as long as dependencies are built too.
    fn time_alone(&self, command: &str, before: impl Fn() -> Result<()>) -> Result<Run> {
        loop {
            before()?;
            let run = self.edit_and_run(command)?;
            if run.built().count() == 1 {
                return Ok(run);
            }
        }
    }

    /// `font` is the expression that gives the program its font.
    fn sample(&self, font: &str) -> Result<Sample> {
        let main = format!(
            "mod greeting;\nconst FONT: font_runtime::Font = {font};\n\
             fn main() {{ println!(\"{{}}\", FONT.width(greeting::text())); }}\n"
        );
        fs::write(self.folder.join("src/main.rs"), main)?;
        let incremental = self.folder.join("target/debug/incremental");
        let check = self.time_alone("check", || cargo::remove_if_there(&incremental))?;
        let check_after_edit = self.time_alone("check", || Ok(()))?.time;
        self.cargo("build")?;
        let build_after_edit = self.time_alone("build", || Ok(()))?.time;
        Ok(Sample { check, check_after_edit, build_after_edit })
    }
}

/// The medians, in the order of the table's columns.
fn figures(samples: &[Sample]) -> [f64; 4] {
    let seconds = |of: fn(&Sample) -> Duration| median(samples.iter().map(of)).as_secs_f64();
    [
        seconds(|sample| sample.check.time),
        median(samples.iter().map(|sample| sample.check.peak_bytes)) as f64 / 1e6,
        seconds(|sample| sample.check_after_edit),
        seconds(|sample| sample.build_after_edit),
    ]
}

pub fn run(args: &Args) -> Result<()> {
    let package = Package::create()?;
    let cases: Vec<Case> = chosen(&args.fonts).collect();
    let mut fonts = vec![READY.to_owned()];
    for case in &cases {
        let (name, bytes) = case.file()?;
        fs::write(package.folder.join("src").join(name), bytes)?;
        fonts.push(case.expression(name)?);
    }
    eprintln!("building in {}", package.folder.display());
    let samples = Pace::exactly(args.rounds).race(&mut fonts, |font| package.sample(font))?;

    let mut table = Table::new(
        "What a font adds to a build",
        [
            "font",
            "`cargo check`, s",
            "its peak memory, MB",
            "check after an unrelated edit, s",
            "build after an unrelated edit, s",
        ],
    );
    let baseline = figures(&samples[0]);
    table.row(["no macro call, in all".to_owned()].into_iter().chain(baseline.map(figure)));
    for (case, samples) in cases.iter().zip(&samples[1..]) {
        let total = figures(samples);
        let [check, memory, recheck, rebuild] = std::array::from_fn(|n| total[n] - baseline[n]);
        table.row([
            format!("{} adds", name_of(case)),
            figure(check),
            figure(memory),
            figure(recheck),
            figure(rebuild),
        ]);
    }
    table.print();
    Ok(())
}
