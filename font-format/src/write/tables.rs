//! The tables that lead from text to glyphs: runs, kerning, sequences and composites.

use alloc::{vec, vec::Vec};

use super::bits::{BitWriter, Table};
use super::shaping::Composite;
use crate::{Part, header};

pub(super) struct TextTables {
    pub runs: Table<4>,
    pub first_pairs: Table<1>,
    pub pairs: Table<2>,
    pub nodes: Table<3>,
    pub rules: Table<4>,
    pub composites: Vec<Composite>,
    pub is_from_shaper: bool,
    pub joins_by_word: bool,
    pub has_right_to_left: bool,
    pub shapes_ascii: bool,
}

impl TextTables {
    /// Those of a font with no characters. Lookup reads one run before it searches.
    pub fn empty() -> Self {
        Self {
            runs: Table::new(vec![[0; 4]]),
            first_pairs: Table::new(Vec::new()),
            pairs: Table::new(Vec::new()),
            nodes: Table::new(Vec::new()),
            rules: Table::new(Vec::new()),
            composites: Vec::new(),
            is_from_shaper: false,
            joins_by_word: false,
            has_right_to_left: false,
            shapes_ascii: false,
        }
    }

    /// The header stops after the last table that has rows.
    pub fn header_bits(&self) -> u32 {
        match (self.nodes.rows.len(), self.pairs.rows.len()) {
            (0, 0) => header::RUNS.end(),
            (0, _) => header::PAIRS.end(),
            _ => header::JOINS_BY_WORD.at + 1,
        }
    }

    pub fn write(&self, glyph_count: usize, out: &mut BitWriter) {
        let likely_run = self.runs.rows.iter().rposition(|run| run[0] <= 'a' as i32);
        out.set(header::LIKELY_RUN, likely_run.unwrap_or(0) as u32);
        out.set(header::HAS_RIGHT_TO_LEFT, self.has_right_to_left.into());
        out.set(header::IS_KERNED, (!self.pairs.rows.is_empty()).into());
        out.set(header::HAS_SEQUENCES, (!self.nodes.rows.is_empty()).into());
        out.set(header::SHAPES_ASCII, self.shapes_ascii.into());
        self.runs.write(header::RUNS, out);
        self.first_pairs.write(header::FIRST_PAIRS, out);
        self.pairs.write(header::PAIRS, out);
        self.nodes.write(header::NODES, out);
        self.rules.write(header::RULES, out);
        if !self.nodes.rows.is_empty() {
            out.set(header::FIRST_COMPOSITE, (glyph_count - self.composites.len()) as u32);
            out.set(header::IS_FROM_SHAPER, self.is_from_shaper.into());
            out.set(header::JOINS_BY_WORD, self.joins_by_word.into());
            self.write_composites(out);
        }
    }

    fn write_composites(&self, out: &mut BitWriter) {
        let (mut rows, mut parts) = (Vec::new(), Vec::new());
        for Composite { parts: own, kerned: [first, last], .. } in &self.composites {
            rows.push([parts.len() as i32, (*first).into(), (*last).into()]);
            for &Part { glyph, offset: [x, y] } in own {
                parts.push([glyph as i32, x.into(), y.into()]);
            }
        }
        rows.extend((!rows.is_empty()).then_some([parts.len() as i32, 0, 0]));
        Table::new(rows).write(header::COMPOSITES, out);
        Table::new(parts).write(header::PARTS, out);
    }
}
