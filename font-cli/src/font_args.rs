//! A font's path and options on the command line. The flags come from the compiler's own table.

use std::path::PathBuf;

use clap::{Arg, ArgMatches, Args, Command, FromArgMatches};
use font_compiler::{Compiled, OPTIONS, OptionSpec, Options, Value};

use crate::Result;

/// A font to compile.
#[derive(Args)]
pub struct FontArgs {
    /// An image sheet (PNG, BMP, GIF, TGA, Aseprite), a raw dump, or a BMFont, FontBuilder,
    /// Playdate, BDF, PCF, PSF, Unifont hex, Windows FON, Adafruit GFX or OpenType font
    #[arg(value_name = "FONT")]
    pub path: PathBuf,
    #[command(flatten)]
    pub flags: Flags,
}

impl FontArgs {
    /// The font, and every file that it was read from.
    pub fn compile(&self) -> Result<(Compiled, Vec<PathBuf>)> {
        let (compiled, files) = font_compiler::compile_tracked(&self.path, &self.flags.0);
        Ok((compiled.map_err(with_flag_hint)?, files))
    }
}

/// Every option of the macro, as flags.
pub struct Flags(pub Options);

/// The options that decide what is ink, as flags.
pub struct InkFlags(pub Options);

macro_rules! flags_from_table {
    ($flags:ident, $is_offered:expr) => {
        impl Args for $flags {
            fn augment_args(command: Command) -> Command {
                command.args(OPTIONS.iter().filter($is_offered).map(flag))
            }

            fn augment_args_for_update(command: Command) -> Command {
                Self::augment_args(command)
            }
        }

        impl FromArgMatches for $flags {
            fn from_arg_matches(matches: &ArgMatches) -> clap::error::Result<Self> {
                Ok(Self(options_of(matches)))
            }

            fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> clap::error::Result<()> {
                Self::from_arg_matches(matches).map(|flags| *self = flags)
            }
        }
    };
}

flags_from_table!(Flags, |_| true);
flags_from_table!(InkFlags, |spec| matches!(spec.name, "background" | "ink"));

fn flag(spec: &'static OptionSpec) -> Arg {
    let check = |text: &str| {
        let value = spec.value_of_flag(text);
        Options::default().set(spec.name, value.clone()).map(|()| value)
    };
    let flag = Arg::new(spec.name)
        .long(spec.name.replace('_', "-"))
        .help(spec.help.split(". ").next().unwrap_or_default().trim_end_matches('.'))
        .long_help(spec.help)
        .help_heading("Font options (as in include_bitfont!)")
        .value_parser(check);
    match spec.placeholder() {
        Some(placeholder) => flag.value_name(placeholder).allow_negative_numbers(true),
        None => flag
            .value_name("BOOL")
            .num_args(0..=1)
            .require_equals(true)
            .default_missing_value("true"),
    }
}

fn options_of(matches: &ArgMatches) -> Options {
    let mut options = Options::default();
    for spec in OPTIONS {
        if let Ok(Some(value)) = matches.try_get_one::<Value>(spec.name) {
            options.set(spec.name, value.clone()).expect("the flag's parser has checked it");
        }
    }
    options
}

/// The compiler spells options as the macro does.
pub fn with_flag_hint(error: font_compiler::Error) -> Box<dyn std::error::Error> {
    let message = error.to_string();
    match OPTIONS.iter().any(|spec| message.contains(&format!("{} = ", spec.name))) {
        true => {
            format!("{message}\nas flags, `cell = (8, 16), first = 32` is --cell=8x16 --first=32")
                .into()
        }
        false => message.into(),
    }
}
