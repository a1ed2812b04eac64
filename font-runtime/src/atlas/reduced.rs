//! Giving a sprite the smaller copies that shrunken text needs.

use alloc::vec::Vec;

use super::sheet::Texel;
use super::sprite::{REDUCED, Sprite};
use super::store::Atlas;
use crate::Color;
use crate::bitmap::{Rows, reduced_lengths, reduced_row};

impl Atlas {
    /// Gives a sprite its copies, unless there is no room. They are made from its own texels, since
    /// its font may be gone. It moves, and its old texels stay for the draws that use them.
    pub fn reduce(&mut self, number: u32) -> Option<()> {
        let old = self.sprites[number as usize];
        let (size @ [width, height], [x, y]) = (old.size.map(u32::from), old.corner.map(u32::from));
        let sheet = self.sheet_of(&old);
        let (page, texel) = (&sheet.pages[usize::from(old.page)], sheet.format.texel);
        let mut colors = Vec::new();
        for y in y..y + height {
            for bytes in page.row([x, y], width).chunks(texel.len()) {
                colors.push(straight(texel, bytes));
            }
        }
        let whole: Rows = &|y, columns, visit| {
            let ink =
                columns.map(|x| (x, colors[(y * width + x) as usize])).filter(|it| it.1.a != 0);
            ink.for_each(|(x, color)| visit(x..x + 1, color));
        };

        let new = self.place(Sprite { flags: old.flags | REDUCED, ..old })?;
        let mut top = u32::from(new.corner[1]);
        for height in reduced_lengths(height) {
            let mut left = u32::from(new.corner[0]);
            for width in reduced_lengths(width) {
                let copy: Rows = &|y, columns, visit| {
                    reduced_row((whole, size), [width, height], y, columns, visit)
                };
                self.sheet_of(&new).draw(new.page, [left, top], (copy, [width, height]));
                left += width;
            }
            top += height;
        }
        self.set(number, new);
        Some(())
    }
}

/// The colour of a stored texel.
fn straight(texel: Texel, bytes: &[u8]) -> Color {
    match (texel, bytes) {
        (Texel::Premultiplied, &[r, g, b, a @ 1..=255]) => {
            let [r, g, b] =
                [r, g, b].map(|it| ((u32::from(it) * 255 + u32::from(a) / 2) / u32::from(a)) as u8);
            Color { r, g, b, a }
        }
        (_, &[r, g, b, a]) => Color { r, g, b, a },
        _ => Color { a: bytes[0], ..Color::WHITE },
    }
}
