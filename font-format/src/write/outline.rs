//! Writing an outline, as `crate::outlines` reads it.

use super::bits::BitWriter;
use crate::outlines::{LOW_BITS, Point};

pub(super) fn encode(points: &[Point]) -> BitWriter {
    let (mut out, mut last) = (BitWriter::default(), [0; 2]);
    for &Point { kind, at } in points {
        out.put((1 << kind as u32) - 1, kind as u32 + 1);
        for distance in [at[0] - last[0], at[1] - last[1]] {
            out.put((distance != 0).into(), 1);
            if distance != 0 {
                let code = distance.unsigned_abs() - 1 + (1 << LOW_BITS);
                let len = code.ilog2();
                out.put((distance < 0).into(), 1);
                out.put(1 << (len - LOW_BITS), len - LOW_BITS + 1);
                out.put((code - (1 << len)).into(), len);
            }
        }
        last = at;
    }
    // No kind of point has four ones, so they end the list.
    out.put(0b1111, 4);
    out
}

#[cfg(all(test, feature = "write"))]
mod tests {
    use alloc::{vec, vec::Vec};

    use crate::{Glyph, GlyphSet, Packed, Point, PointKind::*, pack};

    #[test]
    fn points_come_back_as_they_were() {
        let mut rng = fastrand::Rng::with_seed(1);
        let mut point = |index: usize| {
            let reach = 1 << (index % 16);
            Point {
                kind: [Start, On, Quadratic, Cubic][index % 4],
                at: [rng.i32(-reach..reach), rng.i32(-1..2)],
            }
        };
        let outlines = [Vec::from_iter((0..500).map(&mut point)), vec![], vec![point(12)]];
        let glyphs =
            outlines.iter().map(|it| Glyph { outline: it.clone(), ..Glyph::default() }).collect();
        let words = pack(GlyphSet { glyphs, units_per_em: Some(2048), ..GlyphSet::default() });
        let font = Packed::new(&words);
        assert!(font.is_scalable() && font.units_per_em() == 2048);
        assert_eq!([0, 1, 2].map(|glyph| Vec::from_iter(font.points(glyph))), outlines);
    }
}
