//! The browser program: what the page and the browser test call, and what it asks of the page.

use std::cell::RefCell;
use std::rc::Rc;

use font_runtime::Color;
use wasm_bindgen::prelude::wasm_bindgen;
use winit::event_loop::{ActiveEventLoop, EventLoop, EventLoopProxy};
use winit::keyboard::{Key, ModifiersState, NamedKey};
use winit::platform::web::{EventLoopExtWebSys, WindowAttributesExtWebSys, WindowExtWebSys};
use winit::window::{Window, WindowAttributes};

pub use wasm_bindgen_futures::spawn_local as spawn;

use crate::input::Input;
use crate::rect::Rect;
use crate::scenes::Specimen;
use crate::showcase::Showcase;
use crate::survey::Survey;
use crate::theme::NIGHT;
use crate::window::{App, Message};
use crate::{Error, cpu};

#[wasm_bindgen(raw_module = "./status.js")]
extern "C" {
    #[wasm_bindgen(js_name = showRunning)]
    pub fn report_first_frame();
    #[wasm_bindgen(js_name = showFailure)]
    fn show_failure(message: &str);
    #[wasm_bindgen(js_name = showLostContext)]
    fn show_lost_context();
}

#[wasm_bindgen(raw_module = "./keyboard.js")]
extern "C" {
    #[wasm_bindgen(js_name = placeTextInput)]
    fn place_page_input(field: Option<Vec<f32>>);
}

pub fn main() -> std::process::ExitCode {
    console_error_panic_hook::set_once();
    std::process::ExitCode::SUCCESS
}

/// The running demo. The page gives it keys and text, since a canvas has no input method.
#[wasm_bindgen]
pub struct Demo {
    showcase: Rc<RefCell<Showcase>>,
    proxy: EventLoopProxy<Message>,
}

/// Adds a canvas to the page and runs the demo in it. With `seconds`, time stands still there.
#[wasm_bindgen]
pub fn start(scene: &str, seconds: Option<f32>) -> Result<Demo, String> {
    let mut showcase = Showcase::new(scene, Specimen::default())?;
    showcase.skip_to(seconds.unwrap_or(0.0));
    let event_loop = EventLoop::with_user_event().build().map_err(|error| error.to_string())?;
    let demo = Demo { showcase: Rc::new(showcase.into()), proxy: event_loop.create_proxy() };
    let mut app = App::new(demo.showcase.clone(), &event_loop);
    app.is_frozen = seconds.is_some();
    event_loop.spawn_app(app);
    Ok(demo)
}

#[wasm_bindgen]
impl Demo {
    /// Takes the fields of a `keydown` event. Returns whether the key was used.
    pub fn press(&self, key: &str, shift: bool, control: bool, alt: bool, meta: bool) -> bool {
        let mut held = ModifiersState::empty();
        held.set(ModifiersState::SHIFT, shift);
        held.set(ModifiersState::CONTROL, control);
        held.set(ModifiersState::ALT, alt);
        held.set(ModifiersState::SUPER, meta);
        let input = key_named(key).and_then(|key| Input::from_key(key, held));
        input.is_some_and(|input| self.handle(input))
    }

    pub fn write(&self, text: &str) {
        self.handle(Input::Typed(text));
    }

    pub fn compose(&self, text: &str) {
        self.handle(Input::Composing(text));
    }

    pub fn selection(&self) -> String {
        self.showcase.borrow().selection().to_owned()
    }

    fn handle(&self, input: Input) -> bool {
        let is_used = self.showcase.borrow_mut().handle(input);
        // This fails only once the event loop has ended, and then no frame is wanted.
        let _ = self.proxy.send_event(Message::Changed);
        is_used
    }
}

/// For the browser test.
#[wasm_bindgen]
impl Demo {
    /// The CPU rasteriser's picture, as RGBA bytes. It is clear where a world may show.
    #[wasm_bindgen(js_name = drawOnCpu)]
    pub fn draw_on_cpu(&self, has_world: bool) -> Vec<u8> {
        let background = if has_world { Color::rgba(0, 0, 0, 0) } else { NIGHT };
        cpu::draw(&mut self.showcase.borrow_mut(), background)
    }

    /// What is cropped, covered, too small or without a glyph.
    pub fn faults(&self, density: f32) -> Vec<String> {
        Survey::of(&mut self.showcase.borrow_mut()).faults(density)
    }

    /// The words of each text on show.
    pub fn texts(&self) -> Vec<String> {
        let survey = Survey::of(&mut self.showcase.borrow_mut());
        survey.writings.into_iter().map(|writing| writing.words).collect()
    }

    /// The box of each of [`Self::texts`], as four numbers in the canvas's pixels.
    pub fn boxes(&self) -> Vec<f32> {
        let showcase = &mut self.showcase.borrow_mut();
        let boxes = Survey::of(showcase).writings.into_iter().map(|writing| writing.area);
        boxes.flat_map(Rect::to_array).map(|length| length * showcase.stage.zoom as f32).collect()
    }
}

/// The key of a `KeyboardEvent`, if it is a character or one that the scenes use.
fn key_named(name: &str) -> Option<Key<&str>> {
    Some(Key::Named(match name {
        "ArrowLeft" => NamedKey::ArrowLeft,
        "ArrowRight" => NamedKey::ArrowRight,
        "ArrowUp" => NamedKey::ArrowUp,
        "ArrowDown" => NamedKey::ArrowDown,
        "Home" => NamedKey::Home,
        "End" => NamedKey::End,
        "PageUp" => NamedKey::PageUp,
        "PageDown" => NamedKey::PageDown,
        "Backspace" => NamedKey::Backspace,
        "Delete" => NamedKey::Delete,
        "Enter" => NamedKey::Enter,
        "Tab" => NamedKey::Tab,
        _ => return (name.chars().count() == 1).then_some(Key::Character(name)),
    }))
}

pub fn window_attributes(_: &ActiveEventLoop) -> WindowAttributes {
    Window::default_attributes().with_append(true).with_focusable(false).with_prevent_default(false)
}

/// In device pixels. An emulated density reaches the pointer's positions but not winit's size.
pub fn size_of_window(window: &Window) -> [u32; 2] {
    let reported = <[u32; 2]>::from(window.inner_size());
    let Some(canvas) = window.canvas() else { return reported };
    let expected = [canvas.client_width(), canvas.client_height()]
        .map(|side| (f64::from(side) * window.scale_factor()).round() as u32);
    // CSS sizes come rounded, so only the reported size is exact.
    let is_exact = f64::from(reported[0].abs_diff(expected[0])) <= window.scale_factor().max(1.0);
    if is_exact { reported } else { expected }
}

pub fn place_text_input(window: &Window, field: Option<Rect>) {
    let to_css = |length| length / window.scale_factor() as f32;
    place_page_input(field.map(|field| field.to_array().map(to_css).into()));
}

pub fn watch_for_loss(device: &wgpu::Device) {
    device.set_device_lost_callback(|_, _| show_lost_context());
}

pub fn report_no_window(error: &Error) {
    show_failure(&format!(
        "The demo needs WebGPU or WebGL2, and this browser has neither. ({error})"
    ));
}
