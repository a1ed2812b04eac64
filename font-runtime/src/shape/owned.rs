//! Caches of a font's lookups, with a copy of the font or alone.

use alloc::{boxed::Box, vec, vec::Vec};

use font_format::{Node, Packed};

use super::face::{BLOCK, Cache, Entry, Face, Followers};
use crate::Font;
use crate::outline::Scaler;

#[derive(Clone)]
pub(crate) struct OwnedFont {
    words: Box<[u64]>,
    scaler: Option<&'static Scaler>,
    cache: Box<Cache>,
}

impl OwnedFont {
    pub fn new(Font { packed: font, scaler }: Font) -> Self {
        let mut cache = Cache::of_ascii(font);
        let Cache { block_indices, blocks, .. } = &mut *cache;
        for (character, _) in font.chars() {
            let index = character as usize / BLOCK;
            if index >= block_indices.len() {
                block_indices.resize(index + 1, u16::MAX);
                block_indices[index] = blocks.len() as u16;
                blocks.push(block(font, index));
            }
        }
        Self { words: font.words().into(), scaler, cache }
    }

    pub fn font(&self) -> Font<'_> {
        Font { packed: Packed::new(&self.words), scaler: self.scaler }
    }

    pub fn face(&self) -> Face<'_> {
        Face::new(self.font().packed, Some(&self.cache))
    }
}

impl Cache {
    fn of_ascii(font: Packed) -> Box<Self> {
        let mut kerning = vec![0; if font.is_kerned() { BLOCK * BLOCK } else { 0 }];
        for (first, second, amount) in font.kerning_pairs() {
            if first.max(second) < BLOCK as u32 {
                kerning[first as usize * BLOCK + second as usize] = amount;
            }
        }
        Box::new(Self {
            ascii: block(font, 0),
            block_indices: vec![u16::MAX],
            blocks: Vec::new(),
            kerning,
        })
    }
}

/// Small caches for the first few fonts that it meets, by their ids. It keeps no copy of them.
#[derive(Clone, Default)]
pub(crate) struct AsciiCaches(Vec<(u64, Box<Cache>)>);

impl AsciiCaches {
    const MOST: usize = 16;

    pub fn face_of<'a>(&'a mut self, font: Font<'a>) -> Face<'a> {
        let index = self.0.iter().position(|it| it.0 == font.id()).unwrap_or(self.0.len());
        if index == self.0.len() && index < Self::MOST {
            self.0.push((font.id(), Cache::of_ascii(font.packed)));
        }
        Face::new(font.packed, self.0.get(index).map(|it| &*it.1))
    }

    /// Once it is full, some of its fonts may be out of use and in the way of others.
    pub fn clear_if_full(&mut self) {
        if self.0.len() == Self::MOST {
            self.0.clear();
        }
    }
}

fn block(font: Packed, index: usize) -> [Entry; BLOCK] {
    let mut block = [Entry::of(font, '\0'); BLOCK];
    for (entry, code) in block.iter_mut().zip((index * BLOCK) as u32..) {
        *entry = entry_with_node(font, char::from_u32(code).unwrap_or_default());
    }
    block
}

/// An entry that also knows its place in the trie, and so exactly which characters may follow it.
fn entry_with_node(font: Packed, character: char) -> Entry {
    let entry = Entry::of(font, character);
    if !font.has_sequences() || entry.is_never_settled() {
        return entry;
    }
    let Some(node) = font.child(Node::ROOT, character) else {
        return Entry { followers: Followers::NONE, ..entry };
    };
    let first_bytes = font.children(node).map(|it| it.0.encode_utf8(&mut [0; 4]).as_bytes()[0]);
    let own = if font.rules(node).is_empty() { Followers::NONE } else { Followers::ANY };
    let followers = first_bytes.map(Followers::starting_with).fold(own, Followers::and);
    Entry { node, followers, ..entry }
}

/// Lends so many fonts as a slice. A few need no allocation.
pub(crate) fn with_fonts<'f, R>(
    count: usize,
    font_at: &dyn Fn(usize) -> Font<'f>,
    user: impl FnOnce(&[Font<'f>]) -> R,
) -> R {
    let none = Font::__from_words(&[]);
    let (mut few, mut many) = ([none; 10], Vec::new());
    let fonts = few.get_mut(..count).unwrap_or_else(|| {
        many.resize(count, none);
        &mut many
    });
    (0..).zip(&mut *fonts).for_each(|(index, font)| *font = font_at(index));
    user(fonts)
}
