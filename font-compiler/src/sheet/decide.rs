//! Step 4: accepts the best reading of a sheet if it is sure, and else says what to do.

use super::finding::Finding;
use super::layout::Layout;
use super::mapping::Mapping;
use super::reading::Reading;
use super::score::Scorer;
use super::search::Search;
use super::view::View;
use super::{advice, ground, read};
use crate::ink::Ground;
use crate::{Error, limits, options::Options, picture::Picture};

/// In a picture of more pixels than this, no second search is made for the sake of a better message.
const SECOND_SEARCH_PIXELS: usize = limits::SEARCHED_PIXELS / 8;

/// The options that show a grid to be meant as text, and not as a tileset.
#[rustfmt::skip]
const FOR_TEXT: &[&str] = &[
    "charset", "widths", "proportional", "space_width", "fold_case", "fallback", "subset", "kerning",
];

/// The reading of a sheet. `given` is the cut that the options spell out.
pub(super) fn settle(
    picture: &Picture,
    options: &Options,
    given: Option<Layout>,
) -> Result<Reading, Error> {
    if let (Some(layout), Some(mapping)) = (&given, Mapping::given(options)) {
        return as_given(picture, options, layout, mapping);
    }
    if picture.pixels.len() > limits::SEARCHED_PIXELS {
        return Err(advice::too_large(picture.size()));
    }
    if let Some(color) = picture.only_color() {
        return Err(advice::blank(picture, color));
    }
    if options.background.is_some() {
        Ground::of(picture, None, options)?;
    }
    let mut search = Search::new(picture, options);
    let found = search.run(given.as_ref());
    if let Some(layout @ Layout::Grid(_)) = &given {
        check_cell(picture, layout, found.as_ref())?;
        if found.is_none()
            && let Some(tileset) = as_tileset(picture, options, layout)?
        {
            return Ok(tileset);
        }
    }
    if !found.as_ref().is_some_and(Finding::is_sure) {
        search.bad_frame.map_or(Ok(()), Err)?;
        check_turned(picture, options)?;
    }
    let found = found.ok_or_else(|| advice::nothing(picture, options, given.as_ref()))?;
    if options.charset.is_some() && Mapping::given(options).is_none() && found.text.codes.is_none()
    {
        return Err(advice::other_order(&found.layout));
    }
    let (is_sure, doubt) = (found.is_sure(), found.text.margin.at);
    let reading = Reading::of(found, picture, options);
    if is_sure { Ok(reading) } else { Err(advice::unsure(picture, options, &reading, doubt)) }
}

/// A cut and an order that were both given. A large grid that shows no capitals as it stands may be
/// right with a gutter, or read down its columns.
fn as_given(
    picture: &Picture,
    options: &Options,
    layout: &Layout,
    mapping: Mapping,
) -> Result<Reading, Error> {
    let ground = ground::of_space(picture, layout, &mapping, options)?;
    if let (Layout::Grid(_), 94..) = (layout, layout.len())
        && picture.pixels.len() <= SECOND_SEARCH_PIXELS
        && !read::given::shows_capitals(
            || scorer(picture, ground),
            layout,
            &mapping.characters(layout)?,
        )
        && let Some(found) =
            Search::new(picture, options).run(Some(layout)).filter(Finding::is_sure)
    {
        return Ok(Reading::of(found, picture, options));
    }
    Ok(Reading::plain(layout.clone(), mapping, ground))
}

/// A grid with no alphabet is a tileset, unless its options or most of its glyphs say that it is text.
fn as_tileset(
    picture: &Picture,
    options: &Options,
    layout: &Layout,
) -> Result<Option<Reading>, Error> {
    const TEXT: f32 = 0.6;
    let ground = Ground::of(picture, None, options)?;
    let is_text = options.any_of(FOR_TEXT).is_some()
        || layout.len() >= read::DIGITS && scorer(picture, ground).promise(layout) > TEXT;
    Ok((!is_text).then(|| Reading::plain(layout.clone(), Mapping::Chars(String::new()), ground)))
}

/// Refuses a grid that shows no whole letters, where another cut shows a font.
fn check_cell(picture: &Picture, layout: &Layout, found: Option<&Finding>) -> Result<(), Error> {
    if found.is_some_and(|it| it.is_sure() && it.is_clean())
        || picture.pixels.len() > SECOND_SEARCH_PIXELS
    {
        return Ok(());
    }
    // A tileset may have a font in one corner.
    let is_better = |it: &Finding| {
        it.is_mostly_text() && found.is_none_or(|found| it.is_far_better_than(found))
    };
    match with_no_options(picture).filter(is_better) {
        Some(other) => Err(advice::other_cell(
            picture,
            layout,
            &Reading::of(other, picture, &Options::default()),
        )),
        None => Ok(()),
    }
}

/// Refuses a sheet that would be read if it were turned over.
fn check_turned(picture: &Picture, options: &Options) -> Result<(), Error> {
    if Mapping::given(options).is_some() || picture.pixels.len() > SECOND_SEARCH_PIXELS {
        return Ok(());
    }
    for (turned, how) in [(picture.flipped(), "upside down"), (picture.mirrored(), "mirrored")] {
        if with_no_options(&turned).is_some() {
            return Err(Error::new(format!("the sheet is {how}\nflip it in an image editor")));
        }
    }
    Ok(())
}

/// The reading of a second search, if it is sure.
fn with_no_options(picture: &Picture) -> Option<Finding> {
    Search::new(picture, &Options::default()).briefly().run(None).filter(Finding::is_sure)
}

fn scorer(picture: &Picture, ground: Ground) -> Scorer {
    Scorer::new(View::of_ink(picture, ground))
}
