//! The Unicode properties of a font's own characters.

use alloc::{collections::BTreeMap, vec::Vec};

use super::bits::{BitWriter, Table};
use crate::unicode::{break_class_of, compositions_of};

/// The breaks and the compositions, each after its shape. A font of ASCII has neither.
pub(super) fn write(chars: &BTreeMap<char, usize>) -> BitWriter {
    let (mut breaks, mut steps, mut last_class) = (Vec::new(), Vec::new(), None);
    for (&character, _) in chars.range('\u{80}'..) {
        let class = break_class_of(character);
        if last_class.replace(class) != Some(class) {
            breaks.push([character as i32, class.into()]);
        }
        compositions_of(character, &mut steps);
    }
    // Where two characters mean the same, as Å and the ångström sign do, the first serves.
    steps.sort_unstable();
    steps.dedup_by_key(|&mut [letter, mark, _]| (letter, mark));
    let steps = steps.into_iter().map(|step| step.map(|character| character as i32));

    let mut out = BitWriter::default();
    if !breaks.is_empty() {
        let (breaks, compositions) = (Table::new(breaks), Table::new(steps.collect()));
        breaks.write_shape(&mut out);
        breaks.write_rows(&mut out);
        compositions.write_shape(&mut out);
        compositions.write_rows(&mut out);
    }
    out
}
