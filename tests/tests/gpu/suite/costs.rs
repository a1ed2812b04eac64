//! Counts of allocations, uploaded bytes and draw calls.

use allocation_counter::measure;
use font_runtime::{Cell, Color, Fit, Grid, Span, Text, fonts};
use tests::fonts::{F, ICONS};
use tests::picture::RED;

use super::api::{Place, TextBatch};
use super::harness::{PLAIN, on_each_backend};

const SIZE: [u32; 2] = [64, 64];

fn fill(batch: &mut TextBatch, frame: u32) {
    batch.clear();
    batch.add([0.0, 0.0], format_args!("frame {frame}"));
    let spans = [Span::new("one two").underline(), Span::new("♥").font(*ICONS)];
    let style = PLAIN.wrap(40.0).outline(RED, 1).rotate(0.3).clip([0.0, 0.0, 50.0, 50.0]);
    batch.add_text([0.0, 9.0], &Text::spans(*F, &spans, &style));
    batch.add_text(Place::billboard([0.0; 3]), &Text::new(fonts::MONO, "tag", &PLAIN));
}

#[test]
fn the_same_text_again_uploads_nothing() {
    on_each_backend(|gpu| {
        let mut batch = gpu.batch(*F);
        let uploads = [1, 1, 1, 2, 2].map(|frame| {
            fill(&mut batch, frame);
            gpu.show(SIZE, &mut batch);
            assert_eq!(batch.stats().draw_calls, 1);
            batch.stats().uploaded_bytes != 0
        });
        assert_eq!(uploads, [true, false, false, true, false]);
    });
}

#[test]
fn a_glyph_is_twelve_bytes_and_blanks_are_free() {
    on_each_backend(|gpu| {
        let mut batch = gpu.batch(*F);
        batch.add([0.0, 0.0], "x");
        gpu.show(SIZE, &mut batch);
        batch.clear();
        batch.add([0.0, 0.0], "one two\tthree");
        batch.add_styled([0.0, 900.0], "clipped away", &PLAIN.clip([0.0, 0.0, 64.0, 64.0]));
        batch.prepare(SIZE);
        assert_eq!((batch.stats().quads, batch.stats().uploaded_bytes), (11, 11 * 12));
    });
}

#[test]
fn our_own_code_allocates_nothing_in_steady_state() {
    on_each_backend(|gpu| {
        let mut batch = gpu.batch(*F);
        let (mut labels, mut layer, mut grid) =
            (batch.labels(), batch.grid_layer(), Grid::new(*F, [8, 8]));
        let label = labels.insert([0.0, 0.0], "score", &PLAIN);
        for frame in 0..6 {
            let building = measure(|| {
                fill(&mut batch, frame % 3);
                labels.set_text(label, format_args!("hp {}", frame % 3));
                grid.scroll(1, Cell::new('x'));
                grid.print([0, 7], "log", Color::WHITE, RED);
            });
            let mut prepare = || {
                batch.prepare(SIZE);
                labels.prepare(SIZE);
                layer.prepare(&grid, Fit::new([0, 0], 1), SIZE);
            };
            // An upload allocates inside wgpu. With none, any allocation would be ours.
            prepare();
            let preparing = measure(prepare);
            gpu.frame(SIZE, |pass| batch.render(pass));
            assert!(
                frame < 3 || building.count_total + preparing.count_total == 0,
                "{building:?} {preparing:?}"
            );
        }
    });
}

/// wgpu keeps a list of commands, and boxes the callback by which a draw holds its buffers.
#[test]
fn rendering_allocates_no_more_than_its_bare_calls_do() {
    on_each_backend(|gpu| {
        let mut batch = gpu.batch(*F);
        fill(&mut batch, 0);
        batch.prepare(SIZE);
        let (mut ours, mut bare) = (0, 0);
        gpu.frame(SIZE, |pass| {
            ours = measure(|| (0..1000).for_each(|_| batch.render(pass))).count_total
        });
        gpu.frame(SIZE, |pass| {
            let hold =
                |held: u64| pass.on_submitted_work_done(move || _ = std::hint::black_box(held));
            bare = measure(|| (0..1000).for_each(hold)).count_total;
        });
        // The margin is for the doublings of wgpu's lists.
        assert!((1000..bare + 40).contains(&ours), "{ours} allocations, beside {bare}");
    });
}

#[test]
fn an_upload_allocates_no_more_than_a_bare_write_does() {
    on_each_backend(|gpu| {
        let usage = super::wgpu::BufferUsages::VERTEX | super::wgpu::BufferUsages::COPY_DST;
        let bare = gpu.device.create_buffer(&super::wgpu::BufferDescriptor {
            label: None,
            size: 4096,
            usage,
            mapped_at_creation: false,
        });
        let mut batch = gpu.batch(*F);
        let (mut ours, mut theirs) = (u64::MAX, u64::MAX);
        for frame in 0..6 {
            batch.clear();
            batch.add([0.0, 0.0], format_args!("{}", frame % 2));
            ours = ours.min(measure(|| batch.prepare(SIZE)).count_total);
            gpu.frame(SIZE, |pass| batch.render(pass));
            theirs = theirs.min(measure(|| gpu.queue.write_buffer(&bare, 0, &[0; 12])).count_total);
            gpu.frame(SIZE, |_| {});
        }
        assert!(ours <= theirs, "{ours} allocations, beside {theirs}");
    });
}

#[test]
fn a_label_pays_for_itself_alone() {
    on_each_backend(|gpu| {
        let mut labels = gpu.batch(*F).labels();
        let ids: Vec<_> = (0..10_000)
            .map(|index| labels.insert([99.0, 0.0], format_args!("{index:04}"), &PLAIN))
            .collect();
        labels.prepare(SIZE);
        labels.set_text(ids[7], "gone");
        labels.set_place(ids[700], [5.0, 5.0]);
        labels.set_style(ids[7000], &PLAIN.color(RED));
        labels.remove(ids[9000]);
        labels.prepare(SIZE);
        assert_eq!((labels.stats().uploaded_bytes, labels.stats().draw_calls), (4 * 4 * 12, 1));
        labels.set_text(ids[7], "gone");
        labels.prepare(SIZE);
        assert_eq!(labels.stats().uploaded_bytes, 0);
    });
}

#[test]
fn a_grid_uploads_only_the_rows_that_changed() {
    on_each_backend(|gpu| {
        let (mut layer, mut grid) = (gpu.batch(*F).grid_layer(), Grid::new(*F, [80, 25]));
        let mut uploaded = |grid: &Grid| {
            gpu.frame(SIZE, |pass| layer.draw(pass, grid, Fit::new([0, 0], 1), SIZE));
            assert_eq!(layer.stats().draw_calls, 1);
            layer.stats().uploaded_bytes
        };
        let (row, view) = (80 * 12, 112);
        assert_eq!(uploaded(&grid), 25 * row + view);
        for expected in [2 * row, 0] {
            grid.clear(Cell::default());
            grid.set([3, 3], Cell::new('@'));
            grid.set([3, 20], Cell::new('D'));
            assert_eq!(uploaded(&grid), expected);
        }
        grid.scroll(1, Cell::new('.'));
        assert_eq!(uploaded(&grid), row + view);
    });
}

#[test]
fn no_pair_of_colours_hides_a_change_to_a_grid() {
    on_each_backend(|gpu| {
        let (mut layer, mut grid) = (gpu.batch(*F).grid_layer(), Grid::new(*F, [8, 1]));
        let colored = |character| {
            Cell::new(character)
                .foreground(Color::rgba(137, 108, 78, 236))
                .background(Color::rgba(152, 250, 46, 8))
        };
        grid.clear(colored('a'));
        layer.prepare(&grid, Fit::new([0, 0], 1), SIZE);
        for column in 0..8 {
            grid.set([column, 0], colored('b'));
            layer.prepare(&grid, Fit::new([0, 0], 1), SIZE);
            assert_eq!(layer.stats().uploaded_bytes, 8 * 12, "in column {column}");
        }
    });
}

#[test]
fn a_clipped_text_costs_only_what_shows() {
    on_each_backend(|gpu| {
        let log = "a line of the log\n".repeat(1000);
        for style in [PLAIN, PLAIN.wrap(400.0)] {
            let mut batch = gpu.batch(*F);
            let clipped = style.clip([0.0, 0.0, 400.0, 64.0]);
            let memory = measure(|| batch.add_styled([0.0, 0.0], &log, &clipped)).bytes_max;
            batch.prepare(SIZE);
            assert!((8 * 13..=9 * 13).contains(&batch.stats().quads), "{:?}", batch.stats());
            assert!(memory < 64_000, "{memory} bytes were laid out");
        }
    });
}
