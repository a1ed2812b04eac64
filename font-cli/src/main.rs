//! The `bitfont` command: draws, inspects and packs fonts with the code behind `include_bitfont!`.

mod font_args;
mod inspect;
mod output;
mod pack;
mod render;

use std::io::Write;
use std::process::ExitCode;

use clap::Parser;

/// Anything that ends the command with status 1.
type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

/// Draws, inspects and packs bitmap fonts, exactly as font-runtime's include_bitfont! reads them
#[derive(Parser)]
#[command(
    name = "bitfont",
    version,
    after_help = "Exit status: 0 done, 1 refused or failed, 2 wrong usage."
)]
enum Command {
    Render(render::Render),
    Inspect(inspect::Inspect),
    Pack(pack::Pack),
}

fn main() -> ExitCode {
    let outcome = match Command::parse() {
        Command::Render(render) => render.run(),
        Command::Inspect(inspect) => inspect.run(),
        Command::Pack(pack) => pack.run(),
    };
    let Err(error) = outcome else { return ExitCode::SUCCESS };
    let _ = writeln!(std::io::stderr(), "error: {}", error.to_string().replace('\n', "\n       "));
    ExitCode::FAILURE
}
