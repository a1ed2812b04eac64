//! Rectangles in 32 bits, which small processors handle in far less code than `Bounds`.

/// Left, top, right and bottom.
pub(super) type Area = [i32; 4];

/// Takes a rectangle of one colour.
pub(super) type Visit<'v, C> = &'v mut dyn FnMut(Area, C);

#[inline]
pub(super) fn contains(outer: Area, inner: Area) -> bool {
    outer[0] <= inner[0] && outer[1] <= inner[1] && outer[2] >= inner[2] && outer[3] >= inner[3]
}

#[inline]
pub(super) fn intersection(a: Area, b: Area) -> Area {
    [a[0].max(b[0]), a[1].max(b[1]), a[2].min(b[2]), a[3].min(b[3])]
}

#[inline]
pub(super) fn union(a: Area, b: Area) -> Area {
    if b[0] >= b[2] { a } else { [a[0].min(b[0]), a[1].min(b[1]), a[2].max(b[2]), a[3].max(b[3])] }
}
