//! Headless Chromium, driven by the DevTools protocol over a pipe.

use std::env;
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdin, Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use serde_json::{Value, json};
use tempfile::TempDir;

/// Software drivers on a busy machine are slow, so only this long a wait means that it is stuck.
pub const TIMEOUT: Duration = Duration::from_secs(120);
/// Chromium reads commands from descriptor 3, and answers on 4.
const WITH_PIPES: &str = r#"exec "$0" "$@" 3<&0 4>&1 </dev/null >/dev/null 2>&1"#;
const FLAGS: [&str; 13] = [
    "--headless",
    "--remote-debugging-pipe",
    "--use-angle=swiftshader",
    "--enable-unsafe-swiftshader",
    "--enable-unsafe-webgpu",
    "--use-webgpu-adapter=swiftshader",
    // Without these two, WebGPU loses its device as soon as it has a canvas.
    "--enable-features=Vulkan",
    "--use-vulkan=swiftshader",
    "--no-first-run",
    "--disable-quic",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
];

pub struct Chromium {
    /// Device pixels to a CSS pixel.
    pub density: u32,
    process: Child,
    commands: ChildStdin,
    messages: Receiver<Value>,
    last_id: u64,
    _profile: TempDir,
}

impl Chromium {
    /// A tab may emulate another density than this, its display's own.
    pub fn start(density: u32) -> Result<Self> {
        let profile = tempfile::tempdir()?;
        let mut process = Command::new("sh")
            .args(["-c", WITH_PIPES])
            .arg(env::var_os("CHROMIUM").unwrap_or("chromium".into()))
            .args(FLAGS)
            // Chromium will not start as root with its sandbox on.
            .args(is_root().then_some("--no-sandbox"))
            .arg(format!("--force-device-scale-factor={density}"))
            .arg(format!("--user-data-dir={}", profile.path().display()))
            .arg("about:blank")
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()?;
        let (commands, output) =
            process.stdin.take().zip(process.stdout.take()).context("no pipes")?;
        let (sender, messages) = mpsc::channel();
        std::thread::spawn(move || {
            let messages = BufReader::new(output).split(0).map_while(Result::ok);
            messages
                .filter_map(|bytes| serde_json::from_slice(&bytes).ok())
                .try_for_each(|message| sender.send(message))
        });
        let mut chromium =
            Self { density, process, commands, messages, last_id: 0, _profile: profile };
        chromium
            .call(None, "Browser.getVersion", json!({}))
            .context("cannot start chromium; install it, or name it in CHROMIUM")?;
        Ok(chromium)
    }

    /// Sends a command to the browser, or to one of its tabs, and waits for the result.
    pub fn call(&mut self, tab: Option<&Value>, method: &str, parameters: Value) -> Result<Value> {
        self.last_id += 1;
        let mut command = json!({ "id": self.last_id, "method": method, "params": parameters });
        if let Some(tab) = tab {
            command["sessionId"] = tab.clone();
        }
        self.commands.write_all(format!("{command}\0").as_bytes())?;
        loop {
            let mut message =
                self.messages.recv_timeout(TIMEOUT).context(format!("no answer to {method}"))?;
            if message["id"] == self.last_id {
                ensure!(message["error"].is_null(), "{method}: {}", message["error"]);
                return Ok(message["result"].take());
            }
        }
    }
}

impl Drop for Chromium {
    fn drop(&mut self) {
        // These fail only if it has ended already.
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

fn is_root() -> bool {
    Command::new("id").arg("-u").output().is_ok_and(|output| output.stdout == b"0\n")
}
