//! Retained labels: each owns a stretch of the instances and of the records, and rewrites only that.

use alloc::{collections::BinaryHeap, string::String, sync::Arc, vec::Vec};
use core::{cmp::Reverse, mem, ops::Range};

use super::encode::Encoder;
use super::font_store::GpuFont;
use super::instance::{Instance, NOTHING, RECORD_LIMIT, Record, SCALE_SHIFT};
use super::place::Place;
use crate::Style;

/// Names a label within the `Labels` that made it. After `remove` it names nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct LabelId {
    slot: u32,
    generation: u32,
}

pub(super) struct Label {
    pub text: String,
    pub style: Style,
    pub place: Place,
    pub font: Arc<GpuFont>,
    room: Room,
}

#[derive(Clone, Default)]
struct Room {
    instances: Range<usize>,
    records: Range<usize>,
    needs_general_shader: bool,
    is_skipped: bool,
}

/// A list of stretches, with those that changed since the last upload.
pub(super) struct Arena<T> {
    pub items: Vec<T>,
    pub changes: Vec<Range<usize>>,
    /// Items in stretches that no label owns any more.
    waste: usize,
}

impl<T: Copy> Arena<T> {
    const fn new() -> Self {
        Self { items: Vec::new(), changes: Vec::new(), waste: 0 }
    }

    fn append(&mut self, count: usize, blank: T) -> Range<usize> {
        self.items.resize(self.items.len() + count, blank);
        self.items.len() - count..self.items.len()
    }

    fn edit(&mut self, range: Range<usize>) -> &mut [T] {
        let is_full = self.changes.len() > self.items.len();
        match self.changes.last_mut() {
            _ if range.is_empty() => {}
            Some(last) if last.start <= range.start && range.start <= last.end => {
                last.end = range.end.max(last.end)
            }
            // Labels that are edited for ever and never drawn must not grow this list for ever.
            Some(last) if is_full => *last = 0..self.items.len(),
            _ => self.changes.push(range.clone()),
        }
        &mut self.items[range]
    }

    fn is_mostly_waste(&self) -> bool {
        self.waste > 1024 && self.waste > self.items.len() / 2
    }
}

pub(super) struct LabelStore {
    slots: Vec<(u32, Option<Label>)>,
    free_slots: Vec<u32>,
    pub instances: Arena<Instance>,
    pub records: Arena<Record>,
    pub general_labels: usize,
    pub skipped_labels: usize,
    encoder: Encoder,
    instance_limit: usize,
}

impl LabelStore {
    pub fn new(instance_limit: usize) -> Self {
        Self {
            slots: Vec::new(),
            free_slots: Vec::new(),
            instances: Arena::new(),
            records: Arena::new(),
            general_labels: 0,
            skipped_labels: 0,
            encoder: Encoder::new(instance_limit),
            instance_limit,
        }
    }

    pub fn len(&self) -> usize {
        self.slots.len() - self.free_slots.len()
    }

    pub fn insert(
        &mut self,
        place: Place,
        text: &str,
        style: &Style,
        font: Arc<GpuFont>,
    ) -> LabelId {
        let slot = self.free_slots.pop().unwrap_or_else(|| {
            self.slots.push((0, None));
            self.slots.len() as u32 - 1
        });
        let (generation, label) = &mut self.slots[slot as usize];
        *label =
            Some(Label { text: text.into(), style: *style, place, font, room: Room::default() });
        let id = LabelId { slot, generation: *generation };
        self.update(id, |_| true);
        id
    }

    /// Lays a label out again if `change` says that it changed it. False if there is no such label.
    #[inline]
    pub fn update(&mut self, id: LabelId, change: impl FnOnce(&mut Label) -> bool) -> bool {
        let Some(label) = self.slots.get_mut(id.slot as usize).and_then(|slot| named(slot, id))
        else {
            return false;
        };
        if change(label) {
            self.rewrite(id.slot as usize);
        }
        true
    }

    pub fn remove(&mut self, id: LabelId) -> bool {
        let Some(label) = self.slots.get_mut(id.slot as usize).and_then(|slot| named(slot, id))
        else {
            return false;
        };
        let room = mem::take(&mut label.room);
        self.slots[id.slot as usize] = (id.generation.wrapping_add(1), None);
        self.free_slots.push(id.slot);
        self.discount(&room);
        self.vacate(room);
        self.compact_if_wasteful();
        true
    }

    pub fn clear(&mut self) {
        for slot in 0..self.slots.len() as u32 {
            self.remove(LabelId { slot, generation: self.slots[slot as usize].0 });
        }
        self.compact();
    }

    fn discount(&mut self, room: &Room) {
        self.general_labels -= usize::from(room.needs_general_shader);
        self.skipped_labels -= usize::from(room.is_skipped);
    }

    fn vacate(&mut self, room: Room) {
        self.instances.waste += room.instances.len();
        self.records.waste += room.records.len();
        self.instances.edit(room.instances).fill(NOTHING);
    }

    fn rewrite(&mut self, slot: usize) {
        let Some(label) = &mut self.slots[slot].1 else { return };
        self.encoder.clear();
        self.encoder.add_string(label.place, &label.font, &label.text, &label.style);
        let (mut room, text_len) = (mem::take(&mut label.room), label.text.len());
        self.discount(&room);

        let (count, record_count) = (self.encoder.instances.len, self.encoder.records.len);
        // Room for the spaces too, and a little more, so that a counter seldom has to move.
        let wanted = count.max(text_len.min(2 * count)).next_multiple_of(4);
        let (needs_instances, needs_records) =
            (count > room.instances.len(), record_count > room.records.len());
        let is_skipped = needs_instances
            && self.instances.items.len() + wanted > self.instance_limit
            || needs_records && self.records.items.len() + record_count > RECORD_LIMIT;
        if is_skipped {
            self.encoder.clear();
        } else {
            if needs_instances {
                let instances =
                    mem::replace(&mut room.instances, self.instances.append(wanted, NOTHING));
                self.vacate(Room { instances, ..Room::default() });
            }
            if needs_records {
                self.records.waste += room.records.len();
                room.records = self.records.append(record_count, Record::default());
            }
        }

        let (instances, records) =
            (self.encoder.instances.as_slice(), self.encoder.records.as_slice());
        let (used, spare) =
            self.instances.edit(room.instances.clone()).split_at_mut(instances.len());
        used.copy_from_slice(instances);
        spare.fill(NOTHING);
        if !records.is_empty() {
            renumber_records(used, 0, room.records.start);
            self.records
                .edit(room.records.start..room.records.start + records.len())
                .copy_from_slice(records);
        }
        room.needs_general_shader = self.encoder.needs_general_shader;
        room.is_skipped = is_skipped || self.encoder.skipped_texts != 0;
        self.general_labels += usize::from(room.needs_general_shader);
        self.skipped_labels += usize::from(room.is_skipped);
        if let Some(label) = &mut self.slots[slot].1 {
            label.room = room;
        }
        self.compact_if_wasteful();
    }

    #[inline]
    fn compact_if_wasteful(&mut self) {
        if self.instances.is_mostly_waste() || self.records.is_mostly_waste() {
            self.compact();
        }
    }

    /// Closes the gaps and keeps the order. The removals that made the gaps share its cost.
    #[cold]
    fn compact(&mut self) {
        let mut rooms: BinaryHeap<_> = (self.slots.iter().enumerate())
            .filter_map(|(slot, (_, label))| {
                Some(Reverse((label.as_ref()?.room.instances.start, slot)))
            })
            .collect();
        let (instances, records) = (
            mem::replace(&mut self.instances, Arena::new()),
            mem::replace(&mut self.records, Arena::new()),
        );
        while let Some(Reverse((_, slot))) = rooms.pop() {
            let Some(Label { room, .. }) = &mut self.slots[slot].1 else { continue };
            let old = room.clone();
            room.instances = self.instances.append(old.instances.len(), NOTHING);
            room.records = self.records.append(old.records.len(), Record::default());
            let moved = self.instances.edit(room.instances.clone());
            moved.copy_from_slice(&instances.items[old.instances]);
            renumber_records(moved, old.records.start, room.records.start);
            self.records.edit(room.records.clone()).copy_from_slice(&records.items[old.records]);
        }
    }
}

fn named(slot: &mut (u32, Option<Label>), id: LabelId) -> Option<&mut Label> {
    slot.1.as_mut().filter(|_| slot.0 == id.generation)
}

fn renumber_records(instances: &mut [Instance], old_start: usize, new_start: usize) {
    for instance in instances.iter_mut().filter(|instance| instance[2] >> SCALE_SHIFT == 0) {
        instance[1] = instance[1] - old_start as u32 + new_start as u32;
    }
}
