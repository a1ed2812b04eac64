//! The colours that need no naming.

use crate::Color;

/// With their values in CSS.
const COMMON: [(&str, u32); 24] = [
    ("aqua", 0x00ffff),
    ("black", 0x000000),
    ("blue", 0x0000ff),
    ("brown", 0xa52a2a),
    ("cyan", 0x00ffff),
    ("fuchsia", 0xff00ff),
    ("gold", 0xffd700),
    ("gray", 0x808080),
    ("green", 0x008000),
    ("grey", 0x808080),
    ("lime", 0x00ff00),
    ("magenta", 0xff00ff),
    ("maroon", 0x800000),
    ("navy", 0x000080),
    ("olive", 0x808000),
    ("orange", 0xffa500),
    ("pink", 0xffc0cb),
    ("purple", 0x800080),
    ("red", 0xff0000),
    ("silver", 0xc0c0c0),
    ("teal", 0x008080),
    ("violet", 0xee82ee),
    ("white", 0xffffff),
    ("yellow", 0xffff00),
];

pub(super) fn common(name: &str) -> Option<Color> {
    let (_, rgb) = COMMON.iter().find(|(known, _)| known.eq_ignore_ascii_case(name.trim()))?;
    Some(Color::from_pixel(rgb << 8 | 0xff))
}
