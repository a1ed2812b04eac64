//! What a feature brings with it.

use crate::project::{Project, dependency};

#[test]
fn the_loader_works_without_the_file_watcher() {
    let project = Project::new(&["modded"]);
    project.package("modded", &dependency("font-runtime", &["loader"]));
    project.write(
        "modded/src/main.rs",
        "fn main() {
            let options = font_runtime::load::Options::new().cell(8, 8).chars(\"A\");
            print!(\"{}\", options.load(\"mod.png\").unwrap().font().width(\"AA\"));
        }",
    );
    project.picture("mod.png", 3);
    assert_eq!(project.cargo("", "run").0, "16");
    let (crates, _) = project.cargo("", "tree");
    assert!(crates.contains("font-compiler") && !crates.contains("notify"), "{crates}");
}
