//! Keeping a translucent outline even, where the outlines of neighbouring glyphs overlap.
//!
//! Each glyph's picture leaves out what the glyphs before it have drawn, and the ink of the next.
//! The atlas keeps such pictures like any others, so this needs no stencil and no second pass.

use core::ops::Range;

use super::brush::{Brush, Sink};
use crate::bitmap::{Neighbor, Neighbors, Picture};
use crate::layout::{Placed, Transform};
use crate::shape::{NO_GLYPH, to_pixels};

/// A glyph of the line.
#[derive(Clone)]
struct Seen {
    glyph: u32,
    x: i64,
    /// Those that its picture covers.
    columns: Range<i64>,
}

/// Neighbouring glyphs that are drawn alike, on one grid of font pixels.
struct Stretch<'a> {
    brush: Brush<'a>,
    transform: Transform,
    y: i64,
    /// It is drawn once the next is known.
    waiting: Seen,
    /// The latest first.
    drawn: [Option<Seen>; Neighbors::MOST_BEFORE],
}

#[derive(Default)]
pub(super) struct OverlapCutter<'a> {
    stretch: Option<Stretch<'a>>,
}

impl<'a> OverlapCutter<'a> {
    /// Takes the next clusters, as a [`Sink`] does. Only a translucent outline is held back.
    #[inline]
    pub fn add(
        &mut self,
        brush: &Brush<'a>,
        transform: &Transform,
        origin @ [left, top]: [i64; 2],
        clusters: &[Placed],
        sink: &mut dyn Sink,
    ) {
        if brush.variant.spread() == 0 || brush.color.a == 255 {
            self.finish(sink);
            return sink.glyphs(brush, transform, origin, clusters);
        }
        for placed in clusters.iter().filter(|placed| placed.glyph() < NO_GLYPH) {
            let pen = [left + to_pixels(placed.x.into()), top];
            self.add_outline(*brush, *transform, pen, placed.glyph(), sink);
        }
    }

    fn add_outline(
        &mut self,
        brush: Brush<'a>,
        transform: Transform,
        [x, y]: [i64; 2],
        glyph: u32,
        sink: &mut dyn Sink,
    ) {
        let bitmap = brush.bitmap(glyph);
        let left = x + i64::from(bitmap.offset[0]);
        let next = Seen { glyph, x, columns: left..left + i64::from(bitmap.size[0]) };
        let likeness = |brush: &Brush| (brush.font.id(), brush.variant, brush.color);
        match &mut self.stretch {
            _ if next.columns.is_empty() => {}
            Some(it)
                if (likeness(&it.brush), it.transform, it.y)
                    == (likeness(&brush), transform, y) =>
            {
                it.draw_waiting(Some(&next), sink);
                it.drawn.rotate_right(1);
                it.drawn[0] = Some(core::mem::replace(&mut it.waiting, next));
            }
            _ => {
                self.finish(sink);
                let drawn = Default::default();
                self.stretch = Some(Stretch { brush, transform, y, waiting: next, drawn });
            }
        }
    }

    /// Draws the glyph that waits, if one does.
    #[inline]
    pub fn finish(&mut self, sink: &mut dyn Sink) {
        if let Some(stretch) = &self.stretch {
            stretch.draw_waiting(None, sink);
            self.stretch = None;
        }
    }
}

impl Stretch<'_> {
    fn draw_waiting(&self, next: Option<&Seen>, sink: &mut dyn Sink) {
        let own = &self.waiting;
        let neighbor = |other: &Seen, columns: Range<i64>| {
            let overlaps = columns.start < own.columns.end && own.columns.start < columns.end;
            overlaps.then_some(Neighbor { glyph: other.glyph, x: (other.x - own.x) as i16 })
        };
        let hole_of = |next: &Seen| match self.brush.variant.picture {
            Picture::Hollow { spread, hole_spread, hole_offset: [right, _] } => {
                // Rounded down, so that a scalable font's hole is never taken for smaller than it is.
                let resolution = self.brush.variant.resolution;
                let inset = (f32::from(spread - hole_spread) * resolution.scale()) as i64;
                let right = i64::from(resolution.texels(right.into()));
                neighbor(next, next.columns.start + inset + right..next.columns.end - inset + right)
            }
            _ => None,
        };
        let neighbors = &Neighbors {
            before: self
                .drawn
                .each_ref()
                .map(|it| neighbor(it.as_ref()?, it.as_ref()?.columns.clone())),
            after: next.and_then(hole_of),
        };
        let brush = Brush { neighbors, ..self.brush };
        sink.glyphs(&brush, &self.transform, [own.x, self.y], &[Placed::alone(own.glyph)]);
    }
}
