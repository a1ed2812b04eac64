//! What each stage keeps for a text, and hands to the next.
//!
//! Lengths are the style's, with y down, from the entity's origin or the corner of its node's content.

use std::ops::Range;

use bevy::prelude::*;
use bytemuck::{Pod, Zeroable};
use font_runtime::{RichText, Style};

use crate::fonts::{Fonts, KeptParagraph};

/// What the entity's components ask for, before its box is known.
#[derive(Component, Default)]
pub struct Resolved {
    /// There are none until the main font has loaded.
    pub fonts: Option<Fonts>,
    pub words: RichText<'static>,
    pub style: Style,
    pub rules: Rules,
    /// Whether its lines may differ from those that were last measured and fitted.
    pub reflows: bool,
}

/// What bears on a text's lines, besides its style.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Rules {
    /// In the UI, the screen's pixels to a logical one. Elsewhere, 1.
    pub density: f32,
    /// In the world, its box. Either side may be infinite.
    pub bounds: Vec2,
    pub wraps: bool,
    pub shrinks: bool,
}

/// The text in its box.
#[derive(Component, Default)]
pub struct Laid {
    pub room: Vec2,
    pub fit: Fit,
    pub style: Style,
    /// Its lines. They are dropped when the words or the fonts change.
    pub paragraph: Option<KeptParagraph>,
    /// Whether its words have just been replaced, so that its lines may not be worth keeping.
    pub is_volatile: bool,
    /// For a log or a field.
    pub window: Option<Window>,
}

/// How a box changes a style.
#[derive(Clone, Copy, Default)]
pub struct Fit {
    pub wrap: Option<f32>,
    pub scale: Option<f32>,
    pub max_lines: Option<usize>,
}

/// The part of a scrolled text that shows. Nothing is drawn outside its node's content.
#[derive(Clone, PartialEq)]
pub struct Window {
    pub lines: Range<usize>,
    /// Of the first of them.
    pub position: Vec2,
    /// Rectangles behind the text, and in front of it.
    pub selection: Vec<([f32; 4], Style)>,
    pub caret: Option<([f32; 4], Style)>,
}

/// The text as quads.
#[derive(Component, Default)]
pub struct Painted {
    pub pieces: Vec<Piece>,
    pub bounds: Rect,
    /// The style's, which the shader applies so that cut glyphs are filtered as whole ones are.
    pub clip: Option<Rect>,
    /// Where this length is a whole number of the screen's pixels, the text snaps to them.
    pub pixel: f32,
    /// How far its colour is beyond white, for bloom.
    pub brightness: f32,
    /// The screen's pixels to one of the text's, if it has glyphs that are drawn for that.
    pub density: Option<f32>,
    pub is_animated: bool,
    /// For so many more frames, the atlas may be about to give it sharper glyphs.
    pub unsettled_frames: u8,
    /// That of the atlas.
    pub generation: u64,
}

#[derive(Clone, Copy)]
pub struct Piece {
    pub page: usize,
    pub instance: Instance,
}

/// A quad as `render/text.wgsl` takes it.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Instance {
    /// One texel to the right, and one down.
    pub axes: [[f32; 2]; 2],
    pub corner: [f32; 2],
    /// `[x, y, width, height]` in the page, of the part that it shows and of the whole picture.
    pub texels: [u16; 4],
    pub picture: [u16; 4],
    /// In sRGB.
    pub color: [u8; 4],
    /// The flags below, and then the index of its text's record.
    pub flags: u32,
}

impl Instance {
    /// A bit each for its left, top, right and bottom.
    pub const HARD_EDGES: u32 = 0b1111;
    pub const SMOOTH: u32 = 1 << 4;
    pub const RECORD_SHIFT: u32 = 5;

    /// Whether it is a background, a selection or a caret.
    pub fn is_fill(&self) -> bool {
        self.flags & Self::HARD_EDGES == Self::HARD_EDGES && self.picture[2..] == [1, 1]
    }
}
