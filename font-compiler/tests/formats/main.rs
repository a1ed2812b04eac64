//! Every font format, written here from the project's own glyphs and read back.

mod bdf;
mod bmfont;
mod bmfont_pages;
mod damage;
mod detection;
mod distance_fields;
mod font_builder;
mod gfx;
mod hex;
#[cfg(feature = "ttf")]
mod opentype;
mod options;
mod pcf;
mod playdate;
mod psf;
mod support;
mod windows;
mod writers;
