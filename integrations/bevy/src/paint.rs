//! From each text that has changed to its quads.

use bevy::camera::visibility::RenderLayers;
use bevy::ecs::query::QueryData;
use bevy::prelude::*;
use font_runtime::quads::{Change, Quad, QuadBatch};
use font_runtime::{Style, Text};

use crate::fonts::KeptParagraph;
use crate::shown::{InWorld, with_text};
use crate::state::{Instance, Laid, Painted, Piece, Resolved, Window};
use crate::typing::Typing;

/// The atlas draws a size that has just changed a step too large, for fewer frames than this.
const SETTLING_FRAMES: u8 = 10;
/// Near a camera with perspective, outlines are drawn at no more than this scale.
const LARGEST_SCALE_IN_PERSPECTIVE: f32 = 16.0;
const NO_CLIP: [f32; 4] = [-1e9, -1e9, 2e9, 2e9];

/// The pages that all texts share.
#[derive(Resource)]
pub struct Atlas {
    pub batch: QuadBatch,
    /// Those of this frame.
    pub changes: Vec<Change>,
}

impl Default for Atlas {
    fn default() -> Self {
        Self { batch: QuadBatch::new().page_size(1024), changes: Vec::new() }
    }
}

pub fn ink_of(color: Color) -> font_runtime::Color {
    let [r, g, b, a] = color.to_srgba().to_u8_array();
    font_runtime::Color::rgba(r, g, b, a)
}

/// A colour that bytes can hold, and what to multiply it by.
fn tint_and_brightness(color: Color) -> (font_runtime::Color, f32) {
    let linear = color.to_linear();
    let brightness = linear.to_vec3().max_element().max(1.0);
    (ink_of((linear / brightness).with_alpha(linear.alpha).into()), brightness)
}

/// A camera, as far as it bears on how finely outlines are drawn.
struct Lens<'a> {
    clip_from_world: Mat4,
    half_size: Vec2,
    is_3d: bool,
    layers: &'a RenderLayers,
}

impl Lens<'_> {
    /// The screen's pixels to one of a text's, at its origin.
    fn density_of(&self, world_from_text: Mat4, scale: f32) -> f32 {
        let Mat4 { x_axis, y_axis, w_axis: origin, .. } = self.clip_from_world * world_from_text;
        let length = |axis: Vec4| (axis.xy() * self.half_size).length() / origin.w.abs();
        let density = length(x_axis).max(length(y_axis));
        if self.clip_from_world.row(3) == Vec4::W {
            return density;
        }
        // In perspective it changes with every move, and so goes by powers of two.
        (density * scale).log2().ceil().exp2().clamp(1.0, LARGEST_SCALE_IN_PERSPECTIVE) / scale
    }
}

#[derive(QueryData)]
#[query_data(mutable)]
pub struct Paintable {
    resolved: &'static Resolved,
    laid: &'static mut Laid,
    painted: &'static mut Painted,
    typing: Option<Ref<'static, Typing>>,
    color: Option<Ref<'static, TextColor>>,
    ui_transform: Option<&'static UiGlobalTransform>,
    in_world: Option<InWorld>,
    visibility: &'static ViewVisibility,
    layers: Option<&'static RenderLayers>,
}

impl PaintableItem<'_, '_> {
    fn density(&self, lenses: &[Lens]) -> f32 {
        let Some(in_world) = &self.in_world else {
            let axes = self.ui_transform.map_or(Mat2::IDENTITY, |it| it.matrix2);
            return self.resolved.rules.density * axes.x_axis.length().max(axes.y_axis.length());
        };
        let (layers, matrix) = (self.layers.unwrap_or_default(), in_world.world_from_text().into());
        let seeing = lenses
            .iter()
            .filter(|it| it.is_3d == in_world.scene.is_some() && it.layers.intersects(layers));
        seeing
            .map(|lens| lens.density_of(matrix, self.laid.style.get_scale()))
            .reduce(f32::max)
            .unwrap_or(1.0)
    }

    fn is_changed(&self) -> bool {
        self.laid.is_changed()
            || self.typing.as_ref().is_some_and(Ref::is_changed)
            || self.color.as_ref().is_some_and(Ref::is_changed)
    }

    /// A label keeps its lines, so that a fade or an animation only paints. One whose words have just
    /// been replaced does not, since they may well be again.
    fn keep_lines(&mut self) {
        let laid = self.laid.bypass_change_detection();
        let is_label = self.typing.is_none() && laid.window.is_none();
        let is_steady = !std::mem::take(&mut laid.is_volatile);
        if let Some(fonts) = self.resolved.fonts.as_ref().filter(|_| is_label && is_steady) {
            let new = || KeptParagraph::of(fonts, self.resolved.words.clone(), &laid.style);
            laid.paragraph
                .get_or_insert_with(new)
                .edit(|paragraph| paragraph.set_style(&laid.style));
        }
    }

    fn paint(&mut self, batch: &mut QuadBatch, density: f32, seconds: f32) {
        self.keep_lines();
        let (tint, brightness) = self
            .color
            .as_ref()
            .map_or((font_runtime::Color::WHITE, 1.0), |it| tint_and_brightness(it.0));
        let (clip, first) = (self.laid.style.get_clip(), batch.quads().len());
        let restyled =
            |style: Style| clip.map_or(style, |_| style.clip(NO_CLIP)).tint(tint).density(density);
        let is_animated =
            with_text((self.resolved, &self.laid, self.typing.as_deref()), |text, position| {
                let text = if self.typing.is_some() { text } else { text.time(seconds) };
                add(batch, text, position.into(), self.laid.window.as_ref(), restyled);
                text.is_animated()
            });
        let (painted, quads) = (&mut *self.painted, &batch.quads()[first..]);
        painted.pieces.clear();
        painted.pieces.extend(quads.iter().map(piece_of));
        painted.bounds = bounds_of(quads);
        painted.clip = clip.map(|[x, y, width, height]| Rect {
            min: vec2(x, y),
            max: vec2(x + width, y + height),
        });
        let is_scalable =
            self.resolved.fonts.as_ref().is_some_and(|it| it.main.font().is_scalable());
        painted.pixel = if is_scalable { density.recip() } else { self.laid.style.get_scale() };
        painted.density = quads.iter().any(|quad| quad.is_smooth).then_some(density);
        (painted.brightness, painted.generation) = (brightness, batch.generation());
        painted.is_animated = is_animated == Some(true);
    }
}

fn add(
    batch: &mut QuadBatch,
    text: Text,
    position: [f32; 2],
    window: Option<&Window>,
    restyled: impl Fn(Style) -> Style,
) {
    for (rectangle, style) in window.iter().flat_map(|it| &it.selection) {
        batch.fill(position, *rectangle, &restyled(*style));
    }
    batch.add_text(position, &text.with_style(&restyled(text.style())));
    if let Some((rectangle, style)) = window.and_then(|it| it.caret) {
        batch.fill(position, rectangle, &restyled(style));
    }
}

/// No clip has cut the quad, so it is a parallelogram of whole texels.
fn piece_of(quad: &Quad) -> Piece {
    let [corner, right, _, below] = quad.corners.map(Vec2::from);
    let (start, end) = (Vec2::from(quad.texels[0]), Vec2::from(quad.texels[2]));
    let (size, font_runtime::Color { r, g, b, a }) = (end - start, quad.color);
    let edges =
        quad.hard_edges.into_iter().rfold(0, |bits, is_hard| bits << 1 | u32::from(is_hard));
    let instance = Instance {
        axes: [((right - corner) / size.x).into(), ((below - corner) / size.y).into()],
        corner: corner.into(),
        texels: [start.x, start.y, size.x, size.y].map(|it| it as u16),
        picture: quad.picture,
        color: [r, g, b, a],
        flags: edges | if quad.is_smooth { Instance::SMOOTH } else { 0 },
    };
    Piece { page: quad.page, instance }
}

fn bounds_of(quads: &[Quad]) -> Rect {
    let corners = quads.iter().flat_map(|quad| quad.corners).map(Vec2::from);
    if quads.is_empty() {
        default()
    } else {
        corners.fold(Rect::EMPTY, |all, it| all.union_point(it))
    }
}

/// Whether each of its smooth glyphs has a texel for each of the screen's pixels.
fn is_sharp(painted: &Painted) -> bool {
    let Some(density) = painted.density else { return true };
    let mut smooth = painted.pieces.iter().filter(|it| it.instance.flags & Instance::SMOOTH != 0);
    smooth.all(|it| (Vec2::from(it.instance.axes[0]).length() * density - 1.0).abs() < 1e-3)
}

pub fn paint(
    mut texts: Query<Paintable>,
    cameras: Query<(&Camera, &GlobalTransform, Has<Camera3d>, Option<&RenderLayers>)>,
    mut atlas: ResMut<Atlas>,
    time: Res<Time>,
) {
    let lenses = cameras.iter().filter(|it| it.0.is_active).filter_map(
        |(camera, transform, is_3d, layers)| {
            let clip_from_world = camera.clip_from_view() * transform.affine().inverse();
            let half_size = camera.physical_viewport_size()?.as_vec2() / 2.0;
            Some(Lens { clip_from_world, half_size, is_3d, layers: layers.unwrap_or_default() })
        },
    );
    let (lenses, Atlas { batch, changes }) = (Vec::from_iter(lenses), &mut *atlas);
    batch.clear();
    for mut text in &mut texts {
        let is_seen = text.in_world.is_none() || text.visibility.get();
        let is_rescaled = is_seen
            && text
                .painted
                .density
                .is_some_and(|old| (text.density(&lenses) / old - 1.0).abs() > 1e-5);
        let is_new =
            text.is_changed() || is_rescaled || text.painted.generation != batch.generation();
        if is_new || is_seen && (text.painted.is_animated || text.painted.unsettled_frames != 0) {
            text.paint(batch, text.density(&lenses), time.elapsed_secs_wrapped());
            let frames = if is_new {
                SETTLING_FRAMES
            } else {
                text.painted.unsettled_frames.saturating_sub(1)
            };
            text.painted.unsettled_frames = if is_sharp(&text.painted) { 0 } else { frames };
        }
    }
    *changes = batch.take_changes();
}
