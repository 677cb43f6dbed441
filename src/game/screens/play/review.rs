//! After a win: stepping through the level's reasoning.

use bevy::prelude::*;

use super::PlayState;
use super::PlayView;
use crate::game::board::Stage;
use crate::game::notice::Announcement;
use crate::game::phase::Phase;
use crate::game::screens::Screen;
use crate::game::screens::navigation::shows;
use crate::game::screens::walkthrough::Walkthrough;

pub fn plugin(app: &mut App) {
    let is_shown = shows(Screen::Playing).and_then(in_state(PlayState::Reviewing));
    app.add_observer(review)
        .add_systems(OnExit(PlayState::Reviewing), |mut commands: Commands| {
            commands.remove_resource::<Review>()
        })
        .add_systems(Phase::Stage, stage_frame.run_if(is_shown));
}

#[derive(Resource, Deref, DerefMut)]
pub struct Review(Walkthrough);

#[derive(Event, Clone, Copy)]
pub enum ReviewAction {
    Open,
    Step(isize),
    Close,
}

fn review(
    action: On<ReviewAction>,
    mut commands: Commands,
    (play, open): (PlayView, Option<ResMut<Review>>),
) {
    match (*action, open, play.tutor.explanation()) {
        (ReviewAction::Open, _, Some(explanation)) => {
            let walkthrough = Walkthrough::new(play.attempt().level(), explanation);
            commands.write_message(Announcement(walkthrough.spoken()));
            commands.insert_resource(Review(walkthrough));
            commands.set_state_if_neq(PlayState::Reviewing);
        }
        (ReviewAction::Step(by), Some(mut review), _) => {
            review.step(by);
            commands.write_message(Announcement(review.spoken()));
        }
        _ => commands.set_state(PlayState::Solved),
    }
}

fn stage_frame(review: Res<Review>, play: PlayView, mut stage: ResMut<Stage>) {
    stage.set_if_neq(Stage(Some(review.scene(play.about.theme))));
}
