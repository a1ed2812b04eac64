//! Checks of fingers, keys, the mouse and input methods.

use anyhow::{Result, bail, ensure};
use serde_json::json;

use super::tab::{CONTROL, SHIFT, Tab};

const FIELD_HAS_FOCUS: &str = "document.activeElement.matches('textarea')";

pub fn taps_turn_the_pages(tab: &mut Tab) -> Result<()> {
    tab.start_demo("dialogue")?;
    let words = tab.middle_of("So you have come")?;
    // Time stands still, so a page takes two taps: one to show it, and one to turn it.
    for _ in 0..8 {
        tab.touch(&[words])?;
        if tab.texts()?.iter().any(|text| text.contains("least sound.")) {
            tab.touch(&[words])?;
            tab.touch(&[words])?;
            return tab.expect_text("The notice only said");
        }
    }
    tab.expect_text("least sound.")
}

pub fn taps_change_the_language(tab: &mut Tab) -> Result<()> {
    tab.start_demo("dialogue")?;
    for language in ["English", "Deutsch", "Русский", "עברית"] {
        let button = tab.middle_of(language)?;
        tab.touch(&[button])?;
    }
    ["العربية", "machine-translated"].iter().try_for_each(|words| tab.expect_text(words))
}

pub fn a_finger_scrolls_and_opens_the_keyboard(tab: &mut Tab) -> Result<()> {
    tab.start_demo("log")?;
    ensure!(tab.expect_text("upside down").is_err(), "the log is too short to scroll");
    tab.touch(&[[200.0, 100.0], [200.0, 300.0], [200.0, 600.0]])?;
    tab.expect_text("upside down")?;
    ensure!(tab.evaluate(FIELD_HAS_FOCUS)? == false, "the keyboard came up unasked");
    let field = tab.middle_of("Say something")?;
    tab.touch(&[field])?;
    // The click comes some frames after the finger has lifted.
    for _ in 0..20 {
        if tab.evaluate(&format!("probe.settle().then(() => {FIELD_HAS_FOCUS})"))? == true {
            return Ok(());
        }
    }
    bail!("a tap on the field brought no keyboard")
}

pub fn a_tap_walks(tab: &mut Tab) -> Result<()> {
    tab.start_demo("console")?;
    let (before, [x, y]) = (tab.texts()?, tab.middle_of("@")?);
    tab.touch(&[[x - 60.0, y - 60.0]])?;
    ensure!(tab.texts()? != before, "the map did not move");
    Ok(())
}

pub fn shortcuts_are_the_browsers(tab: &mut Tab) -> Result<()> {
    tab.start_demo("log")?;
    for (key, modifiers) in [("v", CONTROL), ("r", CONTROL), ("F5", 0), ("Tab", SHIFT)] {
        ensure!(tab.press(key, modifiers)?, "the page swallowed {key}");
    }
    tab.expect_text("Say something")?;
    ensure!(!tab.press("Tab", 0)?, "the browser also got a key that the demo used");
    tab.expect_text("pillars hide them")
}

pub fn an_input_method_writes(tab: &mut Tab) -> Result<()> {
    tab.start_demo("log")?;
    tab.type_keys("[b]caf")?;
    tab.compose("´")?;
    tab.expect_text("[b]caf´")?;
    tab.call("Input.insertText", json!({ "text": "é" }))?;
    tab.type_keys("!")?;
    tab.press("Enter", 0)?;
    tab.expect_text("You [b]café!")?;
    tab.expect_text("Say something")
}

pub fn keys_and_the_mouse_select(tab: &mut Tab) -> Result<()> {
    tab.start_demo("log")?;
    tab.type_keys("one two")?;
    tab.press("ArrowLeft", CONTROL | SHIFT)?;
    tab.type_keys("six")?;
    let [x, y, width, height] = tab.box_of("one six")?;
    tab.drag_mouse([x, y + height / 2.0], [x + width + 40.0, y + 2.0 * height])?;
    tab.type_keys("ten")?;
    let texts = tab.texts()?;
    ensure!(texts.iter().any(|text| text == "ten"), "the selection stayed: {texts:?}");
    Ok(())
}

pub fn a_click_keeps_a_composed_word(tab: &mut Tab) -> Result<()> {
    tab.start_demo("log")?;
    tab.type_keys("one ")?;
    tab.compose("two")?;
    let [x, y, _, height] = tab.box_of("one two")?;
    tab.drag_mouse([x, y + height / 2.0], [x, y + height / 2.0])?;
    tab.compose("zero")?;
    tab.expect_text("zeroone two")?;
    tab.drag_mouse([x + 300.0, y - 100.0], [x + 300.0, y - 100.0])?;
    tab.type_keys(" ")?;
    tab.expect_text("zero one two")
}

pub fn copying_and_cutting(tab: &mut Tab) -> Result<()> {
    tab.start_demo("log")?;
    tab.type_keys("one two")?;
    tab.press("ArrowLeft", CONTROL | SHIFT)?;
    tab.shortcut("x", "cut")?;
    tab.press("Home", 0)?;
    tab.shortcut("v", "paste")?;
    tab.press("a", CONTROL)?;
    tab.shortcut("c", "copy")?;
    tab.press("End", 0)?;
    tab.shortcut("v", "paste")?;
    tab.expect_text("twoone twoone ")
}
