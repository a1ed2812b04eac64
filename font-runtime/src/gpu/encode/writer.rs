//! Encoding the quads of one text as they are painted.

use core::slice;

use super::Quads;
use crate::atlas::{AtlasFont, AtlasFonts};
use crate::bitmap::{Variant, sideways_reach};
use crate::font::Entry;
use crate::gpu::font_store::FontStore;
use crate::gpu::instance::{
    HEIGHT_SHIFT, Instance, LARGEST_RECTANGLE, POSITION_BIAS, RECTANGLE, RULE, SCALE_SHIFT, SMOOTH,
    SNAPS_TO_SCREEN,
};
use crate::gpu::place::Space;
use crate::layout::{Frame, Glyphs, LONGEST_RUN, Placed, Transform};
use crate::math::{self, Bounds, intersect, is_empty};
use crate::paint::{Brush, Gradient, Rectangles, Sink};
use crate::{Color, Style};

/// What the instances of some glyphs are made from.
#[derive(Clone, Copy)]
pub(super) struct Template {
    /// Where a glyph at the start of its line would be.
    pub origin: [i64; 2],
    /// Units of position to a font pixel.
    pub scale: i64,
    pub paint: u32,
    /// That of glyph 0.
    pub shape: u32,
}

impl Template {
    /// Whether an instance can hold the position of each glyph that starts within these.
    #[inline(always)]
    pub fn reaches(&self, [first, last]: [i64; 2]) -> bool {
        let (x, y) = (self.origin[0] + POSITION_BIAS, self.origin[1] + POSITION_BIAS);
        ((x + first * self.scale) | (x + last * self.scale) | y) as u64 <= u16::MAX as u64
    }
}

/// How quads are drawn, apart from where.
#[derive(Clone, Copy)]
pub(super) struct Look<'t> {
    pub shape: u32,
    pub color: Color,
    pub gradient: Option<Gradient>,
    pub transform: &'t Transform,
}

pub(super) struct Writer<'a> {
    quads: &'a mut Quads,
    style: &'a Style,
    space: &'a Space,
    fonts: AtlasFonts<'a>,
    store: &'a FontStore,
    /// Whether quads that are upright at a whole scale need no record.
    is_direct: bool,
}

impl<'a> Writer<'a> {
    #[inline(always)]
    pub fn new(
        quads: &'a mut Quads,
        style: &'a Style,
        space: &'a Space,
        fonts: AtlasFonts<'a>,
        store: &'a FontStore,
    ) -> Self {
        let is_direct =
            style.clip.is_none() && !style.snaps_to_screen && matches!(space, Space::Screen(_));
        Self { quads, style, space, fonts, store, is_direct }
    }

    #[inline(always)]
    fn needs_no_record(&self, look: &Look) -> bool {
        self.is_direct && look.transform.whole_scale != 0 && look.gradient.is_none()
    }

    #[inline(always)]
    fn reborrow(&mut self) -> Writer<'_> {
        Writer { quads: &mut *self.quads, ..*self }
    }

    /// A template for `count` glyphs, if one can serve them all and the batch has room.
    #[inline(always)]
    fn template(
        &mut self,
        look: Look,
        origin: [i64; 2],
        starts: [i64; 2],
        count: usize,
    ) -> Option<Template> {
        if self.quads.instances.len + count > self.quads.instance_limit {
            return None;
        }
        let mut shape = look.shape;
        if self.style.is_smooth {
            shape |= SMOOTH;
            self.quads.needs.filtering = true;
        }
        if self.needs_no_record(&look) {
            let (scale, [x, y]) = (look.transform.whole_scale as i64, look.transform.origin);
            let direct = Template {
                origin: [
                    math::to_integer(x) + origin[0] * scale,
                    math::to_integer(y) + origin[1] * scale,
                ],
                scale,
                paint: look.color.to_word(),
                shape: shape | (scale as u32) << SCALE_SHIFT,
            };
            return direct.reaches(starts).then_some(direct);
        }
        let template =
            self.quads.template_with_record(self.style, self.space, look, origin, starts)?;
        let snaps = self.style.snaps_to_screen && look.transform.is_upright();
        Some(Template { shape: shape | if snaps { SNAPS_TO_SCREEN } else { 0 }, ..template })
    }

    /// Every glyph's instance is written and only those with ink are kept, so nothing depends on a
    /// branch.
    #[inline(always)]
    fn push<'g>(&mut self, template: Template, glyphs: impl Glyphs<'g>) {
        let Template { origin: [x, y], scale, paint, shape } = template;
        let origin = x + POSITION_BIAS + ((y + POSITION_BIAS) << 16);
        let out = self.quads.instances.spare::<LONGEST_RUN>();
        self.quads.instances.len += glyphs.fold(
            #[inline(always)]
            move |count, entry, start| {
                let position = (origin + start * scale) as u32;
                out[count % LONGEST_RUN] = Instance { position, paint, shape: shape + entry.glyph };
                count + entry.has_ink as usize
            },
        );
    }

    /// Writes glyphs that one template may not serve, by halves.
    #[cold]
    #[inline(never)]
    fn write_in_parts(&mut self, look: Look, origin: [i64; 2], glyphs: &[Placed]) {
        if glyphs.is_empty() {
            return;
        }
        match self.template(look, origin, glyphs.starts(0), glyphs.len()) {
            Some(template) => self.push(template, glyphs),
            // Only glyphs that are truly far away are worth a record, and a slower shader.
            None if self.needs_no_record(&look)
                && self.template(look, origin, [glyphs[0].x; 2], 1).is_none() =>
            {
                Writer { is_direct: false, ..self.reborrow() }.write_in_parts(look, origin, glyphs)
            }
            None if glyphs.len() == 1 => self.quads.is_cut_short |= glyphs[0].entry.has_ink,
            None => {
                let (first, second) = glyphs.split_at(glyphs.len() / 2);
                self.write_in_parts(look, origin, first);
                self.write_in_parts(look, origin, second);
            }
        }
    }

    /// The font pixels that the clip rectangle may show.
    fn window(&self, transform: &Transform) -> Option<Bounds> {
        Some(transform.font_bounds(Frame::clip_of(self.style)?))
    }

    /// Whether a clip rectangle on the screen cuts none of some glyphs, which then need no record.
    #[inline(always)]
    fn is_within_clip(
        &self,
        font: &AtlasFont,
        brush: &Brush,
        [x, y]: [i64; 2],
        glyphs: &[Placed],
    ) -> bool {
        let (scale, origin) = (i64::from(brush.transform.whole_scale), brush.transform.origin);
        if self.style.clip.is_none() || scale == 0 || glyphs.is_empty() {
            return false;
        }
        let (ink, [first, last]) = (font.ink_bounds, glyphs.starts(0));
        let (reach, spread) = (reach_of(font, brush.variant), i64::from(brush.variant.spread()));
        let area = [
            x + first + ink[0] - reach,
            y + ink[1] - spread,
            x + last + ink[2] + reach,
            y + ink[3] + spread,
        ];
        let area = [0, 1, 2, 3].map(|side| math::to_integer(origin[side % 2]) + area[side] * scale);
        intersect(area, self.quads.screen_clip) == area
    }

    /// Writes those of some glyphs that may leave ink within the clip rectangle, in any look.
    #[inline(never)]
    fn write_visible(
        mut self,
        font: &AtlasFont,
        brush: Brush,
        [x, y]: [i64; 2],
        mut glyphs: &[Placed],
    ) {
        if self.is_within_clip(font, &brush, [x, y], glyphs) {
            self.is_direct = true;
        } else if let Some([left, top, right, bottom]) = self.window(brush.transform) {
            let (ink, spread) = (font.ink_bounds, i64::from(brush.variant.spread()));
            if y + ink[3] + spread <= top || y + ink[1] - spread >= bottom {
                return;
            }
            let reach = reach_of(font, brush.variant);
            let shows = |placed: &Placed| {
                x + placed.x + ink[2] + reach > left && x + placed.x + ink[0] - reach < right
            };
            glyphs = &glyphs[glyphs.iter().position(shows).unwrap_or(glyphs.len())..];
            glyphs = &glyphs[..glyphs.iter().rposition(shows).map_or(0, |last| last + 1)];
        }
        let Brush { variant, color, transform, .. } = brush;
        match font.first_sprite(variant).or_else(|| self.store.number(font, variant)) {
            Some(shape) => {
                self.note_needs(font, variant);
                let gradient =
                    brush.bottom_color.and_then(|_| brush.gradient(&font.tables.font().packed()));
                let look = Look { shape, color, gradient, transform };
                self.write_in_parts(look, [x, y], glyphs);
            }
            None => self.quads.is_cut_short = true,
        }
    }

    /// For a variant that has been numbered.
    #[inline(always)]
    fn note_needs(&mut self, font: &AtlasFont, variant: Variant) {
        if font.simplest(variant) != Variant::PLAIN {
            self.quads.needs.variants |= !font.is_whole();
        }
        if variant.is_ink() && !font.is_mask {
            self.quads.needs.general_shader = true;
        }
    }
}

/// How much further to either side than the font's ink that of a variant may lie.
#[inline]
fn reach_of(font: &AtlasFont, variant: Variant) -> i64 {
    let ([_, top, _, bottom], spread) = (font.ink_bounds, i64::from(variant.spread()));
    if variant.emphasis.is_none() {
        return spread;
    }
    spread + sideways_reach(&font.tables.font().packed(), variant.emphasis, [top, bottom])
}

impl<'t> Sink<'t> for Writer<'_> {
    #[inline(always)]
    fn lend(&mut self) -> impl Sink<'t> {
        self.reborrow()
    }

    #[inline(always)]
    fn glyphs<'g>(&mut self, brush: &Brush<'t, '_>, origin: [i64; 2], glyphs: impl Glyphs<'g>) {
        let font = self.fonts.get(brush.font);
        if self.style.clip.is_none()
            && brush.bottom_color.is_none()
            && let Some(shape) = font.first_sprite(brush.variant)
            && let look =
                (Look { shape, color: brush.color, gradient: None, transform: brush.transform })
            && let Some(template) =
                self.template(look, origin, glyphs.starts(font.widest_step), glyphs.most())
        {
            self.note_needs(font, brush.variant);
            self.push(template, glyphs);
        } else {
            self.reborrow().write_visible(font, *brush, origin, glyphs.placed());
        }
    }
}

impl Rectangles for Writer<'_> {
    #[inline(never)]
    fn rectangle(&mut self, transform: &Transform, area: Bounds, is_rule: bool, color: Color) {
        let ([left, top, right, bottom], window) = (area, self.window(transform));
        let [widest, tallest] = LARGEST_RECTANGLE;
        let kind = if is_rule && bottom - top <= tallest { RECTANGLE | RULE } else { RECTANGLE };
        let one = Placed { entry: Entry { has_ink: true, ..Entry::default() }, x: 0 };
        for y in (top..bottom).step_by(tallest as usize) {
            for x in (left..right).step_by(widest as usize) {
                let piece = intersect([x, y, x + widest, y + tallest], area);
                if window.is_none_or(|window| !is_empty(intersect(piece, window))) {
                    let shape = kind | ((piece[2] - x) | (piece[3] - y) << HEIGHT_SHIFT) as u32;
                    self.quads.needs.filtering = true;
                    self.write_in_parts(
                        Look { shape, color, gradient: None, transform },
                        [x, y],
                        slice::from_ref(&one),
                    );
                }
            }
        }
    }
}
