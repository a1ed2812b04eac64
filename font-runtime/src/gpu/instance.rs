//! The data that the shaders read for each quad. `shaders/common.wgsl` unpacks it.

use super::place::Space;
use crate::Color;
use crate::layout::Frame;

/// Position, colour or record index, and shape.
///
/// | Word | Direct | With a record |
/// |---|---|---|
/// | 0 | the pen in target pixels: x and y, 16 bits each, biased | the same in font pixels |
/// | 1 | RGBA | the record's index |
/// | 2 | 20 bits of glyph or size, 4 of kind, 8 of scale | the same with a scale of 0 |
pub(super) type Instance = [u32; 3];

pub(super) const BIAS: i64 = 1 << 15;
pub(super) const GLYPH_LIMIT: u32 = 1 << 20;
pub(super) const KIND_SHIFT: u32 = 20;
pub(super) const SCALE_SHIFT: u32 = 24;

/// Kind 0 is a glyph as drawn. From here on it is a silhouette, spread by the excess.
pub(super) const SILHOUETTE: u32 = 1;
pub(super) const RULE: u32 = 14;
pub(super) const BOX: u32 = 15;
/// A rectangle's size takes the place of the glyph: 12 bits of width and 8 of height.
pub(super) const LARGEST_RECTANGLE: [i64; 2] = [4095, 255];

/// Glyph 0 belongs to no font and has no area.
pub(super) const NOTHING: Instance = [0, 0, 1 << SCALE_SHIFT];

#[inline(always)]
pub(super) fn pack_position([x, y]: [i64; 2]) -> Option<u32> {
    let (x, y) = (x.wrapping_add(BIAS) as u64, y.wrapping_add(BIAS) as u64);
    if x | y <= 0xffff { Some((x | y << 16) as u32) } else { None }
}

#[inline(always)]
pub(super) fn pack_color(color: Color) -> u32 {
    u32::from_ne_bytes(color.to_bytes())
}

/// Five texels: transform, clip, origin and space, right and colour, down.
pub(super) type Record = [[u32; 4]; 5];

pub(super) const RECORDS_IN_ROW: usize = 256;
pub(super) const RECORD_LIMIT: usize = RECORDS_IN_ROW * 2048;

/// The record for quads whose positions count from the font pixel `base`.
pub(super) fn record(frame: &Frame, base: [i64; 2], space: Space, color: Color) -> Record {
    let [x, y] = frame.project(base[0] as f64, base[1] as f64);
    let [cos, sin] = frame.rotation;
    let transform =
        [cos * frame.scale, sin * frame.scale, x, y].map(|value| (value as f32).to_bits());
    let clip = frame
        .clip
        .map_or([-1e30, -1e30, 1e30, 1e30], |clip| clip.map(|side| side as f32))
        .map(f32::to_bits);
    let (kind, origin, right, down) = match space {
        Space::Screen(_) => (0, [0.0; 3], [0.0; 3], [0.0; 3]),
        Space::Billboard(point) => (1, point, [0.0; 3], [0.0; 3]),
        Space::Sign { origin, right, down } => (2, origin, right, down),
    };
    let texel = |[x, y, z]: [f32; 3], last: u32| [x.to_bits(), y.to_bits(), z.to_bits(), last];
    [
        transform,
        clip,
        texel(origin, kind),
        texel(right, u32::from_le_bytes(color.to_bytes())),
        texel(down, 0),
    ]
}
