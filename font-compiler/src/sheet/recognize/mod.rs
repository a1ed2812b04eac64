//! Recognises letters, digits and punctuation in the cells of a sheet.
//!
//! A `View` tells ink from ground, and a layout cuts it into a `Specimen` of glyphs. Their shapes
//! are compared with models to find `Run`s of alphabets.
//!
//! The macro runs unoptimised, so the innermost loops are plain `while` loops.

mod accents;
mod alphabet;
mod mask;
mod models;
mod punctuation;
mod runs;
mod shape;
mod specimen;
mod view;

pub(super) use accents::shows_cp437;
pub(super) use alphabet::{Flaw, Match, Verdict};
pub(super) use mask::Mask;
pub(super) use punctuation::{Style, shows_ascii};
pub(super) use runs::{Run, compare};
pub(super) use specimen::{Glyph, Specimen};
pub(super) use view::View;

pub(super) const CAPITALS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
pub(super) const SMALL: &str = "abcdefghijklmnopqrstuvwxyz";
pub(super) const DIGITS: &str = "0123456789";
