use std::{fmt::Debug, hash::Hash, ops::RangeInclusive};

use font_runtime::load::{Error, Ink, LiveFont, LoadedFont, Options};
use font_runtime::{Color, Font};

use crate::{implements, signatures};

implements!(Options: Clone + Debug + Default + Eq + Send + Sync);
implements!(LoadedFont, Ink: Clone + Debug + Eq + Hash + Send + Sync);
implements!(LiveFont: Debug + Send);
implements!(Error: std::error::Error + Clone + Eq + Send + Sync + 'static);

const _: (Options, [Ink; 2]) = (Options::new(), [Ink::Mask, Ink::Color]);

type Resolver = fn(&str) -> std::io::Result<Vec<u8>>;

signatures! {
    Options::load => fn(&Options, String) -> Result<LoadedFont, Error>;
    Options::load_bytes => fn(&Options, &[u8]) -> Result<LoadedFont, Error>;
    Options::set => fn(Options, &str, &str) -> Result<Options, Error>;
    Options::cell => fn(Options, u32, u32) -> Options;
    Options::origin => fn(Options, u32, u32) -> Options;
    Options::gap => fn(Options, u32, u32) -> Options;
    Options::columns => fn(Options, u32) -> Options;
    Options::by_column => fn(Options, bool) -> Options;
    Options::separator => fn(Options, Color) -> Options;
    Options::chars => fn(Options, &str) -> Options;
    Options::charset => fn(Options, &str) -> Options;
    Options::first => fn(Options, u32) -> Options;
    Options::widths => fn(Options, &[u32]) -> Options;
    Options::widths_file => fn(Options, &str) -> Options;
    Options::centered => fn(Options, bool) -> Options;
    Options::proportional => fn(Options, bool) -> Options;
    Options::spacing => fn(Options, i32) -> Options;
    Options::space_width => fn(Options, u32) -> Options;
    Options::background => fn(Options, Color) -> Options;
    Options::ink => fn(Options, Ink) -> Options;
    Options::fold_case => fn(Options, bool) -> Options;
    Options::fallback => fn(Options, char) -> Options;
    Options::subset => fn(Options, &str) -> Options;
    Options::subset_range => fn(Options, RangeInclusive<char>) -> Options;
    Options::pages => fn(Options, &[&str]) -> Options;
    Options::size => fn(Options, u32) -> Options;
    Options::antialias => fn(Options, bool) -> Options;
    Options::kerning => fn(Options, &[(&str, i32)]) -> Options;
    Options::line_height => fn(Options, u32) -> Options;
    Options::baseline => fn(Options, u32) -> Options;
    Options::load_bytes_with => fn(&Options, &str, &[u8], Resolver) -> Result<LoadedFont, Error>;
    LoadedFont::font => fn(&LoadedFont) -> Font;
    LiveFont::new => fn(String, &Options) -> Result<LiveFont, Error>;
    LiveFont::font => fn(&LiveFont) -> Font;
    LiveFont::refresh => fn(&mut LiveFont) -> Result<bool, Error>;
}
