//! A style's tab stops.

use super::align::Align;

const MOST_STOPS: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct TabStops {
    /// In target pixels.
    places: [f32; MOST_STOPS],
    aligns: [Align; MOST_STOPS],
    len: u8,
}

impl TabStops {
    pub const NONE: Self =
        Self { places: [0.0; MOST_STOPS], aligns: [Align::Left; MOST_STOPS], len: 0 };

    /// With one more, if there is room.
    pub const fn and(mut self, x: f32, align: Align) -> Self {
        if (self.len as usize) < MOST_STOPS {
            (self.places[self.len as usize], self.aligns[self.len as usize]) = (x, align);
            self.len += 1;
        }
        self
    }

    pub fn get(&self, index: usize) -> Option<(f32, Align)> {
        (index < self.len.into()).then(|| (self.places[index], self.aligns[index]))
    }
}
