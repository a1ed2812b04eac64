//! The floating island on which the dialogue and the name tags are set.

use std::f32::consts::TAU;

use font_runtime::wgpu31::Place;
use font_runtime::{Align, Color, Style, Text};
use glam::{Mat4, Quat, Vec3};

use crate::painter::Painter;
use crate::shapes::Shape;
use crate::theme::*;

const RADIUS: f32 = 6.0;
const GRASS: Color = Color::rgb(0x3c, 0x80, 0x78);
const PINE: Color = Color::rgb(0x3f, 0xb0, 0x8c);
const STONE: Color = Color::rgb(0xa9, 0xa4, 0xcc);
const WOOD: Color = Color::rgb(0x8a, 0x55, 0x48);

/// A point on the ground, `turns` round from the front.
pub fn around(turns: f32, radius: f32) -> Vec3 {
    Quat::from_rotation_y(turns * TAU) * Vec3::Z * radius
}

fn standing(position: Vec3, size: [f32; 3], turns: f32) -> Mat4 {
    Mat4::from_scale_rotation_translation(size.into(), Quat::from_rotation_y(turns * TAU), position)
}

pub fn paint(painter: &mut dyn Painter, time: f32) {
    painter.solid(Shape::Rock, standing(Vec3::Y * -2.5, [RADIUS, 2.2, RADIUS], 0.0), EDGE);
    painter.solid(Shape::Disc, standing(Vec3::Y * -0.3, [RADIUS, 0.3, RADIUS], 0.0), GRASS);
    for (radius, height) in [(1.3, 0.15), (0.9, 0.3)] {
        painter.solid(Shape::Disc, standing(Vec3::ZERO, [radius, height, radius], 0.0), STONE);
    }
    let hover = 1.35 + 0.1 * (time * 1.7).sin();
    painter.solid(Shape::Gem, standing(Vec3::Y * hover, [0.7; 3], time * 0.12), SKY);

    for turns in [0.115, 0.3, 0.5, 0.7, 0.885] {
        let foot = around(turns, 4.1);
        painter.solid(Shape::Block, standing(foot, [0.8, 0.2, 0.8], turns), STONE);
        painter.solid(Shape::Block, standing(foot, [0.55, 2.9, 0.55], turns), STONE);
        painter.solid(Shape::Block, standing(foot + Vec3::Y * 2.9, [0.8, 0.2, 0.8], turns), STONE);
    }
    for (turns, height) in
        [(0.22, 1.9), (0.37, 2.6), (0.43, 1.8), (0.59, 2.4), (0.64, 1.7), (0.78, 2.2)]
    {
        painter.solid(Shape::Pine, standing(around(turns, 5.1), [height; 3], turns), PINE);
    }
}

pub fn paint_person(painter: &mut dyn Painter, foot: Vec3, hop: f32, color: Color) {
    let shadow = mix(GRASS, DEEP, 0.35);
    painter.solid(Shape::Disc, standing(foot, [0.45, 0.01, 0.45], 0.0), shadow);
    painter.solid(Shape::Pawn, standing(foot + Vec3::Y * hop, [1.15; 3], 0.0), color);
}

/// A board whose words lie in the world.
pub fn paint_signpost(painter: &mut dyn Painter, turns: f32) {
    let (foot, depth, pixel) = (around(turns, 5.3), 0.12, 0.04);
    painter.solid(Shape::Block, standing(foot, [0.14, 0.3, 0.1], turns), WOOD);
    painter.solid(Shape::Block, standing(foot + Vec3::Y * 0.2, [2.1, 0.62, depth], turns), WOOD);
    let face = foot + Vec3::Y * 0.53 + around(turns, depth / 2.0 + 0.01);
    let place = Place::sign(face.into(), around(turns + 0.25, pixel).into(), [0.0, -pixel, 0.0]);
    let style =
        Style::new().color(GOLD).align(Align::Center).anchor([0.5, 0.5]).shadow(DEEP, [0, 1]);
    painter.sign(place, &Text::new(PROPORTIONAL, "Glyph Isle", &style));
}
