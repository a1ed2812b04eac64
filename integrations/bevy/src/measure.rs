//! Telling the UI's layout, which counts in physical pixels, how much room a text needs.

use bevy::prelude::*;
use bevy::ui::{AvailableSpace, ContentSize, Measure, MeasureArgs, NodeMeasure};
use font_runtime::{RichText, Size, Style, Text};

use crate::field::TextField;
use crate::fonts::Fonts;
use crate::layout::{shrunk, to_logical, to_physical};
use crate::log::TextLog;
use crate::state::{Resolved, Rules};

struct LabelMeasure {
    fonts: Fonts,
    words: RichText<'static>,
    style: Style,
    rules: Rules,
}

impl Measure for LabelMeasure {
    fn measure(&mut self, arguments: MeasureArgs) -> Vec2 {
        let Rules { density, wraps, shrinks, .. } = self.rules;
        let spaces = [arguments.available_width, arguments.available_height];
        let room = Vec2::from(spaces.map(|space| match space {
            AvailableSpace::Definite(length) => to_logical(length, density),
            AvailableSpace::MinContent => 0.0,
            AvailableSpace::MaxContent => f32::INFINITY,
        }));
        let is_least = spaces.map(|space| space == AvailableSpace::MinContent);
        // The layout may narrow a node below its longest word, but the text does not offer that.
        let is_set = arguments.resolve_width().effective.is_some()
            || arguments.resolve_width().max.is_some();
        let size = self.fonts.with_text(&self.words, &self.style, |text| {
            let size_in = |width| text.with_style(&self.style.wrap(width)).size();
            if shrinks {
                shrunk_size(text, room, is_least, wraps)
            } else if !wraps {
                size_in(f32::INFINITY)
            } else if room.x == f32::INFINITY || is_set && !is_least[0] {
                size_in(room.x)
            } else {
                size_in(room.x.max(text.min_width()))
            }
        });
        vec2(to_physical(size.width, density), to_physical(size.height, density))
    }
}

/// A text that shrinks needs no room at all, along either side.
fn shrunk_size(text: Text, room: Vec2, is_least: [bool; 2], wraps: bool) -> Size {
    let room = Vec2::select(is_least.into(), Vec2::INFINITY, room);
    let Size { width, height } = shrunk(text, room, wraps).size();
    let [width, height] = Vec2::select(is_least.into(), Vec2::ZERO, vec2(width, height)).into();
    Size { width, height }
}

pub fn measure_labels(
    mut texts: Query<
        (&Resolved, &mut ContentSize),
        (Changed<Resolved>, Without<TextLog>, Without<TextField>),
    >,
) {
    for (resolved, mut size) in texts.iter_mut().filter(|(resolved, _)| resolved.reflows) {
        let Resolved { fonts, words, style, rules, .. } = resolved;
        let Some(fonts) = fonts.clone() else {
            size.clear();
            continue;
        };
        let measure = LabelMeasure { fonts, words: words.clone(), style: *style, rules: *rules };
        size.set(NodeMeasure::Custom(Box::new(measure)));
    }
}
