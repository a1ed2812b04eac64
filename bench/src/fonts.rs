//! Other people's fonts and words, read from where Debian installs them.

use crate::cargo;
use anyhow::{Result, ensure};
use font_runtime::{Font, load::Options};
use std::path::Path;

/// A file and the Debian package that holds it.
#[derive(Clone, Copy)]
pub struct Installed {
    path: &'static str,
    package: &'static str,
}

pub const DEJAVU_MONO: Installed = Installed {
    path: "/usr/share/fonts/truetype/dejavu/DejaVuSansMono.ttf",
    package: "fonts-dejavu-core",
};
pub const DEJAVU_SANS: Installed = Installed {
    path: "/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf",
    package: "fonts-dejavu-core",
};
pub const NOTO_DEVANAGARI: Installed = Installed {
    path: "/usr/share/fonts/truetype/noto/NotoSansDevanagari-Regular.ttf",
    package: "fonts-noto-core",
};
const HINDI_CATALOG: Installed =
    Installed { path: "/usr/share/locale/hi/LC_MESSAGES/glib20.mo", package: "libglib2.0-data" };
pub const UNIFONT_HEX: Installed =
    Installed { path: "/usr/share/unifont/unifont.hex", package: "unifont" };
const UNIFONT_OUTLINES: Installed =
    Installed { path: "/usr/share/fonts/opentype/unifont/unifont.otf", package: "fonts-unifont" };
pub const FIXED_6X10: Installed =
    Installed { path: "/usr/share/fonts/X11/misc/6x10-ISO8859-1.pcf.gz", package: "xfonts-base" };
pub const FIXED_8X13: Installed =
    Installed { path: "/usr/share/fonts/X11/misc/8x13.pcf.gz", package: "xfonts-base" };
pub const FIXED_10X20: Installed =
    Installed { path: "/usr/share/fonts/X11/misc/10x20-ISO8859-1.pcf.gz", package: "xfonts-base" };

impl Installed {
    pub fn path(self) -> Result<&'static Path> {
        let Self { path, package } = self;
        ensure!(Path::new(path).exists(), "{path} is missing; install Debian's {package}");
        Ok(Path::new(path))
    }

    /// The font as the macro would pack it. It lives as long as the program, as a constant does.
    pub fn pack(self, options: Options) -> Result<Font<'static>> {
        Ok(Box::leak(Box::new(options.load(self.path()?)?)).font())
    }
}

/// The words of a real Hindi translation, each as often as it has them.
pub fn hindi_words() -> Result<&'static [&'static str]> {
    let catalog = String::from_utf8_lossy(&std::fs::read(HINDI_CATALOG.path()?)?).into_owned();
    let words = catalog.leak().split(|it| !('\u{900}'..='\u{97f}').contains(&it));
    Ok(Vec::from_iter(words.filter(|word| !word.is_empty())).leak())
}

/// One typeface, in the form that we take and in the form that the peers take.
#[derive(Clone, Copy)]
pub struct Face {
    pub bitmap: Font<'static>,
    pub outlines: &'static [u8],
    /// The size at which the outlines are as large as the bitmaps.
    pub pixels_per_em: f32,
    /// Whether it kerns or joins.
    pub needs_shaping: bool,
}

impl Face {
    /// Cells of 8x16.
    pub fn mono() -> Result<Self> {
        // DejaVu Sans Mono advances 1,233 units of 2,048 to the em.
        Self::new(font_runtime::fonts::MONO, DEJAVU_MONO, 8.0 * 2048.0 / 1233.0)
    }

    pub fn proportional() -> Result<Self> {
        let bitmap = DEJAVU_SANS.pack(Options::new().size(14).subset_range(' '..='~'))?;
        Ok(Self { needs_shaping: true, ..Self::new(bitmap, DEJAVU_SANS, 14.0)? })
    }

    pub fn scalable() -> Result<Self> {
        let outlines = DEJAVU_SANS.pack(Options::new().subset_range(' '..='~'))?;
        Ok(Self { needs_shaping: true, ..Self::new(outlines, DEJAVU_SANS, 16.0)? })
    }

    pub fn hindi() -> Result<Self> {
        let translation = cargo::scratch("hi.txt")?;
        std::fs::write(&translation, hindi_words()?.join(" "))?;
        let options = Options::new().size(14).subset_files(&[translation]);
        let bitmap = NOTO_DEVANAGARI.pack(options)?;
        Ok(Self { needs_shaping: true, ..Self::new(bitmap, NOTO_DEVANAGARI, 14.0)? })
    }

    pub fn arabic() -> Result<Self> {
        let ranges = [' '..='~', '\u{600}'..='\u{6ff}', '\u{fe70}'..='\u{fefc}'];
        let options = ranges.into_iter().fold(Options::new().size(14), Options::subset_range);
        Ok(Self {
            needs_shaping: true,
            ..Self::new(DEJAVU_SANS.pack(options)?, DEJAVU_SANS, 14.0)?
        })
    }

    pub fn unifont() -> Result<Self> {
        Self::new(UNIFONT_HEX.pack(Options::new())?, UNIFONT_OUTLINES, 16.0)
    }

    fn new(bitmap: Font<'static>, outlines: Installed, pixels_per_em: f32) -> Result<Self> {
        let outlines = std::fs::read(outlines.path()?)?.leak();
        Ok(Self { bitmap, outlines, pixels_per_em, needs_shaping: false })
    }
}
