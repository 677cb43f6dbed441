//! A running game, and what a test can see of it.

use std::path::Path;
use std::time::Duration;

use bevy::ecs::query::QueryFilter;
use bevy::ecs::schedule::SingleThreadedExecutor;
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::render::settings::WgpuSettings;
use bevy::time::TimeUpdateStrategy;
use bevy::window::{RequestRedraw, WindowResized};
use tempfile::TempDir;

use crate::game::art::drawn_beams;
use crate::game::board::{BeamSegment, Cell, Lit, Mirror, Scene, Spot, Stage, has_component_of};
use crate::game::engine::EnginePlugins;
use crate::game::input::{Arrivals, Controls};
use crate::game::library::Library;
use crate::game::platform::{Incoming, OpenedSave, Request, Waker};
use crate::game::saving::Progress;
use crate::game::screens::PlayState;
use crate::game::screens::{Overlay, Overlays, Play, PlayLevel, Screen, Tutor};
use crate::game::ui::{Control, Layers};
use crate::progress::{Best, FileStore};
use crate::puzzle::{Attempt, Change, Level, Piece, Solver, Trace, Work};
use crate::session::{PackId, PackLevel};

pub const FRAME: Duration = Duration::from_millis(50);
pub const LIGHT_BOX: PackId = PackId::Shipped(0);
pub const LUMEN: PackId = PackId::Shipped(1);
pub const SCHOOL: PackId = PackId::Shipped(2);
pub const AFTERGLOW: PackId = PackId::Shipped(3);

pub struct Player {
    pub app: App,
    pub window: Entity,
    /// Everything that the game has asked of the platform.
    pub requests: Vec<Request>,
    /// Whether the last frame asked for another.
    pub wants_frame: bool,
    _folder: Option<TempDir>,
}

/// A control, as laid out.
pub struct Seen {
    pub key: String,
    pub entity: Entity,
    pub area: Rect,
    pub visible: Rect,
    pub is_enabled: bool,
}

impl Player {
    /// A first launch, on the title screen.
    pub fn new() -> Self {
        Self::prepared(|_| {})
    }

    pub fn prepared(prepare: impl FnOnce(&mut App)) -> Self {
        let folder = TempDir::new().unwrap();
        let player = Self::launch(folder.path(), prepare);
        Self { _folder: Some(folder), ..player }
    }

    /// On a level that is opened as a file, once it is solved and explained.
    pub fn playing(level: &Level) -> Self {
        let mut player = Self::new();
        player.open_file(level);
        player.wait_for_solver();
        player
    }

    pub fn with_data(folder: &Path) -> Self {
        Self::launch(folder, |_| {})
    }

    pub fn launch(folder: &Path, prepare: impl FnOnce(&mut App)) -> Self {
        let no_gpu = WgpuSettings { backends: None, ..default() };
        let engine = EnginePlugins
            .set(RenderPlugin { render_creation: no_gpu.into(), ..default() })
            .disable::<bevy::winit::WinitPlugin>()
            .disable::<bevy::gilrs::GilrsPlugin>();
        let mut app = App::new();
        app.add_plugins((engine, crate::game::game_plugin))
            // The window would bring this.
            .add_message::<bevy::a11y::ActionRequest>()
            .insert_resource(OpenedSave::new(FileStore(folder.into())))
            .insert_resource(TimeUpdateStrategy::ManualDuration(FRAME));
        // And a renderer, this.
        app.add_plugins(bevy::render::sync_world::SyncWorldPlugin);
        prepare(&mut app);
        app.finish();
        app.cleanup();
        let world = app.world_mut();
        // Tests run side by side, so threads within one would only wait for each other.
        for (_, schedule) in world.resource_mut::<Schedules>().iter_mut() {
            schedule.set_executor(SingleThreadedExecutor::new());
        }
        let window = world.query_filtered::<Entity, With<Window>>().single(world).unwrap();
        let mut player = Self { app, window, requests: vec![], wants_frame: true, _folder: None };
        player.wait_until(|player| player.screen() != Screen::Loading);
        player.frame();
        player
    }

    /// What the frame starts on other threads is done before the next, so a test always runs the
    /// same way.
    pub fn frame(&mut self) {
        self.app.update();
        while self.resource::<Waker>().is_lent() {
            std::thread::sleep(Duration::from_micros(100));
        }
        let world = self.app.world_mut();
        self.requests.extend(world.resource_mut::<Messages<Request>>().drain());
        self.wants_frame = world.resource_mut::<Messages<RequestRedraw>>().drain().count() > 0;
    }

    /// For work on other threads.
    #[track_caller]
    pub fn wait_until(&mut self, is_ready: impl Fn(&mut Self) -> bool) {
        for _ in 0..100_000 {
            self.frame();
            if is_ready(self) {
                return;
            }
            std::thread::sleep(Duration::from_millis(1));
        }
        panic!("it never happened");
    }

    /// Waits, as a person does, until what is on the screen has been there long enough to press.
    pub fn look(&mut self) {
        self.app.insert_resource(TimeUpdateStrategy::ManualDuration(FRAME * 9));
        while self.resource::<Arrivals>().is_any_guarded() {
            self.frame();
        }
        self.app.insert_resource(TimeUpdateStrategy::ManualDuration(FRAME));
    }

    /// The key of the control that has the focus.
    pub fn focus(&self) -> &str {
        self.app.world().get::<Name>(self.resource::<Layers>().focus().unwrap()).unwrap()
    }

    /// Runs for as long as the game asks for frames, and says how long that was.
    pub fn rest(&mut self) -> Duration {
        let frames = (1..1000).find(|_| {
            self.frame();
            !self.wants_frame
        });
        FRAME * frames.expect("the game comes to rest")
    }

    pub fn resource<R: Resource>(&self) -> &R {
        self.app.world().resource()
    }

    pub fn screen(&self) -> Screen {
        **self.resource::<State<Screen>>()
    }

    pub fn play_state(&self) -> Option<PlayState> {
        self.app.world().get_resource::<State<PlayState>>().map(|state| **state)
    }

    pub fn progress(&mut self) -> Mut<'_, Progress> {
        self.app.world_mut().resource_mut()
    }

    pub fn overlay(&self) -> Option<Overlay> {
        self.resource::<Overlays>().last().copied()
    }

    pub fn attempt(&self) -> &Attempt {
        self.resource::<Play>().attempt()
    }

    pub fn scene(&self) -> &Scene {
        self.resource::<Stage>().0.as_ref().expect("there is a board")
    }

    pub fn best(&self, at: PackLevel) -> Option<Best> {
        self.resource::<Progress>().best(&self.resource::<Library>().listing(at).key)
    }

    pub fn count<F: QueryFilter>(&mut self) -> usize {
        let world = self.app.world_mut();
        world.query_filtered::<(), F>().iter(world).count()
    }

    /// Whether any text on the screen holds these words.
    pub fn shows(&mut self, words: &str) -> bool {
        let world = self.app.world_mut();
        world.query::<&Text>().iter(world).any(|text| text.contains(words))
    }

    pub fn last_said(&self) -> &str {
        let said = self.requests.iter().rev().find_map(|request| match request {
            Request::Announce(text) => Some(text.as_str()),
            _ => None,
        });
        said.unwrap_or_default()
    }

    pub fn clipboard(&self) -> String {
        let copied = self.requests.iter().rev().find_map(|request| match request {
            Request::Copy(text) => Some(text.clone()),
            _ => None,
        });
        copied.expect("something was copied")
    }

    /// Those of the top layer, in reading order.
    pub fn controls(&mut self) -> Vec<Seen> {
        fn look(controls: Controls, names: Query<&Name>) -> Vec<Seen> {
            let seen = controls.all().map(|placed| Seen {
                key: names.get(placed.entity).unwrap().to_string(),
                entity: placed.entity,
                area: placed.area,
                visible: placed.visible,
                is_enabled: !matches!(controls.kind(Some(placed.entity)), Some(Control::Disabled)),
            });
            seen.collect()
        }
        self.app.world_mut().run_system_cached(look).unwrap()
    }

    #[track_caller]
    pub fn control(&mut self, key: &str) -> Seen {
        let found = self.controls().into_iter().find(|seen| seen.key == key);
        found.unwrap_or_else(|| panic!("{:?}, {:?} has no {key:?}", self.screen(), self.overlay()))
    }

    pub fn scroll_offset(&mut self, key: &str) -> f32 {
        let world = self.app.world_mut();
        let mut scrollers = world.query::<(&Name, &ScrollPosition)>();
        scrollers.iter(world).find(|(name, _)| name.as_str() == key).unwrap().1.y
    }

    pub fn resize(&mut self, width: u32, height: u32) {
        let (window, world) = (self.window, self.app.world_mut());
        world.get_mut::<Window>(window).unwrap().resolution.set_physical_resolution(width, height);
        world.write_message(WindowResized { window, width: width as f32, height: height as f32 });
        self.frame();
    }

    pub fn receive(&mut self, event: Incoming) {
        self.resource::<Waker>().send(event);
        self.frame();
        // For the answer of the thread that saves.
        self.frame();
    }

    /// Goes straight to a shipped level, as its card would.
    pub fn open(&mut self, pack: PackId, index: usize) -> PackLevel {
        let at = PackLevel { pack, index };
        self.resource::<Waker>().queue(move |world| world.trigger(PlayLevel(at)));
        self.frame();
        assert_eq!(self.play_state(), Some(PlayState::Thinking));
        self.look();
        at
    }

    /// As `lightbox FILE` does.
    pub fn open_file(&mut self, level: &Level) {
        let contents = Ok(level.to_file().into_bytes());
        self.receive(Incoming::Watched { name: "level.ron".into(), contents });
        self.look();
    }

    pub fn wait_for_solver(&mut self) {
        self.wait_until(|player| player.resource::<Tutor>().explanation().is_some());
        // For the hint.
        self.frame();
    }

    pub fn solution(&self) -> Vec<Change> {
        Solver::new(self.attempt().level()).finish().solutions.remove(0)
    }

    /// The entities must be the board on the stage, and the beams its light.
    #[track_caller]
    pub fn assert_entities_match_board(&mut self) {
        let Some(board) = self.resource::<Stage>().0.as_ref().map(|scene| scene.board.clone())
        else {
            assert_eq!(self.count::<Or<(With<Cell>, With<BeamSegment>)>>(), 0);
            return;
        };
        let is_in_guide = self.resource::<Overlays>().contains(&Overlay::Guide);
        if matches!(self.play_state(), Some(PlayState::Thinking | PlayState::Solved))
            && !is_in_guide
        {
            assert_eq!(board, self.attempt().preview().unwrap_or(self.attempt().board().clone()));
        }
        let trace = Trace::of(&board);
        let world = self.app.world_mut();
        let mut cells = world.query::<(&Cell, Option<&Children>)>();
        let held = cells.iter(world).filter(|(cell, _)| cell.piece != Piece::Floor).count();
        assert_eq!(held, board.cells().filter(|it| it.1 != Piece::Floor).count());
        for (cell, children) in cells.iter(world) {
            let standing =
                children.and_then(|children| children.first()).map(|&id| world.entity(id));
            assert_eq!(cell.piece, board[cell.at]);
            assert_eq!(standing.is_some(), cell.piece != Piece::Floor);
            let Some(entity) = standing else { continue };
            assert!(has_component_of(
                entity,
                Spot { board: &board, at: cell.at, light: Some(&trace) }
            ));
            match cell.piece {
                Piece::Mirror { tilt, .. }
                | Piece::OneSided(tilt, _)
                | Piece::FixedOneSided(tilt, _) => {
                    assert_eq!(entity.get::<Mirror>().map(|mirror| mirror.tilt), Some(tilt))
                }
                Piece::Target(_) => assert_eq!(entity.contains::<Lit>(), trace.is_lit(cell.at)),
                _ => {}
            }
        }
        let drawn: Vec<_> = world.query::<&BeamSegment>().iter(world).map(|beam| beam.0).collect();
        let traced = drawn_beams(&board, &trace);
        assert!(drawn.len() == traced.len() && traced.iter().all(|beam| drawn.contains(beam)));
    }
}
