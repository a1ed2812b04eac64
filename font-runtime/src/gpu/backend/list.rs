//! The three lists that hold a frame's data on the GPU.

use core::ops::Range;

use super::bind_groups::{self, BindGroups, texture_entry};
use super::pipelines::Pipelines;
use super::{context::Context, wgpu};
use crate::gpu::instance::{Instance, RECORD_TEXELS, RECORDS_IN_ROW, Record};
use crate::gpu::mirror::{Mirror, Storage};
use crate::gpu::shaders::Shader;
use crate::gpu::view::Uniform;

/// What a list holds.
#[derive(Clone, Copy)]
pub(super) enum Content {
    /// Or a grid's cells, which are as large.
    Instances,
    View,
    Records,
}

impl Content {
    fn item_bytes(self) -> usize {
        match self {
            Self::Instances => size_of::<Instance>(),
            Self::View => size_of::<Uniform>(),
            Self::Records => size_of::<Record>(),
        }
    }
}

pub(super) struct List {
    content: Content,
    pub mirror: Mirror<Allocation>,
}

impl List {
    pub fn new(content: Content) -> Self {
        Self { content, mirror: Mirror::new() }
    }

    /// Makes the current copy equal `bytes`, and gives how many that took. With none, there is
    /// nothing to draw from, and only time passes.
    #[inline]
    pub fn upload(&mut self, context: &Context, bytes: Option<&[u8]>) -> usize {
        let (content, item_bytes) = (self.content, self.content.item_bytes());
        let len = bytes.map_or(0, |bytes| bytes.len() / item_bytes);
        self.mirror.age(len);
        let Some(bytes) = bytes else { return 0 };
        let create = || Allocation::new(context, content, len);
        let write = |allocation: &Allocation, items: Range<usize>| {
            let (offset, end) = (items.start * item_bytes, items.end * item_bytes);
            allocation.write(context, offset, &bytes[offset..end]);
        };
        self.mirror.update(len, create, write) * item_bytes
    }

    /// Makes sure that a shader can read the current copy of a view or of records.
    #[inline]
    pub fn bind(&mut self, pipelines: &Pipelines, shader: Shader) {
        let Some(Allocation { memory, bind_groups: groups, .. }) = self.mirror.current_mut() else {
            return;
        };
        if groups.get(shader).is_none() {
            let (number, entry) = match &*memory {
                Memory::Buffer(buffer) => (
                    bind_groups::VIEW,
                    wgpu::BindGroupEntry { binding: 0, resource: buffer.as_entire_binding() },
                ),
                Memory::Texture(view) => (bind_groups::RECORDS, texture_entry(0, view)),
            };
            groups.add(pipelines, shader, number, &[entry]);
        }
    }

    /// Of all its copies.
    #[inline]
    pub fn bytes(&self) -> usize {
        self.mirror.capacity() * self.content.item_bytes()
    }
}

pub(super) enum Memory {
    Buffer(wgpu::Buffer),
    /// For records, because WebGL2 has no storage buffers.
    Texture(wgpu::TextureView),
}

/// One copy of a list.
pub(super) struct Allocation {
    pub memory: Memory,
    /// Instances are a vertex buffer, and have none.
    pub bind_groups: BindGroups,
    capacity: usize,
}

impl Storage for Allocation {
    fn capacity(&self) -> usize {
        self.capacity
    }
}

impl Allocation {
    /// Room for at least `count` items.
    #[cold]
    fn new(context: &Context, content: Content, count: usize) -> Self {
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
                let size = [RECORDS_IN_ROW * RECORD_TEXELS, rows, 1].map(|side| side as u32);
                let (format, dimension) =
                    (wgpu::TextureFormat::Rgba32Uint, wgpu::TextureViewDimension::D2);
                let view = context.texture("text records", format, size, dimension);
                (Memory::Texture(view), rows * RECORDS_IN_ROW)
            }
        };
        Self { memory, bind_groups: BindGroups::default(), capacity }
    }

    /// Writes whole items, from a byte offset on.
    #[inline]
    fn write(&self, context: &Context, offset: usize, bytes: &[u8]) {
        match &self.memory {
            Memory::Buffer(buffer) => context.queue.write_buffer(buffer, offset as u64, bytes),
            Memory::Texture(view) => {
                write_records(context, view, offset / size_of::<Record>(), bytes)
            }
        }
    }
}

/// At most three rectangles: the rest of a row, whole rows, and the start of a row.
#[inline(never)]
fn write_records(context: &Context, view: &wgpu::TextureView, mut first: usize, mut bytes: &[u8]) {
    while let count @ 1.. = bytes.len() / size_of::<Record>() {
        let (column, row) = (first % RECORDS_IN_ROW, first / RECORDS_IN_ROW);
        let width = count.min(RECORDS_IN_ROW - column);
        let rows = if column == 0 { count / width } else { 1 };
        let (rectangle, rest) = bytes.split_at(width * rows * size_of::<Record>());
        let origin = [(column * RECORD_TEXELS) as u32, row as u32, 0];
        context.write_texture(
            view,
            origin,
            [(width * RECORD_TEXELS) as u32, rows as u32],
            rectangle,
        );
        (first, bytes) = (first + width * rows, rest);
    }
}
