//! Draws the showcase with wgpu, in one pass.

mod solids;

use font_runtime::wgpu31::{GridLayer, Place, TextBatch};
use font_runtime::{Color, Fit, Grid, Style, Text};
use glam::{Mat4, Vec3};

use crate::Result;
use crate::meter::Work;
use crate::painter::{Camera, Painter};
use crate::shapes::Shape;
use crate::showcase::Showcase;
use crate::stage::Stage;
use crate::theme::{MONO, NIGHT};
use solids::Solids;

const SAMPLE_COUNT: u32 = 4;
const DEPTH_FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::Depth24Plus;

pub struct Renderer {
    pub device: wgpu::Device,
    pub queue: wgpu::Queue,
    pub backend: &'static str,
    /// Multisampled colour, and depth, for the last target.
    attachments: Option<[wgpu::TextureView; 2]>,
    stage: Stage,
    solids: Solids,
    world_text: TextBatch,
    screen_text: TextBatch,
    grid: GridLayer,
    has_grid: bool,
}

impl Renderer {
    /// The solids' shader writes sRGB values, so `format` should not convert them again.
    pub async fn new(adapter: &wgpu::Adapter, format: wgpu::TextureFormat) -> Result<Self> {
        let required_limits =
            wgpu::Limits::downlevel_webgl2_defaults().using_resolution(adapter.limits());
        let descriptor = wgpu::DeviceDescriptor { required_limits, ..Default::default() };
        let (device, queue) = adapter.request_device(&descriptor).await?;

        let builder = TextBatch::builder(format).sample_count(SAMPLE_COUNT);
        let screen_text =
            builder.clone().depth_overlay(DEPTH_FORMAT).build(&device, &queue, MONO)?;
        let world_text = builder.depth_stencil(world_depth()).build_sharing(&screen_text)?;
        Ok(Self {
            backend: match adapter.get_info().backend {
                wgpu::Backend::BrowserWebGpu => "WebGPU",
                wgpu::Backend::Gl if cfg!(target_family = "wasm") => "WebGL2",
                native => native.to_str(),
            },
            attachments: None,
            stage: Stage::new([0, 0], 1.0),
            solids: Solids::new(&device, format),
            grid: screen_text.grid_layer(),
            has_grid: false,
            world_text,
            screen_text,
            device,
            queue,
        })
    }

    /// Draws a frame, and submits it. `target` has the size that the showcase's stage was made for.
    pub fn draw(&mut self, showcase: &mut Showcase, target: &wgpu::Texture) -> Work {
        self.stage = showcase.stage;
        let size = self.stage.target;
        self.has_grid = false;
        self.world_text.clear();
        self.screen_text.clear();
        self.screen_text.set_camera([0.0, 0.0], self.stage.zoom as f32);
        showcase.paint(self);

        let mut encoder = self.device.create_command_encoder(&Default::default());
        let mut pass = self.begin_pass(&mut encoder, target);
        self.solids.draw(&self.device, &self.queue, &mut pass);
        self.world_text.draw(&mut pass, size);
        if self.has_grid {
            self.grid.render(&mut pass);
        }
        self.screen_text.draw(&mut pass, size);
        drop(pass);
        self.queue.submit([encoder.finish()]);

        let grid = if self.has_grid { self.grid.stats() } else { Default::default() };
        let layers = [self.world_text.stats(), grid, self.screen_text.stats()];
        Work {
            quads: layers.iter().map(|layer| layer.quads).sum(),
            draw_calls: layers.iter().map(|layer| layer.draw_calls).sum(),
        }
    }

    fn begin_pass<'a>(
        &mut self,
        encoder: &'a mut wgpu::CommandEncoder,
        target: &wgpu::Texture,
    ) -> wgpu::RenderPass<'a> {
        self.attachments.take_if(|[color, _]| color.texture().size() != target.size());
        let [color, depth] = self.attachments.get_or_insert_with(|| {
            [target.format(), DEPTH_FORMAT].map(|format| {
                let usage = wgpu::TextureUsages::RENDER_ATTACHMENT;
                let descriptor = texture_descriptor(self.stage.target, format, SAMPLE_COUNT, usage);
                self.device.create_texture(&descriptor).create_view(&Default::default())
            })
        });
        let [r, g, b] = [NIGHT.r, NIGHT.g, NIGHT.b].map(|channel| f64::from(channel) / 255.0);
        let store = wgpu::StoreOp::Discard;
        encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
            color_attachments: &[Some(wgpu::RenderPassColorAttachment {
                view: color,
                depth_slice: None,
                resolve_target: Some(&target.create_view(&Default::default())),
                ops: wgpu::Operations {
                    load: wgpu::LoadOp::Clear(wgpu::Color { r, g, b, a: 1.0 }),
                    store,
                },
            })],
            depth_stencil_attachment: Some(wgpu::RenderPassDepthStencilAttachment {
                view: depth,
                depth_ops: Some(wgpu::Operations { load: wgpu::LoadOp::Clear(1.0), store }),
                stencil_ops: None,
            }),
            ..Default::default()
        })
    }
}

impl Painter for Renderer {
    fn fill(&mut self, position: [f32; 2], rectangle: [f32; 4], style: &Style) {
        self.screen_text.fill(position, rectangle, style);
    }

    fn text(&mut self, position: [f32; 2], text: &Text) {
        self.screen_text.add_text(position, text);
    }

    fn grid(&mut self, grid: &Grid, fit: Fit) {
        let Stage { target, zoom } = self.stage;
        let origin = fit.origin.map(|length| length * zoom as i32);
        let zoomed = Fit::fractional(origin, fit.fractional_scale() * zoom as f32);
        self.grid.prepare(grid, zoomed, target);
        self.has_grid = true;
    }

    fn camera(&mut self, camera: Camera) {
        self.solids.camera = camera;
        self.world_text.set_view_projection(camera.view_projection.to_cols_array_2d());
    }

    fn solid(&mut self, shape: Shape, transform: Mat4, color: Color) {
        self.solids.add(shape, transform, color);
    }

    fn billboard(&mut self, position: Vec3, text: &Text) {
        self.world_text.add_text(Place::billboard(position.into()), text);
    }

    fn sign(&mut self, place: Place, text: &Text) {
        self.world_text.add_text(place, text);
    }
}

fn world_depth() -> wgpu::DepthStencilState {
    wgpu::DepthStencilState {
        format: DEPTH_FORMAT,
        depth_write_enabled: Some(true),
        depth_compare: Some(wgpu::CompareFunction::Less),
        stencil: Default::default(),
        bias: Default::default(),
    }
}

pub fn texture_descriptor(
    [width, height]: [u32; 2],
    format: wgpu::TextureFormat,
    sample_count: u32,
    usage: wgpu::TextureUsages,
) -> wgpu::TextureDescriptor<'static> {
    wgpu::TextureDescriptor {
        label: None,
        size: wgpu::Extent3d { width, height, depth_or_array_layers: 1 },
        mip_level_count: 1,
        sample_count,
        dimension: wgpu::TextureDimension::D2,
        format,
        usage,
        view_formats: &[],
        texture_binding_view_dimension: None,
    }
}
