//! The map between font pixels and target pixels.

use crate::{Style, math};

/// Far enough to be off any screen, and near enough that sums of such values cannot overflow.
const FAR: i64 = 1 << 40;

/// A font pixel `p` lands at `position + rotate(shift + p * scale)`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Frame {
    pub position: [f64; 2],
    /// From the position to the corner of the text's box, in whole target pixels.
    pub shift: [i64; 2],
    pub scale: f64,
    /// Cosine and sine.
    pub rotation: [f64; 2],
    /// Left, top, right and bottom, in target pixels.
    pub clip: Option<[i64; 4]>,
}

impl Frame {
    #[inline]
    pub fn new(style: &Style, shift: [f64; 2]) -> Self {
        let clip = style.clip.map(|rectangle| {
            let [x, y, width, height] = rectangle.map(|value| f64::from(value).clamp(-1e30, 1e31));
            let far_edge =
                |start: f64, length: f64| if length >= 1e31 { length } else { start + length };
            [x, y, far_edge(x, width), far_edge(y, height)].map(whole)
        });
        Self {
            position: [0.0; 2],
            shift: shift.map(whole),
            scale: style.scale.into(),
            rotation: style.rotation.map(f64::from),
            clip,
        }
    }

    /// The frame of a text drawn at `position`, or `None` if no screen could show it there.
    #[inline]
    pub fn at(self, position: [f32; 2]) -> Option<Self> {
        let is_visible = self.scale > 0.0 && position.iter().all(|value| value.abs() < FAR as f32);
        let place = |value: f32| {
            if self.is_upright() { math::round(value.into()) as f64 } else { value.into() }
        };
        is_visible.then(|| Self { position: position.map(place), ..self })
    }

    /// The frame of one glyph that an effect moves.
    #[inline]
    pub fn nudged(self, offset: [i32; 2]) -> Self {
        Self { shift: [0, 1].map(|axis| self.shift[axis] + i64::from(offset[axis])), ..self }
    }

    #[inline]
    pub fn is_upright(&self) -> bool {
        self.rotation == [1.0, 0.0]
    }

    /// The scale and the place of font pixel (0, 0), if font pixels are whole target pixels.
    #[inline]
    pub fn on_pixel_grid(&self) -> Option<(i64, [i64; 2])> {
        let scale = self.scale as i64;
        let origin = [0, 1].map(|axis| self.position[axis] as i64 + self.shift[axis]);
        (self.is_upright() && scale as f64 == self.scale).then_some((scale, origin))
    }

    #[inline]
    pub fn project(&self, x: f64, y: f64) -> [f64; 2] {
        let (x, y) = (self.shift[0] as f64 + x * self.scale, self.shift[1] as f64 + y * self.scale);
        let [cos, sin] = self.rotation;
        [self.position[0] + x * cos - y * sin, self.position[1] + x * sin + y * cos]
    }

    pub fn to_target(self, x: i64, y: i64) -> [f32; 2] {
        self.project(x as f64, y as f64).map(|value| value as f32)
    }

    #[inline]
    pub fn to_font(self, point: [f64; 2]) -> [f64; 2] {
        let (x, y) = (point[0] - self.position[0], point[1] - self.position[1]);
        let [cos, sin] = self.rotation;
        let turned =
            if self.is_upright() { [x, y] } else { [x * cos + y * sin, y * cos - x * sin] };
        [0, 1].map(|axis| (turned[axis] - self.shift[axis] as f64) / self.scale)
    }

    /// Target pixels that hold all of a rectangle of font pixels: left, top, right and bottom.
    pub fn bounds(&self, [left, top, right, bottom]: [i64; 4]) -> [i64; 4] {
        let corners = [[left, top], [right, top], [left, bottom], [right, bottom]]
            .map(|[x, y]| self.project(x as f64, y as f64));
        let [xs, ys] = [0, 1].map(|axis| corners.map(|corner| whole(corner[axis])));
        // Antialiasing reaches less than a pixel beyond an edge.
        let least = |values: [i64; 4]| values.into_iter().fold(FAR, i64::min) - 1;
        let most = |values: [i64; 4]| values.into_iter().fold(-FAR, i64::max) + 1;
        [least(xs), least(ys), most(xs), most(ys)]
    }
}

#[inline]
fn whole(value: f64) -> i64 {
    math::round(value).clamp(-FAR, FAR)
}
