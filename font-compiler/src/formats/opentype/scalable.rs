//! Keeps outlines as they are, for the runtime to draw at any size.

use font_format::{FINE_UNITS, Glyph, PIXELS_PER_EM, Point, PointKind};
use zeno::Command;

use super::path::Path;
use crate::{Error, limits::Budget};

/// A glyph's points are within this many ems of its pen.
const FURTHEST: f32 = 32.0;
/// Far more than the most ornate letter has.
const MOST_POINTS: usize = 16_384;

/// The grid that a font's points are rounded to. A coarse one is refined, since curves may lie off it.
pub(super) fn grid_of(units_per_em: u16) -> u16 {
    units_per_em * 1000u16.div_ceil(units_per_em)
}

/// The units of an advance in an em.
pub(super) const ADVANCE_PER_EM: u16 = PIXELS_PER_EM * FINE_UNITS;

/// The glyph of a path that has `grid` units to the em, placed from the pen on the baseline.
pub(super) fn glyph(path: &Path, grid: u16, budget: &mut Budget) -> Result<Glyph, Error> {
    let is_near =
        |(at, _): (zeno::Point, _)| at.x.abs().max(at.y.abs()) <= FURTHEST * f32::from(grid);
    if path.0.len() > MOST_POINTS || !path.points().all(is_near) {
        return Err(Error::new(format!(
            "the outline is above the limit of {MOST_POINTS} curves, or of {FURTHEST} ems"
        )));
    }
    let outline = points_of(path);
    let pixels = |axis: usize| {
        outline
            .iter()
            .map(move |it| (it.at[axis] * i32::from(PIXELS_PER_EM)) as f32 / f32::from(grid))
    };
    let [left, top] =
        [0, 1].map(|axis| pixels(axis).reduce(f32::min).unwrap_or(0.0).floor() as i16);
    let [right, bottom] =
        [0, 1].map(|axis| pixels(axis).reduce(f32::max).unwrap_or(0.0).ceil() as i16);
    budget.bytes(size_of_val(&outline[..]))?;
    if left == right || top == bottom {
        return Ok(Glyph::default());
    }
    Ok(Glyph {
        width: right.abs_diff(left),
        height: bottom.abs_diff(top),
        left,
        top,
        outline,
        ..Glyph::default()
    })
}

/// Without those that the runtime puts back: the end of a contour, and the middle of two control points.
fn points_of(path: &Path) -> Vec<Point> {
    use PointKind::*;
    let (mut points, mut start) = (Vec::new(), None);
    for command in &path.0 {
        match *command {
            Command::MoveTo(to) => points.push((Start, *start.insert(to))),
            Command::LineTo(to) => points.push((On, to)),
            Command::QuadTo(control, to) => {
                if let [.., (Quadratic, last), (On, between)] = points[..]
                    && between.distance_to((last + control) / 2.0) < 0.75
                {
                    points.pop();
                }
                points.extend([(Quadratic, control), (On, to)]);
            }
            Command::CurveTo(first, second, to) => {
                points.extend([(Cubic, first), (Cubic, second), (On, to)])
            }
            Command::Close => drop(points.pop_if(|last| Some(*last) == start.map(|at| (On, at)))),
        }
    }
    let rounded =
        |(kind, at): (_, zeno::Point)| Point { kind, at: [at.x, at.y].map(|it| it.round() as i32) };
    // Some fonts mark anchors with lone points, which bold and outlines would grow into dots.
    let contours = points.chunk_by(|_, next| next.0 != Start).filter(|contour| contour.len() > 2);
    contours.flatten().copied().map(rounded).collect()
}
