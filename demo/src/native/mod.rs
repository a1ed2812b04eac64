//! The desktop program: a window where there can be one, and else a picture.

mod screenshot;

use std::cell::RefCell;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::rc::Rc;

use clap::Parser;
use clap::builder::PossibleValuesParser;
use winit::dpi::{PhysicalPosition, PhysicalSize};
use winit::event_loop::{ActiveEventLoop, EventLoop};
use winit::window::{Window, WindowAttributes};

use crate::rect::Rect;
use crate::scenes::{NAMES, Specimen};
use crate::showcase::Showcase;
use crate::stage::DESIGN_SIZE;
use crate::window::App;
use crate::{Error, Result};

/// Shows what font-runtime draws. With no display, it saves screenshot.png instead.
#[derive(Parser)]
struct Arguments {
    /// The scene to start at [default: title, or font with --font]
    #[arg(long, value_parser = PossibleValuesParser::new(NAMES), ignore_case = true)]
    scene: Option<String>,
    /// Show this font file, and follow edits to it
    #[arg(long, value_name = "PATH")]
    font: Option<PathBuf>,
    /// Save one frame as a PNG, and open no window
    #[arg(long, value_name = "FILE")]
    screenshot: Option<PathBuf>,
    /// The screenshot's size in pixels [default: 960x540]
    #[arg(long, value_name = "WxH", value_parser = parse_size, requires = "screenshot")]
    size: Option<[u32; 2]>,
}

/// Every graphics adapter has textures this large.
const LONGEST_SIDE: u32 = 2048;

fn parse_size(text: &str) -> std::result::Result<[u32; 2], String> {
    let side = |side: &str| side.parse().ok().filter(|side| (1..=LONGEST_SIDE).contains(side));
    let size = text.split_once('x').and_then(|(width, height)| Some([side(width)?, side(height)?]));
    size.ok_or(format!("give two numbers from 1 to {LONGEST_SIDE}, as in 390x720"))
}

pub fn main() -> ExitCode {
    match run(Arguments::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}

fn run(arguments: Arguments) -> Result<()> {
    let (specimen, default_scene) = match &arguments.font {
        Some(path) => (Specimen::following(path)?, "font"),
        None => (Specimen::default(), "title"),
    };
    let scene = arguments.scene.as_deref().unwrap_or(default_scene);
    let showcase = Rc::new(RefCell::new(Showcase::new(scene, specimen)?));
    if let Some(path) = &arguments.screenshot {
        return screenshot::save(
            &mut showcase.borrow_mut(),
            arguments.size.unwrap_or(DESIGN_SIZE),
            path,
        );
    }

    match EventLoop::with_user_event().build() {
        Ok(event_loop) => {
            let mut app = App::new(showcase.clone(), &event_loop);
            event_loop.run_app(&mut app)?;
            if !app.has_failed {
                return Ok(());
            }
        }
        Err(_) => eprintln!("There is no display, so this is a screenshot."),
    }
    screenshot::save(&mut showcase.borrow_mut(), DESIGN_SIZE, Path::new("screenshot.png"))
}

pub fn window_attributes(event_loop: &ActiveEventLoop) -> WindowAttributes {
    let monitor = event_loop.primary_monitor().or_else(|| event_loop.available_monitors().next());
    let zoom =
        font_runtime::snap_scale(monitor.map_or(1.0, |monitor| monitor.scale_factor()) as f32);
    let size = PhysicalSize::<u32>::from(DESIGN_SIZE.map(|side| side * zoom as u32));
    Window::default_attributes().with_title("font-runtime").with_inner_size(size)
}

pub fn spawn(task: impl Future<Output = ()>) {
    pollster::block_on(task);
}

pub fn size_of_window(window: &Window) -> [u32; 2] {
    window.inner_size().into()
}

/// Lets an input method write into `field`, which is in the window's pixels.
pub fn place_text_input(window: &Window, field: Option<Rect>) {
    window.set_ime_allowed(field.is_some());
    if let Some(Rect { x, y, width, height }) = field {
        window.set_ime_cursor_area(PhysicalPosition::new(x, y), PhysicalSize::new(width, height));
    }
}

pub fn report_first_frame() {}

/// wgpu's own report of a lost device reaches the terminal.
pub fn watch_for_loss(_: &wgpu::Device) {}

pub fn report_no_window(error: &Error) {
    eprintln!("A window could not be drawn to, so this is a screenshot: {error}");
}
