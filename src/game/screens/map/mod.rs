//! The map: a dark house whose rooms are the packs, and the levels within each room.

mod gallery;
mod house;
mod plan;
mod room;
mod secret;
mod stops;
mod way;

pub use gallery::Gallery;

use bevy::prelude::*;

use super::Screen;
use super::navigation::Go;
use super::requests::PlayLevel;
use crate::game::art::Interior;
use crate::game::library::Library;
use crate::game::saving::Progress;
use crate::game::ui::{Viewport, Widget, placed};
use crate::progress::Tally;
use crate::puzzle::pack::{SharedPack, Theme};
use crate::session::{Pack, PackId, PackLevel};

/// A picture with more pixels along its width would be slow to paint, and no sharper to the eye.
const MOST_PIXELS: f32 = 900.0;

pub fn plugin(app: &mut App) {
    app.insert_resource(Visit { pack: PackId::Shipped(0), last_played: None })
        .add_plugins((house::plugin, room::plugin, secret::plugin))
        .add_observer(remember_level)
        .add_observer(enter_room)
        .add_observer(choose_route)
        .add_observer(open_own_pack);
}

/// Says which room the player is in, or was in last.
#[derive(Resource)]
struct Visit {
    pack: PackId,
    last_played: Option<PackLevel>,
}

#[derive(Event, Clone, Copy)]
struct EnterRoom(PackId);

/// Takes the short route or leaves it, and shows the house.
#[derive(Event, Clone, Copy)]
pub struct ShortRoute(pub bool);

/// Shows the room of a player's pack.
#[derive(Event, Clone)]
pub enum OpenPack {
    /// It has this id in My levels.
    Saved(String),
    /// As `Saved`, and it goes straight on to the level with this index.
    AtLevel(String, usize),
    /// It is not in My levels.
    Unsaved(SharedPack),
}

fn remember_level(play: On<PlayLevel>, mut visit: ResMut<Visit>) {
    *visit = Visit { pack: play.0.pack, last_played: Some(play.0) };
}

fn enter_room(enter: On<EnterRoom>, mut commands: Commands, mut visit: ResMut<Visit>) {
    *visit = Visit { pack: enter.0, last_played: None };
    commands.trigger(Go::To(Screen::Room));
}

fn choose_route(
    route: On<ShortRoute>,
    mut commands: Commands,
    (mut progress, screen): (ResMut<Progress>, Res<State<Screen>>),
) {
    progress.edit_settings(|settings| settings.is_on_short_route = route.0);
    if *screen != Screen::LevelSelect {
        commands.trigger(Go::To(Screen::LevelSelect));
    }
}

fn open_own_pack(
    open: On<OpenPack>,
    mut commands: Commands,
    (mut library, progress): (ResMut<Library>, Res<Progress>),
) {
    let (id, pack) = match &*open {
        OpenPack::Saved(id) | OpenPack::AtLevel(id, _) => (id.clone(), progress.shared_pack(id)),
        OpenPack::Unsaved(pack) => (String::new(), Some(pack.clone())),
    };
    let Some(pack) = pack else { return };
    let count = pack.levels.len();
    library.own = Some(Pack::from_shared(id, pack));
    match *open {
        OpenPack::AtLevel(_, index) if index < count => {
            commands.trigger(PlayLevel(PackLevel { pack: PackId::Own, index }))
        }
        _ => commands.trigger(EnterRoom(PackId::Own)),
    }
}

/// Counts the levels of a pack that are on the player's route.
fn route_tally(library: &Library, progress: &Progress, pack: PackId) -> Tally {
    library.tally_of(progress, library.route_through(pack, progress.settings().is_on_short_route))
}

fn share_won(tally: Tally) -> f32 {
    tally.won as f32 / tally.levels.max(1) as f32
}

fn add_interior(ui: &mut Widget, theme: Theme, light: f32, size: Vec2, viewport: Viewport) {
    let pixels = size * viewport.density.min(2.0).min(MOST_PIXELS / size.x);
    let interior = Interior { theme, light, size: pixels.as_uvec2().max(UVec2::ONE) };
    // It fills the widget that it is in, which is about that size.
    let area = Node { width: percent(100), height: percent(100), ..placed(Rect::default()) };
    ui.painting(interior, Node { border_radius: BorderRadius::all(px(5)), ..area });
}
