//! What to tell the user when a sheet cannot be worked out.

use super::Search;
use super::judge::{Finding, Kind};
use crate::options::{Options, Value, color_text};
use crate::sheet::recognize::Flaw;
use crate::sheet::{Reading, layout::Layout, mapping::Mapping};
use crate::{Error, picture::Picture};

const NAME_THE_CHARACTERS: &str = "name its characters in reading order with `chars = \"ABC...\"`, \
     or the code of its first cell with `first = 32`";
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

/// The given grid shows no whole letters, but another cut does.
pub(super) fn other_cell(picture: &Picture, given: &Layout, font: &Reading) -> Error {
    let advice = tried(picture, &Options::default(), font);
    let advice = advice.map_or(String::new(), |it| format!("it may be right with: {it}\n"));
    Error::new(format!(
        "the sheet holds no whole letters as {}, but it does as {}\n{advice}{FOR_TILES}",
        given.describe(),
        font.layout.describe()
    ))
    .blame("cell")
}

/// No reading is certain. `given` is the layout that the options spell out.
pub(super) fn refusal(search: &Search, given: Option<&Layout>) -> Error {
    let Search { picture, options, .. } = *search;
    let tiles = match given {
        Some(Layout::Grid(_)) => format!("\n{FOR_TILES}"),
        _ => String::new(),
    };
    if let Some(error) = &search.bad_frame {
        return error.clone();
    }
    let best = search.judge.best();
    let is_rival = |it: &&Finding| {
        best.is_some_and(|best| {
            [it.kind, best.kind] == [Kind::InDoubt; 2] && it.fault <= best.fault
        })
    };
    let rivals = search.judge.findings.iter().filter(is_rival);
    let choices: Vec<String> =
        rivals.filter_map(|it| tried(picture, options, &it.reading)).collect();
    if !choices.is_empty() {
        return Error::new(format!(
            "the sheet holds letters, but its margins leave in doubt where each cell starts and \
             ends\nit may be right with: {}",
            choices.join("\nor with: ")
        ));
    }
    if let Some(best @ Finding { reading, kind: Kind::OwnOrder, .. }) = best
        && let Some(mut advice) = tried(picture, options, reading)
    {
        let twin = search.judge.findings.iter().find(|it| is_twin(it, best));
        if let Some(other) = twin.and_then(|it| tried(picture, options, &it.reading)) {
            advice += &format!("\nor with: {other}");
        }
        return Error::new(format!(
            "the sheet holds {}, in an order of its own\nit may be right with: {advice}\n\
             then add the other glyphs that you need to `chars`, in place of a `\\0` or at its \
             end{tiles}",
            reading.layout.describe()
        ));
    }
    let flaw = best.and_then(|it| if let Kind::Flawed(flaw) = it.kind { Some(flaw) } else { None });
    let cause = match flaw {
        _ if best.is_some_and(|it| it.kind == Kind::Miscut) => {
            "it holds letters, but no grid lines them up".to_owned()
        }
        Some(Flaw::Misplaced(character)) => {
            format!("a character at or near {character:?} is missing or out of order")
        }
        Some(Flaw::Foreign) => "its letters seem to be Greek or Cyrillic".to_owned(),
        _ if given.is_some() => "they show no alphabet in order".to_owned(),
        _ => "no grid, frame or strip shows an alphabet in order".to_owned(),
    };
    if let Some(layout) = given {
        let layout = layout.describe();
        return Error::new(format!(
            "the sheet holds {layout}, but {cause}\n{NAME_THE_CHARACTERS}{tiles}"
        ));
    }
    let characters = match Mapping::given(options) {
        Some(_) => String::new(),
        None => format!(",\nand {NAME_THE_CHARACTERS}\na tileset needs only `cell`"),
    };
    Error::new(format!(
        "cannot work out this sheet of {}x{}: {cause}\nsay how it is cut with \
         `cell = (WIDTH, HEIGHT)`, `separator = \"#RRGGBB\"` or `widths = [..]`{characters}",
        picture.width, picture.height
    ))
}

/// Whether two findings differ only in that one has a gutter where the other has roomier cells.
fn is_twin(one: &Finding, other: &Finding) -> bool {
    let grids = one.reading.layout.grid().zip(other.reading.layout.grid());
    (one.kind, one.fault) == (other.kind, other.fault)
        && grids.is_some_and(|(one, other)| one.pitch() == other.pitch() && one.gap != other.gap)
}

/// A reading as the options to add, if those are accepted and give that same reading.
fn tried(picture: &Picture, given: &Options, reading: &Reading) -> Option<String> {
    let advice = reading.inferred(picture, given);
    let mut options = given.clone();
    for (name, value) in &advice {
        options.set(name, value.clone()).ok()?;
    }
    crate::sheet::refuse_conflicts(&options).ok()?;
    let layout = match &options.widths {
        Some(_) => reading.layout.clone(),
        None => crate::sheet::given_layout(picture, &[], &options).ok()??,
    };
    let again = super::given::settle(picture, &options, layout, Mapping::given(&options)?).ok()?;
    crate::sheet::assign(&again, &[], &options).ok()?;
    let assignment = |(name, value): &(&str, Value)| format!("{name} = {value}");
    (again.layout == reading.layout && again.ground == reading.ground)
        .then(|| advice.iter().map(assignment).collect::<Vec<_>>().join(", "))
}
