//! The state behind one `live_bitfont!` call.

use std::io::Write;
use std::sync::{Mutex, PoisonError};
use std::{boxed::Box, path::Path, vec::Vec};

use font_compiler::Value;

use super::{Error, Options, live::Source};
use crate::Font;

/// Not public API: follows one font's files, and keeps each version for ever.
#[derive(Debug, Default)]
pub struct Follower {
    state: Mutex<Option<State>>,
}

#[derive(Debug)]
struct State {
    /// `None` where files cannot be watched.
    source: Option<Source>,
    current: Font<'static>,
    /// So that saving a version again takes no more memory.
    versions: Vec<Font<'static>>,
}

impl Follower {
    /// A follower that starts at its first use.
    pub const fn new() -> Self {
        Self { state: Mutex::new(None) }
    }

    /// The latest good font, which is `embedded` until there is another.
    pub fn font(
        &self,
        embedded: Font<'static>,
        path: &str,
        options: fn() -> Vec<(&'static str, Value)>,
    ) -> Font<'static> {
        let mut state = self.state.lock().unwrap_or_else(PoisonError::into_inner);
        let state = state.get_or_insert_with(|| {
            let source = Source::new(Path::new(path), &Options { given: options() });
            let source = source.map_err(report).ok();
            let mut state = State { source, current: embedded, versions: [embedded].into() };
            // The file may have been edited since the build.
            state.reload();
            state
        });
        if state.source.as_mut().is_some_and(Source::has_changed) {
            state.reload();
        }
        state.current
    }
}

impl State {
    fn reload(&mut self) {
        let Some(source) = &mut self.source else { return };
        let Ok(loaded) = source.load().map_err(report) else { return };
        self.current = match self.versions.iter().find(|&&version| version == loaded.font()) {
            Some(&version) => version,
            None => {
                let version = Font::__from_any_words(Box::leak(loaded.words));
                self.versions.push(version);
                version
            }
        };
    }
}

fn report(error: Error) {
    // `eprintln!` would panic if nobody is listening.
    let _ = writeln!(std::io::stderr(), "live_bitfont! keeps the old font: {error}");
}
