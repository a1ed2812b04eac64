//! Choosing the sizes at which a scalable font is drawn into the atlas.
//!
//! Text is drawn at exactly its size. But a size that changes in every frame would fill the atlas,
//! so that is drawn a step larger and shrunk, until it comes to rest.

use alloc::vec::Vec;

use crate::outline::stepped;

/// A size that was first asked for within so many ticks is new. One that lasts longer is at rest.
const RECENT: u32 = 8;
/// Beyond this many different sizes at once, further ones go in steps.
const MOST_SIZES: usize = 48;

#[derive(Clone, Copy)]
struct Size {
    scale: f64,
    /// The ticks at which it was first and last asked for.
    first: u32,
    last: u32,
    is_exact: bool,
}

#[derive(Clone, Default)]
pub(crate) struct Sizes {
    recent: Vec<Size>,
}

impl Sizes {
    /// The scale to draw at, for one that is asked for at a tick.
    pub fn choose(&mut self, scale: f64, now: u32) -> f64 {
        if let Some(size) = self.recent.iter_mut().rfind(|size| size.scale == scale) {
            size.is_exact |= now.wrapping_sub(size.first) >= RECENT;
            size.last = now;
            return if size.is_exact { scale } else { stepped(scale) };
        }
        self.recent.retain(|size| now.wrapping_sub(size.last) <= RECENT);
        // It is on the move if each of two earlier frames had a new size near it.
        let is_near = |size: &&Size| {
            (1..=RECENT).contains(&now.wrapping_sub(size.first))
                && (0.8..1.25).contains(&(size.scale / scale))
        };
        let mut near = self.recent.iter().filter(is_near).map(|size| size.first);
        let is_moving = near.next().is_some_and(|one| near.any(|other| other != one));
        if self.recent.len() == MOST_SIZES {
            return stepped(scale);
        }
        self.recent.push(Size { scale, first: now, last: now, is_exact: !is_moving });
        if is_moving { stepped(scale) } else { scale }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_moving_size_goes_in_steps_until_it_rests() {
        let mut sizes = Sizes::default();
        assert_eq!([1.1, 1.15, 1.2].map(|scale| sizes.choose(scale, 0)), [1.1, 1.15, 1.2]);
        let growing = [(2.1, 1), (2.2, 2), (2.3, 3), (2.4, 4), (2.4, 5), (2.4, 12)];
        assert_eq!(
            growing.map(|(scale, now)| sizes.choose(scale, now)),
            [2.1, 2.2, 3.0, 3.0, 3.0, 2.4]
        );
    }
}
