//! Fonts made in code, so that a test's expectations can be read off its source.

use std::sync::LazyLock;

use fastrand::Rng;
use font_format::{Glyph, GlyphSet, pack};
use font_runtime::{Font, include_bitfont, load::Options};

/// A scalable font of overlapping strokes. Its full stop is a disc, 0.08 em across.
pub const ROUND: Font = include_bitfont!("../../docs/fonts/round.ttf");

/// One of the TrueType fonts that `./test.sh` installs, for the rest of the test run.
pub fn system_font(name: &str, options: &Options) -> Font<'static> {
    let font = options.load(format!("/usr/share/fonts/truetype/{name}"));
    Box::leak(Box::new(font.expect("`./test.sh` installs the font"))).font()
}

/// Packs a font for the rest of the test run.
pub fn leak(set: &GlyphSet) -> Font<'static> {
    Font::__from_words(pack(set.clone()).leak())
}

/// A glyph from rows parted by spaces: `#` is ink, `+` half-covered ink, `r` red and `.` clear.
pub fn drawn(rows: &str, advance: u16) -> Glyph {
    let color = |mark| match mark {
        '#' => u32::MAX,
        '+' => 0xffff_ff80,
        'r' => 0xff00_00ff,
        _ => 0,
    };
    let pixels: Vec<u32> = rows.chars().filter(|&mark| mark != ' ').map(color).collect();
    let height = rows.split(' ').count() as u16;
    Glyph { width: pixels.len() as u16 / height, height, advance, pixels, ..Glyph::default() }
}

/// A font of these glyphs, whose first is the fallback.
pub fn set_of(
    line_height: u16,
    baseline: i16,
    glyphs: impl IntoIterator<Item = (char, Glyph)>,
) -> GlyphSet {
    let mut set = GlyphSet { line_height, baseline, ..GlyphSet::default() };
    for (character, glyph) in glyphs {
        set.chars.insert(character, set.glyphs.len());
        set.glyphs.push(glyph);
    }
    set
}

/// A square glyph that shows its character's code in binary, inside a frame.
pub fn coded(character: char, side: u16) -> Glyph {
    let inner = side - 3;
    let is_ink = |at: u16| match (at % side, at / side) {
        (x, y) if character == ' ' || x == side - 1 || y == side - 1 => false,
        (x, y) if x == 0 || y == 0 || x > inner || y > inner => true,
        (x, y) => {
            (character as u32).checked_shr(((y - 1) * inner + x - 1).into()).unwrap_or(0) & 1 == 1
        }
    };
    let pixels = (0..side * side).map(|at| if is_ink(at) { u32::MAX } else { 0 }).collect();
    Glyph { width: side, height: side, advance: side, pixels, ..Glyph::default() }
}

fn eight_by_eight() -> GlyphSet {
    let characters = ['?'].into_iter().chain(' '..='~').chain("é漢字。「」".chars());
    let block =
        Glyph { width: 8, height: 8, advance: 8, pixels: vec![u32::MAX; 64], ..Glyph::default() };
    set_of(8, 7, characters.map(|character| (character, coded(character, 8))).chain([('█', block)]))
}

/// Monospace, 8x8: printable ASCII, `é漢字。「」` and a solid `█`.
pub static F: LazyLock<Font> = LazyLock::new(|| leak(&eight_by_eight()));

/// [`F`] with the pair `AV` closer by 2.
pub static KERNED: LazyLock<Font> =
    LazyLock::new(|| leak(&GlyphSet { kerning: [(('A', 'V'), -2)].into(), ..eight_by_eight() }));

/// Letters of 3x3 on lines of 5, small enough to draw in a test.
pub static TINY: LazyLock<Font> = LazyLock::new(|| {
    let glyphs = [
        ('?', drawn("##. .#. .#.", 4)),
        (' ', drawn(".", 2)),
        ('H', drawn("#.# ### #.#", 4)),
        ('L', drawn("#.. #.. ###", 4)),
        ('O', drawn("### #.# ###", 4)),
        ('T', drawn("### .#. .#.", 4)),
        ('I', drawn("# # #", 2)),
        ('.', drawn(". . #", 2)),
    ];
    let mut set = set_of(5, 3, glyphs);
    set.kerning.insert(('L', 'T'), -2);
    leak(&set)
});

/// A red `♥` that is taller than [`TINY`].
pub static ICONS: LazyLock<Font> =
    LazyLock::new(|| leak(&set_of(5, 5, [('♥', drawn("r.r rrr rrr rrr .r.", 4))])));

/// An antialiased font. Its `a` is one half-covered pixel, and its `b` has many levels.
pub static SOFT: LazyLock<Font> = LazyLock::new(|| {
    let pixels = (1..=16).map(|level| 0xffff_ff00 | (level * 15)).collect();
    let ramp = Glyph { width: 4, height: 4, advance: 4, pixels, ..Glyph::default() };
    leak(&set_of(4, 4, [('a', drawn("+", 1)), ('b', ramp)]))
});

/// What random fonts and random strings are made of.
const ALPHABET: &str = "abcdAV.-é漢字。「";

/// A font with random sizes, bearings, kerning and gaps in its coverage.
///
/// Some glyphs have no advance, and some pairs are kerned by more than a whole one.
pub fn random_font(rng: &mut Rng) -> Font<'static> {
    let kind = rng.u8(0..3);
    let mut glyphs = Vec::new();
    for character in " ".chars().chain(ALPHABET.chars()) {
        let (width, height) =
            if character == ' ' { (0, 0) } else { (rng.u16(1..12), rng.u16(1..10)) };
        let pixel = |_| match kind {
            _ if rng.bool() => 0,
            0 => u32::MAX,
            1 => 0xffff_ff00 | rng.u32(0..256),
            _ => rng.u32(..) | 0xff,
        };
        let pixels = (0..width * height).map(pixel).collect();
        let glyph = Glyph {
            width,
            height,
            left: rng.i16(-2..3),
            top: rng.i16(-2..4),
            advance: if rng.u8(0..6) == 0 { rng.u16(0..2) } else { rng.u16(1..11) },
            pixels,
            ..Glyph::default()
        };
        if character == ' ' || rng.u8(0..8) != 0 {
            glyphs.push((character, glyph));
        }
    }
    let mut set = set_of(rng.u16(6..14), rng.i16(3..7), glyphs);
    set.fallback = rng.usize(..set.glyphs.len());
    let known: Vec<char> = set.chars.keys().copied().collect();
    for _ in 0..rng.usize(0..2) * 40 {
        set.kerning.insert(
            (known[rng.usize(..known.len())], known[rng.usize(..known.len())]),
            rng.i16(-12..6),
        );
    }
    leak(&set)
}

/// Words, with every kind of space, break and invisible character.
pub fn random_string(rng: &mut Rng, longest: usize) -> String {
    let letters: Vec<char> = ALPHABET.chars().collect();
    let others = ['\n', '\r', '\t', '\u{a0}', '\u{200b}', '\u{2060}', '\u{3000}', '\0', '😀'];
    let pick = |rng: &mut Rng| match rng.u8(0..12) {
        0 => others[rng.usize(..others.len())],
        1 | 2 => ' ',
        _ => letters[rng.usize(..letters.len())],
    };
    (0..rng.usize(..=longest)).map(|_| pick(rng)).collect()
}
