//! The three kinds of GPU memory that hold a frame's data.
//!
//! They are told apart at run time, because a generic `Mirror` would be in the binary three times.

use core::ops::Range;

use super::bind_groups::{self, BindGroups, texture_entry};
use super::pipelines::{Pipelines, Shader};
use super::{context::Context, wgpu};
use crate::gpu::instance::{Instance, RECORDS_IN_ROW, Record};
use crate::gpu::view::Uniform;

const TEXELS_IN_RECORD: usize = size_of::<Record>() / 16;

/// What a list holds.
#[derive(Clone, Copy)]
pub(super) enum Content {
    Instances,
    View,
    Records,
}

impl Content {
    pub fn item_bytes(self) -> usize {
        match self {
            Self::Instances => size_of::<Instance>(),
            Self::View => size_of::<Uniform>(),
            Self::Records => size_of::<Record>(),
        }
    }
}

pub(super) enum Memory {
    Buffer(wgpu::Buffer),
    /// For records, because WebGL2 has no storage buffers.
    Texture(wgpu::Texture, wgpu::TextureView),
}

pub(super) struct Storage {
    pub memory: Memory,
    /// Instances are a vertex buffer, and have none.
    pub bind_groups: BindGroups,
    /// In items.
    pub capacity: usize,
}

impl Storage {
    /// Room for at least `count` items.
    #[cold]
    pub fn new(context: &Context, content: Content, count: usize) -> Self {
        let buffer = |label, usage, items| {
            Memory::Buffer(context.buffer(label, usage, items * content.item_bytes()))
        };
        let (memory, capacity) = match content {
            Content::Instances => {
                let capacity = count.next_power_of_two().max(256).min(context.instance_limit);
                (buffer("text quads", wgpu::BufferUsages::VERTEX, capacity), capacity)
            }
            Content::View => (buffer("text view", wgpu::BufferUsages::UNIFORM, 1), 1),
            Content::Records => {
                let rows = count.div_ceil(RECORDS_IN_ROW).next_power_of_two();
                let size = [RECORDS_IN_ROW * TEXELS_IN_RECORD, rows, 1];
                let (texture, view) =
                    context.texture("text records", wgpu::TextureFormat::Rgba32Uint, size);
                (Memory::Texture(texture, view), rows * RECORDS_IN_ROW)
            }
        };
        Self { memory, bind_groups: BindGroups::default(), capacity }
    }

    /// Makes sure that a view or records have a group for this shader.
    pub fn bind(&mut self, pipelines: &Pipelines, shader: &Shader) {
        if self.bind_groups.get(shader).is_none() {
            let (number, entry) = match &self.memory {
                Memory::Buffer(buffer) => (
                    bind_groups::VIEW,
                    wgpu::BindGroupEntry { binding: 0, resource: buffer.as_entire_binding() },
                ),
                Memory::Texture(_, view) => (bind_groups::RECORDS, texture_entry(0, view)),
            };
            self.bind_groups.add(pipelines, shader, number, &[entry]);
        }
    }

    /// Copies a range of a list's bytes, which holds whole items.
    #[inline]
    pub fn write(&self, context: &Context, list: &[u8], bytes: Range<usize>) {
        match &self.memory {
            Memory::Buffer(buffer) => {
                context.queue.write_buffer(buffer, bytes.start as u64, &list[bytes]);
            }
            Memory::Texture(texture, _) => {
                write_records(context, texture, bytes.start / size_of::<Record>(), &list[bytes]);
            }
        }
    }
}

/// At most three rectangles: the rest of a row, whole rows, and the start of a row.
#[inline(never)]
fn write_records(context: &Context, texture: &wgpu::Texture, mut first: usize, mut bytes: &[u8]) {
    while let count @ 1.. = bytes.len() / size_of::<Record>() {
        let (column, row) = (first % RECORDS_IN_ROW, first / RECORDS_IN_ROW);
        let width = count.min(RECORDS_IN_ROW - column);
        let rows = if column == 0 { count / width } else { 1 };
        let (rectangle, rest) = bytes.split_at(width * rows * size_of::<Record>());
        context.write_texture(
            texture,
            [column * TEXELS_IN_RECORD, row],
            [width * TEXELS_IN_RECORD, rows, 1],
            rectangle,
        );
        (first, bytes) = (first + width * rows, rest);
    }
}
