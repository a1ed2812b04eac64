//! Telling whether a row of a grid has changed. Keeping a copy costs about as much as the upload.

use crate::grid::cell::Slot;

/// Digits of pi.
const SEEDS: [u64; 4] =
    [0x243f_6a88_85a3_08d3, 0x1319_8a2e_0370_7344, 0xa409_3822_299f_31d0, 0x082e_fa98_ec4e_6c89];

#[inline(always)]
fn mix(state: u64, [a, b, c, d]: [u32; 4]) -> u64 {
    let join = |low: u32, high: u32| u64::from(low) | u64::from(high) << 32;
    let product = u128::from(state ^ join(a, b)) * u128::from(SEEDS[3] ^ join(c, d));
    product as u64 ^ (product >> 64) as u64
}

/// A 64-bit hash, in three lanes so that the multiplications overlap.
pub(super) fn row_hash(cells: &[Slot]) -> u64 {
    let (blocks, rest) = cells.as_chunks::<4>();
    let [mut first, mut second, mut third, _] = SEEDS;
    for &block in blocks {
        let [a, b, c]: [[u32; 4]; 3] = bytemuck::cast(block);
        (first, second, third) = (mix(first, a), mix(second, b), mix(third, c));
    }
    let merge = |state, lane: u64| mix(state, [0, 0, lane as u32, (lane >> 32) as u32]);
    rest.iter()
        .fold(merge(merge(first, second), third), |state, &[a, b, c]| mix(state, [a, b, c, 0]))
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    #[test]
    fn rows_that_differ_in_one_or_two_bits_have_other_hashes() {
        for blank in [[0; 3], [0x20c0_0020, u32::MAX, 0]] {
            let mut seen = HashSet::new();
            for (bit, other) in (0..9 * 96).flat_map(|bit| (0..=bit).map(move |other| (bit, other)))
            {
                let mut row = [blank; 9];
                let words = row.as_flattened_mut();
                words[bit / 32] ^= 1 << (bit % 32);
                words[other / 32] ^= u32::from(other != bit) << (other % 32);
                assert!(seen.insert(super::row_hash(&row)), "bits {bit} and {other}");
            }
            assert!(seen.insert(super::row_hash(&[blank; 9])));
        }
    }
}
