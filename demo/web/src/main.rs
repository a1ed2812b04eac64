//! Builds the demo for the browser. Then serves it on localhost or, with `--test`, tests it.

mod browser_test;
mod site;

use anyhow::{Result, ensure};

use site::Site;

fn main() -> Result<()> {
    let mut arguments = pico_args::Arguments::from_env();
    let is_test = arguments.contains("--test");
    let port = arguments.opt_value_from_str("--port")?.unwrap_or(if is_test { 0 } else { 8080 });
    ensure!(arguments.finish().is_empty(), "the only flags are --test and --port N");

    let site = Site::build(port)?;
    if is_test {
        return browser_test::run(site);
    }
    println!("The demo is at {}", site.url());
    site.serve()
}
