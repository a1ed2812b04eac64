//! Reads random sheets as the macro does, and compares what it would draw with what they hold.

use std::collections::BTreeMap;
use std::io::Cursor;
use std::path::Path;

use fastrand::Rng;
use font_compiler::{Compiled, Error, Options, Value};
use font_format::Packed;
use image::{ImageFormat, RgbaImage};

use crate::fonts::Library;
use crate::others;
use crate::sheet::Sheet;

/// Characters that fonts draw alike.
const LOOK_ALIKES: [&str; 10] = ["O0o", "Il1|", "Cc", "Ss", "Uu", "Vv", "Ww", "Xx", "Zz", "Pp"];

/// What the compiler is told.
#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum Given {
    /// No options
    Nothing,
    /// The sheet's `chars`
    Chars,
    /// The `chars` of a sheet in Greek and Cyrillic
    OtherScript,
}

/// What became of a sheet. Of its letters' and digits' outcomes, it has the worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Outcome {
    Exact,
    /// A character is drawn as another that looks like it.
    LookAlike,
    /// A character is left out, or is drawn as its other case.
    LeftOut,
    /// A character has pixels too many or too few, or is off the line.
    Miscut,
    /// A character is drawn as another that looks different.
    Misread,
    Refused,
}

/// The inked pixels of a glyph, from its leftmost and its topmost.
type Shape = Vec<(i32, i32)>;

/// Prints the outcomes of the sheets with these seeds, and saves those that are not exact.
pub fn sheets(library: &Library, seeds: std::ops::Range<u64>, given: Given, folder: Option<&Path>) {
    let [mut outcomes, mut marks, mut accents] = [const { BTreeMap::new() }; 3];
    for seed in seeds {
        let draw =
            if given == Given::OtherScript { Sheet::of_another_script } else { Sheet::random };
        let sheet = draw(library, &mut Rng::with_seed(seed));
        let is_letter = |it: char| it.is_ascii_alphanumeric() || given == Given::OtherScript;
        let mut options = Options::default();
        if given != Given::Nothing {
            options.set("chars", Value::Text(sheet.chars.clone())).expect("any text");
        }
        let (outcome, detail) = match read(&sheet.image, &options) {
            Err(error) => (Outcome::Refused, error.to_string().replace('\n', " ")),
            Ok(compiled) => {
                let all = compare(&sheet, Packed::new(&compiled.words));
                let (letters, others): (Vec<_>, Vec<_>) =
                    all.into_iter().partition(|it| is_letter(it.1));
                for (outcome, character) in others {
                    let counts = if character.is_ascii() { &mut marks } else { &mut accents };
                    *counts.entry(outcome).or_insert(0) += 1;
                }
                let worst = letters.iter().map(|it| it.0).max().unwrap_or(Outcome::Exact);
                let guilty =
                    String::from_iter(letters.iter().filter(|it| it.0 == worst).map(|it| it.1));
                (
                    worst,
                    format!(
                        "{guilty} in {}",
                        compiled.sheet.map(|it| it.layout).unwrap_or_default()
                    ),
                )
            }
        };
        *outcomes.entry(outcome).or_insert(0) += 1;
        if let Some(folder) = folder.filter(|_| outcome != Outcome::Exact) {
            println!("{seed} {outcome:?} {:?}: {detail}", sheet.cut);
            sheet.image.save(folder.join(format!("{seed}.png"))).expect("a folder to write in");
        }
    }
    println!("sheets, by their letters and digits: {outcomes:?}");
    println!("in those accepted, marks: {marks:?}; accented letters: {accents:?}");
}

/// Prints how many images that are no fonts are accepted, and saves those.
pub fn others(library: &Library, seeds: std::ops::Range<u64>, folder: Option<&Path>) {
    let is_accepted = |seed: &u64| {
        let image = others::random(library, &mut Rng::with_seed(*seed));
        let is_accepted = read(&image, &Options::default()).is_ok();
        if let Some(folder) = folder.filter(|_| is_accepted) {
            image.save(folder.join(format!("other-{seed}.png"))).expect("a folder to write in");
        }
        is_accepted
    };
    println!("the seeds of those accepted: {:?}", Vec::from_iter(seeds.filter(is_accepted)));
}

fn read(image: &RgbaImage, options: &Options) -> Result<Compiled, Error> {
    let mut png = Cursor::new(Vec::new());
    image.write_to(&mut png, ImageFormat::Png).expect("an image with pixels");
    font_compiler::compile_bytes(png.get_ref(), options)
}

/// The outcome for each of a sheet's characters.
fn compare(sheet: &Sheet, font: Packed) -> Vec<(Outcome, char)> {
    let truth: Vec<(char, (Shape, i32))> =
        sheet.glyphs.iter().map(|(it, tile)| (*it, shape(sheet.ink_of(tile)))).collect();
    let drawn = |character: char| {
        let glyph = font.metrics(font.find(character)?);
        let width = u32::from(glyph.width);
        let inked = (0..width * u32::from(glyph.height))
            .filter(|at| font.pixel(glyph.first_pixel + at) != 0);
        Some(shape(
            inked
                .map(|at| ((at % width) as i32, (at / width) as i32 + i32::from(glyph.top)))
                .collect(),
        ))
    };
    let mut lifts = truth
        .iter()
        .filter(|it| it.0.is_alphanumeric())
        .filter_map(|(it, (_, top))| Some(drawn(*it)?.1 - top))
        .collect::<Vec<_>>();
    lifts.sort_unstable();
    let outcome = |(character, (wanted, top)): &(char, (Shape, i32))| {
        let Some((got, got_top)) = drawn(*character) else { return Outcome::LeftOut };
        let twins = || truth.iter().filter(|it| it.1.0 == got).map(|it| it.0);
        let are_alike = |other: char| {
            LOOK_ALIKES.iter().any(|it| it.contains(other) && it.contains(*character))
        };
        match () {
            _ if got == *wanted && got_top - top == lifts[lifts.len() / 2] => Outcome::Exact,
            _ if twins().any(|it| {
                it != *character
                    && it.eq_ignore_ascii_case(character)
                    && drawn(it) == drawn(*character)
            }) =>
            {
                Outcome::LeftOut
            }
            _ if twins().all(|it| it == *character) => Outcome::Miscut,
            _ if got == *wanted || twins().any(are_alike) => Outcome::LookAlike,
            _ => Outcome::Misread,
        }
    };
    truth.iter().map(|it| (outcome(it), it.0)).collect()
}

/// Pixels as a shape, and its top row.
fn shape(pixels: Vec<(i32, i32)>) -> (Shape, i32) {
    let (left, top) =
        (pixels.iter().map(|it| it.0).min().unwrap_or(0), pixels.first().map_or(0, |it| it.1));
    (pixels.into_iter().map(|(x, y)| (x - left, y - top)).collect(), top)
}
