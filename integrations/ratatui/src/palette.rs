//! From ratatui's colours to pixels.

use font_runtime::Color;
use ratatui_core::style::Color as Named;

/// What ratatui's named colours look like. Start from the default and set its fields.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Palette {
    /// For text whose colour is `Reset`.
    pub foreground: Color,
    /// For a background of `Reset`. Make it clear to draw over a game.
    pub background: Color,
    /// The sixteen of ANSI: black, red, green, yellow, blue, magenta, cyan and grey, then their lights.
    pub ansi: [Color; 16],
}

impl Default for Palette {
    /// VGA's levels.
    fn default() -> Self {
        let ansi = core::array::from_fn(|index| {
            let level = |bit: usize| (index >> bit & 1) as u8 * 170 + (index / 8) as u8 * 85;
            Color::rgb(level(0), level(1), level(2))
        });
        Self { foreground: Color::rgb(221, 221, 221), background: Color::BLACK, ansi }
    }
}

impl Palette {
    /// `None` for `Reset`.
    #[inline]
    pub(crate) fn color(&self, color: Named) -> Option<Color> {
        use Named::*;
        const ANSI: [Named; 16] = [
            Black,
            Red,
            Green,
            Yellow,
            Blue,
            Magenta,
            Cyan,
            Gray,
            DarkGray,
            LightRed,
            LightGreen,
            LightYellow,
            LightBlue,
            LightMagenta,
            LightCyan,
            White,
        ];
        Some(match color {
            Reset => return None,
            Rgb(r, g, b) => Color::rgb(r, g, b),
            Indexed(index @ ..16) => self.ansi[usize::from(index)],
            // xterm's cube, and then its greys.
            Indexed(index @ ..232) => {
                let level =
                    |place: u8| [0, 95, 135, 175, 215, 255][usize::from((index - 16) / place % 6)];
                Color::rgb(level(36), level(6), level(1))
            }
            Indexed(index) => {
                let level = 8 + 10 * (index - 232);
                Color::rgb(level, level, level)
            }
            named => self.ansi[ANSI.iter().position(|&it| it == named)?],
        })
    }
}
