use base64::{Engine, engine::general_purpose::STANDARD};
use font_compiler::Error;

use crate::support::*;

/// The widths of printable ASCII, less the default tracking.
fn widths() -> String {
    let line = |letter: Letter| match letter.character {
        ' ' => format!("space\t{}\n", letter.advance - 1),
        other => format!("{other}\t\t{}\n", letter.advance - 1),
    };
    letters(None).into_iter().map(line).collect()
}

fn embedded(rest: &str) -> String {
    let data = STANDARD.encode(table_of(&letters(None)));
    let header = format!("datalen={}\ndata={data}\nwidth=10\nheight=12\n", data.len());
    format!("--metrics={{\"baseline\":0}}\n{header}{}{rest}", widths())
}

fn beside(text: &str, tables: &[&str], flags: &str) -> Result<Font, Error> {
    let folder = Folder::new();
    for name in tables {
        std::fs::write(folder.path(name), table_of(&letters(None))).unwrap();
    }
    folder.compile(text, flags)
}

#[test]
fn every_glyph_is_exact_with_the_table_inside_or_beside() {
    let font = compile(embedded(""), "").unwrap();
    font.assert_draws(&letters(None));
    for name in ["font-table-10-12.png", "Font-Table-10-12.PNG"] {
        assert_eq!(beside(&widths(), &[name, "font2-table-8-8.png"], "").unwrap(), font);
    }
}

#[test]
fn the_way_it_was_saved_changes_nothing() {
    let text = embedded("AV\t-1\n");
    let clean = compile(&text, "").unwrap();
    for (way, bytes) in saved_variously(&text) {
        assert_eq!(compile(bytes, "").expect(way), clean, "{way}");
    }
    for (old, new) in
        [("\t", "   "), ("\nA\t", "\nU+0041\t"), ("\t\t", " \t"), ("width=", "Width = ")]
    {
        assert_eq!(compile(text.replace(old, new), "").unwrap(), clean, "{new:?}");
    }
}

#[test]
fn a_list_of_widths_alone_is_a_font() {
    let font = beside("-- no space\n<\t3\n{\t4\n", &["font-table-10-12.png"], "").unwrap();
    assert_eq!(font.pixels('{'), compile(embedded(""), "").unwrap().pixels('!'));
}

#[test]
fn tracking_is_added_to_every_width() {
    let advance = |rest| compile(embedded(rest), "").unwrap().metrics('0').advance;
    assert_eq!(["", "tracking=0", "tracking = 3", "tracking=-1"].map(advance), [5, 4, 7, 3]);
}

#[test]
fn pairs_may_look_like_comments_settings_or_widths() {
    let pairs = " A\t-3\nTo -2\n-- a comment 5\n--\t1\n==\t2\nU+\t3\nf \t4\nspaceT\t-1\nU+0046U+002E\t-2\néA\t-1\n";
    let expected = [" A-3", " T-1", "--1", "==2", "F.-2", "To-2", "U+3", "f 4"];
    assert_eq!(compile(embedded(pairs), "").unwrap().pairs(), expected);
}

#[test]
fn cell_names_the_table_where_the_folder_cannot() {
    let (clean, text, png) =
        (compile(embedded(""), "").unwrap(), widths(), table_of(&letters(None)));
    let tables = ["font-table-10-12.png", "font-table-5-6.png"];
    assert_refused(beside(&text, &tables, ""), &["2 files", "`cell`"]);
    assert_eq!(beside(&text, &tables, "cell=10x12").unwrap(), clean);

    let files = [("font.fnt", text.as_bytes()), (tables[0], &png)];
    assert_refused(compile_among(&files, ""), &["font-table-WIDTH-HEIGHT.png", "`cell`"]);
    assert_eq!(compile_among(&files, "cell=10x12").unwrap(), clean);
}

#[test]
fn faults_name_their_line() {
    let with = |old, new| compile(embedded("").replacen(old, new, 1), "");
    assert_refused(
        compile(embedded("é 4\nè 4\n"), ""),
        &["line 102", "no cell for 'è'", "holds 96"],
    );
    assert_refused(with("!\t\t", "!\t\twide"), &["line 7", "wide"]);
    assert_refused(with("!\t\t", "!\t\t-"), &["line 7", "width of -"]);
    assert_refused(with("width=10", "width=0"), &["line 4", "above 0"]);
    assert_refused(with("width=10", ""), &["line 3", "`width`"]);
    assert_refused(with("data=iVBOR", "data=iV*OR"), &["line 3", "damaged"]);
    assert_refused(compile(embedded("").repeat(2), ""), &["line 103", "second font"]);
    assert_refused(compile([embedded("").as_bytes(), b"\xe9 4"].concat(), ""), &["not UTF-8"]);
}
