//! The shaders' sources, after the constants that they share with the Rust code.

use alloc::string::String;
use core::fmt::Write;

use super::instance::{
    BILLBOARD, FIRST_ROW_SHIFT, HEIGHT_SHIFT, POSITION_BIAS, RANK_SHIFT, RECORD_TEXELS,
    RECORDS_IN_ROW, RECTANGLE, RULE, SCALE_SHIFT, SIGN, SMOOTH, SNAPS_TO_SCREEN, SPRITE_MASK,
    SPRITES_IN_ROW, STEPS_SHIFT,
};
use crate::atlas::sprite::{ANTIALIASED, COLORED, HARD_LEFT, REDUCED, REFINEMENT_SHIFT};
use crate::bitmap::{REDUCTION, WIDEST_FOOTPRINT_PERCENT};
use crate::grid::cell::RIGHT_HALF;

/// A program links only those that its calls name.
pub(super) struct Shader {
    /// Its place in [`ALL`].
    pub index: usize,
    pub label: &'static str,
    pub input: Input,
    /// Whether it has colours and discards clear pixels. For one that reads records, it is also
    /// whether that can shrink, shade and place in a scene.
    is_general: bool,
    /// With the constants that only it needs.
    body: (&'static str, Constants),
}

/// What its instances are.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Input {
    /// Each has its own colour and scale.
    Direct,
    /// Some may name a record.
    WithRecords,
    Cells,
}

type Constants = &'static [(&'static str, u32)];

/// Pairs of a constant's name and its value.
macro_rules! named {
    ($($name:ident),*) => { &[$((stringify!($name), $name as u32)),*] };
}

/// The text of a file, without the comments and indents that would be a quarter of its bytes.
macro_rules! wgsl {
    ($path:literal) => {{
        const WHOLE: &[u8] = include_bytes!($path);
        const LEN: usize = copy_code(WHOLE, &mut [0; WHOLE.len()]);
        const CODE: [u8; LEN] = {
            let mut code = [0; LEN];
            copy_code(WHOLE, &mut code);
            code
        };
        const { if let Ok(code) = str::from_utf8(&CODE) { code } else { unreachable!() } }
    }};
}

/// Copies the lines of a shader that are not blank or comments, and gives the bytes that they take.
const fn copy_code(mut source: &[u8], out: &mut [u8]) -> usize {
    let (mut len, mut is_comment) = (0, false);
    while let [byte, rest @ ..] = source {
        source = if *byte == b'\n' { rest.trim_ascii_start() } else { rest };
        is_comment |= matches!((byte, rest), (b'/', [b'/', ..]));
        if !is_comment {
            (out[len], len) = (*byte, len + 1);
        }
        is_comment &= *byte != b'\n';
    }
    len
}

/// Upright glyphs of a mask at a whole scale.
pub(super) static PLAIN: Shader = Shader {
    index: 0,
    label: "plain text",
    input: Input::Direct,
    is_general: false,
    body: (wgsl!("plain.wgsl"), &[]),
};

/// Any upright glyphs at a whole scale.
pub(super) static PLAIN_COLORED: Shader =
    Shader { index: 1, label: "colored text", is_general: true, ..PLAIN };

/// Any quad of a mask on the screen that is not shrunk, in one sample a pixel.
pub(super) static ENLARGING: Shader = Shader {
    index: 2,
    label: "enlarged text",
    input: Input::WithRecords,
    is_general: false,
    body: (
        wgsl!("general.wgsl"),
        named! {
            RECTANGLE, RULE, SMOOTH, HEIGHT_SHIFT, RANK_SHIFT, FIRST_ROW_SHIFT, STEPS_SHIFT, BILLBOARD, SIGN,
            SNAPS_TO_SCREEN, RECORD_TEXELS, RECORDS_IN_ROW, HARD_LEFT, REDUCED, REFINEMENT_SHIFT, REDUCTION, WIDEST_FOOTPRINT_PERCENT
        },
    ),
};

/// Any quad.
pub(super) static GENERAL: Shader =
    Shader { index: 3, label: "text", is_general: true, ..ENLARGING };

pub(super) static GRID: Shader = Shader {
    index: 4,
    label: "text grid",
    input: Input::Cells,
    body: (wgsl!("grid.wgsl"), named!(RIGHT_HALF)),
    ..PLAIN_COLORED
};

pub(super) const COUNT: usize = 5;
pub(super) static ALL: [&Shader; COUNT] = [&PLAIN, &PLAIN_COLORED, &ENLARGING, &GENERAL, &GRID];

/// What the shaders need to know of the pass.
#[derive(Clone, Copy, Debug)]
pub(super) struct PassTraits {
    /// The target takes linear colour, not sRGB values.
    pub is_linear: bool,
    /// Whether coverage is adjusted to look as if it were blended in sRGB. `None` leaves it to each font.
    pub corrects_coverage: Option<bool>,
    pub is_multisampled: bool,
    pub writes_depth: bool,
    /// The near plane, where screen text lies, is at depth 1.
    pub is_depth_reversed: bool,
}

impl Shader {
    /// Only such a shader has a sampler.
    pub fn reads_records(&self) -> bool {
        self.input == Input::WithRecords
    }

    pub fn source(&self, pass: PassTraits) -> String {
        let shared: Constants =
            named!(SPRITE_MASK, SPRITES_IN_ROW, SCALE_SHIFT, POSITION_BIAS, COLORED, ANTIALIASED);
        let mut source = String::new();
        // Writing to a `String` cannot fail.
        for (name, value) in shared.iter().chain(self.body.1) {
            _ = writeln!(source, "const {name} = {value};");
        }
        for (name, value) in [
            ("IS_GENERAL", self.is_general),
            ("IS_LINEAR", pass.is_linear),
            ("MAY_CORRECT", pass.is_linear && pass.corrects_coverage != Some(false)),
            ("ALWAYS_CORRECTS", pass.corrects_coverage == Some(true)),
            ("IS_MULTISAMPLED", pass.is_multisampled),
            ("WRITES_DEPTH", pass.writes_depth),
            ("IS_DEPTH_REVERSED", pass.is_depth_reversed),
        ] {
            _ = writeln!(source, "const {name} = {value};");
        }
        source + wgsl!("common.wgsl") + self.body.0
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
            corrects_coverage: None,
            is_multisampled: true,
            writes_depth: true,
            is_depth_reversed: true,
        };
        for source in ALL.map(|shader| shader.source(pass)) {
            assert!(source.contains("@fragment"));
            assert!(!source.contains("@interpolate") && !source.contains("frag_depth"));
        }
    }
}
