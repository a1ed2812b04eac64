//! What the channels of a BMFont page mean.

use image::{DynamicImage, RgbaImage};

use crate::support::{Folder, Font, assert_refused};

const WHITE: u32 = u32::MAX;
const BLACK: u32 = 0xff;

fn row(pixels: &[u32]) -> DynamicImage {
    let bytes = pixels.iter().flat_map(|pixel| pixel.to_be_bytes()).collect();
    RgbaImage::from_raw(pixels.len() as u32, 1, bytes).unwrap().into()
}

/// A font whose glyphs `A`, `B`, ... all cover the page's first three pixels, each in its channels.
fn font(page: DynamicImage, header: &str, channels: &[u8], flags: &str) -> Font {
    let folder = Folder::new();
    page.save(folder.path("page.png")).unwrap();
    let mut text = format!("info {header}\ncommon lineHeight=1 {header}\npage file=page.png\n");
    for (id, channels) in (65..).zip(channels) {
        text += &format!("char id={id} x=0 y=0 width=3 height=1 xadvance=3 chnl={channels}\n");
    }
    folder.compile(text, flags).unwrap()
}

fn pixels(page: DynamicImage, header: &str) -> Vec<u32> {
    font(page, header, &[15], "").pixels('A')
}

#[test]
fn a_mask_reads_alike_from_every_kind_of_page() {
    let grey = row(&[WHITE, 0x4040_40ff, WHITE, BLACK]);
    let pages = [
        ("grey", grey.to_luma8().into()),
        ("16-bit grey", grey.to_luma16().into()),
        ("opaque", grey),
        ("black on white", row(&[BLACK, 0xbfbf_bfff, BLACK, WHITE])),
        ("white with alpha", row(&[WHITE, 0xffff_ff40, WHITE, 0xffff_ff00])),
        ("black with alpha", row(&[BLACK, 0x40, BLACK, 0])),
        ("in all four channels", row(&[WHITE, 0x4040_4040, WHITE, 0])),
        ("alpha all zero", row(&[0xffff_ff00, 0x4040_4000, 0xffff_ff00, 0])),
        ("in an atlas", row(&[WHITE, 0xffff_ff40, WHITE, 0, 0xff00_00ff])),
    ];
    for (kind, page) in pages {
        assert_eq!(pixels(page, "alphaChnl=1"), [WHITE, 0xffff_ff40, WHITE], "{kind}");
    }
}

#[test]
fn the_background_is_what_lies_between_glyphs() {
    const KEY: u32 = 0xff00_ffff;
    assert_eq!(pixels(row(&[WHITE, BLACK, WHITE, BLACK]), ""), [WHITE, 0, WHITE]);
    assert_eq!(pixels(row(&[BLACK, KEY, BLACK, KEY]), ""), [WHITE, 0, WHITE]);
    assert_eq!(pixels(row(&[WHITE, WHITE, WHITE, BLACK]), ""), [WHITE; 3]);
    assert_eq!(pixels(row(&[WHITE, WHITE, WHITE, 0]), ""), [WHITE; 3]);
    let font = font(row(&[WHITE, KEY, WHITE]), "", &[15], "background=#ff00ff");
    assert_eq!(font.pixels('A'), [WHITE, 0, WHITE]);
}

#[test]
fn outlines_and_colours_are_kept() {
    let outlined = [0x80, WHITE, 0xff00_00ff, 0];
    assert_eq!(pixels(row(&outlined), "outline=1 alphaChnl=1"), outlined[..3]);
    let font = font(row(&outlined), "", &[15], "ink=mask");
    assert_eq!(font.pixels('A'), [0xffff_ff80, WHITE, WHITE]);
}

#[test]
fn packed_glyphs_share_a_rectangle() {
    let page = row(&[0xff00_ff00, 0x00ff_ff00, 0xffff_00ff]);
    let font = font(page, "packed=1", &[1, 2, 4, 8, 15], "");
    let pictures = ['A', 'B', 'C', 'D', 'E'].map(|letter| font.picture(letter).concat());
    assert_eq!(pictures, ["##.", ".##", "#.#", "..#", "..+"]);
    assert_eq!(font.pixels('E'), [0xffff_00ff]);
}

#[test]
fn one_channel_can_hold_a_glyph_and_its_outline() {
    let grey = || row(&[0x4040_40ff, 0x8080_80ff, WHITE, BLACK]);
    let header = "outline=1 alphaChnl=2";
    assert_eq!(pixels(grey().to_luma8().into(), header), [0x80, BLACK, WHITE]);
    assert_eq!(
        font(grey(), &format!("{header} packed=1"), &[2], "").pixels('A'),
        [0x80, BLACK, WHITE]
    );
    assert_eq!(pixels(grey(), "outline=0 alphaChnl=2"), [0xffff_ff40, 0xffff_ff80, WHITE]);
}

#[test]
fn a_page_that_was_renamed_is_found_by_the_fonts_name_or_by_an_option() {
    let text =
        "common lineHeight=1\npage file=old.png\nchar id=65 x=0 y=0 width=3 height=1 xadvance=3";
    for name in ["font.png", "font_0.png", "other.png"] {
        let folder = Folder::new();
        row(&[WHITE, 0, WHITE]).save(folder.path(name)).unwrap();
        assert_eq!(
            folder.compile(text, &format!("pages={name}")).unwrap().pixels('A'),
            [WHITE, 0, WHITE]
        );
        match name {
            "other.png" => assert_refused(folder.compile(text, ""), &["old.png", "`pages = "]),
            _ => assert_eq!(folder.compile(text, "").unwrap().pixels('A'), [WHITE, 0, WHITE]),
        }
        assert_refused(folder.compile(text, "pages=a.png,b.png"), &["names 2 images", "has 1"]);
    }
}

#[test]
fn letters_of_one_case_stand_in_for_the_other() {
    let capitals = |flags| font(row(&[WHITE, 0, WHITE]), "", &[15; 26], flags);
    assert_eq!(capitals("").pixels('q'), [WHITE, 0, WHITE]);
    assert!(capitals("subset=az").has('z'));
    assert!(!capitals("fold_case=false").has('q'));
}
