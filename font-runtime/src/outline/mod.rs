//! Drawing a scalable font's glyphs at any size, a row at a time and with no allocator.
//!
//! Only a scalable font's constant names the [`Scaler`], so other programs link none of this.

mod coverage;
mod curves;

use font_format::Packed;

use crate::math;

/// A glyph is drawn at so many places between two pixels. Its picture for each has a number of its
/// own, a multiple of the font's glyph count after the first.
const PHASES: u32 = 4;

/// The texels to a font pixel at which a picture is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Resolution {
    /// In 1,024ths.
    size: u16,
    /// The [step](step) by which it is finer than its quad, for a camera that enlarges that.
    pub refinement: u8,
}

impl Resolution {
    /// That of every bitmap font.
    pub const ONE: Self = Self { size: 1024, refinement: 0 };
    /// 512 pixels to the em. Larger text is enlarged from that.
    pub const LARGEST: f32 = 32.0;

    pub fn of(scale: f32) -> Self {
        Self { size: (scale.min(Self::LARGEST) * 1024.0 + 0.5) as u16, refinement: 0 }
    }

    /// The texels of its quad to a font pixel.
    pub fn scale(self) -> f32 {
        f32::from(self.size) / 1024.0
    }

    /// Some font pixels as the nearest number of its quad's texels.
    pub fn texels(self, pixels: i32) -> i32 {
        (pixels * i32::from(self.size) + 512) >> 10
    }

    /// Some of its quad's texels as the nearest number of its own.
    pub fn refined(self, texels: i32) -> i32 {
        ((texels * (2 + i32::from(self.refinement % 2))) << (self.refinement / 2)) >> 1
    }
}

/// 1, 1.5, 2, 3, 4, 6 and so on: the factors in which a size that keeps changing is followed.
pub(crate) fn step(index: u8) -> f32 {
    f32::from(2 + index % 2) / 2.0 * (1 << (index / 2)) as f32
}

/// The index of the least [`step`] that is about as large as a factor, or larger.
pub(crate) fn step_for(factor: f32) -> u8 {
    (0..15).find(|&index| step(index) * 1.02 >= factor).unwrap_or(15)
}

/// The least scale of a picture. The steps start there.
pub(crate) const LEAST_SCALE: f64 = 0.25;

/// The least scale among the steps that is about as large as one, or larger.
pub(crate) fn stepped(scale: f64) -> f64 {
    LEAST_SCALE * f64::from(step(step_for((scale / LEAST_SCALE) as f32)))
}

/// The number of a glyph's picture for a pen at `x` 64ths of a pixel, and the pixel that it is drawn from.
#[inline]
pub(crate) fn at_subpixel(glyph: u32, x: i64, glyph_count: u32) -> (u32, i64) {
    let phases = (x + 32 / i64::from(PHASES)) >> (6 - PHASES.ilog2());
    (glyph + phases as u32 % PHASES * glyph_count, phases >> PHASES.ilog2())
}

/// One picture of a glyph.
#[derive(Clone, Copy)]
pub(crate) struct Pose<'a> {
    pub font: Packed<'a>,
    /// With its phase.
    pub glyph: u32,
    pub resolution: Resolution,
    /// The font pixels that bold adds to its advance, and that an outline adds around it.
    pub thickening: u16,
    pub spread: u8,
    pub is_italic: bool,
}

/// Places are in texels from the pen, at the top of the font's line.
pub(crate) struct Scaler {
    /// Left, top, right and bottom of a picture. They are all 0 for a blank one.
    pub bounds: fn(&Pose) -> [i32; 4],
    /// Gives the coverage of some texels of a row, from one on. There are at most [`CHUNK`].
    pub cover: fn(&Pose, [i32; 2], &mut [u8]),
}

pub(crate) const CHUNK: usize = 64;

pub(crate) static SCALER: Scaler = Scaler { bounds, cover: coverage::cover };

fn bounds(pose: &Pose) -> [i32; 4] {
    let (mut least, mut most) = ([f32::MAX; 2], [f32::MIN; 2]);
    curves::visit(pose, [0; 2], &mut |curve| {
        for [x, y] in curve {
            (least, most) =
                ([least[0].min(*x), least[1].min(*y)], [most[0].max(*x), most[1].max(*y)]);
        }
    });
    if least[0] >= most[0] || least[1] >= most[1] {
        return [0; 4];
    }
    // A hundredth of a texel has no visible ink.
    let reach = pose.radius() - 0.01;
    let floor = |value: f32| math::floor(value.into()) as i32;
    [
        floor(least[0] - reach),
        floor(least[1] - reach),
        -floor(-most[0] - reach),
        -floor(-most[1] - reach),
    ]
}

impl Pose<'_> {
    /// Its own texels to a font pixel.
    fn scale(&self) -> f32 {
        self.resolution.scale() * step(self.resolution.refinement)
    }

    /// The texels by which its ink is grown. Bold takes most of the room that it adds.
    fn radius(&self) -> f32 {
        (f32::from(self.spread) + 0.35 * f32::from(self.thickening)) * self.scale()
    }
}
