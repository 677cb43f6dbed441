//! What the player does goes into the session, and its board onto the stage.

use bevy::prelude::*;

use super::hinting::with_hint;
use super::{Play, PlayEvents, PlayState, PlayView, Tutor};
use crate::game::board::{Aim, Cursor, Scene, Stage};
use crate::game::clock::Clock;
use crate::game::phase::Phase;
use crate::game::saving::{ChangedElsewhere, Progress};
use crate::game::screens::Screen;
use crate::game::screens::navigation::shows;
use crate::game::screens::sandbox::aim_at;
use crate::session::Action;

pub fn plugin(app: &mut App) {
    let is_shown = shows(Screen::Playing).and_then(not(in_state(PlayState::Reviewing)));
    app.add_observer(make_move)
        .add_systems(Phase::CatchUp, catch_up.run_if(on_message::<ChangedElsewhere>))
        .add_systems(Phase::Stage, stage_level.run_if(is_shown));
}

#[derive(Event, Clone, Copy)]
pub struct PlayAction(pub Action);

fn make_move(
    action: On<PlayAction>,
    mut commands: Commands,
    (mut play, tutor): (ResMut<Play>, Res<Tutor>),
    (mut progress, clock): (ResMut<Progress>, Res<Clock>),
) {
    let hint = tutor.hint(play.attempt()).ok();
    let events = play.apply(action.0, hint, &mut progress, clock.now());
    commands.trigger(PlayEvents { action: Some(action.0), events });
}

fn catch_up(mut commands: Commands, mut play: If<ResMut<Play>>, progress: Res<Progress>) {
    let events = Vec::from_iter(play.catch_up(&progress));
    commands.trigger(PlayEvents { action: None, events });
}

fn stage_level(
    play: PlayView,
    cursor: Res<Cursor>,
    mut stage: ResMut<Stage>,
    mut aim: ResMut<Aim>,
) {
    aim.set_if_neq(if play.is_won() || play.chalk().is_some() {
        Aim(None)
    } else {
        aim_at(*cursor, play.attempt())
    });
    let mut scene = Scene {
        is_chalking: play.chalk().is_some(),
        ..Scene::of(play.attempt(), play.about.theme)
    };
    scene.chalk.retain(|_| !play.is_won());
    stage.set_if_neq(Stage(Some(with_hint(scene, &play))));
}
