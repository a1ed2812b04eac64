//! A tour of font-runtime, in a window, in a browser or as a screenshot.

mod bars;
mod cpu;
mod gpu;
mod input;
mod meter;
mod painter;
#[cfg_attr(not(target_family = "wasm"), path = "native/mod.rs")]
#[cfg_attr(target_family = "wasm", path = "web.rs")]
mod platform;
mod pointer;
mod rect;
mod scenes;
mod screen;
mod shapes;
mod showcase;
mod stage;
#[cfg(any(test, target_family = "wasm"))]
mod survey;
mod theme;
mod window;

type Error = Box<dyn std::error::Error>;
type Result<T> = std::result::Result<T, Error>;

fn main() -> std::process::ExitCode {
    platform::main()
}
