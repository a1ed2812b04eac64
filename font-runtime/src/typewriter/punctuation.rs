//! Where a typewriter stops for longer.

const SENTENCE_ENDS: &str = ".!?…‼؟۔।。！？｡";
const CLAUSE_ENDS: &str = ",;:—–،؛、，；：､";
/// These need no blank after them.
const UNSPACED: &str = "…—。！？｡、，；：､";
/// These come between punctuation and its stop.
const CLOSING: &str = "\"')]»«”“’‘」』）】》〉";

/// Follows a text cluster by cluster. A full stop with no blank after it, as in 3.14, is no stop.
#[derive(Default)]
pub(super) struct Stops {
    /// As a share of the stop after a sentence.
    pending: f64,
    needs_blank: bool,
    is_after_blank: bool,
}

impl Stops {
    /// The stop before a letter, as a share of that after a sentence. `None` is a blank.
    pub fn before(&mut self, letter: Option<char>) -> f64 {
        let Some(letter) = letter else {
            self.is_after_blank = true;
            return 0.0;
        };
        let is_after_blank = core::mem::take(&mut self.is_after_blank);
        if !is_after_blank && CLOSING.contains(letter) {
            return 0.0;
        }
        let share = match letter {
            _ if SENTENCE_ENDS.contains(letter) => 1.0,
            _ if CLAUSE_ENDS.contains(letter) => 0.5,
            _ => 0.0,
        };
        let is_due = is_after_blank || !self.needs_blank && share == 0.0;
        let stop = if is_due { self.pending } else { 0.0 };
        (self.pending, self.needs_blank) = (share, !UNSPACED.contains(letter));
        stop
    }
}
