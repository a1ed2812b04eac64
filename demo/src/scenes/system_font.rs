//! A font of the system's for Hindi, which the project's own fonts lack.

use font_runtime::Font;

/// The first that is installed, shaped for the words of `text`. It is read once.
#[cfg(not(target_family = "wasm"))]
pub fn for_hindi(text: &str) -> Option<Font<'static>> {
    use font_runtime::load::{LoadedFont, Options};
    use std::sync::OnceLock;

    const FAMILIES: [&str; 4] =
        ["Noto Sans Devanagari", "Nirmala UI", "Kohinoor Devanagari", "Lohit Devanagari"];
    static FONT: OnceLock<Option<LoadedFont>> = OnceLock::new();

    let load = || {
        let mut installed = fontdb::Database::new();
        installed.load_system_fonts();
        let families = &FAMILIES.map(fontdb::Family::Name);
        let found = installed.query(&fontdb::Query { families, ..Default::default() })?;
        let options = Options::new().subset_files(&["hi.txt"]);
        let loaded = installed.with_face_data(found, |bytes, face| {
            options.face(face).load_bytes_with("the system's font", bytes, |_| Ok(text.into()))
        })?;
        loaded.inspect_err(|error| eprintln!("The dialogue is not shown in Hindi: {error}")).ok()
    };
    FONT.get_or_init(load).as_ref().map(LoadedFont::font)
}

/// A page cannot read the system's fonts.
#[cfg(target_family = "wasm")]
pub fn for_hindi(_: &str) -> Option<Font<'static>> {
    None
}
