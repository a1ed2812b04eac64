//! What ends up in a release binary.

use std::fmt::Write;

use font_runtime::{Font, fonts, load::Options};

use crate::project::{Project, dependency, release_binary};

fn count(binary: &[u8], wanted: &[u8]) -> usize {
    binary.windows(wanted.len()).filter(|window| *window == wanted).count()
}

fn copies(binary: &[u8], font: Font) -> usize {
    let start: Vec<u8> = font.words()[..4].iter().flat_map(|word| word.to_ne_bytes()).collect();
    count(binary, &start)
}

#[test]
fn it_holds_one_copy_of_each_font_used_and_nothing_else() {
    let project = Project::new(&["large", "second", "shipped"]);
    let mut rng = fastrand::Rng::with_seed(1);
    let mut hex = String::new();
    for code in 0x20000..0x20000 + 50_000 {
        writeln!(hex, "{code:X}:{:032X}{:032X}", rng.u128(..), rng.u128(..)).unwrap();
    }
    project.package("large", &dependency("font-runtime", &[]));
    project.write("large/src/font.hex", &hex);
    let user = "pub fn words() -> &'static [u64] { std::hint::black_box(FONT).words() }";
    project.write(
        "large/src/lib.rs",
        format!("#![forbid(unsafe_code)]\npub const FONT: font_runtime::Font = font_runtime::include_bitfont!(\"font.hex\");\n{user}"),
    );
    project.package("second", "large = { path = '../large' }");
    project.write("second/src/lib.rs", format!("use large::FONT;\n{user}"));
    project.package(
        "shipped",
        &format!(
            "large.path = '../large'\nsecond.path = '../second'\n{}",
            dependency("font-runtime", &[])
        ),
    );
    project.picture("shipped/src/small.png", 5);
    project.write(
        "shipped/src/main.rs",
        "fn main() {
            let small = font_runtime::include_bitfont!(\"small.png\", cell = (8, 8), chars = \"A\");
            std::hint::black_box((small, font_runtime::fonts::PROPORTIONAL));
            let all = [large::FONT.words(), large::words(), second::words()];
            print!(\"{} {}\", all.iter().all(|words| std::ptr::eq(*words, all[0])), all[0].len() > 200_000);
        }",
    );
    assert_eq!(project.cargo("", "run --release").0, "true true");

    let binary = release_binary("shipped");
    let large = Options::new().load(project.path("large/src/font.hex")).unwrap();
    assert_eq!(
        [large.font(), fonts::PROPORTIONAL, fonts::MONO].map(|font| copies(&binary, font)),
        [1, 1, 0]
    );
    for absent in [b"\x89PNG", &b"IDAT"[..], &hex.as_bytes()[..40], b"font_compiler"] {
        assert_eq!(count(&binary, absent), 0, "{}", absent.escape_ascii());
    }
}
