//! Where a text is drawn.

use crate::Style;
use crate::layout::Frame;

/// Where a text is drawn: on the screen, which `[x, y]` converts to, or in a 3D scene.
///
/// Text in a scene needs `set_view_projection`, and a depth state if objects should hide it. Its
/// position is (0, 0), for the style's anchor, rotation and clip rectangle.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Place(pub(super) Space);

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Space {
    Screen([f32; 2]),
    Billboard([f32; 3]),
    Sign { origin: [f32; 3], right: [f32; 3], down: [f32; 3] },
}

impl Place {
    /// At a point in the world, facing the camera, on whole pixels and as large as on the screen.
    /// Behind the camera it vanishes.
    pub const fn billboard(point: [f32; 3]) -> Self {
        Self(Space::Billboard(point))
    }

    /// Lying in the world. `right` and `down` are the world vectors of one pixel along a line and
    /// down the lines. Lift a sign slightly off its wall, or give the depth state a bias.
    pub const fn sign(origin: [f32; 3], right: [f32; 3], down: [f32; 3]) -> Self {
        Self(Space::Sign { origin, right, down })
    }

    /// The text's position in its own space, if it can show there.
    #[inline]
    pub(super) fn position(&self, style: &Style) -> Option<[f32; 2]> {
        let if_finite =
            |values: &[f32]| values.iter().all(|value| value.is_finite()).then_some([0.0; 2]);
        let position = match self.0 {
            Space::Screen(position) => Some(position),
            Space::Billboard(point) => if_finite(&point),
            Space::Sign { origin, right, down } => if_finite([origin, right, down].as_flattened()),
        };
        position.filter(|&position| Frame::can_show(style, position))
    }
}

impl From<[f32; 2]> for Place {
    #[inline]
    fn from(position: [f32; 2]) -> Self {
        Self(Space::Screen(position))
    }
}
