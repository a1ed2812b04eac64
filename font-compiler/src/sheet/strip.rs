//! Cuts a strip whose glyphs stand on the bare background, with clear columns between them.

use std::ops::Range;

use super::frame::{self, BadFrame};
use super::layout::{Cut, Layout, Rect};
use super::mapping::Mapping;
use crate::options::{Options, color_text};
use crate::{Error, ink::Ground, limits, picture::Picture};

/// Cuts a sheet by a separator, which may frame its glyphs or be the ground that they stand on.
pub(super) fn cut_by(
    picture: &Picture,
    separator: u32,
    options: &Options,
) -> Result<Layout, BadFrame> {
    let framed = frame::cut(picture, separator);
    let is_boxes = |layout: &Layout| layout.cell(0).height < picture.height;
    if framed.as_ref().map_or_else(|bad| bad.boxes >= frame::CONVINCING, is_boxes) {
        return framed;
    }
    let is_ground = separator == 0 || options.background == Some(separator);
    let strip = Strip::of(picture, separator);
    if !strip.is_loose(is_ground) {
        return framed;
    }
    match strip.layout(quote_in(options)) {
        Ok(layout) => Ok(layout),
        // Several rows of boxes look ragged too, and then the fault in their frame is the cause.
        Err(_) if framed.is_err() && !is_ground => framed,
        Err(error) => Err(BadFrame { error: error.blame("separator"), boxes: 0 }),
    }
}

/// Which glyph of a strip is `"`: where the options have it, or else where ASCII does.
pub(super) fn quote_in(options: &Options) -> Option<usize> {
    let Some(mapping) = Mapping::given(options) else { return Some(1) };
    mapping.inked().into_iter().position(|character| character == Some('"'))
}

/// Where a picture has anything but its background.
pub(super) struct Strip<'a> {
    picture: &'a Picture,
    background: u32,
    /// The number of such pixels in each column, and in each row.
    columns: Vec<u32>,
    rows: Vec<u32>,
}

impl<'a> Strip<'a> {
    pub(super) fn of(picture: &'a Picture, background: u32) -> Self {
        let (mut columns, mut rows) = (vec![0; picture.width], vec![0; picture.height]);
        for (y, in_row) in rows.iter_mut().enumerate() {
            let (row, columns, mut x) = (picture.row(y), &mut columns[..], 0);
            while x < picture.width {
                if row[x] != background {
                    columns[x] += 1;
                    *in_row += 1;
                }
                x += 1;
            }
        }
        Self { picture, background, columns, rows }
    }

    /// Whether the glyphs have ragged edges, where those of a frame would fill their boxes.
    fn is_loose(&self, is_ground: bool) -> bool {
        let inked = |counts: &[u32]| counts.iter().filter(|&&count| count != 0).count();
        let (width, height) = (inked(&self.columns), inked(&self.rows));
        let Some(&top) = self.rows.iter().find(|&&count| count != 0) else { return false };
        let filled: usize = self.rows.iter().map(|&count| count as usize).sum();
        let ground = Ground::new(self.background, None);
        match is_ground {
            true => {
                20 * filled < 19 * width * height || ground.is_one_color([&self.picture.pixels[..]])
            }
            false => 5 * filled < 4 * width * height && 4 * (top as usize) < 3 * width,
        }
    }

    /// Each run of inked columns as a glyph. The one at `quote` takes in the next, if those are
    /// the two strokes of `"`.
    pub(super) fn layout(&self, quote: Option<usize>) -> Result<Layout, Error> {
        let bands = runs(&self.rows);
        let tallest = bands.iter().map(Range::len).max().unwrap_or(0);
        let lines = bands.iter().filter(|band| band.len() > 2 && 2 * band.len() > tallest).count();
        if lines > 1 {
            return Err(Error::new(format!(
                "{} is the background of {lines} rows of glyphs, and frames none of them\n\
                 give `cell` in place of `separator`, or put the glyphs in one row",
                color_text(self.background)
            )));
        }
        let height = self.picture.height;
        let cell = |run: Range<usize>| Rect { x: run.start, y: 0, width: run.len(), height };
        let mut cells: Vec<Rect> = runs(&self.columns).into_iter().map(cell).collect();
        if let Some(at) = quote
            && let Some(&[left, right]) = cells.get(at..at + 2)
            && self.is_quote(left, right, &bands)
        {
            cells[at].width = right.right() - left.x;
            cells.remove(at + 1);
        }
        Ok(Layout::Boxes { cells, cut: Cut::ClearColumns(self.background) })
    }

    /// Whether two runs are like strokes, high on the line.
    fn is_quote(&self, left: Rect, right: Rect, bands: &[Range<usize>]) -> bool {
        let ink = |cell: Rect| cell.ink(self.picture, Ground::new(self.background, None));
        let (Some(left), Some(right)) = (ink(left), ink(right)) else { return false };
        let (top, bottom) = (bands[0].start, bands[bands.len() - 1].end);
        let is_near = |a: usize, b: usize| a.abs_diff(b) <= 1;
        is_near(left.y, right.y)
            && is_near(left.height, right.height)
            && is_near(left.width, right.width)
            && 3 * (left.bottom() - top) <= 2 * (bottom - top)
    }
}

/// The runs of counts that are not 0, up to one more than a font may have glyphs.
fn runs(counts: &[u32]) -> Vec<Range<usize>> {
    let mut runs: Vec<Range<usize>> = Vec::new();
    let (mut at, length) = (0, counts.len());
    while at < length && runs.len() <= limits::GLYPHS {
        let start = at;
        while at < length && counts[at] != 0 {
            at += 1;
        }
        if at > start {
            runs.push(start..at);
        }
        at += 1;
    }
    runs
}
