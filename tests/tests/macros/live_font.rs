//! `LiveFont` follows every file of a font, through breakage.

use std::fs;
#[cfg(unix)]
use std::path::Path;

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

#[test]
fn a_table_that_is_found_by_listing_is_followed_when_it_comes_back() {
    let folder = tempfile::tempdir().unwrap();
    let [path, table] = ["font.fnt", "font-table-4-1.png"].map(|name| folder.path().join(name));
    fs::write(&path, "a 3").unwrap();
    save_row(&table, "#...");
    let mut live = LiveFont::new(&path, &Options::new()).unwrap();
    fs::remove_file(&table).unwrap();
    await_error(&mut live, "font-table-WIDTH-HEIGHT.png");
    save_row(&table, ".#..");
    await_columns(&mut live, &[1, 5]);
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

/// Saves `fonts/font.png` in a folder, making both.
#[cfg(unix)]
fn save_in(folder: &Path, row: &str) {
    fs::create_dir_all(folder.join("fonts")).unwrap();
    save_row(&folder.join("fonts/font.png"), row);
}

#[cfg(unix)]
#[test]
fn a_folder_further_up_may_be_replaced() {
    let root = tempfile::tempdir().unwrap();
    let [assets, new, old] = ["assets", "new", "old"].map(|name| root.path().join(name));
    save_in(&assets, "#...");
    let mut live = LiveFont::new(assets.join("fonts/font.png"), &one_letter()).unwrap();

    save_in(&new, ".#..");
    fs::rename(&assets, old).unwrap();
    fs::rename(new, &assets).unwrap();
    await_columns(&mut live, &[1, 5]);
    save_in(&assets, "..#.");
    await_columns(&mut live, &[2, 6]);
}

#[cfg(unix)]
#[test]
fn any_link_on_the_way_may_be_retargeted() {
    let root = tempfile::tempdir().unwrap();
    let path = |name: &str| root.path().join(name);
    let link = |name, target| {
        std::os::unix::fs::symlink(target, path("draft")).unwrap();
        fs::rename(path("draft"), path(name)).unwrap();
    };
    save_in(&path("themes/one"), "#...");
    save_in(&path("themes/two"), ".#..");
    link("themes/current", "one");
    link("assets", "themes/current");
    let mut live = LiveFont::new(path("assets/fonts/../fonts/font.png"), &one_letter()).unwrap();

    link("themes/current", "../themes/two");
    await_columns(&mut live, &[1, 5]);
    save_in(&path("themes/two"), "..#.");
    await_columns(&mut live, &[2, 6]);
    link("assets", "assets");
    await_error(&mut live, "cannot read");
    link("assets", "themes/one");
    await_columns(&mut live, &[0, 4]);
    save_in(&path("themes/one"), "...#");
    await_columns(&mut live, &[3, 7]);
}

/// How many of this process's watches are on a folder.
#[cfg(target_os = "linux")]
fn watches_on(folder: &Path) -> usize {
    let inode =
        format!(" ino:{:x} ", std::os::unix::fs::MetadataExt::ino(&folder.metadata().unwrap()));
    let descriptors = fs::read_dir("/proc/self/fdinfo").unwrap().flatten();
    let facts = descriptors.filter_map(|entry| fs::read_to_string(entry.path()).ok());
    facts.map(|text| text.matches(&inode).count()).sum()
}

#[cfg(target_os = "linux")]
#[test]
fn reloading_leaves_no_watch_behind() {
    let root = tempfile::tempdir().unwrap();
    let path = |name: &str| root.path().join(name);
    let (mut live, assets) = (None, path("assets"));
    for (version, row) in [(0, "#..."), (1, ".#.."), (2, "..#."), (3, "...#")] {
        save_in(&path(&format!("v{version}")), row);
        std::os::unix::fs::symlink(format!("v{version}"), path("draft")).unwrap();
        fs::rename(path("draft"), &assets).unwrap();
        match &mut live {
            Some(live) => await_columns(live, &[version, version + 4]),
            None => {
                live = Some(LiveFont::new(assets.join("fonts/font.png"), &one_letter()).unwrap())
            }
        }
    }
    let folders = ["", "v0/fonts", "v1/fonts", "v2/fonts", "v3/fonts"].map(path);
    eventually(|| (folders.each_ref().map(|it| watches_on(it)) == [1, 0, 0, 0, 1]).then_some(()));
}
