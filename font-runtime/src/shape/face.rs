//! What a font has for one character, from its packed words or from a cache of the answers.

use font_format::{Joining, Node, Packed, Properties};

use super::kind::{Kind, is_general_mark, look_alike};

/// Glyph indices are below this. It stands for the glyph of a character that draws nothing.
pub(crate) const NO_GLYPH: u32 = 1 << 20;

/// What a font has for a character by itself.
#[derive(Clone, Copy)]
pub(crate) struct Entry {
    pub glyph: u32,
    pub advance: u16,
    pub kind: Kind,
    pub properties: Properties,
    /// Where the character leads in the font's trie. The root means that this was not looked up.
    pub node: Node,
    /// The next characters that may change how it is drawn.
    pub followers: Followers,
}

/// Some characters, by the upper four bits of their first byte.
#[derive(Clone, Copy)]
pub(crate) struct Followers(u16);

impl Followers {
    pub const NONE: Self = Self(0);
    pub const NOT_ASCII: Self = Self(0xff00);
    pub const ANY: Self = Self(u16::MAX);

    pub const fn starting_with(byte: u8) -> Self {
        Self(1 << (byte >> 4))
    }

    pub const fn and(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub const fn has_ascii(self) -> bool {
        self.0 & !Self::NOT_ASCII.0 != 0
    }

    pub const fn has(self, first_byte: u8) -> bool {
        self.0 & Self::starting_with(first_byte).0 != 0
    }
}

impl Entry {
    /// Looks a character up in the packed words.
    pub const fn of(font: Packed, character: char) -> Self {
        let mut entry = Self::alone(font, character);
        if !entry.kind.has_glyph() {
            entry.properties = properties_of_invisible(character);
        }
        let followers = match font.has_sequences() {
            _ if entry.is_never_settled() => Followers::ANY,
            true if character.is_ascii() && !font.shapes_ascii() => Followers::NOT_ASCII,
            true => Followers::ANY,
            false => Followers::NONE,
        };
        Self { followers, ..entry }
    }

    /// The same, with no thought for its neighbours.
    pub const fn alone(font: Packed, character: char) -> Self {
        let mut kind = Kind::of(character);
        let (glyph, properties) = match character {
            // Many fonts have a picture, or nothing, at the code of the no-break space.
            '\u{a0}' => font.look_up(' '),
            _ if kind.has_glyph() => look_up_or_alike(font, character),
            _ => (None, Properties::NONE),
        };
        let (glyph, advance) = match glyph {
            Some(glyph) => (glyph, font.advance(glyph)),
            None => (NO_GLYPH, 0),
        };
        let takes_no_room = advance == 0 && glyph != NO_GLYPH;
        if matches!(kind, Kind::Letter) && (takes_no_room || properties.has(Properties::MARK)) {
            kind = Kind::Mark;
        }
        Self { glyph, advance, kind, properties, node: Node::ROOT, followers: Followers::ANY }
    }

    /// Whether the shaper must look further, whatever follows its character.
    pub(super) const fn is_never_settled(&self) -> bool {
        let flags = Properties::ABSENT.and(Properties::PARTIAL).and(Properties::LINKS);
        !self.kind.has_glyph() || self.properties.has(flags)
    }

    /// Whether the font lacks the character.
    pub const fn is_missing(&self) -> bool {
        self.properties.has(Properties::ABSENT)
    }
}

const fn look_up_or_alike(font: Packed, character: char) -> (Option<u32>, Properties) {
    let mut wanted = character;
    loop {
        return match (font.look_up(wanted), look_alike(wanted)) {
            ((None, _), Some(other)) => {
                wanted = other;
                continue;
            }
            ((None, absent), _) if is_general_mark(wanted) => {
                (None, absent.and(Properties::MARK).and(Properties::TRANSPARENT))
            }
            (found, _) => found,
        };
    }
}

/// Letters join across most of them, but not into or out of an isolate.
const fn properties_of_invisible(character: char) -> Properties {
    match character {
        '\u{200d}' => {
            Properties::NONE.with_joining(Joining::Cursive, Joining::Cursive).and(Properties::LINKS)
        }
        '\0'..='\u{9f}' | '\u{200c}' | '\u{2028}' | '\u{2029}' | '\u{2066}'..='\u{2069}' => {
            Properties::NONE
        }
        _ => Properties::TRANSPARENT,
    }
}

/// Characters are cached in blocks of this many. ASCII is the first.
pub(super) const BLOCK: usize = 128;

/// A font's answers as flat tables, for owners that can afford the memory.
#[derive(Clone)]
pub(crate) struct Cache {
    pub(super) ascii: [Entry; BLOCK],
    /// For each block, its index in `blocks`, or else one that is too large.
    pub(super) block_indices: List<u16>,
    pub(super) blocks: List<[Entry; BLOCK]>,
    /// Between the font's first glyphs, in a row for each first of a pair. Empty if it has no kerning.
    pub(super) kerning: List<i16>,
}

#[cfg(feature = "alloc")]
type List<T> = alloc::vec::Vec<T>;
#[cfg(not(feature = "alloc"))]
type List<T> = [T; 0];

/// A font, with its cache if it has one.
#[derive(Clone, Copy)]
pub(crate) struct Face<'a> {
    pub font: Packed<'a>,
    cache: Option<&'a Cache>,
    /// The cache's first block, or nothing.
    pub(super) ascii: &'a [Entry],
    pub(super) is_kerned: bool,
}

impl<'a> Face<'a> {
    pub const fn new(font: Packed<'a>, cache: Option<&'a Cache>) -> Self {
        let ascii = match cache {
            Some(cache) => cache.ascii.as_slice(),
            None => &[],
        };
        Self { font, cache, ascii, is_kerned: font.is_kerned() }
    }

    pub const fn entry(&self, character: char) -> Entry {
        match self.cached(character) {
            Some(entry) => *entry,
            None => Entry::of(self.font, character),
        }
    }

    #[inline]
    pub(super) const fn cached(&self, character: char) -> Option<&'a Entry> {
        if (character as usize) < self.ascii.len() {
            return Some(&self.ascii[character as usize]);
        }
        let Some(cache) = self.cache else { return None };
        let (block, at) = (character as usize / BLOCK, character as usize % BLOCK);
        let (indices, blocks) = (cache.block_indices.as_slice(), cache.blocks.as_slice());
        if block < indices.len() && (indices[block] as usize) < blocks.len() {
            Some(&blocks[indices[block] as usize][at])
        } else {
            None
        }
    }

    /// What to add to the pen between two glyphs.
    #[inline]
    pub const fn kerning(&self, first: u32, second: u32) -> i16 {
        match self.cache {
            _ if !self.is_kerned => 0,
            Some(cache) if ((first | second) as usize) < BLOCK => {
                cache.kerning.as_slice()[first as usize * BLOCK + second as usize]
            }
            _ => self.font.kerning(first, second),
        }
    }
}
