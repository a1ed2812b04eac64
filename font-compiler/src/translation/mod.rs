//! The text in a translator's files, and what it needs of a font.
//!
//! A subset errs on the side of more, and the check on the side of less. So a passage that only may
//! be drawn counts for the first, but not for the second.

mod escapes;
mod fluent;
mod gettext;
mod json;
mod needs;
mod passage;
mod subset;
mod table;

use std::path::{Path, PathBuf};

pub use needs::{Need, needs_of};
pub use passage::Passage;
pub(crate) use subset::Used;

use crate::Error;
use crate::files::Files;
use crate::formats::text::decode_exactly;

/// The extensions of formats that have no reader here, but in which a backslash or `&` starts an escape.
const ESCAPED: [&str; 12] = [
    "properties",
    "yaml",
    "yml",
    "toml",
    "ron",
    "xml",
    "xlf",
    "xliff",
    "resx",
    "strings",
    "ts",
    "lua",
];

/// The passages of each of some files.
pub fn passages_of(paths: &[impl AsRef<Path>]) -> Result<Vec<Vec<Passage>>, Error> {
    paths.iter().map(|path| read(path.as_ref(), &mut Files::default())).collect()
}

/// The file that a translation's path names, and the column if it is as `strings.csv#ja`.
pub fn file_and_column(path: &Path) -> (PathBuf, Option<&str>) {
    let name = path.file_name().and_then(|name| name.to_str());
    let is_table = |file: &str| matches!(&*extension_of(file.as_ref()), "csv" | "tsv");
    match name.and_then(|name| name.rsplit_once('#')).filter(|(file, _)| is_table(file)) {
        Some((file, column)) => (path.with_file_name(file), Some(column)),
        None => (path.to_owned(), None),
    }
}

fn extension_of(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

fn read(path: &Path, files: &mut Files) -> Result<Vec<Passage>, Error> {
    let (file, column) = file_and_column(path);
    parse(&files.read_translation(&file)?, &extension_of(&file), column)
        .map_err(|it| it.in_file(file))
}

fn parse(bytes: &[u8], extension: &str, column: Option<&str>) -> Result<Vec<Passage>, Error> {
    let text = decode_exactly(bytes)?;
    if text.contains('\0') {
        return Err(Error::new("the file is not text, or is UTF-16 with no BOM\nsave it as UTF-8"));
    }
    let mut passages = match extension {
        "json" | "jsonc" | "arb" => json::read(&text, extension == "arb")?,
        "po" | "pot" => gettext::read(&text)?,
        "ftl" => fluent::read(&text)?,
        "csv" => table::read(&text, table::delimiter_of(&text), column)?,
        "tsv" => table::read(&text, b'\t', column)?,
        _ => (1..).zip(text.lines()).map(|(number, line)| Passage::new(number, line)).collect(),
    };
    // A game may read escapes in any text.
    for index in 0..passages.len() {
        if let Some(text) = escapes::decoded(&passages[index].text) {
            let is_drawn = ESCAPED.contains(&extension);
            passages[index].is_drawn &= !is_drawn;
            passages.push(Passage { is_drawn, ..Passage::new(passages[index].line_at(0), &text) });
        }
    }
    Ok(passages)
}
