//! The fonts of `fonts.txt`, as `fetch-fonts` unpacks them.

use std::path::{Path, PathBuf};

use fastrand::Rng;
use font_compiler::{Options, Value, training::CHARACTERS};
use font_format::Packed;
use image::imageops::{self, FilterType};

use crate::face::{Face, inked_rows, mask};

/// Characters that the model does not know, and that are not drawn as one that it does.
pub const STRANGERS: &str = "☺☻♥♦♣♠◘◙♂♀♪♫☼►◄↕¶§▬↨↑↓→←↔▲▼⌂¢¥₧ƒ½¼░▒▓┤╡╢╖╕╣║╗╝╜╛┐┴┬├╞╟╚╔╩╦╠╬╧╨╤╥╙╘╒╓╫╪┘┌▄▀\
    πΣσµΦΘΩδ∞φ±≥≤÷≈√ΔΛΞΨλξψωБДЖИЛФЦЧШЩЪЫЭЮЯджилфцшщыэюя";

/// Fonts of one use, by package.
pub struct Library {
    packages: Vec<Vec<Font>>,
    icons: Vec<(PathBuf, Vec<char>)>,
}

enum Font {
    Bitmap(Face),
    Outline(PathBuf),
}

impl Library {
    /// The fonts that are listed for `train` or for `trial`.
    pub fn open(folder: &Path, purpose: &str) -> Self {
        let listed = |purpose: String| {
            let lines = include_str!("../fonts.txt").lines().filter_map(|it| it.split_once(' '));
            lines.filter(move |it| it.0 == purpose).map(|it| files(&folder.join(it.1)))
        };
        let plain =
            read(Path::new(concat!(env!("CARGO_MANIFEST_DIR"), "/../assets/font.png")), None, true)
                .expect("the project's own font");
        let package = |paths: Vec<PathBuf>| {
            let mut seen = Vec::new();
            let font = |path: PathBuf| {
                let bitmap = read(&path, None, true);
                let face = bitmap.clone().or_else(|| read(&path, Some(24), true))?;
                let letters = face.subset("AGRag25");
                (is_latin(&face, &plain) && !seen.contains(&letters)).then_some(())?;
                seen.push(letters);
                Some(bitmap.map_or(Font::Outline(path), Font::Bitmap))
            };
            paths.into_iter().filter_map(font).collect::<Vec<_>>()
        };
        let icon_font = |path: PathBuf| {
            let is_picture = |&it: &char| matches!(it, '\u{2600}'..='\u{26ff}' | '\u{e000}'..='\u{f8ff}' | '🌀'..='🛿');
            let glyphs = read_all(&path, &sized(Some(12), true))?.glyphs;
            Some((path, glyphs.into_keys().filter(is_picture).collect()))
        };
        Self {
            packages: listed(purpose.into()).map(package).filter(|it| !it.is_empty()).collect(),
            icons: listed(format!("{purpose}-icons")).flatten().filter_map(icon_font).collect(),
        }
    }

    pub fn len(&self) -> usize {
        self.packages.iter().map(Vec::len).sum()
    }

    /// A font at random: as often a bitmap as not, and a large package's less often than by number.
    pub fn face(&self, random: &mut Rng) -> Face {
        let wants_bitmap = random.bool();
        loop {
            let package = random.choice(&self.packages).unwrap();
            if random.f32() * 20.0 > (package.len() as f32).powf(0.6) {
                continue;
            }
            let face = match random.choice(package).unwrap() {
                Font::Bitmap(face) if wants_bitmap => Some(face.clone()),
                Font::Outline(path) if !wants_bitmap => {
                    let size = (11.0 * 5_f32.powf(random.f32().powi(2))) as i64;
                    read(path, Some(size), size < 13 || random.bool())
                }
                _ => None,
            };
            if let Some(face) = face.filter(|face| face.height_of('H') >= 5) {
                return face;
            }
        }
    }

    /// Pictures that are no characters, about this many pixels high.
    pub fn icons(&self, size: u32, count: usize, random: &mut Rng) -> Face {
        let (path, all) = random.choice(&self.icons).unwrap();
        let mut options = sized(Some(size.max(6).into()), random.bool());
        let chosen = (0..count).map(|_| random.choice(all).unwrap());
        options.set("subset", Value::Text(chosen.collect())).expect("a subset");
        read_all(path, &options).unwrap_or_default()
    }
}

fn files(folder: &Path) -> Vec<PathBuf> {
    const ENDINGS: [&str; 7] = [".ttf", ".otf", ".otb", ".fon", ".pcf.gz", ".psf.gz", ".psfu.gz"];
    let entries = walkdir::WalkDir::new(folder).sort_by_file_name().into_iter();
    let entries = entries.map(|entry| entry.expect("`fetch-fonts` has filled the folder"));
    let paths = entries.filter(|entry| entry.file_type().is_file()).map(|entry| entry.into_path());
    paths.filter(|path| ENDINGS.iter().any(|it| path.to_string_lossy().ends_with(it))).collect()
}

fn sized(size: Option<i64>, antialias: bool) -> Options {
    let mut options = Options::default();
    if let Some(size) = size {
        options.set("size", Value::Integer(size)).expect("a size");
        options.set("antialias", Value::Bool(antialias)).expect("a switch");
    }
    options
}

/// The characters that sheets are made of, without those that would be labelled wrongly.
fn read(path: &Path, size: Option<i64>, antialias: bool) -> Option<Face> {
    let mut options = sized(size, antialias);
    let wanted = CHARACTERS.chars().chain(STRANGERS.chars()).map(|it| Value::Range(it, it));
    options.set("subset", Value::List(wanted.collect())).expect("a subset");
    let all = read_all(path, &options)?;
    let has_small = "aemx".chars().all(|it| 10 * all.height_of(it) < 9 * all.height_of('H'));
    // Fonts fill places with a stand-in, or with the letter under a missing accent.
    let is_own = |character: char, glyph| {
        let twins = || all.glyphs.iter().filter(|it| it.1 == glyph);
        twins().count() < 5 && (character.is_ascii() || twins().all(|it| !it.0.is_ascii()))
    };
    let mut face = all.clone();
    face.glyphs.retain(|&it, _| is_own(it, &all.glyphs[&it]) && (has_small || !it.is_lowercase()));
    Some(face)
}

fn read_all(path: &Path, options: &Options) -> Option<Face> {
    let words = font_compiler::compile(path, options).ok()?.words;
    // An outline font has no pixels until it is given a size.
    let font = Some(Packed::new(&words)).filter(|it| !it.is_scalable())?;
    let all = || font.chars().map(|(character, glyph)| (character, font.metrics(glyph)));
    let top = all().map(|it| i32::from(it.1.top)).min()?;
    let bottom = all().map(|it| i32::from(it.1.top) + i32::from(it.1.height)).max()?;
    Some(Face::new(all().map(|(character, glyph)| {
        let level = |x: i32, y: i32| match y + top - i32::from(glyph.top) {
            y if (0..glyph.height.into()).contains(&y) => {
                font.pixel(glyph.first_pixel + (y * i32::from(glyph.width) + x) as u32) as u8
            }
            _ => 0,
        };
        (character, mask(glyph.width.into(), (bottom - top) as u32, level))
    })))
}

/// Whether a font has digits and capitals that are like a plain font's. Dingbats and Braille are not.
fn is_latin(face: &Face, plain: &Face) -> bool {
    let thumbnails = |face: &Face| -> Option<Vec<f32>> {
        let thumbnail = |character| {
            let glyph = face.glyphs.get(&character)?;
            let (top, bottom) = inked_rows(glyph)?;
            let ink = imageops::crop_imm(glyph, 0, top, glyph.width(), bottom - top).to_image();
            Some(imageops::resize(&ink, 5, 5, FilterType::Triangle).into_raw())
        };
        let all: Vec<Vec<u8>> = ('A'..='Z').map(thumbnail).collect::<Option<_>>()?;
        let mean = |at: usize| all.iter().map(|it| f32::from(it[at])).sum::<f32>() / 26.0;
        Some(all.iter().flat_map(|it| (0..25).map(|at| f32::from(it[at]) - mean(at))).collect())
    };
    let dot = |a: &[f32], b: &[f32]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f32>();
    let is_alike =
        |(a, b): (Vec<f32>, Vec<f32>)| dot(&a, &b) > 0.2 * (dot(&a, &a) * dot(&b, &b)).sqrt();
    ('0'..='9').all(|digit| face.glyphs.contains_key(&digit))
        && thumbnails(face).zip(thumbnails(plain)).is_some_and(is_alike)
}
