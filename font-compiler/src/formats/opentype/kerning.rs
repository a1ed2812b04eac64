//! Kerning from GPOS, or else from the older kern table, between glyphs in reading order.
//!
//! Classes are expanded over the glyphs that are kept only, one left glyph at a time.

use std::collections::{BTreeMap, BTreeSet};

use font_format::is_right_to_left;
use skrifa::raw::tables::gpos::{
    ClassValueRecords, Gpos, PairPos, PairPosFormat1, PositionSubtables, ValueRecord,
};
use skrifa::raw::tables::kern::{Kern, SubtableKind};
use skrifa::raw::tables::layout::{ClassDef, CoverageTable, DeviceOrVariationIndex};
use skrifa::raw::{ReadError, TableProvider};
use skrifa::{GlyphId, Tag};

use super::face::Face;
use crate::Error;

/// Pairs in a baked font. A few classes can stand for millions.
const PAIR_LIMIT: usize = 1 << 20;
/// Table entries visited. Tables can share their parts, so the file's size does not bound this.
const STEP_LIMIT: usize = 1 << 26;

/// In font units, by the first glyph and the second.
pub(super) type Pairs = BTreeMap<(GlyphId, GlyphId), i32>;

enum Fault {
    Damaged(ReadError),
    TooMuch,
}

impl From<ReadError> for Fault {
    fn from(cause: ReadError) -> Self {
        Self::Damaged(cause)
    }
}

/// For some glyphs, each with whether it runs right to left.
pub(super) fn pairs(face: &Face, glyphs: &BTreeMap<GlyphId, bool>) -> Result<Pairs, Error> {
    expand(face, glyphs).map_err(Fault::into_error)
}

/// The pairs between characters, as they are seen and in whole pixels.
pub(super) fn by_character(
    pairs: &Pairs,
    chars: &BTreeMap<char, GlyphId>,
    scale: f32,
) -> Result<BTreeMap<(char, char), i16>, Error> {
    let (mut by_glyph, mut found) = (BTreeMap::<GlyphId, Vec<char>>::new(), Vec::new());
    chars.iter().for_each(|(&character, &id)| by_glyph.entry(id).or_default().push(character));
    for ((first, second), &units) in pairs {
        let amount = (units as f32 * scale).round() as i16;
        let sides = Some(first)
            .filter(|_| amount != 0)
            .and_then(|it| by_glyph.get(it).zip(by_glyph.get(second)));
        let Some((firsts, seconds)) = sides else { continue };
        for &first in firsts {
            for &second in seconds {
                let is_reversed = is_right_to_left(first) || is_right_to_left(second);
                found.push((if is_reversed { (second, first) } else { (first, second) }, amount));
            }
            if found.len() > PAIR_LIMIT {
                return Err(Fault::TooMuch.into_error());
            }
        }
    }
    Ok(found.into_iter().collect())
}

impl Fault {
    fn into_error(self) -> Error {
        match self {
            Fault::Damaged(cause) => Error::new(format!("the font's kerning is damaged: {cause}")),
            Fault::TooMuch => Error::new(format!(
                "the font's kerning is above the limit of {PAIR_LIMIT} pairs\n\
             keep fewer characters with `subset`"
            )),
        }
    }
}

fn expand(face: &Face, glyphs: &BTreeMap<GlyphId, bool>) -> Result<Pairs, Fault> {
    let (font, ids, mut steps) = (&face.font, Vec::from_iter(glyphs.keys().copied()), Steps(0));
    let mut scripts = match font.gpos() {
        Ok(gpos) => gpos_scripts(&gpos, &ids, &mut steps)?,
        Err(_) => Vec::new(),
    };
    let is_visual = scripts.is_empty();
    if let (true, Ok(kern)) = (is_visual, font.kern()) {
        scripts.push(kern_lookups(&kern, &mut steps)?);
    }

    let store = font.gdef().ok().and_then(|gdef| gdef.item_var_store()?.ok());
    let value = |units: Option<i16>, device: Option<Result<DeviceOrVariationIndex, ReadError>>| {
        let delta = match (&store, device) {
            (Some(store), Some(Ok(DeviceOrVariationIndex::VariationIndex(index)))) => store
                .compute_delta(index.into(), face.location().coords())
                .map(|it| it.to_f64().round() as i32),
            _ => None,
        };
        i32::from(units.unwrap_or(0)).saturating_add(delta.unwrap_or(0))
    };
    let (mut row, mut pairs) = (Row::new(&ids), Vec::new());
    for (&first, &is_right_to_left) in glyphs {
        // How much wider the gap between two glyphs becomes.
        let gap = |first: &ValueRecord, second: &ValueRecord| {
            let [left, right] = if is_right_to_left { [second, first] } else { [first, second] };
            let placement = |it: &ValueRecord| value(it.x_placement(), it.x_placement_device());
            value(left.x_advance(), left.x_advance_device())
                .saturating_sub(placement(left))
                .saturating_add(placement(right))
        };
        for (script, lookups) in scripts.iter().enumerate() {
            for lookup in lookups {
                row.start_lookup(script);
                apply(lookup, first, &gap, &mut row, &mut steps)?;
            }
        }
        for (second, units) in row.drain().filter(|it| it.1 != 0) {
            // The older table gives a pair as it is seen.
            let is_reversed = is_visual && (is_right_to_left || glyphs[&ids[second]]);
            let pair = if is_reversed { (ids[second], first) } else { (first, ids[second]) };
            pairs.push((pair, units.clamp(i16::MIN.into(), i16::MAX.into())));
        }
        if pairs.len() > PAIR_LIMIT {
            return Err(Fault::TooMuch);
        }
    }
    Ok(pairs.into_iter().collect())
}

/// The change of the gap between two glyphs, from what a pair does to each.
type Gap<'g> = &'g dyn Fn(&ValueRecord, &ValueRecord) -> i32;

struct Steps(usize);

impl Steps {
    fn take(&mut self, count: usize) -> Result<(), Fault> {
        self.0 += count;
        if self.0 > STEP_LIMIT { Err(Fault::TooMuch) } else { Ok(()) }
    }
}

/// Within a lookup the first subtable that has a pair decides it, and lookups add up.
type Lookup<'a> = Vec<Subtable<'a>>;

enum Subtable<'a> {
    Glyphs(CoverageTable<'a>, PairPosFormat1<'a>),
    Classes {
        coverage: CoverageTable<'a>,
        left_classes: ClassDef<'a>,
        /// Each right class, with the indices of its glyphs among those kept.
        right_classes: BTreeMap<u16, Vec<usize>>,
        values: ClassValueRecords<'a>,
    },
    /// The kern table's list: left glyph, right glyph, amount. Sorted.
    List(Vec<(GlyphId, GlyphId, i16)>),
    /// The kern table's two class formats, which can only be asked a pair at a time.
    Matrix(Box<dyn Fn(GlyphId, GlyphId) -> Option<i32> + 'a>),
}

/// The `kern` and `dist` lookups of each script's default language, with Latin first.
fn gpos_scripts<'a>(
    gpos: &Gpos<'a>,
    ids: &[GlyphId],
    steps: &mut Steps,
) -> Result<Vec<Vec<Lookup<'a>>>, Fault> {
    let (Ok(scripts), Ok(features)) = (gpos.script_list(), gpos.feature_list()) else {
        return Ok(Vec::new());
    };
    let mut records = scripts.script_records().to_vec();
    records.sort_by_key(|record| record.script_tag() != Tag::new(b"latn"));
    let (mut seen, mut found) = (BTreeSet::new(), Vec::new());
    for record in records {
        let Some(language) = record.script(scripts.offset_data())?.default_lang_sys() else {
            continue;
        };
        let mut indices = BTreeSet::new();
        for index in language?.feature_indices() {
            steps.take(1)?;
            let feature = features.feature_records().get(usize::from(index.get()));
            if let Some(feature) = feature
                .filter(|found| [b"kern", b"dist"].map(Tag::new).contains(&found.feature_tag()))
            {
                let listed = feature.feature(features.offset_data())?.lookup_list_indices();
                steps.take(listed.len())?;
                indices.extend(listed.iter().map(|index| index.get()));
            }
        }
        // A lookup that an earlier script has is in the result already.
        indices.retain(|&index| seen.insert(index));
        if !indices.is_empty() {
            let lookups = indices.into_iter().map(|index| gpos_lookup(gpos, index, ids, steps));
            found.push(lookups.collect::<Result<_, _>>()?);
        }
    }
    Ok(found)
}

/// Empty for a lookup that needs more context than a pair.
fn gpos_lookup<'a>(
    gpos: &Gpos<'a>,
    index: u16,
    ids: &[GlyphId],
    steps: &mut Steps,
) -> Result<Lookup<'a>, Fault> {
    /// What keeping a subtable counts for, so that the limit bounds memory too.
    const SUBTABLE_STEPS: usize = 256;
    let lookup = gpos.lookup_list()?.lookups().get(index.into())?;
    // This also looks through extension lookups.
    let PositionSubtables::Pair(subtables) = lookup.subtables()? else { return Ok(Vec::new()) };
    let prepare = |subtable: Result<PairPos<'a>, ReadError>| {
        steps.take(SUBTABLE_STEPS)?;
        Ok(match subtable? {
            PairPos::Format1(table) => Subtable::Glyphs(table.coverage()?, table),
            PairPos::Format2(table) => {
                steps.take(ids.len() * 4)?;
                let (classes, mut right_classes) =
                    (table.class_def2()?, BTreeMap::<_, Vec<_>>::new());
                for (index, &id) in ids.iter().enumerate() {
                    right_classes.entry(classes.get(id) as u16).or_default().push(index);
                }
                Subtable::Classes {
                    coverage: table.coverage()?,
                    left_classes: table.class_def1()?,
                    right_classes,
                    values: table.class_value_records(),
                }
            }
            _ => return Err(ReadError::InvalidFormat(3).into()),
        })
    };
    subtables.iter().map(prepare).collect()
}

fn kern_lookups<'a>(kern: &Kern<'a>, steps: &mut Steps) -> Result<Vec<Lookup<'a>>, Fault> {
    let mut lookups = Vec::new();
    // A list of more than 64 KiB overflows its length, and what seems to follow it is noise.
    for subtable in kern.subtables().map_while(Result::ok) {
        if subtable.is_vertical() || subtable.is_cross_stream() || subtable.is_variable() {
            continue;
        }
        lookups.push(vec![match subtable.kind() {
            Ok(SubtableKind::Format0(table)) => {
                steps.take(table.pairs().len())?;
                let pairs = table.pairs().iter();
                let mut list: Vec<_> = pairs
                    .map(|pair| (pair.left().into(), pair.right().into(), pair.value()))
                    .collect();
                list.sort_unstable();
                Subtable::List(list)
            }
            Ok(SubtableKind::Format2(table)) => {
                Subtable::Matrix(Box::new(move |a, b| table.kerning(a, b)))
            }
            Ok(SubtableKind::Format3(table)) => {
                Subtable::Matrix(Box::new(move |a, b| table.kerning(a, b)))
            }
            _ => continue,
        }]);
    }
    Ok(lookups)
}

/// Adds to the row what one lookup does after the glyph `left`.
fn apply(
    lookup: &Lookup,
    left: GlyphId,
    gap: Gap,
    row: &mut Row,
    steps: &mut Steps,
) -> Result<(), Fault> {
    steps.take(1 + lookup.len())?;
    for subtable in lookup {
        match subtable {
            Subtable::Glyphs(coverage, table) => {
                let Some(index) = coverage.get(left) else { continue };
                let records = table.pair_sets().get(index as usize)?.pair_value_records();
                steps.take(records.len())?;
                for record in records.iter() {
                    let record = record?;
                    let units = gap(record.value_record1(), record.value_record2());
                    row.add_glyph(record.second_glyph().into(), units);
                }
            }
            Subtable::Classes { coverage, left_classes, right_classes, values } => {
                if coverage.get(left).is_none() {
                    continue;
                }
                let left_class = left_classes.get(left) as u16;
                steps.take(right_classes.len())?;
                for (&right_class, rights) in right_classes {
                    let records = values.get(left_class, right_class);
                    let units = records.map_or(0, |[first, second]| gap(&first, &second));
                    if units != 0 {
                        steps.take(rights.len())?;
                        rights.iter().for_each(|&right| row.add(right, units));
                    }
                }
                // Every right glyph is in some class, so no later subtable is reached.
                break;
            }
            Subtable::List(list) => {
                let rest = &list[list.partition_point(|pair| pair.0 < left)..];
                for &(_, right, units) in rest.iter().take_while(|pair| pair.0 == left) {
                    row.add_glyph(right, units.into());
                }
            }
            Subtable::Matrix(kerning) => {
                steps.take(row.ids.len())?;
                for (right, &id) in row.ids.iter().enumerate() {
                    row.add(right, kerning(left, id).unwrap_or(0));
                }
            }
        }
    }
    Ok(())
}

/// The kerning between one left glyph and each glyph that is kept.
struct Row<'a> {
    /// Sorted.
    ids: &'a [GlyphId],
    cells: Vec<Cell>,
    kerned: Vec<usize>,
    script: usize,
    /// Counts the lookups started.
    lookup: usize,
}

#[derive(Clone, Default)]
struct Cell {
    units: i32,
    /// The first script to kern the pair. Text has one script, so others must not add to it.
    script: Option<usize>,
    /// The last lookup to decide the pair.
    lookup: usize,
}

impl<'a> Row<'a> {
    fn new(ids: &'a [GlyphId]) -> Self {
        Self {
            ids,
            cells: vec![Cell::default(); ids.len()],
            kerned: Vec::new(),
            script: 0,
            lookup: 0,
        }
    }

    fn start_lookup(&mut self, script: usize) {
        self.script = script;
        self.lookup += 1;
    }

    fn add_glyph(&mut self, right: GlyphId, units: i32) {
        if let Ok(index) = self.ids.binary_search(&right) {
            self.add(index, units);
        }
    }

    fn add(&mut self, right: usize, units: i32) {
        let cell = &mut self.cells[right];
        if std::mem::replace(&mut cell.lookup, self.lookup) == self.lookup || units == 0 {
            return;
        }
        if cell.script.is_none() {
            cell.script = Some(self.script);
            self.kerned.push(right);
        }
        if cell.script == Some(self.script) {
            cell.units = cell.units.saturating_add(units);
        }
    }

    /// Each kerned glyph's index and amount, leaving the row empty.
    fn drain(&mut self) -> impl Iterator<Item = (usize, i32)> {
        self.kerned.drain(..).map(|right| (right, std::mem::take(&mut self.cells[right]).units))
    }
}
