//! The shaders' sources, after the constants that they share with the Rust code.

use alloc::string::String;
use core::fmt::Write;

use super::instance::{
    BILLBOARD, FIRST_ROW_SHIFT, HEIGHT_SHIFT, POSITION_BIAS, RANK_SHIFT, RECORD_TEXELS,
    RECORDS_IN_ROW, RECTANGLE, RULE, SCALE_SHIFT, SIGN, SMOOTH, SNAPS_TO_SCREEN, SPRITE_MASK,
    STEPS_SHIFT,
};
use crate::atlas::PAGE_SIDE;
use crate::atlas::sprite::{COLORED, HARD_BOTTOM, HARD_LEFT, HARD_RIGHT, HARD_TOP, REDUCED};
use crate::bitmap::{REDUCTION, WIDEST_FOOTPRINT_PERCENT};
use crate::grid::cell::{BLANK, GLYPH, LEFT_HALF, MARK, RIGHT_HALF};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Shader {
    /// Upright glyphs of a mask at a whole scale.
    Plain,
    /// Any quad of a mask on the screen that is not shrunk, in one sample a pixel.
    Enlarging,
    /// Any quad.
    General,
    Grid,
}

/// What the shaders need to know of the pass.
#[derive(Clone, Copy, Debug)]
pub(super) struct PassTraits {
    /// The target takes linear colour, not sRGB values.
    pub is_linear: bool,
    /// Coverage is adjusted to look as if it were blended in sRGB.
    pub corrects_coverage: bool,
    pub is_multisampled: bool,
    pub writes_depth: bool,
    /// The near plane, where screen text lies, is at depth 1.
    pub is_depth_reversed: bool,
}

/// Pairs of a constant's name and its value.
macro_rules! named {
    ($($name:ident),*) => { &[$((stringify!($name), $name as u32)),*] };
}

const SHARED: &[(&str, u32)] = named! {
    SPRITE_MASK, RECTANGLE, RULE, SMOOTH, SCALE_SHIFT, HEIGHT_SHIFT, POSITION_BIAS, RANK_SHIFT,
    FIRST_ROW_SHIFT, STEPS_SHIFT,
    BILLBOARD, SIGN, SNAPS_TO_SCREEN, RECORD_TEXELS, RECORDS_IN_ROW,
    PAGE_SIDE, HARD_LEFT, HARD_TOP, HARD_RIGHT, HARD_BOTTOM, COLORED, REDUCED,
    REDUCTION, WIDEST_FOOTPRINT_PERCENT,
    GLYPH, BLANK, MARK, LEFT_HALF, RIGHT_HALF
};

impl Shader {
    pub const ALL: [Self; 4] = [Self::Plain, Self::Enlarging, Self::General, Self::Grid];

    pub fn label(self) -> &'static str {
        ["plain text", "enlarged text", "text", "text grid"][self as usize]
    }

    pub fn reads_records(self) -> bool {
        matches!(self, Self::Enlarging | Self::General)
    }

    pub fn source(self, pass: PassTraits) -> String {
        let mut source = String::new();
        // Writing to a `String` cannot fail.
        for (name, value) in SHARED {
            _ = writeln!(source, "const {name} = {value};");
        }
        for (name, value) in [
            ("IS_GENERAL", self == Self::General),
            ("IS_LINEAR", pass.is_linear),
            ("CORRECTS_COVERAGE", pass.corrects_coverage),
            ("IS_MULTISAMPLED", pass.is_multisampled),
            ("WRITES_DEPTH", pass.writes_depth),
            ("IS_DEPTH_REVERSED", pass.is_depth_reversed),
        ] {
            _ = writeln!(source, "const {name} = {value};");
        }
        source.push_str(include_str!("common.wgsl"));
        source.push_str(match self {
            Self::Plain => include_str!("plain.wgsl"),
            Self::Enlarging | Self::General => include_str!("general.wgsl"),
            Self::Grid => include_str!("grid.wgsl"),
        });
        source
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// ANGLE emulates flat varyings with index buffers or geometry shaders, and a written depth
    /// skips the pipeline's bias and the viewport's range.
    #[test]
    fn no_shader_has_a_flat_varying_or_writes_its_own_depth() {
        let pass = PassTraits {
            is_linear: true,
            corrects_coverage: true,
            is_multisampled: true,
            writes_depth: true,
            is_depth_reversed: true,
        };
        for source in Shader::ALL.map(|shader| shader.source(pass)) {
            assert!(source.contains("@fragment"));
            assert!(!source.contains("@interpolate") && !source.contains("frag_depth"));
        }
    }
}
