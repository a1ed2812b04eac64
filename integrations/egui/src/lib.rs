//! Two ways to draw bitmap text in egui, and a way to run egui with no window.

pub mod callback;
pub mod meshes;
pub mod offscreen;
