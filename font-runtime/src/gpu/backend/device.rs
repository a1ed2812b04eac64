//! The user's device and queue, with the few calls that are made on them.

use alloc::format;

use super::wgpu;
use crate::gpu::error::Error;
use crate::gpu::instance::Instance;
use crate::gpu::sprites::PAGE_SIDE;

/// The bytes of a texel of a [table](Device::table).
const TABLE_TEXEL: usize = 16;

pub(super) struct Device {
    pub raw: wgpu::Device,
    pub queue: wgpu::Queue,
    pub backend: wgpu::Backend,
    /// The most quads in one batch.
    pub instance_limit: usize,
    pub most_layers: u32,
}

impl Device {
    pub fn new(device: &wgpu::Device, queue: &wgpu::Queue) -> Result<Self, Error> {
        let limits = device.limits();
        if limits.max_texture_dimension_2d < PAGE_SIDE {
            return Err(Error(format!(
                "text needs textures {PAGE_SIDE} wide, but the device allows {}",
                limits.max_texture_dimension_2d
            )));
        }
        Ok(Self {
            raw: device.clone(),
            queue: queue.clone(),
            backend: device.adapter_info().backend,
            instance_limit: (limits.max_buffer_size / size_of::<Instance>() as u64).min(1 << 24)
                as usize,
            most_layers: limits.max_texture_array_layers,
        })
    }

    pub fn texture(
        &self,
        label: &str,
        format: wgpu::TextureFormat,
        size: [u32; 3],
        dimension: wgpu::TextureViewDimension,
    ) -> wgpu::TextureView {
        let texture = self.raw.create_texture(&texture_descriptor! {
            label: Some(label),
            size: extent(size),
            mip_level_count: 1,
            sample_count: 1,
            dimension: wgpu::TextureDimension::D2,
            format,
            usage: wgpu::TextureUsages::TEXTURE_BINDING | wgpu::TextureUsages::COPY_DST,
            view_formats: &[],
        });
        texture.create_view(&wgpu::TextureViewDescriptor {
            dimension: Some(dimension),
            ..Default::default()
        })
    }

    /// Writes `[x, y, width, height]` of one layer, from rows that are `pitch` bytes apart.
    pub fn write_texture(
        &self,
        texture: &wgpu::TextureView,
        z: u32,
        [x, y, width, height]: [u32; 4],
        bytes: &[u8],
        pitch: usize,
    ) {
        self.queue.write_texture(
            wgpu::TexelCopyTextureInfo {
                origin: wgpu::Origin3d { x, y, z },
                ..texture.texture().as_image_copy()
            },
            bytes,
            wgpu::TexelCopyBufferLayout {
                offset: 0,
                bytes_per_row: Some(pitch as u32),
                rows_per_image: None,
            },
            extent([width, height, 1]),
        );
    }

    /// A texture that holds a list, row after row, because WebGL2 has no storage buffers.
    pub fn table(&self, label: &str, row_bytes: usize, rows: usize) -> wgpu::TextureView {
        let size = [row_bytes / TABLE_TEXEL, rows, 1].map(|side| side as u32);
        self.texture(label, wgpu::TextureFormat::Rgba32Uint, size, wgpu::TextureViewDimension::D2)
    }

    /// Writes a table from a byte on: the rest of a row, whole rows, and the start of a row.
    pub fn write_table(&self, table: &wgpu::TextureView, mut offset: usize, mut bytes: &[u8]) {
        let row_bytes = table.texture().width() as usize * TABLE_TEXEL;
        while !bytes.is_empty() {
            let (start, row) = (offset % row_bytes, offset / row_bytes);
            let len = bytes.len().min(row_bytes - start);
            let rows = if start == 0 { bytes.len() / len } else { 1 };
            let area = [start / TABLE_TEXEL, row, len / TABLE_TEXEL, rows].map(|it| it as u32);
            self.write_texture(table, 0, area, &bytes[..len * rows], len);
            (offset, bytes) = (offset + len * rows, &bytes[len * rows..]);
        }
    }

    pub fn buffer(&self, label: &str, usage: wgpu::BufferUsages, size: usize) -> wgpu::Buffer {
        let usage = usage | wgpu::BufferUsages::COPY_DST;
        self.raw.create_buffer(&wgpu::BufferDescriptor {
            label: Some(label),
            size: size as u64,
            usage,
            mapped_at_creation: false,
        })
    }
}

fn extent([width, height, depth_or_array_layers]: [u32; 3]) -> wgpu::Extent3d {
    wgpu::Extent3d { width, height, depth_or_array_layers }
}

pub(super) fn texture_entry(binding: u32, view: &wgpu::TextureView) -> wgpu::BindGroupEntry<'_> {
    wgpu::BindGroupEntry { binding, resource: wgpu::BindingResource::TextureView(view) }
}
