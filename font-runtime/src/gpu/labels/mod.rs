//! Retained labels, in the order of their insertion.
//!
//! An edit only marks its label. `arrange` lays the marked ones out, once each, before an upload.

mod arrange;
mod signs;
mod text;
mod usage;

use alloc::vec::Vec;
use core::ops::Range;
use core::sync::atomic::{AtomicUsize, Ordering};

use signs::Signs;
pub(super) use text::LabelText;
use usage::{Totals, Usage};

use super::dirty::DirtyRanges;
use super::encode::Encoder;
use super::instance::{Instance, Record};
use super::needs::Needs;
use super::place::Place;
use super::sprites::SharedAtlas;
use crate::Style;

/// Names a label within the `Labels` that made it. To any other, and after `remove`, it names nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct LabelId {
    set: usize,
    serial: u64,
}

pub(super) struct Label {
    pub text: LabelText,
    pub style: Style,
    pub place: Place,
    is_edited: bool,
    usage: Usage,
}

struct Slot {
    serial: u64,
    /// Its first instance. Its capacity reaches to the next slot's.
    start: usize,
    /// `None` once it is removed.
    label: Option<Label>,
}

/// A list with the ranges that changed since the last upload.
#[derive(Default)]
pub(super) struct Tracked<T> {
    pub items: Vec<T>,
    pub dirty: DirtyRanges,
}

impl<T> Tracked<T> {
    fn edit(&mut self, range: Range<usize>) -> &mut [T] {
        self.dirty.add(range.clone());
        &mut self.items[range]
    }
}

pub(super) struct LabelStore {
    set: usize,
    next_serial: u64,
    /// By serial, which is the order of drawing.
    slots: Vec<Slot>,
    len: usize,
    /// The indices of the slots whose labels are edited.
    edited: Vec<usize>,
    pub instances: Tracked<Instance>,
    pub records: Tracked<Record>,
    totals: Totals,
    /// Whether a fresh start could find room for a label that was skipped.
    has_freed_room: bool,
    signs: Signs,
    encoder: Encoder,
    /// The instances of neighbours that are being moved.
    moved: Vec<Instance>,
    instance_limit: usize,
}

impl LabelStore {
    pub fn new(atlas: SharedAtlas, instance_limit: usize) -> Self {
        static NEXT_SET: AtomicUsize = AtomicUsize::new(0);
        Self {
            set: NEXT_SET.fetch_add(1, Ordering::Relaxed),
            next_serial: 0,
            slots: Vec::new(),
            len: 0,
            edited: Vec::new(),
            instances: Tracked::default(),
            records: Tracked::default(),
            totals: Totals::default(),
            has_freed_room: false,
            signs: Signs::default(),
            encoder: Encoder::new(atlas, instance_limit),
            moved: Vec::new(),
            instance_limit,
        }
    }

    pub fn len(&self) -> usize {
        self.len
    }

    pub fn needs(&self) -> Needs {
        self.totals.needs()
    }

    pub fn skipped(&self) -> usize {
        self.totals.skipped
    }

    pub fn insert(&mut self, place: Place, text: LabelText, style: &Style) -> LabelId {
        let label = Label { text, style: *style, place, is_edited: true, usage: Usage::default() };
        let serial = self.next_serial;
        (self.next_serial, self.len) = (serial + 1, self.len + 1);
        self.edited.push(self.slots.len());
        self.slots.push(Slot { serial, start: self.instances.items.len(), label: Some(label) });
        LabelId { set: self.set, serial }
    }

    /// Marks a label if `change` says that it changed it. False if there is no such label.
    pub fn edit(&mut self, id: LabelId, change: impl FnOnce(&mut Label) -> bool) -> bool {
        let Some(index) = self.find(id) else { return false };
        let Some(label) = &mut self.slots[index].label else { return false };
        if change(label) && !core::mem::replace(&mut label.is_edited, true) {
            self.edited.push(index);
        }
        true
    }

    pub fn remove(&mut self, id: LabelId) -> bool {
        let Some(slot) = self.find(id).map(|index| &mut self.slots[index]) else {
            return false;
        };
        let Some(Label { usage, .. }) = slot.label.take() else { return false };
        self.instances.edit(slot.start..slot.start + usage.quads).fill(Instance::BLANK);
        self.totals.subtract(&usage);
        self.signs.update(id.serial, usage.plane, None);
        (self.len, self.has_freed_room) = (self.len - 1, true);
        if self.slots.len() > 2 * self.len + 64 {
            self.start_afresh();
        }
        true
    }

    pub fn clear(&mut self) {
        (self.slots, self.len) = (Vec::new(), 0);
        self.start_afresh();
    }

    /// Closes all gaps and gives their memory back, by having every label laid out again. The
    /// removals that made the gaps share the cost.
    #[cold]
    fn start_afresh(&mut self) {
        self.slots.retain_mut(|slot| {
            let Some(label) = &mut slot.label else { return false };
            (slot.start, label.is_edited, label.usage) = (0, true, Usage::default());
            true
        });
        self.slots.shrink_to(2 * self.len + 64);
        self.edited = (0..self.len).collect();
        (self.instances, self.records, self.totals, self.signs) = Default::default();
        self.has_freed_room = false;
    }

    fn find(&self, id: LabelId) -> Option<usize> {
        self.index_of(id.serial).filter(|_| id.set == self.set)
    }

    fn index_of(&self, serial: u64) -> Option<usize> {
        // Until gaps are closed, serials and indices keep in step.
        let guess = serial.checked_sub(self.slots.first()?.serial)? as usize;
        match self.slots.get(guess) {
            Some(slot) if slot.serial == serial => Some(guess),
            _ => self.slots.binary_search_by_key(&serial, |slot| slot.serial).ok(),
        }
    }
}
