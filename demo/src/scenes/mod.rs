//! The scenes. Each is a small example of one use of the library.

mod cast;
mod cave;
mod console;
mod dialogue;
mod input_line;
mod island;
mod log;
mod markup;
mod party;
mod script;
mod specimen;
mod system_font;
mod tags;
mod title;

use crate::input::Input;
use crate::painter::Painter;
use crate::rect::Rect;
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

/// A key or a gesture, and what it does.
pub type Hint = (&'static str, &'static str);

/// `time` is the seconds for which the scene has been shown.
pub trait Scene {
    fn paint(&mut self, painter: &mut dyn Painter, stage: Stage, time: f32);

    /// Whether the scene used the input.
    fn handle(&mut self, _: Input, _: Stage, _time: f32) -> bool {
        false
    }

    /// Where typing goes, if the scene takes text.
    fn text_field(&self, _: Stage) -> Option<Rect> {
        None
    }

    /// What a copy takes.
    #[cfg(target_family = "wasm")]
    fn selection(&self) -> &str {
        ""
    }

    /// The most useful first, since the footer drops those that do not fit.
    fn hints(&self) -> &'static [Hint] {
        &[]
    }
}
