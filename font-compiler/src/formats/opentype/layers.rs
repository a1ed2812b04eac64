//! Colour glyphs (COLR), as a stack of outlines that are each filled with one colour.

use skrifa::color::{Brush, ColorPainter, CompositeMode, Transform};
use skrifa::instance::LocationRef;
use skrifa::raw::types::BoundingBox;
use skrifa::{FontRef, GlyphId, MetadataProvider};

use super::path::Path;

/// The palette index that stands for the colour of the text.
const FOREGROUND: u16 = 0xffff;

/// Many more than an emoji has.
const MOST_LAYERS: usize = 4096;

/// A colour glyph, bottom layer first.
#[derive(Default)]
pub(super) struct Layers {
    /// Outlines in font units, each with its `0xRRGGBBAA`.
    pub fills: Vec<(Path, u32)>,
    /// What keeps these from being the whole picture.
    pub fault: Option<&'static str>,
}

struct Painter<'a> {
    font: &'a FontRef<'a>,
    layers: Layers,
    /// Each includes those before it.
    transforms: Vec<Transform>,
    /// `None` for a box, which only bounds the drawing.
    clips: Vec<Option<(GlyphId, Transform)>>,
}

impl Layers {
    /// `None` for a glyph that is not in the COLR table.
    pub fn of(font: &FontRef, id: GlyphId) -> Option<Self> {
        let glyph = font.color_glyphs().get(id)?;
        let mut painter =
            Painter { font, layers: Self::default(), transforms: Vec::new(), clips: Vec::new() };
        if glyph.paint(LocationRef::default(), &mut painter).is_err() {
            painter.layers.fault = Some("are damaged");
        }
        Some(painter.layers)
    }
}

impl Painter<'_> {
    fn transform(&self) -> Transform {
        self.transforms.last().copied().unwrap_or_default()
    }

    /// From the first palette. The foreground is white, which the style's colour multiplies.
    fn color(&self, index: u16, opacity: f32) -> Option<u32> {
        let [red, green, blue, alpha] = match index {
            FOREGROUND => [0xff; 4],
            _ => {
                let palettes = self.font.color_palettes();
                let color = *palettes.get(0)?.colors().get(usize::from(index))?;
                [color.red, color.green, color.blue, color.alpha]
            }
        };
        Some(u32::from_be_bytes([red, green, blue, (f32::from(alpha) * opacity).round() as u8]))
    }

    fn add_fill(&mut self, brush: Brush) -> Result<(), &'static str> {
        let mut outlines = self.clips.iter().flatten();
        let (Some(&(id, matrix)), None) = (outlines.next(), outlines.next()) else {
            return Err("cut one outline with another, which is not drawn");
        };
        if self.layers.fills.len() == MOST_LAYERS {
            return Err("are above the limit of 4096");
        }
        // Paths have y down, and the font's transforms y up.
        let Transform { xx, yx, xy, yy, dx, dy } = matrix;
        let path = Path::unscaled(self.font, id).ok_or("are damaged")?;
        let path = path.transformed(&zeno::Transform::new(xx, -yx, -xy, yy, dx, -dy));
        let color = match brush {
            Brush::Solid { palette_index, alpha } => {
                self.color(palette_index, alpha).ok_or("name a colour that the palette lacks")
            }
            _ => Err("have a gradient, which is not drawn"),
        };
        // The outline shows that the font has ink, even if it cannot be filled.
        self.layers.fills.push((path, color.unwrap_or(0)));
        color.map(drop)
    }
}

impl ColorPainter for Painter<'_> {
    fn push_transform(&mut self, transform: Transform) {
        self.transforms.push(self.transform() * transform);
    }

    fn pop_transform(&mut self) {
        self.transforms.pop();
    }

    fn push_clip_glyph(&mut self, id: GlyphId) {
        self.clips.push(Some((id, self.transform())));
    }

    fn push_clip_box(&mut self, _: BoundingBox<f32>) {
        self.clips.push(None);
    }

    fn pop_clip(&mut self) {
        self.clips.pop();
    }

    fn fill(&mut self, brush: Brush) {
        if let Err(fault) = self.add_fill(brush) {
            self.layers.fault.get_or_insert(fault);
        }
    }

    fn push_layer(&mut self, mode: CompositeMode) {
        if mode != CompositeMode::SrcOver {
            self.layers.fault.get_or_insert("have a blend mode, which is not drawn");
        }
    }
}
