//! The one walk from text to clusters. It is `const`, so constants are measured as text is drawn.

use font_format::{Packed, Properties};

use super::chars::Chars;
use super::face::{Entry, Face, Followers, NO_GLYPH};
use super::kind::Kind;
use super::sequence::{self, Sequence, Surroundings, solid};
use crate::Font;

/// Some characters that are drawn with one glyph.
#[derive(Clone, Copy)]
pub(crate) struct Cluster {
    /// The first of them.
    pub character: char,
    pub properties: Properties,
    /// In bytes.
    pub len: u8,
    pub kind: Kind,
    /// An index among the [`Fonts`].
    pub font: u8,
    pub glyph: u32,
    /// In its font's unit, as the kerning is.
    pub advance: u16,
    /// What to add to the pen before it.
    pub kerning: i16,
    /// Unless it is drawn rightly: a character that the fonts lack, or one that they cannot shape.
    pub lacks: Option<char>,
}

/// The fonts that a character is looked for in.
#[derive(Clone, Copy)]
pub(crate) struct Fonts<'a> {
    /// A span's font, or else the text's.
    pub first: Face<'a>,
    /// The text's font, if that is not the first.
    pub second: Option<Font<'a>>,
    pub fallbacks: &'a [Font<'a>],
}

impl<'a> Fonts<'a> {
    pub const FIRST: u8 = 0;
    pub const SECOND: u8 = 1;
    pub const FIRST_FALLBACK: u8 = 2;

    pub const fn new(first: Face<'a>, fallbacks: &'a [Font<'a>]) -> Self {
        Self { first, second: None, fallbacks }
    }

    const fn get(&self, index: u8) -> Option<Face<'a>> {
        match (index, self.second) {
            (Self::FIRST, _) => Some(self.first),
            (Self::SECOND, Some(font)) => Some(Face::new(font.packed, None)),
            (Self::FIRST_FALLBACK.., _) if index as usize - 2 < self.fallbacks.len() => {
                Some(Face::new(self.fallbacks[index as usize - 2].packed, None))
            }
            _ => None,
        }
    }

    const fn is_one(&self) -> bool {
        self.second.is_none() && self.fallbacks.is_empty()
    }

    /// Another font may compose a letter with a mark that the first lacks.
    const fn followers(&self) -> Followers {
        if self.is_one() { Followers::NONE } else { Followers::NOT_ASCII }
    }

    /// The index after the last.
    const fn end(&self) -> u8 {
        if self.fallbacks.len() < 253 { 2 + self.fallbacks.len() as u8 } else { u8::MAX }
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Shaper<'a> {
    text: Chars<'a>,
    fonts: Fonts<'a>,
    /// Before these, the next character's own entry does not settle it.
    followers: Followers,
    around: Surroundings,
    /// The font and the glyph that the next is kerned against.
    last_glyph: (u8, u32),
    /// What is left of a sequence of several clusters, in the font of the last glyph.
    unfinished: Option<Sequence>,
}

impl<'a> Shaper<'a> {
    pub const fn new(text: Chars<'a>, fonts: Fonts<'a>) -> Self {
        Self {
            text,
            fonts,
            followers: fonts.followers(),
            around: Surroundings { previous: Properties::NONE, beyond: None },
            last_glyph: (Fonts::FIRST, NO_GLYPH),
            unfinished: None,
        }
    }

    /// For a string in one font with no cache.
    pub const fn plain(font: Font<'a>, text: &'a str) -> Self {
        Self::new(Chars::new(text, &[]), Fonts::new(Face::new(font.packed, None), &[]))
    }

    /// For a part of a longer text, whose ends may join what lies before and beyond it.
    pub const fn between(mut self, previous: Properties, beyond: Option<char>) -> Self {
        self.around = Surroundings { previous, beyond };
        self
    }

    /// Those of the last character that was not transparent.
    pub const fn previous(&self) -> Properties {
        self.around.previous
    }

    #[cfg(feature = "_gpu")]
    pub const fn is_done(&self) -> bool {
        self.text.peek().is_none()
    }

    // As a call, this would cost plain text twice its time.
    #[inline(always)]
    pub const fn next(&mut self) -> Option<Cluster> {
        let Some(character) = self.text.next() else { return None };
        let face = &self.fonts.first;
        let entry = match face.cached(character) {
            Some(entry) => entry,
            None => &Entry::of(face.font, character),
        };
        if entry.followers.and(self.followers).has(self.text.peek_byte()) {
            let cluster;
            (cluster, *self) = self.search(character, *entry);
            return Some(cluster);
        }
        self.around.previous = solid(self.around.previous, entry.properties);
        Some(Cluster::settled(character, entry, face, &mut self.last_glyph))
    }

    /// Takes at once the wanted ASCII that comes next, up to so many bytes, as far as the cache settles it.
    ///
    /// These are the clusters that [`next`](Self::next) would give. Each has a glyph of the first font.
    #[inline]
    pub fn take_ascii<F: Fn(&u8) -> bool>(
        &mut self,
        most: usize,
        is_wanted: F,
    ) -> impl ExactSizeIterator<Item = Cluster> + use<'a, F> {
        let (face, mut last_glyph) = (self.fonts.first, self.last_glyph);
        let entries = if self.followers.has_ascii() { &[] } else { face.ascii };
        let is_settled = |byte: &&u8| {
            is_wanted(byte)
                && entries.get(usize::from(**byte)).is_some_and(|it| !it.followers.has_ascii())
        };
        let mut bytes = self.text.bytes();
        bytes = &bytes[..bytes.iter().take(most).take_while(is_settled).count()];
        // A mark may follow the last.
        if !self.text.skipping(bytes.len()).peek_byte().is_ascii() {
            bytes.split_off_last();
        }
        if let Some(&byte) = bytes.last() {
            let last = entries[usize::from(byte)];
            self.text = self.text.skipping(bytes.len());
            (self.around.previous, self.last_glyph) = (last.properties, (Fonts::FIRST, last.glyph));
        }
        bytes.iter().map(move |&byte| {
            Cluster::settled(byte.into(), &entries[usize::from(byte)], &face, &mut last_glyph)
        })
    }

    /// The cluster that starts with the character just read, which `entry` alone does not settle.
    ///
    /// The shaper is taken and given by value, so that the caller's can stay in registers.
    const fn search(mut self, character: char, entry: Entry) -> (Cluster, Self) {
        let (font, entry, sequence) = match self.unfinished.take() {
            None => self.best_match(character, entry),
            rest => (self.last_glyph.0, self.face(self.last_glyph.0).entry(character), rest),
        };
        let mut cluster = Cluster::of(character, entry, font);
        // A joiner that starts a word has nothing to link.
        let is_stray = matches!(entry.kind, Kind::Invisible)
            && !self
                .around
                .previous
                .has(Properties::LINKS.and(Properties::LINKABLE).and(Properties::MARK));
        self.around.previous = solid(self.around.previous, entry.properties);
        let mut last = entry.properties;
        match sequence {
            Some(sequence) => last = self.apply(sequence, &mut cluster),
            None if entry.is_missing() => cluster.stand_in(self.fonts.first.font),
            None if last.has(Properties::PARTIAL) => cluster.lacks = Some(character),
            None if character == '\r' && self.text.peek_byte() == b'\n' => {
                self.text.next();
                cluster.len += 1;
            }
            None if character == '\r' && self.is_before_line_feed_beyond() => {
                cluster.kind = Kind::Invisible;
            }
            None => {}
        }
        if last.has(Properties::LINKS)
            && self.unfinished.is_none()
            && cluster.lacks.is_none()
            && !is_stray
        {
            cluster.lacks = self.next_if_linkable();
        }
        let face = self.face(font);
        // Letters are kerned across an invisible character.
        if !matches!(cluster.kind, Kind::Invisible) {
            cluster.kerning = kern(&mut self.last_glyph, &cluster, &face);
        }
        // A glyph that comes between two of a kerned fallback font must part them.
        let (last_font, _) = self.last_glyph;
        let is_unsettled = self.unfinished.is_some()
            || last_font != Fonts::FIRST && self.face(last_font).is_kerned;
        self.followers = if is_unsettled { Followers::ANY } else { self.fonts.followers() };
        (cluster, self)
    }

    const fn face(&self, index: u8) -> Face<'a> {
        match self.fonts.get(index) {
            Some(face) => face,
            None => self.fonts.first,
        }
    }

    /// The next character, if it belongs to a cluster that has just ended without it.
    const fn next_if_linkable(&self) -> Option<char> {
        let (Some(next), mut index) = (self.text.peek(), Fonts::FIRST) else { return None };
        while index < self.fonts.end() {
            if self.face(index).entry(next).properties.has(Properties::LINKABLE) {
                return Some(next);
            }
            index += 1;
        }
        None
    }

    const fn is_before_line_feed_beyond(&self) -> bool {
        matches!((self.text.peek(), self.around.beyond), (None, Some('\n')))
    }

    /// The first font that has the character, unless a later one has it together with characters
    /// after it that the first lacks.
    const fn best_match(&self, character: char, first: Entry) -> (u8, Entry, Option<Sequence>) {
        let (mut best, mut best_chars) = ((Fonts::FIRST, first, None), 0);
        let mut index = Fonts::FIRST;
        while index < self.fonts.end() {
            if let Some(face) = self.fonts.get(index) {
                let entry = if index == Fonts::FIRST { first } else { face.entry(character) };
                let sequence = sequence::longest(&face, (character, entry), self.text, self.around);
                let chars = match sequence {
                    Some(sequence) => sequence.chars,
                    None => !entry.is_missing() as u8,
                };
                // A font that only knows a character for a mark still says that it takes no room.
                if chars > best_chars || best_chars == 0 && matches!(entry.kind, Kind::Mark) {
                    (best, best_chars) = ((index, entry, sequence), chars);
                    if chars != 0 && (self.fonts.is_one() || self.goes_on_in(&face, chars - 1)) {
                        break;
                    }
                }
            }
            index += 1;
        }
        best
    }

    /// Whether a font has the character that comes after so many more, or the text ends there.
    const fn goes_on_in(&self, face: &Face, mut skipped: u8) -> bool {
        let mut rest = self.text;
        while skipped != 0 && rest.next().is_some() {
            skipped -= 1;
        }
        match rest.next() {
            Some(next) => next.is_ascii() || face.entry(next).glyph != NO_GLYPH,
            None => true,
        }
    }

    /// Makes a cluster the next of a sequence, reads the rest of its characters, and gives the last's properties.
    const fn apply(&mut self, sequence: Sequence, cluster: &mut Cluster) -> Properties {
        let face = self.face(cluster.font);
        let rule = face.font.rule(sequence.rule);
        (cluster.glyph, cluster.lacks) = (rule.glyph, rule.lacks);
        cluster.advance = face.font.advance(rule.glyph);
        let (mut left, mut last) = (rule.chars - 1, cluster.properties);
        while left != 0
            && let Some(character) = self.text.next()
        {
            cluster.len += character.len_utf8() as u8;
            last = face.entry(character).properties;
            self.around.previous = solid(self.around.previous, last);
            left -= 1;
        }
        if rule.chars < sequence.chars {
            self.unfinished =
                Some(Sequence { rule: sequence.rule + 1, chars: sequence.chars - rule.chars });
        }
        last
    }
}

/// What to add to the pen between the last glyph and a cluster's, which is then the last.
#[inline]
const fn kern(last: &mut (u8, u32), cluster: &Cluster, face: &Face) -> i16 {
    let (font, glyph) = core::mem::replace(last, (cluster.font, cluster.glyph));
    if font == cluster.font { face.kerning(glyph, cluster.glyph) } else { 0 }
}

impl Cluster {
    /// That of a character which its entry in the first font settles.
    #[inline]
    const fn settled(character: char, entry: &Entry, face: &Face, last: &mut (u8, u32)) -> Self {
        let mut cluster = Self::of(character, *entry, Fonts::FIRST);
        if face.is_kerned {
            cluster.kerning = kern(last, &cluster, face);
        }
        cluster
    }

    /// That of a character by itself. It is all there is to a font with no kerning and no sequences.
    #[cfg(feature = "embedded-graphics")]
    pub const fn alone(font: Packed, character: char) -> Self {
        let entry = Entry::alone(font, character);
        let mut cluster = Self::of(character, entry, Fonts::FIRST);
        if entry.is_missing() {
            cluster.stand_in(font);
        }
        cluster
    }

    /// Gives a glyph to a character that no font has.
    const fn stand_in(&mut self, font: Packed) {
        if matches!(self.kind, Kind::Letter | Kind::Mark) {
            self.lacks = Some(self.character);
        }
        self.glyph = match (self.kind, font.find(' ')) {
            // A mark is better left out than shown as a letter of its own.
            (Kind::Mark, _) => return,
            (Kind::Space | Kind::Glue, Some(space)) => space,
            _ => font.fallback(),
        };
        self.advance = font.advance(self.glyph);
    }

    #[inline]
    const fn of(character: char, entry: Entry, font: u8) -> Self {
        let Entry { glyph, advance, kind, properties, .. } = entry;
        let len = character.len_utf8() as u8;
        Self { character, properties, len, kind, font, glyph, advance, kerning: 0, lacks: None }
    }
}
