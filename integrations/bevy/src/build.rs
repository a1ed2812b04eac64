//! From each text that has changed to its pieces.

use bevy::math::Affine2;
use bevy::prelude::*;
use bevy::ui::ContentSize;
use font_runtime::{Style, Text, quads::Quad};

use crate::pages::Pages;
use crate::ui::{NodeQuery, style_in};
use crate::{BitmapFont, BitmapText, Typing};

/// A text's quads, with y down, as Bevy's sprites and UI take them.
#[derive(Component, Default)]
pub struct Built {
    pub pieces: Vec<Piece>,
    /// What they were built in, which a node may have narrowed.
    style: Style,
    is_animated: bool,
}

/// A rectangle of a page.
#[derive(Clone, Copy)]
pub struct Piece {
    pub brush: Brush,
    pub texels: Rect,
    /// Of its middle, before the brush's matrix.
    pub offset: Vec2,
}

/// What neighbouring pieces share, so that they go to Bevy together.
#[derive(Clone, Copy, PartialEq)]
pub struct Brush {
    pub page: usize,
    pub color: font_runtime::Color,
    /// From a page's pixels to the text's.
    pub matrix: Mat2,
}

impl Brush {
    pub fn color(&self) -> LinearRgba {
        let font_runtime::Color { r, g, b, a } = self.color;
        Srgba::rgba_u8(r, g, b, a).into()
    }

    pub fn transform(&self) -> Affine2 {
        Affine2::from_mat2(self.matrix)
    }
}

impl Piece {
    /// `None` for a sliver that a clip rectangle has cut from turned text.
    fn of(quad: &Quad) -> Option<Self> {
        let ([a, b, c, d], texels) = (quad.corners.map(Vec2::from), quad.texels.map(Vec2::from));
        let rectangle = Rect { min: texels[0], max: texels[2] };
        let is_whole = texels[1] == vec2(texels[2].x, texels[0].y) && !rectangle.is_empty();
        let matrix = Mat2::from_cols((b - a) / rectangle.width(), (d - a) / rectangle.height());
        let brush = Brush { page: quad.page, color: quad.color, matrix };
        is_whole.then(|| Self {
            brush,
            texels: rectangle,
            offset: matrix.inverse() * a.midpoint(c),
        })
    }
}

impl Built {
    pub fn groups(&self) -> impl Iterator<Item = (Brush, &[Piece])> {
        self.pieces.chunk_by(|a, b| a.brush == b.brush).map(|group| (group[0].brush, group))
    }
}

/// An entity that loses its text draws nothing, and takes no room in the UI.
pub fn clear(
    removed: On<Remove, BitmapText>,
    mut texts: Query<(&mut Built, Option<&mut ContentSize>)>,
) {
    let Ok((mut built, size)) = texts.get_mut(removed.entity) else { return };
    *built = default();
    if let Some(mut size) = size {
        *size = default();
    }
}

pub fn rebuild(
    mut texts: Query<(Ref<BitmapText>, &mut Built, Option<Ref<Typing>>, Option<NodeQuery>)>,
    mut stopped_typing: RemovedComponents<Typing>,
    mut pages: ResMut<Pages>,
    fonts: Res<Assets<BitmapFont>>,
    time: Res<Time>,
) {
    for entity in stopped_typing.read() {
        if let Ok((_, mut built, ..)) = texts.get_mut(entity) {
            // That builds it once more.
            built.is_animated = true;
        }
    }
    let generation = pages.batch.generation();
    pages.batch.clear();
    let has_moved = pages.batch.generation() != generation;
    for (text, mut built, typing, node) in &mut texts {
        let (style, has_typed) =
            (style_in(node, text.style), typing.as_ref().is_some_and(Ref::is_changed));
        if !(has_moved
            || text.is_changed()
            || has_typed
            || built.is_animated
            || built.style != style)
        {
            continue;
        }
        let Built { pieces, is_animated, style: built_style } = &mut *built;
        pieces.clear();
        let Some((font, fallbacks)) = text.fonts(&fonts) else { continue };
        let shown = match typing.as_ref().and_then(|typing| typing.typewriter()) {
            Some(typewriter) => typewriter.text(),
            None => Text::rich(font, &text.text, &style)
                .fallbacks(&fallbacks)
                .time(time.elapsed_secs_wrapped()),
        };
        let first = pages.batch.quads().len();
        pages.batch.add_text([0.0; 2], &shown);
        pieces.extend(pages.batch.quads()[first..].iter().filter_map(Piece::of));
        (*is_animated, *built_style) = (shown.is_animated(), style);
    }
}
