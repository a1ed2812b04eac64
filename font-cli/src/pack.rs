//! `bitfont pack`: an image as an array of bits, for programs in other languages.

use std::path::PathBuf;

use base64::prelude::{BASE64_STANDARD, Engine};
use clap::{Args, ValueEnum};
use font_compiler::Picture;

use crate::font_args::{InkFlags, with_flag_hint};
use crate::{Result, output};

/// Print a whole image at one bit a pixel, as source code for other stacks
///
/// The pixels run row by row with no padding, 64 to a word, the first in the top bit. A bit is set
/// where the ink is at least half solid.
#[derive(Args)]
pub struct Pack {
    /// A PNG, BMP, GIF or TGA image
    image: PathBuf,
    /// What to print
    #[arg(long = "as", value_name = "FORM")]
    form: Form,
    #[command(flatten)]
    flags: InkFlags,
}

#[derive(Clone, Copy, ValueEnum)]
enum Form {
    /// An array of uint64_t
    C,
    /// An array of u64
    Rust,
    /// The same words as big-endian bytes
    Base64,
}

impl Pack {
    pub fn run(self) -> Result<()> {
        let picture =
            font_compiler::read_ink(&self.image, &self.flags.0).map_err(with_flag_hint)?;
        let Picture { width, height, pixels } = picture;
        let words: Vec<u64> = pixels.chunks(64).map(word_of).collect();
        let count = words.len();
        let note = format!("{width} by {height} pixels, row by row, the first in the top bit.");
        output::print(&match self.form {
            Form::C => format!(
                "/* {note} */\n#include <stdint.h>\n\
                 static const uint64_t font_bits[{count}] = {{\n{}}};\n",
                lines_of(&words)
            ),
            Form::Rust => format!(
                "/// {note}\npub static FONT_BITS: [u64; {count}] = [\n{}];\n",
                lines_of(&words)
            ),
            Form::Base64 => {
                let bytes: Vec<u8> = words.iter().flat_map(|word| word.to_be_bytes()).collect();
                BASE64_STANDARD.encode(bytes) + "\n"
            }
        })
    }
}

fn word_of(pixels: &[u32]) -> u64 {
    let bits = pixels.iter().map(|pixel| u64::from(pixel & 0xff >= 0x80));
    bits.zip((0..64).rev()).map(|(bit, place)| bit << place).sum()
}

fn lines_of(words: &[u64]) -> String {
    let line = |words: &[u64]| {
        format!("   {}\n", words.iter().map(|word| format!(" {word:#018x},")).collect::<String>())
    };
    words.chunks(4).map(line).collect()
}
