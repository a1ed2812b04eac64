//! A mouse, a keyboard and an input method, by the messages that Bevy's own backends send.

use bevy::camera::NormalizedRenderTarget;
use bevy::input::ButtonState;
use bevy::input::keyboard::{Key, KeyboardInput, NativeKeyCode};
use bevy::input::mouse::MouseScrollUnit;
use bevy::input::touch::TouchPhase;
use bevy::picking::pointer::{Location, PointerAction, PointerId, PointerInput, PointerLocation};
use bevy::prelude::*;

use crate::stage::Stage;

impl Stage {
    fn pointer(&mut self, position: Option<Vec2>, action: impl FnOnce(Vec2) -> PointerAction) {
        let mouse = self.only::<PointerId>();
        let old =
            self.get::<PointerLocation>(mouse).location().map_or(Vec2::ZERO, |it| it.position);
        let (target, position) =
            (NormalizedRenderTarget::Image(self.target.clone()), position.unwrap_or(old));
        let input = PointerInput::new(
            PointerId::Mouse,
            Location { target, position },
            action(position - old),
        );
        self.world_mut().write_message(input);
        self.update();
    }

    /// At a physical pixel.
    pub fn point(&mut self, pixel: [f32; 2]) {
        self.update();
        self.pointer(Some(Vec2::from(pixel) / self.target.scale_factor), |delta| {
            PointerAction::Move { delta }
        });
    }

    pub fn press(&mut self) {
        self.pointer(None, |_| PointerAction::Press(PointerButton::Primary));
    }

    pub fn release(&mut self) {
        self.pointer(None, |_| PointerAction::Release(PointerButton::Primary));
    }

    pub fn click(&mut self, pixel: [f32; 2]) {
        self.point(pixel);
        self.press();
        self.release();
    }

    /// Up, by logical pixels.
    pub fn wheel(&mut self, y: f32) {
        self.pointer(None, |_| PointerAction::Scroll {
            unit: MouseScrollUnit::Pixel,
            x: 0.0,
            y,
            phase: TouchPhase::Moved,
        });
    }

    /// It is seen in the next frame.
    fn send_key(&mut self, logical_key: Key, state: ButtonState) {
        let text = if let Key::Character(text) = &logical_key { Some(text.clone()) } else { None };
        let (window, key_code) =
            (self.only::<Window>(), KeyCode::Unidentified(NativeKeyCode::Unidentified));
        self.world_mut().write_message(KeyboardInput {
            key_code,
            logical_key,
            state,
            text,
            repeat: false,
            window,
        });
    }

    /// All in one frame.
    pub fn keys(&mut self, keys: impl IntoIterator<Item = Key>) {
        for key in keys {
            self.send_key(key.clone(), ButtonState::Pressed);
            self.send_key(key, ButtonState::Released);
        }
        self.update();
    }

    pub fn type_in(&mut self, text: &str) {
        self.keys(text.chars().map(key_of));
    }

    pub fn chord(&mut self, modifier: Key, key: Key) {
        self.send_key(modifier.clone(), ButtonState::Pressed);
        self.keys([key]);
        self.send_key(modifier, ButtonState::Released);
        self.update();
    }

    pub fn ime(&mut self, message: impl FnOnce(Entity) -> Ime) {
        let window = self.only::<Window>();
        self.world_mut().write_message(message(window));
        self.update();
    }
}

pub fn key_of(character: char) -> Key {
    if character == '\n' { Key::Enter } else { Key::Character(character.to_string().into()) }
}
