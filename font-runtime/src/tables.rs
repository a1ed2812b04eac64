//! A font's lookups as flat tables, for owners that can afford the memory.

use alloc::{boxed::Box, vec, vec::Vec};

use crate::Font;
use crate::layout::{Entry, Face};

const MISSING: Entry = Entry { glyph: u32::MAX, advance: 0, has_ink: false };
const PAGE: usize = 256;
const ASCII: usize = 128;

pub(crate) struct Tables {
    words: Box<[u64]>,
    /// By glyph index.
    pub glyphs: Vec<Entry>,
    /// For each 256 characters, where they start in `entries`. Absent pages share one.
    pages: Vec<u32>,
    entries: Vec<Entry>,
    fallback: Entry,
    heights: [i32; 2],
    /// Sorted, and empty in a font with no kerning.
    pairs: Vec<(char, char, i16)>,
    ascii_pairs: Vec<i16>,
}

impl Tables {
    /// Copies a font. Its entries number the glyphs from `first_glyph`.
    pub fn new(font: Font, first_glyph: u32) -> Self {
        let packed = font.packed();
        let entry = |index| {
            let metrics = packed.metrics_out_of_line(index);
            Entry {
                glyph: first_glyph + index,
                advance: metrics.advance,
                has_ink: metrics.width != 0,
            }
        };
        let glyphs: Vec<Entry> = (0..packed.glyph_count()).map(entry).collect();
        let (mut pages, mut entries) = (Vec::new(), vec![MISSING; PAGE]);
        for (character, glyph) in packed.chars() {
            let page = character as usize / PAGE;
            if page >= pages.len() {
                pages.resize(page, 0);
                pages.push(entries.len() as u32);
                entries.resize(entries.len() + PAGE, MISSING);
            }
            entries[pages[page] as usize + character as usize % PAGE] = glyphs[glyph as usize];
        }
        let pairs: Vec<_> = packed.kerning_pairs().collect();
        let mut ascii_pairs = vec![0; if pairs.is_empty() { 0 } else { ASCII * ASCII }];
        for &(left, right, amount) in
            pairs.iter().filter(|pair| matches!(pair.0, ' '..='~') && pair.1.is_ascii())
        {
            ascii_pairs[left as usize * ASCII + right as usize] = amount;
        }
        let fallback = glyphs[packed.fallback as usize];
        Self {
            words: font.words().into(),
            glyphs,
            pages,
            entries,
            fallback,
            heights: packed.heights(),
            pairs,
            ascii_pairs,
        }
    }

    /// Kerning by `left << 7 | right`, with none after a control character. Empty if not kerned.
    #[cfg(any(feature = "wgpu-30", feature = "wgpu-31"))]
    #[inline]
    pub fn ascii_pairs(&self) -> &[i16] {
        &self.ascii_pairs
    }

    #[inline]
    pub fn font(&self) -> Font<'_> {
        Font::__from_words(&self.words)
    }
}

impl Face for &Tables {
    #[inline(always)]
    fn find(&self, character: char) -> Option<Entry> {
        let page = *self.pages.get(character as usize / PAGE)?;
        let entry = self.entries[page as usize + character as usize % PAGE];
        if entry.glyph == MISSING.glyph { None } else { Some(entry) }
    }

    #[inline]
    fn fallback(&self) -> Entry {
        self.fallback
    }

    #[inline(always)]
    fn kerning(&self, left: char, right: char) -> i16 {
        if self.pairs.is_empty() {
            0
        } else if (left as usize | right as usize) < ASCII {
            self.ascii_pairs[left as usize * ASCII + right as usize]
        } else {
            let found = self.pairs.binary_search_by_key(&(left, right), |pair| (pair.0, pair.1));
            found.map_or(0, |at| self.pairs[at].2)
        }
    }

    #[inline(always)]
    fn heights(&self) -> [i32; 2] {
        self.heights
    }
}
