//! Encoding the quads that the layout gives.

use super::Encoder;
use crate::gpu::font_store::Held;
use crate::gpu::instance::{
    self, Instance, KIND_SHIFT, LARGEST_RECTANGLE, SCALE_SHIFT, pack_color, pack_position,
};
use crate::gpu::place::Space;
use crate::gpu::staging::Staging;
use crate::layout::{Face, Frame, Layer, Quad, Run, Shape, Sink};
use crate::raster::{intersect, is_empty};
use crate::{Color, Text};

/// A record that later quads of the same layer may share.
#[derive(Clone, Copy)]
struct Shared {
    index: u32,
    base: [i64; 2],
    nudge: [i32; 2],
    color: Color,
}

/// Encodes the quads of one text.
pub(super) struct Writer<'a> {
    encoder: &'a mut Encoder,
    fonts: Held<'a>,
    frame: Frame,
    space: Space,
    /// The scale and origin, if quads need no record.
    direct: Option<(i64, [i64; 2])>,
    are_masks: bool,
    last_records: [Option<Shared>; 4],
    room: usize,
    pub is_cut_short: bool,
}

impl Sink<'_> for Writer<'_> {
    #[inline(never)]
    fn quad(&mut self, quad: Quad) {
        match quad.shape {
            _ if quad.color.a == 0 => {}
            Shape::Glyph { glyph, spread: None, .. } if self.direct.is_some() => {
                self.put(&quad, quad.position, glyph)
            }
            _ => self.write_other(quad),
        }
    }

    #[inline(never)]
    fn run(&mut self, model: Quad, run: &mut Run<impl Face>) {
        if model.color.a != 0 && self.try_direct_run(&model, run).is_none() {
            quad_by_quad(self, model, run);
        }
    }
}

/// A writer of bare glyphs with no clip, which links none of the code for other quads.
pub(super) struct GlyphWriter<'a>(pub Writer<'a>);

impl Sink<'_> for GlyphWriter<'_> {
    #[inline(never)]
    fn quad(&mut self, quad: Quad) {
        if let Shape::Glyph { glyph, .. } = quad.shape {
            self.0.put(&quad, quad.position, glyph);
        }
    }

    #[inline(never)]
    fn run(&mut self, model: Quad, run: &mut Run<impl Face>) {
        if self.0.try_direct_run(&model, run).is_none() {
            quad_by_quad(self, model, run);
        }
    }
}

#[inline(always)]
fn quad_by_quad<'a>(sink: &mut impl Sink<'a>, model: Quad<'a>, run: &mut Run<impl Face>) {
    for (entry, x) in run.filter(|(entry, _)| entry.has_ink) {
        sink.quad(model.copy_for(entry.glyph, x));
    }
}

impl<'a> Writer<'a> {
    #[inline]
    pub fn new(
        encoder: &'a mut Encoder,
        text: &Text,
        fonts: Held<'a>,
        frame: Frame,
        space: Space,
    ) -> Self {
        let is_direct = |&(scale, _): &(i64, _)| {
            scale <= 255 && frame.clip.is_none() && matches!(space, Space::Screen(_))
        };
        let are_masks = text.fonts().all(|font| fonts.get(font).is_mask);
        encoder.needs_general_shader |= !are_masks;
        Self {
            room: encoder.instance_limit.saturating_sub(encoder.instances.len),
            encoder,
            fonts,
            frame,
            space,
            direct: frame.on_pixel_grid().filter(is_direct),
            are_masks,
            last_records: [None; 4],
            is_cut_short: false,
        }
    }

    /// Writes a whole run with no branch on its ink, or else changes nothing.
    #[inline(always)]
    fn try_direct_run(&mut self, model: &Quad, run: &mut Run<impl Face>) -> Option<()> {
        let ((scale, origin), Shape::Glyph { spread, .. }) = (self.direct?, model.shape) else {
            return None;
        };
        let most = run.size_hint().1.filter(|&most| most <= self.room)?;
        let [left, top] = [0, 1].map(|axis| origin[axis] + model.position[axis] * scale);
        let (start, color) = (pack_position([left, top])?, pack_color(model.color));
        let shape = self.glyph_kind(spread) | (scale as u32) << SCALE_SHIFT;

        let list = self.list(model.layer);
        let (out, mut glyphs, mut count, mut offset) = (list.spare(most), run.clone(), 0, 0);
        for (entry, x) in &mut glyphs {
            offset = x * scale;
            out[count] = [start.wrapping_add(offset as u32), color, shape | entry.glyph];
            count += usize::from(entry.has_ink);
        }
        // Starts never move left, so if the last one fits they all do.
        pack_position([left + offset, top])?;
        list.len += count;
        self.room -= count;
        *run = glyphs;
        Some(())
    }

    #[inline(always)]
    fn list(&mut self, layer: Layer) -> &mut Staging<Instance> {
        match layer {
            Layer::Ink => &mut self.encoder.instances,
            layer => &mut self.encoder.behind[layer as usize],
        }
    }

    /// The kind bits of a glyph's shape.
    #[inline]
    fn glyph_kind(&mut self, spread: Option<u8>) -> u32 {
        // A mask is its own silhouette.
        let spread = spread.filter(|&spread| spread != 0 || !self.are_masks);
        self.encoder.needs_general_shader |= spread.is_some();
        spread.map_or(0, |spread| instance::SILHOUETTE + u32::from(spread)) << KIND_SHIFT
    }

    #[inline(never)]
    fn write_other(&mut self, quad: Quad) {
        let [x, y] = quad.position;
        match quad.shape {
            Shape::Glyph { font, glyph, spread } => {
                let grow = i64::from(spread.unwrap_or(0));
                let area = || {
                    let [left, top, right, bottom] = self.fonts.get(font).ink_bounds;
                    [x + left - grow, y + top - grow, x + right + grow, y + bottom + grow]
                };
                if self.is_clipped_away(&quad, area) {
                    return;
                }
                let kind = self.glyph_kind(spread);
                self.put(&quad, quad.position, glyph | kind);
            }
            Shape::Rectangle { size: [width, height], is_rule } => {
                self.encoder.needs_general_shader = true;
                let kind = if is_rule && height <= LARGEST_RECTANGLE[1] {
                    instance::RULE
                } else {
                    instance::BOX
                };
                for top in (0..height).step_by(LARGEST_RECTANGLE[1] as usize) {
                    for left in (0..width).step_by(LARGEST_RECTANGLE[0] as usize) {
                        let size = [
                            (width - left).min(LARGEST_RECTANGLE[0]),
                            (height - top).min(LARGEST_RECTANGLE[1]),
                        ];
                        let [left, top] = [x + left, y + top];
                        if !self
                            .is_clipped_away(&quad, || [left, top, left + size[0], top + size[1]])
                        {
                            self.put(
                                &quad,
                                [left, top],
                                (size[0] | size[1] << 12) as u32 | kind << KIND_SHIFT,
                            );
                        }
                    }
                }
            }
        }
    }

    #[inline]
    fn is_clipped_away(&self, quad: &Quad, area: impl FnOnce() -> [i64; 4]) -> bool {
        self.frame.clip.is_some_and(|clip| {
            is_empty(intersect(self.frame.nudged(quad.nudge).bounds(area()), clip))
        })
    }

    #[inline(always)]
    fn put(&mut self, quad: &Quad, [x, y]: [i64; 2], shape: u32) {
        let direct = self.direct.and_then(|(scale, origin)| {
            let pen = [
                origin[0] + x * scale + i64::from(quad.nudge[0]),
                origin[1] + y * scale + i64::from(quad.nudge[1]),
            ];
            Some([
                pack_position(pen)?,
                pack_color(quad.color),
                shape | (scale as u32) << SCALE_SHIFT,
            ])
        });
        let instance = match direct {
            None if self.room != 0 => {
                self.with_record(quad.layer, [x, y], quad.nudge, quad.color, shape)
            }
            _ => direct,
        };
        let Some(instance) = instance.filter(|_| self.room != 0) else {
            self.is_cut_short = true;
            return;
        };
        self.room -= 1;
        self.list(quad.layer).push(instance);
    }

    #[inline(never)]
    fn with_record(
        &mut self,
        layer: Layer,
        position: [i64; 2],
        nudge: [i32; 2],
        color: Color,
        shape: u32,
    ) -> Option<Instance> {
        let from = |base: [i64; 2]| pack_position([position[0] - base[0], position[1] - base[1]]);
        let last = self.last_records[layer as usize]
            .filter(|last| (last.nudge, last.color) == (nudge, color));
        if let Some((last, packed)) = last.and_then(|last| Some((last, from(last.base)?))) {
            return Some([packed, last.index, shape]);
        }
        let records = &mut self.encoder.records;
        if records.len == instance::RECORD_LIMIT {
            return None;
        }
        // Records that share a base give touching quads the very same corners.
        let base = if from([0; 2]).is_some() { [0; 2] } else { position };
        let index = records.len as u32;
        records.push(instance::record(&self.frame.nudged(nudge), base, self.space, color));
        self.encoder.needs_general_shader = true;
        self.last_records[layer as usize] = Some(Shared { index, base, nudge, color });
        Some([from(base)?, index, shape])
    }
}
