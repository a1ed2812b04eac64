//! A settled way to read a sheet.

use super::finding::Finding;
use super::layout::{Layout, Rect};
use super::mapping::{Characters, Mapping};
use super::read::{self, count};
use super::view::View;
use super::{baseline, ground, spacing};
use crate::ink::{Ground, Paint};
use crate::options::{Options, Value, color_text};
use crate::picture::Picture;

/// How a sheet is cut and ordered.
#[derive(Clone, Debug)]
pub(super) struct Reading {
    pub layout: Layout,
    pub mapping: Mapping,
    pub ground: Ground,
    /// The options that follow from what the sheet holds, such as `spacing` and `fold_case`.
    pub defaults: Vec<(&'static str, Value)>,
}

impl Reading {
    /// A reading with no defaults of its own.
    pub(super) fn plain(layout: Layout, mapping: Mapping, ground: Ground) -> Self {
        Self { layout, mapping, ground, defaults: Vec::new() }
    }

    /// A finding, with the defaults that follow from it.
    pub(super) fn of(found: Finding, picture: &Picture, options: &Options) -> Self {
        let given = Mapping::given(options);
        let is_tileset = options.cell.is_some() && given.is_none() && !found.is_mostly_text();
        let mut defaults = match is_tileset || keeps_advances(&found, options) {
            true => {
                Vec::from_iter(found.layout.is_bare().then_some(("spacing", Value::Integer(1))))
            }
            false => {
                spacing::defaults(picture, &found.ink.view, &found.layout, &found.letters, options)
            }
        };
        let Finding { mut layout, ground, ink, text, .. } = found;
        if is_tileset && ground.paint_for(&picture.pixels, None) == Paint::Color {
            defaults.push(("ink", Value::Text("color".into())));
        }
        let [capitals, small] = [char::is_ascii_uppercase, char::is_ascii_lowercase]
            .map(|it| count(&text.characters, it));
        defaults.extend(
            (given.is_none() && capitals != small).then_some(("fold_case", Value::Bool(true))),
        );
        baseline::level_rows(&mut layout, &ink.view, &text.characters);
        let mapping =
            given.unwrap_or_else(|| mapping(&ink.view, &layout, text.characters, text.codes));
        Self { layout, mapping, ground, defaults }
    }

    /// The options that spell this reading out, and were not given.
    pub(super) fn inferred(
        &self,
        picture: &Picture,
        given: &Options,
    ) -> Vec<(&'static str, Value)> {
        let Self { layout, mapping, ground, defaults } = self;
        let mut options = [layout.options(picture), mapping.options()].concat();
        let is_usual = match layout.is_bare() {
            true => ground.background == 0,
            false => ground::usual(picture, layout.separator(), &Options::default()) == Ok(*ground),
        };
        if !is_usual && !layout.is_marked() {
            options.push(("background", Value::Text(color_text(ground.background))));
        }
        options.extend_from_slice(defaults);
        options.retain(|(name, _)| given.given().iter().all(|(other, _)| other != name));
        options
    }
}

/// Whether a sheet's advances stay as its boxes give them: in a grid, a frame or one strip, if its order
/// is a character set's, or is Latin and was given. Programs are laid out for those.
fn keeps_advances(Finding { layout, text, .. }: &Finding, options: &Options) -> bool {
    let is_given = Mapping::given(options).is_some()
        && (options.separator.is_some()
            || read::given::has_shapes(text.characters.iter().flatten().copied()));
    let is_in_rows = layout.is_bare() && layout.next_line(0) < layout.len();
    options.widths.is_some()
        || (text.codes.is_some() || is_given) && !layout.is_marked() && !is_in_rows
}

/// The codes, if they give just these characters, and else the characters spelt out.
fn mapping(
    ink: &View,
    layout: &Layout,
    mut characters: Characters,
    codes: Option<Mapping>,
) -> Mapping {
    // A blank box has a width of its own, which is the space's.
    let is_blank = |(cell, character): &(Rect, &mut Option<char>)| {
        cell.width != 0 && ink.sum(*cell) == 0 && character.is_none()
    };
    if !matches!(layout, Layout::Grid(_))
        && codes.is_none()
        && !characters.contains(&Some(' '))
        && let Some((_, character)) = layout.cells().zip(&mut characters).find(is_blank)
    {
        *character = Some(' ');
    }
    let gives_them = |codes: &Mapping| {
        let mut coded = codes.characters(layout).unwrap_or_default();
        coded.resize(characters.len(), None);
        coded == characters || codes.is_tcod()
    };
    codes.filter(gives_them).unwrap_or_else(|| Mapping::spelt(&characters, layout))
}
