//! What a visitor does, in the scenes' terms.

use winit::keyboard::{Key, ModifiersState, NamedKey};

/// Lengths are stage pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Input<'a> {
    Key(NamedKey, Modifiers),
    /// Text from a key, an input method or the clipboard.
    Typed(&'a str),
    /// What an input method has so far. It replaces what it had before.
    Composing(&'a str),
    SelectAll,
    /// A press of the mouse button, or a tap.
    Click([f32; 2]),
    /// The mouse has moved here with its button down.
    Drag([f32; 2]),
    /// The wheel or a finger pulls the content this far right and down.
    Scroll([f32; 2]),
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Modifiers {
    pub shift: bool,
    /// Ctrl or Cmd.
    pub command: bool,
}

impl<'a> Input<'a> {
    /// `None` for shortcuts that belong to the browser or the system.
    pub fn from_key(key: Key<&'a str>, held: ModifiersState) -> Option<Self> {
        use NamedKey::{ArrowLeft, ArrowRight, Backspace, Delete, End, Home, Space};
        // Windows reports AltGr as Ctrl and Alt, and a Mac's Option key types too.
        let is_alt_typing = held.alt_key() && (held.control_key() || cfg!(target_os = "macos"));
        let command = held.control_key() || held.super_key();
        let modifiers = Modifiers { shift: held.shift_key(), command };
        match key {
            Key::Character(text) if is_alt_typing && !held.super_key() => Some(Self::Typed(text)),
            _ if held.alt_key() => None,
            Key::Character("a" | "A") if command && !modifiers.shift => Some(Self::SelectAll),
            Key::Named(key @ (ArrowLeft | ArrowRight | Home | End | Backspace | Delete)) => {
                Some(Self::Key(key, modifiers))
            }
            _ if command => None,
            Key::Named(Space) => Some(Self::Typed(" ")),
            Key::Named(key) => Some(Self::Key(key, modifiers)),
            Key::Character(text) => Some(Self::Typed(text)),
            _ => None,
        }
    }
}

#[cfg(test)]
impl Input<'_> {
    pub fn plain(key: NamedKey) -> Self {
        Self::Key(key, Modifiers::default())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn shortcuts_type_nothing() {
        for held in [ModifiersState::CONTROL, ModifiersState::SUPER] {
            for key in [Key::Character("v"), Key::Named(NamedKey::Space), Key::Named(NamedKey::Tab)]
            {
                assert_eq!(Input::from_key(key, held), None);
            }
            assert_eq!(Input::from_key(Key::Character("a"), held), Some(Input::SelectAll));
        }
    }

    #[test]
    fn shift_and_alt_gr_type() {
        for held in [ModifiersState::SHIFT, ModifiersState::CONTROL | ModifiersState::ALT] {
            assert_eq!(Input::from_key(Key::Character("@"), held), Some(Input::Typed("@")));
        }
    }
}
