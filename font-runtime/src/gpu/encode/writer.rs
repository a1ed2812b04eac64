//! Encoding the quads of one text as they are painted.

use core::slice;

use super::Quads;
use crate::atlas::{AtlasFont, AtlasFonts};
use crate::bitmap::Variant;
use crate::font::Entry;
use crate::gpu::font_store::FontStore;
use crate::gpu::instance::{
    HEIGHT_SHIFT, Instance, LARGEST_RECTANGLE, RECORD_LIMIT, RECTANGLE, RULE, Record, SCALE_SHIFT,
    SMOOTH,
};
use crate::gpu::place::Space;
use crate::layout::{Frame, Placed};
use crate::math::{Bounds, intersect, is_empty};
use crate::paint::{Brush, Sink};
use crate::{Color, Style};

/// What the instances of some glyphs are made from.
#[derive(Clone, Copy)]
struct Template {
    /// Where a glyph at the start of its line would be.
    origin: [i64; 2],
    /// Units of position to a font pixel.
    scale: i64,
    paint: u32,
    /// That of glyph 0.
    shape: u32,
}

impl Template {
    /// Whether an instance can hold the position of each glyph.
    #[inline(always)]
    fn reaches(&self, glyphs: &[Placed]) -> bool {
        let [x, y] = self.origin;
        let (first, last) = (glyphs[0].x * self.scale, glyphs[glyphs.len() - 1].x * self.scale);
        let biased = |position: i64| (position - i16::MIN as i64) as u64;
        biased(x + first) | biased(x + last) | biased(y) <= u16::MAX as u64
    }
}

/// How quads are drawn, apart from where.
#[derive(Clone, Copy)]
struct Look {
    shape: u32,
    color: Color,
    nudge: Option<[f64; 2]>,
}

/// A record that the next quads may share.
#[derive(Clone, Copy)]
struct LastRecord {
    index: u32,
    base: [i64; 2],
    color: Color,
    nudge: Option<[f64; 2]>,
}

pub(super) struct Writer<'a> {
    quads: &'a mut Quads,
    style: &'a Style,
    frame: &'a Frame,
    space: &'a Space,
    fonts: AtlasFonts<'a>,
    store: &'a FontStore,
    /// The scale, if quads need no record; else 0.
    direct_scale: u8,
    last_record: Option<LastRecord>,
    pub is_cut_short: bool,
}

impl<'a> Writer<'a> {
    #[inline(always)]
    pub fn new(
        quads: &'a mut Quads,
        style: &'a Style,
        frame: &'a Frame,
        space: &'a Space,
        fonts: AtlasFonts<'a>,
        store: &'a FontStore,
    ) -> Self {
        let scale = style.scale as u8;
        let is_direct = scale as f32 == style.scale
            && frame.is_upright()
            && style.clip.is_none()
            && !style.snaps_to_screen
            && matches!(space, Space::Screen(_));
        let direct_scale = if is_direct { scale } else { 0 };
        Self {
            quads,
            style,
            frame,
            space,
            fonts,
            store,
            direct_scale,
            last_record: None,
            is_cut_short: false,
        }
    }

    #[inline(always)]
    fn write(&mut self, mut look: Look, [left, top]: [i64; 2], glyphs: &[Placed]) {
        if self.style.is_smooth {
            look.shape |= SMOOTH;
            self.quads.needs.general_shader = true;
        }
        let (scale, [mut x, mut y]) = (self.direct_scale as i64, self.frame.origin);
        if let Some(nudge) = look.nudge {
            (x, y) = (x + nudge[0], y + nudge[1]);
        }
        let direct = Template {
            origin: [x as i64 + left * scale, y as i64 + top * scale],
            scale,
            paint: look.color.to_word(),
            shape: look.shape | (scale as u32) << SCALE_SHIFT,
        };
        if scale != 0 && direct.reaches(glyphs) {
            self.push(direct, glyphs);
        } else {
            self.write_with_record(look, [left, top], glyphs);
        }
    }

    #[inline(never)]
    fn write_with_record(&mut self, look: Look, [left, top]: [i64; 2], glyphs: &[Placed]) {
        let Look { shape, color, nudge } = look;
        let template = |base: [i64; 2], index| {
            let origin = [left - base[0], top - base[1]];
            Some(Template { origin, scale: 1, paint: index, shape }).filter(|it| it.reaches(glyphs))
        };
        let last = self.last_record.filter(|last| (last.color, last.nudge) == (color, nudge));
        if let Some(shared) = last.and_then(|last| template(last.base, last.index)) {
            return self.push(shared, glyphs);
        }
        // Records that share a base give touching quads the very same corners.
        let index = self.quads.records.len as u32;
        let base =
            if template([0; 2], index).is_some() { [0; 2] } else { [left + glyphs[0].x, top] };
        let Some(template) = template(base, index) else {
            let (first, second) = glyphs.split_at(glyphs.len() / 2);
            self.write_with_record(look, [left, top], first);
            return self.write_with_record(look, [left, top], second);
        };
        if index as usize == RECORD_LIMIT {
            self.is_cut_short = true;
            return;
        }
        let frame = nudge.map_or(*self.frame, |nudge| self.frame.nudged(nudge));
        self.quads.records.push(Record::new(self.style, &frame, base, self.space, color));
        self.last_record = Some(LastRecord { index, base, color, nudge });
        let needs = &mut self.quads.needs;
        let scale = if let Space::Sign { .. } = self.space { 0.0 } else { self.style.scale };
        (needs.general_shader, needs.least_scale) = (true, needs.least_scale.min(scale));
        self.push(template, glyphs);
    }

    /// Every glyph's instance is written and only those with ink are kept, so nothing depends on a
    /// branch. It uses indices, because debug builds pay a call for each step of an iterator.
    #[inline(always)]
    fn push(&mut self, template: Template, mut glyphs: &[Placed]) {
        let Quads { instances, instance_limit, .. } = &mut *self.quads;
        if instances.len + glyphs.len() > *instance_limit {
            (glyphs, self.is_cut_short) = (&glyphs[..*instance_limit - instances.len], true);
        }
        let Template { origin: [x, y], scale, paint, shape } = template;
        let (out, mut count, mut index) = (instances.spare(glyphs.len()), 0, 0);
        while index < glyphs.len() {
            let Placed { entry, x: offset } = &glyphs[index];
            let position = [(x + *offset * scale) as i16, y as i16];
            out[count] = Instance { position, paint, shape: shape + entry.glyph };
            count += entry.has_ink as usize;
            index += 1;
        }
        instances.len += count;
    }

    /// The font pixels that the clip rectangle may show, for quads that are nudged so.
    fn window(&self, nudge: Option<[f64; 2]>) -> Option<Bounds> {
        Some(self.frame.nudged(nudge.unwrap_or([0.0; 2])).font_bounds(Frame::clip_of(self.style)?))
    }

    /// The glyphs that may leave ink within the clip rectangle.
    #[inline(never)]
    fn cull<'g>(
        &self,
        font: &AtlasFont,
        brush: &Brush,
        [x, y]: [i64; 2],
        glyphs: &'g [Placed],
    ) -> &'g [Placed] {
        let Some([left, top, right, bottom]) = self.window(brush.nudge) else { return glyphs };
        let (ink, spread) = (font.ink_bounds, i64::from(brush.variant.spread()));
        if y + ink[3] + spread <= top || y + ink[1] - spread >= bottom {
            return &[];
        }
        let glyphs =
            &glyphs[glyphs.partition_point(|placed| x + placed.x + ink[2] + spread <= left)..];
        &glyphs[..glyphs.partition_point(|placed| x + placed.x + ink[0] - spread < right)]
    }

    #[inline(always)]
    fn first_sprite(&mut self, font: &AtlasFont, variant: Variant) -> Option<u32> {
        if !font.is_ink(variant) {
            self.quads.needs.variants = true;
        } else if !font.is_mask {
            self.quads.needs.general_shader = true;
        }
        font.first_sprite(variant).or_else(|| self.store.number(font, variant))
    }
}

impl<'t> Sink<'t> for Writer<'_> {
    #[inline(always)]
    fn glyphs(&mut self, brush: &Brush<'t>, origin: [i64; 2], mut glyphs: &[Placed]) {
        let font = self.fonts.get(brush.font);
        if self.style.clip.is_some() {
            glyphs = self.cull(font, brush, origin, glyphs);
        }
        match self.first_sprite(font, brush.variant) {
            _ if glyphs.is_empty() => {}
            Some(shape) => {
                self.write(Look { shape, color: brush.color, nudge: brush.nudge }, origin, glyphs)
            }
            None => self.is_cut_short = true,
        }
    }

    #[inline(never)]
    fn rectangle(&mut self, area: Bounds, is_rule: bool, color: Color) {
        let ([left, top, right, bottom], window) = (area, self.window(None));
        let [widest, tallest] = LARGEST_RECTANGLE;
        let kind = if is_rule && bottom - top <= tallest { RECTANGLE | RULE } else { RECTANGLE };
        let one = Placed { entry: Entry { has_ink: true, ..Entry::default() }, x: 0 };
        for y in (top..bottom).step_by(tallest as usize) {
            for x in (left..right).step_by(widest as usize) {
                let piece = intersect([x, y, x + widest, y + tallest], area);
                if window.is_none_or(|window| !is_empty(intersect(piece, window))) {
                    let shape = kind | ((piece[2] - x) | (piece[3] - y) << HEIGHT_SHIFT) as u32;
                    self.quads.needs.general_shader = true;
                    self.write(Look { shape, color, nudge: None }, [x, y], slice::from_ref(&one));
                }
            }
        }
    }
}
