//! Turns the mouse's and a finger's events into clicks, drags and scrolls.

use glam::Vec2;
use winit::dpi::PhysicalPosition;
use winit::event::{MouseButton, MouseScrollDelta, TouchPhase, WindowEvent};

use crate::input::Input;

/// Stage pixels that one notch of a mouse wheel scrolls.
const WHEEL_STEP: f32 = 40.0;
/// Stage pixels that a finger may slip in a tap.
const TAP_SLIP: f32 = 10.0;

#[derive(Default)]
pub struct Pointer {
    mouse: Vec2,
    is_button_down: bool,
    /// The first finger down. Others are ignored.
    finger: Option<Finger>,
}

struct Finger {
    id: u64,
    /// Where it landed or, once it swipes, where it last was.
    position: Vec2,
    is_swiping: bool,
}

impl Pointer {
    pub fn input(&mut self, event: &WindowEvent, zoom: u32) -> Option<Input<'static>> {
        let to_stage =
            |PhysicalPosition::<f64> { x, y }| Vec2::new(x as f32, y as f32) / zoom as f32;
        match *event {
            WindowEvent::CursorMoved { position, .. } => {
                self.mouse = to_stage(position);
                self.is_button_down.then_some(Input::Drag(self.mouse.into()))
            }
            WindowEvent::MouseInput { state, button: MouseButton::Left, .. } => {
                self.is_button_down = state.is_pressed();
                self.is_button_down.then_some(Input::Click(self.mouse.into()))
            }
            WindowEvent::MouseWheel { delta, .. } => Some(Input::Scroll(match delta {
                MouseScrollDelta::LineDelta(x, y) => [x * WHEEL_STEP, y * WHEEL_STEP],
                MouseScrollDelta::PixelDelta(pixels) => to_stage(pixels).into(),
            })),
            WindowEvent::Touch(touch) => {
                self.touch(touch.id, touch.phase, to_stage(touch.location))
            }
            _ => None,
        }
    }

    fn touch(&mut self, id: u64, phase: TouchPhase, position: Vec2) -> Option<Input<'static>> {
        if phase == TouchPhase::Started {
            self.finger.get_or_insert(Finger { id, position, is_swiping: false });
            return None;
        }
        let finger = self.finger.as_mut().filter(|finger| finger.id == id)?;
        if phase == TouchPhase::Moved {
            let moved = position - finger.position;
            finger.is_swiping |= moved.length() > TAP_SLIP;
            return finger.is_swiping.then(|| {
                finger.position = position;
                Input::Scroll(moved.into())
            });
        }
        let is_tap = phase == TouchPhase::Ended && !finger.is_swiping;
        self.finger.take().filter(|_| is_tap).map(|finger| Input::Click(finger.position.into()))
    }
}

#[cfg(test)]
mod tests {
    use TouchPhase::{Cancelled, Ended, Moved, Started};

    use super::*;

    /// Each step is a finger, what it does and how far down it is.
    fn inputs(steps: &[(u64, TouchPhase, f32)]) -> Vec<Input<'static>> {
        let mut pointer = Pointer::default();
        steps.iter().filter_map(|&(id, phase, y)| pointer.touch(id, phase, Vec2::Y * y)).collect()
    }

    #[test]
    fn a_tap_clicks_though_it_slips() {
        let steps = [(1, Started, 50.0), (1, Moved, 54.0), (1, Ended, 54.0)];
        assert_eq!(inputs(&steps), [Input::Click([0.0, 50.0])]);
    }

    #[test]
    fn a_swipe_scrolls_and_does_not_click() {
        let steps = [(1, Started, 50.0), (1, Moved, 70.0), (1, Moved, 68.0), (1, Ended, 68.0)];
        assert_eq!(inputs(&steps), [Input::Scroll([0.0, 20.0]), Input::Scroll([0.0, -2.0])]);
    }

    #[test]
    fn a_pinch_that_the_browser_takes_does_nothing() {
        let steps = [(1, Started, 5.0), (2, Started, 9.0), (2, Moved, 90.0), (1, Cancelled, 5.0)];
        assert_eq!(inputs(&steps), []);
    }
}
