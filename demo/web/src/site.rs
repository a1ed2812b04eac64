//! The demo's pages and WebAssembly, and a server for them.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Result, anyhow, ensure};
use tiny_http::{Header, Request, Response, Server};
use wasm_bindgen_cli_support::Bindgen;

const TARGET: &str = "wasm32-unknown-unknown";
const FILES: [(&str, &str); 5] = [
    ("index.html", "text/html"),
    ("keyboard.js", "text/javascript"),
    ("status.js", "text/javascript"),
    ("demo.js", "text/javascript"),
    ("demo_bg.wasm", "application/wasm"),
];

pub struct Site {
    server: Server,
    pub folder: PathBuf,
}

impl Site {
    /// Builds into `web/site` in the target folder. Port 0 takes any free one.
    pub fn build(port: u16) -> Result<Self> {
        let source = Path::new(env!("CARGO_MANIFEST_DIR"));
        let target =
            env::var_os("CARGO_TARGET_DIR").map_or(source.join("../../target"), Into::into);
        let target = std::path::absolute(target)?.join("web");
        let status = Command::new("cargo")
            .args(["build", "--locked", "--package", "demo", "--target", TARGET, "--target-dir"])
            .arg(&target)
            .current_dir(source.join("../.."))
            .status()?;
        ensure!(
            status.success(),
            "the build failed; if the target is missing, run `rustup target add {TARGET}`"
        );

        let folder = target.join("site");
        let module = target.join(TARGET).join("debug/demo.wasm");
        Bindgen::new()
            .input_path(module)
            .web(true)?
            .omit_default_module_path(false)
            .generate(&folder)?;
        for file in fs::read_dir(source.join("page"))? {
            let file = file?;
            fs::copy(file.path(), folder.join(file.file_name()))?;
        }
        let server = Server::http(("127.0.0.1", port))
            .map_err(|error| anyhow!("cannot listen on port {port}: {error}; try --port"))?;
        Ok(Self { server, folder })
    }

    pub fn url(&self) -> String {
        format!("http://{}/", self.server.server_addr())
    }

    /// Answers requests until the server fails.
    pub fn serve(&self) -> Result<()> {
        loop {
            self.answer(self.server.recv()?);
        }
    }

    fn answer(&self, request: Request) {
        let path = request.url().split('?').next().unwrap_or_default();
        let name = if path == "/" { "index.html" } else { path.trim_start_matches('/') };
        let found = FILES.iter().find(|(file, _)| *file == name).and_then(|(file, kind)| {
            let header = Header::from_bytes("Content-Type", *kind).ok()?;
            Some(
                Response::from_file(fs::File::open(self.folder.join(file)).ok()?)
                    .with_header(header),
            )
        });
        // A browser that hangs up early is no reason to stop serving.
        let _ = match found {
            Some(response) => request.respond(response),
            None => request.respond(Response::empty(404)),
        };
    }
}
