//! Tells when a font's files have changed.

use std::path::{Component, Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};
use std::{format, vec::Vec};

use notify::event::{EventKind, ModifyKind};
use notify::{Event, RecommendedWatcher, RecursiveMode, Watcher};

use super::Error;

/// Saving a file takes several steps. Waiting for a pause keeps from reading it half done.
const SETTLING_TIME: Duration = Duration::from_millis(50);

/// As many links as Linux follows in one path.
const MOST_LINKS: usize = 40;

/// A watch on some paths as they lead now. After a change they may lead elsewhere, so make another.
#[derive(Debug)]
pub(super) struct Watch {
    watcher: RecommendedWatcher,
    /// Each is watched once: some systems keep a handle for every request.
    folders: Vec<PathBuf>,
    state: Arc<Mutex<State>>,
}

#[derive(Debug, Default)]
struct State {
    files: Vec<PathBuf>,
    /// Every folder and link on the way to a file, and the file.
    steps: Vec<PathBuf>,
    changed_at: Option<Instant>,
}

impl Watch {
    /// Watches files by their absolute paths. They need not exist yet.
    pub(super) fn new(files: &[PathBuf]) -> Result<Self, Error> {
        let state = Arc::<Mutex<State>>::default();
        let shared = state.clone();
        let watcher = notify::recommended_watcher(move |event: notify::Result<Event>| {
            let mut state = lock(&shared);
            if event.is_ok_and(|event| state.is_changed_by(&event)) {
                state.changed_at = Some(Instant::now());
            }
        });
        let mut watch = Self { watcher: watcher.map_err(unwatchable)?, folders: Vec::new(), state };
        files.iter().try_for_each(|file| watch.add(file))?;
        Ok(watch)
    }

    /// Whether a file has changed and settled since this last said so.
    pub(super) fn take_change(&mut self) -> bool {
        lock(&self.state).changed_at.take_if(|at| at.elapsed() >= SETTLING_TIME).is_some()
    }

    /// Follows a path as the system does. Any step of it can be replaced, as editors replace a file
    /// to save it, and only the folder that holds that step hears of it.
    fn add(&mut self, file: &Path) -> Result<(), Error> {
        let (mut folder, mut rest, mut links) = (PathBuf::new(), file.to_path_buf(), 0);
        loop {
            let mut components = rest.components();
            let Some(component) = components.next() else { return Ok(()) };
            let (step, mut after) = (folder.join(component), components.as_path().to_path_buf());
            if let Component::Normal(_) = component {
                let watched = self.watch_step(&folder, &step);
                match step.read_link() {
                    Ok(target) if links < MOST_LINKS => {
                        (after, links) = (target.join(after), links + 1)
                    }
                    // A folder further up may be closed to this user, who then cannot change it.
                    _ if step.is_dir() => folder = step,
                    _ => {
                        lock(&self.state).files.push(step);
                        return watched;
                    }
                }
            } else if component == Component::ParentDir {
                folder.pop();
            } else if component != Component::CurDir {
                folder = step;
            }
            rest = after;
        }
    }

    fn watch_step(&mut self, folder: &Path, step: &Path) -> Result<(), Error> {
        // The lock must be free by the next line: `watch` waits for the thread that takes it.
        lock(&self.state).steps.push(step.into());
        if !self.folders.iter().any(|watched| watched == folder) {
            self.watcher.watch(folder, RecursiveMode::NonRecursive).map_err(unwatchable)?;
            self.folders.push(folder.into());
        }
        Ok(())
    }
}

impl State {
    fn is_changed_by(&self, event: &Event) -> bool {
        let concerned = match event.kind {
            _ if event.need_rescan() => return true,
            // Our own reading is reported too.
            EventKind::Access(_) => return false,
            EventKind::Create(_) | EventKind::Remove(_) => &self.steps,
            EventKind::Modify(ModifyKind::Name(_)) => &self.steps,
            // A folder counts as modified whenever anything in it is.
            _ => &self.files,
        };
        event.paths.iter().any(|path| concerned.contains(path))
    }
}

fn lock(state: &Mutex<State>) -> MutexGuard<'_, State> {
    state.lock().unwrap_or_else(PoisonError::into_inner)
}

fn unwatchable(cause: notify::Error) -> Error {
    Error::new(format!("cannot watch the font's files: {cause}"))
}
