//! A contestant with its own copy of a scene, and the one place where its frames are timed.

use crate::contestants::{Contestant, Library};
use crate::race::{median, time};
use crate::{name_of, picture, scene::Scene};
use anyhow::{Context, Result};
use headless::Gpu;
use std::path::Path;
use std::time::{Duration, Instant};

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
    contestant: Box<dyn Contestant>,
    scene: Scene,
}

impl Entrant {
    pub fn new(gpu: &Gpu, library: Library, scene: Scene) -> Result<Self> {
        Ok(Self { library, contestant: library.contestant(gpu, &scene)?, scene })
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
            uploaded_bytes: self.contestant.uploaded_bytes(),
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
