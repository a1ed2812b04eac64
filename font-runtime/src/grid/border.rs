//! Frames of box-drawing characters, which join where they meet.

use super::{Cell, Grid, Symbol};
use crate::Color;

/// The line that a [frame](Grid::frame) is drawn in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Border {
    /// `┌─┐`
    #[default]
    Single,
    /// `╔═╗`
    Double,
}

const LEFT: usize = 1;
const RIGHT: usize = 2;
const UP: usize = 4;
const DOWN: usize = 8;
/// The arms along each axis.
const AXES: [usize; 2] = [LEFT | RIGHT, UP | DOWN];

/// By the border across, the border down, and the arms. A lone arm is drawn as a whole line.
const CHARACTERS: [[[char; 16]; 2]; 2] = [
    [
        [' ', '─', '─', '─', '│', '┘', '└', '┴', '│', '┐', '┌', '┬', '│', '┤', '├', '┼'],
        [' ', '─', '─', '─', '║', '╜', '╙', '╨', '║', '╖', '╓', '╥', '║', '╢', '╟', '╫'],
    ],
    [
        [' ', '═', '═', '═', '│', '╛', '╘', '╧', '│', '╕', '╒', '╤', '│', '╡', '╞', '╪'],
        [' ', '═', '═', '═', '║', '╝', '╚', '╩', '║', '╗', '╔', '╦', '║', '╣', '╠', '╬'],
    ],
];

/// The lines that leave the middle of a cell.
#[derive(Clone, Copy)]
struct Junction {
    arms: usize,
    /// Across, and down.
    borders: [Border; 2],
}

impl Junction {
    fn of(character: char) -> Option<Self> {
        use Border::{Double, Single};

        if !('─'..='╬').contains(&character) {
            return None;
        }
        let pairs = [[Single, Single], [Single, Double], [Double, Single], [Double, Double]];
        pairs.into_iter().zip(CHARACTERS.as_flattened()).find_map(|(borders, characters)| {
            Some(Self { arms: characters.iter().rposition(|&known| known == character)?, borders })
        })
    }

    fn character(self) -> char {
        CHARACTERS[self.borders[0] as usize][self.borders[1] as usize][self.arms]
    }

    /// With those arms of the junction beneath that are not `covered`.
    fn over(self, beneath: Self, covered: usize) -> Self {
        let on_top = |axis: usize| if self.arms & AXES[axis] != 0 { self } else { beneath };
        Self {
            arms: self.arms | beneath.arms & !covered,
            borders: [0, 1].map(|axis| on_top(axis).borders[axis]),
        }
    }
}

impl Grid {
    /// Draws a frame on the edge of a rectangle of `size` columns and rows, and clears its inside.
    ///
    /// It joins the lines that it meets, so panels can share an edge. A frame that is one cell wide
    /// or high is a dividing line.
    ///
    /// ```
    /// use font_runtime::{Border, Color, Grid, Symbol, fonts::MONO};
    ///
    /// let mut grid = Grid::new(MONO, [80, 25]);
    /// grid.frame([0, 0], [60, 25], Border::Double, Color::WHITE, Color::BLACK);
    /// grid.frame([59, 0], [21, 25], Border::Double, Color::WHITE, Color::BLACK);
    /// grid.print([61, 0], " Pack ", Color::WHITE, Color::BLACK);
    /// assert_eq!(grid.get([59, 0]).unwrap().symbol, Symbol::Char('╦'));
    /// ```
    pub fn frame(
        &mut self,
        position: [u32; 2],
        size: [u32; 2],
        border: Border,
        foreground: Color,
        background: Color,
    ) {
        let [right, bottom] = self.end_of(position, size);
        for row in position[1]..bottom {
            for column in position[0]..right {
                let [x, y] = [column - position[0], row - position[1]];
                // The directions in which the rectangle goes on.
                let [across, down] = [
                    (usize::from(x > 0) * LEFT) | (usize::from(x + 1 < size[0]) * RIGHT),
                    (usize::from(y > 0) * UP) | (usize::from(y + 1 < size[1]) * DOWN),
                ];
                let arms = if down == AXES[1] { 0 } else { across }
                    | if across == AXES[0] { 0 } else { down };
                let mut junction = Junction { arms, borders: [border; 2] };
                if let Some(beneath) = self.junction_at([column, row]) {
                    junction = junction.over(beneath, across | down);
                }
                let cell = Cell::new(junction.character());
                self.set([column, row], cell.foreground(foreground).background(background));
            }
        }
    }

    fn junction_at(&self, position: [u32; 2]) -> Option<Junction> {
        let Symbol::Char(character) = self.get(position)?.symbol else { return None };
        Junction::of(character)
    }
}
