//! harfrust, set up for one font and its features.

use std::collections::BTreeSet;

use font_format::{Joining, is_right_to_left};
use harfrust::font::Font;
use harfrust::{
    Buffer, BufferFlags, Direction, Feature, Script, ShapeOptions, ShapePlan, ShaperFont,
};
use skrifa::raw::TableProvider;
use skrifa::{GlyphId, Tag};

use super::super::face::Face;
use crate::Error;

pub(super) const JOINER: char = '\u{200d}';

/// These get no optional ligatures unless they are asked for.
const PLAIN_SCRIPTS: [Script; 3] = [Script::LATIN, Script::GREEK, Script::CYRILLIC];

/// A glyph of a shaped text, in font units.
#[derive(Clone, Copy)]
pub(super) struct Positioned {
    pub id: GlyphId,
    /// The index of the first character that it shows.
    pub cluster: usize,
    /// Where the pen stood, from the text's left end, and how far it then moved.
    pub pen: i32,
    pub advance: i32,
    /// From there, with y up.
    pub offset: [i32; 2],
    /// Its advance in the font, before any kerning.
    pub own_advance: i32,
}

pub(super) struct Engine<'a> {
    font: &'a Font,
    shaper: ShaperFont<'a, 'a>,
    features: Vec<Feature>,
    /// By script, and whether it runs right to left.
    plans: Vec<(Script, bool, ShapePlan)>,
    buffer: Buffer,
}

/// The face as harfrust takes it.
pub(super) fn font_of(bytes: &[u8], face: &Face) -> Result<Font, Error> {
    let font =
        Font::new(bytes.to_vec(), face.index).ok_or_else(|| Error::new("the font is damaged"))?;
    Ok(font.instance_builder().normalized_coords(face.location().coords().iter().copied()).build())
}

impl<'a> Engine<'a> {
    pub fn new(font: &'a Font, face: &Face, features: &[String]) -> Result<Self, Error> {
        let features =
            features.iter().map(|text| feature_of(text, face)).collect::<Result<_, _>>()?;
        let (shaper, plans) = (ShaperFont::new(font), Vec::new());
        Ok(Self { font, shaper, features, plans, buffer: Buffer::new() })
    }

    /// Whether it finds the same glyph for a character. It reads fewer old encodings than we do.
    pub fn maps(&self, character: char, id: GlyphId) -> bool {
        self.shaper.nominal_glyph(character.into()) == Some(id)
    }

    pub fn is_kerned(&self) -> bool {
        self.features.iter().rfind(|it| it.tag == Tag::new(b"kern")).is_none_or(|it| it.value != 0)
    }

    /// The glyphs of a text in one script, from left to right; or `None` if the font lacks one.
    ///
    /// `joins` says how it joins the text before it and after it.
    pub fn shape(
        &mut self,
        text: &[char],
        script: Script,
        joins: [Joining; 2],
    ) -> Option<Vec<Positioned>> {
        let (plan, buffer) = (self.plan_for(script, runs_right_to_left(text)), &mut self.buffer);
        let plan = &self.plans[plan].2;
        buffer.clear();
        buffer.set_flags(BufferFlags::REMOVE_DEFAULT_IGNORABLES);
        buffer.set_script(Some(script));
        buffer.set_direction(plan.direction());
        // A word starts after anything but a letter, a mark or a format character, as this is.
        if joins[0] == Joining::Word {
            buffer.push(0x2060, 0);
        }
        for (index, &character) in text.iter().enumerate() {
            buffer.push(character.into(), index as u32);
        }
        let [before, after] = joins.map(|it| if it == Joining::Cursive { "\u{200d}" } else { "" });
        buffer.set_pre_context(before);
        buffer.set_post_context(after);
        harfrust::shape(&self.shaper, buffer, ShapeOptions::new().plan(Some(plan))).ok()?;

        let (mut glyphs, mut pen) = (Vec::with_capacity(buffer.len()), 0i32);
        for (info, position) in buffer.glyph_infos().iter().zip(buffer.glyph_positions()) {
            let id = Some(GlyphId::new(info.glyph_id)).filter(|&id| id != GlyphId::NOTDEF)?;
            glyphs.push(Positioned {
                id,
                cluster: info.cluster as usize,
                pen,
                advance: position.x_advance,
                offset: [position.x_offset, position.y_offset],
                own_advance: self.shaper.glyph_h_advance(id),
            });
            pen = pen.saturating_add(position.x_advance);
        }
        // A damaged font may ask for any number of glyphs, at any distance.
        let is_near = |it: &Positioned| {
            it.advance.unsigned_abs() | it.offset[0].unsigned_abs() | it.offset[1].unsigned_abs()
                < 1 << 20
        };
        (!glyphs.is_empty() && glyphs.len() <= 255 && glyphs.iter().all(is_near)).then_some(glyphs)
    }

    /// The glyphs of a text by itself, without their places.
    pub fn ids(&mut self, text: &[char], script: Script) -> Vec<GlyphId> {
        let glyphs = self.shape(text, script, [Joining::None; 2]).unwrap_or_default();
        glyphs.iter().map(|glyph| glyph.id).collect()
    }

    fn plan_for(&mut self, script: Script, is_right_to_left: bool) -> usize {
        let known = self.plans.iter().position(|it| it.0 == script && it.1 == is_right_to_left);
        known.unwrap_or_else(|| {
            let optional = [b"liga", b"clig"].map(|tag| Feature::new(Tag::new(tag), 0, ..));
            let optional = if PLAIN_SCRIPTS.contains(&script) { &optional[..] } else { &[] };
            let direction =
                if is_right_to_left { Direction::RightToLeft } else { Direction::LeftToRight };
            let features = [optional, &self.features].concat();
            let plan = ShapePlan::new(self.font, direction, Some(script), None, &features);
            self.plans.push((script, is_right_to_left, plan));
            self.plans.len() - 1
        })
    }
}

/// For a text in one script. Its digits run left to right in any.
pub(super) fn runs_right_to_left(text: &[char]) -> bool {
    text.iter()
        .find(|&&it| it != JOINER)
        .is_some_and(|&it| is_right_to_left(it) && !it.is_numeric())
}

/// The tags of all of a font's features.
pub(super) fn features_in(font: &skrifa::FontRef) -> BTreeSet<Tag> {
    let lists = [
        font.gsub().and_then(|it| it.feature_list()),
        font.gpos().and_then(|it| it.feature_list()),
    ];
    lists.iter().flatten().flat_map(|it| it.feature_records()).map(|it| it.feature_tag()).collect()
}

/// Reads `liga`, `-kern` or `cv01=2`.
fn feature_of(text: &str, face: &Face) -> Result<Feature, Error> {
    let known = features_in(&face.font);
    let feature = text.to_ascii_lowercase().parse::<Feature>().ok().filter(|_| !text.contains('['));
    feature
        .filter(|it| it.value == 0 || it.tag == Tag::new(b"kern") || known.contains(&it.tag))
        .ok_or_else(|| {
            let list = Vec::from_iter(known.iter().map(Tag::to_string)).join(", ");
            let list = if list.is_empty() { "none" } else { &list };
            Error::new(format!("the font has no feature {text:?}\nit has {list}")).blame("features")
        })
}
