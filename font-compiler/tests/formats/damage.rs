//! Damaged files are refused or read, and never cause a panic. `fuzz/` searches much further.

use font_compiler::Error;

use crate::support::{Font, compile, compile_among, example, letters};
use crate::{bmfont, windows, writers};

/// Returns how many damaged copies were refused.
fn try_damaged(original: &[u8], read: impl Fn(&[u8]) -> Result<Font, Error>) -> usize {
    read(original).unwrap();
    let mut random = fastrand::Rng::with_seed(original.len() as u64);
    let damaged = |_| {
        let mut bytes = original.to_vec();
        for _ in 0..random.usize(1..4) {
            // Headers come first, and decide the most.
            let reach = random.usize(1..=bytes.len());
            let at = random.usize(..reach);
            match random.u8(..8) {
                0 => bytes.truncate(at + 1),
                1 => bytes.insert(at, b'9'),
                2 => bytes[at] = 0xff,
                3 => bytes[at] = 0,
                _ => bytes[at] = random.u8(..),
            }
        }
        bytes
    };
    (0..100).map(damaged).filter(|bytes| read(bytes).is_err()).count()
}

#[test]
fn single_files() {
    let mut fonts = vec![
        (example("score.bdf"), ""),
        (example("score.psf"), ""),
        (example("score.hex"), "size=12"),
        (example("score.pcf.gz"), ""),
        (example("score.h"), ""),
        (example("playdate.fnt"), ""),
        (example("score.fon"), ""),
        (windows::fnt(2), ""),
        (windows::pe(8, &windows::fnt(3)), ""),
        (writers::pcf(&letters(None)[..8], 0x10e), ""),
    ];
    if cfg!(feature = "ttf") {
        fonts.push((example("score.otb"), "size=24"));
        fonts.push((include_bytes!("fonts/kern.ttf").into(), "size=13"));
        fonts.push((include_bytes!("fonts/layers.ttf").into(), "size=13 subset=abc"));
        fonts.push((include_bytes!("fonts/composite.otb").into(), ""));
        fonts.push((include_bytes!("fonts/cmap-shift-jis-2.ttf").into(), "size=12"));
        fonts.push((include_bytes!("fonts/smooth.otf").into(), "size=13"));
    }
    for (bytes, flags) in fonts {
        assert!(try_damaged(&bytes, |bytes| compile(bytes, flags)) > 10);
    }
}

#[test]
fn descriptors() {
    let folder = bmfont::folder_with_pages();
    let [text, xml, json] = [bmfont::text(), bmfont::xml(), bmfont::json()].map(String::into_bytes);
    for bytes in [text, xml, json, bmfont::binary()] {
        assert!(try_damaged(&bytes, |bytes| folder.compile(bytes, "")) > 10);
    }
    let image = example("score.png");
    let read = |bytes: &[u8]| compile_among(&[("a.xml", bytes), ("a.png", &image)], "");
    assert!(try_damaged(&example("score.xml"), read) > 10);
}
