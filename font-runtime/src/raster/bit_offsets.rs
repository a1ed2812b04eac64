//! Where in a pixel buffer each bit of a glyph's word lands.

/// Enough for every width in a small font.
const WIDTHS: usize = 16;

/// For a word that holds whole rows of a glyph.
#[derive(Clone, Copy)]
pub(super) struct WordLayout {
    width: usize,
    /// How many rows fit in it.
    pub rows: usize,
    /// Each bit's distance in the buffer from the first.
    pub offsets: [u32; 64],
}

/// The layouts of recent glyph widths. Working out a pixel's place costs more than drawing it.
pub(super) struct BitOffsets([WordLayout; WIDTHS]);

impl BitOffsets {
    #[inline]
    pub const fn new() -> Self {
        Self([WordLayout { width: 0, rows: 0, offsets: [0; 64] }; WIDTHS])
    }

    /// `stride` is the buffer's width, the same in every call. `None` if either is out of range.
    pub fn get(&mut self, width: usize, stride: usize) -> Option<&WordLayout> {
        let layout = &mut self.0[width % WIDTHS];
        if layout.width != width {
            *layout = WordLayout::new(width, stride)?;
        }
        Some(layout)
    }
}

impl WordLayout {
    #[cold]
    fn new(width: usize, stride: usize) -> Option<Self> {
        if width > 64 || u32::try_from(stride.checked_mul(64)?).is_err() {
            return None;
        }
        let mut offsets = [0; 64];
        for (row, offsets) in offsets.chunks_mut(width).enumerate() {
            (row * stride..).zip(offsets).for_each(|(at, offset)| *offset = at as u32);
        }
        Some(Self { width, rows: 64 / width, offsets })
    }
}
