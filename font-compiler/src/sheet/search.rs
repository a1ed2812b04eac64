//! Works out how to read a sheet, from its options and, where they are silent, from its ink.

use super::layout::{Grid, Layout, Rect};
use super::{advice, frame, mapping::Mapping, shapes::Inked};
use crate::ink::{self, Ground};
use crate::options::{Options, Value};
use crate::{Error, charset::Charset, limits, picture::Picture};

/// One way to read a sheet.
#[derive(Clone, Debug)]
pub(super) struct Reading<'a> {
    pub layout: Layout,
    pub mapping: Mapping<'a>,
    pub ground: Ground,
}

/// The one reading that fits. `strip` is the layout that `widths` gives where there is no `cell`.
pub(super) fn settle<'a>(
    picture: &Picture,
    options: &'a Options,
    strip: Option<Layout>,
) -> Result<Reading<'a>, Error> {
    let given = match (options.separator, options.cell) {
        (Some(color), _) => {
            ink::require_color(picture, color, "separator")?;
            Some(frame::cut(picture, color).map_err(|bad| bad.error)?)
        }
        (_, Some(cell)) => Some(Layout::Grid(Grid::given(picture.size(), cell, options)?)),
        _ => strip,
    };
    let ground = Ground::of(picture, options.separator, options)?;
    let inked = Inked { picture, ground };
    let mappings = Mapping::candidates(options);

    let mut found = passing(inked, given.clone(), &mappings);
    if found.is_empty() && given.is_none() {
        found = framed(picture, options, &mappings);
    }
    // A `cell` that fails as it stands may be right with a gutter, or read down the columns.
    if given.is_none() || found.is_empty() && options.cell.is_some() {
        for reading in unshaved(inked, exact_grids(picture.size(), options), &mappings, options) {
            if !found.iter().any(|other| other.ascii_rects() == reading.ascii_rects()) {
                found.push(reading);
            }
        }
    }
    match (found.len(), given, Mapping::given(options)) {
        (1, ..) => Ok(found.remove(0).with_charset(picture, options)),
        (_, Some(layout), Some(mapping)) => Ok(Reading { layout, mapping, ground }),
        (0, given, _) => Err(advice::none_fits(inked, options, given)),
        _ => Err(advice::several_fit(picture, options, found)),
    }
}

/// The pairs of a layout and an order that show ASCII.
fn passing<'a>(
    inked: Inked,
    layouts: impl IntoIterator<Item = Layout>,
    mappings: &[Mapping<'a>],
) -> Vec<Reading<'a>> {
    let mut found = Vec::new();
    for layout in layouts.into_iter().filter(|layout| (94..=limits::GLYPHS).contains(&layout.len()))
    {
        for mapping in mappings {
            if mapping.ascii_cells(&layout).is_some_and(|cells| inked.holds_ascii(&layout, &cells))
            {
                let (layout, mapping) = (layout.clone(), mapping.clone());
                found.push(Reading { layout, mapping, ground: inked.ground });
            }
        }
    }
    found
}

/// Those of [`passing`] whose gutter is clean, or was asked for.
pub(super) fn unshaved<'a>(
    inked: Inked,
    layouts: Vec<Layout>,
    mappings: &[Mapping<'a>],
    options: &Options,
) -> Vec<Reading<'a>> {
    let mut found = passing(inked, layouts, mappings);
    found.retain(|reading| options.gap.is_some() || inked.has_clean_gutter(&reading.layout));
    found
}

/// The readings that take the top left pixel for a separator.
fn framed<'a>(picture: &Picture, options: &Options, mappings: &[Mapping<'a>]) -> Vec<Reading<'a>> {
    let separator = picture.pixels[0];
    if options.any_of(super::GRID_OPTIONS).is_none()
        && let Ok(layout) = frame::cut(picture, separator)
        && let Ok(ground) = Ground::of(picture, Some(separator), options)
    {
        return passing(Inked { picture, ground }, [layout], mappings);
    }
    Vec::new()
}

/// Every grid that fills the image exactly and agrees with the options. A gutter lies between all
/// cells, and on both outer edges or on neither.
pub(super) fn exact_grids(size: [usize; 2], options: &Options) -> Vec<Layout> {
    let mut grids = Vec::new();
    for gap in options.gap.map_or(vec![[0, 0], [1, 1]], |gap| vec![gap]) {
        let mut origins = options.origin.map_or(vec![[0, 0], gap], |origin| vec![origin]);
        origins.dedup();
        for origin in origins {
            // The far margin mirrors the near one, which a given `origin` need not do.
            let far = |axis: usize| match options.origin {
                Some(_) => vec![origin[axis], gap[axis], 0],
                None => vec![origin[axis]],
            };
            let [across, down] = [0, 1].map(|axis| {
                let rooms = far(axis).into_iter().map(|far| origin[axis] + far);
                let rooms = rooms.filter_map(|margins| size[axis].checked_sub(margins));
                divisions(rooms, gap[axis], options.cell.map(|cell| cell[axis]))
            });
            for &(width, columns) in &across {
                if options.columns.is_some_and(|wanted| wanted != columns) {
                    continue;
                }
                for &(height, rows) in &down {
                    let (cell, count) = ([width, height], [columns, rows]);
                    let by_column = options.by_column == Some(true);
                    let grid = Grid { origin, cell, gap, count, by_column };
                    grids.push(Layout::Grid(grid));
                    if options.by_column.is_none() && count == [16, 16] {
                        grids.push(Layout::Grid(Grid { by_column: true, ..grid }));
                    }
                }
            }
        }
    }
    grids
}

/// Each cell length that fills one of these lengths exactly, with the number of cells.
fn divisions(
    rooms: impl Iterator<Item = usize>,
    gap: usize,
    given: Option<usize>,
) -> Vec<(usize, usize)> {
    let mut found = Vec::new();
    for room in rooms {
        let lengths = given.map_or(2..=room.min(limits::GLYPH_SIDE), |length| length..=length);
        let exact = lengths.filter(|length| (room + gap).is_multiple_of(length + gap));
        found.extend(exact.map(|length| (length, (room + gap) / (length + gap))));
    }
    found.sort_unstable();
    found.dedup();
    found
}

impl Reading<'_> {
    fn ascii_rects(&self) -> Vec<Rect> {
        let cells = self.mapping.ascii_cells(&self.layout);
        cells.into_iter().flatten().flatten().map(|cell| self.layout.cell(cell)).collect()
    }

    /// Widens an inferred ASCII order to CP437, if the sheet shows that.
    pub(super) fn with_charset(mut self, picture: &Picture, options: &Options) -> Self {
        if let Mapping::Codes { first, .. } = self.mapping
            && options.any_of(&["charset", "first"]).is_none()
            && (Inked { picture, ground: self.ground }).holds_cp437(&self.layout, first)
        {
            self.mapping = Mapping::codes(first, Charset::cp437());
        }
        self
    }

    /// The options that spell this reading out, less those that were given.
    pub(super) fn inferred(
        &self,
        picture: &Picture,
        given: &Options,
    ) -> Vec<(&'static str, Value)> {
        let mut options = [self.layout.options(picture.size()), self.mapping.options()].concat();
        options.retain(|(name, _)| given.any_of(&[name]).is_none());
        options
    }
}
