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
    /// A next character whose first byte is outside this range cannot change how it is drawn.
    pub followers: [u8; 2],
}

impl Entry {
    pub(super) const ANY_FOLLOWER: [u8; 2] = [0, u8::MAX];
    /// No character starts with this byte.
    pub(super) const NO_FOLLOWER: [u8; 2] = [u8::MAX; 2];

    /// Looks a character up in the packed words.
    pub const fn of(font: Packed, character: char) -> Self {
        let entry = Self::alone(font, character);
        let followers = match font.has_sequences() {
            _ if entry.is_never_settled(character) => Self::ANY_FOLLOWER,
            true if character.is_ascii() && !font.shapes_ascii() => [0x80, u8::MAX],
            true => Self::ANY_FOLLOWER,
            false => Self::NO_FOLLOWER,
        };
        Self { followers, ..entry }
    }

    /// The same, with no thought for what may follow it.
    pub const fn alone(font: Packed, character: char) -> Self {
        let mut kind = Kind::of(character);
        let (glyph, properties) = match character {
            // Many fonts have a picture, or nothing, at the code of the no-break space.
            '\u{a0}' => font.look_up(' '),
            _ if kind.has_glyph() => look_up_or_alike(font, character),
            _ => (None, properties_of_invisible(character)),
        };
        let (glyph, advance) = match glyph {
            Some(glyph) => (glyph, font.advance(glyph)),
            None => (NO_GLYPH, 0),
        };
        let takes_no_room = advance == 0 && glyph != NO_GLYPH;
        if matches!(kind, Kind::Letter) && (takes_no_room || properties.has(Properties::MARK)) {
            kind = Kind::Mark;
        }
        Self { glyph, advance, kind, properties, node: Node::ROOT, followers: Self::ANY_FOLLOWER }
    }

    /// Whether the shaper must look further, whatever follows its character.
    pub(super) const fn is_never_settled(&self, character: char) -> bool {
        let flags = Properties::ABSENT.and(Properties::PARTIAL).and(Properties::LINKS);
        character == '\r' || self.properties.has(flags)
    }

    /// Whether the font lacks the character.
    pub const fn is_missing(&self) -> bool {
        self.properties.has(Properties::ABSENT)
    }

    /// Whether it is drawn as it is before a character that starts with some byte.
    #[inline]
    pub const fn stands_alone(&self, next_byte: u8) -> bool {
        let [first, last] = self.followers;
        // One comparison, because either half alone would be hard for the processor to predict.
        next_byte.wrapping_sub(first) > last - first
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
    /// Between the font's first glyphs, by the first of the pair. Empty if it has no kerning.
    pub(super) kerning: List<[i16; BLOCK]>,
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
    pub(super) is_kerned: bool,
}

impl<'a> Face<'a> {
    pub const fn new(font: Packed<'a>, cache: Option<&'a Cache>) -> Self {
        Self { font, cache, is_kerned: font.is_kerned() }
    }

    pub const fn entry(&self, character: char) -> Entry {
        match self.cached(character) {
            Some(entry) => *entry,
            None => Entry::of(self.font, character),
        }
    }

    #[inline]
    pub(super) const fn cached(&self, character: char) -> Option<&'a Entry> {
        let Some(cache) = self.cache else { return None };
        let (block, at) = (character as usize / BLOCK, character as usize % BLOCK);
        let (indices, blocks) = (cache.block_indices.as_slice(), cache.blocks.as_slice());
        if block == 0 {
            Some(&cache.ascii[at])
        } else if block < indices.len() && (indices[block] as usize) < blocks.len() {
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
                cache.kerning.as_slice()[first as usize][second as usize]
            }
            _ => self.font.kerning(first, second),
        }
    }
}
