//! Finding few rules that draw every sample as the shaper does, when the longest match is taken.

use std::cell::Cell;
use std::collections::BTreeMap;
use std::ops::Range;

use font_format::{Contexts, Joining, Rule};

use super::alphabet::Alphabet;
use super::pictures::{Pictures, Piece};
use super::samples::{Sample, Samples, joining_of, joins_within};
use super::trie::{Trie, context_index};

/// In clusters. What a run this long cannot settle takes a rule for the whole word.
const LONGEST_RUN: usize = 6;

/// How a text is drawn.
#[derive(Clone, PartialEq)]
struct Drawing {
    pieces: Vec<Piece>,
    /// It only stands in, for letters that are right only with their neighbours.
    is_rough: bool,
}

/// A sample of several clusters, with what the shaper made of it.
struct Word<'a> {
    text: &'a [char],
    /// For each place, whether letters join across it.
    joins: Vec<bool>,
    pieces: Vec<Piece>,
    /// Where each piece starts, and where the last ends.
    starts: Vec<usize>,
}

impl Word<'_> {
    fn context(&self, chars: Range<usize>) -> [bool; 2] {
        [self.joins[chars.start], self.joins[chars.end]]
    }

    fn chars(&self, pieces: &Range<usize>) -> Range<usize> {
        self.starts[pieces.start]..self.starts[pieces.end]
    }
}

pub(super) struct Table<'a> {
    alphabet: &'a Alphabet,
    drawings: Trie<Drawing>,
    joins_by_word: bool,
}

impl<'a> Table<'a> {
    pub fn of(
        samples: &Samples,
        alphabet: &'a Alphabet,
        pictures: &mut Pictures,
        joins_by_word: bool,
    ) -> Self {
        let mut table = Self { alphabet, drawings: Trie::new(), joins_by_word };
        for sample @ Sample { text, joins, .. } in &samples.clusters {
            let is_rough = joins_by_word
                && *joins != [false; 2]
                && joining_of(text, alphabet).contains(&Joining::Cursive);
            table.insert(
                text,
                *joins,
                Drawing { pieces: pictures.pieces_of(sample, alphabet), is_rough },
            );
        }
        let words = Vec::from_iter(samples.words.iter().map(|sample| {
            let (pieces, mut starts) = (pictures.pieces_of(sample, alphabet), vec![0]);
            pieces
                .iter()
                .for_each(|piece| starts.push(starts[starts.len() - 1] + usize::from(piece.chars)));
            Word {
                text: &sample.text,
                joins: joins_within(&sample.text, sample.joins, alphabet),
                pieces,
                starts,
            }
        }));
        let mut faults = table.faults_in(&words);
        for len in 1..=LONGEST_RUN {
            while table.add_runs(len, &faults, &words) {
                faults = table.faults_in(&words);
            }
        }
        // A word's own rule is never replaced, so this ends.
        for _ in 0..words.len() {
            if faults.is_empty() {
                break;
            }
            faults.iter().for_each(|(word, _)| table.insert_run(word, 0..word.pieces.len()));
            faults = table.faults_in(&words);
        }
        table
    }

    /// The rules of each text, with those that are alike in several contexts merged.
    pub fn into_sequences(self) -> BTreeMap<Vec<char>, Vec<Rule>> {
        let rules_of = |(text, drawings): (Vec<char>, [Option<Drawing>; 4])| {
            let own = self
                .alphabet
                .get(text[0])
                .and_then(|letter| letter.glyph)
                .filter(|_| text.len() == 1);
            let mut rules = Vec::new();
            for (index, drawing) in
                drawings.iter().enumerate().filter(|it| !drawings[..it.0].contains(it.1))
            {
                let Some(Drawing { pieces, is_rough }) = drawing else { continue };
                if !is_rough && own.is_some_and(|own| own.to_u32() == pieces[0].picture) {
                    continue;
                }
                let alike = (index..4).filter(|&other| drawings[other] == *drawing);
                let contexts =
                    alike.map(|it| Contexts::only(it % 2 == 1, it >= 2)).reduce(Contexts::or);
                let (contexts, lacks) =
                    (contexts.unwrap_or(Contexts::ANY), is_rough.then_some(text[0]));
                rules.extend(pieces.iter().map(|it| Rule {
                    contexts,
                    chars: it.chars,
                    glyph: it.picture,
                    lacks,
                }));
            }
            (!rules.is_empty()).then_some((text, rules))
        };
        self.drawings.into_entries().into_iter().filter_map(rules_of).collect()
    }

    /// The indices of the contexts in which a text looks as it does in one.
    fn contexts_like(
        &self,
        text: &[char],
        joins: [bool; 2],
    ) -> impl Iterator<Item = usize> + use<> {
        let matters = joining_of(text, self.alphabet).map(|it| it != Joining::None);
        let is_alike = move |other: &[bool; 2]| {
            (0..2).all(|side| !matters[side] || other[side] == joins[side])
        };
        [[false, false], [true, false], [false, true], [true, true]]
            .into_iter()
            .filter(is_alike)
            .map(context_index)
    }

    fn insert(&mut self, text: &[char], joins: [bool; 2], drawing: Drawing) {
        for index in self.contexts_like(text, joins) {
            self.drawings.entry(text)[index] = Some(drawing.clone());
        }
    }

    fn insert_run(&mut self, word: &Word, pieces: Range<usize>) {
        let (chars, pieces) = (word.chars(&pieces), word.pieces[pieces].to_vec());
        self.insert(
            &word.text[chars.clone()],
            word.context(chars),
            Drawing { pieces, is_rough: false },
        );
    }

    /// Whether a run of several clusters may end at a place, as the runtime asks.
    fn may_end_at(&self, text: &[char], end: usize) -> bool {
        let properties = |at: usize| self.alphabet.properties(text[at]);
        end == text.len() || !properties(end - 1).leads_into(properties(end))
    }

    /// The runtime's match at a piece of a word: its characters, and how many pieces it gets right
    /// before one that is wrong. That is `None` if all are right.
    fn match_at(&self, word: &Word, piece: usize) -> (usize, Option<usize>) {
        let (start, mut longest) = (word.starts[piece], None);
        self.drawings.visit_prefixes(&word.text[start..], |len, drawings| {
            if let Some(drawing) = &drawings[context_index(word.context(start..start + len))]
                && (drawing.pieces.len() == 1 || self.may_end_at(word.text, start + len))
            {
                longest = Some((len, drawing));
            }
        });
        let Some((len, Drawing { pieces, is_rough })) = longest else {
            let own = self.alphabet.get(word.text[start]).and_then(|letter| letter.glyph);
            let is_right = own
                .is_some_and(|id| word.pieces[piece] == Piece { chars: 1, picture: id.to_u32() });
            return (1, (!is_right).then_some(0));
        };
        let is_wrong =
            |&index: &usize| *is_rough || word.pieces.get(piece + index) != Some(&pieces[index]);
        (len, (0..pieces.len()).find(is_wrong))
    }

    /// Each word that comes out wrongly, with its first fault.
    fn faults_in<'w>(&self, words: &'w [Word<'w>]) -> Vec<(&'w Word<'w>, Fault)> {
        let fault_in = |word: &Word| {
            let (mut matches, mut piece) = (Vec::new(), 0);
            while piece < word.pieces.len() {
                let (len, wrong) = self.match_at(word, piece);
                matches.push((piece, len));
                if let Some(index) = wrong {
                    return Some(Fault { matches, piece: piece + index });
                }
                let end = word.starts[piece] + len;
                while word.starts[piece] < end {
                    piece += 1;
                }
            }
            None
        };
        words.iter().filter_map(|word| Some((word, fault_in(word)?))).collect()
    }

    /// Mends the faults that a run of up to `len` pieces can, where that run is right wherever it
    /// matches. Says whether there were any.
    fn add_runs(&mut self, len: usize, faults: &[(&Word, Fault)], words: &[Word]) -> bool {
        let mut proposals = Trie::new();
        let runs =
            Vec::from_iter(faults.iter().map(|(word, fault)| self.runs_for(word, fault, len)));
        for ((word, _), runs) in faults.iter().zip(&runs) {
            for run in runs {
                let (chars, pieces) = (word.chars(run), &word.pieces[run.clone()]);
                for index in
                    self.contexts_like(&word.text[chars.clone()], word.context(chars.clone()))
                {
                    proposals.entry(&word.text[chars.clone()])[index]
                        .get_or_insert((pieces, Cell::new(true)));
                }
            }
        }
        for word in words.iter().take_while(|_| !faults.is_empty()) {
            for (piece, &start) in word.starts.iter().enumerate() {
                proposals.visit_prefixes(&word.text[start..], |len, proposals| {
                    if let Some((pieces, is_right)) =
                        &proposals[context_index(word.context(start..start + len))]
                        && self.may_end_at(word.text, start + len)
                        && !word.pieces[piece..].starts_with(pieces)
                    {
                        is_right.set(false);
                    }
                });
            }
        }
        let mut has_added = false;
        for ((word, _), runs) in faults.iter().zip(runs) {
            let is_right = |run: &Range<usize>| {
                let (chars, pieces) = (word.chars(run), &word.pieces[run.clone()]);
                let proposal =
                    &proposals.entry(&word.text[chars.clone()])[context_index(word.context(chars))];
                proposal
                    .as_ref()
                    .is_some_and(|(proposed, is_right)| is_right.get() && *proposed == pieces)
            };
            if let Some(run) = runs.into_iter().find(is_right) {
                self.insert_run(word, run);
                has_added = true;
            }
        }
        has_added
    }

    /// The runs of up to `len` pieces that would mend a fault, the shortest first.
    fn runs_for(&self, word: &Word, fault: &Fault, len: usize) -> Vec<Range<usize>> {
        let mut runs = Vec::new();
        for &(first, matched) in
            fault.matches.iter().rev().take_while(|it| it.0 + len > fault.piece)
        {
            runs.extend(
                (fault.piece + 1..=word.pieces.len().min(first + len))
                    .map(|end| first..end)
                    .filter(|run| {
                        let chars = word.chars(run);
                        chars.len() > matched
                            && self.may_end_at(word.text, chars.end)
                            && !(self.joins_by_word && word.context(chars) != [false; 2])
                    }),
            );
        }
        runs.sort_by_key(ExactSizeIterator::len);
        runs
    }
}

/// The first piece of a word that comes out wrongly.
struct Fault {
    /// Those up to it: the piece at which each starts, and its characters.
    matches: Vec<(usize, usize)>,
    piece: usize,
}
