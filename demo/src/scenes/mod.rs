//! The scenes. Each is a small example of one use of the library.

mod cave;
mod console;
mod dialogue;
mod input_line;
mod island;
mod log;
mod specimen;
mod tags;
mod title;

use winit::keyboard::NamedKey;

use crate::painter::Painter;
use crate::stage::Stage;
pub use specimen::Specimen;

/// In the order of [`all`].
pub const NAMES: [&str; 6] = ["title", "dialogue", "log", "tags", "console", "font"];

pub fn all(specimen: Specimen) -> [Box<dyn Scene>; NAMES.len()] {
    [
        Box::new(title::Title),
        Box::new(dialogue::Dialogue::default()),
        Box::new(log::Log::default()),
        Box::new(tags::Tags::default()),
        Box::new(console::Console::default()),
        Box::new(specimen),
    ]
}

/// Lengths are stage pixels.
#[derive(Clone, Copy)]
pub enum Input<'a> {
    Key(NamedKey),
    Typed(&'a str),
    Click([f32; 2]),
    /// Positive is upwards.
    Scroll(f32),
}

/// `time` is the seconds for which the scene has been shown.
pub trait Scene {
    fn paint(&mut self, painter: &mut dyn Painter, stage: Stage, time: f32);

    /// Whether the scene used the input.
    fn handle(&mut self, _: Input, _: Stage, _time: f32) -> bool {
        false
    }

    /// Keys and what they do, for the footer.
    fn hints(&self) -> &'static [(&'static str, &'static str)] {
        &[]
    }
}
