//! The instances and records of some texts.

use crate::gpu::instance::{Instance, Record};
use crate::gpu::needs::Needs;
use crate::gpu::sprites::{SharedAtlas, Sprites};
use crate::gpu::staging::Staging;

pub(in crate::gpu) struct Quads {
    pub instances: Staging<Instance>,
    pub records: Staging<Record>,
    pub sprites: Sprites,
    pub needs: Needs,
    /// Those for which there was not room.
    pub skipped_texts: usize,
    pub(super) instance_limit: usize,
}

impl Quads {
    pub fn new(atlas: SharedAtlas, instance_limit: usize) -> Self {
        let (instances, records, needs) = Default::default();
        Self {
            instances,
            records,
            sprites: Sprites::new(atlas),
            needs,
            skipped_texts: 0,
            instance_limit,
        }
    }

    #[inline]
    pub fn clear(&mut self) {
        self.instances.clear();
        self.records.clear();
        (self.needs, self.skipped_texts) = (Needs::default(), 0);
    }

    /// Counts a frame, for a batch whose quads are all here.
    #[inline]
    pub fn age(&mut self) {
        self.sprites.age(self.instances.as_slice().iter().map(Instance::sprite));
    }
}
