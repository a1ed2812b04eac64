//! Lines that are worked out once and stored, in vectors that can be filled again.

use alloc::vec::Vec;

use super::breaker::LineBreaker;
use super::clusters::Clusters;
use super::justify::Justifier;
use super::line::{Line, Placed, Run, Store};
use super::lines::LineStore;
use super::row::Row;
use crate::shape::Face;
use crate::text::TextData;

#[derive(Clone, Default)]
pub(crate) struct Layout {
    lines: Vec<StoredLine>,
    runs: Vec<Run>,
    clusters: Vec<Placed>,
}

#[derive(Clone, Copy)]
struct StoredLine {
    line: Line,
    first_run: u32,
    first_cluster: u32,
}

impl Layout {
    /// Replaces its lines with those of a text, whose own font has `face`.
    ///
    /// It stops after the lines that are shown, or at one that is `depth` or more below the first.
    /// It says whether the fonts lack a glyph for any character.
    pub fn fill<'a>(&mut self, text: &'a TextData<'a>, face: Face<'a>, depth: i64) -> bool {
        self.lines.clear();
        self.runs.clear();
        self.clusters.clear();
        let (mut breaker, shown) = (LineBreaker::new(text, face), text.shown_lines());
        #[cfg(feature = "rtl")]
        let mut bidi = super::bidi::Reorderer::new(text);
        let mut bottom = i64::MAX;
        while self.lines.len() < shown.end {
            if self.lines.len() == shown.start {
                bottom = breaker.top.saturating_add(depth);
            }
            let (first_run, first_cluster) = (self.runs.len(), self.clusters.len());
            let (runs, clusters) = (&mut self.runs, &mut self.clusters);
            let mut store = OpenLine { runs, first_run, clusters, first_cluster };
            let line = if breaker.top < bottom { breaker.next_line(&mut store) } else { None };
            let Some(mut line) = line else { break };
            let clusters =
                Clusters { runs: &self.runs[first_run..], all: &self.clusters[first_cluster..] };
            if let Some(justifier) = Justifier::of(text, &mut line, || clusters.iter()) {
                let moved =
                    Vec::from_iter(justifier.apply(text, &line, clusters.iter()).map(|it| it.1));
                self.clusters[first_cluster..].copy_from_slice(&moved);
            }
            #[cfg(feature = "rtl")]
            let line = match &mut bidi {
                Some(bidi) => {
                    let clusters = &mut self.clusters[first_cluster..];
                    bidi.reorder(line, breaker.start.0, (&mut self.runs, first_run), clusters)
                }
                None => line,
            };
            let [first_run, first_cluster] = [first_run, first_cluster].map(|index| index as u32);
            self.lines.push(StoredLine { line, first_run, first_cluster });
        }
        breaker.lacks_glyphs
    }

    pub(super) fn lines(&self) -> impl DoubleEndedIterator<Item = &Line> {
        self.lines.iter().map(|stored| &stored.line)
    }

    /// The line at an index, with its clusters.
    #[inline]
    pub(super) fn get(&self, index: usize) -> (Line, Clusters<'_>) {
        let StoredLine { line, first_run, first_cluster } = self.lines[index];
        let end = self.lines.get(index + 1).map_or(self.runs.len(), |next| next.first_run as usize);
        let runs = &self.runs[first_run as usize..end];
        (
            line,
            Clusters { runs, all: &self.clusters[first_cluster as usize..][..line.len as usize] },
        )
    }

    /// The memory that it holds, in bytes.
    pub fn capacity(&self) -> usize {
        self.lines.capacity() * size_of::<StoredLine>()
            + self.runs.capacity() * size_of::<Run>()
            + self.clusters.capacity() * size_of::<Placed>()
    }
}

impl LineStore for Layout {
    fn line_count(&self) -> usize {
        self.lines.len()
    }

    fn row<'a>(&'a self, index: usize, text: &'a TextData<'a>, top: i64) -> Row<'a> {
        let ((line, clusters), content) = (self.get(index), text.content);
        Row { line, index, top: i64::from(line.top) - top, text, content, offset: [0; 2], clusters }
    }
}

/// The ends of a layout's vectors, from where the line that is being laid out starts.
struct OpenLine<'l> {
    runs: &'l mut Vec<Run>,
    first_run: usize,
    clusters: &'l mut Vec<Placed>,
    first_cluster: usize,
}

impl Store for OpenLine<'_> {
    #[inline]
    fn start_run(&mut self, run: Run) {
        self.runs.push(Run { first: (self.clusters.len() - self.first_cluster) as u32, ..run });
    }

    #[inline]
    fn extend(&mut self, clusters: impl Iterator<Item = Placed>) {
        self.clusters.extend(clusters);
    }

    fn truncate(&mut self, len: u32) {
        self.clusters.truncate(self.first_cluster + len as usize);
        let kept = self.runs[self.first_run..].partition_point(|run| run.first < len);
        self.runs.truncate(self.first_run + kept);
    }
}
