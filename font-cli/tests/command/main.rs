//! The `bitfont` command, run as its users run it.

mod inspect;
mod pack;
mod render;

use std::path::PathBuf;
use std::process::Command;

use image::{Rgba, RgbaImage};
use tempfile::TempDir;

/// A scratch folder that holds the project's fonts, in which the command runs.
struct Desk(TempDir);

struct Outcome {
    status: i32,
    stdout: String,
    stderr: String,
}

impl Desk {
    fn new() -> Self {
        let desk = Self(tempfile::tempdir().unwrap());
        desk.write("font.png", include_bytes!("../../../assets/font.png"));
        desk.write("icons.png", include_bytes!("../../../assets/icons.png"));
        desk
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        std::fs::write(self.path(name), contents).unwrap();
    }

    fn read(&self, name: &str) -> Vec<u8> {
        std::fs::read(self.path(name)).unwrap()
    }

    /// Saves a picture from text: `#` white, `h` half-clear white, `b` black, and `.` clear.
    fn draw(&self, name: &str, rows: &[&str]) {
        picture(rows).save(self.path(name)).unwrap();
    }

    fn open(&self, name: &str) -> RgbaImage {
        image::open(self.path(name)).unwrap().into_rgba8()
    }

    /// Runs the command with arguments that are split at spaces.
    fn run(&self, arguments: &str) -> Outcome {
        let mut command = Command::new(env!("CARGO_BIN_EXE_bitfont"));
        let output = command.args(arguments.split(' ')).current_dir(&self.0).output().unwrap();
        let [stdout, stderr] =
            [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap());
        Outcome { status: output.status.code().unwrap(), stdout, stderr }
    }

    #[track_caller]
    fn succeed(&self, arguments: &str) -> String {
        let outcome = self.run(arguments);
        assert_eq!(outcome.status, 0, "{}", outcome.stderr);
        outcome.stdout
    }

    #[track_caller]
    fn fail(&self, arguments: &str, status: i32, words: &str) {
        let outcome = self.run(arguments);
        assert_eq!(outcome.status, status, "{arguments}: {}", outcome.stderr);
        assert!(outcome.stderr.contains(words), "{words:?} is not in: {}", outcome.stderr);
    }
}

fn picture(rows: &[&str]) -> RgbaImage {
    RgbaImage::from_fn(rows[0].len() as u32, rows.len() as u32, |x, y| {
        Rgba(match rows[y as usize].as_bytes()[x as usize] {
            b'#' => [255; 4],
            b'h' => [255, 255, 255, 128],
            b'b' => [0, 0, 0, 255],
            _ => [0; 4],
        })
    })
}

#[test]
fn wrong_usage_is_status_2() {
    let desk = Desk::new();
    desk.fail("render", 2, "<FONT>");
    desk.fail("render font.png --cel=8x8", 2, "--cell");
    desk.fail("render font.png --cell=8", 2, "`cell` takes a width and a height");
    desk.fail("render font.png --scale=nan", 2, "above 0");
    desk.fail("render font.png --color=pink", 2, "#rrggbb");
    desk.fail("pack font.png --as=c --cell=8x8", 2, "--cell");
}

#[test]
fn a_refused_font_is_status_1_and_is_named() {
    let desk = Desk::new();
    desk.fail("render icons.png", 1, "icons.png: cannot work out");
    desk.fail("inspect font.png --size=9", 1, "font.png: `size` means nothing");
    desk.fail("pack none.png --as=c", 1, "none.png");
}

#[test]
fn help_lists_every_option_of_the_macro() {
    let help = Desk::new().succeed("render --help");
    for option in font_compiler::OPTIONS {
        assert!(help.contains(&format!("--{}", option.name.replace('_', "-"))), "{}", option.name);
    }
}
