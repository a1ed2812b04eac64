//! An app that draws into an image, with no window.

use std::sync::{Arc, Mutex};
use std::time::Duration;

use bevy::app::PluginsState;
use bevy::asset::AssetPlugin;
use bevy::camera::{ImageRenderTarget, RenderTarget};
use bevy::core_pipeline::tonemapping::{DebandDither, Tonemapping};
use bevy::log::LogPlugin;
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::render::pipelined_rendering::PipelinedRenderingPlugin;
use bevy::render::render_resource::TextureFormat;
use bevy::render::view::screenshot::{Screenshot, ScreenshotCaptured};
use bevy::time::TimeUpdateStrategy;
use font_bevy::BitmapTextPlugin;

pub struct Headless {
    pub app: App,
    target: ImageRenderTarget,
}

impl Headless {
    /// `size` is in physical pixels. Each frame takes an eighth of a second.
    pub fn new(
        camera: impl Bundle,
        [width, height]: [u32; 2],
        scale_factor: f32,
        assets: AssetPlugin,
    ) -> Self {
        let plugins = DefaultPlugins
            .set(WindowPlugin {
                primary_window: None,
                exit_condition: bevy::window::ExitCondition::DontExit,
                ..default()
            })
            .set(RenderPlugin { synchronous_pipeline_compilation: true, ..default() })
            .set(assets)
            .disable::<PipelinedRenderingPlugin>()
            .disable::<LogPlugin>();
        let mut app = App::new();
        app.add_plugins((plugins, BitmapTextPlugin::default()))
            .insert_resource(ClearColor(Color::BLACK))
            .insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_millis(125)));
        while app.plugins_state() == PluginsState::Adding {
            bevy::tasks::tick_global_task_pools_on_main_thread();
        }
        app.finish();
        app.cleanup();
        let image = Image::new_target_texture(width, height, TextureFormat::Rgba8UnormSrgb, None);
        let handle = app.world_mut().resource_mut::<Assets<Image>>().add(image);
        let target = ImageRenderTarget { handle, scale_factor };
        let exact = (Msaa::Off, Tonemapping::None, DebandDither::Disabled);
        app.world_mut().spawn((
            camera,
            RenderTarget::Image(target.clone()),
            exact,
            IsDefaultUiCamera,
        ));
        Self { app, target }
    }

    /// RGBA bytes, after some frames.
    pub fn picture(&mut self) -> Vec<u8> {
        (0..3).for_each(|_| self.app.update());
        let pixels = Arc::new(Mutex::new(None));
        let shared = pixels.clone();
        let keep =
            move |shot: On<ScreenshotCaptured>| *shared.lock().unwrap() = shot.image.data.clone();
        self.app
            .world_mut()
            .spawn(Screenshot(RenderTarget::Image(self.target.clone())))
            .observe(keep);
        let captured = (0..200).find_map(|_| {
            self.app.update();
            pixels.lock().unwrap().take()
        });
        captured.expect("Bevy never gave a picture")
    }
}
