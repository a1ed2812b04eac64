//! `bitfont covers`: what `assert_covers!` checks.

use std::path::PathBuf;

use clap::Args;
use font_compiler::Options;
use font_runtime::{Font, load};

use crate::Result;
use crate::font_args::FontArgs;

/// Lists the characters that a translation needs and a font lacks
#[derive(Args)]
pub struct Covers {
    #[command(flatten)]
    font: FontArgs,
    /// Plain text, Fluent, PO, CSV or JSON
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
    /// A fallback font, which is read with no options. Repeat it for more
    #[arg(long, value_name = "FONT")]
    with: Vec<PathBuf>,
}

impl Covers {
    pub fn run(self) -> Result<()> {
        let mut compiled = vec![self.font.compile()?.0];
        for path in &self.with {
            compiled.push(font_compiler::compile(path, &Options::default())?);
        }
        let fonts: Vec<Font> = compiled.iter().map(|it| Font::__from_words(&it.words)).collect();
        Ok(load::check_covers(&fonts, &self.files)?)
    }
}
