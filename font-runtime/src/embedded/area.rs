//! Rectangles in 32 bits, which small processors handle in far less code than `Bounds`.

/// Left, top, right and bottom.
pub(super) type Area = [i32; 4];

#[inline]
pub(super) fn is_empty([left, top, right, bottom]: Area) -> bool {
    left >= right || top >= bottom
}

#[inline]
pub(super) fn intersection(a: Area, b: Area) -> Area {
    [a[0].max(b[0]), a[1].max(b[1]), a[2].min(b[2]), a[3].min(b[3])]
}

#[inline]
pub(super) fn union(a: Area, b: Area) -> Area {
    if is_empty(b) { a } else { [a[0].min(b[0]), a[1].min(b[1]), a[2].max(b[2]), a[3].max(b[3])] }
}
