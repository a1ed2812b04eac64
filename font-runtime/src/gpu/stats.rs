//! What a frame cost.

/// What the last `prepare` did, for a debug overlay or a test.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stats {
    /// Bytes written to the GPU, apart from font textures. An unchanged frame writes none.
    pub uploaded_bytes: usize,
    /// Draw calls that `render` records: 1, or 0 when there is nothing to draw.
    pub draw_calls: usize,
    /// Quads in that call.
    pub quads: usize,
    /// The size of the font textures, which layers share.
    pub texture_bytes: usize,
    /// Bytes written to those textures: new glyphs, or all of a texture that has grown.
    pub uploaded_texture_bytes: usize,
    /// The size of its own GPU buffers, with their copies for frames in flight.
    pub buffer_bytes: usize,
    /// Texts left out or cut short because the device had no room for their glyphs or their quads.
    pub skipped_texts: usize,
}
