//! Holds the common orders against a sheet's glyphs.

use super::order::{Characters, agrees, members};
use crate::sheet::recognize::{
    self, CAPITALS, DIGITS, Glyph, Match, Run, SMALL, Specimen, Style, Verdict,
};
use crate::sheet::{layout::Layout, mapping::Mapping};
use crate::{charset::Charset, options::Options};

/// ASCII's groups of punctuation: two before its capitals, and two after them.
const PUNCTUATION: [&str; 4] = ["!\"#$%&'()*+,-./", ":;<=>?@", "[\\]^_`", "{|}~"];

const KEYBOARD: &str = "QWERTYUIOPASDFGHJKLZXCVBNM";

/// The fit from which a glyph is like its character.
const LIKE: f32 = 0.2;

/// A known order that the sheet is in, with those of its characters that the sheet has.
pub(super) fn find(
    specimen: &Specimen,
    layout: &Layout,
    options: &Options,
) -> Option<(Mapping, Characters)> {
    let anchor = specimen.anchor()?;
    let start = specimen.glyphs[anchor.start].index as u32;
    // Some fonts draw capitals in the place of small letters, and some the other way round.
    let codes: &[u8] = match anchor.alphabet {
        CAPITALS => b"Aa",
        SMALL => b"aA",
        _ => b"0",
    };
    let charset = options.charset.clone().unwrap_or_else(Charset::ascii);
    let firsts = codes.iter().filter_map(|&code| u32::from(code).checked_sub(start));
    // A sheet that seems to start at `B` lacks a letter, and one that starts later has no capitals.
    let latest = u32::from(if anchor.alphabet == CAPITALS { b'A' } else { b'a' });
    let firsts = firsts.filter(|&first| first <= latest && first != u32::from(b'B'));
    let firsts = firsts.filter(|&first| first > 32 || !layout.is_bare());
    let mut mappings: Vec<Mapping> = firsts.map(|it| Mapping::codes(it, charset.clone())).collect();
    if options.charset.is_none() {
        mappings.extend(Charset::named("tcod").map(|tcod| Mapping::codes(0, tcod)));
    }
    mappings.into_iter().find_map(|mapping| {
        let order = mapping.characters(layout).ok()?;
        let order = check(specimen, anchor, order)?;
        // In a bare strip, a mark that is not recognised may be half of one, or two.
        let is_whole = order.iter().take(start as usize).all(Option::is_some);
        (is_whole || !layout.is_bare()).then_some((mapping, order))
    })
}

/// Whether the letters show that the sheet is not in an order, whatever its punctuation says.
pub(super) fn is_disproved(specimen: &Specimen, order: &[Option<char>]) -> bool {
    let [capitals, small, digits] = [CAPITALS, SMALL, DIGITS].map(|alphabet| {
        let members = members(specimen, order, alphabet);
        (members.len() == alphabet.len()).then(|| recognize::compare(&members))
    });
    let is_other_case = |it: &Option<(Match, bool)>| {
        it.is_some_and(|(found, is_other)| is_other && found.verdict == Verdict::Sure)
    };
    let lies_over_letters = |run: &Run| {
        let is_named = |at: usize| {
            order.get(at).is_some_and(|it| it.is_some_and(|it| it.is_ascii_alphanumeric()))
        };
        specimen.members(run).all(|(_, glyph)| is_named(glyph.index))
    };
    let mut clear = specimen.runs.iter().filter(|run| run.found.score > 0.4);
    // This shows even in a font too ornate to recognise.
    let is_keyboard = |found: Match| {
        let glyphs = members(specimen, order, CAPITALS).into_iter().map(|it| it.1);
        let keys = Vec::from_iter(KEYBOARD.chars().zip(glyphs));
        found.score < 0.15 && recognize::compare(&keys).0.score > found.score.max(0.0) + 0.15
    };
    is_other_case(&capitals) && is_other_case(&small)
        || capitals.is_some_and(|it| is_keyboard(it.0))
        || clear.any(|run| lies_over_letters(run) && !agrees(specimen, run, order))
        || [capitals, small, digits].into_iter().flatten().any(|(found, _)| found.is_disproved)
}

/// Holds an order against the glyphs. If it is right, gives it back without the characters whose
/// cells are blank or hold something else, such as the artist's name.
fn check(specimen: &Specimen, anchor: &Run, mut order: Characters) -> Option<Characters> {
    let has_inked_space = !members(specimen, &order, " ").is_empty();
    if !agrees(specimen, anchor, &order) || has_inked_space || is_disproved(specimen, &order) {
        return None;
    }
    let style = Style::of(&specimen.members(anchor).collect::<Vec<_>>());
    let mut tally = Tally { kept: " ".into(), ..Tally::default() };
    for (group, marks) in PUNCTUATION.into_iter().enumerate() {
        let cells = order.iter().flatten().filter(|&&it| marks.contains(it)).count();
        tally.add_marks(group, &members(specimen, &order, marks), cells, &style)?;
    }
    for alphabet in [DIGITS, CAPITALS, SMALL] {
        tally.add_alphabet(alphabet, &members(specimen, &order, alphabet), anchor, &style)?;
    }
    // An alphabet in another place is fine if it repeats one, as a second font does.
    let is_stray = |run: &Run| {
        !agrees(specimen, run, &order) && run.alphabet.chars().any(|it| !tally.kept.contains(it))
    };
    if specimen.runs.iter().any(is_stray) {
        return None;
    }
    for (index, character) in order.iter_mut().enumerate() {
        let is_blank = specimen.in_cell(index).is_none();
        character
            .take_if(|it| it.is_ascii() && (!tally.kept.contains(*it) || is_blank != (*it == ' ')));
    }
    // A sheet's own order may start with A to Z too, so what is left out must be outweighed.
    let is_named = |glyph: &Glyph| order.get(glyph.index).is_some_and(Option::is_some);
    let (marks, likes) = (tally.marks[0] + tally.marks[1], tally.likes[0] + tally.likes[1]);
    let is_borne_out = match tally.alphabets {
        0 | 1 => likes >= 3 && 2 * likes >= marks && anchor.is_letters(),
        _ => marks < 5 || 3 * likes >= marks,
    };
    (is_borne_out || specimen.glyphs.iter().all(is_named) && !tally.is_odd).then_some(order)
}

/// Whether many of a group of marks are plainly other marks. One or two such are the artist's taste.
fn is_shuffled(members: &[(char, &Glyph)], style: &Style) -> bool {
    let strangers = members.iter().filter(|it| style.is_another_mark(it.0, it.1)).count();
    strangers >= 3 && 3 * strangers >= members.len()
}

/// The evidence for an order. Adding to it gives `None` if that rules the order out.
#[derive(Default)]
struct Tally {
    /// The characters whose cells hold them.
    kept: String,
    /// The inked cells in each group of punctuation.
    marks: [usize; 4],
    /// Those of them that are like their characters.
    likes: [usize; 4],
    /// The alphabets that are in their places.
    alphabets: usize,
    /// Whether the first of those may start with something else, or marks are shuffled.
    is_odd: bool,
}

impl Tally {
    /// Marks are kept by groups, since one mark of an ornate font is easily mistaken.
    fn add_marks(
        &mut self,
        group: usize,
        members: &[(char, &Glyph)],
        cells: usize,
        style: &Style,
    ) -> Option<()> {
        let is_before_letters = group < 2;
        if members.len() >= 3 && style.lacks_one(members, is_before_letters) {
            return None;
        }
        let likes = members.iter().filter(|it| style.fit(it.0, it.1) > LIKE).count();
        // Blank cells are left only to keep to an order, so they speak for it.
        let is_shuffled =
            is_before_letters && members.len() == cells && is_shuffled(members, style);
        self.is_odd |= is_shuffled;
        (self.marks[group], self.likes[group]) =
            (members.len(), if is_shuffled { 0 } else { likes });
        let is_borne_out = likes >= 2 && 2 * likes >= members.len();
        let (least, misplaced) = match is_borne_out {
            true if members.len() == cells => (f32::MIN, 0..0),
            true => (-0.3, style.misplaced(members)),
            false => (if is_before_letters { 0.1 } else { 0.4 }, style.misplaced(members)),
        };
        let placed = members[..misplaced.start].iter().chain(&members[misplaced.end..]);
        // A short group after the letters may have lost a mark anywhere, which moves the rest up.
        let is_short = !is_before_letters && members.len() < PUNCTUATION[group].len();
        let is_kept = |&&(mark, glyph): &&(char, &Glyph)| {
            let (fit, next) = (style.fit(mark, glyph), style.fit((mark as u8 + 1).into(), glyph));
            fit > least && !(is_short && next > fit.max(LIKE))
        };
        self.kept.extend(placed.filter(is_kept).map(|it| it.0));
        Some(())
    }

    fn add_alphabet(
        &mut self,
        alphabet: &str,
        members: &[(char, &Glyph)],
        anchor: &Run,
        style: &Style,
    ) -> Option<()> {
        /// Fewer glyphs than this cannot be compared with each other.
        const FEW: usize = 8;
        let (verdict, score, odd_ends) = match members.len() {
            0 => return Some(()),
            1..FEW if members.iter().all(|it| style.fit(it.0, it.1) > LIKE) => {
                (Verdict::Likely, 0.0, [false; 2])
            }
            1..FEW => (Verdict::Unlike, 0.0, [false; 2]),
            _ => {
                let (found, _) = recognize::compare(members);
                (found.verdict, found.score, found.odd_ends)
            }
        };
        // What comes after an alphabet shows that no letter is missing from it.
        let is_followed = match alphabet {
            DIGITS => anchor.is_letters() || self.likes[1] >= 3,
            CAPITALS => anchor.alphabet == SMALL || self.likes[2] >= 3,
            _ => self.likes[3] >= 2,
        };
        let is_other_writing =
            verdict == Verdict::Unlike || members.len() < alphabet.len() && score < 0.3;
        match verdict {
            Verdict::Sure | Verdict::Likely if is_followed || !odd_ends[1] => {
                self.is_odd |= self.alphabets == 0 && odd_ends[0];
                self.alphabets += usize::from(members.len() >= FEW);
            }
            // Too ornate to recognise, but in its place.
            Verdict::Unlike if alphabet != CAPITALS && is_followed && score > 0.15 => {}
            // A signature often fills the cells after `Z`.
            _ if alphabet == SMALL && is_other_writing && self.likes[3] < 3 => {
                self.kept.retain(|character| character < '{');
                return Some(());
            }
            _ => return None,
        }
        self.kept.extend(members.iter().map(|member| member.0));
        Some(())
    }
}
