//! Opens test.html in headless Chromium, and waits for the page's report.

use std::env;
use std::process::{Command, Stdio};
use std::time::Duration;

use anyhow::{Context, Result, ensure};

use crate::site::Site;

/// The page asks for files as it goes, so this long a silence means that it is stuck.
const PATIENCE: Duration = Duration::from_secs(180);
const FLAGS: [&str; 13] = [
    "--headless",
    "--use-angle=swiftshader",
    "--enable-unsafe-swiftshader",
    "--enable-unsafe-webgpu",
    "--use-webgpu-adapter=swiftshader",
    // Without these two, WebGPU loses its device as soon as it has a canvas.
    "--enable-features=Vulkan",
    "--use-vulkan=swiftshader",
    "--window-size=1100,800",
    "--no-first-run",
    "--disable-quic",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
];

pub fn run(site: &Site) -> Result<()> {
    let profile = tempfile::tempdir()?;
    let mut browser = Command::new(env::var_os("CHROMIUM").unwrap_or("chromium".into()))
        .args(FLAGS)
        // Chromium will not start as root with its sandbox on.
        .args(is_root().then_some("--no-sandbox"))
        .arg(format!("--user-data-dir={}", profile.path().display()))
        .arg(site.url() + "test.html")
        .stderr(Stdio::null())
        .spawn()
        .context("cannot start chromium; install it, or name it in CHROMIUM")?;
    let report = await_report(site);
    browser.kill()?;
    browser.wait()?;

    let report = report?;
    println!("{report}");
    ensure!(report.ends_with("\npassed"), "the browser test failed");
    Ok(())
}

fn await_report(site: &Site) -> Result<String> {
    loop {
        let mut request = site.server.recv_timeout(PATIENCE)?.context("the page did not report")?;
        if request.url() == "/report" {
            return Ok(std::io::read_to_string(request.as_reader())?);
        }
        site.answer(request);
    }
}

fn is_root() -> bool {
    Command::new("id").arg("-u").output().is_ok_and(|output| output.stdout == b"0\n")
}
