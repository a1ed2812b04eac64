//! Finding the longest sequence of a font's trie that a text starts with.

use font_format::{Contexts, Node, Properties};

use super::chars::Chars;
use super::face::{Entry, Face};

/// Some characters that a font has rules for.
#[derive(Clone, Copy)]
pub(super) struct Sequence {
    /// The index of the rule for its first cluster.
    pub rule: u32,
    pub chars: u8,
}

/// The surroundings of a place in a text.
#[derive(Clone, Copy)]
pub(super) struct Surroundings {
    /// Those of the last character before it that is not transparent.
    pub previous: Properties,
    /// The character after all that may be matched.
    pub beyond: Option<char>,
}

/// The longest that starts with a character, whose entry is `first` and which `rest` follows.
pub(super) const fn longest(
    face: &Face,
    (character, first): (char, Entry),
    mut rest: Chars,
    around: Surroundings,
) -> Option<Sequence> {
    let font = face.font;
    let mut node = match first.node {
        _ if !font.has_sequences() => None,
        Node::ROOT => font.child(Node::ROOT, character),
        node => Some(node),
    };
    let joins_before = around.previous.joins(first.properties);
    let (mut longest, mut last, mut end, mut chars) = (None, first.properties, first.properties, 1);
    while let Some(here) = node {
        let rules = font.rules(here);
        if rules.start != rules.end {
            let context = Contexts::only(joins_before, joins_next(face, last, rest, around.beyond));
            // Several clusters must not end by taking the start of one more.
            if let Some(rule) = font.first_rule_for(context, rules)
                && !(font.rule_chars(rule) < chars && leads_on(face, end, rest))
            {
                longest = Some(Sequence { rule, chars });
            }
        }
        let Some(next) = rest.next() else { break };
        (node, chars) = (font.child(here, next), chars + 1);
        if node.is_some() {
            end = face.entry(next).properties;
            last = solid(last, end);
        }
    }
    longest
}

/// Whether the character that comes next belongs with one that has some properties.
const fn leads_on(face: &Face, last: Properties, rest: Chars) -> bool {
    matches!(rest.peek(), Some(next) if last.leads_into(face.entry(next).properties))
}

/// The properties that count for joining once a character has followed another.
#[inline]
pub(super) const fn solid(earlier: Properties, later: Properties) -> Properties {
    if later.has(Properties::TRANSPARENT) { earlier } else { later }
}

/// Whether a character joins the next that is not transparent.
const fn joins_next(face: &Face, own: Properties, mut rest: Chars, beyond: Option<char>) -> bool {
    if !own.may_join_next() {
        return false;
    }
    while let Some(next) = rest.next() {
        let next = face.entry(next).properties;
        if !next.has(Properties::TRANSPARENT) {
            return own.joins(next);
        }
    }
    matches!(beyond, Some(next) if own.joins(face.entry(next).properties))
}
