//! Rewriting a whole console grid, beside a bare upload of as many bytes.

use crate::race::{Pace, median, time};
use crate::report::{self, Table, microseconds, ratio};
use crate::{picture, strings};
use anyhow::{Context, Result};
use fastrand::Rng;
use font_runtime::wgpu30::{GridLayer, TextBatch};
use font_runtime::{Canvas, Cell, Color, Fit, Grid, fonts::MONO};
use headless::{FORMAT, Gpu};
use std::time::Duration;

/// 45,156 cells.
const SIZE: [u32; 2] = [426, 106];
const CELLS: usize = (SIZE[0] * SIZE[1]) as usize;
const BYTES_PER_CELL: usize = 12;
const FIT: Fit = Fit::new([0, 0], 1);

#[derive(Clone, Copy)]
enum Way {
    Upload,
    Set,
    SetRow,
    Print,
}

const WAYS: [(Way, &str); 4] = [
    (Way::Upload, "bare `write_buffer`, 12 bytes a cell"),
    (Way::SetRow, "`set_row`, each cell in its own colours, then `prepare`"),
    (Way::Set, "the same by a `set` for each cell"),
    (Way::Print, "`print` each row, then `prepare`"),
];

struct Console {
    grid: Grid,
    layer: GridLayer,
    bare_buffer: wgpu::Buffer,
    rng: Rng,
}

impl Console {
    /// Makes new contents, then times sending them in the given way.
    fn rewrite(&mut self, gpu: &Gpu, way: Way) -> Duration {
        let Self { grid, layer, bare_buffer, rng } = self;
        match way {
            Way::Upload => {
                let mut bytes = vec![0; CELLS * BYTES_PER_CELL];
                rng.fill(&mut bytes);
                time(|| gpu.queue.write_buffer(bare_buffer, 0, &bytes))
            }
            Way::Set | Way::SetRow => {
                let cells: Vec<_> = (0..CELLS)
                    .map(|_| (strings::ascii_character(rng), color(rng), color(rng)))
                    .collect();
                time(|| {
                    for (row, cells) in (0..).zip(cells.chunks(SIZE[0] as usize)) {
                        let cells = cells.iter().map(|&(character, ink, paper)| {
                            Cell::new(character).foreground(ink).background(paper)
                        });
                        match way {
                            Way::SetRow => grid.set_row([0, row], cells),
                            _ => (0..)
                                .zip(cells)
                                .for_each(|(column, cell)| grid.set([column, row], cell)),
                        }
                    }
                    layer.prepare(grid, FIT, gpu.size);
                })
            }
            Way::Print => {
                let rows: Vec<_> = (0..SIZE[1])
                    .map(|_| (strings::ascii(rng, SIZE[0] as usize), color(rng), color(rng)))
                    .collect();
                time(|| {
                    for (row, (text, ink, paper)) in (0..).zip(&rows) {
                        grid.print([0, row], text, *ink, *paper);
                    }
                    layer.prepare(grid, FIT, gpu.size);
                })
            }
        }
    }

    /// Every turn ends by drawing the grid, so that all start with equally cold caches.
    fn frame(&mut self, gpu: &Gpu, way: Way) -> Result<Duration> {
        let elapsed = self.rewrite(gpu, way);
        gpu.draw(gpu.encoder(), |pass| self.layer.render(pass))?;
        Ok(elapsed)
    }
}

fn color(rng: &mut Rng) -> Color {
    Color::rgb(rng.u8(..), rng.u8(..), rng.u8(..))
}

pub fn run(pace: &Pace) -> Result<()> {
    let grid = Grid::new(MONO, SIZE);
    let gpu = Gpu::new([0, 1].map(|axis| SIZE[axis] * grid.cell_size()[axis]))?;
    report::print_setting(&gpu);
    let mut layer = TextBatch::new(&gpu.device, &gpu.queue, FORMAT, MONO)?.grid_layer();
    layer.prepare(&grid, FIT, gpu.size);
    let bare_buffer = gpu.vertex_buffer(CELLS * BYTES_PER_CELL);
    let mut console = Console { grid, layer, bare_buffer, rng: Rng::with_seed(1) };

    let samples = pace.race(&mut WAYS.map(|(way, ..)| way), |way| console.frame(&gpu, *way))?;
    let mut table = Table::new(
        &format!("Rewriting 45,156 cells, {} frames", samples[0].len()),
        ["frame", "CPU µs", "over the bare upload", "bytes uploaded"],
    );
    let times: Vec<Duration> = samples.into_iter().map(median).collect();
    for ((way, name), &elapsed) in WAYS.into_iter().zip(&times) {
        let mut bytes = CELLS * BYTES_PER_CELL;
        if !matches!(way, Way::Upload) {
            console.frame(&gpu, way)?;
            bytes = console.layer.stats().uploaded_bytes;
            let mut expected = picture::black(gpu.size);
            Canvas::rgba(&mut expected, gpu.size[0]).draw_grid(&console.grid, FIT);
            picture::check_equal(&gpu.read_pixels()?, &expected).context(name)?;
        }
        table.row([name, &microseconds(elapsed), &ratio(elapsed, times[0]), &bytes.to_string()]);
    }
    table.print();
    Ok(())
}
