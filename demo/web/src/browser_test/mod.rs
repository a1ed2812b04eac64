//! Tries the demo in headless Chromium, as a visitor would.

mod chromium;
mod input;
mod scenes;
mod status;
mod tab;

use anyhow::{Result, ensure};

use crate::site::Site;
use chromium::Chromium;
use tab::Tab;

const WEBGL: &str = "webgl2";
const WEBGPU: &str = "webgpu";

#[derive(Clone, Copy)]
struct Display {
    /// In CSS pixels.
    size: [u32; 2],
    density: u32,
    /// As by the browser's developer tools, on a display whose own density is 1.
    is_emulated: bool,
}

const PHONE: Display = Display { size: [390, 720], density: 3, is_emulated: false };
const EMULATED_PHONE: Display = Display { size: [390, 720], density: 2, is_emulated: true };
const HALF_SCREEN: Display = Display { size: [683, 650], density: 1, is_emulated: false };
const STRIP: Display = Display { size: [1280, 420], density: 1, is_emulated: false };
/// The console's fit is fractional here.
const LAPTOP: Display = Display { size: [1280, 720], density: 1, is_emulated: false };

const TOURS: [(Display, &str); 6] = [
    (HALF_SCREEN, WEBGPU),
    (STRIP, WEBGL),
    (LAPTOP, WEBGL),
    (LAPTOP, WEBGPU),
    (EMULATED_PHONE, WEBGL),
    (PHONE, WEBGL),
];

type Check = fn(&mut Tab) -> Result<()>;
const CHECKS: [(Display, &str, &str, Check); 14] = [
    (PHONE, WEBGL, "taps turn the pages", input::taps_turn_the_pages),
    (PHONE, WEBGL, "taps change the language", input::taps_change_the_language),
    (PHONE, WEBGL, "a finger works the log", input::a_finger_scrolls_and_opens_the_keyboard),
    (PHONE, WEBGL, "a tap walks", input::a_tap_walks),
    (STRIP, WEBGL, "shortcuts are the browser's", input::shortcuts_are_the_browsers),
    (STRIP, WEBGL, "an input method writes", input::an_input_method_writes),
    (STRIP, WEBGL, "keys and the mouse select", input::keys_and_the_mouse_select),
    (STRIP, WEBGL, "a click keeps a composed word", input::a_click_keeps_a_composed_word),
    (STRIP, WEBGL, "copying and cutting", input::copying_and_cutting),
    (STRIP, WEBGL, "loading", status::loading),
    (STRIP, WEBGL, "a failed download", status::failed_download),
    (STRIP, WEBGL, "an unknown scene", status::unknown_scene),
    (STRIP, WEBGL, "a lost context", status::lost_context),
    (STRIP, WEBGPU, "a lost context", status::lost_context),
];

pub fn run(site: Site) -> Result<()> {
    let pictures = site.folder.with_file_name("screenshots");
    std::fs::create_dir_all(&pictures)?;
    let mut runner = Runner { url: site.url(), chromium: None, failures: 0 };
    std::thread::spawn(move || site.serve());

    for (display @ Display { size: [width, height], density, .. }, api) in TOURS {
        let pictures = pictures.join(format!("{width}x{height}-{density}x-{api}"));
        runner.check(display, api, "every scene", |tab| scenes::tour(tab, &pictures))?;
    }
    for (display, api, name, check) in CHECKS {
        runner.check(display, api, name, check)?;
    }
    println!("The screenshots are in {}", pictures.display());
    ensure!(runner.failures == 0, "{} of the browser's checks failed", runner.failures);
    Ok(())
}

struct Runner {
    url: String,
    chromium: Option<Chromium>,
    failures: usize,
}

impl Runner {
    /// Runs a check in a new tab, and prints the outcome. An error is the browser's own failure.
    fn check(
        &mut self,
        Display { size, density, is_emulated }: Display,
        api: &str,
        name: &str,
        check: impl FnOnce(&mut Tab) -> Result<()>,
    ) -> Result<()> {
        let own = if is_emulated { 1 } else { density };
        let running = self.chromium.take().filter(|chromium| chromium.density == own);
        let chromium = self.chromium.insert(running.map_or_else(|| Chromium::start(own), Ok)?);
        let outcome = check(&mut Tab::new(chromium, &self.url, api, size, density)?);
        self.failures += usize::from(outcome.is_err());
        let outcome = outcome.map_or_else(|error| format!("FAILED {error:#}"), |()| "ok".into());
        println!("{}x{} at {density}x, {api}, {name}: {outcome}", size[0], size[1]);
        Ok(())
    }
}
