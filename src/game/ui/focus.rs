//! The focus of keyboard and gamepad, which outlives the entities of a screen.

use bevy::a11y::AccessibilityNode;
use bevy::input_focus::{FocusCause, InputFocus};
use bevy::prelude::*;

use super::canvas::ScreenRoot;
use super::overlays::speak;
use crate::game::action::Action;
use crate::game::notice::Announcement;
use crate::game::platform::Traits;
use crate::game::state::{Phase, Screen};

pub fn plugin(app: &mut App) {
    app.init_resource::<Focus>().add_systems(
        Update,
        (find_focus, draw_ring, announce_focus.before(speak)).chain().in_set(Phase::Finish),
    );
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
    /// In this frame the game has moved it, because what had it is gone.
    pub has_jumped: bool,
    /// Its place in the screen's reading order.
    index: usize,
}

fn find_focus(
    mut focus: ResMut<Focus>,
    mut input_focus: ResMut<InputFocus>,
    screen: Res<State<Screen>>,
    (roots, children): (Query<Entity, With<ScreenRoot>>, Query<&Children>),
    spots: Query<(Entity, &Spot, Has<FirstFocus>)>,
) {
    let entities = roots.iter().flat_map(|root| children.iter_descendants_depth_first(root));
    let found =
        spots.iter_many(entities).enumerate().max_by_key(|&(index, (_, spot, is_first))| {
            if screen.is_changed() {
                (is_first, usize::from(*spot == Spot::Button(Action::Back)))
            } else {
                // If it is gone, then whatever has taken its place.
                (focus.spot.as_ref() == Some(spot), usize::MAX - index.abs_diff(focus.index))
            }
        });
    let spot = found.map(|(_, (_, spot, _))| spot.clone());
    (focus.has_jumped, focus.spot) = (focus.spot != spot, spot);
    focus.index = found.map_or(0, |(index, _)| index);
    match found {
        Some((_, (entity, ..))) if input_focus.get() != Some(entity) => {
            input_focus.set(entity, FocusCause::Navigated)
        }
        None if input_focus.get().is_some() => input_focus.clear(),
        _ => {}
    }
}

/// Says which button has the focus, and says it again when its name or state changes.
fn announce_focus(
    (focus, input_focus, traits): (Res<Focus>, Res<InputFocus>, Res<Traits>),
    (nodes, screen): (Query<&AccessibilityNode>, Res<State<Screen>>),
    mut last_said: Local<Option<String>>,
    mut announcements: MessageWriter<Announcement>,
) {
    let is_wanted = focus.is_visible && !traits.has_accessibility_tree;
    let button = input_focus.get().filter(|_| is_wanted && focus.spot != Some(Spot::Board));
    let words = button.and_then(|entity| nodes.get(entity).ok()).map(|node| {
        let selected = if node.toggled().is_some() { ", selected" } else { "" };
        let unavailable = if node.is_disabled() { ", unavailable" } else { "" };
        format!("{}, button{selected}{unavailable}.", node.label().unwrap_or_default())
    });
    if words != *last_said || screen.is_changed() {
        announcements.write_batch(words.clone().map(Announcement));
        *last_said = words;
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
