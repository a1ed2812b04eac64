//! Labels beside `Text2d`, and a short log beside a long one: `cargo bench`.
//!
//! It gives the CPU time of Bevy's own threads in an update: layout, extraction, and queuing and recording
//! the draws. It also gives the whole frame, which on a software driver is mostly rasterising. It needs Linux.

#[path = "../tests/app/headless.rs"]
mod headless;

use std::time::{Duration, Instant};

use bevy::prelude::*;
use bevy::render::render_resource::PollType;
use bevy::render::renderer::RenderDevice;
use font_bevy::prelude::*;
use headless::Headless;

const LABELS: u64 = 2000;
const FRAMES: u64 = 101;

#[derive(Component)]
struct Number(u64);

fn label(number: &Number, frame: u64) -> String {
    format!("HP {:07}", (number.0 * 7919 + frame * 104_729) % 10_000_000)
}

fn empty_app() -> Headless {
    let mut app = App::new();
    app.add_plugins((headless::plugins(), BitmapTextPlugin::default()));
    let mut app = Headless::new(app, [1920, 1080], 1.0);
    app.insert_resource(ClearColor(Color::BLACK)).world_mut().spawn(Camera2d);
    app
}

fn app_with_labels(text: impl Bundle + Clone) -> Headless {
    let mut app = empty_app();
    for number in 0..LABELS {
        let [x, y] = [number * 397 % 1760, number * 211 % 1040].map(|at| at as f32);
        let place = Transform::from_xyz(x - 900.0, y - 515.0, 0.0);
        app.world_mut().spawn((text.clone(), Number(number), place));
    }
    app
}

fn change_labels(world: &mut World, frame: u64) {
    for (number, mut text) in world.query::<(&Number, &mut BitmapText)>().iter_mut(world) {
        text.text = label(number, frame).into();
    }
    for (number, mut text) in world.query::<(&Number, &mut Text2d)>().iter_mut(world) {
        text.0 = label(number, frame);
    }
}

fn add_message(world: &mut World, number: u64) {
    for mut log in world.query::<&mut TextLog>().iter_mut(world) {
        log.push(format!(
            "Player {number:05} says something that is too long for one line of this log."
        ));
    }
}

/// It is full, so each new message also drops one.
fn app_with_log(messages: u64) -> Headless {
    let mut app = empty_app();
    let node = Node { width: px(400), height: px(600), ..default() };
    app.world_mut().spawn((TextLog::new(messages as usize), node));
    (0..messages).for_each(|number| add_message(app.world_mut(), number));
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
fn time_frame(app: &mut App, change: impl FnOnce(&mut World)) -> [Duration; 2] {
    let (cpu_start, start) = (cpu_time(), Instant::now());
    change(app.world_mut());
    app.update();
    let device = app.world().resource::<RenderDevice>();
    device.poll(PollType::wait_indefinitely()).expect("the device works");
    let whole = start.elapsed();
    [cpu_time() - cpu_start, whole]
}

/// Prints the medians of two apps and of an empty one, whose frames take turns.
fn compare(job: &str, apps: &mut [(&str, Headless); 3], change: fn(&mut World, u64)) {
    let time_all =
        |frame| apps.each_mut().map(|it| time_frame(&mut it.1, |world| change(world, frame)));
    let mut frames = Vec::from_iter((0..FRAMES).map(time_all));
    println!("{job}");
    for (measure, name) in ["CPU time", "whole frame"].into_iter().enumerate() {
        let [first, second, empty] = [0, 1, 2].map(|app| {
            frames.sort_by_key(|times| times[app][measure]);
            frames[frames.len() / 2][app][measure]
        });
        let ([a, b, c], ratio) = (apps.each_ref().map(|it| it.0), second.div_duration_f64(first));
        println!("  {name}: {a} {first:.2?}, {b} {second:.2?} ({ratio:.2}x), {c} {empty:.2?}");
    }
}

fn assert_inked(apps: &mut [(&str, Headless); 3], pixels: std::ops::Range<usize>) {
    for (name, app) in &mut apps[..2] {
        let inked = app.picture().chunks(4).filter(|pixel| pixel[0] > 64).count();
        assert!(pixels.contains(&inked), "{name} drew {inked} pixels");
    }
}

fn main() {
    let mut apps = [
        ("BitmapText", app_with_labels(BitmapText::new(fonts::MONO, ""))),
        ("Text2d", app_with_labels((Text2d::default(), TextFont::from_font_size(13.0)))),
        ("no text", empty_app()),
    ];
    compare("2,000 changing labels", &mut apps, change_labels);
    compare("2,000 still labels", &mut apps, |_, _| {});
    assert_inked(&mut apps, 200_000..usize::MAX);
    for world in apps.iter_mut().map(|it| it.1.world_mut()) {
        let mut cameras = world.query_filtered::<&mut Transform, With<Camera>>();
        cameras.iter_mut(world).for_each(|mut camera| camera.translation.x = 9000.0);
    }
    compare("2,000 still labels off the screen", &mut apps, |_, _| {});
    compare("2,000 changing labels off the screen", &mut apps, change_labels);
    assert_inked(&mut apps, 0..1);

    apps = [("100", app_with_log(100)), ("10,000", app_with_log(10_000)), ("no text", empty_app())];
    compare("A new message in a log", &mut apps, add_message);
    assert_inked(&mut apps, 10_000..usize::MAX);
}
