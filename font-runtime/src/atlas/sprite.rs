//! Where each picture is in the atlas.

use crate::bitmap::reduced_lengths;

/// Sprites are numbered below this.
pub(crate) const SPRITE_LIMIT: u32 = 1 << 20;
/// The number of the sprite that has no area.
pub(crate) const BLANK_SPRITE: u32 = 0;

/// The lowest four flags are its left, top, right and bottom edges, where those join a neighbour
/// and so are not antialiased.
pub(crate) const HARD_LEFT: u16 = 1;
/// It has colours, and not only coverage.
pub(crate) const COLORED: u16 = 1 << 4;
/// Its smaller copies lie to its right, narrower and narrower, and below, lower and lower.
pub(crate) const REDUCED: u16 = 1 << 5;
/// It is from a font with soft edges.
pub(crate) const ANTIALIASED: u16 = 1 << 6;
/// It is drawn from an outline, and so can be drawn finer.
pub(crate) const SCALABLE: u16 = 1 << 7;
/// From here up, four bits say by how many steps its texels are finer than those of its quad.
pub(crate) const REFINEMENT_SHIFT: u16 = 9;

/// The shaders read it as one texel.
#[derive(Clone, Copy, Default)]
#[cfg_attr(feature = "_gpu", derive(bytemuck::Pod, bytemuck::Zeroable))]
#[repr(C)]
pub(crate) struct Sprite {
    /// Its top left texel in its page.
    pub corner: [u16; 2],
    pub page: u16,
    pub flags: u16,
    pub size: [u16; 2],
    /// From the pen, at the top of the font's line.
    pub offset: [i16; 2],
}

impl Sprite {
    pub fn has(&self, flag: u16) -> bool {
        self.flags & flag != 0
    }

    /// The room that it takes in its page, with any smaller copies.
    pub(super) fn room(&self) -> [u32; 2] {
        self.size.map(|side| {
            if self.has(REDUCED) { reduced_lengths(side.into()).sum() } else { side.into() }
        })
    }
}
