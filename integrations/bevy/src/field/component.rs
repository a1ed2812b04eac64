//! What a program sees of a field.

use bevy::prelude::*;
use bevy::text::EditableText;

use super::editor::Editor;
use crate::text::BitmapText;

/// Lets the player edit the entity's [`BitmapText`] while it has Bevy's `InputFocus`, which a click gives.
///
/// Read and set what it holds in [`BitmapText::text`]. For limits and for several lines, add an
/// `EditableText` and set its fields. An `EditableTextFilter` and a `TextCursorStyle` are obeyed too.
#[derive(Component, Reflect, Clone, Copy, Debug, Default)]
#[reflect(Component, Default, Clone, Debug)]
#[require(BitmapText, Node, EditableText, Editor)]
pub struct TextField;

/// Enter was pressed in a [`TextField`] of one line. Observe it on the field, on an ancestor, or globally.
#[derive(EntityEvent, Clone, Debug)]
#[entity_event(propagate, auto_propagate)]
#[non_exhaustive]
pub struct FieldSubmit {
    /// The field.
    pub entity: Entity,
    /// What it held. It is left there.
    pub text: String,
}
