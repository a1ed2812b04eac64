//! Devices, targets and read-back.

use std::sync::{LazyLock, Mutex, PoisonError};

use font_runtime::{Font, Style, Text};
use tests::picture::Picture;
use wgpu::{Backends, TextureFormat, TextureUsages};

use super::{api::TextBatch, wgpu};

pub const RGBA: TextureFormat = TextureFormat::Rgba8Unorm;
pub const PLAIN: Style = Style::new();

pub struct Gpu {
    pub device: wgpu::Device,
    pub queue: wgpu::Queue,
    pub backend: wgpu::Backend,
    pub adapter: wgpu::Adapter,
}

/// Runs a test on Vulkan and GL with WebGL2's limits. Elsewhere than Linux, the native back end serves.
pub fn on_each_backend(test: impl Fn(&Gpu)) {
    static GPUS: LazyLock<Mutex<Vec<Gpu>>> = LazyLock::new(|| {
        let backends: &[_] = if cfg!(target_os = "linux") {
            &[Backends::VULKAN, Backends::GL]
        } else {
            &[Backends::PRIMARY]
        };
        Mutex::new(
            backends
                .iter()
                .map(|&backend| Gpu::new(backend, |_| wgpu::Limits::downlevel_webgl2_defaults()))
                .collect(),
        )
    });
    for gpu in &*GPUS.lock().unwrap_or_else(PoisonError::into_inner) {
        println!("on {:?}", gpu.backend);
        test(gpu);
    }
}

/// What the CPU draws for plain strings.
pub fn on_cpu(size: [u32; 2], font: Font, texts: &[([f32; 2], &str)]) -> Picture {
    Picture::drawn(size, |canvas| {
        texts.iter().for_each(|&(at, text)| canvas.draw(at, &Text::new(font, text, &PLAIN)))
    })
}

/// The attachments of a pass.
#[derive(Clone, Copy)]
pub struct Setup {
    pub size: [u32; 2],
    pub format: TextureFormat,
    pub samples: u32,
    /// The format, and the value that it is cleared to.
    pub depth: Option<(TextureFormat, f32)>,
}

impl From<[u32; 2]> for Setup {
    fn from(size: [u32; 2]) -> Self {
        Self { size, format: RGBA, samples: 1, depth: None }
    }
}

impl Gpu {
    pub fn new(backends: Backends, limits: fn(&wgpu::Adapter) -> wgpu::Limits) -> Self {
        Self::with_features(backends, wgpu::Features::empty(), limits)
    }

    pub fn with_features(
        backends: Backends,
        required_features: wgpu::Features,
        limits: fn(&wgpu::Adapter) -> wgpu::Limits,
    ) -> Self {
        let instance = wgpu::Instance::new(wgpu::InstanceDescriptor {
            backends,
            ..wgpu::InstanceDescriptor::new_without_display_handle()
        });
        let adapter = pollster::block_on(instance.request_adapter(&Default::default()))
            .unwrap_or_else(|_| {
                panic!("no {backends:?} adapter; `./test.sh` installs Mesa's software drivers")
            });
        let descriptor = wgpu::DeviceDescriptor {
            required_features,
            required_limits: limits(&adapter),
            ..Default::default()
        };
        let (device, queue) = pollster::block_on(adapter.request_device(&descriptor)).unwrap();
        Self { device, queue, backend: adapter.get_info().backend, adapter }
    }

    pub fn batch(&self, font: Font) -> TextBatch {
        TextBatch::new(&self.device, &self.queue, RGBA, font).unwrap()
    }

    fn texture(
        &self,
        [width, height]: [u32; 2],
        format: TextureFormat,
        samples: u32,
        usage: TextureUsages,
    ) -> wgpu::Texture {
        let size = wgpu::Extent3d { width, height, depth_or_array_layers: 1 };
        let fields = (size, format, samples, usage | TextureUsages::RENDER_ATTACHMENT);
        self.device.create_texture(&texture_descriptor!(fields))
    }

    /// Records a pass over opaque black, and gives its target.
    pub fn record(
        &self,
        encoder: &mut wgpu::CommandEncoder,
        setup: impl Into<Setup>,
        draw: impl FnOnce(&mut wgpu::RenderPass),
    ) -> wgpu::Texture {
        let Setup { size, format, samples, depth } = setup.into();
        let attachment = |format| {
            self.texture(size, format, samples, TextureUsages::empty())
                .create_view(&Default::default())
        };
        let target = self.texture(size, format, 1, TextureUsages::COPY_SRC);
        let resolved = target.create_view(&Default::default());
        let multisampled = (samples > 1).then(|| attachment(format));
        let depth = depth.map(|(format, clear)| (attachment(format), clear));
        let store = wgpu::StoreOp::Store;
        draw(&mut encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
            color_attachments: &[Some(wgpu::RenderPassColorAttachment {
                view: multisampled.as_ref().unwrap_or(&resolved),
                resolve_target: multisampled.as_ref().map(|_| &resolved),
                depth_slice: None,
                ops: wgpu::Operations { load: wgpu::LoadOp::Clear(wgpu::Color::BLACK), store },
            })],
            depth_stencil_attachment: depth.as_ref().map(|(view, clear)| {
                wgpu::RenderPassDepthStencilAttachment {
                    view,
                    depth_ops: Some(wgpu::Operations { load: wgpu::LoadOp::Clear(*clear), store }),
                    stencil_ops: None,
                }
            }),
            ..Default::default()
        }));
        target
    }

    pub fn encoder(&self) -> wgpu::CommandEncoder {
        self.device.create_command_encoder(&Default::default())
    }

    /// One pass, submitted and read back.
    pub fn frame(
        &self,
        setup: impl Into<Setup>,
        draw: impl FnOnce(&mut wgpu::RenderPass),
    ) -> Picture {
        let mut encoder = self.encoder();
        let target = self.record(&mut encoder, setup, draw);
        self.queue.submit([encoder.finish()]);
        self.read(&target)
    }

    /// Submits, and waits until all is done.
    pub fn finish(&self, encoder: wgpu::CommandEncoder) {
        self.queue.submit([encoder.finish()]);
        self.device.poll(wgpu::PollType::wait_indefinitely()).unwrap();
    }

    /// A frame of just this batch.
    pub fn show(&self, setup: impl Into<Setup>, batch: &mut TextBatch) -> Picture {
        let setup = setup.into();
        self.frame(setup, |pass| batch.draw(pass, setup.size))
    }

    /// The target's bytes, in its own format.
    pub fn read(&self, target: &wgpu::Texture) -> Picture {
        let row = target.width() * target.format().block_copy_size(None).unwrap();
        let stride = row.next_multiple_of(wgpu::COPY_BYTES_PER_ROW_ALIGNMENT);
        let buffer = self.device.create_buffer(&wgpu::BufferDescriptor {
            label: None,
            size: (stride * target.height()).into(),
            usage: wgpu::BufferUsages::COPY_DST | wgpu::BufferUsages::MAP_READ,
            mapped_at_creation: false,
        });
        let layout = wgpu::TexelCopyBufferLayout {
            offset: 0,
            bytes_per_row: Some(stride),
            rows_per_image: None,
        };
        let mut encoder = self.encoder();
        encoder.copy_texture_to_buffer(
            target.as_image_copy(),
            wgpu::TexelCopyBufferInfo { buffer: &buffer, layout },
            target.size(),
        );
        self.queue.submit([encoder.finish()]);
        buffer.map_async(wgpu::MapMode::Read, .., Result::unwrap);
        self.device.poll(wgpu::PollType::wait_indefinitely()).unwrap();
        let padded = buffer.get_mapped_range(..).unwrap();
        let rows: Vec<&[u8]> =
            padded.chunks(stride as usize).map(|padded| &padded[..row as usize]).collect();
        Picture { size: [target.width(), target.height()], bytes: rows.concat() }
    }
}
