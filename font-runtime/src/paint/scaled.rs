//! Painting a scalable font as a bitmap font of the size in use.

use super::brush::{Brush, Sink};
use super::layer::Pass;
use crate::bitmap::Variant;
use crate::layout::{Placed, Transform};
use crate::math;
use crate::outline::{LEAST_SCALE, Resolution, at_subpixel, stepped};
use crate::shape::{NO_GLYPH, PIXEL};

/// Clusters that are given on at once.
const BATCH: usize = 64;
/// 64 pixels to the em. Above it, half a texel does not show in text that is resampled anyway.
const LARGE_SCALE: f64 = 4.0;

/// The same glyphs, with texels in the place of font pixels.
pub(super) struct Scaled<'a> {
    pub brush: Brush<'a>,
    pub transform: Transform,
    /// Texels to a pixel of the text.
    scale: f64,
    /// The units in a pixel of the font.
    pixel: i64,
    /// That of the layer, in texels.
    offset: [i64; 2],
    /// Whether glyphs start on whole texels, so that each needs only one picture.
    is_snapped: bool,
}

impl<'a> Scaled<'a> {
    /// `pixel` is the units in a pixel of the brush's font.
    pub fn new(
        pass: &Pass,
        brush: &Brush<'a>,
        transform: &Transform,
        pixel: i64,
        sink: &mut dyn Sink,
    ) -> Self {
        let shown = transform.scale * pixel as f64 / PIXEL as f64;
        let on_screen = shown * f64::from(pass.text.style.density);
        let drawn = match on_screen {
            // Such text is unreadable unless a camera enlarges it.
            ..LEAST_SCALE => 1.0,
            // An effect gives each glyph a size of its own.
            _ if transform.scale != pass.frame.transform.scale => stepped(on_screen),
            _ => sink.size_for(on_screen),
        };
        let is_snapped = drawn > LARGE_SCALE && drawn != on_screen;
        let drawn = drawn.min(Resolution::LARGEST.into());
        let resolution = Resolution::of(drawn as f32);
        let (variant, gradient) =
            (Variant { resolution, ..brush.variant }, brush.gradient.map(|it| it.at(resolution)));
        Self {
            brush: Brush { variant, gradient, is_smooth: true, ..*brush },
            transform: transform.with_scale(&pass.text.style, shown / drawn),
            scale: transform.scale / (shown / drawn),
            pixel,
            offset: pass.layer.offset().map(|it| resolution.texels(it.into()).into()),
            is_snapped,
        }
    }

    /// Gives on some clusters, whose origin is in units, with their origin in texels.
    pub fn place(
        &self,
        [left, top]: [i64; 2],
        clusters: &[Placed],
        mut take: impl FnMut([i64; 2], &[Placed]),
    ) {
        let (font, stretch) = (self.brush.font.packed, (self.scale * 65536.0 + 0.5) as i64);
        let baseline = top + i64::from(font.baseline()) * self.pixel;
        let baseline = math::nearest(baseline as f64 / PIXEL as f64 * self.scale);
        let top =
            baseline - i64::from(self.brush.variant.resolution.texels(font.baseline().into()));
        let left = math::nearest(left as f64 * self.scale);
        let (count, origin) = (font.glyph_count(), left.div_euclid(PIXEL));
        let mut placed = [Placed::alone(NO_GLYPH); BATCH];
        for clusters in clusters.chunks(BATCH) {
            for (placed, cluster) in placed.iter_mut().zip(clusters) {
                let x = left - origin * PIXEL + ((i64::from(cluster.x) * stretch) >> 16);
                let x = if self.is_snapped { (x + PIXEL / 2).div_euclid(PIXEL) * PIXEL } else { x };
                let (glyph, x) = at_subpixel(cluster.glyph().min(NO_GLYPH), x, count);
                *placed = Placed::at(x * PIXEL, glyph);
            }
            take([origin + self.offset[0], top + self.offset[1]], &placed[..clusters.len()]);
        }
    }
}
