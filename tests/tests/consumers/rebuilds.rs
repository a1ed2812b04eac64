//! Editing any file that the macro read rebuilds, and nothing else does.

use crate::project::{Project, dependency, ink_of_a};

const DESCRIPTOR: &str = "info face=\"Test\" size=8\ncommon lineHeight=8 base=8 scaleW=8 scaleH=8 pages=1\n\
    page id=0 file=\"page.png\"\nchar id=65 x=0 y=0 width=8 height=8 xoffset=0 yoffset=0 xadvance=8 page=0 chnl=15\n";

#[test]
fn an_edited_sheet_page_or_sidecar_rebuilds() {
    let project = Project::new(&["edited"]);
    project.package("edited", &dependency("font-runtime", &[]));
    let ink = ink_of_a("font_runtime");
    let source = format!(
        "use font_runtime::{{Font, include_bitfont}};
        fn main() {{
            {{ const FONT: Font = include_bitfont!(\"sheet.png\", cell = (8, 8), first = 65, widths = \"widths.ini\");
               print!(\"{{}} {{}} \", {ink}, FONT.width(\"A\")); }}
            {{ const FONT: Font = include_bitfont!(\"font.fnt\"); print!(\"{{}}\", {ink}); }}
        }}"
    );
    project.write("edited/src/main.rs", source);
    project.write("edited/src/font.fnt", DESCRIPTOR);
    project.write("edited/src/widths.ini", "[Char Widths]\n65=7\n");
    project.picture("edited/src/sheet.png", 3);
    project.picture("edited/src/page.png", 5);
    assert_eq!(project.cargo("", "run").0, "3 7 5");
    project.picture("edited/src/sheet.png", 4);
    assert_eq!(project.cargo("", "run").0, "4 7 5");
    project.picture("edited/src/page.png", 6);
    assert_eq!(project.cargo("", "run").0, "4 7 6");
    project.write("edited/src/widths.ini", "[Char Widths]\n65=8\n");
    assert_eq!(project.cargo("", "run").0, "4 8 6");
    let (_, log) = project.cargo("", "build");
    assert!(!log.contains("Compiling edited"), "{log}");
}

#[test]
fn an_image_that_is_found_by_the_name_of_its_font_rebuilds() {
    let project = Project::new(&["named"]);
    project.package("named", &dependency("font-runtime", &[]));
    let print = |name| {
        let font =
            format!("const FONT: font_runtime::Font = font_runtime::include_bitfont!({name:?});");
        format!("{{ {font} print!(\"{{}}\", {}); }}", ink_of_a("font_runtime"))
    };
    project.write(
        "named/src/main.rs",
        format!("fn main() {{ {} {} }}", print("a.xml"), print("b.fnt")),
    );
    project.write(
        "named/src/a.xml",
        "<Font height='8'><Char code='A' width='8' offset='0 0' rect='0 0 8 8'/></Font>",
    );
    project.write("named/src/b.fnt", "A 8");
    project.picture("named/src/b-table-8-8.png", 5);
    for ink in [3, 4] {
        project.picture("named/src/a.PNG", ink);
        assert_eq!(project.cargo("", "run").0, format!("{ink}5"));
    }
    project.picture("named/src/b-table-8-8.png", 6);
    assert_eq!(project.cargo("", "run").0, "46");
}
