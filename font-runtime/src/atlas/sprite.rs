//! Where each picture is in the atlas.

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
pub(super) struct SpriteTable(pub Image);

impl SpriteTable {
    pub fn new() -> Self {
        Self(Image::new(size_of::<Sprite>() as u32))
    }

    /// Makes room for the numbers below `end`.
    pub fn allocate(&mut self, end: u32) {
        if end > self.0.width * self.0.rows() {
            let count = end.next_power_of_two();
            self.0.grow(count.min(PAGE_SIDE), count.div_ceil(PAGE_SIDE));
        }
    }

    #[inline(always)]
    pub fn flags(&self, number: u32) -> u32 {
        let bytes = &self.0.bytes[number as usize * size_of::<Sprite>()..][..size_of::<Sprite>()];
        bytemuck::pod_read_unaligned::<Sprite>(bytes).flags.into()
    }

    pub fn set(&mut self, number: u32, sprite: Sprite) {
        let column = number % PAGE_SIDE;
        self.0
            .edit(number / PAGE_SIDE, column..column + 1)
            .copy_from_slice(bytemuck::bytes_of(&sprite));
    }
}
