//! The height of a line, and the place of its baseline.

use skrifa::instance::{LocationRef, Size};
use skrifa::{FontRef, MetadataProvider};

use super::strike::Strike;
use crate::Error;

pub(super) struct Line {
    /// Whole rows above the baseline.
    pub ascent: i16,
    /// Whole rows below it.
    pub descent: i16,
    /// From one baseline to the next.
    pub height: u16,
}

impl Line {
    /// The first of the font's several claims that gives lines a height.
    pub fn of(
        font: &FontRef,
        size: u32,
        is_pixel_font: bool,
        strike: Option<&Strike>,
        has_outlines: bool,
    ) -> Result<Self, Error> {
        let metrics = font.metrics(Size::new(size as f32), LocationRef::default());
        // Hints may round a capital's height up, and it should stay within its line.
        let slack = if is_pixel_font { 0.5 } else { 0.02 };
        let rounded = |values: [f32; 2]| values.map(|value| (value - slack).ceil() as i16);
        let of_strike = strike.and_then(Strike::line_metrics);
        let claims = [
            of_strike,
            Some(rounded([metrics.ascent, metrics.descent.abs()])),
            metrics.bounds.map(|bounds| rounded([bounds.y_max, -bounds.y_min])),
        ];
        let mut claims = claims.into_iter().flatten();
        let found = claims.find(|[ascent, descent]| ascent.saturating_add(*descent) > 0);
        let [ascent, descent] = found
            .ok_or_else(|| Error::new("the font's ascent and descent leave its lines no height"))?;

        // As in FreeType, a font of bitmaps alone has the lines of its strike.
        let designed = designed_height(font, size).filter(|_| has_outlines || found != of_strike);
        let height = designed.unwrap_or(ascent.saturating_add(descent) as u16);
        Ok(Self { ascent, descent, height })
    }
}

/// Ascent, descent and line gap, summed and then rounded as FreeType does: first to a 64th.
fn designed_height(font: &FontRef, size: u32) -> Option<u16> {
    let units = font.metrics(Size::unscaled(), LocationRef::default());
    let body = units.ascent + units.descent.abs();
    let exact = f64::from(body + units.leading) * f64::from(size) / f64::from(units.units_per_em);
    let height = ((exact * 64.0).round() / 64.0).round() as u16;
    (body > 0.0 && height != 0).then_some(height)
}
