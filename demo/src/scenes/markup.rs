//! The names that the scenes' markup may use.

use std::sync::LazyLock;

use font_runtime::{Markup, RichText};

use super::cast::EVERYONE;
use crate::theme::*;

pub static MARKUP: LazyLock<Markup> = LazyLock::new(|| {
    let markup = Markup::new()
        .color("coral", CORAL)
        .color("edge", EDGE)
        .color("gold", GOLD)
        .color("mint", MINT)
        .color("muted", MUTED)
        .color("sky", SKY)
        .color("violet", VIOLET)
        .icon("coin", ICONS, '●')
        .icon("key", ICONS, '⚷')
        .icon("tonic", ICONS, '⚗');
    EVERYONE.iter().fold(markup, |markup, person| markup.color(person.name, person.color))
});

/// For markup that is part of the program, where a mistake is a bug.
pub fn rich(source: &str, values: &[(&str, &str)]) -> RichText<'static> {
    MARKUP.parse_with(source, values).unwrap_or_else(|error| panic!("{source}: {error}"))
}
