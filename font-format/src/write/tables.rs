//! The tables that lead from text to glyphs: runs, kerning and sequences.

use alloc::{vec, vec::Vec};

use super::bits::{BitWriter, Table};
use crate::header;

pub(super) struct TextTables {
    pub runs: Table<4>,
    pub first_pairs: Table<1>,
    pub pairs: Table<2>,
    pub nodes: Table<3>,
    pub rules: Table<4>,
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
            has_right_to_left: false,
            shapes_ascii: false,
        }
    }

    /// The header stops after the last table that has rows.
    pub fn header_bits(&self) -> u32 {
        match (self.nodes.rows.len(), self.pairs.rows.len()) {
            (0, 0) => header::RUNS.end(),
            (0, _) => header::PAIRS.end(),
            _ => header::RULES.end(),
        }
    }

    pub fn write(&self, out: &mut BitWriter) {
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
    }
}
