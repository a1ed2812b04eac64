//! Giving the glyphs of a scalable font finer pictures, where a camera or an effect enlarges them.
//!
//! This waits for the upload, because only then are the cameras known. The quads stay as they are, and
//! a copy of them names other sprites.

use core::ops::Range;

use super::instance::{Instance, POSITION_BIAS, RANK_SHIFT, Record, SCALE_SHIFT, SPRITE_MASK};
use super::sprites::{SharedAtlas, Sprites};
use super::staging::Staging;
use super::view::Uniform;
use crate::atlas::sprite::SCALABLE;
use crate::outline::step_for;

pub(super) struct Refinement {
    pub instances: Staging<Instance>,
    sprites: Sprites,
}

impl Refinement {
    pub fn new(atlas: SharedAtlas) -> Self {
        Self { instances: Staging::default(), sprites: Sprites::new(atlas) }
    }

    /// Copies some quads, and gives those that differ from the last copy.
    pub fn refine(
        &mut self,
        quads: &[Instance],
        records: &[Record],
        view: &Uniform,
    ) -> Range<usize> {
        self.sprites.age(self.instances.as_slice().iter().map(Instance::sprite));
        self.instances.clear();
        let (cache, mut atlas) = self.sprites.lock();
        // Neighbouring quads mostly have the same scale.
        let mut last = (0.0, 0);
        for &quad in quads {
            let mut number = quad.sprite();
            if atlas.sprites[number as usize].has(SCALABLE) {
                let scale = match quad.has_record() {
                    true => {
                        let pen = [quad.position & 0xffff, quad.position >> 16]
                            .map(|it| (i64::from(it) - POSITION_BIAS) as f32);
                        records[quad.paint as usize % (1 << RANK_SHIFT)].scale_at(pen, view)
                    }
                    false => (quad.shape >> SCALE_SHIFT) as f32 * view.zoom,
                };
                last = if last.0 == scale { last } else { (scale, step_for(scale)) };
                // With no room for a finer picture, the coarse one serves.
                number = cache.refined(&mut atlas, number, last.1).unwrap_or(number);
            }
            let shape = if number == 0 { quad.shape } else { quad.shape & !SPRITE_MASK | number };
            self.instances.push(Instance { shape, ..quad });
        }
        self.instances.take_changes()
    }
}
