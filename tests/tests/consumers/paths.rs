//! A path names the same file however the crate is built.

use crate::project::{Project, dependency, ink_of_a};

#[test]
fn the_path_is_relative_to_the_calling_file_with_the_dependency_renamed() {
    let project = Project::new(&["member"]);
    project.package("member", &dependency("text", &[]));
    let font = "const FONT: text::Font = text::include_bitfont!(\"font.png\", cell = (8, 8), chars = \"A\");";
    let ink = ink_of_a("text");
    let module = format!(
        "/// ```\n/// {font}\n/// assert_eq!({ink}, 3);\n/// ```\npub fn ink() -> u32 {{ {font} {ink} }}"
    );
    project.write("member/src/ui/mod.rs", module);
    project.write("member/src/lib.rs", "pub mod ui;");
    project.write("member/src/main.rs", "fn main() { print!(\"{}\", member::ui::ink()); }");
    project.picture("member/src/ui/font.png", 3);
    for decoy in ["font.png", "member/font.png", "member/src/font.png", "src/ui/font.png"] {
        project.picture(decoy, 9);
    }
    assert_eq!(project.cargo("", "run").0, "3");
    project.picture("member/src/ui/font.png", 3);
    assert_eq!(project.cargo("member/src", "run").0, "3");
    assert!(project.cargo("", "test --doc").0.contains("1 passed"));

    let user = Project::new(&["user"]);
    user.package("user", &format!("member = {{ path = '{}' }}", project.path("member").display()));
    user.write("user/src/main.rs", "fn main() { print!(\"{}\", member::ui::ink()); }");
    user.picture("font.png", 9);
    assert_eq!(user.cargo("", "run").0, "3");

    std::fs::remove_file(project.path("member/src/ui/font.png")).unwrap();
    let log = String::from_utf8(project.try_cargo("", "build").stderr).unwrap();
    let tried = project.path("member").join("src").join("ui").join("font.png");
    assert!(log.contains(tried.to_str().unwrap()) && log.contains("1 previous error"), "{log}");
}
