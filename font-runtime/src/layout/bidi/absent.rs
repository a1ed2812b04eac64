//! What stands for right-to-left layout without its feature: all text runs left to right.

use super::line::{Line, Placed, Position, Run};
use crate::font::arabic::Form;
use crate::text::TextRef;

pub(super) fn is_needed(_: &TextRef) -> bool {
    false
}

pub(super) struct Directions;

impl Directions {
    pub const NONE: Self = Self;

    pub fn new(_: &TextRef) -> Self {
        Self
    }

    pub fn enter(&mut self, _: &TextRef, _: Position) {}

    pub fn are_mixed(&self) -> bool {
        false
    }

    pub fn paragraph_level(&self) -> u8 {
        0
    }

    pub fn at(&self, _: Position, character: char) -> (u8, Option<Form>, char) {
        (0, None, character)
    }
}

pub(super) enum Order {}

impl Order {
    pub fn new(_: &Line, _: impl FnOnce(&mut dyn FnMut(&mut Run, &mut [Placed]))) -> Option<Self> {
        None
    }

    pub fn apply(&mut self, _: &mut Run, _: &mut [Placed]) {}

    pub fn caret(&self, _: usize, x: i64) -> i64 {
        x
    }

    pub fn trailing_caret(&self, _: usize) -> Option<i64> {
        None
    }
}
