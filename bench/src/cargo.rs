//! Running cargo and measuring it.

use anyhow::{Context, Result, ensure};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use wait4::Wait4;

/// This workspace's folder.
pub const BENCH: &str = env!("CARGO_MANIFEST_DIR");

/// What one run of cargo cost.
pub struct Run {
    pub time: Duration,
    /// The peak resident memory of its largest process.
    pub peak_bytes: u64,
    log: String,
}

impl Run {
    /// The packages that it compiled or checked.
    pub fn built(&self) -> impl Iterator<Item = &str> {
        self.log.lines().filter_map(|line| {
            let mut words = line.split_whitespace();
            matches!(words.next()?, "Compiling" | "Checking").then(|| words.next())?
        })
    }
}

pub fn run(package: &Path, target: &Path, arguments: &[&str]) -> Result<Run> {
    let start = Instant::now();
    let mut child = Command::new(env!("CARGO"))
        .args(arguments)
        .arg("--color=never")
        .current_dir(package)
        .env("CARGO_TARGET_DIR", target)
        .stderr(Stdio::piped())
        .spawn()?;
    let log = std::io::read_to_string(child.stderr.take().context("cargo has no stderr")?)?;
    let usage = child.wait4()?;
    let time = start.elapsed();
    ensure!(usage.status.success(), "cargo {} failed:\n{log}", arguments.join(" "));
    Ok(Run { time, peak_bytes: usage.rusage.maxrss, log })
}

/// A path for our own builds, within the target folder that this program was built in.
pub fn scratch(name: &str) -> Result<PathBuf> {
    let program = std::env::current_exe()?;
    let target = program.ancestors().nth(2).context("run this program from its target folder")?;
    let folder = target.join("bench-scratch");
    std::fs::create_dir_all(&folder)?;
    Ok(folder.join(name))
}

pub fn remove_if_there(folder: &Path) -> Result<()> {
    if folder.exists() {
        std::fs::remove_dir_all(folder)?;
    }
    Ok(())
}
