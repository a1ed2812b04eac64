//! A page in a scalable font, whose size changes in every frame.

use crate::contestants::Library;
use crate::entrant::{Cost, Entrant};
use crate::fonts::Face;
use crate::name_of;
use crate::race::Pace;
use crate::report::{self, NO_FIGURE, Table, figure, milliseconds, ratio};
use crate::scene::{SCREEN, Scene};
use anyhow::Result;
use headless::Gpu;
use std::time::Duration;

const FRAMES: u32 = 600;
/// The first and the last size, in pixels to the em.
const SIZES: [f32; 2] = [8.0, 200.0];
/// After so many frames at one size, ours is drawn at exactly that size.
const FRAMES_TO_REST: u32 = 10;

pub fn run() -> Result<()> {
    let gpu = Gpu::new(SCREEN)?;
    report::print_setting(&gpu);
    let face = Face::scalable()?;
    let mut entrants: Vec<(Entrant, u32)> = [Library::Ours, Library::Glyphon, Library::WgpuText]
        .into_iter()
        .map(|library| Ok((Entrant::new(&gpu, library, Scene::still_page(face))?, 0)))
        .collect::<Result<_>>()?;
    let mut atlas_bytes = 0;
    let samples = Pace::exactly(FRAMES).race(&mut entrants, |(entrant, frame)| {
        let size = SIZES[0] * (SIZES[1] / SIZES[0]).powf(*frame as f32 / (FRAMES - 1) as f32);
        *frame += 1;
        entrant.scene.zoom(size / face.pixels_per_em);
        let cost = entrant.frame(&gpu)?;
        atlas_bytes = entrant.contestant.stats().map_or(0, |it| it.texture_bytes).max(atlas_bytes);
        Ok(cost)
    })?;

    let mut table = Table::new(
        "A page that zooms from 8 to 200 pixels over 600 frames",
        ["library", "CPU time in all, ms", "over ours", "slowest frame, ms", "atlas, MB"],
    );
    let total = |frames: &[Cost]| frames.iter().map(|frame| frame.cpu).sum::<Duration>();
    for ((entrant, _), frames) in entrants.iter_mut().zip(&samples) {
        (0..FRAMES_TO_REST).try_for_each(|_| entrant.frame(&gpu).map(drop))?;
        entrant.check(&gpu, None)?;
        table.row([
            name_of(&entrant.library),
            milliseconds(total(frames)),
            ratio(total(frames), total(&samples[0])),
            milliseconds(frames.iter().map(|frame| frame.cpu).max().unwrap_or_default()),
            match entrant.library {
                Library::Ours => figure(atlas_bytes as f64 / 1e6),
                _ => NO_FIGURE.to_owned(),
            },
        ]);
    }
    table.print();
    Ok(())
}
