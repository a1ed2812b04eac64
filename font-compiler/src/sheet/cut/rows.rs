//! Cuts a sheet whose glyphs stand on the bare background, in one row or many.

use std::ops::Range;

use super::{MOST_BOXES, runs};
use crate::sheet::baseline::commonest;
use crate::sheet::layout::{Edges, Layout, Rect};
use crate::sheet::view::{View, quantile};

/// The runs of inked columns in each row of glyphs. Letters may be striped, so in a second cut the
/// thinnest blank lines do not part rows.
pub(super) fn cuts(view: &View, background: u32) -> Vec<Layout> {
    let inked = runs(view.height, |y| view.sum(Rect { y, height: 1, ..view.area() }) != 0);
    let thinnest = inked.windows(2).map(|pair| pair[1].start - pair[0].end).min();
    let stripes = inked.chunk_by(|a, b| Some(b.start - a.end) == thinnest);
    let unstriped = Vec::from_iter(stripes.map(|it| it[0].start..it[it.len() - 1].end));
    let is_striped = 2 * unstriped.len() <= inked.len();
    let all = [Some(inked), is_striped.then_some(unstriped)].into_iter().flatten();
    all.filter(|it| it.len() <= MOST_BOXES)
        .filter_map(|inked| cut(view, bands(view, inked), background))
        .collect()
}

fn cut(view: &View, bands: Vec<Range<usize>>, background: u32) -> Option<Layout> {
    let (mut cells, mut depths) = (Vec::new(), Vec::new());
    for band in bands {
        let pieces = Some(pieces(view, &band)).filter(|it| cells.len() + it.len() <= MOST_BOXES)?;
        let inks: Vec<Rect> = pieces.iter().filter_map(|&piece| view.bounds(piece)).collect();
        let usual = quantile(inks.iter().map(|ink| ink.height).collect(), 0.5).unwrap_or(0);
        let bottoms = inks.iter().filter(|ink| 3 * ink.height >= 2 * usual).map(|ink| ink.bottom());
        let baseline = commonest(bottoms.collect()).unwrap_or(band.end);
        depths.extend(pieces.iter().map(|_| baseline - band.start));
        cells.extend(pieces);
    }
    let deepest = depths.iter().copied().max().unwrap_or(0);
    let drops = depths.into_iter().map(|depth| deepest - depth).collect();
    Some(Layout::Boxes { cells, edges: Edges::Clear { background, drops } })
}

fn pieces(view: &View, band: &Range<usize>) -> Vec<Rect> {
    let columns =
        |xs: Range<usize>| Rect { x: xs.start, y: band.start, width: xs.len(), height: band.len() };
    runs(view.width, |x| view.sum(columns(x..x + 1)) != 0).into_iter().map(columns).collect()
}

/// The rows of pixels that each row of glyphs takes. Accents or an underscore may stand apart from
/// the rest of their row, though less far than rows stand from each other.
fn bands(view: &View, all: Vec<Range<usize>>) -> Vec<Range<usize>> {
    let tall = quantile(all.iter().map(Range::len).collect(), 0.75).unwrap_or(0);
    let is_thin = |band: &Range<usize>| band.len() <= 2 || 2 * band.len() <= tall;
    if all.iter().filter(|band| !is_thin(band)).count() <= 1 {
        return Vec::from_iter(Some(0..view.height));
    }
    let gaps = all.windows(2).filter(|pair| !pair.iter().any(is_thin));
    let usual_gap = quantile(gaps.map(|pair| pair[1].start - pair[0].end).collect(), 0.5);
    let mut bands: Vec<Range<usize>> = Vec::new();
    for band in all {
        let belongs_to = |above: &&mut Range<usize>| {
            let is_near = band.start - above.end < usual_gap.unwrap_or(tall / 3);
            let is_under_blank =
                |it: &Rect| view.sum(Rect { y: above.start, height: above.len(), ..*it }) == 0;
            is_thin(above) && is_near
                || is_thin(&band) && pieces(view, &band).iter().all(is_under_blank)
        };
        match bands.last_mut().filter(belongs_to) {
            Some(above) => above.end = band.end,
            None => bands.push(band),
        }
    }
    bands
}
