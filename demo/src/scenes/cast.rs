//! The people who appear in the scenes.

use font_runtime::Color;

use crate::theme::*;

#[derive(Clone, Copy, PartialEq)]
pub struct Person {
    pub name: &'static str,
    /// A character of [`ICONS`].
    pub icon: &'static str,
    pub color: Color,
}

pub const BRUNHILD: Person = Person { name: "Brünhild", icon: "⚔", color: CORAL };
pub const EMILE: Person = Person { name: "Old Émile", icon: "⚗", color: VIOLET };
pub const PIP: Person = Person { name: "Pip", icon: "⚷", color: GOLD };
pub const SOREN: Person = Person { name: "Søren", icon: "⚑", color: MINT };
pub const NINA: Person = Person { name: "Niña", icon: "★", color: SKY };
pub const YOU: Person = Person { name: "You", icon: "♥", color: SKY };

pub const EVERYONE: [Person; 6] = [BRUNHILD, EMILE, PIP, SOREN, NINA, YOU];
