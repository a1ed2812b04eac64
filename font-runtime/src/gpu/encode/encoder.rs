//! Taking each kind of text through the stages that it needs.

use super::quads::Quads;
use super::writer::{PictureOf, Writer};
use crate::bitmap::{Bitmap, Neighbors, Variant};
use crate::gpu::fonts::FontSet;
use crate::gpu::place::{Place, Space};
use crate::gpu::sprites::SharedAtlas;
use crate::layout::{Frame, Transform};
use crate::outline::at_subpixel;
use crate::paint::{self, Brush, Typesetter};
use crate::shape::{Chars, Face, Fonts, Kind, Pen, Shaper, to_pixels};
use crate::{Color, Style, Text};

pub(in crate::gpu) struct Encoder {
    pub quads: Quads,
    typesetter: Typesetter,
}

impl Encoder {
    pub fn new(atlas: SharedAtlas, instance_limit: usize) -> Self {
        Self { quads: Quads::new(atlas, instance_limit), typesetter: Typesetter::default() }
    }

    /// Adds a string in the default style that needs no fallbacks.
    pub fn add_plain(&mut self, position: [f32; 2], text: &str, fonts: &FontSet) {
        let (style, space, font) =
            (const { &Style::new() }, &Space::Screen(position), fonts.font.font());
        #[cfg(feature = "rtl")]
        if font.packed.has_right_to_left() && crate::layout::has_right_to_left(text) {
            return self.add_string(position, text, style, fonts);
        }
        if !Frame::can_show(style, position) {
            return;
        }
        let mut shaper = Shaper::new(Chars::new(text, &[]), Fonts::new(fonts.font.face(), &[]));
        let brush = Brush {
            font,
            variant: Variant::PLAIN,
            neighbors: &Neighbors::NONE,
            color: Color::WHITE,
            gradient: None,
            is_smooth: font.packed.is_antialiased(),
        };
        let transform = &Transform::new(style, position);
        let mut writer = Writer::new(&mut self.quads, style, space, None);
        let (mut pen, mut top, mut has_line) = (Pen::new(0), 0, true);
        let brush = (&brush, (|it, glyph| Bitmap::plain(it.font, glyph)) as PictureOf);
        let at = move |glyph, start| match font.is_scalable() {
            true => at_subpixel(glyph, start, font.packed.glyph_count()),
            false => (glyph, to_pixels(start)),
        };
        while core::mem::take(&mut has_line) {
            let ascii = shaper.take_ascii(usize::MAX, |_| true);
            let glyphs = ascii.map(|cluster| at(cluster.glyph, pen.pass_glyph(&cluster, font)));
            writer.write_glyphs(brush, transform, top, glyphs);
            if shaper.is_done() {
                break;
            }
            let rest_of_line = core::iter::from_fn(|| {
                let cluster = shaper.next()?;
                let start = pen.pass(&cluster, font);
                has_line = cluster.kind == Kind::LineBreak;
                (!has_line).then(|| at(cluster.glyph, start))
            });
            writer.write_glyphs(brush, transform, top, rest_of_line);
            top += i64::from(font.line_height());
        }
        writer.finish();
    }

    pub fn add_string(&mut self, position: [f32; 2], string: &str, style: &Style, fonts: &FontSet) {
        let place = &Place::from(position);
        let Some(position) = place.position(style) else { return };
        let (text, face) = (Text::new(fonts.font.font(), string, style), fonts.font.face());
        fonts.with_fallbacks(&text, &mut |Text { data, .. }| {
            let mut writer = writer_for(&mut self.quads, place, style);
            let (clip, painter) = (writer.clip, paint::paint_runs);
            self.typesetter.lay_out_and_paint(data, face, position, clip, painter, &mut writer);
            writer.finish();
        });
    }

    /// Adds any text. `face` is that of its own font.
    pub fn add(&mut self, place: &Place, text: &Text, face: Face) {
        if let Some(position) = place.position(&text.data.style) {
            let mut writer = writer_for(&mut self.quads, place, &text.data.style);
            self.typesetter.paint(text, face, position, writer.clip, &mut writer);
            writer.finish();
        }
    }

    pub fn fill(&mut self, place: &Place, rectangle: [f32; 4], style: &Style) {
        if let Some(position) = place.position(style) {
            let mut writer = writer_for(&mut self.quads, place, style);
            paint::fill(position, rectangle, style, &mut writer);
            writer.finish();
        }
    }
}

fn writer_for<'a>(quads: &'a mut Quads, place: &'a Place, style: &'a Style) -> Writer<'a> {
    Writer::new(quads, style, &place.0, Frame::clip_of(style))
}
