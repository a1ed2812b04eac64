//! Finding what some fonts cannot draw of a translation. It is `const`, so that it can fail a build.

use font_format::is_right_to_left;

use super::chars::Chars;
use super::face::Face;
use super::kind::Kind;
use super::shaper::{Fonts, Shaper};
use crate::Font;

/// Not public API: why a character is not drawn rightly.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Cause {
    /// No font has it.
    Missing,
    /// Its font was shaped, but not with this cluster.
    UnknownCluster,
    /// Its font has no rules for shaping.
    BitmapFont,
    /// The `rtl` feature is off.
    RightToLeft,
}

impl Cause {
    /// What to do about it.
    pub const fn advice(self) -> &'static str {
        match self {
            Self::Missing => "add them to a font, or add a fallback font that has them",
            Self::UnknownCluster => {
                "a font has the shapes that its `subset_files` use, so name the text's file there"
            }
            Self::BitmapFont => {
                "those need shaping, and a bitmap font has no rules for that: use an OpenType font"
            }
            Self::RightToLeft => {
                "this runs right to left, which needs the `rtl` feature of font-runtime"
            }
        }
    }
}

/// Not public API: the faults in drawing one of a translation's needs.
pub struct Faults<'a> {
    /// The first is the text's own, and the rest are its fallbacks.
    fonts: &'a [Font<'a>],
    shaper: Option<Shaper<'a>>,
    is_stretch: bool,
    /// Whether the text has had a letter. A mark with none before it needs only its glyph.
    has_letter: bool,
}

impl<'a> Faults<'a> {
    /// For one cluster, or for a whole stretch of joined letters.
    pub const fn new(fonts: &'a [Font<'a>], text: &'a str, is_stretch: bool) -> Self {
        let shaper = match fonts {
            [font, fallbacks @ ..] if !is_stretch || any_joins_by_word(fonts) => {
                let fonts = Fonts::new(Face::new(font.packed, None), fallbacks);
                Some(Shaper::new(Chars::new(text, &[]), fonts))
            }
            _ => None,
        };
        Self { fonts, shaper, is_stretch, has_letter: false }
    }

    /// The next character that is not drawn rightly.
    pub const fn next(&mut self) -> Option<(char, Cause)> {
        while let Some(shaper) = &mut self.shaper
            && let Some(cluster) = shaper.next()
        {
            self.has_letter |= matches!(cluster.kind, Kind::Letter);
            let Some(character) = cluster.lacks else {
                if !cfg!(feature = "rtl") && is_right_to_left(cluster.character) {
                    return Some((cluster.character, Cause::RightToLeft));
                }
                continue;
            };
            // The cluster's own font comes first, if it has the character.
            let (mut index, mut owner) = (self.fonts.len(), None);
            while index != 0 {
                index -= 1;
                if self.fonts[index].packed.find(character).is_some() {
                    owner = Some(self.fonts[index].packed);
                    if index == cluster.font.saturating_sub(1) as usize {
                        break;
                    }
                }
            }
            let Some(owner) = owner else { return Some((character, Cause::Missing)) };
            let is_left_to_stretch =
                !self.is_stretch && owner.joins_by_word() && cluster.properties.is_cursive();
            if self.has_letter && !is_left_to_stretch {
                let cause =
                    if owner.is_from_shaper() { Cause::UnknownCluster } else { Cause::BitmapFont };
                return Some((character, cause));
            }
        }
        None
    }
}

const fn any_joins_by_word(fonts: &[Font]) -> bool {
    matches!(fonts, [first, rest @ ..] if first.packed.joins_by_word() || any_joins_by_word(rest))
}
