//! A tour of font-runtime, in a window, in a browser or as a screenshot.

mod cpu;
mod gpu;
mod meter;
mod painter;
#[cfg_attr(not(target_family = "wasm"), path = "native/mod.rs")]
#[cfg_attr(target_family = "wasm", path = "web.rs")]
mod platform;
mod scenes;
mod shapes;
mod showcase;
mod stage;
mod theme;
mod window;

type Error = Box<dyn std::error::Error>;
type Result<T> = std::result::Result<T, Error>;

fn main() -> std::process::ExitCode {
    platform::main()
}
