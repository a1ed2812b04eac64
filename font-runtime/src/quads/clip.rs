//! Cutting a quad to a rectangle.

/// A place in the target, and then in the page.
pub(super) type Corner = [f64; 4];

/// Visits what is left of a quad, as quads. The last may have two corners in one place.
pub(super) fn clip(quad: [Corner; 4], window: [f64; 4], mut visit: impl FnMut([Corner; 4])) {
    let is_upright = quad[0][1] == quad[1][1] && quad[0][0] < quad[1][0];
    if is_upright {
        return trimmed(quad, window).into_iter().for_each(visit);
    }
    // Each side of the window can add a corner.
    let (mut corners, mut len) = ([quad[0]; 8], 4);
    corners[..4].copy_from_slice(&quad);
    for (side, edge) in window.into_iter().enumerate() {
        let depth = |corner: Corner| (corner[side % 2] - edge) * if side < 2 { 1.0 } else { -1.0 };
        let (old, count) = (corners, core::mem::take(&mut len));
        for (from, to) in (0..count).map(|index| (old[index], old[(index + 1) % count])) {
            let share = depth(from) / (depth(from) - depth(to));
            let crossing = (depth(from) * depth(to) < 0.0).then(|| between(from, to, share));
            for corner in (depth(from) >= 0.0).then_some(from).into_iter().chain(crossing) {
                corners[len.min(7)] = corner;
                len = (len + 1).min(8);
            }
        }
    }
    for first in (1..len.saturating_sub(1)).step_by(2) {
        visit([0, first, first + 1, (first + 2).min(len - 1)].map(|index| corners[index]));
    }
}

/// An upright quad keeps the order of its corners.
fn trimmed([start, _, end, _]: [Corner; 4], window: [f64; 4]) -> Option<[Corner; 4]> {
    let [[left, right], [top, bottom]] = [0, 1].map(|axis| {
        [start[axis].max(window[axis]), end[axis].min(window[axis + 2])].map(|at| {
            let share = (at - start[axis]) / (end[axis] - start[axis]);
            [at, between(start, end, share)[axis + 2]]
        })
    });
    let corners = [(left, top), (right, top), (right, bottom), (left, bottom)];
    (left[0] < right[0] && top[0] < bottom[0]).then(|| corners.map(|([x, u], [y, v])| [x, y, u, v]))
}

fn between(from: Corner, to: Corner, share: f64) -> Corner {
    core::array::from_fn(|index| from[index] + (to[index] - from[index]) * share)
}
