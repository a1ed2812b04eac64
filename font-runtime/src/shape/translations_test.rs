//! Real translations come out as harfrust shapes them. `./test.sh` installs them, and the fonts.

use std::{collections::BTreeSet, format, string::String, vec::Vec};

use harfrust::{Buffer, BufferFlags, ShapeOptions, ShaperFont};
use skrifa::instance::{LocationRef, Size};
use skrifa::outline::{DrawSettings, pen::ControlBoundsPen};
use skrifa::{FontRef, MetadataProvider};

use super::NO_GLYPH;
use crate::{Direction, Font, Style, Text, load::Options};

/// Left, top, right and bottom of a glyph's points, in the 1,000 units of a Noto font.
type Ink = [f32; 4];

/// The translations in a gettext catalogue.
fn messages(language: &str, name: &str) -> Vec<String> {
    let bytes =
        std::fs::read(format!("/usr/share/locale/{language}/LC_MESSAGES/{name}.mo")).unwrap();
    let word = |at: usize| u32::from_le_bytes(*bytes[at..].first_chunk().unwrap()) as usize;
    let entries = (1..word(8)).map(|index| word(16) + 8 * index);
    entries
        .map(|at| String::from_utf8_lossy(&bytes[word(at + 4)..][..word(at)]).replace('\0', "\n"))
        .collect()
}

fn ours(font: Font, phrase: &str, direction: Direction) -> Vec<Ink> {
    let (text, packed) = (Text::new(font, phrase, &Style::new().direction(direction)), font.packed);
    let glyphs = text
        .lay_out(i64::MAX)
        .filter_map_items(|_, item| (item.placed.glyph() < NO_GLYPH).then_some(item.placed));
    let parts =
        glyphs.flat_map(|placed| packed.parts(placed.glyph()).map(move |part| (placed.x, part)));
    let ink = |(x, part): (i32, font_format::Part)| {
        let origin =
            [x + i32::from(part.offset[0]), part.offset[1].into()].map(|it| it as f32 / 1.024);
        let points = packed
            .points(part.glyph)
            .map(|it| [0, 1, 0, 1].map(|axis| origin[axis] + it.at[axis] as f32));
        points.reduce(|a, b| [a[0].min(b[0]), a[1].min(b[1]), a[2].max(b[2]), a[3].max(b[3])])
    };
    parts.filter_map(ink).collect()
}

fn theirs(font: &FontRef, shaper: &ShaperFont, phrase: &str) -> Vec<Ink> {
    let (mut buffer, mut pen, outlines) = (Buffer::new(), 0, font.outline_glyphs());
    buffer.push_str(phrase);
    buffer.guess_segment_properties();
    buffer.set_flags(BufferFlags::REMOVE_DEFAULT_IGNORABLES);
    harfrust::shape(shaper, &mut buffer, ShapeOptions::new()).unwrap();
    let glyphs = buffer.glyph_infos().iter().zip(buffer.glyph_positions());
    let inks = glyphs.filter_map(|(info, place)| {
        let ([x, y], mut bounds) =
            ([pen + place.x_offset, place.y_offset].map(|it| it as f32), ControlBoundsPen::new());
        pen += place.x_advance;
        let settings = DrawSettings::unhinted(Size::unscaled(), LocationRef::default());
        outlines.get(info.glyph_id.into())?.draw(settings, &mut bounds).unwrap();
        bounds.bounding_box().map(|it| [x + it.x_min, -y - it.y_max, x + it.x_max, -y - it.y_min])
    });
    inks.collect()
}

fn check(language: &str, name: &str, direction: Direction) {
    let path = format!("/usr/share/fonts/truetype/noto/Noto{name}-Regular.ttf");
    let (bytes, file) = (std::fs::read(&path).unwrap(), tempfile::NamedTempFile::new().unwrap());
    let (source, face) =
        (FontRef::new(&bytes).unwrap(), harfrust::font::Font::new(bytes.clone(), 0).unwrap());
    let text = [messages(language, "glib20"), messages(language, "iso_3166-1")].concat().join("\n");
    std::fs::write(&file, &text).unwrap();
    let (loaded, shaper) =
        (Options::new().subset_files(&[&file]).load(path).unwrap(), ShaperFont::new(&face));

    // harfrust takes one script and one direction at a time. Spaces and punctuation stay in.
    let charmap = source.charmap();
    let is_apart = |it: char| {
        let is_directed =
            it.is_numeric() || matches!(it, '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}');
        it.is_ascii_alphabetic() || it.is_control() || is_directed || charmap.map(it).is_none()
    };
    let phrases = BTreeSet::from_iter(
        text.split(is_apart).map(str::trim).filter(|it| it.chars().any(char::is_alphabetic)),
    );
    assert!(phrases.len() > 200 && phrases.iter().any(|it| it.contains(' ')));
    let differs = |phrase: &&&str| {
        let (mut ours, theirs) =
            (ours(loaded.font(), phrase, direction), theirs(&source, &shaper, phrase));
        // Each advance is rounded to a 1,024th of an em.
        let slack = [2.0 + theirs.len() as f32 / 2.0, 2.0];
        let is_unmatched = |ink: &Ink| {
            let is_near =
                |it: &Ink| (0..4).all(|side| (it[side] - ink[side]).abs() <= slack[side % 2]);
            ours.iter().position(is_near).map(|index| ours.swap_remove(index)).is_none()
        };
        theirs.iter().any(is_unmatched) || !ours.is_empty() || !loaded.font().covers(phrase)
    };
    let wrong = Vec::from_iter(phrases.iter().filter(differs));
    assert!(
        wrong.is_empty(),
        "{} of {} in {language}: {:?}",
        wrong.len(),
        phrases.len(),
        &wrong[..wrong.len().min(9)]
    );
}

macro_rules! languages {
    ($($language:ident $font:literal $direction:ident,)*) => {$(
        #[test]
        fn $language() {
            check(stringify!($language), $font, Direction::$direction);
        }
    )*};
}

languages! {
    ar "NaskhArabic" RightToLeft,
    bn "SansBengali" LeftToRight,
    gu "SansGujarati" LeftToRight,
    he "SansHebrew" RightToLeft,
    hi "SansDevanagari" LeftToRight,
    kn "SansKannada" LeftToRight,
    ml "SansMalayalam" LeftToRight,
    pa "SansGurmukhi" LeftToRight,
    si "SansSinhala" LeftToRight,
    ta "SansTamil" LeftToRight,
    te "SansTelugu" LeftToRight,
    th "SansThai" LeftToRight,
}
