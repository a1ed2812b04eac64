//! The fonts and colours that every scene shares.

use font_runtime::{Color, Font, Style, include_bitfont};

pub const MONO: Font = include_bitfont!("../../assets/font.png");
pub const PROPORTIONAL: Font = font_runtime::fonts::PROPORTIONAL;
pub const ICONS: Font =
    include_bitfont!("../../assets/icons.png", cell = (11, 10), chars = "♥★●◆⚔⚗⚷⚑");
pub const HEBREW: Font = include_bitfont!("../../assets/hebrew.bdf");
pub const ARABIC: Font = include_bitfont!("../../assets/arabic.bdf");
/// For what the proportional font lacks.
pub const FALLBACKS: &[Font] = &[ICONS, MONO, HEBREW, ARABIC];

pub const NIGHT: Color = Color::rgb(0x14, 0x15, 0x26);
pub const DEEP: Color = Color::rgb(0x0b, 0x0c, 0x18);
pub const CARD: Color = Color::rgb(0x1d, 0x1f, 0x36);
pub const EDGE: Color = Color::rgb(0x36, 0x39, 0x5e);
pub const MUTED: Color = Color::rgb(0x8f, 0x93, 0xbd);
pub const PAPER: Color = Color::rgb(0xf2, 0xef, 0xf8);
pub const GOLD: Color = Color::rgb(0xff, 0xc8, 0x57);
pub const CORAL: Color = Color::rgb(0xff, 0x6b, 0x7a);
pub const MINT: Color = Color::rgb(0x5e, 0xe6, 0xb8);
pub const SKY: Color = Color::rgb(0x5f, 0xaf, 0xff);
pub const VIOLET: Color = Color::rgb(0xb4, 0x8c, 0xff);

pub const BODY: Style = Style::new().color(PAPER).scale(2.0);
pub const CAPTION: Style = Style::new().color(MUTED);

/// `from` at 0 and `to` at 1.
pub fn mix(from: Color, to: Color, amount: f32) -> Color {
    let amount = amount.clamp(0.0, 1.0);
    let channel = |from, to| (f32::from(from) * (1.0 - amount) + f32::from(to) * amount).round();
    let [r, g, b] = [channel(from.r, to.r), channel(from.g, to.g), channel(from.b, to.b)];
    Color::rgb(r as u8, g as u8, b as u8)
}
