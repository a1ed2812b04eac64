//! Font files other than image sheets, told apart by their contents.

mod bitmap;
mod bmfont;
mod collect;
mod cursor;
mod detect;
mod gzip;
mod hex;
#[cfg(feature = "ttf")]
mod opentype;
mod place;
mod psf;
mod text;
mod x11;

use font_format::GlyphSet;

use crate::{Error, Options, files::Files};
use bmfont::Form;
pub(crate) use detect::detect;
pub(crate) use gzip::gunzip;

/// A reader's `fallback` when the font names no default glyph.
pub(crate) const NO_FALLBACK: usize = usize::MAX;

/// A kind of font file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Format {
    BmFont(Form),
    Bdf,
    Pcf,
    Psf,
    Hex,
    OpenType,
    /// Known only well enough to say what to use instead.
    Unread {
        name: &'static str,
        advice: &'static str,
    },
}

impl Format {
    /// The name that messages use.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::BmFont(Form::Text) => "BMFont (text)",
            Self::BmFont(Form::Xml) => "BMFont (XML)",
            Self::BmFont(Form::Json) => "BMFont (JSON)",
            Self::BmFont(Form::Binary) => "BMFont (binary)",
            Self::Bdf => "BDF",
            Self::Pcf => "PCF",
            Self::Psf => "PSF",
            Self::Hex => "Unifont hex",
            Self::OpenType => "OpenType",
            Self::Unread { name, .. } => name,
        }
    }

    /// The options that this format takes besides those of every font.
    pub(crate) fn options(self) -> &'static [&'static str] {
        match self {
            Self::BmFont(_) => &["charset", "background", "ink"],
            Self::Bdf | Self::Pcf | Self::Psf => &["charset"],
            Self::Hex => &["size"],
            Self::OpenType => &["size", "antialias"],
            // The user should hear of the format, not of an option that was meant for it.
            Self::Unread { .. } => &["size", "antialias", "charset", "background", "ink"],
        }
    }

    /// Reads the font.
    pub(crate) fn read(
        self,
        bytes: &[u8],
        options: &Options,
        files: &mut Files,
    ) -> Result<GlyphSet, Error> {
        match self {
            Self::BmFont(form) => bmfont::read(form, bytes, options, files),
            Self::Bdf => x11::bdf::read(bytes, options),
            Self::Pcf => x11::pcf::read(bytes, options),
            Self::Psf => psf::read(bytes, options),
            Self::Hex => hex::read(bytes, options),
            #[cfg(feature = "ttf")]
            Self::OpenType => opentype::read(bytes, options),
            #[cfg(not(feature = "ttf"))]
            Self::OpenType => Err(Error::new(
                "TrueType and OpenType fonts need the `ttf` feature\n\
                 add `features = [\"ttf\"]` to font-runtime in Cargo.toml",
            )),
            Self::Unread { name, advice } => {
                Err(Error::new(format!("the file is a {name}, which is not read\n{advice}")))
            }
        }
    }
}
