//! What to tell the user when a sheet cannot be worked out.

use super::{layout::Layout, mapping::Mapping, reading::Reading};
use crate::options::{Options, Value, color_text};
use crate::{Error, limits, picture::Picture};

const NAME_THE_CHARACTERS: &str = "name its characters in reading order with `chars = \"ABC...\"`, \
     or the code of its first cell with `first = 32`";
const SAY_THE_CUT: &str =
    "say how it is cut with `cell = (WIDTH, HEIGHT)`, `separator = \"#RRGGBB\"` or `widths = [..]`";
const FOR_TILES: &str = "for a tileset with no characters, give `chars = \"\"`";

/// The picture is all one colour.
pub(super) fn blank(picture: &Picture, color: u32) -> Error {
    Error::new(format!(
        "the sheet of {}x{} is blank: every pixel is {}\n\
         if its glyphs are in its alpha channel alone, save it as a PNG",
        picture.width,
        picture.height,
        color_text(color)
    ))
}

/// The picture is too large to search.
pub(super) fn too_large([width, height]: [usize; 2]) -> Error {
    Error::new(format!(
        "a sheet of {width}x{height} is not worked out, as it is above the limit of {} megapixels\n\
         {SAY_THE_CUT},\nand {NAME_THE_CHARACTERS}\n{FOR_TILES}",
        limits::SEARCHED_PIXELS >> 20
    ))
}

/// The given grid shows no whole letters, but another cut does.
pub(super) fn other_cell(picture: &Picture, given: &Layout, font: &Reading) -> Error {
    Error::new(format!(
        "the sheet holds no whole letters as {}, but it does as {}\n{}\n{FOR_TILES}",
        given.describe(),
        font.layout.describe(),
        guess(picture, &Options::default(), font)
    ))
    .blame("cell")
}

/// The best reading is not sure, at this character.
pub(super) fn unsure(
    picture: &Picture,
    options: &Options,
    best: &Reading,
    at: Option<char>,
) -> Error {
    let layout = best.layout.describe();
    if Mapping::given(options).is_some() {
        let cause = match at {
            Some(character) => format!("they are out of step at or before {character:?}"),
            None => "nothing shows which glyph is which".to_owned(),
        };
        return mismatch(options, &format!("the sheet seems to hold {layout}, but {cause}"));
    }
    let glyph = at.map_or("its letters".to_owned(), |character| format!("{character:?}"));
    Error::new(format!(
        "the sheet seems to hold {layout}, but {glyph} could be read in more than one way\n{}\n\
         check that against the sheet: `\\0` stands for a glyph that was not named",
        guess(picture, options, best)
    ))
}

/// The sheet's letters are not where `charset` has them.
pub(super) fn other_order(layout: &Layout) -> Error {
    Error::new(format!(
        "the sheet holds {}, but not in the order of `charset`\nleave it out, or give `first` too",
        layout.describe()
    ))
    .blame("charset")
}

/// No cut was read at all. `given` is the one that the options spell out.
pub(super) fn nothing(picture: &Picture, options: &Options, given: Option<&Layout>) -> Error {
    const CAUSE: &str = "neither a Latin alphabet nor the ten digits";
    let Picture { width, height, .. } = picture;
    Error::new(match given {
        _ if Mapping::given(options).is_some() => {
            return mismatch(
                options,
                &format!("no cut of this sheet of {width}x{height} fits its characters"),
            );
        }
        Some(layout @ Layout::Grid(_)) => format!(
            "the sheet holds {}, but {CAUSE}\n{NAME_THE_CHARACTERS}\n{FOR_TILES}",
            layout.describe()
        ),
        Some(layout) => {
            format!("the sheet holds {}, but {CAUSE}\n{NAME_THE_CHARACTERS}", layout.describe())
        }
        None => format!(
            "cannot work out this sheet of {width}x{height}: it shows {CAUSE}\n{NAME_THE_CHARACTERS}\n\
             a tileset needs only `cell = (WIDTH, HEIGHT)`"
        ),
    })
}

fn mismatch(options: &Options, cause: &str) -> Error {
    let option = options.any_of(&["chars", "first", "charset"]).unwrap_or("chars");
    Error::new(format!("{cause}\ncheck `{option}` against the sheet: in `chars`, `\\0` skips a glyph\nor {SAY_THE_CUT}")).blame(option)
}

/// A reading as the options to add.
fn guess(picture: &Picture, given: &Options, reading: &Reading) -> String {
    let assignment = |(name, value): &(&str, Value)| format!("{name} = {value}");
    let options: Vec<String> = reading.inferred(picture, given).iter().map(assignment).collect();
    format!("it may be right with: {}", options.join(", "))
}
