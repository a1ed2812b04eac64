//! A glyph's outline, as the rasteriser takes it.

use skrifa::instance::{LocationRef, Size};
use skrifa::outline::{DrawSettings, OutlinePen};
use skrifa::{FontRef, GlyphId, MetadataProvider};
use zeno::{Command, PathBuilder, Point, Transform};

/// An outline, with y down.
#[derive(Default)]
pub(super) struct Path(pub Vec<Command>);

impl Path {
    /// A glyph's outline in font units.
    pub fn unscaled(font: &FontRef, id: GlyphId) -> Option<Self> {
        let mut path = Self::default();
        let settings = DrawSettings::unhinted(Size::unscaled(), LocationRef::default());
        font.outline_glyphs().get(id)?.draw(settings, &mut path).ok()?;
        Some(path)
    }

    pub fn transformed(&self, transform: &Transform) -> Self {
        Self(self.0.iter().map(|command| command.transform(transform)).collect())
    }

    /// Every point, control points too, and whether it starts a contour.
    pub fn points(&self) -> impl Iterator<Item = (Point, bool)> {
        self.0.iter().flat_map(|command| {
            let (points, count) = match *command {
                Command::MoveTo(a) | Command::LineTo(a) => ([a; 3], 1),
                Command::QuadTo(a, b) => ([a, b, b], 2),
                Command::CurveTo(a, b, c) => ([a, b, c], 3),
                Command::Close => ([Point::ZERO; 3], 0),
            };
            let is_start = matches!(command, Command::MoveTo(_));
            points.into_iter().take(count).map(move |point| (point, is_start))
        })
    }
}

impl OutlinePen for Path {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to([x, -y]);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to([x, -y]);
    }

    fn quad_to(&mut self, cx: f32, cy: f32, x: f32, y: f32) {
        self.0.quad_to([cx, -cy], [x, -y]);
    }

    fn curve_to(&mut self, cx0: f32, cy0: f32, cx1: f32, cy1: f32, x: f32, y: f32) {
        self.0.curve_to([cx0, -cy0], [cx1, -cy1], [x, -y]);
    }

    fn close(&mut self) {
        self.0.close();
    }
}
