//! `bitfont inspect`.

use crate::Desk;

#[test]
fn the_report_says_what_was_understood() {
    let report = Desk::new().succeed("inspect font.png");
    let bytes = size_of_val(font_runtime::fonts::MONO.words());
    for line in [
        "format      PNG sheet",
        "grid        256 cells of 8x16 (16 by 16)",
        "charset     cp437",
        "glyphs      256",
        "metrics     line height 16, baseline 12, advance 8",
        "depth       1 bit a pixel; a mask, which takes the style's colour",
        &format!("packed      {bytes} bytes"),
        r#"const FONT: Font = include_bitfont!("font.png", cell = (8, 16), charset = "cp437");"#,
    ] {
        assert!(report.lines().any(|found| found == line), "{line:?} is not in:\n{report}");
    }
}

#[test]
fn boxes_that_were_not_named_are_listed_beside_the_chars_to_paste() {
    let desk = Desk::new();
    // The digits of the built-in font, then its heart and its `!`.
    let font =
        image::load_from_memory(include_bytes!("../../../assets/font.png")).unwrap().into_rgba8();
    let codes: Vec<u32> = (48..58).chain([3, 33]).collect();
    let pixel = |x: u32, y| {
        font[(codes[x as usize / 8] % 16 * 8 + x % 8, codes[x as usize / 8] / 16 * 16 + y)]
    };
    let mut png = std::io::Cursor::new(Vec::new());
    image::RgbaImage::from_fn(96, 16, pixel).write_to(&mut png, image::ImageFormat::Png).unwrap();
    desk.write("digits.png", png.into_inner());
    let report = desk.succeed("inspect digits.png");
    assert!(report.contains("not named   1, at (80, 0); name them in `chars`"), "{report}");
    assert!(
        report.contains(r#"("digits.png", cell = (8, 16), chars = "0123456789\0!");"#),
        "{report}"
    );
    let pasted = desk.succeed(r"inspect digits.png --chars=0123456789\0!");
    assert!(pasted.contains("characters  12: U+0020-0021, U+0030-0039"), "{pasted}");
}

#[test]
fn the_call_to_paste_is_rust_whatever_the_characters() {
    let flags = r#"--cell=11x10 --chars="\\'\n --fallback=' --proportional --kerning="\:-1"#;
    let report = Desk::new().succeed(&format!("inspect icons.png {flags}"));
    let call = r#"("icons.png", cell = (11, 10), chars = "\"\\'\n", proportional = true, fallback = '\'', kerning = [("\"\\", -1)]);"#;
    assert!(report.trim_end().ends_with(call), "{report}");
}

#[test]
fn missing_characters_are_listed_with_status_1() {
    let desk = Desk::new();
    desk.write("fine.txt", "\u{feff}Größe\t10\r\n");
    assert!(desk.succeed("inspect font.png fine.txt").ends_with("No character is missing.\n"));

    let utf16 = "\u{feff}Price\r\n5 € or 6 €".encode_utf16().flat_map(u16::to_le_bytes);
    desk.write("shop.txt", utf16.collect::<Vec<_>>());
    let outcome = desk.run("inspect font.png fine.txt shop.txt");
    assert_eq!(outcome.status, 1);
    assert!(outcome.stdout.ends_with("Missing:\n'€'  U+20AC  shop.txt:2\n"), "{}", outcome.stdout);

    desk.write("latin1.txt", b"Gr\xf6\xdfe");
    desk.fail("inspect font.png latin1.txt", 1, "latin1.txt: the file is not UTF-8");
}

#[test]
fn a_translation_is_checked_with_its_fallbacks_and_can_be_the_subset() {
    let desk = Desk::new();
    desk.write("hebrew.bdf", include_bytes!("../../../assets/hebrew.bdf"));
    desk.write("he.json", r#"{"€": "a \u05d0"}"#);
    assert!(desk.run("inspect font.png he.json").stdout.ends_with("U+05D0  he.json:1\n"));
    desk.succeed("inspect font.png he.json --with=hebrew.bdf");
    let summary = desk.succeed("inspect hebrew.bdf --subset-files=he.json");
    assert!(summary.contains("2: U+0020, U+05D0"), "{summary}");
}

#[test]
fn the_specimen_shows_each_glyph_enlarged() {
    let desk = Desk::new();
    desk.draw("tiny.png", &["#.#.", "..#.", "....", "...."]);
    desk.succeed("inspect tiny.png --cell=2x4 --chars=ab --specimen=out.png");
    let count = |color| desk.open("out.png").pixels().filter(|pixel| pixel.0 == color).count();
    assert_eq!(count([255; 4]), 3 * 16 * 16);
    assert_ne!(count([255, 220, 80, 255]), 0, "the labels");
}

#[test]
fn the_overlay_frames_the_cells_that_the_options_cut() {
    let desk = Desk::new();
    desk.draw("tiny.png", &["#.#.#."; 4]);
    desk.succeed("inspect tiny.png --cell=2x4 --origin=1,0 --chars=a --overlay=out.png");
    let overlay = desk.open("out.png");
    let columns_of = |color| (0..overlay.width()).filter(|&x| overlay[(x, 9)].0 == color).collect();
    let [mapped, unmapped]: [Vec<u32>; 2] =
        [[32, 192, 224, 255], [128, 128, 128, 255]].map(columns_of);
    assert_eq!((mapped, unmapped), (vec![24, 72], vec![120]));

    desk.write("font.hex", "0041:00000000183C66667E66666600000000\n");
    desk.fail("inspect font.hex --overlay=out.png", 1, "not an image sheet");
}

#[test]
fn the_size_that_was_chosen_is_reported() {
    let desk = Desk::new();
    desk.write("pixel.ttf", include_bytes!("../../../docs/fonts/pixel.ttf"));
    let report = desk.succeed("inspect pixel.ttf");
    assert!(report.contains("\nsize        12\nworked out  size = 12\n"), "{report}");
    assert!(report.contains("\nnote        ascent 10 and descent 2 make 12 rows\n"), "{report}");
    assert!(report.ends_with("(\"pixel.ttf\", size = 12);\n"), "{report}");
    assert!(desk.succeed("inspect pixel.ttf --size=24").contains("\nsize        24\ncharacters"));
}

#[test]
fn a_picture_is_not_written_over_a_text_or_over_the_other_picture() {
    let desk = Desk::new();
    desk.write("d.txt", "Hello");
    desk.fail("inspect font.png d.txt --specimen=d.txt", 1, "would destroy d.txt");
    desk.fail("inspect font.png d.txt --specimen=new.png --overlay=./d.txt", 1, "would destroy");
    assert_eq!(desk.read("d.txt"), b"Hello");
    assert!(!desk.path("new.png").exists());
    desk.fail("inspect font.png --specimen=new.png --overlay=./new.png", 1, "name one file");
}

#[test]
fn broken_tags_are_listed_by_file_and_line() {
    let desk = Desk::new();
    desk.write("good.ftl", "a = [shout][color=mana]{ $n }[/][/] [icon=key] [$who][pause={ $t }]\n");
    desk.write("bad.po", "msgid \"a\"\nmsgstr \"\"\n\"[b]x\\n\"\n\"y[/i]\"\n\nmsgid \"b\"\nmsgstr \"[couleur=red]x[/]\"\n");
    assert!(desk.succeed("inspect font.png good.ftl --markup").contains("No tag is broken"));
    desk.succeed("inspect font.png good.ftl --markup=shout,mana,key");
    assert!(
        desk.run("inspect font.png good.ftl --markup=shout")
            .stdout
            .contains("good.ftl:1: no colour is named `mana`")
    );
    let outcome = desk.run("inspect font.png --markup good.ftl bad.po");
    assert!(
        outcome.status == 1 && outcome.stdout.contains("bad.po:4: `[/i]` does not close"),
        "{}",
        outcome.stdout
    );
    assert!(outcome.stdout.contains("bad.po:7: `[couleur=red]` is not a tag"));
}

#[test]
fn a_scalable_font_has_a_specimen_too() {
    let desk = Desk::new();
    desk.write("round.ttf", include_bytes!("../../../docs/fonts/round.ttf"));
    assert!(
        desk.succeed("inspect round.ttf --subset=A --specimen=out.png")
            .contains("outlines, for any scale")
    );
    assert!(desk.open("out.png").pixels().filter(|pixel| pixel.0 == [255; 4]).count() > 200);
}
