//! Reading the trie of sequences: texts that are not drawn with one glyph for each character.

use core::ops::Range;

use crate::header::{self, NODES, RULES};
use crate::read::Packed;

/// A place in the trie, which some characters lead to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Node(u32);

impl Node {
    /// Where no character has been read.
    pub const ROOT: Self = Self(0);
}

/// Some of the four ways in which a sequence can join its neighbours, as bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Contexts(pub(crate) u8);

impl Contexts {
    /// All four.
    pub const ANY: Self = Self(15);

    /// The one in which it joins, or does not join, the characters before and after it.
    #[inline]
    pub const fn only(joins_before: bool, joins_after: bool) -> Self {
        Self(1 << (joins_before as u8 + 2 * joins_after as u8))
    }

    /// Those that are in either.
    pub const fn or(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    /// Whether any is in both.
    #[inline]
    pub const fn overlaps(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }
}

/// One cluster of a sequence. Where it leaves characters over, the next rule goes on with them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rule {
    /// Where the sequence is drawn so.
    pub contexts: Contexts,
    /// How many characters the glyph shows.
    pub chars: u8,
    /// The glyph.
    pub glyph: u32,
    /// Unless this draws the sequence rightly: a character that the font lacks, or else one that it
    /// has but cannot shape.
    pub lacks: Option<char>,
}

impl Rule {
    /// The same, as one that does not draw its sequence rightly.
    pub const fn lacking(self, character: char) -> Self {
        Self { lacks: Some(character), ..self }
    }
}

impl Packed<'_> {
    /// Whether it has a trie. The methods that take a [`Node`] need one.
    #[inline]
    pub const fn has_sequences(self) -> bool {
        self.field(header::HAS_SEQUENCES) != 0
    }

    /// Whether a sequence can match in a text that is all ASCII.
    #[inline]
    pub const fn shapes_ascii(self) -> bool {
        self.field(header::SHAPES_ASCII) != 0
    }

    /// Whether a shaper made its sequences, from the font's own rules.
    pub const fn is_from_shaper(self) -> bool {
        self.has_sequences() && self.field(header::IS_FROM_SHAPER) != 0
    }

    /// Whether its joined letters are right only in the whole stretches that it has sequences for.
    pub const fn joins_by_word(self) -> bool {
        self.has_sequences() && self.field(header::JOINS_BY_WORD) != 0
    }

    /// Where one more character leads, if a sequence goes on with it.
    pub const fn child(self, node: Node, character: char) -> Option<Node> {
        match self.column(NODES, 0).find(self.column(NODES, 1).range(node.0), character as u32) {
            Some(row) => Some(Node(row)),
            None => None,
        }
    }

    /// Each character that a sequence goes on with, and where it leads, in character order.
    pub fn children(self, node: Node) -> impl DoubleEndedIterator<Item = (char, Node)> {
        let character = move |row| char::from_u32(self.column(NODES, 0).get(row) as u32);
        self.column(NODES, 1)
            .range(node.0)
            .filter_map(move |row| Some((character(row)?, Node(row))))
    }

    /// The indices of the rules for the sequence that ends at a node.
    pub const fn rules(self, node: Node) -> Range<u32> {
        self.column(NODES, 2).range(node.0)
    }

    /// Of some rules, the index of the first that holds in a context.
    pub const fn first_rule_for(self, context: Contexts, mut rules: Range<u32>) -> Option<u32> {
        let contexts = self.column(RULES, 0);
        while rules.start < rules.end {
            if Contexts(contexts.get(rules.start) as u8).overlaps(context) {
                return Some(rules.start);
            }
            rules.start += 1;
        }
        None
    }

    /// How many characters the rule at an index shows.
    pub const fn rule_chars(self, index: u32) -> u8 {
        self.column(RULES, 1).get(index) as u8
    }

    /// The rule at an index.
    pub const fn rule(self, index: u32) -> Rule {
        Rule {
            contexts: Contexts(self.column(RULES, 0).get(index) as u8),
            chars: self.rule_chars(index),
            glyph: self.column(RULES, 2).get(index) as u32,
            lacks: match self.column(RULES, 3).get(index) {
                0 => None,
                code => char::from_u32(code as u32),
            },
        }
    }
}
