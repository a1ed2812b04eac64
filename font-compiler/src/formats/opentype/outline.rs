//! Scales and hints outlines, or keeps them for a scalable font.

use font_format::Glyph;
use skrifa::instance::{LocationRef, Size};
use skrifa::metrics::GlyphMetrics;
use skrifa::outline::{DrawSettings, HintingInstance, SmoothMode, Target};
use skrifa::{GlyphId, MetadataProvider, OutlineGlyphCollection};
use zeno::{Point, Transform};

use super::{compose, face::Face, path::Path, pixel_grid, raster, scalable};
use crate::{Error, limits::Budget};

pub(super) struct Outlines<'a> {
    glyphs: OutlineGlyphCollection<'a>,
    metrics: GlyphMetrics<'a>,
    size: Size,
    location: LocationRef<'a>,
    /// Pixels to a font unit.
    scale: f32,
    hinting: Option<HintingInstance>,
    is_pixel_font: bool,
    antialias: bool,
    /// The units to the em of a scalable font's points.
    pub grid: Option<u16>,
}

impl<'a> Outlines<'a> {
    pub fn new(face: &'a Face, size: u32, is_pixel_font: bool, antialias: bool) -> Self {
        let (font, location) = (&face.font, face.location());
        let (glyphs, size) = (font.outline_glyphs(), Size::new(size as f32));
        // Light hinting sharpens horizontal edges, and leaves the spacing as it was designed.
        let light = Target::Smooth {
            mode: SmoothMode::Light,
            symmetric_rendering: true,
            preserve_linear_metrics: true,
        };
        let target = if antialias { light } else { Target::Mono };
        // Hints could only move a pixel font off its grid. A font with broken hints does without.
        let hinting = match is_pixel_font {
            true => None,
            false => HintingInstance::new(&glyphs, size, location, target).ok(),
        };
        let metrics = font.glyph_metrics(size, location);
        let scale = size.linear_scale(face.units_per_em());
        Self {
            glyphs,
            metrics,
            size,
            location,
            scale,
            hinting,
            is_pixel_font,
            antialias,
            grid: None,
        }
    }

    pub fn scalable(face: &'a Face) -> Self {
        let (font, location, grid) =
            (&face.font, face.location(), scalable::grid_of(face.units_per_em()));
        Self {
            glyphs: font.outline_glyphs(),
            metrics: font.glyph_metrics(Size::new(scalable::ADVANCE_PER_EM.into()), location),
            size: Size::new(grid.into()),
            location,
            scale: 1.0,
            hinting: None,
            is_pixel_font: false,
            antialias: true,
            grid: Some(grid),
        }
    }

    pub fn advance(&self, id: GlyphId) -> u16 {
        self.metrics.advance_width(id).unwrap_or(0.0).round() as u16
    }

    pub fn glyph(&self, id: GlyphId, budget: &mut Budget) -> Result<Glyph, Error> {
        let (mut path, mut advance) = (Path::default(), self.advance(id));
        if let Some(outline) = self.glyphs.get(id) {
            let settings = match &self.hinting {
                Some(hinting) => DrawSettings::hinted(hinting, false),
                None => DrawSettings::unhinted(self.size, self.location),
            };
            let adjusted = outline
                .draw(settings, &mut path)
                .map_err(|cause| Error::new(format!("the outline is damaged: {cause}")))?;
            // One-bit hints move stems sideways, and the advance with them.
            if let (false, Some(hinted)) = (self.antialias, adjusted.advance_width) {
                advance = hinted.round() as u16;
            }
        } else if advance != 0 && self.glyphs.format().is_some() {
            return Err(Error::new("the outline is damaged or missing"));
        }
        Ok(Glyph { advance, ..self.fill(&path, budget)? })
    }

    /// Draws outlines that are in font units, each in its colour.
    pub fn layers(&self, fills: &[(Path, u32)], budget: &mut Budget) -> Result<Glyph, Error> {
        let (mut parts, scale) = (Vec::new(), Transform::scale(self.scale, self.scale));
        for (path, color) in fills {
            let mut part = self.fill(&path.transformed(&scale), budget)?;
            for pixel in &mut part.pixels {
                *pixel = color & !0xff | ((*pixel & 0xff) * (color & 0xff) / 255);
            }
            parts.push(part);
        }
        compose::stack(&parts, budget)
    }

    fn fill(&self, path: &Path, budget: &mut Budget) -> Result<Glyph, Error> {
        if let Some(grid) = self.grid {
            return scalable::glyph(path, grid, budget);
        }
        let nudge = if self.is_pixel_font { pixel_grid::nudge(path) } else { Point::ZERO };
        raster::fill(path, nudge, self.is_pixel_font || !self.antialias, budget)
    }
}
