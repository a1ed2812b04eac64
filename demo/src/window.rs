//! The window, or the page's canvas: events in, frames out.

use std::sync::Arc;

use web_time::Instant;
use winit::application::ApplicationHandler;
use winit::dpi::PhysicalPosition;
use winit::event::{ElementState, KeyEvent, MouseButton, MouseScrollDelta, WindowEvent};
use winit::event_loop::{ActiveEventLoop, EventLoop, EventLoopProxy, OwnedDisplayHandle};
use winit::keyboard::{Key, NamedKey};
use winit::window::{Window, WindowId};

use crate::gpu::Renderer;
use crate::scenes::Input;
use crate::showcase::Showcase;
use crate::stage::Stage;
use crate::{Result, platform};

/// Stage pixels that one notch of a mouse wheel scrolls.
const WHEEL_STEP: f32 = 40.0;

/// A window with its surface. Making one is asynchronous, so it arrives as an event.
pub struct Screen {
    window: Arc<Window>,
    surface: wgpu::Surface<'static>,
    config: wgpu::SurfaceConfiguration,
    is_configured: bool,
    renderer: Renderer,
}

impl Screen {
    async fn open(window: Arc<Window>, display: OwnedDisplayHandle) -> Result<Self> {
        let descriptor =
            wgpu::InstanceDescriptor::new_with_display_handle_from_env(Box::new(display));
        let instance = wgpu::util::new_instance_with_webgpu_detection(descriptor).await;
        let surface = instance.create_surface(window.clone())?;
        let options = wgpu::RequestAdapterOptions {
            compatible_surface: Some(&surface),
            ..Default::default()
        };
        let adapter = instance.request_adapter(&options).await?;
        let mut config = surface
            .get_default_config(&adapter, 0, 0)
            .ok_or("the graphics adapter cannot draw to this window")?;
        let formats = surface.get_capabilities(&adapter).formats;
        let plain = config.format.remove_srgb_suffix();
        if formats.contains(&plain) {
            config.format = plain;
        }
        config.present_mode = wgpu::PresentMode::AutoVsync;
        let renderer = Renderer::new(&adapter, config.format).await?;
        Ok(Self { window, surface, config, is_configured: false, renderer })
    }

    fn size(&self) -> [u32; 2] {
        let limit = self.renderer.device.limits().max_texture_dimension_2d;
        <[u32; 2]>::from(self.window.inner_size()).map(|side| side.min(limit))
    }

    /// The next texture to draw to. With none, a redraw is requested or an event will bring one.
    fn acquire(&mut self) -> Option<wgpu::SurfaceTexture> {
        use wgpu::CurrentSurfaceTexture::{Occluded, Suboptimal, Success};
        let size = self.size();
        if size.contains(&0) {
            return None;
        }
        if !self.is_configured || size != [self.config.width, self.config.height] {
            [self.config.width, self.config.height] = size;
            self.surface.configure(&self.renderer.device, &self.config);
        }
        let status = self.surface.get_current_texture();
        self.is_configured = matches!(status, Success(_) | Occluded);
        if !matches!(status, Occluded) {
            self.window.request_redraw();
        }
        match status {
            Success(frame) | Suboptimal(frame) => Some(frame),
            _ => None,
        }
    }
}

pub struct App {
    pub showcase: Showcase,
    /// Whether the window could not be opened.
    pub has_failed: bool,
    /// Whether time stands still, and the frame-time counter is hidden.
    pub is_frozen: bool,
    /// Taken when the screen starts to open.
    proxy: Option<EventLoopProxy<Result<Screen>>>,
    screen: Option<Screen>,
    last_frame: Option<Instant>,
    cursor: PhysicalPosition<f64>,
}

impl App {
    pub fn new(showcase: Showcase, event_loop: &EventLoop<Result<Screen>>) -> Self {
        Self {
            showcase,
            has_failed: false,
            is_frozen: false,
            proxy: Some(event_loop.create_proxy()),
            screen: None,
            last_frame: None,
            cursor: PhysicalPosition::default(),
        }
    }

    fn redraw(&mut self) {
        let Some(screen) = &mut self.screen else { return };
        let last_frame = self.last_frame.take();
        let Some(frame) = screen.acquire() else { return };
        let work = screen.renderer.draw(&mut self.showcase, &frame.texture);
        screen.window.pre_present_notify();
        screen.renderer.queue.present(frame);

        let now = *self.last_frame.insert(Instant::now());
        if let Some(last_frame) = last_frame.filter(|_| !self.is_frozen) {
            self.showcase.meter.record(now - last_frame, work);
            // A hidden window may get no frames; the scene goes on from where it was.
            self.showcase.advance((now - last_frame).as_secs_f32().min(0.25));
        }
    }

    fn input<'a>(&self, event: &'a WindowEvent, stage: Stage) -> Option<Input<'a>> {
        let to_stage = |length: f64| length as f32 / stage.zoom as f32;
        match event {
            WindowEvent::KeyboardInput { event, is_synthetic: false, .. }
                if event.state.is_pressed() =>
            {
                key_input(event)
            }
            WindowEvent::MouseInput {
                state: ElementState::Pressed,
                button: MouseButton::Left,
                ..
            } => Some(Input::Click([self.cursor.x, self.cursor.y].map(to_stage))),
            WindowEvent::MouseWheel { delta, .. } => Some(Input::Scroll(match delta {
                MouseScrollDelta::LineDelta(_, lines) => lines * WHEEL_STEP,
                MouseScrollDelta::PixelDelta(pixels) => to_stage(pixels.y),
            })),
            _ => None,
        }
    }
}

fn key_input(event: &KeyEvent) -> Option<Input<'_>> {
    match event.logical_key {
        Key::Named(NamedKey::Space) => Some(Input::Typed(" ")),
        Key::Named(key) => Some(Input::Key(key)),
        _ => event.text.as_deref().map(Input::Typed),
    }
}

impl ApplicationHandler<Result<Screen>> for App {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        let Some(proxy) = self.proxy.take() else { return };
        let window = event_loop.create_window(platform::window_attributes(event_loop));
        let display = event_loop.owned_display_handle();
        platform::spawn(async move {
            let screen = async { Screen::open(Arc::new(window?), display).await }.await;
            // This fails only once the event loop has ended, and then no screen is wanted.
            let _ = proxy.send_event(screen);
        });
    }

    fn user_event(&mut self, event_loop: &ActiveEventLoop, screen: Result<Screen>) {
        match screen {
            Ok(screen) => {
                self.showcase.meter.backend = screen.renderer.backend;
                screen.window.request_redraw();
                self.screen = Some(screen);
            }
            Err(error) => {
                platform::report_no_window(&error);
                self.has_failed = true;
                event_loop.exit();
            }
        }
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        let Some(screen) = &self.screen else { return };
        match event {
            WindowEvent::CloseRequested => event_loop.exit(),
            WindowEvent::RedrawRequested => self.redraw(),
            WindowEvent::Resized(_) | WindowEvent::Occluded(false) => {
                screen.window.request_redraw()
            }
            WindowEvent::CursorMoved { position, .. } => self.cursor = position,
            _ => {
                let stage = Stage::new(screen.size());
                if let Some(input) = self.input(&event, stage) {
                    self.showcase.handle(input, stage);
                }
            }
        }
    }

    fn exiting(&mut self, _: &ActiveEventLoop) {
        // The surface must go before the connection to the display does.
        self.screen = None;
    }
}
