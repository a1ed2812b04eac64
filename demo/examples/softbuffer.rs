//! Text in a window with no GPU.

use std::{error::Error, num::NonZeroU32, rc::Rc};

use font_runtime::{Align, Canvas, Color, Style, Text, fonts, snap_scale};
use winit::application::ApplicationHandler;
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, EventLoop};
use winit::window::{Window, WindowId};

type Surface = softbuffer::Surface<Rc<Window>, Rc<Window>>;

fn open(event_loop: &ActiveEventLoop) -> Result<Surface, Box<dyn Error>> {
    let window = Rc::new(event_loop.create_window(Window::default_attributes())?);
    Ok(Surface::new(&softbuffer::Context::new(window.clone())?, window)?)
}

fn redraw(surface: &mut Surface) -> Result<(), softbuffer::SoftBufferError> {
    let (size, dpi_factor) = (surface.window().inner_size(), surface.window().scale_factor());
    let (Some(width), Some(height)) = (NonZeroU32::new(size.width), NonZeroU32::new(size.height))
    else {
        return Ok(()); // Minimised.
    };
    surface.resize(width, height)?;
    let mut pixels = surface.buffer_mut()?;
    pixels.fill(0x141526);

    let style = Style::new()
        .color(Color::rgb(255, 200, 87))
        .scale(snap_scale(4.0 * dpi_factor as f32))
        .wrap(size.width as f32 - 32.0)
        .align(Align::Center)
        .anchor([0.5, 0.5]);
    let text = Text::new(
        fonts::PROPORTIONAL,
        "No GPU here. Resize the window, and the text wraps.",
        &style,
    );
    Canvas::xrgb(&mut pixels, size.width)
        .draw([size.width as f32 / 2.0, size.height as f32 / 2.0], &text);
    pixels.present()
}

struct App(Option<Surface>);

impl ApplicationHandler for App {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        self.0 = Some(open(event_loop).expect("a window to draw to"));
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        match (event, &mut self.0) {
            (WindowEvent::RedrawRequested, Some(surface)) => redraw(surface).expect("a frame"),
            (WindowEvent::CloseRequested, _) => event_loop.exit(),
            _ => {}
        }
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    Ok(EventLoop::new()?.run_app(&mut App(None))?)
}
