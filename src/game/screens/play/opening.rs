//! Opening a level for play, and closing it.

use bevy::prelude::*;

use super::coaching::Coaching;
use super::tutor::Tutor;
use super::{Play, PlayEvents, PlayState};
use crate::game::clock::Clock;
use crate::game::library::Library;
use crate::game::platform::Waker;
use crate::game::saving::Progress;
use crate::game::screens::Screen;
use crate::game::screens::broken::Fault;
use crate::game::screens::navigation::Go;
use crate::game::screens::requests::{Begin, PlayLevel};
use crate::session::{Mode, Session};

pub fn plugin(app: &mut App) {
    let has_left = state_changed::<Screen>.and_then(not(in_state(Screen::Playing)));
    app.add_observer(begin_play)
        .add_observer(open_pack_level)
        .add_systems(Update, end_play.run_if(has_left));
}

fn begin_play(
    begin: On<Begin>,
    mut commands: Commands,
    (library, mut progress, earlier): (Res<Library>, ResMut<Progress>, Option<ResMut<Play>>),
    (waker, clock): (Res<Waker>, Res<Clock>),
) {
    if let Some(mut earlier) = earlier {
        earlier.save_time(&mut progress);
    }
    let about = begin.mode.describe(&begin.level, &library);
    let (session, events) = Session::begin(about, begin.level.clone(), &mut progress, clock.now());
    commands.insert_resource(Coaching::new(&session, &progress));
    commands.insert_resource(Tutor::new(session.attempt().level(), &waker));
    commands.insert_resource(Play(session));
    commands.trigger(Go::To(Screen::Playing));
    commands.set_state(PlayState::Thinking);
    commands.trigger(PlayEvents { action: None, events });
}

fn open_pack_level(play: On<PlayLevel>, mut commands: Commands, library: Res<Library>) {
    match library.listing(play.0).level.clone() {
        Ok(level) => commands.trigger(Begin { mode: Mode::Pack(play.0), level }),
        Err(cause) => Fault::in_pack(cause).show(&mut commands),
    }
}

/// It comes after `OnEnter`, so that the next screen can see what was played.
fn end_play(mut commands: Commands) {
    commands.remove_resource::<Play>();
    commands.remove_resource::<Tutor>();
    commands.remove_resource::<Coaching>();
}
