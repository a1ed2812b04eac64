//! A contestant with its own copy of a scene, and the one place where its frames are timed.

use crate::contestants::{Contestant, Library};
use crate::race::{median, time};
use crate::scene::{SCREEN, Scene};
use crate::{name_of, picture};
use anyhow::{Context, Result};
use headless::Gpu;
use std::path::Path;
use std::time::{Duration, Instant};

/// How far the CPU runs ahead of the GPU.
#[derive(clap::Args)]
pub struct Pipelining {
    /// Frames that may be unfinished at once. With more than one, a turn is a burst of frames
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u8).range(1..))]
    in_flight: u8,
}

impl Pipelining {
    pub fn gpu(&self) -> Result<Gpu> {
        let mut gpu = Gpu::new(SCREEN)?;
        gpu.frames_in_flight = self.in_flight.into();
        Ok(gpu)
    }
}

/// One turn in a race: a frame, or enough frames in a row to keep several in flight.
pub fn turn(gpu: &Gpu, mut frame: impl FnMut() -> Result<Cost>) -> Result<Cost> {
    let count = 1 + 4 * (gpu.frames_in_flight as u32 - 1);
    let frames: Vec<Cost> = (0..count).map(|_| frame()).collect::<Result<_>>()?;
    let start = Instant::now();
    gpu.wait_until_unfinished(0)?;
    let total = start.elapsed() + frames.iter().map(|frame| frame.whole).sum();
    Ok(Cost { whole: total / count, ..Cost::typical(&frames) })
}

/// What a frame cost.
#[derive(Clone, Copy)]
pub struct Cost {
    /// From strings to a recorded draw. The encoder and the pass are the caller's, and left out.
    pub cpu: Duration,
    /// From strings to the end of the GPU's work.
    pub whole: Duration,
    /// The bytes sent to the GPU, where the library tells.
    pub uploaded_bytes: Option<usize>,
}

impl Cost {
    /// The median times, and the most that any frame uploaded.
    pub fn typical(frames: &[Cost]) -> Self {
        Self {
            cpu: median(frames.iter().map(|frame| frame.cpu)),
            whole: median(frames.iter().map(|frame| frame.whole)),
            uploaded_bytes: frames.iter().filter_map(|frame| frame.uploaded_bytes).max(),
        }
    }
}

pub struct Entrant {
    pub library: Library,
    pub contestant: Box<dyn Contestant>,
    pub scene: Scene,
}

impl Entrant {
    pub fn new(gpu: &Gpu, library: Library, scene: Scene) -> Result<Self> {
        Ok(Self { library, contestant: library.contestant(gpu, &scene)?, scene })
    }

    pub fn turn(&mut self, gpu: &Gpu) -> Result<Cost> {
        turn(gpu, || self.frame(gpu))
    }

    /// Makes the next frame's strings, then times drawing them.
    pub fn frame(&mut self, gpu: &Gpu) -> Result<Cost> {
        self.scene.advance();
        let mut encoder = gpu.encoder();
        let start = Instant::now();
        self.contestant.prepare(gpu, &mut encoder, &self.scene);
        let preparing = start.elapsed();
        let recording = gpu.draw(encoder, |pass| time(|| self.contestant.render(pass)))?;
        Ok(Cost {
            cpu: preparing + recording,
            whole: start.elapsed(),
            uploaded_bytes: self.contestant.stats().map(|stats| stats.uploaded_bytes),
        })
    }

    /// Draws one more frame in the same way, and checks its pixels.
    pub fn check(&mut self, gpu: &Gpu, save_as: Option<&Path>) -> Result<()> {
        self.frame(gpu)?;
        let pixels = gpu.read_pixels()?;
        if let Some(path) = save_as {
            image::save_buffer(path, &pixels, gpu.size[0], gpu.size[1], image::ColorType::Rgba8)?;
        }
        let check =
            if self.library.is_peer() { picture::check_alike } else { picture::check_exact };
        check(&pixels, &self.scene)
            .with_context(|| format!("{} did not draw its text", name_of(&self.library)))
    }
}
