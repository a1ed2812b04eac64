//! A field's size, its scrolling, and its caret.

use bevy::ecs::query::QueryData;
use bevy::input_focus::InputFocus;
use bevy::prelude::*;
use bevy::text::{EditableText, TextCursorStyle, TextLayoutInfo};
use bevy::ui::ContentSize;
use bevy::window::PrimaryWindow;
use font_runtime::{Paragraph, Style};

use super::component::TextField;
use super::editor::Editor;
use crate::layout::{Panel, to_physical};
use crate::paint::ink_of;
use crate::state::{self, Laid, Resolved};

/// With no `TextCursorStyle`, a selection is the text's own colour, this faint.
const SELECTION_OPACITY: f32 = 0.3;

/// In every frame, since Bevy sets the measure of its own editor as often.
pub fn measure(
    mut fields: Query<
        (&EditableText, &Resolved, &Laid, &ComputedUiRenderTargetInfo, &mut ContentSize),
        With<TextField>,
    >,
) {
    for (editable, resolved, laid, target, mut size) in &mut fields {
        let (Some(fonts), Some(kept)) = (&resolved.fonts, &laid.paragraph) else { continue };
        let style = resolved.style.wrap(f32::INFINITY);
        let [one, two] = ["0", "0\n0"].map(|digits| fonts.main.font().measure(digits, &style));
        let height_of = |lines: f32| one.height + (lines - 1.0) * (two.height - one.height);
        let own_height = kept.get().text().size().height;
        let height = match editable.visible_lines {
            Some(lines) if editable.allow_newlines => height_of(lines),
            // A fallback font may make its one line taller.
            Some(lines) => height_of(lines).max(own_height),
            None => own_height,
        };
        let physical = |length| to_physical(length, resolved.rules.density);
        let width = editable.visible_width.map(|digits| physical(digits * one.width));
        size.set(
            Panel {
                width,
                height: physical(height),
                screen_width: target.physical_size().x as f32,
            }
            .into(),
        );
    }
}

/// The position nearest to `old` that shows the caret, and leaves no needless blank.
fn scrolled(old: Vec2, caret: Rect, text: Vec2, room: Vec2) -> Vec2 {
    let least = (room - text.max(caret.max)).min(Vec2::ZERO);
    old.min(room - caret.max).max(-caret.min).clamp(least, Vec2::ZERO)
}

/// One line is never broken, but is still aligned in its node. The caret needs room at either end.
fn set_style(paragraph: &mut Paragraph, style: Style, room: Vec2, has_one_line: bool) {
    let mut width = room.x - style.get_scale();
    if has_one_line {
        width = width.max(paragraph.text().with_style(&style.wrap(f32::INFINITY)).size().width);
    }
    paragraph.set_style(&style.wrap(width));
}

#[derive(QueryData)]
#[query_data(mutable)]
pub struct Field {
    entity: Entity,
    editable: &'static EditableText,
    editor: &'static mut Editor,
    resolved: &'static Resolved,
    laid: &'static mut Laid,
    colors: Option<&'static TextCursorStyle>,
    bevys_layout: &'static mut TextLayoutInfo,
    node: &'static ComputedNode,
    transform: &'static UiGlobalTransform,
}

impl FieldItem<'_, '_> {
    /// Gives the caret's rectangle in the node's content.
    fn show(&mut self, is_focused: bool) -> Option<Rect> {
        let is_changed = self.laid.is_changed();
        let Laid { paragraph, style, room, window, .. } = self.laid.bypass_change_detection();
        let (kept, editor) = (paragraph.as_mut()?, &mut *self.editor);
        if is_changed {
            let has_one_line = !(self.editable.allow_newlines && self.resolved.rules.wraps);
            kept.edit(|paragraph| set_style(paragraph, *style, *room, has_one_line));
        }
        let (size, rectangle) = (kept.get().text().size(), kept.get().caret(editor.cursor));
        let [x, y, width, height] = rectangle;
        let caret = Rect::new(x, y, x + width, y + height);
        editor.position =
            scrolled(editor.position, caret, vec2(size.width + width, size.height), *room);

        let (caret_style, selection_style) = match self.colors {
            None => (*style, style.tint(ink_of(Color::WHITE.with_alpha(SELECTION_OPACITY)))),
            Some(it) => {
                let selection =
                    if is_focused { it.selection_color } else { it.unfocused_selection_color };
                (style.color(ink_of(it.color)), style.color(ink_of(selection)))
            }
        };
        let period = self.editable.cursor_blink_period.as_secs_f32();
        let is_lit = is_focused && (period == 0.0 || editor.idle_seconds % period < period / 2.0);
        let new = Some(state::Window {
            lines: 0..usize::MAX,
            position: editor.position,
            selection: kept
                .get()
                .selection(editor.cursor)
                .map(|it| (it, selection_style))
                .collect(),
            caret: is_lit.then_some((rectangle, caret_style)),
        });
        if new != *window {
            self.laid.window = new;
        }
        Some(Rect { min: caret.min + editor.position, max: caret.max + editor.position })
    }
}

pub fn show(
    mut fields: Query<Field, With<TextField>>,
    mut windows: Query<&mut Window, With<PrimaryWindow>>,
    (focus, time, ui_scale): (Option<Res<InputFocus>>, Res<Time<Real>>, Res<UiScale>),
) {
    for mut field in &mut fields {
        let is_focused = focus.as_ref().is_some_and(|focus| focus.get() == Some(field.entity));
        field.editor.idle_seconds =
            if is_focused { field.editor.idle_seconds + time.delta_secs() } else { 0.0 };
        // Bevy would draw the caret of its own editor.
        field.bevys_layout.cursor = None;
        // An input method puts its list of words below the caret.
        if let (Some(caret), true, Ok(mut window)) =
            (field.show(is_focused), is_focused, windows.single_mut())
        {
            let density = field.resolved.rules.density;
            let foot = field.node.content_box().min + vec2(caret.min.x, caret.max.y) * density;
            window.ime_position = field.transform.transform_point2(foot) * ui_scale.0 / density;
        }
    }
}
