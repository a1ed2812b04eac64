//! What a font must keep to draw some files.

use std::collections::BTreeSet;

use font_format::is_right_to_left;
use font_format::unicode::{LAM, forms_of, ligatures_with_lam};
use unicode_bidi_mirroring::get_mirrored;
use unicode_normalization::UnicodeNormalization;

use super::needs::clusters_of;
use crate::Error;
use crate::files::Files;

/// What is drawn though no file spells it: numbers, a hyphen, an ellipsis and the fallback glyph.
const IMPLIED: &str = "0123456789,.-…?\u{fffd}";

/// What some files use.
#[derive(Clone, Debug, Default)]
pub(crate) struct Used {
    /// Sorted. Every character that a font could draw them with.
    pub characters: Vec<char>,
    /// All their text, for a shaper.
    #[cfg(feature = "ttf")]
    pub passages: Vec<String>,
}

impl Used {
    pub fn by(paths: &[String], files: &mut Files) -> Result<Self, Error> {
        let mut passages = Vec::new();
        for path in paths {
            passages.extend(super::read(path.as_ref(), files)?.into_iter().map(|it| it.text));
        }
        let mut characters = BTreeSet::new();
        for cluster in clusters_of(&passages) {
            // A font may have a letter with all of its marks, or with only the first.
            for (end, last) in cluster.char_indices().take(8) {
                characters.extend(cluster[..end + last.len_utf8()].nfc());
            }
            characters.extend(cluster.chars());
        }
        if characters.iter().any(|&it| is_right_to_left(it)) {
            add_right_to_left(&mut characters);
        }
        if characters.contains(&'\u{2011}') {
            characters.insert('\u{2010}');
        }
        Ok(Self {
            characters: characters.into_iter().collect(),
            #[cfg(feature = "ttf")]
            passages,
        })
    }

    pub fn has(&self, character: char) -> bool {
        self.characters.binary_search(&character).is_ok()
    }

    /// Whether a character may be drawn with them, though it is not in them.
    pub fn implies(&self, character: char) -> bool {
        !self.characters.is_empty() && IMPLIED.contains(character)
    }
}

/// Adds mirrored brackets, and all the forms of each Arabic letter, since a name or a cut in the text
/// may give it other neighbours.
fn add_right_to_left(characters: &mut BTreeSet<char>) {
    let ligatures = ligatures_with_lam().into_iter().filter(|_| characters.contains(&LAM));
    let used = forms_of().into_iter().chain(ligatures).filter(|(it, _)| characters.contains(it));
    let mirrored = characters.iter().filter_map(|&it| get_mirrored(it));
    let added: Vec<char> = used.flat_map(|(_, forms)| forms).chain(mirrored).collect();
    characters.extend(added);
}
