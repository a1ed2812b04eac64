//! `bitfont pack`.

use crate::Desk;

fn desk() -> Desk {
    let desk = Desk::new();
    // 80 pixels: the second row straddles two words, and the last word is padded.
    let blank = ".".repeat(38);
    desk.draw("bits.png", &[&format!("#{blank}h"), &format!("b{blank}#")]);
    desk
}

#[test]
fn words_run_row_by_row_from_the_top_bit() {
    let words = "    0x8000000001800000, 0x0001000000000000,\n";
    let [c, rust] = ["c", "rust"].map(|form| desk().succeed(&format!("pack bits.png --as={form}")));
    assert!(c.ends_with(&format!("uint64_t font_bits[2] = {{\n{words}}};\n")), "{c}");
    assert!(rust.ends_with(&format!("FONT_BITS: [u64; 2] = [\n{words}];\n")), "{rust}");
}

#[test]
fn base64_is_of_the_same_bytes() {
    assert_eq!(desk().succeed("pack bits.png --as=base64"), "gAAAAAGAAAAAAQAAAAAAAA==\n");
}

#[test]
fn bits_are_ink_not_brightness() {
    let desk = Desk::new();
    desk.draw("paper.png", &["b###"]);
    assert!(desk.succeed("pack paper.png --as=c").contains("0x8000000000000000"));
    assert!(desk.succeed("pack paper.png --as=c --background=000").contains("0x7000000000000000"));
}

#[cfg(target_os = "linux")]
#[test]
fn output_that_cannot_be_written_is_status_1() {
    let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_bitfont"));
    let desk = Desk::new();
    command.args(["pack", "--as=base64"]).arg(desk.path("icons.png"));
    let output = command.stdout(std::fs::File::create("/dev/full").unwrap()).output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&output.stderr).contains("cannot write to standard output"));
}
