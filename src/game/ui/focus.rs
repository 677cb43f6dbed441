//! The focus of keyboard and gamepad, which outlives the entities of a screen.

use bevy::input_focus::{FocusCause, InputFocus};
use bevy::prelude::*;

use crate::game::action::Action;
use crate::game::state::{Phase, Screen};

pub fn plugin(app: &mut App) {
    app.init_resource::<Focus>()
        .add_systems(Update, (find_focus, draw_ring).chain().in_set(Phase::Finish));
}

/// Something that can be pointed at or focused. It is known by what it does, not by its entity.
#[derive(Component, Clone, Debug, PartialEq)]
pub enum Spot {
    Board,
    Button(Action),
}

/// Has the focus when its screen opens.
#[derive(Component)]
pub struct FirstFocus;

#[derive(Resource, Default)]
pub struct Focus {
    pub spot: Option<Spot>,
    /// Keys or a gamepad were used last.
    pub is_visible: bool,
}

fn find_focus(
    mut focus: ResMut<Focus>,
    mut input_focus: ResMut<InputFocus>,
    screen: Res<State<Screen>>,
    spots: Query<(Entity, &Spot, Has<FirstFocus>)>,
) {
    let is_kept = |spot: &Spot| !screen.is_changed() && focus.spot.as_ref() == Some(spot);
    let is_back = |spot: &Spot| *spot == Spot::Button(Action::Back);
    let found =
        spots.iter().max_by_key(|&(_, spot, is_first)| (is_kept(spot), is_first, is_back(spot)));
    focus.spot = found.map(|(_, spot, _)| spot.clone());
    match found {
        Some((entity, ..)) if input_focus.get() != Some(entity) => {
            input_focus.set(entity, FocusCause::Navigated)
        }
        None if input_focus.get().is_some() => input_focus.clear(),
        _ => {}
    }
}

#[derive(Component)]
struct Ringed;

/// The board shows its own focus, as a frame round a cell.
fn draw_ring(
    mut commands: Commands,
    focus: Res<Focus>,
    spots: Query<(Entity, &Spot, Has<Ringed>)>,
) {
    for (entity, spot, is_ringed) in &spots {
        match (
            focus.is_visible && *spot != Spot::Board && focus.spot.as_ref() == Some(spot),
            is_ringed,
        ) {
            (true, false) => {
                _ = commands
                    .entity(entity)
                    .insert((Ringed, Outline::new(px(2), px(1), Color::WHITE)))
            }
            (false, true) => _ = commands.entity(entity).remove::<(Ringed, Outline)>(),
            _ => {}
        }
    }
}
