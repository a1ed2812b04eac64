//! Tells when a font's files have changed.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};
use std::{format, vec::Vec};

use notify::{Event, RecommendedWatcher, RecursiveMode, Watcher};

use super::Error;

/// Saving a file takes several steps. Waiting for a pause keeps from reading it half done.
const SETTLING_TIME: Duration = Duration::from_millis(50);

#[derive(Debug)]
pub(super) struct Watch {
    watcher: RecommendedWatcher,
    state: Arc<Mutex<State>>,
}

#[derive(Debug, Default)]
struct State {
    files: Vec<PathBuf>,
    changed_at: Option<Instant>,
}

impl Watch {
    pub(super) fn new() -> Result<Self, Error> {
        let state = Arc::<Mutex<State>>::default();
        let shared = state.clone();
        let watcher = notify::recommended_watcher(move |event: notify::Result<Event>| {
            let mut state = lock(&shared);
            let is_ours = |path: &PathBuf| state.files.iter().any(|file| file.starts_with(path));
            // Our own reading is reported too, as an access.
            if event.is_ok_and(|event| {
                event.need_rescan() || !event.kind.is_access() && event.paths.iter().any(is_ours)
            }) {
                state.changed_at = Some(Instant::now());
            }
        });
        Ok(Self { watcher: watcher.map_err(unwatchable)?, state })
    }

    /// Watches one more file, which need not exist yet.
    ///
    /// Editors save by replacing a file, so it is the folder that is watched: the nearest that
    /// exists, and that of the file that a link leads to.
    pub(super) fn add(&mut self, file: &Path) -> Result<(), Error> {
        for file in [file.to_path_buf()].into_iter().chain(file.canonicalize()) {
            let resolve = |folder: &Path| {
                Some((folder.canonicalize().ok()?, file.strip_prefix(folder).ok()?))
            };
            let Some((folder, rest)) = file.ancestors().skip(1).find_map(resolve) else { continue };
            let file = folder.join(rest);
            let mut state = lock(&self.state);
            if !state.files.contains(&file) {
                state.files.push(file);
            }
            // The watcher's thread takes this lock, and `watch` waits for that thread.
            drop(state);
            self.watcher.watch(&folder, RecursiveMode::NonRecursive).map_err(unwatchable)?;
        }
        Ok(())
    }

    /// Whether a file has changed and settled since this last said so.
    pub(super) fn take_change(&mut self) -> bool {
        lock(&self.state).changed_at.take_if(|at| at.elapsed() >= SETTLING_TIME).is_some()
    }
}

fn lock(state: &Mutex<State>) -> MutexGuard<'_, State> {
    state.lock().unwrap_or_else(PoisonError::into_inner)
}

fn unwatchable(cause: notify::Error) -> Error {
    Error::new(format!("cannot watch the font's files: {cause}"))
}
