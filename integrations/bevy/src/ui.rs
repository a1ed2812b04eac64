//! Text in the UI, whose layout counts in physical pixels.

use bevy::math::Affine2;
use bevy::prelude::*;
use bevy::render::Extract;
use bevy::render::sync_world::TemporaryRenderEntity;
use bevy::ui::{
    AvailableSpace, CalculatedClip, ComputedStackIndex, ContentSize, Measure, MeasureArgs,
    NodeMeasure,
};
use bevy::ui_render::{
    ExtractedGlyph, ExtractedUiItem, ExtractedUiNode, ExtractedUiNodes, UiCameraMap,
    stack_z_offsets,
};
use font_runtime::{Font, RichText, Style, Text, snap_scale};

use crate::build::{Built, Piece};
use crate::pages::Pages;
use crate::{BitmapFont, BitmapText};

pub type NodeQuery<'q> = (&'q ComputedNode, &'q ComputedUiRenderTargetInfo);

/// The physical pixels to one of a text's. It is whole, at any DPI and `UiScale`.
fn zoom_of(target: &ComputedUiRenderTargetInfo) -> f32 {
    snap_scale(target.scale_factor())
}

/// A style as it is within a node, if there is one.
pub fn style_in(node: Option<NodeQuery>, style: Style) -> Style {
    node.map_or(style, |(node, target)| {
        style.wrap(node.content_box().width() / zoom_of(target)).anchor([0.0; 2])
    })
}

struct TextMeasure {
    text: RichText<'static>,
    fonts: (Font<'static>, Vec<Font<'static>>),
    style: Style,
    zoom: f32,
}

impl Measure for TextMeasure {
    fn measure(&mut self, arguments: MeasureArgs) -> Vec2 {
        let width = match arguments.available_width {
            AvailableSpace::Definite(width) => width,
            AvailableSpace::MinContent => 0.0,
            AvailableSpace::MaxContent => f32::INFINITY,
        };
        let (style, (font, fallbacks)) = (self.style.wrap(width / self.zoom), &self.fonts);
        let size = Text::rich(*font, &self.text, &style).fallbacks(fallbacks).size();
        (vec2(size.width, size.height) * self.zoom).ceil()
    }
}

pub fn measure(
    mut texts: Query<
        (&BitmapText, &ComputedUiRenderTargetInfo, &mut ContentSize),
        Or<(Changed<BitmapText>, Changed<ComputedUiRenderTargetInfo>)>,
    >,
    fonts: Res<Assets<BitmapFont>>,
) {
    for (text, target, mut size) in &mut texts {
        if let Some(fonts) = text.fonts(&fonts) {
            let measure = TextMeasure {
                text: text.text.clone(),
                fonts,
                style: text.style,
                zoom: zoom_of(target),
            };
            size.set(NodeMeasure::Custom(Box::new(measure)));
        }
    }
}

pub fn extract(
    mut commands: Commands,
    mut extracted: ResMut<ExtractedUiNodes>,
    texts: Extract<
        Query<(
            Entity,
            &Built,
            NodeQuery,
            &UiGlobalTransform,
            Option<&CalculatedClip>,
            (&InheritedVisibility, &ComputedStackIndex, &ComputedUiTargetCamera),
        )>,
    >,
    cameras: Extract<UiCameraMap>,
    pages: Extract<Res<Pages>>,
) {
    let mut cameras = cameras.get_mapper();
    for (entity, built, (node, target), transform, clip, (visibility, index, camera)) in &texts {
        let is_shown = visibility.get() && !node.is_empty();
        let Some(extracted_camera_entity) = cameras.map(camera).filter(|_| is_shown) else {
            continue;
        };
        let zoom = Vec2::splat(zoom_of(target));
        let mut origin = transform.affine()
            * Affine2::from_scale_angle_translation(zoom, 0.0, node.content_box().min);
        origin.translation = origin.translation.round();
        for (brush, pieces) in built.groups() {
            let (transform, color) = (origin * brush.transform(), brush.color());
            // Bevy cuts glyphs as if they were never enlarged, so they are cut here.
            let window = clip.and_then(|clip| within(transform, clip.clip));
            let seen: Vec<_> = pieces.iter().filter_map(|piece| Seen::of(piece, window)).collect();
            for run in seen.chunk_by(|a, b| a.squeeze == b.squeeze) {
                let first = extracted.glyphs.len();
                let glyph =
                    |&Seen { rect, translation, .. }| ExtractedGlyph { color, translation, rect };
                extracted.glyphs.extend(run.iter().map(glyph));
                extracted.uinodes.push(ExtractedUiNode {
                    z_order: index.0 as f32 + stack_z_offsets::TEXT,
                    render_entity: commands.spawn(TemporaryRenderEntity).id(),
                    image: pages.images[brush.page].id(),
                    clip: clip.map(|clip| clip.clip).filter(|_| window.is_none()),
                    extracted_camera_entity,
                    item: ExtractedUiItem::Glyphs { range: first..first + run.len() },
                    main_entity: entity.into(),
                    transform: transform * Affine2::from_scale(run[0].squeeze),
                });
            }
        }
    }
}

/// What a window leaves of a piece.
struct Seen {
    rect: Rect,
    translation: Vec2,
    /// Bevy fades a glyph of less than a texel, so such a one is a whole texel that is made smaller.
    squeeze: Vec2,
}

impl Seen {
    fn of(piece: &Piece, window: Option<Rect>) -> Option<Self> {
        let whole = Rect::from_center_size(piece.offset, piece.texels.size());
        let seen =
            Some(window.map_or(whole, |it| whole.intersect(it))).filter(|it| !it.is_empty())?;
        let (middle, is_thin) = (
            piece.texels.center() + seen.center() - piece.offset,
            seen.size().cmplt(Vec2::splat(0.999)),
        );
        let squeeze = Vec2::select(is_thin, seen.size(), Vec2::ONE);
        let rect = Rect::from_center_size(
            Vec2::select(is_thin, middle.floor() + 0.5, middle),
            seen.size() / squeeze,
        );
        Some(Self { rect, translation: seen.center() / squeeze, squeeze })
    }
}

/// A rectangle of the screen as it is before a transform, unless that turns it. Its sides may be infinite.
fn within(transform: Affine2, clip: Rect) -> Option<Rect> {
    let (across, down) = (transform.matrix2.x_axis, transform.matrix2.y_axis);
    let [min, max] =
        [clip.min, clip.max].map(|at| (at - transform.translation) / vec2(across.x, down.y));
    (across.y == 0.0 && down.x == 0.0).then(|| Rect::from_corners(min, max))
}
