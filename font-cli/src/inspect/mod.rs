//! `bitfont inspect`: what was understood of a font.

mod coverage;
mod markup;
mod pictures;
mod summary;

use std::path::PathBuf;

use clap::Args;
use font_runtime::Font;

use crate::{Result, font_args::FontArgs, output};

/// Report what was understood of a font, and print the macro call to paste
#[derive(Args)]
#[command(after_help = "Examples:
  bitfont inspect font.png --cell=8x8 --first=32 --overlay=grid.png
  bitfont inspect font.bdf dialogue/*.txt")]
pub struct Inspect {
    #[command(flatten)]
    font: FontArgs,
    /// Text, Fluent, PO, CSV or JSON files: list the characters that the font lacks, and exit 1 if there are any
    #[arg(value_name = "TEXT_FILE")]
    texts: Vec<PathBuf>,
    /// A fallback font for that check, read with no options. Repeat it for more
    #[arg(long, value_name = "FONT")]
    with: Vec<PathBuf>,
    /// Also list the broken tags in those files. Name the game's own tags, colours, fonts and icons to refuse all others
    #[arg(long, value_name = "NAME,…", num_args = 0..=1, require_equals = true, value_delimiter = ',', requires = "texts")]
    markup: Option<Vec<String>>,
    /// Write every glyph, enlarged and labelled, with its advance and baseline
    #[arg(long, value_name = "FILE.png")]
    specimen: Option<PathBuf>,
    /// For a sheet: write it enlarged, with each cell framed and labelled with its character
    #[arg(long, value_name = "FILE.png")]
    overlay: Option<PathBuf>,
}

impl Inspect {
    pub fn run(self) -> Result<()> {
        let (compiled, mut inputs) = self.font.compile()?;
        inputs.extend(self.texts.iter().map(|path| font_compiler::file_and_column(path).0));
        let mut fallbacks = Vec::new();
        for path in &self.with {
            let (fallback, files) = font_compiler::compile_tracked(path, &Default::default());
            fallbacks.push(fallback?);
            inputs.extend(files);
        }
        for path in self.specimen.iter().chain(&self.overlay) {
            output::check_not_input(path, &inputs)?;
        }
        output::print(&summary::describe(&self.font, &compiled))?;
        if let Some(path) = &self.specimen {
            output::save_png(&pictures::specimen(Font::__from_any_words(&compiled.words))?, path)?;
        }
        if let Some(path) = &self.overlay {
            if self.specimen.as_ref().is_some_and(|other| output::is_same_file(path, other)) {
                return Err("--specimen and --overlay name one file\ngive each its own".into());
            }
            let sheet = compiled.sheet.as_ref().ok_or_else(|| {
                let name = self.font.path.display();
                format!("{name} is not an image sheet, so it has no cells\nuse --specimen")
            })?;
            let picture = font_compiler::read_picture(&self.font.path)?;
            output::save_png(&pictures::overlay(&picture, &sheet.cells)?, path)?;
        }
        let fonts =
            [&compiled].into_iter().chain(&fallbacks).map(|it| Font::__from_any_words(&it.words));
        let covered = coverage::check(&Vec::from_iter(fonts), &self.font.path, &self.texts);
        let tagged = self.markup.map_or(Ok(()), |names| markup::check(&self.texts, &names));
        covered.and(tagged)
    }
}
