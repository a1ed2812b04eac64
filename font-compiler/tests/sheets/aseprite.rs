//! Aseprite's own files.

use std::io::Write;

use font_compiler::{Options, compile_bytes};
use image::RgbaImage;

use crate::fixtures::*;

/// A file of one frame, with a layer for each image and whether it is visible.
fn file(layers: &[(&RgbaImage, bool)]) -> Vec<u8> {
    let words = |words: &[u16]| Vec::from_iter(words.iter().flat_map(|word| word.to_le_bytes()));
    let sized = |kind: u16, body: Vec<u8>| {
        [&(body.len() as u32 + 6).to_le_bytes()[..], &kind.to_le_bytes(), &body].concat()
    };
    let [width, height] = [layers[0].0.width(), layers[0].0.height()].map(|it| it as u16);
    let layer = |&(_, is_visible): &(_, bool)| {
        sized(0x2004, words(&[is_visible.into(), 0, 0, 0, 0, 0, 255, 0, 0]))
    };
    let cel = |(index, (image, _)): (u16, &(&RgbaImage, bool))| {
        let head =
            [&words(&[index, 0, 0])[..], &[255, 2, 0], &[0; 7], &words(&[width, height])].concat();
        let mut packed = flate2::write::ZlibEncoder::new(head, Default::default());
        packed.write_all(image).unwrap();
        sized(0x2005, packed.finish().unwrap())
    };
    let chunks: Vec<Vec<u8>> = layers.iter().map(layer).chain((0..).zip(layers).map(cel)).collect();
    let frame =
        sized(0xf1fa, [words(&[chunks.len() as u16, 100, 0, 0, 0]), chunks.concat()].concat());
    let mut header = words(&[1, width, height, 32, 1]);
    header.resize(122, 0);
    header[28..30].fill(1);
    sized(0xa5e0, [header, frame].concat())
}

#[cfg(feature = "aseprite")]
#[test]
fn the_visible_layers_are_the_sheet() {
    let (whole, notes) = (mono(), RgbaImage::from_pixel(128, 256, YELLOW));
    let [top, rest] = [0..80, 80..256].map(|rows| {
        RgbaImage::from_fn(128, 256, |x, y| if rows.contains(&y) { whole[(x, y)] } else { CLEAR })
    });
    let compiled =
        compile_bytes(&file(&[(&top, true), (&notes, false), (&rest, true)]), &Options::default())
            .unwrap();
    assert_eq!(
        (compiled.format.as_str(), Font(compiled.words)),
        ("Aseprite sheet", read(&mono(), &[]))
    );
}

#[cfg(feature = "aseprite")]
#[test]
fn a_damaged_file_is_an_error_or_a_font() {
    let (clean, options) =
        (file(&[(&grid(&letters("ab"), 2), true)]), options(&["cell=8x16", "chars=a"]).unwrap());
    let error = compile_bytes(&clean[..clean.len() - 9], &options).unwrap_err().to_string();
    assert!(error.contains("the Aseprite file cannot be read"), "{error}");
    for (at, value) in (0..clean.len()).flat_map(|at| [(at, 0), (at, 3), (at, 0x80)]) {
        let mut bytes = clean.clone();
        bytes[at] = value;
        if let Ok(compiled) = compile_bytes(&bytes, &options) {
            assert!(Font(compiled.words).chars().contains('a'));
        }
    }
}

#[cfg(not(feature = "aseprite"))]
#[test]
fn the_feature_that_is_needed_is_named() {
    let error = compile_bytes(&file(&[(&mono(), true)]), &Options::default()).unwrap_err();
    assert!(error.to_string().contains("`aseprite` feature"), "{error}");
}
