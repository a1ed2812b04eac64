//! A bare wgpu window, and the lines that add text to it. Those are marked `Text:`.

use std::{error::Error, sync::Arc};

use font_runtime::{Font, include_bitfont, wgpu31::TextBatch};
use wgpu::CurrentSurfaceTexture::{Suboptimal, Success};
use winit::application::ApplicationHandler;
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, EventLoop};
use winit::window::{Window, WindowId};

// Text: pack the font at compile time.
const FONT: Font = include_bitfont!("../../assets/font.png");

struct Screen {
    window: Arc<Window>,
    surface: wgpu::Surface<'static>,
    config: wgpu::SurfaceConfiguration,
    device: wgpu::Device,
    queue: wgpu::Queue,
    text: TextBatch,
}

impl Screen {
    async fn open(event_loop: &ActiveEventLoop) -> Result<Self, Box<dyn Error>> {
        let window = Arc::new(event_loop.create_window(Window::default_attributes())?);
        let display = Box::new(event_loop.owned_display_handle());
        let instance = wgpu::Instance::new(
            wgpu::InstanceDescriptor::new_with_display_handle_from_env(display),
        );
        let surface = instance.create_surface(window.clone())?;
        let options = wgpu::RequestAdapterOptions {
            compatible_surface: Some(&surface),
            ..Default::default()
        };
        let adapter = instance.request_adapter(&options).await?;
        let (device, queue) = adapter.request_device(&Default::default()).await?;
        let config = surface.get_default_config(&adapter, 0, 0).ok_or("unsupported surface")?;

        // Text: make a batch, once.
        let text = TextBatch::new(&device, &queue, config.format, FONT)?;
        Ok(Self { window, surface, config, device, queue, text })
    }

    fn redraw(&mut self) {
        let size @ [width, height]: [u32; 2] = self.window.inner_size().into();
        if size.contains(&0) {
            return; // Minimised.
        }
        if size != [self.config.width, self.config.height] {
            [self.config.width, self.config.height] = size;
            self.surface.configure(&self.device, &self.config);
        }
        let (Success(frame) | Suboptimal(frame)) = self.surface.get_current_texture() else {
            self.surface.configure(&self.device, &self.config);
            return self.window.request_redraw();
        };
        let mut encoder = self.device.create_command_encoder(&Default::default());
        let mut pass = encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
            color_attachments: &[Some(wgpu::RenderPassColorAttachment {
                view: &frame.texture.create_view(&Default::default()),
                depth_slice: None,
                resolve_target: None,
                ops: wgpu::Operations {
                    load: wgpu::LoadOp::Clear(wgpu::Color::BLACK),
                    store: wgpu::StoreOp::Store,
                },
            })],
            ..Default::default()
        });

        // Text: add it, and draw it in your own pass.
        self.text.clear();
        self.text.add([8.0, 8.0], format_args!("Hello, world, at {width}x{height}"));
        self.text.draw(&mut pass, size);

        drop(pass);
        self.queue.submit([encoder.finish()]);
        self.queue.present(frame);
    }
}

struct App(Option<Screen>);

impl ApplicationHandler for App {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        self.0 = Some(pollster::block_on(Screen::open(event_loop)).expect("a window to draw to"));
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        match (event, &mut self.0) {
            (WindowEvent::RedrawRequested, Some(screen)) => screen.redraw(),
            (WindowEvent::CloseRequested, _) => {
                self.0 = None;
                event_loop.exit();
            }
            _ => {}
        }
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    Ok(EventLoop::new()?.run_app(&mut App(None))?)
}
