//! Checks of what the page says when it cannot show the demo.

use anyhow::{Result, ensure};
use serde_json::json;

use super::tab::Tab;

pub fn loading(tab: &mut Tab) -> Result<()> {
    // This holds the download back.
    tab.call("Fetch.enable", json!({ "patterns": [{ "urlPattern": "*.wasm" }] }))?;
    tab.visit("seconds=0")?;
    tab.await_status(|status| status.starts_with("Loading the demo"))?;
    tab.call("Fetch.disable", json!({}))?;
    tab.await_status(str::is_empty).map(drop)
}

pub fn failed_download(tab: &mut Tab) -> Result<()> {
    tab.call("Network.enable", json!({}))?;
    tab.call("Network.setBlockedURLs", json!({ "urls": ["*.wasm"] }))?;
    tab.visit("")?;
    expect_start(&tab.status_after_loading()?, "The demo could not be downloaded.")
}

pub fn unknown_scene(tab: &mut Tab) -> Result<()> {
    tab.visit("scene=<b>moon</b>")?;
    expect_start(&tab.status_after_loading()?, "There is no scene \"<b>moon</b>\". Try title,")
}

pub fn lost_context(tab: &mut Tab) -> Result<()> {
    tab.start_demo("font")?;
    tab.evaluate("probe.loseContext()")?;
    let status = tab.await_status(|status| !status.is_empty())?;
    expect_start(&status, "The browser took the graphics device away.")
}

fn expect_start(status: &str, start: &str) -> Result<()> {
    ensure!(status.starts_with(start), "the page says {status:?}");
    Ok(())
}
