//! A painter that notes where a frame's text lies, so that tests can tell if it is whole and readable.

use font_runtime::{Color, Fit, Grid, Style, Symbol, Text};
use glam::{Vec2, Vec3};

use crate::painter::{Camera, Painter};
use crate::rect::Rect;
use crate::showcase::Showcase;
use crate::stage::Stage;

/// In CSS pixels. The built-in fonts' capitals are over half of their line.
const LEAST_LINE_HEIGHT: f32 = 14.0;

/// A text or a grid. Lengths are stage pixels.
pub struct Writing {
    pub words: String,
    pub area: Rect,
    line_height: f32,
    /// The top panel of those beneath any part of it.
    panel: Option<Rect>,
    /// Texts in the world may pass in front of others.
    is_in_world: bool,
}

pub struct Survey {
    pub writings: Vec<Writing>,
    stage: Stage,
    camera: Camera,
    panels: Vec<Rect>,
    /// The words of each text that has a character which its fonts lack.
    incomplete: Vec<String>,
    #[cfg(test)]
    pub solids: usize,
}

impl Survey {
    pub fn of(showcase: &mut Showcase) -> Self {
        let mut survey = Self::new(showcase.stage);
        showcase.paint(&mut survey);
        survey
    }

    #[cfg(test)]
    pub fn of_scene(scene: &mut dyn crate::scenes::Scene, stage: Stage, time: f32) -> Self {
        let mut survey = Self::new(stage);
        scene.paint(&mut survey, stage, time);
        survey
    }

    fn new(stage: Stage) -> Self {
        let (writings, camera, panels, incomplete) = Default::default();
        Self {
            writings,
            stage,
            camera,
            panels,
            incomplete,
            #[cfg(test)]
            solids: 0,
        }
    }

    /// What a visitor could not read on a display of that density.
    pub fn faults(&self, density: f32) -> Vec<String> {
        let zoom = self.stage.zoom as f32;
        let [width, height] = self.stage.target.map(|side| side as f32 / zoom);
        let mut faults = Vec::from_iter(
            self.incomplete.iter().map(|words| format!("\"{words:.30}\" lacks a glyph")),
        );
        for (index, writing) in self.writings.iter().enumerate() {
            let Writing { words, area, line_height, panel, is_in_world } = writing;
            let mut note = |fault: &str| faults.push(format!("\"{words:.30}\" {fault}"));
            if !encloses(Rect::new(0.0, 0.0, width, height), *area) {
                note("is cropped");
            }
            if line_height * zoom / density < LEAST_LINE_HEIGHT {
                note("is too small");
            }
            if panel.is_some_and(|panel| !encloses(panel, *area)) {
                note("spills out of its panel");
            }
            let is_covered =
                |other: &&Writing| !is_in_world && !other.is_in_world && overlap(other.area, *area);
            for other in self.writings[..index].iter().filter(is_covered) {
                note(&format!("covers \"{:.30}\"", other.words));
            }
        }
        faults
    }

    fn check_glyphs(&mut self, text: &Text) {
        if text.lacks_glyphs() {
            self.incomplete.push(text.glyphs().map(|glyph| glyph.character).collect());
        }
    }

    fn note(&mut self, words: String, area: Rect, line_height: f32, is_in_world: bool) {
        let panel = self.panels.iter().rev().copied().find(|&panel| overlap(panel, area));
        self.writings.push(Writing { words, area, line_height, panel, is_in_world });
    }
}

fn encloses(outer: Rect, inner: Rect) -> bool {
    (outer.x <= inner.x && inner.right() <= outer.right())
        && (outer.y <= inner.y && inner.bottom() <= outer.bottom())
}

fn overlap(a: Rect, b: Rect) -> bool {
    a.x < b.right() && b.x < a.right() && a.y < b.bottom() && b.y < a.bottom()
}

/// The characters that lie within `view`, the box round them and their least line height.
fn read(
    text: &Text,
    position: Vec2,
    scale: f32,
    view: Option<Rect>,
) -> Option<(String, Rect, f32)> {
    let (mut words, mut line_height) = (String::new(), f32::INFINITY);
    let (mut least, mut most) = (Vec2::INFINITY, Vec2::NEG_INFINITY);
    for glyph in text.glyphs() {
        let corner = position + Vec2::from(glyph.position) * scale;
        let size = Vec2::new(glyph.size.width, glyph.size.height) * scale;
        if view.is_none_or(|view| view.contains((corner + size / 2.0).into())) {
            words.push(glyph.character);
            (least, most) = (least.min(corner), most.max(corner + size));
            line_height = line_height.min(size.y);
        }
    }
    let area = Rect::new(least.x, least.y, most.x - least.x, most.y - least.y);
    (!words.is_empty()).then_some((words, area, line_height))
}

impl Painter for Survey {
    fn fill(&mut self, _: [f32; 2], _: [f32; 4], _: &Style) {}

    fn panel(&mut self, area: Rect, _: Color) {
        self.panels.push(area);
    }

    fn text(&mut self, position: [f32; 2], text: &Text) {
        self.check_glyphs(text);
        if let Some((words, area, line_height)) = read(text, position.into(), 1.0, None) {
            self.note(words, area, line_height, false);
        }
    }

    fn scrolled(&mut self, view: Rect, position: [f32; 2], text: &Text) {
        self.check_glyphs(text);
        if let Some((words, area, line_height)) = read(text, position.into(), 1.0, Some(view)) {
            let [top, bottom] = [area.y.max(view.y), area.bottom().min(view.bottom())];
            self.note(words, Rect::new(area.x, top, area.width, bottom - top), line_height, false);
        }
    }

    fn grid(&mut self, grid: &Grid, fit: Fit) {
        let [columns, rows] = grid.size();
        let places = (0..rows).flat_map(|row| (0..columns).map(move |column| [column, row]));
        let character = |place| match grid.get(place)?.symbol {
            Symbol::Char(character) => Some(character),
            _ => None,
        };
        let words = places.filter_map(character).collect();
        let [x, y] = fit.origin.map(|length| length as f32);
        let [width, height] = grid.cell_size().map(|side| side as f32 * fit.fractional_scale());
        self.note(
            words,
            Rect::new(x, y, columns as f32 * width, rows as f32 * height),
            height,
            false,
        );
    }

    #[cfg(test)]
    fn solid(&mut self, _: crate::shapes::Shape, _: glam::Mat4, _: Color) {
        self.solids += 1;
    }

    fn camera(&mut self, camera: Camera) {
        self.camera = camera;
    }

    fn billboard(&mut self, position: Vec3, text: &Text) {
        self.check_glyphs(text);
        let clip = self.camera.view_projection.project_point3(position);
        let scale = 1.0 / self.stage.zoom as f32;
        let size = Vec2::from(self.stage.target.map(|side| side as f32)) * scale;
        let position = Vec2::new(1.0 + clip.x, 1.0 - clip.y) / 2.0 * size;
        if let Some((words, area, line_height)) = read(text, position, scale, None) {
            self.note(words, area, line_height, true);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::theme::{CAPTION, MONO};

    #[test]
    fn finds_each_kind_of_fault() {
        let mut survey = Survey::new(Stage::new([400, 400], 1.0));
        survey.card(Rect::new(0.0, 100.0, 40.0, 40.0));
        let places = [[0.0, 0.0], [30.0, 8.0], [380.0, 50.0], [8.0, 110.0]];
        for (words, position) in ["first", "second", "third", "føurth"].into_iter().zip(places) {
            survey.string(position, MONO, words, &CAPTION);
        }
        let faults = [
            r#""føurth" lacks a glyph"#,
            r#""second" covers "first""#,
            r#""third" is cropped"#,
            r#""føurth" spills out of its panel"#,
        ];
        assert_eq!(survey.faults(1.0), faults);
        assert_eq!(survey.faults(3.0)[1], r#""first" is too small"#);
    }
}
