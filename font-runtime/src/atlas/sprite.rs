//! Where each picture is in the atlas.

use alloc::{vec, vec::Vec};

use bytemuck::{Pod, Zeroable};

use super::sheet::{Image, PAGE_SIDE};

/// Sprites are numbered below this. Number 0 belongs to no font, and has no area.
pub(crate) const SPRITE_LIMIT: u32 = 1 << 20;

/// The edges that join a neighbour, and so are not antialiased.
pub(crate) const HARD_LEFT: u32 = 1;
pub(crate) const HARD_TOP: u32 = 1 << 1;
pub(crate) const HARD_RIGHT: u32 = 1 << 2;
pub(crate) const HARD_BOTTOM: u32 = 1 << 3;
/// It is in the sheet of colours, not that of masks.
pub(crate) const COLORED: u32 = 1 << 4;
/// Its smaller copies lie to its right, narrower and narrower, and below, lower and lower.
pub(crate) const REDUCED: u32 = 1 << 5;
/// Its pixels are in the sheet.
pub(super) const MADE: u32 = 1 << 6;

/// One texel of the sprite table.
#[derive(Clone, Copy, Default, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Sprite {
    /// Its top left texel in its page.
    pub corner: [u16; 2],
    pub page: u16,
    pub flags: u16,
    pub size: [u16; 2],
    /// From the pen, at the top of the font's line.
    pub offset: [i16; 2],
}

/// The sprites by number, in rows as wide as a page.
pub(super) struct SpriteTable {
    pub image: Image,
    /// The flags of each again, close together, since every outlined quad is checked against them.
    flags: Vec<u8>,
}

impl SpriteTable {
    pub fn new() -> Self {
        Self { image: Image::new(size_of::<Sprite>() as u32), flags: vec![(MADE | REDUCED) as u8] }
    }

    /// Makes room for the numbers below `end`.
    pub fn allocate(&mut self, end: u32) {
        if end as usize > self.flags.len() {
            let count = end.next_power_of_two();
            self.image.grow(count.min(PAGE_SIDE), count.div_ceil(PAGE_SIDE));
            self.flags.resize(count as usize, 0);
        }
    }

    #[inline(always)]
    pub fn flags(&self, number: u32) -> u32 {
        self.flags[number as usize].into()
    }

    pub fn set(&mut self, number: u32, sprite: Sprite) {
        let (row, column) = (number / PAGE_SIDE, number % PAGE_SIDE);
        self.image.edit(row, column..column + 1).copy_from_slice(bytemuck::bytes_of(&sprite));
        self.flags[number as usize] = sprite.flags as u8;
    }
}
