//! The three lists that hold a frame's data on the GPU.

use core::ops::Range;

use super::bind_groups::{self, Binding};
use super::device::texture_entry;
use super::pipelines::Pipelines;
use super::{device::Device, wgpu};
use crate::gpu::instance::{Instance, RECORDS_IN_ROW, Record};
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
    pub fn upload(&mut self, device: &Device, bytes: Option<&[u8]>) -> usize {
        let (content, item_bytes) = (self.content, self.content.item_bytes());
        let len = bytes.map_or(0, |bytes| bytes.len() / item_bytes);
        self.mirror.age(len);
        let Some(bytes) = bytes else { return 0 };
        let create = || Allocation::new(device, content, len);
        let write = |allocation: &Allocation, items: Range<usize>| {
            let (offset, end) = (items.start * item_bytes, items.end * item_bytes);
            allocation.write(device, offset, &bytes[offset..end]);
        };
        self.mirror.update(len, create, write) * item_bytes
    }

    /// Makes sure that a shader can read the current copy of a view or of records.
    pub fn bind(&mut self, pipelines: &Pipelines, shader: &Shader) {
        let Some(Allocation { memory, binding, .. }) = self.mirror.current_mut() else {
            return;
        };
        if binding.get(shader).is_none() {
            let (number, entry) = match &*memory {
                Memory::Buffer(buffer) => (
                    bind_groups::VIEW,
                    wgpu::BindGroupEntry { binding: 0, resource: buffer.as_entire_binding() },
                ),
                Memory::Table(table) => (bind_groups::RECORDS, texture_entry(0, table)),
            };
            binding.set(pipelines, shader, number, &[entry]);
        }
    }

    /// Of all its copies.
    pub fn bytes(&self) -> usize {
        self.mirror.capacity() * self.content.item_bytes()
    }
}

pub(super) enum Memory {
    Buffer(wgpu::Buffer),
    /// For records.
    Table(wgpu::TextureView),
}

/// One copy of a list.
pub(super) struct Allocation {
    pub memory: Memory,
    /// Instances are a vertex buffer, and have none.
    pub binding: Binding,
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
    fn new(device: &Device, content: Content, count: usize) -> Self {
        let buffer = |label, usage, items| {
            Memory::Buffer(device.buffer(label, usage, items * content.item_bytes()))
        };
        let (memory, capacity) = match content {
            Content::Instances => {
                let capacity = count.next_power_of_two().max(256).min(device.instance_limit);
                (buffer("text quads", wgpu::BufferUsages::VERTEX, capacity), capacity)
            }
            Content::View => (buffer("text view", wgpu::BufferUsages::UNIFORM, 1), 1),
            Content::Records => {
                let rows = count.div_ceil(RECORDS_IN_ROW).next_power_of_two();
                let table =
                    device.table("text records", RECORDS_IN_ROW * content.item_bytes(), rows);
                (Memory::Table(table), rows * RECORDS_IN_ROW)
            }
        };
        Self { memory, binding: Binding::default(), capacity }
    }

    /// Writes whole items, from a byte offset on.
    fn write(&self, device: &Device, offset: usize, bytes: &[u8]) {
        match &self.memory {
            Memory::Buffer(buffer) => device.queue.write_buffer(buffer, offset as u64, bytes),
            Memory::Table(table) => device.write_table(table, offset, bytes),
        }
    }
}
