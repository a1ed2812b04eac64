//! The data that the shaders read for each quad.

use bytemuck::{Pod, Zeroable};

use super::place::Space;
use super::view::Uniform;
use crate::Color;
use crate::atlas::sprite::SPRITE_LIMIT;
use crate::layout::Transform;
use crate::paint::Gradient;

/// One quad. Upright screen text at a whole scale needs nothing more; the rest names a [`Record`].
#[derive(Clone, Copy, Default, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Instance {
    /// The pen: in target pixels, or with a record in font pixels from its origin.
    /// It is x and then y, each plus [`POSITION_BIAS`] in 16 bits.
    pub position: u32,
    /// The colour; or the index of the record, and from [`RANK_SHIFT`] up a rank.
    pub paint: u32,
    /// A sprite's number or a rectangle's size, the flags below, and from [`SCALE_SHIFT`] up the
    /// scale. A scale of 0 means that there is a record.
    pub shape: u32,
}

/// The table of sprites has rows of this many.
pub(super) const SPRITES_IN_ROW: usize = 512;

pub(super) const POSITION_BIAS: i64 = 1 << 15;
pub(super) const SPRITE_MASK: u32 = SPRITE_LIMIT - 1;
/// In place of a sprite there is a width, and from [`HEIGHT_SHIFT`] up a height.
pub(super) const RECTANGLE: u32 = SPRITE_LIMIT;
/// The rectangle's top and bottom are antialiased.
pub(super) const RULE: u32 = SPRITE_LIMIT << 1;
pub(super) const SMOOTH: u32 = SPRITE_LIMIT << 2;
/// The record's origin is rounded to a pixel after the camera's zoom.
pub(super) const SNAPS_TO_SCREEN: u32 = SPRITE_LIMIT << 3;
pub(super) const SCALE_SHIFT: u32 = 24;
pub(super) const HEIGHT_SHIFT: u32 = 12;
pub(super) const LARGEST_RECTANGLE: [i64; 2] =
    [(1 << HEIGHT_SHIFT) - 1, (SPRITE_MASK >> HEIGHT_SHIFT) as i64];
/// A sign's quads come a little nearer with each rank, so that rounding never hides a later one.
pub(super) const RANK_SHIFT: u32 = 20;

impl Instance {
    /// Draws nothing.
    pub const BLANK: Self = Self { position: 0, paint: 0, shape: 1 << SCALE_SHIFT };

    pub fn has_record(&self) -> bool {
        self.shape >> SCALE_SHIFT == 0
    }

    /// The number of its sprite, or 0 for a rectangle.
    pub fn sprite(&self) -> u32 {
        if self.shape & RECTANGLE == 0 { self.shape & SPRITE_MASK } else { 0 }
    }
}

/// What quads of one text and colour share: five texels of the record texture.
#[derive(Clone, Copy, Default, PartialEq, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Record {
    /// One font pixel along a line, in the text's own coordinates.
    axis: [f32; 2],
    origin: [f32; 2],
    /// Left, top, right and bottom.
    clip: [f32; 4],
    /// Where those coordinates start in the world, and one unit of each there.
    anchor: [f32; 3],
    color: u32,
    right: [f32; 3],
    /// [`BILLBOARD`], [`SIGN`], or 0 for the screen. From [`FIRST_ROW_SHIFT`] and [`STEPS_SHIFT`] up
    /// come the rows of a gradient, if there is one.
    space: u32,
    down: [f32; 3],
    bottom_color: u32,
}

pub(super) const BILLBOARD: u32 = 1;
pub(super) const SIGN: u32 = 2;
pub(super) const FIRST_ROW_SHIFT: u32 = 8;
pub(super) const STEPS_SHIFT: u32 = 20;

pub(super) const RECORD_TEXELS: usize = size_of::<Record>() / 16;
pub(super) const RECORDS_IN_ROW: usize = 256;
pub(super) const RECORD_LIMIT: usize = RECORDS_IN_ROW * 2048;

impl Record {
    /// For quads whose positions count from the font pixel `base`.
    pub fn new(
        clip: Option<[f64; 4]>,
        transform: &Transform,
        base: [i64; 2],
        space: &Space,
        color: Color,
        gradient: Option<Gradient>,
    ) -> Self {
        let (space, anchor, right, down) = match *space {
            Space::Screen(_) => (0, [0.0; 3], [0.0; 3], [0.0; 3]),
            Space::Billboard(point) => (BILLBOARD, point, [0.0; 3], [0.0; 3]),
            Space::Sign { origin, right, down } => (SIGN, origin, right, down),
        };
        let clip = clip.map(|clip| clip.map(|side| side as f32));
        let (bottom_color, rows) =
            gradient.map_or((0, 0), |Gradient { bottom, first_row, steps }| {
                (
                    bottom.to_word(),
                    u32::from(first_row) << FIRST_ROW_SHIFT | u32::from(steps) << STEPS_SHIFT,
                )
            });
        Self {
            axis: transform.rotation.map(|part| (part * transform.scale) as f32),
            origin: transform.project(base[0] as f64, base[1] as f64).map(|at| at as f32),
            clip: clip.unwrap_or([-1e30, -1e30, 1e30, 1e30]),
            anchor,
            space: space | rows,
            right,
            color: color.to_word(),
            down,
            bottom_color,
        }
    }

    /// The most target pixels that a texel covers along an axis, near one of its quads' pens.
    pub fn scale_at(&self, [x, y]: [f32; 2], view: &Uniform) -> f32 {
        let [cos, sin] = self.axis;
        match self.space % (1 << FIRST_ROW_SHIFT) {
            SIGN => {}
            BILLBOARD => return (cos * cos + sin * sin).sqrt(),
            _ => return (cos * cos + sin * sin).sqrt() * view.zoom,
        }
        // From the text's own coordinates to clip space, for a point or else a direction.
        let to_clip = |[x, y]: [f32; 2], w: f32| {
            let world = [0, 1, 2]
                .map(|axis| self.anchor[axis] * w + self.right[axis] * x + self.down[axis] * y);
            let [a, b, c, d] = view.view_projection;
            [0, 1, 3]
                .map(|row| a[row] * world[0] + b[row] * world[1] + c[row] * world[2] + d[row] * w)
        };
        let at =
            to_clip([self.origin[0] + cos * x - sin * y, self.origin[1] + sin * x + cos * y], 1.0);
        let squared_length = |step: [f32; 3]| {
            let [x, y] = [0, 1]
                .map(|axis| (step[axis] * at[2] - at[axis] * step[2]) * view.size[axis] / 2.0);
            x * x + y * y
        };
        let [across, down] =
            [[cos, sin], [-sin, cos]].map(|axis| squared_length(to_clip(axis, 0.0)));
        if at[2] > 0.0 { across.max(down).sqrt() / (at[2] * at[2]) } else { 0.0 }
    }
}
