//! 2,000 labels that all change in each frame, beside `Text2d`: `cargo bench`.
//!
//! It gives the CPU time of Bevy's own threads in an update: layout, extraction, and queuing and recording
//! the draws. It also gives the whole frame, which on a software driver is mostly rasterising. It needs Linux.

#[path = "../tests/headless/mod.rs"]
mod headless;

use std::time::{Duration, Instant};

use bevy::prelude::*;
use bevy::render::render_resource::PollType;
use bevy::render::renderer::RenderDevice;
use font_bevy::BitmapText;
use font_bevy::font_runtime::fonts::MONO;
use headless::Headless;

const LABELS: u64 = 2000;
const FRAMES: u64 = 60;

#[derive(Component)]
struct Number(u64);

fn label(number: &Number, frame: u64) -> String {
    format!("HP {:07}", (number.0 * 7919 + frame * 104_729) % 10_000_000)
}

fn app_with<B: Bundle>(labels: u64, text: impl Fn() -> B) -> Headless {
    let mut app = Headless::new(Camera2d, [1920, 1080], 1.0, default());
    for number in 0..labels {
        let [x, y] = [number * 397 % 1760, number * 211 % 1040].map(|at| at as f32);
        app.app.world_mut().spawn((
            text(),
            Number(number),
            Transform::from_xyz(x - 900.0, y - 515.0, 0.0),
        ));
    }
    app
}

/// Of the main thread and the task pools, and so not of the driver's threads.
fn cpu_time() -> Duration {
    // The scheduler brings a thread's count up to date when it sleeps.
    std::thread::sleep(Duration::from_millis(1));
    let of_thread = |folder: std::io::Result<std::fs::DirEntry>| {
        let folder = folder.ok()?.path();
        let read = |name| std::fs::read_to_string(folder.join(name)).ok();
        let is_main = folder.ends_with(std::process::id().to_string());
        let name = read("comm")?;
        let nanoseconds = read("schedstat")?.split(' ').next()?.parse().ok()?;
        (is_main || name.contains("Task") || name.contains("Compute"))
            .then(|| Duration::from_nanos(nanoseconds))
    };
    std::fs::read_dir("/proc/self/task").expect("this is Linux").filter_map(of_thread).sum()
}

/// The CPU time, and the whole frame.
fn time_frame(app: &mut App, frame: u64) -> [Duration; 2] {
    let (cpu_start, start, world) = (cpu_time(), Instant::now(), app.world_mut());
    for (number, mut text) in world.query::<(&Number, &mut BitmapText)>().iter_mut(world) {
        text.text = label(number, frame).into();
    }
    for (number, mut text) in world.query::<(&Number, &mut Text2d)>().iter_mut(world) {
        text.0 = label(number, frame);
    }
    app.update();
    app.world()
        .resource::<RenderDevice>()
        .poll(PollType::wait_indefinitely())
        .expect("the device works");
    let whole = start.elapsed();
    [cpu_time() - cpu_start, whole]
}

fn main() {
    let mut apps = [
        app_with(LABELS, || BitmapText::new(MONO, "")),
        app_with(LABELS, || (Text2d::default(), TextFont::from_font_size(13.0))),
        app_with(0, || ()),
    ];
    let mut frames: Vec<_> =
        (0..FRAMES).map(|frame| apps.each_mut().map(|it| time_frame(&mut it.app, frame))).collect();
    for app in &mut apps[..2] {
        let inked = app.picture().chunks(4).filter(|pixel| pixel[0] > 64).count();
        assert!(inked > 200_000, "only {inked} pixels were drawn");
    }
    for (measure, name) in ["CPU time", "Whole frame"].into_iter().enumerate() {
        let [ours, theirs, empty] = [0, 1, 2].map(|app| {
            frames.sort_by_key(|times| times[app][measure]);
            frames[frames.len() / 2][app][measure]
        });
        let [whole, added] =
            [Duration::ZERO, empty].map(|less| (theirs - less).div_duration_f64(ours - less));
        println!("{name}: no labels {empty:.2?}, BitmapText {ours:.2?}, Text2d {theirs:.2?}");
        println!("Text2d / BitmapText: {whole:.1}x in all, {added:.1}x for what the labels add");
    }
}
