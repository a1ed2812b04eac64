//! The fastest paths: printable ASCII with no more style than a colour, a whole scale and a wrap.
//!
//! They give the instances that the layout would, or else give up. They are written with indices,
//! because debug builds pay a call for each step of an iterator.

use super::Encoder;
use crate::Style;
use crate::gpu::ascii::{ADVANCE, Ascii, OTHERS, QUADS_SHIFT};
use crate::gpu::font_store::GpuFont;
use crate::gpu::instance::{BIAS, Instance, SCALE_SHIFT, pack_color};
use crate::gpu::place::{Place, Space};
use crate::layout::{breaks_between, wrap_limit};

/// The greatest biased coordinate.
const EDGE: u32 = 0xffff;

/// What all the instances of a text share.
#[derive(Clone, Copy)]
struct Pen {
    x: u32,
    y: u32,
    color: u32,
    scale: u32,
}

impl Encoder {
    /// Adds a text and says so, or else changes nothing.
    #[inline(always)]
    pub(super) fn try_plain(
        &mut self,
        place: Place,
        font: &GpuFont,
        text: &str,
        style: &Style,
    ) -> bool {
        let Space::Screen([x, y]) = place.0 else { return false };
        let (bytes, scale) = (text.as_bytes(), style.whole_scale as u32);
        let pen = Pen { x: biased(x), y: biased(y), color: pack_color(style.color), scale };
        if !(style.is_plain
            && pen.x | pen.y <= EDGE
            && scale != 0
            && style.color.a != 0
            && self.instances.len + bytes.len() <= self.instance_limit)
        {
            return false;
        }
        let reach = bytes.len() as u64 * (font.ascii.widest * scale) as u64;
        let out = self.instances.spare(bytes.len());
        let mut written = None;
        if !font.ascii.is_kerned && style.wrap == f32::INFINITY && reach <= (EDGE - pen.x) as u64 {
            written = match scale {
                // A copy of the loop with no multiplication.
                1 => write_line(out, &font.ascii, bytes, Pen { scale: 1, ..pen }),
                _ => write_line(out, &font.ascii, bytes, pen),
            };
        }
        let Some(count) = written.or_else(|| write_lines(out, font, bytes, pen, style)) else {
            return false;
        };
        self.instances.len += count;
        self.needs_general_shader |= !font.is_mask;
        true
    }
}

/// A coordinate, rounded and biased. It is beyond `EDGE` if it is too far out or NaN.
#[inline(always)]
fn biased(value: f32) -> u32 {
    // From this up, the high half of an `f64` counts whole numbers, which spares a saturating cast.
    const BASE: f64 = (1 << 20) as f64;
    let sum = value as f64 + (BASE + BIAS as f64 + 0.5);
    ((sum.to_bits() >> 32) as u32).wrapping_sub((BASE.to_bits() >> 32) as u32)
}

/// One line with no kerning. It writes every byte's instance and keeps only those with ink, so
/// nothing depends on a branch.
#[inline(always)]
fn write_line(out: &mut [Instance], ascii: &Ascii, bytes: &[u8], pen: Pen) -> Option<usize> {
    let (mut sum, more, mut at) = ((pen.x | pen.y << 16) as u64, pen.scale - 1, 0);
    while at < bytes.len() {
        let (step, shape) = (ascii.steps[bytes[at] as usize], ascii.shapes[bytes[at] as usize]);
        out[(sum >> QUADS_SHIFT) as usize] = [sum as u32, pen.color, shape + (more << SCALE_SHIFT)];
        sum += step + (step & ADVANCE) * more as u64;
        at += 1;
    }
    if sum & OTHERS == 0 { Some((sum >> QUADS_SHIFT) as usize) } else { None }
}

/// Kerned lines, which end at `\n` or wrap between words. It walks each line once.
#[inline(never)]
fn write_lines(
    out: &mut [Instance],
    font: &GpuFont,
    bytes: &[u8],
    pen: Pen,
    style: &Style,
) -> Option<usize> {
    let room = (EDGE - pen.x) / pen.scale;
    let limit = wrap_limit(style).min(room.into()) as i32;
    let (kerning, more_scale) = (font.tables.ascii_pairs(), (pen.scale - 1) << SCALE_SHIFT);
    let Ascii { steps, shapes, line_height, .. } = &font.ascii;
    let (mut count, mut at, mut y) = (0, 0, pen.y);
    while at < bytes.len() && y <= EDGE {
        let (first, origin) = (at, pen.x | y << 16);
        let (mut x, mut end, mut pair) = (0, 0, 0);
        while at < bytes.len() {
            let (step, shape) = (steps[bytes[at] as usize], shapes[bytes[at] as usize]);
            pair = (pair & 0x7f) << 7 | bytes[at] as usize;
            let kerned = if pair < kerning.len() { end + kerning[pair] as i32 } else { end };
            x = if kerned > x { kerned } else { x };
            end = x + (step & ADVANCE) as i32;
            if step & OTHERS != 0 || end > limit {
                if bytes[at] == b'\n' {
                    at += 1;
                    break;
                } else if step & OTHERS != 0 || end > room as i32 {
                    return None;
                } else if bytes[at] != b' ' {
                    let next = first + last_break(&bytes[first..=at])?;
                    bytes[next..at]
                        .iter()
                        .for_each(|&byte| count -= (steps[byte as usize] >> QUADS_SHIFT) as usize);
                    at = next;
                    break;
                }
            }
            out[count] = [origin + x as u32 * pen.scale, pen.color, shape + more_scale];
            count += (step >> QUADS_SHIFT) as usize;
            at += 1;
        }
        y += line_height * pen.scale;
    }
    (at == bytes.len()).then_some(count)
}

/// The index of the last glyph that may start a new line.
fn last_break(line: &[u8]) -> Option<usize> {
    let first_glyph = line.iter().position(|&byte| byte != b' ')?;
    (first_glyph + 1..line.len()).rfind(|&at| {
        let starts_word = at == 1 || line[at - 2] == b' ';
        line[at] != b' '
            && (line[at - 1] == b' '
                || breaks_between(line[at - 1].into(), starts_word, line[at].into()))
    })
}
