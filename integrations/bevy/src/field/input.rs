//! From what Bevy has queued for a field to its new text.

use bevy::clipboard::Clipboard;
use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::input_focus::FocusedInput;
use bevy::prelude::*;
use bevy::text::{EditableText, EditableTextFilter, TextEdit};
use bevy::ui::widget::TextScroll;

use super::component::{FieldSubmit, TextField};
use super::editor::Editor;
use crate::fonts::KeptParagraph;
use crate::state::{Laid, Resolved};
use crate::text::BitmapText;

/// In a field of one line this submits. It waits in the queue, behind the letters before it.
fn enter() -> TextEdit {
    TextEdit::Insert("\n".into())
}

/// Bevy passes on Enter in a field of one line, and cannot tell that our editor is composing.
pub fn on_key(
    mut key: On<FocusedInput<KeyboardInput>>,
    mut fields: Query<(&mut EditableText, &Editor), With<TextField>>,
) {
    let Ok((mut editable, editor)) = fields.get_mut(key.focused_entity) else { return };
    if editor.composing.is_some() {
        key.propagate(false);
    } else if key.input.logical_key == Key::Enter && !editable.allow_newlines {
        key.propagate(false);
        if key.input.state.is_pressed() && !key.input.repeat {
            editable.queue_edit(enter());
        }
    }
}

/// Bevy's editor would otherwise take over.
pub fn on_remove(removed: On<Remove, TextField>, mut commands: Commands) {
    commands.entity(removed.entity).try_remove::<(EditableText, Editor)>();
}

fn inserted_by(edit: &TextEdit) -> Option<&str> {
    match edit {
        TextEdit::Insert(text) | TextEdit::ImeCommit { value: text } => Some(text),
        _ => None,
    }
}

fn point_of(edit: &mut TextEdit) -> Option<&mut Vec2> {
    match edit {
        TextEdit::MoveToPoint(point)
        | TextEdit::SelectWordAtPoint(point)
        | TextEdit::SelectLineAtPoint(point)
        | TextEdit::SelectedHardLineAtPoint(point)
        | TextEdit::ExtendSelectionToPoint(point)
        | TextEdit::ShiftClickExtension(point) => Some(point),
        _ => None,
    }
}

/// Runs before Bevy would make the edits.
pub fn take_edits(
    mut fields: Query<
        (&mut EditableText, &mut Editor, &Resolved, Option<&TextScroll>, Has<EditableTextFilter>),
        With<TextField>,
    >,
    mut clipboard: ResMut<Clipboard>,
) {
    for (mut editable, mut editor, resolved, scroll, has_filter) in &mut fields {
        let editor = &mut *editor;
        for mut edit in editable.pending_edits.drain(..) {
            if let Some(point) = point_of(&mut edit) {
                *point = (*point - scroll.map_or(Vec2::ZERO, |it| it.0)) / resolved.rules.density;
            }
            editor.queue.push_back(edit);
        }
        // A paste becomes an insertion once every edit before it is made, since one of those may copy.
        if editor.queue.front() == Some(&TextEdit::Paste)
            && let Some(read) =
                editor.paste.get_or_insert_with(|| clipboard.fetch_text()).poll_result()
        {
            editor.paste = None;
            editor.queue[0] = TextEdit::ImeCommit { value: read.unwrap_or_default().into() };
        }
        // Only Bevy can call a filter. So it is given each new character, and keeps those that pass.
        if has_filter {
            let mut new =
                Vec::from_iter(editor.queue.iter().filter_map(inserted_by).flat_map(str::chars));
            new.sort_unstable();
            new.dedup();
            let insertion = |it: char| TextEdit::Insert(it.to_string().into());
            editable.pending_edits.extend(new.into_iter().map(insertion));
        }
    }
}

/// Runs after Bevy has filtered the new characters.
pub fn apply_edits(
    mut fields: Query<
        (
            Entity,
            &mut BitmapText,
            (&mut Resolved, &mut Laid),
            (&mut Editor, &mut EditableText),
            Has<EditableTextFilter>,
        ),
        With<TextField>,
    >,
    mut clipboard: ResMut<Clipboard>,
    mut commands: Commands,
) {
    for (entity, mut text, (mut resolved, mut laid), (mut editor, mut editable), has_filter) in
        &mut fields
    {
        let allowed = editable.value().to_string();
        if !allowed.is_empty() {
            editable.clear();
        }
        let Some(fonts) = &resolved.fonts else { continue };
        if laid.paragraph.is_none() || editor.is_added() {
            laid.paragraph =
                Some(KeptParagraph::of(fonts, resolved.words.clone(), &resolved.style));
            editor.adopt(resolved.words.as_str());
        }
        while let Some(edit) = editor.queue.pop_front_if(|edit| *edit != TextEdit::Paste) {
            let is_allowed = |new: &str| !has_filter || new.chars().all(|it| allowed.contains(it));
            if edit == enter() && !editable.allow_newlines {
                commands.trigger(FieldSubmit { entity, text: editor.value.clone() });
            } else if let Some(kept) =
                laid.paragraph.as_mut().filter(|_| inserted_by(&edit).is_none_or(is_allowed))
            {
                kept.edit(|paragraph| editor.apply(edit, paragraph, &editable, &mut clipboard));
            }
        }
        if editor.value != resolved.words.as_str() {
            text.text = (&editor.value).into();
            (resolved.words, resolved.reflows) = (text.text.clone(), true);
        }
    }
}
