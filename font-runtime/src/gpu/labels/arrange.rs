//! Giving edited labels their instances and records, without changing the order of any.
//!
//! A label that still fits is rewritten in place. One that has grown pushes its successors along,
//! as far as the first gaps that make up for it.

use core::mem;

use super::{LabelStore, Usage};
use crate::gpu::encode::sign::Plane;
use crate::gpu::instance::{Instance, RECORD_LIMIT, Record};

/// Beyond this many labels, a push leaves gaps where there are none, so that the next stays short.
const NEARBY: usize = 64;
/// One label in so many has a gap after it.
const GAP_PITCH: usize = 8;
/// Waste below this many items is not worth a fresh start.
const TOLERATED_WASTE: usize = 1024;

impl LabelStore {
    /// Lays out the labels that were edited.
    pub fn arrange(&mut self) {
        if !self.edited.is_empty() {
            self.arrange_edited();
        }
        let is_wasteful = |len: usize, used: usize| len > 2 * used + TOLERATED_WASTE;
        if is_wasteful(self.instances.items.len(), self.totals.reserved)
            || is_wasteful(self.records.items.len(), self.totals.records)
            || self.totals.skipped != 0 && self.has_freed_room
        {
            self.start_afresh();
            self.arrange_edited();
        }
        if self.signs.have_changed() {
            self.rank_signs();
        }
        self.encoder.quads.sprites.age(self.instances.items.iter().map(Instance::sprite));
    }

    fn arrange_edited(&mut self) {
        let mut edited = mem::take(&mut self.edited);
        edited.sort_unstable();
        for index in edited.drain(..) {
            let Some(old_quads) = self.encode_if_edited(index) else { continue };
            let (start, quads) = (self.slots[index].start, self.encoder.quads.instances.as_slice());
            if start + quads.len() > self.start_of(index + 1) {
                self.push_along(index);
                continue;
            }
            let changed = self.instances.edit(start..start + quads.len().max(old_quads));
            let (used, vacated) = changed.split_at_mut(quads.len());
            used.copy_from_slice(quads);
            vacated.fill(Instance::BLANK);
        }
        edited.shrink_to(2 * self.len);
        self.edited = edited;
    }

    fn start_of(&self, index: usize) -> usize {
        self.slots.get(index).map_or(self.instances.items.len(), |slot| slot.start)
    }

    /// Leaves an edited label's instances in the encoder, and gives how many it had before.
    fn encode_if_edited(&mut self, index: usize) -> Option<usize> {
        let serial = self.slots[index].serial;
        let label = self.slots[index].label.as_mut().filter(|label| label.is_edited)?;
        let (encoder, old) = (&mut self.encoder, mem::take(&mut label.usage));
        encoder.quads.clear();
        label.text.lend(&label.style, &mut |text, face| encoder.add(&label.place, text, face));

        let (mut records, record_count) = (old.records.clone(), encoder.quads.records.len);
        if record_count > records.len() {
            let end = self.records.items.len();
            if end + record_count <= RECORD_LIMIT {
                records = end..end + record_count;
                self.records.items.resize(records.end, Record::default());
                self.has_freed_room |= !old.records.is_empty();
            } else {
                encoder.quads.clear();
                encoder.quads.skipped_texts = 1;
            }
        }
        let quads = &mut encoder.quads;
        if quads.records.len != 0 {
            let changed = records.start..records.start + record_count;
            self.records.edit(changed).copy_from_slice(quads.records.as_slice());
            let instances = quads.instances.as_mut_slice();
            for instance in instances.iter_mut().filter(|instance| instance.has_record()) {
                instance.paint += records.start as u32;
            }
        }

        // Room for its spaces and hidden letters too, so that a counter or a fade moves nothing.
        let count = quads.instances.len;
        let starts_character = |byte: &u8| !matches!(byte, 0x80..0xc0);
        let characters = label.text.as_str().bytes().filter(starts_character).count();
        let reserved = count.max(characters.min(count * 3 / 2 + 16));
        label.is_edited = false;
        label.usage = Usage {
            quads: count,
            reserved: reserved.next_multiple_of(4),
            records,
            needs: quads.needs,
            plane: Plane::of(&label.place),
            is_skipped: quads.skipped_texts != 0,
        };
        self.has_freed_room |= label.usage.reserved < old.reserved;
        self.signs.update(serial, old.plane, label.usage.plane);
        self.totals.subtract(&old);
        self.totals.add(&label.usage);
        Some(old.quads)
    }

    /// Makes room for the label at `first`, whose instances are in the encoder.
    fn push_along(&mut self, first: usize) {
        let (start, mut index) = (self.slots[first].start, first);
        loop {
            let is_encoded = index == first || self.encode_if_edited(index).is_some();
            let old_capacity = self.start_of(index + 1) - self.slots[index].start;
            let (slot, used) = (&mut self.slots[index], self.moved.len());
            let old_start = mem::replace(&mut slot.start, start + used);
            if let Some(usage) = slot.label.as_mut().map(|label| &mut label.usage) {
                let room = self.instance_limit - slot.start;
                if usage.quads > room {
                    self.totals.subtract(usage);
                    *usage = Usage { is_skipped: true, quads: 0, reserved: 0, ..usage.clone() };
                    self.totals.add(usage);
                } else if is_encoded {
                    self.moved.extend_from_slice(self.encoder.quads.instances.as_slice());
                } else {
                    self.moved.extend_from_slice(&self.instances.items[old_start..][..usage.quads]);
                }
                // A gap that is there already is used up instead.
                let is_tight =
                    old_capacity == 0 || index - first >= NEARBY && old_capacity <= usage.reserved;
                let gets_gap =
                    index == first && old_capacity != 0 || is_tight && index % GAP_PITCH == 0;
                let capacity = usage.reserved + if gets_gap { usage.reserved / 2 } else { 0 };
                self.moved.resize(used + capacity.min(room), Instance::BLANK);
            }
            index += 1;
            if index == self.slots.len() || start + self.moved.len() <= self.slots[index].start {
                break;
            }
        }
        let end = self.start_of(index).max(start + self.moved.len());
        if end > self.instances.items.len() {
            self.instances.items.resize(end, Instance::BLANK);
        }
        let (used, vacated) = self.instances.edit(start..end).split_at_mut(self.moved.len());
        used.copy_from_slice(&self.moved);
        vacated.fill(Instance::BLANK);
        self.moved.clear();
        self.moved.shrink_to(1 << 14);
    }
}

#[cfg(test)]
mod tests {
    use alloc::{vec, vec::Vec};

    use super::*;
    use crate::gpu::fonts::FontSet;
    use crate::gpu::instance::RANK_SHIFT;
    use crate::gpu::labels::LabelText;
    use crate::gpu::place::Place;
    use crate::gpu::sprites::SharedAtlas;
    use crate::{Color, Style, fonts::MONO};

    /// Each label is told by the red of its colour.
    fn drawn(labels: &LabelStore) -> Vec<u8> {
        let quads = labels.instances.items.iter().filter(|&&quad| quad != Instance::BLANK);
        quads.map(|quad| quad.paint as u8).collect()
    }

    #[test]
    fn any_run_of_edits_keeps_the_order_of_insertion() {
        let (font, mut labels, mut model) =
            (FontSet::new(MONO), LabelStore::new(SharedAtlas::new(4), 1 << 20), Vec::new());
        let mut seed = 1u32;
        let mut below = |end: usize| {
            seed = seed.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
            (seed >> 8) as usize % end
        };
        for step in 0..6000usize {
            let (longest, at) = ([6, 12, 90][below(3)], below(model.len().max(1)));
            let text = "x".repeat(below(longest));
            // The set swells and ebbs, so that gaps are both made and closed.
            match below(5) + usize::from(step / 1500 % 2 == 1) * 2 {
                _ if model.is_empty() => model.push((
                    labels.insert([0.0; 2].into(), LabelText::plain("", &font), &Style::new()),
                    0,
                    0,
                )),
                0 | 1 => {
                    let style = Style::new().color(Color::rgb(step as u8, 0, 0));
                    model.push((
                        labels.insert([0.0; 2].into(), LabelText::plain(&text, &font), &style),
                        step as u8,
                        text.len(),
                    ));
                }
                2..=4 => {
                    let (id, red, len) = &mut model[at];
                    *len = text.len();
                    assert!(labels.edit(*id, |label| {
                        (label.text, label.style) = (
                            LabelText::plain(&text, &font),
                            Style::new().color(Color::rgb(*red, 0, 0)),
                        );
                        true
                    }));
                }
                _ => assert!(labels.remove(model.remove(at).0)),
            }
            if below(20) == 0 {
                labels.arrange();
                let expected: Vec<u8> =
                    model.iter().flat_map(|&(_, red, len)| vec![red; len]).collect();
                assert_eq!(drawn(&labels), expected, "at step {step}");
            }
        }
    }

    #[test]
    fn replacing_more_billboards_than_half_the_records_skips_none() {
        let (font, mut labels) =
            (FontSet::new(MONO), LabelStore::new(SharedAtlas::new(4), 1 << 24));
        let insert = |labels: &mut LabelStore| {
            labels.insert(Place::billboard([0.0; 3]), LabelText::plain("x", &font), &Style::new())
        };
        let ids: Vec<_> = (0..300_000).map(|_| insert(&mut labels)).collect();
        for (index, id) in ids.into_iter().enumerate() {
            if index % 10_000 == 0 {
                labels.arrange();
                assert_eq!(labels.skipped(), 0);
            }
            labels.remove(id);
            insert(&mut labels);
        }
        labels.arrange();
        assert_eq!((labels.skipped(), drawn(&labels).len()), (0, 300_000));
    }

    #[test]
    fn a_label_that_grows_moves_only_enough_of_the_others() {
        let (font, mut labels) =
            (FontSet::new(MONO), LabelStore::new(SharedAtlas::new(4), 1 << 20));
        let ids: Vec<_> = (0..10_000)
            .map(|_| {
                labels.insert([0.0; 2].into(), LabelText::plain("ten-quads.", &font), &Style::new())
            })
            .collect();
        labels.arrange();
        labels.instances.dirty.drain_exactly(drop);
        for (id, length) in [(ids[0], 20), (ids[3], 90), (ids[5000], 90)] {
            labels.edit(id, |label| {
                label.text = LabelText::plain(&"x".repeat(length), &font);
                true
            });
            labels.arrange();
            let mut moved = 0;
            labels.instances.dirty.drain_exactly(|range| moved += range.len());
            assert!((length..6000).contains(&moved), "{moved} of {}", labels.instances.items.len());
        }
    }

    #[test]
    fn ranks_and_needs_are_those_of_the_labels_that_remain() {
        let (font, mut labels) =
            (FontSet::new(MONO), LabelStore::new(SharedAtlas::new(4), 1 << 20));
        let [here, there] = [0.0, 1.0].map(|x| Place::sign([x; 3], [1.0; 3], [1.0; 3]));
        let ids = [here, there, here]
            .map(|place| labels.insert(place, LabelText::plain("ab", &font), &Style::new()));
        let ranks = |labels: &mut LabelStore| {
            labels.arrange();
            let quads = labels.instances.items.iter().filter(|quad| quad.has_record());
            quads.map(|quad| quad.paint >> RANK_SHIFT).collect::<Vec<_>>()
        };
        assert_eq!(ranks(&mut labels), [0, 1, 0, 1, 2, 3]);
        labels.edit(ids[1], |label| mem::replace(&mut label.place, here) != here);
        assert_eq!(ranks(&mut labels), [0, 1, 2, 3, 4, 5]);
        labels.remove(ids[0]);
        assert_eq!((ranks(&mut labels), labels.needs().least_scale), (vec![0, 1, 2, 3], 0.0));
        labels.remove(ids[1]);
        labels.edit(ids[2], |label| mem::replace(&mut label.place, [0.0; 2].into()) == here);
        assert_eq!(
            (ranks(&mut labels), labels.needs().least_scale, labels.needs().filtering),
            (vec![], 1.0, false)
        );
    }

    #[test]
    fn a_skipped_label_comes_back_when_there_is_room() {
        let (font, mut labels) = (FontSet::new(MONO), LabelStore::new(SharedAtlas::new(4), 20));
        let [first, _] = [1, 2].map(|red| {
            let style = Style::new().color(Color::rgb(red, 0, 0));
            labels.insert([0.0; 2].into(), LabelText::plain("twelve-quads", &font), &style)
        });
        labels.arrange();
        assert_eq!((drawn(&labels), labels.skipped()), (vec![1; 12], 1));
        labels.remove(first);
        labels.arrange();
        assert_eq!((drawn(&labels), labels.skipped()), (vec![2; 12], 0));
    }
}
