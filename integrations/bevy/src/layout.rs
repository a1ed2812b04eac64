//! Fitting each text to its box, once the UI has been laid out.

use bevy::prelude::*;
use bevy::ui::{AvailableSpace, Measure, MeasureArgs, NodeMeasure};
use font_runtime::{Style, Text};

use crate::state::{Fit, Laid, Resolved};

/// In physical pixels. It is for `f32` rounding, so that a text fits the room that was measured for it.
const SLACK: f32 = 1.0 / 256.0;

pub fn to_logical(physical: f32, density: f32) -> f32 {
    (physical.max(0.0) + SLACK) / density
}

pub fn to_physical(logical: f32, density: f32) -> f32 {
    (logical * density - SLACK / 2.0).ceil().max(0.0)
}

/// The measure of a log or a field, whose lines do not decide its width.
pub struct Panel {
    /// With none, it takes the room that there is.
    pub width: Option<f32>,
    pub height: f32,
    /// What stands for unlimited room.
    pub screen_width: f32,
}

impl Measure for Panel {
    fn measure(&mut self, arguments: MeasureArgs) -> Vec2 {
        let room = match arguments.available_width {
            AvailableSpace::Definite(width) => width,
            AvailableSpace::MinContent => 0.0,
            AvailableSpace::MaxContent => self.screen_width,
        };
        vec2(self.width.unwrap_or(room), self.height)
    }
}

impl From<Panel> for NodeMeasure {
    fn from(panel: Panel) -> Self {
        Self::Custom(Box::new(panel))
    }
}

pub fn shrunk(mut text: Text, room: Vec2, wraps: bool) -> Text {
    if !wraps {
        text = text.with_style(&text.style().max_lines(text.lines().count()));
    }
    text.shrink_to_fit(room.into())
}

impl Fit {
    fn new(resolved: &Resolved, room: Vec2) -> Self {
        let Resolved { fonts: Some(fonts), words, style, rules, .. } = resolved else {
            return default();
        };
        let width = Some(room.x).filter(|width| width.is_finite());
        if rules.shrinks {
            let wrap = width.or(style.get_wrap()).unwrap_or(f32::INFINITY);
            return fonts.with_text(words, style, |text| {
                let text = shrunk(text, room.with_x(wrap), rules.wraps);
                let scale = text.style().get_scale();
                let is_cut = text.style() != style.wrap(wrap).scale(scale);
                let max_lines = is_cut.then(|| text.lines().count());
                Self { wrap: Some(wrap), scale: Some(scale), max_lines }
            });
        }
        // A text that does not wrap is still aligned in its box.
        let unbroken = |width: f32| width.max(fonts.with_text(words, style, |it| it.size().width));
        Self { wrap: if rules.wraps { width } else { width.map(unbroken) }, ..default() }
    }

    fn applied_to(self, style: Style) -> Style {
        let style = self.wrap.map_or(style, |it| style.wrap(it));
        let style = self.scale.map_or(style, |it| style.scale(it));
        self.max_lines.map_or(style, |it| style.max_lines(it))
    }
}

pub fn fit(mut texts: Query<(&mut Resolved, &mut Laid, Option<&ComputedNode>, Has<Node>)>) {
    for (mut resolved, mut laid, computed, is_node) in &mut texts {
        let rules = resolved.rules;
        let room =
            computed.filter(|_| is_node && resolved.fonts.is_some()).map_or(rules.bounds, |node| {
                node.content_box().size().map(|side| to_logical(side, rules.density))
            });
        let reflows =
            std::mem::take(&mut resolved.bypass_change_detection().reflows) || room != laid.room;
        if reflows {
            (laid.room, laid.fit) = (room, Fit::new(&resolved, room));
        }
        if reflows || resolved.is_changed() {
            laid.style = laid.fit.applied_to(resolved.style);
        }
    }
}
