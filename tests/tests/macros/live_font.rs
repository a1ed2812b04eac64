//! `LiveFont` follows every file of a font, through breakage.

use std::fs;

use font_runtime::load::{Error, LiveFont, Options};

use crate::{columns, eventually, save_row};

/// Refreshes until "aa" inks these columns. A slow save may be seen half done on the way.
#[track_caller]
fn await_columns(live: &mut LiveFont, expected: &[i32]) {
    eventually(|| {
        (live.refresh() == Ok(true) && columns(live.font(), "aa") == expected).then_some(())
    });
}

fn await_error(live: &mut LiveFont, words: &str) -> Error {
    eventually(|| live.refresh().err().filter(|error| error.to_string().contains(words)))
}

fn one_letter() -> Options {
    Options::new().cell(4, 1).chars("a")
}

#[test]
fn edit_break_and_mend() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("font.png");
    save_row(&path, "#...");
    let mut live = LiveFont::new(&path, &one_letter()).unwrap();
    assert_eq!((live.refresh(), columns(live.font(), "aa")), (Ok(false), vec![0, 4]));

    save_row(&path, ".#..");
    await_columns(&mut live, &[1, 5]);

    fs::write(&path, &fs::read(&path).unwrap()[..40]).unwrap();
    assert!(await_error(&mut live, "cut off").to_string().starts_with("font.png: "));
    assert_eq!(columns(live.font(), "aa"), [1, 5]);

    fs::remove_file(&path).unwrap();
    await_error(&mut live, "cannot read");
    assert_eq!(columns(live.font(), "aa"), [1, 5]);

    // As editors save: beside the file, then over it.
    let draft = folder.path().join("font.png~");
    save_row(&draft, "..#.");
    fs::rename(draft, &path).unwrap();
    await_columns(&mut live, &[2, 6]);
}

#[test]
fn a_second_file_is_followed_even_when_its_folder_is_made_again() {
    let folder = tempfile::tempdir().unwrap();
    let [path, tables] = ["font.png", "tables"].map(|name| folder.path().join(name));
    let save_width = |width| {
        fs::create_dir_all(&tables).unwrap();
        fs::write(tables.join("font.ini"), format!("97={width}")).unwrap();
    };
    save_row(&path, "#...");
    save_width(2);
    let mut live = LiveFont::new(&path, &one_letter().widths_file("tables/font.ini")).unwrap();
    assert_eq!(columns(live.font(), "aa"), [0, 2]);

    save_width(3);
    await_columns(&mut live, &[0, 3]);
    fs::remove_dir_all(&tables).unwrap();
    await_error(&mut live, "font.ini");
    save_width(5);
    await_columns(&mut live, &[0, 5]);
    save_width(6);
    await_columns(&mut live, &[0, 6]);
}

#[cfg(unix)]
#[test]
fn a_link_is_followed_to_its_file() {
    let folders = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let [link, file] = [0, 1].map(|at| folders[at].path().join("font.png"));
    save_row(&file, "#...");
    std::os::unix::fs::symlink(&file, &link).unwrap();
    let mut live = LiveFont::new(&link, &one_letter()).unwrap();
    save_row(&file, "...#");
    await_columns(&mut live, &[3, 7]);
}
