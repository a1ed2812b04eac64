//! The macros in a program of its own, whose font can be edited while it runs.

use std::io::{BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::{env, fs};

use crate::project::{Project, dependency, target_dir};
use crate::{eventually, save_row};

/// Answers each line of input with the columns that "a" inks.
const PROGRAM: &str = r#"
#![forbid(unsafe_code, warnings)]
use font_runtime::{Font, Style, live_bitfont};

fn font() -> Font<'static> {
    live_bitfont!("font.png", cell = (4, 1), chars = "a", spacing = -1, subset = ['a'..='z'])
}

fn main() {
    for _ in std::io::stdin().lines() {
        font().rasterize("a", &Style::new(), |x, _, _| print!("{x}"));
        println!();
    }
}
"#;

#[test]
fn a_debug_build_follows_the_file_and_a_release_build_has_no_loader() {
    let project = project("live", PROGRAM);
    let (font, log) = (project.path("live/src/font.png"), project.path("stderr.txt"));
    save_row(&font, "#...");
    let [debug, release] = ["on", "off"].map(|assertions| build(&project, assertions));
    let has_loader = |program: &Path| {
        String::from_utf8_lossy(&fs::read(program).unwrap()).contains("is damaged or cut off")
    };
    assert_eq!([has_loader(&debug), has_loader(&release)], [true, false]);

    let mut running = start(&debug, &log);
    assert_eq!(ask(&mut running), "0");
    save_row(&font, ".##.");
    eventually(|| (ask(&mut running) == "12").then_some(()));

    fs::write(&font, &fs::read(&font).unwrap()[..40]).unwrap();
    eventually(|| {
        assert_eq!(ask(&mut running), "12");
        fs::read_to_string(&log).unwrap().contains("font.png: the PNG image").then_some(())
    });

    save_row(&font, "...#");
    eventually(|| (ask(&mut running) == "3").then_some(()));

    let mut embedded = start(&release, &log);
    assert_eq!(ask(&mut embedded), "0");
    // Waiting closes a program's input, which ends it.
    assert!(running.wait().unwrap().success() && embedded.wait().unwrap().success());
}

/// Source from standard input has no file, as in an editor. There the call only has to have the
/// right type; here it must not become a font.
#[test]
fn a_real_build_never_gets_a_stand_in() {
    let project = project("unplaced", r#"fn main() { font_runtime::include_bitfont!("a.png"); }"#);
    project.cargo("", "build --package font-runtime");
    let built = target_dir().join("debug");
    let output = Command::new(env::var_os("RUSTC").unwrap_or("rustc".into()))
        .args(["-", "--edition=2024"])
        .arg(format!("-L{}", built.join("deps").display()))
        .arg(format!("--extern=font_runtime={}", built.join("libfont_runtime.rlib").display()))
        .stdin(fs::File::open(project.path("unplaced/src/main.rs")).unwrap())
        .current_dir(project.path(""))
        .output()
        .unwrap();
    let errors = String::from_utf8_lossy(&output.stderr);
    assert!(!output.status.success() && errors.contains("give an absolute one"), "{errors}");
}

#[test]
fn editing_a_translation_subsets_and_checks_it_again() {
    const PROGRAM: &str = r#"
        const FONT: font_runtime::Font = font_runtime::include_bitfont!(
            "font.png", cell = (2, 1), chars = "abc", subset_files = ["kept.txt"]
        );
        font_runtime::assert_covers!([FONT], "checked.txt");
        fn main() {}
    "#;
    let project = project("translated", PROGRAM);
    save_row(&project.path("translated/src/font.png"), "#.#.#.");
    let check = |file: &str, text: &str| {
        project.write(&format!("translated/src/{file}"), text);
        let output = project.try_cargo("translated", "build");
        (!output.status.success()).then(|| String::from_utf8(output.stderr).unwrap())
    };
    assert!(check("kept.txt", "ab").unwrap().contains("cannot read"));
    assert_eq!(check("checked.txt", "ab"), None);
    assert!(
        check("checked.txt", "ab\nc").unwrap().contains("checked.txt:2: no glyph for U+0063 'c'")
    );
    assert_eq!(check("kept.txt", "abc"), None);
    assert!(check("kept.txt", "bc").unwrap().contains("U+0061"));
}

fn project(name: &str, main: &str) -> Project {
    let project = Project::new(&[name]);
    project.package(name, &dependency("font-runtime", &["load"]));
    project.write(&format!("{name}/src/main.rs"), main);
    project
}

/// Switching debug assertions for the program alone spares optimising every dependency.
fn build(project: &Project, assertions: &str) -> PathBuf {
    project.cargo("live", &format!("rustc -- -Cdebug-assertions={assertions}"));
    let [built, kept] = [target_dir().join("debug/live"), project.path(assertions)]
        .map(|path| path.with_extension(env::consts::EXE_EXTENSION));
    fs::copy(built, &kept).unwrap();
    kept
}

fn start(program: &Path, log: &Path) -> Child {
    let mut command = Command::new(program);
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(fs::File::create(log).unwrap());
    command.spawn().unwrap()
}

fn ask(program: &mut Child) -> String {
    writeln!(program.stdin.as_mut().unwrap()).unwrap();
    BufReader::new(program.stdout.as_mut().unwrap()).lines().next().unwrap().unwrap()
}
