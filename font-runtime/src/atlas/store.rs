//! The sprites of an atlas: adding them, counting their users, and evicting the idle ones.

use alloc::{vec, vec::Vec};
use core::{mem, ops::Range};

use super::sheet::{Format, Sheet};
use super::sprite::{
    ANTIALIASED, BLANK_SPRITE, COLORED, HARD_LEFT, REDUCED, REFINEMENT_SHIFT, SCALABLE,
    SPRITE_LIMIT, Sprite,
};
use crate::bitmap::{Bitmap, Neighbors, Variant, joining_edges};

/// Idle sprites stay until they take this many texels, so text that comes and goes draws nothing in.
const LEAST_TOLERATED_IDLE: usize = 1 << 20;
/// What keeping track of a sprite costs, in texels.
const OVERHEAD: usize = 32;

/// A font's id, a glyph, and which picture of that.
type Key = (u64, u32, Variant, Neighbors);

#[derive(Clone)]
pub(crate) struct Atlas {
    /// Masks go in the first, and colours in the last.
    pub sheets: Vec<Sheet>,
    /// By number. A sprite keeps its number for as long as it has a user.
    pub sprites: Vec<Sprite>,
    pub(super) users: Vec<u32>,
    /// Holds the numbers of all sprites that have changed since a renderer last emptied it.
    pub changed: Range<usize>,
    /// Counts the evictions. Each moves all sprites into new pages.
    pub generation: u64,
    /// By number.
    pub(super) keys: Vec<Key>,
    /// The scalable fonts that have sprites, from which finer ones can be drawn.
    #[cfg(feature = "_gpu")]
    pub(super) fonts: Vec<alloc::sync::Arc<crate::shape::OwnedFont>>,
    /// The numbers of all sprites, in the order of their keys.
    sorted: Vec<u32>,
    free_numbers: Vec<u32>,
    /// Those of the last eviction, in order. If many come back, more idle ones are tolerated.
    evicted: Vec<Key>,
    tolerated_idle: usize,
}

impl Atlas {
    pub fn new(formats: &[Format]) -> Self {
        Self {
            sheets: formats.iter().copied().map(Sheet::new).collect(),
            sprites: vec![Sprite { flags: REDUCED, ..Sprite::default() }],
            users: vec![0],
            changed: 0..1,
            generation: 0,
            keys: vec![(0, 0, Variant::PLAIN, Neighbors::NONE)],
            #[cfg(feature = "_gpu")]
            fonts: Vec::new(),
            sorted: Vec::new(),
            free_numbers: Vec::new(),
            evicted: Vec::new(),
            tolerated_idle: LEAST_TOLERATED_IDLE,
        }
    }

    /// The number of a picture's sprite, which is drawn in if it is new. `None` if there is no room.
    pub(super) fn find_or_add(&mut self, bitmap: &Bitmap) -> Option<u32> {
        let (key, size) =
            ((bitmap.font.id(), bitmap.glyph, bitmap.variant, bitmap.neighbors), bitmap.size);
        if size[0] == 0 {
            return Some(BLANK_SPRITE);
        }
        let place_in_order =
            match self.sorted.binary_search_by_key(&&key, |&number| &self.keys[number as usize]) {
                Ok(index) => return Some(self.sorted[index]),
                Err(index) => index,
            };
        let number = self.free_numbers.last().copied().unwrap_or(self.sprites.len() as u32);
        if number == SPRITE_LIMIT {
            return None;
        }
        let offset = bitmap.offset.map(|at| at.max(i16::MIN.into()) as i16);
        let (size_in_page, flags) = (size.map(|side| side as u16), flags_of(bitmap));
        let sprite =
            self.place(Sprite { size: size_in_page, offset, flags, ..Sprite::default() })?;
        let rows = &|y, columns, visit: &mut dyn FnMut(_, _)| bitmap.row(y, columns, visit);
        self.sheet_of(&sprite).draw(sprite.page, sprite.corner.map(u32::from), (rows, size));
        if self.free_numbers.pop().is_none() {
            self.sprites.push(sprite);
            self.users.push(0);
            self.keys.push(key);
        }
        self.set(number, sprite);
        self.keys[number as usize] = key;
        self.sorted.insert(place_in_order, number);
        #[cfg(feature = "_gpu")]
        self.keep_font(bitmap.font);
        if self.evicted.binary_search(&key).is_ok() {
            self.tolerated_idle += 2 * texels_of(&sprite);
        }
        Some(number)
    }

    /// Evicts the idle sprites if they take more room than the others, and more than is tolerated.
    pub fn evict_if_wasteful(&mut self) {
        let [idle, used] = self.idle_and_used();
        if idle > used.max(self.tolerated_idle) {
            self.evict();
        }
    }

    /// Evicts the idle sprites, if there are any, and packs the rest into new pages.
    pub fn evict(&mut self) {
        if self.idle_and_used()[0] == 0 {
            return;
        }
        let fresh = self.sheets.iter().map(|sheet| Sheet::new(sheet.format)).collect();
        let (old_sheets, mut sprites) =
            (mem::replace(&mut self.sheets, fresh), self.sprites.clone());
        for (sprite, number) in sprites[1..].iter_mut().zip(1..) {
            let old = mem::take(sprite);
            if self.users[number] != 0 {
                // In another order a nearly full atlas may not pack as tightly. It then stays as it was.
                let Some(new) = self.place(old) else { return self.sheets = old_sheets };
                let page = &old_sheets[self.sheet_index(&old)].pages[usize::from(old.page)];
                let [from, to] = [old, new].map(|it| it.corner.map(u32::from));
                self.sheet_of(&new).pages[usize::from(new.page)].copy(to, page, from, old.room());
                *sprite = new;
            }
        }
        self.evicted.clear();
        self.sorted.retain(|&number| {
            let is_used = self.users[number as usize] != 0;
            if !is_used {
                self.evicted.push(self.keys[number as usize]);
                self.free_numbers.push(number);
            }
            is_used
        });
        #[cfg(feature = "_gpu")]
        self.fonts.retain(|font| {
            self.sorted
                .binary_search_by_key(&font.font().id(), |&number| self.keys[number as usize].0)
                .is_ok()
        });
        (self.changed, self.sprites, self.generation) =
            (0..sprites.len(), sprites, self.generation + 1);
        self.tolerated_idle = (self.tolerated_idle / 2).max(LEAST_TOLERATED_IDLE);
    }

    /// In texels.
    fn idle_and_used(&self) -> [usize; 2] {
        let mut sums = [0; 2];
        for (sprite, &users) in self.sprites.iter().zip(&self.users) {
            sums[usize::from(users != 0)] += texels_of(sprite);
        }
        sums
    }

    /// A sprite with room of its own in its sheet.
    pub(super) fn place(&mut self, sprite: Sprite) -> Option<Sprite> {
        let (page, corner) = self.sheet_of(&sprite).take_room(sprite.room())?;
        Some(Sprite { page, corner: corner.map(|at| at as u16), ..sprite })
    }

    pub(super) fn set(&mut self, number: u32, sprite: Sprite) {
        let (at, changed) = (number as usize, &self.changed);
        self.sprites[at] = sprite;
        self.changed = if changed.is_empty() {
            at..at + 1
        } else {
            changed.start.min(at)..changed.end.max(at + 1)
        };
    }

    fn sheet_index(&self, sprite: &Sprite) -> usize {
        if sprite.has(COLORED) { self.sheets.len() - 1 } else { 0 }
    }

    pub(super) fn sheet_of(&mut self, sprite: &Sprite) -> &mut Sheet {
        let index = self.sheet_index(sprite);
        &mut self.sheets[index]
    }
}

fn texels_of(sprite: &Sprite) -> usize {
    match sprite.room() {
        [0, _] => 0,
        [width, height] => (width * height) as usize + OVERHEAD,
    }
}

fn flags_of(bitmap: &Bitmap) -> u16 {
    let edges = joining_edges(bitmap)
        .into_iter()
        .rfold(0, |flags, is_hard| flags << 1 | (u16::from(is_hard) * HARD_LEFT));
    edges
        | (u16::from(bitmap.is_colored()) * COLORED)
        | (u16::from(bitmap.font.packed.is_antialiased()) * ANTIALIASED)
        | (u16::from(bitmap.font.is_scalable()) * SCALABLE)
        | u16::from(bitmap.variant.resolution.refinement) << REFINEMENT_SHIFT
}
