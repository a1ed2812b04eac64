//! Turning texts into instances and records.

use alloc::{sync::Arc, vec::Vec};

use super::font_store::{GpuFont, Held};
use super::instance::{
    self, BIAS, Instance, KIND_SHIFT, LARGEST_RECTANGLE, Record, SCALE_SHIFT, pack_color,
    pack_position,
};
use super::place::{Place, Space};
use super::staging::Staging;
use crate::layout::{self, Face, Frame, Layer, Placer, Quad, Shape};
use crate::raster::{intersect, is_empty};
use crate::{Color, Style, Text};

pub(super) struct Encoder {
    pub instances: Staging<Instance>,
    pub records: Staging<Record>,
    /// Whether anything is beyond the plain shader: upright glyphs of a mask at a whole scale.
    pub needs_general_shader: bool,
    pub skipped_texts: usize,
    instance_limit: usize,
    /// The quads of the layers behind the ink, until their text is done.
    behind: [Vec<Instance>; 3],
}

impl Encoder {
    pub fn new(instance_limit: usize) -> Self {
        Self {
            instances: Staging::default(),
            records: Staging::default(),
            needs_general_shader: false,
            skipped_texts: 0,
            instance_limit,
            behind: Default::default(),
        }
    }

    pub fn clear(&mut self) {
        self.instances.clear();
        self.records.clear();
        (self.needs_general_shader, self.skipped_texts) = (false, 0);
    }

    #[inline]
    pub fn add_string(&mut self, place: Place, font: &Arc<GpuFont>, text: &str, style: &Style) {
        if !self.try_plain(place, font, text, style) {
            self.add_in_one_font(place, font, text, style);
        }
    }

    #[inline(never)]
    fn add_in_one_font(&mut self, place: Place, font: &Arc<GpuFont>, text: &str, style: &Style) {
        self.add_text(
            place,
            &Text::new(font.tables.font(), text, style),
            Held(core::slice::from_ref(font)),
        );
    }

    /// The shortcut for one line of printable ASCII with no more style than a colour and a whole
    /// scale. It gives the instances that the layout would, or else changes nothing and says so.
    #[inline]
    fn try_plain(&mut self, place: Place, font: &GpuFont, text: &str, style: &Style) -> bool {
        let Space::Screen([x, y]) = place.0 else { return false };
        let (bytes, scale) = (text.as_bytes(), style.whole_scale as u32);
        let reach = bytes.len() as f32 * font.widest_ascii as f32 * style.scale;
        let fits = x > -32_000.0 && x + reach < 32_000.0 && y > -32_000.0 && y < 32_000.0;
        if !(style.is_plain
            && fits
            && scale != 0
            && style.color.a != 0
            && self.instances.len + bytes.len() <= self.instance_limit)
        {
            return false;
        }
        // The bias makes these positive, so the cast rounds down.
        let biased = |value: f32| (value as f64 + (BIAS as f64 + 0.5)) as u32;
        let start = biased(x) | biased(y) << 16;
        let out = self.instances.spare(bytes.len());
        let written = match font.is_kerned {
            false => write_ascii::<false>(out, font, bytes, start, pack_color(style.color), scale),
            true => write_ascii::<true>(out, font, bytes, start, pack_color(style.color), scale),
        };
        let Some(count) = written else { return false };
        self.instances.len += count;
        self.needs_general_shader |= !font.is_mask;
        true
    }

    pub fn add_text(&mut self, place: Place, text: &Text, fonts: Held) {
        let (position, vectors) = match place.0 {
            Space::Screen(position) => (position, [[0.0; 3]; 3]),
            Space::Billboard(point) => ([0.0; 2], [point; 3]),
            Space::Sign { origin, right, down } => ([0.0; 2], [origin, right, down]),
        };
        let placer = Placer::new(text, fonts);
        let unplaced = placer.frame();
        let is_finite = vectors.as_flattened().iter().all(|value| value.is_finite());
        let Some(frame) = unplaced.at(position).filter(|_| is_finite) else { return };

        let is_direct = |&(scale, _): &(i64, _)| {
            scale <= 255 && frame.clip.is_none() && matches!(place.0, Space::Screen(_))
        };
        let are_masks = text.fonts().all(|font| fonts.get(font).is_mask);
        self.needs_general_shader |= !are_masks;
        let start = self.instances.len;
        let mut writer = Writer {
            room: self.instance_limit.saturating_sub(start),
            encoder: self,
            fonts,
            frame,
            space: place.0,
            direct: frame.on_pixel_grid().filter(is_direct),
            are_masks,
            last_records: [None; 4],
            is_cut_short: false,
        };
        layout::paint(
            text,
            placer,
            &unplaced,
            #[inline(always)]
            |quad| writer.write(quad),
        );
        self.skipped_texts += usize::from(writer.is_cut_short);
        for layer in self.behind.iter_mut().rev().filter(|layer| !layer.is_empty()) {
            self.instances.insert(start, layer);
            layer.clear();
        }
    }
}

/// Writes every byte's instance, and keeps only those with ink, so nothing depends on a branch.
/// It is written with indices because debug builds pay a call for each step of an iterator.
#[inline(always)]
fn write_ascii<const KERNED: bool>(
    out: &mut [Instance],
    font: &GpuFont,
    bytes: &[u8],
    start: u32,
    color: u32,
    scale: u32,
) -> Option<usize> {
    let (mut pen, mut last_pen, mut count, mut others, mut at) = (start, start, 0, 0, 0);
    while at < bytes.len() {
        let entry = &font.by_byte[bytes[at] as usize];
        if KERNED && at > 0 {
            let kerning =
                (&font.tables).kerning((bytes[at - 1] & 0x7f) as char, (bytes[at] & 0x7f) as char);
            let x = ((pen & 0xffff) as i32 + kerning as i32 * scale as i32)
                .max((last_pen & 0xffff) as i32);
            others |= (x + entry.advance as i32 * scale as i32 > 0xffff) as u8;
            pen = start & !0xffff | x as u32 & 0xffff;
            last_pen = pen;
        }
        out[count] = [pen, color, entry.glyph | scale << SCALE_SHIFT];
        count += entry.quads as usize;
        pen = pen.wrapping_add(entry.advance as u32 * scale);
        others |= entry.is_other;
        at += 1;
    }
    if others == 0 { Some(count) } else { None }
}

/// A record that later quads of the same layer may share.
#[derive(Clone, Copy)]
struct Shared {
    index: u32,
    base: [i64; 2],
    nudge: [i32; 2],
    color: Color,
}

/// Encodes the quads of one text.
struct Writer<'a> {
    encoder: &'a mut Encoder,
    fonts: Held<'a>,
    frame: Frame,
    space: Space,
    /// The scale and origin, if quads need no record.
    direct: Option<(i64, [i64; 2])>,
    are_masks: bool,
    last_records: [Option<Shared>; 4],
    room: usize,
    is_cut_short: bool,
}

impl Writer<'_> {
    #[inline(always)]
    fn write(&mut self, quad: Quad) {
        match quad.shape {
            _ if quad.color.a == 0 => {}
            Shape::Glyph { glyph, spread: None, .. } if self.direct.is_some() => {
                self.put(&quad, quad.position, glyph)
            }
            _ => self.write_other(quad),
        }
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
                // A mask is its own silhouette.
                let spread = spread.filter(|&spread| spread != 0 || !self.are_masks);
                self.encoder.needs_general_shader |= spread.is_some();
                let kind = spread.map_or(0, |spread| instance::SILHOUETTE + u32::from(spread));
                self.put(&quad, quad.position, glyph | kind << KIND_SHIFT);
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
        match quad.layer {
            Layer::Ink => self.encoder.instances.push(instance),
            layer => self.encoder.behind[layer as usize].push(instance),
        }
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
