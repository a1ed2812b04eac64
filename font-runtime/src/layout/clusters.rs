//! The stored clusters of one line, with their runs.

use super::line::{Placed, Run};

#[derive(Clone, Copy)]
pub(crate) struct Clusters<'a> {
    pub(super) runs: &'a [Run],
    pub(super) all: &'a [Placed],
}

impl<'a> Clusters<'a> {
    /// Each run with its clusters, as far as they are among the first so many.
    #[inline]
    pub fn by_run(self, len: u32) -> Option<impl Iterator<Item = (Run, &'a [Placed])>> {
        let (mut runs, all) = (self.runs, &self.all[..len as usize]);
        Some(core::iter::from_fn(move || {
            let run = *runs.split_off_first().filter(|run| run.first < len)?;
            let end = runs.first().map_or(len, |next| next.first.min(len));
            Some((run, &all[run.first as usize..end as usize]))
        }))
    }

    #[inline]
    pub fn iter(self) -> impl Iterator<Item = (Run, Placed)> + use<'a> {
        let (mut run, mut later) = (Run::default(), self.runs);
        (0..).zip(self.all).map(move |(index, &placed)| {
            if let [next, rest @ ..] = later
                && next.first == index
            {
                (run, later) = (*next, rest);
            }
            (run, placed)
        })
    }
}
