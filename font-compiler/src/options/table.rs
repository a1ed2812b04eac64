//! Every option, stated once. A row gives its field, its check, its flag and its text in `--help`
//! and in the macro's documentation.

use super::parse::{IMAGE_SIDE, LINE, SIDE};
use super::spec::{OptionSpec, Shape};
use super::{Ink, KerningPair, Subset, Value, Widths};
use crate::{charset::Charset, limits};

/// A row is `name: field's type = shape, example, check;`, under the heading of its group.
macro_rules! options {
    ($($group:literal {$(
        $(#[doc = $help:literal])+
        $name:ident: $type:ty = $shape:ident, $example:literal, |$given:ident| $check:expr;
    )+})+) => {
        /// How to read a font. Every option starts unset.
        #[derive(Clone, Debug, Default)]
        pub struct Options {
            /// The options that were set, as they were written.
            pub(crate) given: Vec<(&'static str, Value)>,
            $($(pub(crate) $name: $type,)+)+
        }

        /// Every option.
        pub const OPTIONS: &[OptionSpec] = &[$($(OptionSpec {
            name: stringify!($name),
            group: $group,
            help: concat!($($help),+).trim_ascii_start(),
            example: $example,
            shape: Shape::$shape,
            store: |options, $given| $check.map(|value| options.$name = value.into()),
        },)+)+];
    };
}

options! {
    "For a sheet" {
        /// Cell size of a grid. Alone, it also serves a tileset, which has no characters. Spare
        /// pixels at the right and bottom are ignored, but a last row or column with ink may be two
        /// pixels short.
        cell: Option<[usize; 2]> = Size, "(8, 16)", |it| it.pair(1..=SIDE);
        /// Top left corner of the first cell.
        origin: Option<[usize; 2]> = Point, "(8, 8)", |it| it.pair(0..=IMAGE_SIDE);
        /// Space between cells.
        gap: Option<[usize; 2]> = Point, "(1, 1)", |it| it.pair(0..=IMAGE_SIDE);
        /// Cells in a row. Default: as many as fit.
        columns: Option<usize> = Number, "32", |it| it.number::<usize>(1..=limits::GLYPHS as i64);
        /// Cells run down the columns, not along the rows.
        by_column: Option<bool> = Switch, "true", |it| it.switch();
        /// The colour that frames each glyph or splits one strip. With `cell`, it pads each cell to
        /// its glyph's width. If it is the background, each run of inked columns is a glyph, and
        /// `spacing` defaults to 1.
        separator: Option<u32> = Color, "\"#ffff00\"", |it| it.color();
        /// The characters in reading order. A line break moves to the next row, `\0` skips a cell,
        /// and a repeated character keeps its first cell. `""` names none, for a tileset. It
        /// needs no other option: the cut that fits these characters is found.
        chars: Option<String> = Text, "\"abc\"", |it| it.characters();
        /// `ascii`, `cp437` (with its pictures), `tcod`, or a one-byte encoding such as `latin1`,
        /// `koi8-r` or `cp850`. It orders a sheet, or overrides the encoding that a font states.
        charset: Option<Charset> = Name, "\"cp437\"", |it| it.charset();
        /// Code of the first cell. Default: 0 for `cp437` and `tcod`, else worked out. With no
        /// `charset` it maps ASCII only.
        first: Option<u32> = Number, "32", |it| it.first();
        /// Advances: a list in cell order, or the name of a Bitmap Font Builder file beside the
        /// sheet (an INI, or 256 `u16`s), by code. With `cell`, the whole cell is drawn. Without,
        /// one strip is cut edge to edge. A cell with no width, or 0, is unmapped.
        widths: Option<Widths> = Widths, "[3, 4]", |it| it.widths();
        /// With `widths` and `cell`: each glyph is in the middle of its cell, not at the left.
        centered: bool = Switch, "true", |it| it.switch();
        /// Trim each cell to its ink. `spacing` then defaults to 1.
        proportional: bool = Switch, "true", |it| it.switch();
        /// The colour that is not ink. Default: that of the space, else transparency if there is
        /// any, else the commonest colour.
        background: Option<u32> = Color, "\"#ff00ff\"", |it| it.color();
        /// A `"mask"` takes the style's colour, and `"color"` keeps the font's own. Default: a mask
        /// if the characters have one colour, or the sheet is opaque greys on black or white.
        ink: Option<Ink> = Ink, "\"mask\"", |it| it.ink();
    }
    "For any font" {
        /// Added to every advance. It may be negative. Default: 0, or for a sheet in an order of its
        /// own, what keeps its letters apart.
        spacing: Option<i16> = Number, "1", |it| it.number::<i16>(-SIDE..=SIDE);
        /// The whole advance of a space, whether or not the font has one.
        space_width: Option<u16> = Number, "3", |it| it.number::<u16>(0..=SIDE);
        /// The distance between lines. Glyphs keep their distance from the top of the line.
        line_height: Option<u16> = Number, "12", |it| it.number::<u16>(1..=LINE);
        /// From the top of the line down to the baseline. Glyphs that the file places on its
        /// baseline (OpenType, BDF, PCF, GFX) move with it, and the others stay.
        baseline: Option<i16> = Number, "10", |it| it.number::<i16>(0..=LINE);
        /// A missing or blank letter takes its other case.
        fold_case: bool = Switch, "true", |it| it.switch();
        /// Drawn for a missing character. Default: the font's own, else U+FFFD, else `?`, else a
        /// space.
        fallback: Option<char> = Char, "'?'", |it| it.character();
        /// Keep only these characters, and the space. One that is named singly must be in the font.
        subset: Option<Subset> = Subset, "['a'..='z', \"äö\"]", |it| it.subset();
        /// Keep only what the font has of the characters that these files need, and any `subset`.
        /// They are plain text, Fluent, PO, CSV or JSON, and are found as the font's own path is.
        subset_files: Vec<String> = Files, "[\"ja.txt\", \"de.ftl\"]", |it| it.strings();
        /// Pixels to add between two characters, in place of the font's own amount.
        kerning: Vec<KerningPair> = Kerning, "[(\"AV\", -1)]", |it| it.kerning();
    }
    "For other formats" {
        /// The images of a BMFont, beside it, in place of those that it names. Default: those, else
        /// the images with the font's own name.
        pages: Vec<String> = Files, "\"font.png\"", |it| it.strings();
        /// Pixels per em for OpenType and distance fields; rows in a glyph for `.hex` (default 16)
        /// and `.fon`.
        size: Option<u32> = Number, "16", |it| it.number::<u32>(1..=SIDE);
        /// For OpenType: `false` gives one bit a pixel.
        antialias: Option<bool> = Switch, "false", |it| it.switch();
        /// For OpenType: features to add to the usual ones. `-kern` takes one away, and `cv01=2`
        /// picks a variant.
        features: Vec<String> = Names, "[\"liga\", \"tnum\"]", |it| it.strings();
        /// For a variable font: from 1 to 1000. Default: 400, or the nearest that it has.
        weight: Option<u16> = Number, "700", |it| it.number::<u16>(1..=1000);
        /// For an OpenType collection: which of its fonts, from 0.
        face: Option<u32> = Number, "2", |it| it.number::<u32>(0..=SIDE);
    }
}
