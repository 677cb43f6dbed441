//! A board to play with, on which nothing is at stake: the title's, and those of the guide.

use bevy::prelude::*;

use super::play::{scene_of, touch_board};
use crate::game::action::Action;
use crate::game::art::Theme;
use crate::game::board::{Aim, Cursor, Stage, clear_board};
use crate::game::state::{Phase, Screen};
use crate::puzzle::{Attempt, Level};

pub fn plugin(app: &mut App) {
    let has_toy = || resource_exists::<Toy>;
    app.add_systems(
        Update,
        (
            play_with_toy.in_set(Phase::Act).run_if(has_toy()),
            stage_toy.in_set(Phase::Stage).run_if(has_toy()),
        ),
    )
    .add_systems(OnExit(Screen::Title), put_away)
    .add_systems(OnExit(Screen::Guide), put_away);
}

#[derive(Resource)]
pub struct Toy(pub Attempt);

impl Toy {
    pub fn set_out(commands: &mut Commands, board: &str, stock: u8) {
        let board = board.parse().expect("the game's own boards are well formed");
        commands.insert_resource(Self(Attempt::new(Level { stock, ..Level::new("", board) })));
        commands.run_system_cached(clear_board);
    }
}

pub fn put_away(mut commands: Commands) {
    commands.remove_resource::<Toy>();
    commands.run_system_cached(clear_board);
}

fn play_with_toy(
    mut commands: Commands,
    mut actions: MessageReader<Action>,
    mut toy: ResMut<Toy>,
    (cursor, mut aim): (Res<Cursor>, ResMut<Aim>),
) {
    for action in actions.read() {
        touch_board(&mut commands, &mut toy.0, action);
    }
    aim.set_if_neq(Aim(cursor.cell().and_then(|at| toy.0.after_tap(at).ok())));
}

fn stage_toy(toy: Res<Toy>, mut stage: ResMut<Stage>) {
    stage.set_if_neq(Stage(Some(scene_of(&toy.0, Theme::Spectrum))));
}
