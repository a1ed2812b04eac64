//! The report on a font, as text.

use font_compiler::{Compiled, Rect, Value};
use font_format::Packed;

use crate::font_args::FontArgs;

/// The most runs of characters, or cells, that are listed.
const MOST_RANGES: usize = 8;

pub fn describe(font: &FontArgs, compiled: &Compiled) -> String {
    let packed = Packed::new(&compiled.words);
    let inferred = &compiled.inferred[..];
    let options = [font.flags.0.given(), inferred].concat();
    let charset = options.iter().find_map(|option| match option {
        ("charset", Value::Text(name)) => Some(name.clone()),
        ("first", _) if options.iter().all(|(name, _)| *name != "charset") => Some("ascii".into()),
        _ => None,
    });
    let size = options.iter().find(|(name, _)| *name == "size");
    let pairs = packed.kerning_pairs().count();
    let facts = [
        ("format", Some(compiled.format.clone())),
        ("grid", compiled.sheet.as_ref().map(|sheet| sheet.layout.clone())),
        ("charset", charset),
        ("size", size.map(|(_, size)| size.to_string())),
        ("worked out", (!inferred.is_empty()).then(|| assignments(inferred).join(", "))),
        ("not named", compiled.sheet.as_ref().and_then(|sheet| unnamed(&sheet.unnamed))),
        ("characters", Some(characters(packed))),
        ("glyphs", Some(packed.glyph_count().to_string())),
        ("metrics", Some(metrics(packed))),
        ("kerning", (pairs != 0).then(|| format!("{pairs} pairs"))),
        ("depth", Some(depth(packed))),
        ("packed", Some(format!("{} bytes", size_of_val(&compiled.words[..])))),
    ];
    let notes = compiled.notes.iter().map(|note| ("note", Some(note.clone())));
    let line = |(name, fact): (&str, Option<String>)| Some(format!("{name:<12}{}\n", fact?));
    let path = Value::Text(font.path.to_string_lossy().into_owned()).to_string();
    format!(
        "{}\n// The path is relative to the source file.\nconst FONT: Font = include_bitfont!({});\n",
        facts.into_iter().chain(notes).filter_map(line).collect::<String>(),
        [vec![path], assignments(&options)].concat().join(", ")
    )
}

/// Where the glyphs are that were left out, and how to add them.
fn unnamed(cells: &[Rect]) -> Option<String> {
    let places: Vec<String> =
        cells.iter().take(MOST_RANGES).map(|it| format!("({}, {})", it.x, it.y)).collect();
    let (count, more) = (cells.len(), if cells.len() > places.len() { " and more" } else { "" });
    (count != 0).then(|| {
        format!(
            "{count}, at {}{more}; name them in `chars`, in place of a \\0 or at the end",
            places.join(", ")
        )
    })
}

fn assignments(options: &[(&str, Value)]) -> Vec<String> {
    options.iter().map(|(name, value)| format!("{name} = {value}")).collect()
}

fn characters(packed: Packed) -> String {
    let codes: Vec<u32> = packed.chars().map(|(character, _)| character.into()).collect();
    let runs = || codes.chunk_by(|&a, &b| a + 1 == b);
    let range = |run: &[u32]| match run {
        [first, .., last] => format!("U+{first:04X}-{last:04X}"),
        _ => format!("U+{:04X}", run[0]),
    };
    let listed: Vec<String> = runs().take(MOST_RANGES).map(range).collect();
    let rest = match runs().count() - listed.len() {
        0 => String::new(),
        more => format!(" and {more} more runs"),
    };
    format!("{}: {}{rest}", codes.len(), listed.join(", "))
}

fn metrics(packed: Packed) -> String {
    let advances = || packed.chars().map(|(_, glyph)| packed.to_pixels(packed.advance(glyph)));
    let (least, most) = (advances().min().unwrap_or(0), advances().max().unwrap_or(0));
    let advance = if least == most { least.to_string() } else { format!("{least} to {most}") };
    format!(
        "line height {}, baseline {}, advance {advance}",
        packed.line_height(),
        packed.baseline()
    )
}

fn depth(packed: Packed) -> String {
    if packed.is_scalable() {
        return "outlines, for any scale; 16 pixels to the em at a scale of 1".to_owned();
    }
    let bits =
        if packed.depth() == 1 { "1 bit".to_owned() } else { format!("{} bits", packed.depth()) };
    match (packed.is_mask(), packed.palette_len()) {
        (true, _) => format!("{bits} a pixel; a mask, which takes the style's colour"),
        (false, 0) => format!("{bits} a pixel; full colour"),
        (false, colors) => format!("{bits} a pixel; a palette of {colors} colours"),
    }
}
