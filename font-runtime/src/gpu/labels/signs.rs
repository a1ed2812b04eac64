//! Ranking the labels that are signs, among those at the same place.

use alloc::{collections::BTreeSet, vec::Vec};

use super::LabelStore;
use crate::gpu::encode::sign::{Plane, rank};

#[derive(Default)]
pub(super) struct Signs {
    /// Each sign's plane and serial.
    all: BTreeSet<(Plane, u64)>,
    /// Planes whose ranks are out of date.
    changed: Vec<Plane>,
}

impl Signs {
    /// Notes that a label has been laid out or removed, and which plane it was and is in.
    pub fn update(&mut self, serial: u64, old: Option<Plane>, new: Option<Plane>) {
        if let Some(old) = old.filter(|&old| Some(old) != new) {
            self.all.remove(&(old, serial));
            self.changed.push(old);
        }
        if let Some(new) = new {
            self.all.insert((new, serial));
            self.changed.push(new);
        }
    }

    pub fn have_changed(&self) -> bool {
        !self.changed.is_empty()
    }
}

impl LabelStore {
    pub(super) fn rank_signs(&mut self) {
        let mut planes = core::mem::take(&mut self.signs.changed);
        planes.sort_unstable();
        planes.dedup();
        for plane in planes.drain(..) {
            let mut next = 0;
            for &(_, serial) in self.signs.all.range((plane, 0)..=(plane, u64::MAX)) {
                let Some(slot) = self.index_of(serial).map(|index| &self.slots[index]) else {
                    continue;
                };
                let count = slot.label.as_ref().map_or(0, |label| label.usage.quads);
                next = rank(self.instances.edit(slot.start..slot.start + count), next);
            }
        }
        planes.shrink_to(2 * self.len);
        self.signs.changed = planes;
    }
}
