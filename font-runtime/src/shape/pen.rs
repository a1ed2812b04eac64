//! Placing clusters side by side.

/// Places and lengths are in this many units to a font pixel.
pub(crate) const PIXEL: i64 = 64;

/// The font pixel in which a place lies.
#[inline]
pub(crate) const fn to_pixels(units: i64) -> i64 {
    units >> PIXEL.ilog2()
}

/// Moves along one line.
#[derive(Clone, Copy)]
pub(crate) struct Pen {
    /// Where the last cluster started.
    start: i64,
    /// Where it ended.
    pub end: i64,
    letter_spacing: i64,
    /// The spacing before the next cluster: none at the start of a line, or after a tab.
    gap: i64,
}

impl Pen {
    pub const fn new(letter_spacing: i64) -> Self {
        Self { start: 0, end: 0, letter_spacing, gap: 0 }
    }

    /// Moves past a cluster, and gives its start. No cluster starts left of the one before.
    #[inline]
    pub const fn step(&mut self, advance: i64, kerning: i64) -> i64 {
        // A mark that takes no room is not spaced from its letter.
        let gap = if advance == 0 { 0 } else { self.gap };
        self.start = max(self.start, self.end + kerning + gap);
        (self.end, self.gap) = (self.start + advance, self.letter_spacing);
        self.start
    }

    /// Moves to the next tab stop, where stops are so many spaces apart.
    pub const fn tab(&mut self, spaces: u8, space_advance: i64) {
        let interval = spaces as i64 * (space_advance + self.letter_spacing);
        let from = self.end + max(self.gap, 0);
        let stop = if interval > 0 { (from / interval + 1) * interval } else { from };
        self.move_to(stop);
    }

    /// The next cluster starts exactly there.
    pub const fn move_to(&mut self, x: i64) {
        (self.start, self.end, self.gap) = (x, x, 0);
    }
}

#[inline]
pub(super) const fn max(a: i64, b: i64) -> i64 {
    if a > b { a } else { b }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn spacing_goes_between_letters_but_not_before_a_mark_or_after_a_tab() {
        let mut pen = Pen::new(2);
        assert_eq!([pen.step(8, 0), pen.step(0, 0), pen.step(8, -1)], [0, 8, 9]);
        pen.tab(4, 8);
        assert_eq!(pen.step(8, 0), 40);
    }

    #[test]
    fn kerning_never_moves_a_letter_left_of_its_neighbour() {
        let mut pen = Pen::new(0);
        assert_eq!([pen.step(4, 0), pen.step(4, 0), pen.step(2, -9)], [0, 4, 4]);
    }
}
