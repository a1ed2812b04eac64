//! A wgpu device and a target to draw on, with no window.

use anyhow::{Context, Result};
use std::{cell::RefCell, collections::VecDeque};
use wgpu::util::DeviceExt;

/// Not sRGB, so that blending gives the same bytes as on the CPU.
pub const FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::Rgba8Unorm;

/// A device, its queue and one colour target.
pub struct Gpu {
    pub device: wgpu::Device,
    pub queue: wgpu::Queue,
    /// The target's width and height in pixels.
    pub size: [u32; 2],
    /// How many frames may be unfinished at once, the one being recorded included. At first, 1.
    pub frames_in_flight: usize,
    unfinished: RefCell<VecDeque<wgpu::SubmissionIndex>>,
    target: wgpu::TextureView,
}

impl Gpu {
    /// Opens the default adapter, or the one that `WGPU_BACKEND` picks.
    pub fn new(size: [u32; 2]) -> Result<Self> {
        let instance =
            wgpu::Instance::new(wgpu::InstanceDescriptor::new_without_display_handle_from_env());
        let adapter = pollster::block_on(instance.request_adapter(&Default::default()))
            .context("no wgpu adapter; Debian's mesa-vulkan-drivers has one in software")?;
        let (device, queue) = pollster::block_on(adapter.request_device(&Default::default()))?;
        let usage = wgpu::TextureUsages::RENDER_ATTACHMENT | wgpu::TextureUsages::COPY_SRC;
        let target = device.create_texture(&texture(size, FORMAT, usage));
        let (target, unfinished) = (target.create_view(&Default::default()), RefCell::default());
        Ok(Self { device, queue, size, frames_in_flight: 1, unfinished, target })
    }

    /// Names the adapter, its driver and the back end.
    pub fn describe(&self) -> String {
        let info = self.device.adapter_info();
        format!("{}, {}, {:?}", info.name, info.driver_info, info.backend)
    }

    /// A pipeline that blends triangle strips from one vertex buffer onto the target.
    pub fn pipeline(
        &self,
        wgsl: &str,
        constants: &[(&str, f64)],
        buffer: wgpu::VertexBufferLayout,
    ) -> wgpu::RenderPipeline {
        let source = wgpu::ShaderSource::Wgsl(wgsl.into());
        let module =
            self.device.create_shader_module(wgpu::ShaderModuleDescriptor { label: None, source });
        let compilation_options =
            wgpu::PipelineCompilationOptions { constants, ..Default::default() };
        self.device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
            label: None,
            layout: None,
            vertex: wgpu::VertexState {
                module: &module,
                entry_point: None,
                compilation_options: compilation_options.clone(),
                buffers: &[Some(buffer)],
            },
            fragment: Some(wgpu::FragmentState {
                module: &module,
                entry_point: None,
                compilation_options,
                targets: &[Some(wgpu::ColorTargetState {
                    blend: Some(wgpu::BlendState::PREMULTIPLIED_ALPHA_BLENDING),
                    ..FORMAT.into()
                })],
            }),
            primitive: wgpu::PrimitiveState {
                topology: wgpu::PrimitiveTopology::TriangleStrip,
                ..Default::default()
            },
            depth_stencil: None,
            multisample: Default::default(),
            multiview_mask: None,
            cache: None,
        })
    }

    /// A vertex buffer that `write_buffer` can fill.
    pub fn vertex_buffer(&self, bytes: usize) -> wgpu::Buffer {
        self.device.create_buffer(&wgpu::BufferDescriptor {
            label: None,
            size: bytes as u64,
            usage: wgpu::BufferUsages::VERTEX | wgpu::BufferUsages::COPY_DST,
            mapped_at_creation: false,
        })
    }

    /// Uploads a texture of one byte a texel, as the only binding of `pipeline`.
    pub fn bind_mask(
        &self,
        pipeline: &wgpu::RenderPipeline,
        size: [u32; 2],
        texels: &[u8],
    ) -> wgpu::BindGroup {
        let descriptor =
            texture(size, wgpu::TextureFormat::R8Unorm, wgpu::TextureUsages::TEXTURE_BINDING);
        let view = self
            .device
            .create_texture_with_data(&self.queue, &descriptor, Default::default(), texels)
            .create_view(&Default::default());
        let resource = wgpu::BindingResource::TextureView(&view);
        self.device.create_bind_group(&wgpu::BindGroupDescriptor {
            label: None,
            layout: &pipeline.get_bind_group_layout(0),
            entries: &[wgpu::BindGroupEntry { binding: 0, resource }],
        })
    }

    /// Starts a frame.
    pub fn encoder(&self) -> wgpu::CommandEncoder {
        self.device.create_command_encoder(&Default::default())
    }

    /// Clears the target to black, lets `record` draw, submits, and waits until the next frame may start.
    pub fn draw<T>(
        &self,
        mut encoder: wgpu::CommandEncoder,
        record: impl FnOnce(&mut wgpu::RenderPass<'static>) -> T,
    ) -> Result<T> {
        let attachment = wgpu::RenderPassColorAttachment {
            view: &self.target,
            depth_slice: None,
            resolve_target: None,
            ops: wgpu::Operations {
                load: wgpu::LoadOp::Clear(wgpu::Color::BLACK),
                store: wgpu::StoreOp::Store,
            },
        };
        let descriptor = wgpu::RenderPassDescriptor {
            color_attachments: &[Some(attachment)],
            ..Default::default()
        };
        let recorded = record(&mut encoder.begin_render_pass(&descriptor).forget_lifetime());
        self.unfinished.borrow_mut().push_back(self.queue.submit([encoder.finish()]));
        self.wait_until_unfinished(self.frames_in_flight - 1)?;
        Ok(recorded)
    }

    /// Waits until at most so many frames are unfinished.
    pub fn wait_until_unfinished(&self, most: usize) -> Result<()> {
        let mut unfinished = self.unfinished.borrow_mut();
        while unfinished.len() > most {
            let submission_index = unfinished.pop_front();
            self.device.poll(wgpu::PollType::Wait { submission_index, timeout: None })?;
        }
        Ok(())
    }

    /// The target's pixels, as RGBA rows with no padding.
    pub fn read_pixels(&self) -> Result<Vec<u8>> {
        let row_bytes = self.size[0] * 4;
        let stride = row_bytes.next_multiple_of(wgpu::COPY_BYTES_PER_ROW_ALIGNMENT);
        let buffer = self.device.create_buffer(&wgpu::BufferDescriptor {
            label: Some("pixels"),
            size: u64::from(stride * self.size[1]),
            usage: wgpu::BufferUsages::COPY_DST | wgpu::BufferUsages::MAP_READ,
            mapped_at_creation: false,
        });
        let layout =
            wgpu::TexelCopyBufferLayout { bytes_per_row: Some(stride), ..Default::default() };
        let mut encoder = self.encoder();
        encoder.copy_texture_to_buffer(
            self.target.texture().as_image_copy(),
            wgpu::TexelCopyBufferInfo { buffer: &buffer, layout },
            self.target.texture().size(),
        );
        self.queue.submit([encoder.finish()]);
        // A failed mapping shows as an error of `get_mapped_range`.
        buffer.map_async(wgpu::MapMode::Read, .., |_| ());
        self.device.poll(wgpu::PollType::wait_indefinitely())?;
        let rows = buffer.get_mapped_range(..)?;
        Ok(rows
            .chunks(stride as usize)
            .flat_map(|row| &row[..row_bytes as usize])
            .copied()
            .collect())
    }
}

fn texture(
    [width, height]: [u32; 2],
    format: wgpu::TextureFormat,
    usage: wgpu::TextureUsages,
) -> wgpu::TextureDescriptor<'static> {
    wgpu::TextureDescriptor {
        label: None,
        size: wgpu::Extent3d { width, height, depth_or_array_layers: 1 },
        mip_level_count: 1,
        sample_count: 1,
        dimension: wgpu::TextureDimension::D2,
        format,
        usage,
        view_formats: &[],
    }
}
