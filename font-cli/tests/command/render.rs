//! `bitfont render`.

use image::Rgba;

use crate::{Desk, picture};

#[test]
fn text_is_white_on_clear_with_straight_alpha() {
    let desk = Desk::new();
    desk.draw("tiny.png", &["#.h.", "..##"]);
    desk.succeed("render tiny.png --cell=2x2 --chars=ab --text=ba\nb --out=out.png");
    assert_eq!(desk.open("out.png"), picture(&["h.#.", "##..", "h...", "##.."]));
}

#[test]
fn ink_outside_the_box_is_not_cut_off() {
    let desk = Desk::new();
    desk.draw("dot.png", &["#.#"]);
    let font = "render dot.png --cell=3x1 --chars=a --widths=1 --text=a --out=out.png";
    desk.succeed(&format!("{font} --outline"));
    assert_eq!(desk.open("out.png"), picture(&["bbbbb", "b#b#b", "bbbbb"]));
    desk.succeed(&format!("{font} --shadow --shadow-offset=-1,-1"));
    assert_eq!(desk.open("out.png"), picture(&["b.b.", ".#.#"]));
}

#[test]
fn colour_scale_wrap_and_alignment() {
    let desk = Desk::new();
    desk.draw("dot.png", &["#."]);
    let style = "--color=000 --scale=2 --wrap=8 --align=right";
    desk.succeed(&format!("render dot.png --cell=2x1 --chars=a --text=aaa {style} --out=out.png"));
    assert_eq!(desk.open("out.png"), picture(&["bb..bb..", "bb..bb..", "....bb..", "....bb.."]));
}

#[test]
fn with_no_file_the_text_goes_to_the_terminal() {
    let desk = Desk::new();
    desk.draw("tiny.png", &["##..", "#.#.", ".#.."]);
    assert_eq!(desk.succeed("render tiny.png --cell=4x3 --chars=a --text=aa"), "█▀▄ █▀▄\n ▀   ▀\n");
}

#[test]
fn an_empty_text_is_a_clear_picture() {
    let desk = Desk::new();
    desk.succeed("render font.png --text= --out=out.png");
    assert!(desk.open("out.png").pixels().all(|pixel| pixel[3] == 0));
}

#[test]
fn what_cannot_be_written_is_refused() {
    let desk = Desk::new();
    desk.fail("render font.png --scale=1000 --out=out.png", 1, "limit of 64 megapixels");
    desk.fail("render font.png --out=no/folder.png", 1, "cannot write no/folder.png");
    desk.fail("render font.png --out=./font.png", 1, "would destroy");
}

#[test]
fn the_gpu_draws_what_the_cpu_does() {
    let desk = Desk::new();
    desk.draw("soft.png", &["#h.h", "h#b#"]);
    for arguments in [
        "font.png --text=Hello,\nworld --color=5fafff --outline --shadow=ff000080".into(),
        "icons.png --cell=11x10 --chars=abc --text=cab --scale=3".into(),
        "soft.png --cell=4x2 --chars=a --widths=3 --text=aaa".into(),
        // Wider and then taller than one tile, with a glyph across the seam.
        format!("font.png --scale=3 --text={}", "W".repeat(90)),
        format!("font.png --scale=3 --text={}", "W\n".repeat(45)),
    ] {
        desk.succeed(&format!("render {arguments} --out=cpu.png"));
        desk.succeed(&format!("render {arguments} --out=gpu.png --gpu"));
        let [cpu, gpu] = ["cpu.png", "gpu.png"].map(|name| desk.open(name));
        assert_eq!(cpu.dimensions(), gpu.dimensions());
        let premultiplied = |&Rgba([r, g, b, a]): &Rgba<u8>| {
            [r, g, b, 255].map(|channel| i32::from(channel) * i32::from(a) / 255)
        };
        for (cpu, gpu) in cpu.pixels().map(premultiplied).zip(gpu.pixels().map(premultiplied)) {
            assert!(
                (0..4).all(|at| cpu[at].abs_diff(gpu[at]) <= 2),
                "{arguments}: {cpu:?} {gpu:?}"
            );
        }
    }
}

#[test]
fn no_file_of_the_font_is_written_over_by_any_name() {
    let desk = Desk::new();
    let page = include_bytes!("../../../docs/fonts/score_0.png");
    desk.write("score.fnt", include_bytes!("../../../docs/fonts/score.fnt"));
    desk.write("score_0.png", page);
    desk.write("widths.ini", "65=5");
    std::fs::hard_link(desk.path("score_0.png"), desk.path("linked.png")).unwrap();
    desk.fail("render score.fnt --out=score_0.png", 1, "would destroy");
    desk.fail("render score.fnt --out=linked.png", 1, "score_0.png, which this command reads");
    desk.fail(
        "render font.png --cell=8x16 --first=0 --widths=widths.ini --out=widths.ini",
        1,
        "would destroy",
    );
    assert_eq!(desk.read("score_0.png"), page);
    assert_eq!(desk.read("widths.ini"), b"65=5");
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_an_error_however_small_the_picture() {
    let desk = Desk::new();
    desk.fail("render font.png --text=. --out=/dev/full", 1, "cannot write /dev/full");
    desk.fail("inspect font.png --subset=. --specimen=/dev/full", 1, "cannot write /dev/full");
}

#[test]
fn aligned_text_has_a_picture_of_the_whole_wrap_width() {
    let desk = Desk::new();
    desk.draw("dot.png", &["#."]);
    for (align, row) in [("center", "..##.."), ("right", "....##"), ("left", "##")] {
        desk.succeed(&format!(
            "render dot.png --cell=1x1 --chars=a --text=aa --wrap=6 --align={align} --out=out.png"
        ));
        assert_eq!(desk.open("out.png"), picture(&[row]), "{align}");
    }
}
