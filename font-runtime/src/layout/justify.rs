//! Stretching a wrapped line to the width of its box.
//!
//! The spare room is shared among the spaces, and the gaps before Chinese and Japanese characters.
//! An indent and all before a tab stay as they are.

use super::item::{Item, items};
use super::line::{Ending, Line, Placed, Run, narrowed};
use super::units::wrap_limit;
use crate::Align;
use crate::shape::Kind;
use crate::text::TextData;

#[derive(Clone, Copy)]
pub(super) struct Justifier {
    /// The index of the last cluster that keeps its place.
    first: u32,
    gaps: i64,
    /// In the text's grain.
    spare: i64,
}

impl Justifier {
    /// Widens a line that is justified and can stretch. `clusters` gives those that it has.
    pub fn of<I: Iterator<Item = (Run, Placed)>>(
        text: &TextData,
        line: &mut Line,
        clusters: impl FnOnce() -> I,
    ) -> Option<Self> {
        let is_wrapped = matches!(line.ending, Ending::Wrapped | Ending::Hyphenated);
        if !is_wrapped || line.align.unwrap_or(text.style.align) != Align::Justify {
            return None;
        }
        let (mut first, mut gaps) = (None, 0);
        for (index, item) in
            (0..line.shown).zip(items(text, text.content, line, [0; 2], clusters()))
        {
            match item.kind() {
                Kind::Tab => (first, gaps) = (None, 0),
                Kind::Letter if first.is_none() => first = Some(index),
                _ => gaps += i64::from(first.is_some() && has_gap(&item)),
            }
        }
        let limit = wrap_limit(text)?;
        let spare = (limit - i64::from(line.width)) / text.grain();
        let justifier = Self { first: first.filter(|_| gaps != 0 && spare > 0)?, gaps, spare };
        line.width = narrowed(i64::from(line.width) + spare * text.grain());
        Some(justifier)
    }

    /// The line's clusters in their new places.
    pub fn apply<'a, I: Iterator<Item = (Run, Placed)>>(
        self,
        text: &'a TextData<'a>,
        line: &Line,
        clusters: I,
    ) -> impl Iterator<Item = (Run, Placed)> + use<'a, I> {
        let (shift, mut passed) = (move |gaps| self.spare * gaps / self.gaps * text.grain(), 0);
        (0..).zip(items(text, text.content, line, [0; 2], clusters)).map(move |(index, item)| {
            let is_widened = index > self.first && item.is_shown && has_gap(&item);
            let before = item.x() + shift(passed);
            passed += i64::from(is_widened);
            let (len, kind) = (item.placed.len() as u8, item.kind());
            let placed = match kind {
                Kind::Space if is_widened => {
                    Placed::blank(before, item.end + shift(passed) - before, len, kind)
                }
                _ => Placed::new(item.x() + shift(passed), item.placed.glyph(), len, kind),
            };
            (item.run, placed)
        })
    }
}

fn has_gap(item: &Item) -> bool {
    let is_ideograph = matches!(item.character,
        '\u{2e80}'..='\u{2fdf}' | '\u{3041}'..='\u{30ff}' | '\u{3400}'..='\u{9fff}' | '\u{f900}'..='\u{faff}' | '\u{20000}'..='\u{3ffff}');
    item.kind() == Kind::Space || item.kind() == Kind::Letter && is_ideograph
}
