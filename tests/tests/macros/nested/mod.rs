//! A path is relative to the file that it is written in.

use font_runtime::{Font, include_bitfont};

use crate::columns;

#[test]
fn a_module_finds_the_file_beside_it() {
    const FONT: Font = include_bitfont!("capitals.png", cell = (3, 1), chars = "a");
    assert_eq!(columns(FONT, "a"), [0, 2]);
}

/// Stands for a user's macro, called from another folder.
macro_rules! sheet {
    ($path:expr, $cell:expr, $first:literal) => {
        font_runtime::include_bitfont!($path, cell = $cell, first = $first)
    };
}
pub(crate) use sheet;

/// Stands for a user's macro that names a file of its own.
macro_rules! own_sheet {
    ($spacing:literal) => {
        font_runtime::include_bitfont!(
            "capitals.png",
            cell = (3, 1),
            chars = "a",
            spacing = $spacing
        )
    };
}
pub(crate) use own_sheet;
