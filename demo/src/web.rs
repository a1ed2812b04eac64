//! The browser program: what web/index.html and the browser test call.

use wasm_bindgen::prelude::{JsError, wasm_bindgen};
use winit::event_loop::{ActiveEventLoop, EventLoop};
use winit::platform::web::{EventLoopExtWebSys, WindowAttributesExtWebSys};
use winit::window::{Window, WindowAttributes};

pub use wasm_bindgen_futures::spawn_local as spawn;

use crate::scenes::Specimen;
use crate::showcase::Showcase;
use crate::window::App;
use crate::{Error, cpu};

#[wasm_bindgen]
extern "C" {
    /// Raises the page's `error` event.
    #[wasm_bindgen(js_name = reportError)]
    fn report_error(message: &str);
}

pub fn main() -> std::process::ExitCode {
    console_error_panic_hook::set_once();
    std::process::ExitCode::SUCCESS
}

/// Adds a canvas to the page and runs the demo in it. With `seconds`, time stands still there.
#[wasm_bindgen]
pub fn start(scene: &str, seconds: Option<f32>) -> Result<(), JsError> {
    let event_loop = EventLoop::with_user_event().build()?;
    let mut app = App::new(showcase_at(scene, seconds.unwrap_or(0.0))?, &event_loop);
    app.is_frozen = seconds.is_some();
    event_loop.spawn_app(app);
    Ok(())
}

/// The CPU rasteriser's picture of a scene, as RGBA bytes.
#[wasm_bindgen(js_name = drawOnCpu)]
pub fn draw_on_cpu(scene: &str, seconds: f32, width: u32, height: u32) -> Result<Vec<u8>, JsError> {
    Ok(cpu::draw(&mut showcase_at(scene, seconds)?, [width, height]))
}

fn showcase_at(scene: &str, seconds: f32) -> Result<Showcase, JsError> {
    let mut showcase =
        Showcase::new(scene, Specimen::default()).map_err(|message| JsError::new(&message))?;
    showcase.advance(seconds);
    Ok(showcase)
}

pub fn window_attributes(_: &ActiveEventLoop) -> WindowAttributes {
    Window::default_attributes().with_append(true)
}

pub fn report_no_window(error: &Error) {
    report_error(&format!("This browser offers neither WebGPU nor WebGL2: {error}"));
}
