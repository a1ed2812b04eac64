//! A long text that is kept in pieces, one for each stretch between two line feeds.
//!
//! Nothing before a line feed bears on the lines after it, but for their places. So an edit lays
//! out only the pieces that it touches.

use alloc::collections::{BTreeMap, VecDeque};
use alloc::{boxed::Box, string::String, vec::Vec};
use core::ops::Range;

use super::lines::{LineStore, Lines, Stored};
use super::row::Row;
use super::stored::Layout;
use super::units::{in_units, wrap_limit};
use crate::shape::Face;
use crate::shared::Shared;
use crate::text::{Content, StoredSpan, StyledString, Summary, TextData};
use crate::{Align, Style};

/// What lies before a piece.
#[derive(Clone, Copy, Default)]
struct Offset {
    bytes: usize,
    chars: usize,
    lines: usize,
    top: i64,
}

/// It never changes, so a copy of the text, as a label takes, can share it.
#[derive(Clone)]
struct Piece {
    /// Its bytes, without the line feed after it.
    len: usize,
    spans: Box<[StoredSpan]>,
    layout: Layout,
    /// Whether it has a character that its fonts lack, and so more fonts could change it.
    lacks_glyphs: bool,
}

/// The fonts that its spans name are kept by the owner, who gives them in a `TextData`'s content.
#[derive(Clone, Default)]
pub(crate) struct Pieces {
    /// All the characters, after `dropped` bytes that were cut from the front.
    string: String,
    dropped: usize,
    /// Only the differences between offsets mean anything, so an edit can move either side.
    list: VecDeque<(Offset, Shared<Piece>)>,
    totals: Totals,
    /// What they were laid out with.
    style: Style,
    fallbacks: Vec<u64>,
}

/// What must be known of all the pieces without visiting them.
#[derive(Clone, Default)]
struct Totals {
    /// How many lines have each width.
    widths: BTreeMap<i32, isize>,
    /// How many pieces have each of these.
    backgrounds: isize,
    animations: isize,
    alignments: isize,
    lacking: isize,
    /// These never fall, as they only bound how far ink can reach.
    largest_scale: u8,
    thickest_outline: u8,
}

impl Pieces {
    /// Lays out a string, with the fonts and the style of `text`.
    pub fn new(styled: &StyledString, text: &TextData) -> Self {
        let fallbacks = text.fallbacks.iter().map(|font| font.id()).collect();
        let mut pieces = Self { style: text.style, fallbacks, ..Self::default() };
        pieces.string.push_str(&styled.string);
        pieces.splice(0..0, styled, None, text);
        pieces
    }

    pub fn as_str(&self) -> &str {
        &self.string[self.dropped..]
    }

    /// Whether laying it out again for `text` would give the same lines.
    fn suit(&self, text: &TextData) -> bool {
        let mut ids = text.fallbacks.iter().map(|font| font.id());
        flow_of(&TextData { style: self.style, ..*text }) == flow_of(text)
            && self.fallbacks.iter().all(|&id| ids.next() == Some(id))
            && (self.totals.lacking == 0 || ids.all(|id| self.fallbacks.contains(&id)))
    }

    /// Lays it out again for `text`, unless it [suits](Self::suit) that already.
    pub fn adapt(&mut self, text: &TextData) {
        if self.suit(text) {
            self.fallbacks
                .extend(text.fallbacks[self.fallbacks.len()..].iter().map(|font| font.id()));
        } else {
            *self = Self::new(&self.to_styled(), text);
        }
    }

    /// Its lines. They are laid out again if `text` has another style, or more fonts that it needs.
    pub fn lines<'a>(&'a self, text: &'a TextData<'a>) -> Lines<'a> {
        match self.suit(text) {
            true => Lines::new(text, Stored::Borrowed(self)),
            false => Lines::new(text, Stored::Owned(Box::new(Self::new(&self.to_styled(), text)))),
        }
    }

    pub fn lacks_glyphs(&self, text: &TextData) -> bool {
        match self.suit(text) {
            true => self.totals.lacking != 0,
            false => Self::new(&self.to_styled(), text).totals.lacking != 0,
        }
    }

    fn to_styled(&self) -> StyledString {
        let mut styled = StyledString::default();
        self.copy(0..self.as_str().len(), &mut styled);
        styled
    }

    /// Puts `new` in the place of some whole characters.
    pub fn replace(&mut self, bytes: Range<usize>, new: &StyledString, text: &TextData) {
        let [first, last] =
            [bytes.start, bytes.end].map(|byte| self.index_where(|it| it.bytes <= byte));
        let (first_bytes, mut edited) = (self.bytes_of(first), StyledString::default());
        self.copy(first_bytes.start..bytes.start, &mut edited);
        edited.append(new);
        self.copy(bytes.end..self.bytes_of(last).end, &mut edited);
        let keeps_first = bytes.start == first_bytes.end
            && new.string.starts_with('\n')
            && text.style.max_lines == usize::MAX
            && !self.as_str()[first_bytes].ends_with('\r');
        let kept = keeps_first.then(|| self.list[first].1.clone());
        self.replace_string(bytes, &new.string);
        self.splice(first..last + 1, &edited, kept, text);
    }

    pub fn summary(&self) -> Summary {
        let Totals { backgrounds, animations, alignments, largest_scale, thickest_outline, .. } =
            self.totals;
        Summary {
            has_background: backgrounds != 0,
            is_animated: animations != 0,
            is_aligned: alignments != 0,
            largest_scale,
            thickest_outline,
        }
    }

    /// The spans of the piece that holds a byte, and the index of the byte in that piece.
    pub fn spans_at(&self, byte: usize) -> (&[StoredSpan], usize) {
        let index = self.index_where(|offset| offset.bytes <= byte);
        (&self.list[index].1.spans, byte - self.offset_of(index).bytes)
    }

    fn offset_of(&self, index: usize) -> Offset {
        self.list[index].0.minus(self.list[0].0)
    }

    fn bytes_of(&self, index: usize) -> Range<usize> {
        let start = self.offset_of(index).bytes;
        start..start + self.list[index].1.len
    }

    /// The last piece whose offset passes a test, which that of the first does.
    fn index_where(&self, test: impl Fn(Offset) -> bool) -> usize {
        let origin = self.list[0].0;
        self.list.partition_point(|(offset, _)| test(offset.minus(origin))) - 1
    }

    /// Adds some of its bytes, with their spans, to a string.
    fn copy(&self, bytes: Range<usize>, out: &mut StyledString) {
        for index in self.index_where(|it| it.bytes <= bytes.start)..self.list.len() {
            let start = self.offset_of(index).bytes;
            if start >= bytes.end {
                break;
            }
            let piece = &self.list[index].1;
            let part = bytes.start.saturating_sub(start)..(bytes.end - start).min(piece.len + 1);
            out.push_part(&self.as_str()[start..], &piece.spans, part);
        }
    }

    /// Text that is cut from the front only moves when it is most of the string.
    fn replace_string(&mut self, bytes: Range<usize>, new: &str) {
        if bytes.start == 0 && new.is_empty() {
            self.dropped += bytes.end;
        } else {
            self.string.replace_range(self.dropped + bytes.start..self.dropped + bytes.end, new);
        }
        if self.dropped > self.string.len() / 2 {
            self.string.drain(..core::mem::take(&mut self.dropped));
        }
        if self.string.capacity() > 4 * self.string.len() {
            self.string.shrink_to(2 * self.string.len());
        }
    }

    /// Puts the pieces of a string in the place of others. The first is `kept`, if that is given.
    fn splice(
        &mut self,
        old: Range<usize>,
        styled: &StyledString,
        mut kept: Option<Shared<Piece>>,
        text: &TextData,
    ) {
        let mut offset = self.list.get(old.start).map_or(Offset::default(), |entry| entry.0);
        for (_, piece) in self.list.drain(old.clone()) {
            self.totals.count(&piece, -1);
        }
        let is_at_end = old.start == self.list.len();
        let (mut added, mut scratch) = (Vec::new(), Layout::default());
        let mut add = |part: &StyledString, is_last: bool| {
            let lay_out = || Shared::new(Piece::new(part, is_last, text, &mut scratch));
            let piece = kept.take().unwrap_or_else(lay_out);
            self.totals.count(&piece, 1);
            let size = piece.size(&part.string, &text.style);
            added.push((offset, piece));
            offset = offset.plus(size);
        };
        // With a limit on the lines, each depends on all that come before it.
        if text.style.max_lines != usize::MAX {
            add(styled, true);
        } else {
            let mut parts = styled.split_lines().peekable();
            while let Some(part) = parts.next() {
                add(&part, is_at_end && parts.peek().is_none());
            }
        }
        self.insert(old.start, added, offset);
    }

    /// Inserts pieces that end at an offset, and moves whichever side is shorter to meet them.
    fn insert(&mut self, index: usize, added: Vec<(Offset, Shared<Piece>)>, end: Offset) {
        let (count, next) = (added.len(), self.list.get(index).map_or(end, |entry| entry.0));
        if index <= self.list.len() / 2 {
            self.list.rotate_left(index);
            added.into_iter().rev().for_each(|entry| self.list.push_front(entry));
            self.list.rotate_right(index);
            let shift = next.minus(end);
            self.list.range_mut(..index + count).for_each(|entry| entry.0 = entry.0.plus(shift));
        } else {
            let later = self.list.len() - index;
            self.list.rotate_right(later);
            self.list.extend(added);
            self.list.rotate_left(later);
            let shift = end.minus(next);
            self.list.range_mut(index + count..).for_each(|entry| entry.0 = entry.0.plus(shift));
        }
        if self.list.capacity() > 4 * self.list.len() {
            self.list.shrink_to(2 * self.list.len());
        }
    }
}

impl LineStore for Pieces {
    fn line_count(&self) -> usize {
        let last = self.list.len() - 1;
        self.offset_of(last).lines + self.list[last].1.layout.line_count()
    }

    fn row<'a>(&'a self, index: usize, text: &'a TextData<'a>, top: i64) -> Row<'a> {
        let at = self.index_where(|offset| offset.lines <= index);
        let (offset, piece) = (self.offset_of(at), &self.list[at].1);
        let (mut line, clusters) = piece.layout.get(index - offset.lines);
        if at + 1 < self.list.len() && index - offset.lines + 1 == piece.layout.line_count() {
            line.end = piece.len as u32 + 1;
        }
        let content = with_fonts_of(text, &self.as_str()[self.bytes_of(at)], &piece.spans);
        let (top, offset) = (offset.top + i64::from(line.top) - top, [offset.bytes, offset.chars]);
        Row { line, index, top, text, content, offset, clusters }
    }

    fn totals(&self) -> Option<(Summary, i64)> {
        Some((
            self.summary(),
            self.totals.widths.last_key_value().map_or(0, |(&width, _)| width.into()),
        ))
    }
}

impl Piece {
    fn new(part: &StyledString, is_last: bool, text: &TextData, scratch: &mut Layout) -> Self {
        // A carriage return and the line feed after it are one line break.
        let string = part.string.strip_suffix('\r').filter(|_| !is_last).unwrap_or(&part.string);
        let content = with_fonts_of(text, string, &part.spans);
        let whole = TextData { content, lines: [0, usize::MAX], ..*text };
        let lacks_glyphs = scratch.fill(&whole, Face::new(text.font.packed, None), i64::MAX);
        let (len, spans) = (part.string.len(), part.spans.as_slice().into());
        Self { len, spans, layout: scratch.clone(), lacks_glyphs }
    }

    /// With the line feed after it.
    fn size(&self, string: &str, style: &Style) -> Offset {
        let last = self.layout.lines().next_back();
        Offset {
            bytes: self.len + 1,
            chars: string.chars().count() + 1,
            lines: self.layout.line_count(),
            top: last.map_or(0, |line| i64::from(line.top) + line.pitch(style.line_spacing)),
        }
    }
}

impl Totals {
    /// Counts a piece in with 1, or out with -1.
    fn count(&mut self, piece: &Piece, change: isize) {
        for line in piece.layout.lines() {
            let count = self.widths.entry(line.width).or_default();
            *count += change;
            if *count == 0 {
                self.widths.remove(&line.width);
            }
        }
        let summary = Summary::of(piece.spans.iter().map(|span| &span.look));
        self.backgrounds += change * isize::from(summary.has_background);
        self.animations += change * isize::from(summary.is_animated);
        self.alignments += change * isize::from(summary.is_aligned);
        self.thickest_outline = self.thickest_outline.max(summary.thickest_outline);
        self.lacking += change * isize::from(piece.lacks_glyphs);
        self.largest_scale = self.largest_scale.max(summary.largest_scale);
    }
}

impl Offset {
    fn plus(self, other: Self) -> Self {
        Self {
            bytes: self.bytes.wrapping_add(other.bytes),
            chars: self.chars.wrapping_add(other.chars),
            lines: self.lines.wrapping_add(other.lines),
            top: self.top + other.top,
        }
    }

    fn minus(self, Self { bytes, chars, lines, top }: Self) -> Self {
        let [bytes, chars, lines] = [bytes, chars, lines].map(usize::wrapping_neg);
        self.plus(Self { bytes, chars, lines, top: -top })
    }
}

/// A piece's content, whose spans use the fonts of a text's.
fn with_fonts_of<'a>(text: &TextData<'a>, string: &'a str, spans: &'a [StoredSpan]) -> Content<'a> {
    let fonts = if let Content::Stored { fonts, .. } = text.content { fonts } else { &[] };
    Content::Stored { string, spans, fonts }
}

/// All of a style that lines depend on.
fn flow_of(text @ TextData { style, .. }: &TextData) -> impl PartialEq + use<> {
    let stops: [_; 8] = core::array::from_fn(|index| {
        style.tab_stops.get(index).map(|(x, align)| (in_units(x, text), align))
    });
    let spacing = (style.letter_spacing, style.line_spacing, style.line_height, style.tab_width);
    let breaks = (wrap_limit(text), style.max_lines, style.keeps_korean_words, style.splits_words);
    #[cfg(feature = "rtl")]
    let breaks = (breaks, style.direction);
    (spacing, breaks, stops, style.emphasis, style.align == Align::Justify)
}
