//! The map between font pixels and target pixels.

use crate::math::{self, Bounds};
use crate::text::LARGEST_SCALE;
use crate::{Effect, Style};

/// A font pixel `p` lands at `origin + rotate(p * scale)`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Transform {
    pub origin: [f64; 2],
    pub scale: f64,
    /// Cosine and sine.
    pub rotation: [f64; 2],
    /// The scale if it is upright and that is a whole number up to 255, else 0.
    pub whole_scale: u8,
}

impl Transform {
    /// That of a text's position.
    #[inline]
    pub fn new(style: &Style, [x, y]: [f32; 2]) -> Self {
        let mut transform = Self {
            origin: [x as f64, y as f64],
            scale: style.scale as f64,
            rotation: [style.rotation[0] as f64, style.rotation[1] as f64],
            whole_scale: 0,
        };
        if transform.is_upright() {
            transform.whole_scale = style.whole_scale;
            if !style.snaps_to_screen {
                transform.origin = [math::round(x as f64), math::round(y as f64)];
            }
        }
        transform
    }

    /// The same, moved by target pixels that turn with the text.
    #[inline]
    pub fn nudged(&self, [x, y]: [f64; 2]) -> Self {
        let [cos, sin] = self.rotation;
        let origin = [self.origin[0] + x * cos - y * sin, self.origin[1] + x * sin + y * cos];
        Self { origin, ..*self }
    }

    /// That of a glyph with an effect, whose middle is at a font pixel. `None` if it has no size.
    #[inline]
    pub fn with_effect(
        &self,
        style: &Style,
        effect: &Effect,
        middle: impl FnOnce() -> [f64; 2],
    ) -> Option<Self> {
        let moved = self.nudged(snap(style, effect.offset.map(f64::from)));
        if !effect.transforms() {
            return Some(moved);
        }
        let (middle, rotation) = (middle(), math::cos_sin(effect.radians));
        Some(moved.pinned(style, [middle; 2], effect.scale, rotation)).filter(|it| it.scale > 0.0)
    }

    /// Upright text lands on a pixel. That is so already, unless it waited for a camera.
    #[inline]
    pub fn snapped(&self, style: &Style) -> Self {
        if style.snaps_to_screen && self.is_upright() {
            Self { origin: self.origin.map(math::whole), ..*self }
        } else {
            *self
        }
    }

    /// That of a glyph which is enlarged, and has its own (0, 0) at a font pixel.
    pub fn enlarged(&self, style: &Style, [x, y]: [i64; 2], scale: i64) -> Self {
        self.pinned(style, [[x as f64, y as f64], [0.0; 2]], scale as f32, [1.0, 0.0])
    }

    /// The same at another scale. At 1, upright text lands on pixels.
    pub fn with_scale(&self, style: &Style, scale: f64) -> Self {
        if scale == 1.0 && self.is_upright() {
            Self { origin: snap(style, self.origin), scale, whole_scale: 1, ..*self }
        } else {
            Self { scale, whole_scale: 0, ..*self }
        }
    }

    /// Scaled and turned further, so that its font pixel `new` lands where `old` did.
    fn pinned(
        &self,
        style: &Style,
        [old, new]: [[f64; 2]; 2],
        scale: f32,
        [cos, sin]: [f32; 2],
    ) -> Self {
        // The shaders take the scale as an `f32`, and must agree on whether it is whole.
        let scale = self.scale as f32 * scale;
        let scale = f64::from(if scale > 0.0 { scale.min(LARGEST_SCALE) } else { 0.0 });
        let rotation = Self { origin: [0.0; 2], ..*self }.nudged([cos.into(), sin.into()]).origin;
        let pinned = Self { origin: self.project(old[0], old[1]), scale, rotation, whole_scale: 0 };
        let mut pinned = pinned.nudged([-new[0] * scale, -new[1] * scale]);
        if pinned.is_upright() && math::whole(scale) == scale {
            pinned.origin = snap(style, pinned.origin);
            pinned.whole_scale = if scale < 256.0 { scale as u8 } else { 0 };
        }
        pinned
    }

    pub fn is_upright(&self) -> bool {
        self.rotation[0] == 1.0 && self.rotation[1] == 0.0
    }

    pub fn project(&self, x: f64, y: f64) -> [f64; 2] {
        self.nudged([x * self.scale, y * self.scale]).origin
    }

    /// The font pixel at a point of the target.
    #[inline]
    pub fn unproject(&self, point: [f64; 2]) -> [f64; 2] {
        let (x, y) = (point[0] - self.origin[0], point[1] - self.origin[1]);
        let [cos, sin] = self.rotation;
        let turned =
            if self.is_upright() { [x, y] } else { [x * cos + y * sin, y * cos - x * sin] };
        turned.map(|length| length / self.scale)
    }

    /// Target pixels that hold all of a rectangle of font pixels.
    pub fn target_bounds(&self, area: [f64; 4]) -> Bounds {
        hull(area, |[x, y]| self.project(x, y))
    }

    /// Font pixels that hold all that can leave ink within a rectangle of the target.
    pub fn font_bounds(&self, [left, top, right, bottom]: [f64; 4]) -> Bounds {
        // Filtering spreads ink by less than a pixel of the target, or a pixel of the font.
        hull([left - 1.0, top - 1.0, right + 1.0, bottom + 1.0], |point| self.unproject(point))
    }
}

/// Whole pixels that hold a rectangle's corners once they are mapped, with one to spare.
fn hull([left, top, right, bottom]: [f64; 4], map: impl Fn([f64; 2]) -> [f64; 2]) -> Bounds {
    let (mut least, mut most) = ([f64::MAX; 2], [f64::MIN; 2]);
    for corner in [[left, top], [right, top], [left, bottom], [right, bottom]] {
        let [x, y] = map(corner);
        (least, most) = ([least[0].min(x), least[1].min(y)], [most[0].max(x), most[1].max(y)]);
    }
    [least[0] - 1.0, least[1] - 1.0, most[0] + 1.0, most[1] + 1.0].map(math::nearest)
}

/// Rounds lengths of the target as the style asks.
#[inline]
pub(super) fn snap(style: &Style, [x, y]: [f64; 2]) -> [f64; 2] {
    if style.snaps_to_screen {
        [math::within_reach(x), math::within_reach(y)]
    } else {
        [math::whole(x), math::whole(y)]
    }
}
