//! The endless cave that the console shows. Places are `[column, row]`.

use font_runtime::{Cell, Color};

use crate::theme::*;

#[derive(Clone, Copy, PartialEq)]
pub enum Terrain {
    Rock,
    Wall,
    Floor,
    Moss,
    Water,
    Gold,
    Bat,
}

/// A fixed number from 0 to 1 for each place.
fn hash([x, y]: [i32; 2]) -> f32 {
    let seed = (x as u32).wrapping_mul(0x9e37_79b1) ^ (y as u32).wrapping_mul(0x85eb_ca6b);
    let mixed = (seed ^ seed >> 15).wrapping_mul(0x2c1b_3c6d);
    (mixed >> 16) as f32 / 65536.0
}

impl Terrain {
    pub fn at(place: [i32; 2]) -> Self {
        // Cells are twice as high as wide.
        let [x, y] = [place[0] as f32 / 2.0, place[1] as f32];
        let openness = (x * 0.23 + (y * 0.31).sin()).cos()
            + (y * 0.36 + 1.3 * (x * 0.19).sin()).cos()
            + 0.35 * (x * 0.7 + y * 0.53).sin();
        let dampness = (x * 0.21 - 0.4).sin() + (y * 0.27 + x * 0.09).sin();
        match hash(place) {
            _ if openness < -0.95 => Self::Rock,
            _ if openness < -0.35 => Self::Wall,
            _ if dampness > 1.05 => Self::Water,
            ..0.014 => Self::Gold,
            ..0.021 => Self::Bat,
            chance if dampness + chance > 0.95 => Self::Moss,
            _ => Self::Floor,
        }
    }

    pub fn cell(self, place: [i32; 2], time: f32) -> Cell {
        let chance = hash(place);
        let pick = |choices: &[char]| choices[(chance * choices.len() as f32) as usize];
        let earth = Color::rgb(0x4a, 0x34, 0x3c);
        let (character, foreground, background) = match self {
            Self::Rock => ('░', CARD, DEEP),
            Self::Wall => (pick(&['▒', '▓', '▒']), mix(MUTED, GOLD, 0.3), EDGE),
            Self::Floor => (pick(&['·', '·', '.', ' ', '∙']), mix(earth, GOLD, 0.6), earth),
            Self::Moss => (pick(&['"', ',', '♣', '\'', '"']), MINT, mix(earth, MINT, 0.15)),
            Self::Water => {
                let ripple = if (time * 0.7 + chance).fract() < 0.5 { '≈' } else { '~' };
                (ripple, SKY, Color::rgb(0x1c, 0x46, 0x96))
            }
            Self::Gold => ('$', GOLD, earth),
            Self::Bat => ('b', CORAL, earth),
        };
        Cell::new(character).foreground(foreground).background(background)
    }
}
