//! Taking turns, so that a machine's changing speed falls on everyone alike.

use anyhow::Result;
use std::time::{Duration, Instant};

/// How long a race lasts.
#[derive(clap::Args)]
pub struct Pace {
    /// Keep timing each workload for this many seconds
    #[arg(long, default_value_t = 2.0)]
    seconds: f64,
    /// Time at least this many rounds, however long they take
    #[arg(long, default_value_t = 5, value_parser = clap::value_parser!(u32).range(1..))]
    rounds: u32,
    /// Untimed rounds that come first, to fill caches and grow buffers
    #[arg(long, default_value_t = 2)]
    warm_up: u32,
}

impl Pace {
    /// Exactly `rounds` rounds, with no warm-up.
    pub fn exactly(rounds: u32) -> Self {
        Self { seconds: 0.0, rounds, warm_up: 0 }
    }

    /// Gives each entrant one turn a round, and returns each one's samples.
    ///
    /// Each round has its own order, since a turn's time depends on what the one before left in cache.
    pub fn race<E, T>(
        &self,
        entrants: &mut [E],
        mut turn: impl FnMut(&mut E) -> Result<T>,
    ) -> Result<Vec<Vec<T>>> {
        for _ in 0..self.warm_up {
            for entrant in entrants.iter_mut() {
                turn(entrant)?;
            }
        }
        let mut samples: Vec<Vec<T>> = entrants.iter().map(|_| Vec::new()).collect();
        let start = Instant::now();
        let (mut round, mut rng) = (0, fastrand::Rng::with_seed(1));
        let mut order: Vec<usize> = (0..entrants.len()).collect();
        while round < self.rounds as usize || start.elapsed().as_secs_f64() < self.seconds {
            rng.shuffle(&mut order);
            for &index in &order {
                samples[index].push(turn(&mut entrants[index])?);
            }
            round += 1;
        }
        Ok(samples)
    }
}

/// How long `work` takes.
pub fn time(work: impl FnOnce()) -> Duration {
    let start = Instant::now();
    work();
    start.elapsed()
}

/// The middle sample, or the upper of the middle two.
pub fn median<T: Ord>(samples: impl IntoIterator<Item = T>) -> T {
    let mut samples: Vec<T> = samples.into_iter().collect();
    samples.sort();
    samples.swap_remove(samples.len() / 2)
}
