//! Writing the instances of one text, and records where an instance alone cannot say enough.

use super::quads::Quads;
use crate::atlas::sprite::BLANK_SPRITE;
use crate::bitmap::{Bitmap, Picture};
use crate::gpu::instance::{
    Instance, POSITION_BIAS, RECORD_LIMIT, Record, SCALE_SHIFT, SMOOTH, SNAPS_TO_SCREEN,
};
use crate::gpu::place::Space;
use crate::layout::Transform;
use crate::paint::{Brush, Gradient};
use crate::shape::NO_GLYPH;
use crate::{Color, Style, math};

/// Gives the picture of a glyph.
pub(super) type PictureOf<'f> = fn(&Brush<'f>, u32) -> Bitmap<'f>;

/// How some quads are drawn, apart from where and what.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Paint<T> {
    pub color: Color,
    pub gradient: Option<Gradient>,
    pub is_smooth: bool,
    pub transform: T,
}

/// What the instances of neighbouring quads are made from.
#[derive(Clone, Copy)]
struct Template {
    /// The position of font pixel (0, 0), with its bias.
    origin: [i64; 2],
    /// Units of position to a font pixel.
    scale: i64,
    paint: u32,
    /// All but the sprite or the rectangle.
    shape: u32,
}

impl Template {
    /// It reaches no place.
    const NONE: Self = Self { origin: [-1; 2], scale: 0, paint: 0, shape: 0 };

    /// The instance at a font pixel, if its position can say that.
    #[inline]
    fn instance(&self, [x, y]: [i64; 2], shape: u32) -> Option<Instance> {
        let [x, y] = [self.origin[0] + x * self.scale, self.origin[1] + y * self.scale];
        let position = (x | y << 16) as u32;
        ((x | y) as u64 <= u16::MAX.into()).then_some(Instance {
            position,
            paint: self.paint,
            shape: self.shape | shape,
        })
    }
}

impl Quads {
    /// Writes glyphs until one lacks a sprite, room or the template's reach, and gives that one.
    #[inline]
    fn write_while_easy(
        &mut self,
        template: Template,
        table: Option<usize>,
        y: i64,
        glyphs: &mut impl Iterator<Item = (u32, i64)>,
    ) -> Option<(u32, i64)> {
        let (table, room) = (self.sprites.cache.table(table), self.instances.spare());
        let (mut count, mut hard) = (0, None);
        for (glyph, x) in glyphs {
            let (Some(sprite), Some(slot), Some(instance)) =
                (table.get(glyph), room.get_mut(count), template.instance([x, y], 0))
            else {
                hard = Some((glyph, x));
                break;
            };
            // A blank is written and then not kept, because a branch on it would be hard to predict.
            *slot = Instance { shape: instance.shape | sprite, ..instance };
            count += usize::from(sprite != BLANK_SPRITE);
        }
        self.instances.len += count;
        hard
    }
}

pub(super) struct Writer<'a> {
    pub quads: &'a mut Quads,
    pub style: &'a Style,
    pub space: &'a Space,
    /// The style's: left, top, right and bottom.
    pub clip: Option<[f64; 4]>,
    /// Whether quads that are upright at a whole scale need no record.
    pub is_direct: bool,
    /// The next quads may share it.
    last_record: Option<(Paint<Transform>, Template)>,
    is_cut_short: bool,
}

impl<'a> Writer<'a> {
    #[inline]
    pub fn new(
        quads: &'a mut Quads,
        style: &'a Style,
        space: &'a Space,
        clip: Option<[f64; 4]>,
    ) -> Self {
        let is_direct =
            clip.is_none() && !style.snaps_to_screen && matches!(space, Space::Screen(_));
        Self { quads, style, space, clip, is_direct, last_record: None, is_cut_short: false }
    }

    /// Ends the text.
    #[inline]
    pub fn finish(self) {
        let Quads { instances, skipped_texts, instance_limit, .. } = self.quads;
        *skipped_texts += usize::from(self.is_cut_short || instances.len > *instance_limit);
        instances.len = instances.len.min(*instance_limit);
    }

    /// Writes the glyphs of a line, each with the font pixel at which it starts. Some may be [`NO_GLYPH`].
    ///
    /// The brush comes with the way to get its pictures, so that plain text links only the plain way.
    #[inline]
    pub fn write_glyphs<'f>(
        &mut self,
        (brush, bitmap_of): (&Brush<'f>, PictureOf<'f>),
        transform: &Transform,
        y: i64,
        mut glyphs: impl Iterator<Item = (u32, i64)>,
    ) {
        let Brush { font, variant, color, gradient, is_smooth, .. } = *brush;
        let table = brush
            .neighbors
            .are_none()
            .then(|| self.quads.sprites.cache.table_for(font.id(), variant));
        self.quads.needs.general_shader |=
            variant.picture == Picture::Ink && !font.packed.is_mask();
        if font.is_scalable() {
            self.quads.needs.outlines = true;
            self.quads.needs.enlarged_outlines |=
                transform.scale > 1.0 || matches!(self.space, Space::Sign { .. });
        }
        let paint = Paint { color, gradient, is_smooth, transform };
        let mut template = self.direct_template(&paint);
        while let Some((glyph, x)) = self.quads.write_while_easy(template, table, y, &mut glyphs) {
            let sprite = self.sprite_of(glyph, table, &|| bitmap_of(brush, glyph));
            if sprite != BLANK_SPRITE {
                template = self.write_alone(&paint, [x, y], sprite);
            }
        }
    }

    /// Writes a quad whose shape is a rectangle's.
    pub fn write_rectangle(&mut self, paint: &Paint<&Transform>, corner: [i64; 2], shape: u32) {
        self.quads.needs.filtering = true;
        self.write_alone(paint, corner, shape);
    }

    fn sprite_of<'f>(
        &mut self,
        glyph: u32,
        table: Option<usize>,
        bitmap: &dyn Fn() -> Bitmap<'f>,
    ) -> u32 {
        if glyph >= NO_GLYPH {
            return BLANK_SPRITE;
        }
        let sprites = &mut self.quads.sprites;
        let sprite =
            sprites.cache.table(table).get(glyph).or_else(|| sprites.add(table, glyph, &bitmap()));
        self.is_cut_short |= sprite.is_none();
        sprite.unwrap_or(BLANK_SPRITE)
    }

    /// Writes a quad with the cheapest template that reaches it, and gives that for those that follow.
    fn write_alone(&mut self, paint: &Paint<&Transform>, pen: [i64; 2], shape: u32) -> Template {
        let owned = Paint {
            color: paint.color,
            gradient: paint.gradient,
            is_smooth: paint.is_smooth,
            transform: *paint.transform,
        };
        let shared =
            self.last_record.filter(|last| last.0 == owned).map_or(Template::NONE, |last| last.1);
        let known = [self.direct_template(paint), shared]
            .into_iter()
            .find(|it| it.instance(pen, 0).is_some());
        let template = known.unwrap_or_else(|| self.add_record(owned, pen));
        match template.instance(pen, shape) {
            Some(instance) => self.quads.instances.push(instance),
            None => self.is_cut_short = true,
        }
        template
    }

    /// For quads with no record. It reaches nowhere if they need one.
    #[inline]
    fn direct_template(&mut self, paint: &Paint<&Transform>) -> Template {
        let Transform { origin, whole_scale, .. } = *paint.transform;
        if !self.is_direct || whole_scale == 0 || paint.gradient.is_some() {
            return Template::NONE;
        }
        self.quads.needs.smoothing |= paint.is_smooth;
        self.quads.needs.filtering |= paint.is_smooth && whole_scale != 1;
        Template {
            origin: origin.map(|at| math::to_integer(at) + POSITION_BIAS),
            scale: whole_scale.into(),
            paint: paint.color.to_word(),
            shape: u32::from(whole_scale) << SCALE_SHIFT | if paint.is_smooth { SMOOTH } else { 0 },
        }
    }

    /// Adds a record whose template reaches a font pixel, if there is room.
    fn add_record(&mut self, paint: Paint<Transform>, pen: [i64; 2]) -> Template {
        let Quads { records, needs, .. } = self.quads;
        if records.len == RECORD_LIMIT {
            return Template::NONE;
        }
        // Records that share a base give touching quads the very same corners.
        let base = if pen.iter().all(|at| at.abs() < POSITION_BIAS) { [0; 2] } else { pen };
        let snaps = self.style.snaps_to_screen && paint.transform.is_upright();
        let template = Template {
            origin: base.map(|at| POSITION_BIAS - at),
            scale: 1,
            paint: records.len as u32,
            shape: if paint.is_smooth { SMOOTH } else { 0 }
                | if snaps { SNAPS_TO_SCREEN } else { 0 },
        };
        records.push(Record::new(
            self.clip,
            &paint.transform,
            base,
            self.space,
            paint.color,
            paint.gradient,
        ));
        let scale = match self.space {
            Space::Screen(_) => paint.transform.scale as f32,
            Space::Billboard(_) if paint.transform.scale >= 1.0 => 1.0,
            _ => 0.0,
        };
        needs.general_shader |= !matches!(self.space, Space::Screen(_)) || paint.gradient.is_some();
        (needs.filtering, needs.least_scale) = (true, needs.least_scale.min(scale));
        self.last_record = Some((paint, template));
        template
    }
}
