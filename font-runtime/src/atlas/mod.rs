//! The pictures of glyphs, packed into 2D images for a renderer to upload.
//!
//! A font's ink is drawn in when the font is added. Outlines, bold and italic, and the smaller
//! copies that shrunken text needs, are drawn when they are first used.

mod font;
mod free_list;
mod sheet;
pub(crate) mod sprite;

use alloc::{sync::Arc, vec, vec::Vec};

pub(crate) use font::{AtlasFont, AtlasFonts};
use font_format::Packed;
use free_list::FreeList;
pub(crate) use sheet::{Image, PAGE_SIDE};
use sheet::{Sheet, Shelves};
use sprite::{COLORED, MADE, REDUCED, SPRITE_LIMIT, Sprite, SpriteTable};

use crate::Font;
use crate::bitmap::{Bitmap, Variant, joining_edges, reduced_lengths};

/// Why a font was not added.
#[derive(Clone, Copy)]
pub(crate) enum Refusal {
    /// Its pictures take this many bytes, and its sheet can hold that many.
    NoRoom {
        bytes: usize,
        capacity: usize,
    },
    TooManyGlyphs(u32),
}

struct Resident {
    font: Arc<AtlasFont>,
    /// In the sheet of masks, and in that of colours.
    shelves: [Shelves; 2],
    /// Those that have been numbered, each with its first sprite. The plain ink comes first.
    variants: Vec<(Variant, u32)>,
}

pub(crate) struct Atlas {
    /// Masks, then colours.
    sheets: [Sheet; 2],
    sprites: SpriteTable,
    free_numbers: FreeList,
    /// Least recently asked for first.
    residents: Vec<Resident>,
    most_pages: u32,
    /// Counts the times that sprites were dropped, after which they must be asked for again.
    pub evictions: usize,
    /// Counts the times that sprites moved, after which earlier draws need the earlier images.
    pub repacks: usize,
}

impl Atlas {
    pub fn new(most_pages: u32) -> Self {
        Self {
            sheets: Self::empty_sheets(most_pages),
            sprites: SpriteTable::new(),
            free_numbers: FreeList::new(1..SPRITE_LIMIT),
            residents: Vec::new(),
            most_pages,
            evictions: 0,
            repacks: 0,
        }
    }

    fn empty_sheets(most_pages: u32) -> [Sheet; 2] {
        [Sheet::new(1, most_pages), Sheet::new(4, most_pages)]
    }

    /// The sprite table, the masks and the colours.
    pub fn images(&mut self) -> [&mut Image; 3] {
        let [masks, colors] = &mut self.sheets;
        [&mut self.sprites.image, &mut masks.image, &mut colors.image]
    }

    /// Least recently asked for first.
    pub fn fonts(&self) -> impl DoubleEndedIterator<Item = &Arc<AtlasFont>> + ExactSizeIterator {
        self.residents.iter().map(|resident| &resident.font)
    }

    fn index_of(&self, font_id: u64) -> Option<usize> {
        self.fonts().position(|held| held.id == font_id)
    }

    /// A font that it holds, which then counts as the latest asked for.
    pub fn get(&mut self, font: Font) -> Option<Arc<AtlasFont>> {
        let resident = self.residents.remove(self.index_of(font.id())?);
        self.residents.push(resident);
        self.fonts().next_back().cloned()
    }

    /// Draws a font's ink in. A refusal changes nothing.
    pub fn add(&mut self, font: Font) -> Result<Arc<AtlasFont>, Refusal> {
        let packed = font.packed();
        let (count, sheet) = (packed.glyph_count(), &self.sheets[usize::from(!packed.is_mask)]);
        let (mut bounds, mut bytes) = ([0; 4], 0);
        for glyph in 0..count {
            let bitmap = Bitmap::new(&packed, glyph, Variant::PLAIN);
            let ([left, top], [width, height]) = (bitmap.offset().map(i64::from), bitmap.size());
            let (right, bottom) = (left + i64::from(width), top + i64::from(height));
            bounds = [
                bounds[0].min(left),
                bounds[1].min(top),
                bounds[2].max(right),
                bounds[3].max(bottom),
            ];
            bytes += (width * height * sheet.image.bytes_per_texel) as usize;
        }
        let no_room = Refusal::NoRoom { bytes, capacity: sheet.capacity() };
        let numbers =
            self.free_numbers.take(count, SPRITE_LIMIT).ok_or(Refusal::TooManyGlyphs(count))?;
        let Some((shelves, places)) = self.place_ink(&packed) else {
            self.free_numbers.give_back(numbers);
            return Err(no_room);
        };
        let font = Arc::new(AtlasFont::new(font, bounds, bytes));
        self.sprites.allocate(numbers.end);
        font.set_first_sprite(Variant::PLAIN, numbers.start);
        self.draw_ink(&font, numbers.start, &places);
        self.residents.push(Resident {
            font: font.clone(),
            shelves,
            variants: vec![(Variant::PLAIN, numbers.start)],
        });
        Ok(font)
    }

    /// Finds a place for each glyph, or else changes nothing.
    fn place_ink(&mut self, font: &Packed) -> Option<([Shelves; 2], Vec<[u32; 2]>)> {
        let (index, mut shelves) = (usize::from(!font.is_mask), <[Shelves; 2]>::default());
        let sheet = &mut self.sheets[index];
        let (width_before, mut places) = (sheet.width, Vec::new());
        for glyph in 0..font.glyph_count() {
            let size = Bitmap::new(font, glyph, Variant::PLAIN).size();
            let Some(place) = sheet.place(&mut shelves[index], size) else {
                sheet.release(core::mem::take(&mut shelves[index]));
                sheet.width = width_before;
                return None;
            };
            places.push(place);
        }
        Some((shelves, places))
    }

    fn draw_ink(&mut self, font: &AtlasFont, first_sprite: u32, places: &[[u32; 2]]) {
        let packed = font.tables.font().packed();
        for (glyph, &place) in (0..).zip(places) {
            self.draw(font, &packed, glyph, (Variant::PLAIN, first_sprite), place, false);
        }
    }

    /// The first sprite of a variant of a font, if it has been numbered.
    pub fn first_sprite(&self, font: &AtlasFont, variant: Variant) -> Option<u32> {
        let variants = &self.residents[self.index_of(font.id)?].variants;
        variants.iter().find(|numbered| numbered.0 == font.simplest(variant)).map(|it| it.1)
    }

    /// Gives a new variant of a font its sprite numbers, and returns the first.
    pub fn number(&mut self, font: &AtlasFont, variant: Variant) -> Option<u32> {
        let index = self.index_of(font.id)?;
        let numbers = self.free_numbers.take(font.glyph_count(), SPRITE_LIMIT)?;
        self.sprites.allocate(numbers.end);
        self.residents[index].variants.push((font.simplest(variant), numbers.start));
        self.make_variants_if_small(index);
        font.set_first_sprite(variant, numbers.start);
        Some(numbers.start)
    }

    fn make_variants_if_small(&mut self, index: usize) {
        let Resident { font, variants, .. } = &self.residents[index];
        if font.is_small() {
            let font = font.clone();
            let mut numbers = variants
                .clone()
                .into_iter()
                .flat_map(|(_, first)| first..first + font.glyph_count());
            font.set_whole(
                numbers.all(|number| self.has(number, false) || self.make(number, false).is_some()),
            );
        }
    }

    /// Whether a sprite is drawn in, with its smaller copies if `is_reduced`.
    #[inline(always)]
    pub fn has(&self, number: u32, is_reduced: bool) -> bool {
        self.sprites.flags(number) & if is_reduced { REDUCED } else { MADE } != 0
    }

    /// Draws a sprite in, unless there is no room. One that gains copies moves, and its old pixels
    /// stay for the draws that use them.
    #[cold]
    pub fn make(&mut self, number: u32, is_reduced: bool) -> Option<()> {
        let (resident, variant, first) = self.residents.iter_mut().find_map(|resident| {
            let count = resident.font.glyph_count();
            let owns = |(_, first): &(Variant, u32)| (*first..first + count).contains(&number);
            let (variant, first) = resident.variants.iter().copied().find(owns)?;
            Some((resident, variant, first))
        })?;
        let (font, glyph) = (resident.font.clone(), number - first);
        let packed = font.tables.font().packed();
        let size = Bitmap::new(&packed, glyph, variant).size();
        let size = size.map(|side| lengths(side, is_reduced).sum());
        let index = sheet_of(&font, variant);
        let place = self.sheets[index].place(&mut resident.shelves[index], size)?;
        self.draw(&font, &packed, glyph, (variant, first), place, is_reduced);
        Some(())
    }

    /// Writes a picture at its place, and its sprite.
    #[inline(never)]
    fn draw(
        &mut self,
        font: &AtlasFont,
        packed: &Packed,
        glyph: u32,
        (variant, first_sprite): (Variant, u32),
        [left, top]: [u32; 2],
        is_reduced: bool,
    ) {
        let (bitmap, index) = (Bitmap::new(packed, glyph, variant), sheet_of(font, variant));
        let (sheet, size) = (&mut self.sheets[index], bitmap.size());
        sheet.allocate();
        let mut row = top;
        for height in lengths(size[1], is_reduced) {
            for y in 0..height {
                let mut column = left;
                for width in lengths(size[0], is_reduced) {
                    sheet.write_row(row, column..column + width, |visit| {
                        bitmap.reduced_row([width, height], y, 0..width, visit)
                    });
                    column += width;
                }
                row += 1;
            }
        }

        let edges = joining_edges(&bitmap, || font.draws_boxes[glyph as usize]);
        let flags = (0..4).map(|side| u32::from(edges[side]) << side).sum::<u32>()
            | MADE
            | if is_reduced { REDUCED } else { 0 }
            | if index == 0 { 0 } else { COLORED };
        let sprite = Sprite {
            corner: [left as u16, (top % PAGE_SIDE) as u16],
            page: (top / PAGE_SIDE) as u16,
            flags: flags as u16,
            size: size.map(|side| side as u16),
            offset: bitmap.offset().map(|at| at.max(i16::MIN.into()) as i16),
        };
        self.sprites.set(first_sprite + glyph, sprite);
    }

    /// Drops the font at an index of [`fonts`](Self::fonts).
    pub fn remove(&mut self, index: usize) {
        let Resident { font, shelves, variants } = self.residents.remove(index);
        self.sheets.iter_mut().zip(shelves).for_each(|(sheet, shelves)| sheet.release(shelves));
        for (_, first) in variants {
            let numbers = first..first + font.glyph_count();
            numbers.clone().for_each(|number| self.sprites.set(number, Sprite::default()));
            self.free_numbers.give_back(numbers);
        }
        self.evictions += 1;
    }

    /// Gives memory back if the fonts that remain fill little of it. Sprites keep their numbers.
    pub fn shrink(&mut self) {
        // With room to spare in both sheets, all that is there now is sure to fit again.
        if !self.sheets.iter().any(Sheet::is_mostly_free)
            || self.sheets.iter().any(Sheet::is_half_full)
        {
            return;
        }
        (self.sheets, self.sprites) = (Self::empty_sheets(self.most_pages), SpriteTable::new());
        self.sprites.allocate(self.free_numbers.taken_end());
        for index in 0..self.residents.len() {
            let font = self.residents[index].font.clone();
            let (shelves, places) =
                self.place_ink(&font.tables.font().packed()).unwrap_or_default();
            self.residents[index].shelves = shelves;
            self.draw_ink(&font, self.residents[index].variants[0].1, &places);
            self.make_variants_if_small(index);
        }
        (self.evictions, self.repacks) = (self.evictions + 1, self.repacks + 1);
    }
}

fn sheet_of(font: &AtlasFont, variant: Variant) -> usize {
    usize::from(!font.is_mask && variant.is_ink())
}

/// The lengths of the pictures that lie side by side in a sprite.
fn lengths(side: u32, is_reduced: bool) -> impl Iterator<Item = u32> {
    reduced_lengths(side).take(if is_reduced { usize::MAX } else { 1 })
}
