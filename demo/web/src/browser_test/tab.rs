//! A browser tab, and what a visitor can do in it.

use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail, ensure};
use serde_json::{Value, json};

use super::chromium::{Chromium, TIMEOUT};

/// The protocol's bits for modifier keys.
pub const CONTROL: u8 = 2;
pub const SHIFT: u8 = 8;

pub struct Tab<'a> {
    chromium: &'a mut Chromium,
    site: &'a str,
    target: Value,
    connection: Value,
}

impl<'a> Tab<'a> {
    /// An empty tab of `size` CSS pixels, in which the demo will find only that graphics `api`.
    pub fn new(
        chromium: &'a mut Chromium,
        site: &'a str,
        api: &str,
        [width, height]: [u32; 2],
        density: u32,
    ) -> Result<Self> {
        let blank = json!({ "url": "about:blank" });
        let target = chromium.call(None, "Target.createTarget", blank)?["targetId"].take();
        let attachment = json!({ "targetId": target, "flatten": true });
        let connection =
            chromium.call(None, "Target.attachToTarget", attachment)?["sessionId"].take();
        let mut tab = Self { chromium, site, target, connection };

        let is_phone = density > 1;
        let display = json!({
            "width": width, "height": height, "deviceScaleFactor": density, "mobile": is_phone,
        });
        tab.call("Emulation.setDeviceMetricsOverride", display)?;
        tab.call("Emulation.setTouchEmulationEnabled", json!({ "enabled": is_phone }))?;
        tab.call("Emulation.setFocusEmulationEnabled", json!({ "enabled": true }))?;
        tab.call("Page.enable", json!({}))?;
        let source = format!("const API = {};\n{}", json!(api), include_str!("probe.js"));
        tab.call("Page.addScriptToEvaluateOnNewDocument", json!({ "source": source }))?;
        Ok(tab)
    }

    pub fn call(&mut self, method: &str, parameters: Value) -> Result<Value> {
        self.chromium.call(Some(&self.connection), method, parameters)
    }

    pub fn visit(&mut self, query: &str) -> Result<()> {
        self.call("Page.navigate", json!({ "url": format!("{}?{query}", self.site) })).map(drop)
    }

    /// Starts the demo with time stopped, at a moment when every scene is in full swing.
    /// The title's rocking text is upright then, as the CPU's zoomed picture needs.
    pub fn start_demo(&mut self, scene: &str) -> Result<()> {
        self.visit(&format!("scene={scene}&seconds=3.5"))?;
        let status = self.status_after_loading()?;
        ensure!(status.is_empty(), "the page says: {status}");
        self.evaluate("probe.checkApi()").map(drop)
    }

    pub fn evaluate(&mut self, expression: &str) -> Result<Value> {
        let request =
            json!({ "expression": expression, "awaitPromise": true, "returnByValue": true });
        let mut outcome = self.call("Runtime.evaluate", request)?;
        if let Some(problem) = outcome.get("exceptionDetails") {
            bail!("{}", problem["exception"]["description"].as_str().unwrap_or("a script failed"));
        }
        Ok(outcome["result"]["value"].take())
    }

    /// Waits for the page's status line to pass a test, and returns it. A hidden one is empty.
    pub fn await_status(&mut self, is_awaited: impl Fn(&str) -> bool) -> Result<String> {
        let start = Instant::now();
        loop {
            let status = self.evaluate("window.probe?.status()")?;
            if let Some(status) = status.as_str().filter(|status| is_awaited(status)) {
                return Ok(status.to_owned());
            }
            ensure!(start.elapsed() < TIMEOUT, "the page still says {status}");
            std::thread::sleep(Duration::from_millis(50));
        }
    }

    pub fn status_after_loading(&mut self) -> Result<String> {
        self.await_status(|status| !status.starts_with("Loading"))
    }

    /// The words of each text on show.
    pub fn texts(&mut self) -> Result<Vec<String>> {
        Ok(serde_json::from_value(self.evaluate("probe.settle().then(() => demo.texts())")?)?)
    }

    pub fn expect_text(&mut self, words: &str) -> Result<()> {
        self.box_of(words).map(drop)
    }

    /// `[x, y, width, height]` in CSS pixels, of the topmost text that holds these words.
    pub fn box_of(&mut self, words: &str) -> Result<[f32; 4]> {
        let texts = self.texts()?;
        let index = texts.iter().rposition(|text| text.contains(words));
        let index = index.with_context(|| format!("{words:?} is not among {texts:?}"))?;
        let area = format!("probe.boxes()[{index}].map((length) => length / devicePixelRatio)");
        Ok(serde_json::from_value(self.evaluate(&area)?)?)
    }

    pub fn middle_of(&mut self, words: &str) -> Result<[f32; 2]> {
        let [x, y, width, height] = self.box_of(words)?;
        Ok([x + width / 2.0, y + height / 2.0])
    }

    /// A PNG, in base 64.
    pub fn screenshot(&mut self) -> Result<String> {
        self.evaluate("probe.settle()")?;
        let mut shot = self.call("Page.captureScreenshot", json!({ "optimizeForSpeed": true }))?;
        Ok(serde_json::from_value(shot["data"].take())?)
    }

    /// Puts a finger on the first point, and moves it through any others.
    pub fn touch(&mut self, path: &[[f32; 2]]) -> Result<()> {
        for (index, [x, y]) in path.iter().enumerate() {
            let kind = if index == 0 { "touchStart" } else { "touchMove" };
            let event = json!({ "type": kind, "touchPoints": [{ "x": x, "y": y }] });
            self.call("Input.dispatchTouchEvent", event)?;
        }
        // A finger that lifts while it moves starts a fling, and the browser spends the next tap on
        // stopping that.
        if path.len() > 1 {
            std::thread::sleep(Duration::from_millis(400));
        }
        let event = json!({ "type": "touchEnd", "touchPoints": [] });
        self.call("Input.dispatchTouchEvent", event).map(drop)
    }

    pub fn drag_mouse(&mut self, from: [f32; 2], to: [f32; 2]) -> Result<()> {
        let steps = [
            ("mouseMoved", "none", from),
            ("mousePressed", "left", from),
            ("mouseMoved", "left", to),
            ("mouseReleased", "left", to),
        ];
        for (kind, button, [x, y]) in steps {
            let event = json!({ "type": kind, "button": button, "x": x, "y": y, "clickCount": 1 });
            self.call("Input.dispatchMouseEvent", event)?;
        }
        Ok(())
    }

    /// `key` is as in a `KeyboardEvent`. Returns whether the page left the key to the browser.
    pub fn press(&mut self, key: &str, modifiers: u8) -> Result<bool> {
        let types = key.chars().count() == 1 && modifiers & CONTROL == 0;
        let text = if types { key } else { "" };
        for kind in ["keyDown", "keyUp"] {
            let event = json!({ "type": kind, "key": key, "text": text, "modifiers": modifiers });
            self.call("Input.dispatchKeyEvent", event)?;
        }
        Ok(self.evaluate("probe.lastKey.defaultPrevented")? == false)
    }

    /// Presses Ctrl and a key, for which the browser runs an editing command.
    pub fn shortcut(&mut self, key: &str, command: &str) -> Result<()> {
        let event =
            json!({ "type": "keyDown", "key": key, "modifiers": CONTROL, "commands": [command] });
        self.call("Input.dispatchKeyEvent", event).map(drop)
    }

    pub fn compose(&mut self, text: &str) -> Result<()> {
        let end = text.encode_utf16().count();
        let composition = json!({ "text": text, "selectionStart": end, "selectionEnd": end });
        self.call("Input.imeSetComposition", composition).map(drop)
    }

    pub fn type_keys(&mut self, text: &str) -> Result<()> {
        text.chars().try_for_each(|key| self.press(&key.to_string(), 0).map(drop))
    }
}

impl Drop for Tab<'_> {
    fn drop(&mut self) {
        // If the browser has gone, the next check says so.
        let _ = self.chromium.call(None, "Target.closeTarget", json!({ "targetId": self.target }));
    }
}
