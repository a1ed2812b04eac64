//! The app of one test, which fails if anything logs a warning.

use std::sync::{Mutex, MutexGuard, Once, PoisonError};
use std::time::{Duration, Instant};

use bevy::ecs::component::Mutable;
use bevy::log::LogPlugin;
use bevy::log::tracing::{Event, Level, Subscriber, field::Field};
use bevy::log::tracing_subscriber::{Layer, layer::Context, layer::Identity};
use bevy::prelude::*;
use font_bevy::BitmapTextPlugin;

use crate::headless::{self, Headless};

pub const SIZE: [u32; 2] = [301, 161];

/// Bevy's warnings that there is no GPU and no desktop.
const ABOUT_THE_MACHINE: [&str; 2] =
    ["only supports software rendering", "rather than the OS clipboard"];

static WARNINGS: Mutex<Vec<String>> = Mutex::new(Vec::new());

struct Recorder;

impl<S: Subscriber> Layer<S> for Recorder {
    fn on_event(&self, event: &Event, _: Context<S>) {
        if *event.metadata().level() <= Level::WARN {
            let mut line = String::new();
            event.record(&mut |_: &Field, value: &dyn std::fmt::Debug| {
                line += &format!("{value:?} ")
            });
            if !ABOUT_THE_MACHINE.iter().any(|words| line.contains(words)) {
                WARNINGS.lock().unwrap().push(line);
            }
        }
    }
}

#[derive(Deref, DerefMut)]
pub struct Stage {
    #[deref]
    headless: Headless,
    pub size: [u32; 2],
    /// Apps share Bevy's threads and its log, so they take turns.
    _turn: MutexGuard<'static, ()>,
}

/// What observers have noted.
#[derive(Resource, Default, Deref, DerefMut)]
pub struct Heard(Vec<String>);

impl Stage {
    /// With a 2D camera.
    pub fn new(scale_factor: f32) -> Self {
        let mut stage = Self::with(SIZE, scale_factor, default(), BitmapTextPlugin::default());
        stage.spawn(Camera2d);
        stage
    }

    pub fn with<M>(
        size: [u32; 2],
        scale_factor: f32,
        assets: AssetPlugin,
        plugins: impl bevy::app::Plugins<M>,
    ) -> Self {
        static TURN: Mutex<()> = Mutex::new(());
        static LOG: Once = Once::new();
        let _turn = TURN.lock().unwrap_or_else(PoisonError::into_inner);
        LOG.call_once(|| {
            let custom_layer = |_: &mut App| Some(Recorder.boxed());
            let fmt_layer = |_: &mut App| Some(Identity::new().boxed());
            App::new().add_plugins(LogPlugin {
                level: Level::WARN,
                custom_layer,
                fmt_layer,
                ..default()
            });
        });
        WARNINGS.lock().unwrap().clear();
        let watches = assets.watch_for_changes_override.or(Some(false));
        let (mut app, assets) =
            (App::new(), AssetPlugin { watch_for_changes_override: watches, ..assets });
        app.add_plugins(headless::plugins().set(assets)).insert_resource(ClearColor(Color::BLACK));
        app.init_resource::<Heard>().add_plugins(plugins);
        Self { headless: Headless::new(app, size, scale_factor), size, _turn }
    }

    pub fn spawn(&mut self, bundle: impl Bundle) -> Entity {
        let entity = self.world_mut().spawn(bundle).id();
        self.world_mut().flush();
        entity
    }

    pub fn entity(&mut self, entity: Entity) -> EntityWorldMut<'_> {
        self.world_mut().entity_mut(entity)
    }

    pub fn get<C: Component>(&self, entity: Entity) -> &C {
        self.world().get(entity).unwrap()
    }

    pub fn edit<C: Component<Mutability = Mutable>>(&mut self, entity: Entity) -> Mut<'_, C> {
        self.world_mut().get_mut(entity).unwrap()
    }

    /// The one entity that has a component.
    pub fn only<C: Component>(&mut self) -> Entity {
        let world = self.world_mut();
        world.query_filtered::<Entity, With<C>>().single(world).unwrap()
    }

    /// Since the last call.
    pub fn heard(&mut self) -> Vec<String> {
        std::mem::take(&mut self.world_mut().resource_mut::<Heard>())
    }

    /// Those that a test expects, which then do not fail it.
    pub fn take_warnings(&mut self) -> Vec<String> {
        std::mem::take(&mut WARNINGS.lock().unwrap())
    }

    /// For what other threads do.
    #[track_caller]
    pub fn run_until(&mut self, mut is_done: impl FnMut(&mut Self) -> bool) {
        let give_up = Instant::now() + Duration::from_secs(60);
        while !is_done(self) {
            assert!(Instant::now() < give_up, "it never happened");
            self.update();
        }
    }
}

impl Drop for Stage {
    fn drop(&mut self) {
        let warnings = self.take_warnings();
        assert!(warnings.is_empty() || std::thread::panicking(), "{warnings:#?}");
    }
}

#[test]
#[should_panic(expected = "B0004")]
fn a_warning_fails_a_test() {
    let mut stage = Stage::new(1.0);
    stage.spawn((Node::default(), children![Transform::default()]));
    stage.update();
}
