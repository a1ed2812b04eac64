//! The way from a file to packed words.

use std::path::{Path, PathBuf};

use font_format::GlyphSet;

use crate::files::{Files, Resolver};
use crate::formats::{self, Reading};
use crate::options::{Options, Value};
use crate::picture::{self, Picture};
use crate::sheet::{self, SheetReport};
use crate::{Error, finish, limits, translation};

/// A packed font, and what was understood of its file.
#[derive(Clone, Debug)]
pub struct Compiled {
    /// The font, as `font-format` reads it.
    pub words: Vec<u64>,
    /// The kind of file, as `BDF` or `PNG sheet`.
    pub format: String,
    /// The options that were worked out rather than given.
    pub inferred: Vec<(&'static str, Value)>,
    /// What else the reader chose, or left out.
    pub notes: Vec<String>,
    /// How an image sheet was cut.
    pub sheet: Option<SheetReport>,
}

/// Compiles the font at `path`.
pub fn compile(path: &Path, options: &Options) -> Result<Compiled, Error> {
    compile_tracked(path, options).0
}

/// Compiles the font at `path`, and gives the absolute path of each file that was read or missed.
pub fn compile_tracked(path: &Path, options: &Options) -> (Result<Compiled, Error>, Vec<PathBuf>) {
    let mut files = Files::beside(path);
    let compiled = files.read_path(path).and_then(|bytes| compile_file(bytes, options, &mut files));
    (compiled, files.tried)
}

/// Compiles a font that is one file, from its bytes.
pub fn compile_bytes(bytes: &[u8], options: &Options) -> Result<Compiled, Error> {
    compile_file(bytes.to_vec(), options, &mut Files::default())
}

/// Compiles the font called `name` from its bytes, and asks `resolver` for the files beside it.
pub fn compile_resolved(
    name: &str,
    bytes: &[u8],
    options: &Options,
    resolver: Resolver,
) -> Result<Compiled, Error> {
    compile_file(bytes.to_vec(), options, &mut Files::resolved(name, resolver))
}

/// Reads an image, and applies the ink rules to the whole of it.
pub fn read_ink(path: &Path, options: &Options) -> Result<Picture, Error> {
    let mut picture = Picture::decode(&read_bytes(path)?, &path.to_string_lossy())?;
    crate::ink::apply(&mut picture, options).map_err(|error| error.in_file(path))?;
    Ok(picture)
}

/// Reads an image or a raw dump as it is.
pub fn read_picture(path: &Path) -> Result<Picture, Error> {
    let bytes = read_bytes(path)?;
    let dump = || sheet::dump::picture(&bytes).filter(|_| !picture::has_signature(&bytes));
    Picture::decode(&bytes, &path.to_string_lossy()).or_else(|error| dump().ok_or(error))
}

fn read_bytes(path: &Path) -> Result<Vec<u8>, Error> {
    formats::gunzip(Files::default().read_path(path)?).map_err(|error| error.in_file(path))
}

fn compile_file(bytes: Vec<u8>, options: &Options, files: &mut Files) -> Result<Compiled, Error> {
    let mut options = options.clone();
    if !options.subset_files.is_empty() {
        let used = translation::Used::by(&options.subset_files, files);
        options.subset.get_or_insert_default().used =
            used.map_err(|it| it.blame("subset_files"))?;
    }
    read_and_pack(bytes, &options, files).map_err(|error| error.in_file(&files.name))
}

fn read_and_pack(bytes: Vec<u8>, options: &Options, files: &mut Files) -> Result<Compiled, Error> {
    if bytes.len() > limits::FILE_BYTES {
        return Err(limits::file_too_large());
    }
    let bytes = formats::gunzip(bytes)?;
    let (reading, format, sheet) = match formats::detect(&bytes)? {
        Some(format) => {
            refuse_others(options, format.options, format.name)?;
            ((format.read)(&bytes, options, files)?, format.name.to_owned(), None)
        }
        None => {
            let (format, (set, report)) = read_sheet(&bytes, options, files)?;
            (Reading { inferred: report.inferred.clone(), ..set.into() }, format, Some(report))
        }
    };
    let Reading { mut set, inferred, notes } = reading;
    let mut options = options.clone();
    for (name, value) in &inferred {
        options.set(name, value.clone())?;
    }
    finish::finish(&mut set, &options)?;
    Ok(Compiled { words: font_format::pack(set), format, inferred, notes, sheet })
}

/// Reads an image, or else a raw dump, and gives the name of its format.
fn read_sheet(
    bytes: &[u8],
    options: &Options,
    files: &mut Files,
) -> Result<(String, (GlyphSet, SheetReport)), Error> {
    let size = picture::size_of(bytes);
    let may_be_dump = size.is_none() && !picture::has_signature(bytes);
    let image = size.map_or(Ok(()), |size| sheet::check_size(size, options));
    let (format, sheet) = match image.and_then(|()| Picture::decode(bytes, &files.name)) {
        Ok(picture) => (
            format!("{} sheet", picture::format_name(bytes)),
            sheet::read(&picture, options, files),
        ),
        Err(error) if may_be_dump => {
            ("raw dump".to_owned(), sheet::read_dump(bytes, options, files).ok_or(error)?)
        }
        Err(error) => return Err(error),
    };
    refuse_others(options, sheet::OPTIONS, &format)?;
    Ok((format, sheet?))
}

/// Refuses an option that means nothing for this kind of file.
fn refuse_others(options: &Options, own: &[&str], format: &str) -> Result<(), Error> {
    let taken = [own, finish::OPTIONS].concat();
    // A switch that is off asks for nothing, unless its default is on.
    let asks = |name, value: &Value| name == "antialias" || *value != Value::Bool(false);
    match options.given.iter().find(|(name, value)| !taken.contains(name) && asks(*name, value)) {
        Some((name, _)) => Err(Error::new(format!(
            "`{name}` means nothing for this file ({format})\nleave it out; the file takes {}",
            taken.join(", ")
        ))
        .blame(name)),
        None => Ok(()),
    }
}
