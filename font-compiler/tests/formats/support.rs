//! The glyphs that fixtures are made of, and ways to look at a compiled font.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};

use font_compiler::{Compiled, Error, OptionSpec, Options};
use font_format::Packed;

pub const HEIGHT: usize = 12;
pub const BASELINE: usize = 10;

pub fn repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(path)
}

pub fn example(name: &str) -> Vec<u8> {
    std::fs::read(repository("docs/fonts").join(name)).unwrap()
}

/// A glyph of `assets/proportional.png`.
pub struct Letter {
    pub character: char,
    pub advance: usize,
    /// The top bit is the leftmost pixel.
    pub rows: [u16; HEIGHT],
}

impl Letter {
    pub fn is_ink(&self, x: usize, y: usize) -> bool {
        self.rows[y] << x & 0x8000 != 0
    }

    pub fn picture(&self) -> Vec<String> {
        let pixel = |x, y| if self.is_ink(x, y) { '#' } else { '.' };
        (0..HEIGHT).map(|y| (0..self.advance).map(|x| pixel(x, y)).collect()).collect()
    }
}

/// Printable ASCII, each with its natural advance or all with the one given.
pub fn letters(advance: Option<usize>) -> Vec<Letter> {
    let sheet = image::open(repository("assets/proportional.png")).unwrap().into_rgba8();
    let letter = |character| {
        let cell = character as u32 - 32;
        let bit = |x, y| u16::from(sheet[(cell % 16 * 10 + x, cell / 16 * 12 + y)][3] != 0);
        let rows = std::array::from_fn(|y| (0..10).map(|x| bit(x, y as u32) << (15 - x)).sum());
        let natural = match rows.iter().fold(0_u16, |all, row| all | row) {
            0 => 3,
            columns => 17 - columns.trailing_zeros() as usize,
        };
        Letter { character, advance: advance.unwrap_or(natural), rows }
    };
    (' '..='~').map(letter).collect()
}

/// Options as flags: `size=16 antialias=false`.
pub fn options(flags: &str) -> Options {
    let mut options = Options::default();
    for (name, text) in flags.split_whitespace().map(|flag| flag.split_once('=').unwrap()) {
        options.set(name, OptionSpec::named(name).unwrap().value_of_flag(text)).unwrap();
    }
    options
}

pub fn compile(bytes: impl AsRef<[u8]>, flags: &str) -> Result<Font, Error> {
    font_compiler::compile_bytes(bytes.as_ref(), &options(flags)).map(Font::from)
}

/// Compiles the first of some files that are not on disk.
pub fn compile_among(files: &[(&str, &[u8])], flags: &str) -> Result<Font, Error> {
    let mut resolver = |name: &str| match files.iter().find(|file| file.0 == name) {
        Some((_, bytes)) => Ok(bytes.to_vec()),
        None => Err(std::io::ErrorKind::NotFound.into()),
    };
    let (name, bytes) = files[0];
    font_compiler::compile_resolved(name, bytes, &options(flags), &mut resolver).map(Font::from)
}

/// A PNG of letters in black on clear, in cells of 10x12 and rows of 16.
pub fn table_of(letters: &[Letter]) -> Vec<u8> {
    let rows = letters.len().div_ceil(16);
    let table = image::RgbaImage::from_fn(160, (rows * HEIGHT) as u32, |x, y| {
        let (x, y) = (x as usize, y as usize);
        let letter = letters.get(y / HEIGHT * 16 + x / 10);
        let is_ink = letter.is_some_and(|letter| letter.is_ink(x % 10, y % HEIGHT));
        image::Rgba([0, 0, 0, if is_ink { 255 } else { 0 }])
    });
    let mut png = std::io::Cursor::new(Vec::new());
    table.write_to(&mut png, image::ImageFormat::Png).unwrap();
    png.into_inner()
}

pub fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

#[track_caller]
pub fn assert_refused(result: Result<Font, Error>, parts: &[&str]) {
    let message = result.expect_err("the font should be refused").to_string();
    for part in parts {
        assert!(message.contains(part), "{part:?} is not in {message:?}");
    }
}

/// One text as editors and systems save it.
pub fn saved_variously(text: &str) -> Vec<(&'static str, Vec<u8>)> {
    let marked = format!("\u{feff}{text}");
    vec![
        ("BOM", marked.clone().into()),
        ("UTF-16LE", marked.encode_utf16().flat_map(u16::to_le_bytes).collect()),
        ("UTF-16BE", marked.encode_utf16().flat_map(u16::to_be_bytes).collect()),
        ("CRLF", text.replace('\n', "\r\n").into()),
        ("CR", text.replace('\n', "\r").into()),
        ("DOS", format!("{}\x1a", text.replace('\n', "\r\n")).into()),
        ("tabs", text.replace(' ', "\t").replace("<?xml\t", "<?xml ").into()),
        ("blank lines", format!("\n \n{}", text.replace('\n', "\n\n\t\n")).into()),
        ("padding", text.replace('\n', "  \n\t").into()),
        ("no last line break", text.trim_end().into()),
        ("gzip", gzip(text.as_bytes())),
    ]
}

/// A scratch folder, for fonts of several files.
pub struct Folder(PathBuf);

impl Folder {
    pub fn new() -> Self {
        static COUNT: AtomicUsize = AtomicUsize::new(0);
        let name =
            format!("formats-{}-{}", std::process::id(), COUNT.fetch_add(1, Ordering::Relaxed));
        let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
        std::fs::create_dir_all(&path).unwrap();
        Self(path)
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.join(name)
    }

    /// Saves a descriptor as `font.fnt`, and compiles it.
    pub fn compile(&self, descriptor: impl AsRef<[u8]>, flags: &str) -> Result<Font, Error> {
        std::fs::write(self.path("font.fnt"), descriptor).unwrap();
        font_compiler::compile(&self.path("font.fnt"), &options(flags)).map(Font::from)
    }
}

impl Drop for Folder {
    fn drop(&mut self) {
        std::fs::remove_dir_all(&self.0).ok();
    }
}

/// Equal fonts have equal words.
#[derive(Debug, PartialEq)]
pub struct Font(pub Vec<u64>);

impl From<Compiled> for Font {
    fn from(compiled: Compiled) -> Self {
        Self(compiled.words)
    }
}

impl Font {
    pub fn packed(&self) -> Packed<'_> {
        Packed::new(&self.0)
    }

    pub fn kerning(&self, first: char, second: char) -> i16 {
        let [first, second] = [first, second].map(|it| self.packed().find(it).unwrap());
        self.packed().kerning(first, second)
    }

    /// Each kerning pair, as `AV-1`.
    pub fn pairs(&self) -> Vec<String> {
        let shown_by = |glyph| self.packed().chars().find(|it| it.1 == glyph).unwrap().0;
        let pair =
            |(first, second, amount)| format!("{}{}{amount}", shown_by(first), shown_by(second));
        self.packed().kerning_pairs().map(pair).collect()
    }

    pub fn has(&self, character: char) -> bool {
        self.packed().find(character).is_some()
    }

    /// The glyph that is drawn for a character.
    fn glyph(&self, character: char) -> u32 {
        self.packed().find(character).unwrap_or(self.packed().fallback())
    }

    pub fn metrics(&self, character: char) -> font_format::Metrics {
        self.packed().metrics(self.glyph(character))
    }

    /// The pixels within the ink's box, row by row.
    pub fn pixels(&self, character: char) -> Vec<u32> {
        let (font, metrics) = (self.packed(), self.metrics(character));
        let count = u32::from(metrics.width) * u32::from(metrics.height);
        (0..count).map(|index| font.pixel(metrics.first_pixel + index)).collect()
    }

    /// The line's rows over the advance, with `#` for solid white and `+` for other ink.
    #[track_caller]
    pub fn picture(&self, character: char) -> Vec<String> {
        let metrics = self.metrics(character);
        let mut rows = vec![vec!['.'; metrics.advance.into()]; self.packed().line_height().into()];
        for (index, pixel) in (0..).zip(self.pixels(character)).filter(|&(_, pixel)| pixel != 0) {
            let (x, y) = (index % metrics.width as i16, index / metrics.width as i16);
            rows[(metrics.top + y) as usize][(metrics.left + x) as usize] =
                if pixel == u32::MAX { '#' } else { '+' };
        }
        rows.into_iter().map(String::from_iter).collect()
    }

    #[track_caller]
    pub fn assert_draws<'a>(&self, letters: impl IntoIterator<Item = &'a Letter>) {
        assert_eq!(self.packed().baseline() as usize, BASELINE);
        for letter in letters {
            assert!(self.has(letter.character), "{:?} is missing", letter.character);
            assert_eq!(self.picture(letter.character), letter.picture(), "{:?}", letter.character);
        }
    }
}
