//! A text field.
//!
//! Bevy turns keys, clicks and input methods into the edits of an `EditableText`. They are taken from
//! it, and made to a paragraph, so that the caret goes by our glyphs. Bevy's own editor stays empty.

mod component;
mod editor;
mod input;
mod view;

pub use component::{FieldSubmit, TextField};
pub use input::{apply_edits, on_key, on_remove, take_edits};
pub use view::{measure, show};
