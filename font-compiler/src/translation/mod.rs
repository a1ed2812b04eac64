//! What the files of a translation need of a font.

mod needs;
mod passages;

use std::path::Path;

pub use needs::Need;
use needs::Needs;

use crate::Error;
use crate::files::Files;

/// Each distinct thing that drawing some files will need, in the order of first use.
pub fn needs_of(paths: &[impl AsRef<Path>]) -> Result<Vec<Need>, Error> {
    read(paths, &mut Files::default())
}

/// Every character that a font could use to draw some files, sorted.
pub(crate) fn characters_for(paths: &[String], files: &mut Files) -> Result<Vec<char>, Error> {
    Ok(needs::characters_for(&read(paths, files)?))
}

fn read(paths: &[impl AsRef<Path>], files: &mut Files) -> Result<Vec<Need>, Error> {
    let mut needs = Needs::new();
    for (file, path) in paths.iter().map(AsRef::as_ref).enumerate() {
        let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        let visit = &mut |line, passage: &str| needs.add(passage, file, line);
        passages::read(&files.read_path(path)?, &extension, visit)
            .map_err(|it| it.in_file(path))?;
    }
    Ok(needs.list)
}
