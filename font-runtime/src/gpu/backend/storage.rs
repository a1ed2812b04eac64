//! The three kinds of GPU memory that hold a frame's data.

use core::ops::Range;

use super::{context::Context, mirror::Storage, wgpu};
use crate::gpu::instance::{Instance, RECORDS_IN_ROW, Record};
use crate::gpu::view::Uniform;

pub(super) struct InstanceBuffer(pub wgpu::Buffer);

impl Storage for InstanceBuffer {
    type Item = Instance;

    fn new(context: &Context, count: usize) -> (Self, usize) {
        let capacity = count.next_power_of_two().max(256).min(context.instance_limit);
        (
            Self(context.buffer(
                "text quads",
                wgpu::BufferUsages::VERTEX,
                capacity * size_of::<Instance>(),
            )),
            capacity,
        )
    }

    fn write(&self, context: &Context, items: &[Instance], range: Range<usize>) {
        context.queue.write_buffer(
            &self.0,
            (range.start * size_of::<Instance>()) as u64,
            bytemuck::cast_slice(&items[range]),
        );
    }
}

pub(super) struct ViewBuffer(wgpu::Buffer, pub wgpu::BindGroup);

impl Storage for ViewBuffer {
    type Item = Uniform;

    fn new(context: &Context, _: usize) -> (Self, usize) {
        let buffer = context.buffer("text view", wgpu::BufferUsages::UNIFORM, size_of::<Uniform>());
        let bind_group = context.bind(&context.view_layout, [buffer.as_entire_binding()]);
        (Self(buffer, bind_group), 1)
    }

    fn write(&self, context: &Context, items: &[Uniform], _: Range<usize>) {
        context.queue.write_buffer(&self.0, 0, bytemuck::cast_slice(items));
    }
}

/// A texture, because WebGL2 has no storage buffers.
pub(super) struct RecordTexture(wgpu::Texture, pub wgpu::BindGroup);

const TEXELS_IN_RECORD: usize = size_of::<Record>() / 16;

impl Storage for RecordTexture {
    type Item = Record;

    fn new(context: &Context, count: usize) -> (Self, usize) {
        let rows = count.div_ceil(RECORDS_IN_ROW).next_power_of_two();
        let size = [RECORDS_IN_ROW * TEXELS_IN_RECORD, rows, 1];
        let texture = context.texture("text records", wgpu::TextureFormat::Rgba32Uint, size);
        let view = texture.create_view(&Default::default());
        let bind_group =
            context.bind(&context.record_layout, [wgpu::BindingResource::TextureView(&view)]);
        (Self(texture, bind_group), rows * RECORDS_IN_ROW)
    }

    /// At most three rectangles: the rest of a row, whole rows, and the start of a row.
    fn write(&self, context: &Context, items: &[Record], mut range: Range<usize>) {
        while !range.is_empty() {
            let (column, row) = (range.start % RECORDS_IN_ROW, range.start / RECORDS_IN_ROW);
            let width = range.len().min(RECORDS_IN_ROW - column);
            let rows = if column == 0 { range.len() / width } else { 1 };
            let bytes = bytemuck::cast_slice(&items[range.start..][..width * rows]);
            context.write_texture(
                &self.0,
                [column * TEXELS_IN_RECORD, row],
                [width * TEXELS_IN_RECORD, rows, 1],
                bytes,
            );
            range.start += width * rows;
        }
    }
}
