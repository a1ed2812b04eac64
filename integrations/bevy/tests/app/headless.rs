//! An app that draws into an image, with no window on any screen.

use std::sync::{Arc, Mutex};
use std::time::Duration;

use bevy::app::{PluginGroupBuilder, PluginsState, TerminalCtrlCHandlerPlugin};
use bevy::camera::{ImageRenderTarget, RenderTarget};
use bevy::core_pipeline::tonemapping::{DebandDither, Tonemapping};
use bevy::log::LogPlugin;
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::render::pipelined_rendering::PipelinedRenderingPlugin;
use bevy::render::render_resource::TextureFormat;
use bevy::render::view::screenshot::{Screenshot, ScreenshotCaptured};
use bevy::time::TimeUpdateStrategy;

#[derive(Deref, DerefMut)]
pub struct Headless {
    #[deref]
    pub app: App,
    pub target: ImageRenderTarget,
}

/// Bevy's, without those that a process can have only once.
pub fn plugins() -> PluginGroupBuilder {
    DefaultPlugins
        .set(RenderPlugin { synchronous_pipeline_compilation: true, ..default() })
        .disable::<PipelinedRenderingPlugin>()
        .disable::<TerminalCtrlCHandlerPlugin>()
        .disable::<LogPlugin>()
}

impl Headless {
    /// Every camera draws into an image of this many physical pixels. Each frame takes an eighth of a second.
    pub fn new(mut app: App, [width, height]: [u32; 2], scale_factor: f32) -> Self {
        app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_millis(125)));
        while app.plugins_state() == PluginsState::Adding {
            bevy::tasks::tick_global_task_pools_on_main_thread();
        }
        app.finish();
        app.cleanup();
        let image = Image::new_target_texture(width, height, TextureFormat::Rgba8UnormSrgb, None);
        let handle = app.world_mut().resource_mut::<Assets<Image>>().add(image);
        let target = ImageRenderTarget { handle, scale_factor };
        let exact = (
            RenderTarget::Image(target.clone()),
            Msaa::Off,
            Tonemapping::None,
            DebandDither::Disabled,
        );
        app.add_observer(
            move |added: On<Add, Camera>,
                  mut commands: Commands,
                  others: Query<(), With<IsDefaultUiCamera>>| {
                commands
                    .entity(added.entity)
                    .insert(exact.clone())
                    .insert_if(IsDefaultUiCamera, || others.is_empty());
            },
        );
        Self { app, target }
    }

    pub fn frames(&mut self, count: usize) {
        (0..count).for_each(|_| self.update());
    }

    /// RGBA bytes, after some frames.
    pub fn picture(&mut self) -> Vec<u8> {
        self.frames(3);
        let pixels = Arc::new(Mutex::new(None));
        let shared = pixels.clone();
        let keep =
            move |shot: On<ScreenshotCaptured>| *shared.lock().unwrap() = shot.image.data.clone();
        let shot = Screenshot(RenderTarget::Image(self.target.clone()));
        self.world_mut().spawn(shot).observe(keep);
        let captured = (0..200).find_map(|_| {
            self.update();
            pixels.lock().unwrap().take()
        });
        captured.expect("Bevy never gave a picture")
    }
}
