//! A font's lookups as flat tables, for owners that can afford the memory.

use alloc::{boxed::Box, vec, vec::Vec};

use super::{Class, Entry, Face, Font, Heights, NO_CHARACTER, class_if_drawn};

const BLOCK: usize = 256;
const ASCII: usize = 128;
const FILTER_BITS: u32 = 16;

#[derive(Clone)]
pub(crate) struct Tables {
    words: Box<[u64]>,
    /// By glyph index.
    pub glyphs: Vec<Entry>,
    /// For each 256 characters, their index in `blocks`. Those that the font lacks share the first.
    block_indices: Vec<u16>,
    blocks: Vec<[Entry; BLOCK]>,
    /// Beside `blocks`.
    break_classes: Vec<[u8; BLOCK]>,
    ascii: [Entry; BLOCK],
    fallback: Entry,
    heights: Heights,
    ink_rows: [i32; 2],
    /// Sorted, and empty in a font with no kerning.
    pairs: Vec<(char, char, i16)>,
    ascii_pairs: Vec<i16>,
    /// A bit for the hash of each pair, which spares searching for most that are not there.
    pair_filter: Vec<u64>,
}

impl Tables {
    /// Copies a font.
    pub fn new(font: Font) -> Self {
        let packed = font.packed();
        let entry = |glyph| {
            let metrics = packed.metrics(glyph);
            let has_ink = metrics.width != 0;
            Entry { glyph, advance: metrics.advance, class: Class::Ink, has_ink }
        };
        let glyphs: Vec<Entry> = (0..packed.glyph_count()).map(entry).collect();
        let (mut block_indices, mut blocks) = (Vec::new(), vec![[Entry::MISSING; BLOCK]]);
        let (mut ascii, mut break_classes) = ([Entry::MISSING; BLOCK], vec![[0; BLOCK]]);
        for (character, glyph) in packed.chars() {
            let Some(class) = class_if_drawn(character) else { continue };
            let (code, entry) = (character as usize, Entry { class, ..glyphs[glyph as usize] });
            if code / BLOCK >= block_indices.len() {
                block_indices.resize(code / BLOCK, 0);
                block_indices.push(blocks.len() as u16);
                blocks.push([Entry::MISSING; BLOCK]);
                break_classes.push([0; BLOCK]);
            }
            let block = usize::from(block_indices[code / BLOCK]);
            blocks[block][code % BLOCK] = entry;
            if code < ASCII {
                ascii[code] = entry;
            } else {
                break_classes[block][code % BLOCK] = packed.break_class(character);
            }
        }
        let pairs: Vec<_> = packed.kerning_pairs().filter(|pair| pair.0 != NO_CHARACTER).collect();
        let mut ascii_pairs = vec![0; if pairs.is_empty() { 0 } else { ASCII * ASCII }];
        let mut pair_filter = vec![0; if pairs.is_empty() { 0 } else { (1 << FILTER_BITS) / 64 }];
        for &(left, right, amount) in &pairs {
            let hash = hash_of(left, right);
            pair_filter[hash / 64] |= 1 << (hash % 64);
            if left.is_ascii() && right.is_ascii() {
                ascii_pairs[left as usize * ASCII + right as usize] = amount;
            }
        }
        Self {
            words: font.words().into(),
            fallback: glyphs[packed.fallback as usize],
            glyphs,
            block_indices,
            blocks,
            break_classes,
            ascii,
            heights: packed.heights(),
            ink_rows: packed.ink_rows(),
            pairs,
            ascii_pairs,
            pair_filter,
        }
    }

    #[inline]
    pub fn font(&self) -> Font<'_> {
        Font::__from_words(&self.words)
    }

    #[inline(never)]
    fn search_pairs(&self, left: char, right: char) -> i16 {
        let hash = hash_of(left, right);
        if self.pair_filter[hash / 64] >> (hash % 64) & 1 == 0 {
            return 0;
        }
        let found = self.pairs.binary_search_by_key(&(left, right), |pair| (pair.0, pair.1));
        found.map_or(0, |at| self.pairs[at].2)
    }
}

fn hash_of(left: char, right: char) -> usize {
    (((left as u32) << 16 ^ right as u32).wrapping_mul(0x9e37_79b9) >> (32 - FILTER_BITS)) as usize
}

impl Face for &Tables {
    #[inline(always)]
    fn entry(&self, character: char) -> Entry {
        let code = character as usize;
        if code < ASCII {
            return self.ascii[code];
        }
        let index = self.block_indices.get(code / BLOCK).map_or(0, |&index| usize::from(index));
        self.blocks[index][code % BLOCK]
    }

    #[inline]
    fn fallback(&self) -> Entry {
        self.fallback
    }

    #[inline(always)]
    fn is_kerned(&self) -> bool {
        !self.ascii_pairs.is_empty()
    }

    #[inline(always)]
    fn kerning(&self, left: char, right: char) -> i16 {
        if self.ascii_pairs.is_empty() {
            0
        } else if (left as usize | right as usize) < ASCII {
            self.ascii_pairs[left as usize * ASCII + right as usize]
        } else {
            self.search_pairs(left, right)
        }
    }

    fn break_class(&self, character: char) -> Option<u8> {
        let code = character as usize;
        let block = |_| usize::from(self.block_indices[code / BLOCK]);
        self.find(character).map(block).map(|block| self.break_classes[block][code % BLOCK])
    }

    #[inline(always)]
    fn heights(&self) -> Heights {
        self.heights
    }

    #[inline]
    fn ink_rows(&self) -> [i32; 2] {
        self.ink_rows
    }

    #[inline(always)]
    fn ascii(&self) -> Option<&[Entry; 256]> {
        Some(&self.ascii)
    }
}
