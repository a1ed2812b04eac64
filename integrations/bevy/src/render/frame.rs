//! All the text of one frame, in the order in which each camera draws it.

use std::ops::Range;

use bevy::math::Affine3A;
use bevy::prelude::*;
use bevy::render::sync_world::MainEntity;
use bytemuck::{Pod, Zeroable};

use crate::state::{Instance, Painted, Piece};

/// It stands for infinity, which shaders need not have.
const FAR: f32 = 1e9;

#[derive(Resource, Default)]
pub struct Frame {
    pub instances: Vec<Instance>,
    pub records: Vec<Record>,
    pub runs: Vec<Run>,
    pub items: Vec<Item>,
}

/// What the quads of one text share, as `text.wgsl` reads it.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Record {
    x_axis: [f32; 3],
    pixel: f32,
    y_axis: [f32; 3],
    /// 1 if the colour replaces that of each quad, and 0 if it multiplies it.
    is_shadow: f32,
    origin: [f32; 4],
    color: [f32; 4],
    /// Left, top, right and bottom: in the text's lengths, and in the camera's pixels.
    clip: [f32; 4],
    screen_clip: [f32; 4],
}

/// Neighbouring instances on one page.
pub struct Run {
    pub page: usize,
    pub instances: Range<u32>,
}

/// Neighbouring texts that a phase sorts as one.
pub struct Item {
    pub camera: MainEntity,
    pub depth: Depth,
    /// The first of them.
    pub entity: MainEntity,
    pub runs: Range<usize>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Depth {
    Flat(f32),
    Scene(Vec3),
    Ui(f32),
}

/// A text as one camera sees it.
pub struct Seen<'a> {
    pub painted: &'a Painted,
    pub world_from_text: Affine3A,
    pub screen_clip: Option<Rect>,
    /// Its offset, with y down, and its colour.
    pub shadow: Option<(Vec2, Color)>,
}

impl Frame {
    pub fn clear(&mut self) {
        self.instances.clear();
        self.records.clear();
        self.runs.clear();
        self.items.clear();
    }

    pub fn add(&mut self, camera: Entity, entity: Entity, depth: Depth, text: &Seen) {
        let (camera, first_run, pieces) = (camera.into(), self.runs.len(), &text.painted.pieces);
        if self.items.last().is_none_or(|last| (last.camera, last.depth) != (camera, depth)) {
            self.items.push(Item {
                camera,
                depth,
                entity: entity.into(),
                runs: first_run..first_run,
            });
        }
        let record = self.add_record(text, None);
        if text.shadow.is_none() {
            return self.add_pieces(pieces.iter(), record);
        }
        // A shadow falls on backgrounds, and they cast none.
        let (behind, rest) =
            pieces.split_at(pieces.iter().take_while(|it| it.instance.is_fill()).count());
        let shadow = self.add_record(text, text.shadow);
        self.add_pieces(behind.iter(), record);
        self.add_pieces(rest.iter().filter(|it| !it.instance.is_fill()), shadow);
        self.add_pieces(rest.iter(), record);
    }

    fn add_record(&mut self, text: &Seen, shadow: Option<(Vec2, Color)>) -> u32 {
        let Seen { painted, world_from_text, screen_clip, .. } = text;
        let lit = LinearRgba::rgb(painted.brightness, painted.brightness, painted.brightness);
        let (offset, color) =
            shadow.map_or((Vec2::ZERO, lit), |(offset, color)| (offset, color.into()));
        let edges = |clip: Option<Rect>, offset: Vec2| {
            let Rect { min, max } = clip.unwrap_or(Rect::new(-FAR, -FAR, FAR, FAR));
            Vec4::from((min - offset, max.x - offset.x, max.y - offset.y))
                .clamp(Vec4::splat(-FAR), Vec4::splat(FAR))
                .into()
        };
        self.records.push(Record {
            x_axis: world_from_text.x_axis.into(),
            pixel: painted.pixel,
            y_axis: world_from_text.y_axis.into(),
            is_shadow: shadow.is_some().into(),
            origin: world_from_text.transform_point3(offset.extend(0.0)).extend(1.0).into(),
            color: color.to_f32_array(),
            clip: edges(painted.clip, offset),
            screen_clip: edges(*screen_clip, Vec2::ZERO),
        });
        self.records.len() as u32 - 1
    }

    /// They join the last item.
    fn add_pieces<'p>(&mut self, pieces: impl Iterator<Item = &'p Piece>, record: u32) {
        let Some(item) = self.items.last_mut() else { return };
        for &Piece { page, instance } in pieces {
            let index = self.instances.len() as u32;
            self.instances.push(Instance {
                flags: instance.flags | record << Instance::RECORD_SHIFT,
                ..instance
            });
            match self.runs[item.runs.start..].last_mut() {
                Some(run) if run.page == page => run.instances.end = index + 1,
                _ => self.runs.push(Run { page, instances: index..index + 1 }),
            }
        }
        item.runs.end = self.runs.len();
    }
}
