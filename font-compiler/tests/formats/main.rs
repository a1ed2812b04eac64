//! Every font format, written here from the project's own glyphs and read back.

mod bdf;
mod bmfont;
mod bmfont_pages;
mod damage;
mod detection;
mod hex;
#[cfg(feature = "ttf")]
mod opentype;
mod pcf;
mod psf;
mod support;
mod writers;
