//! A window with its surface.

use std::sync::Arc;

use winit::event_loop::OwnedDisplayHandle;
use winit::window::Window;

use crate::gpu::Renderer;
use crate::stage::Stage;
use crate::{Result, platform};

pub struct Screen {
    pub window: Arc<Window>,
    surface: wgpu::Surface<'static>,
    config: wgpu::SurfaceConfiguration,
    is_configured: bool,
    pub renderer: Renderer,
}

impl Screen {
    pub async fn open(window: Arc<Window>, display: OwnedDisplayHandle) -> Result<Self> {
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
        platform::watch_for_loss(&renderer.device);
        Ok(Self { window, surface, config, is_configured: false, renderer })
    }

    pub fn stage(&self) -> Stage {
        let limit = self.renderer.device.limits().max_texture_dimension_2d;
        let size = platform::size_of_window(&self.window).map(|side| side.min(limit));
        Stage::new(size, self.window.scale_factor() as f32)
    }

    /// The next texture to draw to. With none, a redraw is requested or an event will bring one.
    pub fn acquire(&mut self, size: [u32; 2]) -> Option<wgpu::SurfaceTexture> {
        use wgpu::CurrentSurfaceTexture::{Occluded, Suboptimal, Success};
        if size.contains(&0) {
            return None;
        }
        if !self.is_configured || size != [self.config.width, self.config.height] {
            [self.config.width, self.config.height] = size;
            self.surface.configure(&self.renderer.device, &self.config);
        }
        let status = self.surface.get_current_texture();
        self.is_configured = matches!(status, Success(_) | Occluded);
        if !self.is_configured {
            self.window.request_redraw();
        }
        match status {
            Success(frame) | Suboptimal(frame) => Some(frame),
            _ => None,
        }
    }
}
