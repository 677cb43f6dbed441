//! The next puzzle of Endless, made ahead so that it is there when the player asks for it.

use bevy::prelude::*;

use crate::game::clock::Clock;
use crate::game::job::Job;
use crate::game::notice::Notice;
use crate::game::phase::Phase;
use crate::game::platform::Waker;
use crate::game::rest::Motion;
use crate::game::saving::Progress;
use crate::game::screens::Screen;
use crate::game::screens::play::Play;
use crate::game::screens::requests::{Begin, NewPuzzle};
use crate::puzzle::{Generated, Kind, Practice, Recipe, Technique};
use crate::questions::{Generate, GeneratePractice};
use crate::session::{Mode, Next};
use crate::text::say;

/// A shorter wait needs no word.
const NOTICED_SECONDS: f32 = 0.4;

pub fn plugin(app: &mut App) {
    app.init_resource::<NextPuzzle>()
        .add_observer(await_puzzle)
        .add_systems(Phase::FollowUp, (prepare_next, begin_awaited).chain());
}

#[derive(Clone, Copy, PartialEq)]
enum Order {
    Puzzle(Kind, u8),
    Practice(Technique),
}

#[derive(Resource, Default)]
struct NextPuzzle {
    making: Option<(Order, Job<Generated>)>,
    awaited: Option<Awaited>,
    /// This many have been opened since the game started.
    count: u64,
    /// It decides the next puzzle, and stays until that is opened.
    seed: Option<u64>,
}

struct Awaited {
    practice: Option<Technique>,
    /// The wait ends if the player leaves this screen.
    screen: Screen,
    /// It is the time in seconds at which the wait is put into words.
    notice_at: Option<f32>,
}

fn await_puzzle(
    new: On<NewPuzzle>,
    (mut next, screen, time): (ResMut<NextPuzzle>, Res<State<Screen>>, Res<Time<Real>>),
    (play, mut progress, clock): (Option<Res<Play>>, ResMut<Progress>, Res<Clock>),
) {
    if play.is_none_or(|play| play.is_endless()) {
        progress.give_up_endless(clock.now());
    }
    let notice_at = Some(time.elapsed_secs() + NOTICED_SECONDS);
    next.awaited = Some(Awaited { practice: new.0, screen: **screen, notice_at });
}

fn order(progress: &Progress, seed: u64) -> Order {
    let (settings, mut dice) = (progress.settings(), oorandom::Rand32::new(seed));
    let last = progress.endless_puzzles().first().map(|last| last.kind as usize + 1);
    Order::Puzzle(
        settings.endless_kind.unwrap_or(Kind::ALL[last.unwrap_or(0) % Kind::ALL.len()]),
        settings
            .endless_difficulty
            .unwrap_or(progress.fitting_difficulty(dice.rand_float().into())),
    )
}

fn prepare_next(
    (mut next, progress): (ResMut<NextPuzzle>, Res<Progress>),
    (screen, play): (Res<State<Screen>>, Option<Res<Play>>),
    (waker, clock): (Res<Waker>, Res<Clock>),
) {
    let NextPuzzle { making, awaited, count, seed } = &mut *next;
    awaited.take_if(|it| *screen != it.screen);
    let practice = match (&*awaited, play.map(|it| it.about.next)) {
        (Some(awaited), _) => awaited.practice,
        (None, Some(Next::NewPuzzle(practice))) => practice,
        _ if *screen == Screen::Endless => None,
        _ => return,
    };
    let seed = *seed.get_or_insert(clock.now().timestamp_micros().unsigned_abs() + *count);
    let order = practice.map_or_else(|| order(&progress, seed), Order::Practice);
    if making.as_ref().is_none_or(|(made, _)| *made != order) {
        let job = match order {
            Order::Puzzle(kind, difficulty) => {
                Job::start(Generate(Recipe { kind, difficulty, seed }), &waker)
            }
            Order::Practice(technique) => {
                let practice = Practice { technique, kind: None, difficulty: None, seed };
                Job::start(GeneratePractice(practice), &waker)
            }
        };
        *making = Some((order, job));
    }
}

fn begin_awaited(
    mut commands: Commands,
    (mut next, time, mut motion): (ResMut<NextPuzzle>, Res<Time<Real>>, ResMut<Motion>),
) {
    let NextPuzzle { making: Some((_, job)), awaited: Some(awaited), .. } = &mut *next else {
        return;
    };
    if let Some(Generated { level, kind, difficulty, .. }) = job.result().cloned() {
        let mode = Mode::Endless { kind, difficulty, practice: awaited.practice };
        commands.trigger(Begin { mode, level });
        *next = NextPuzzle { count: next.count + 1, ..default() };
    } else if awaited.notice_at.take_if(|&mut at| time.elapsed_secs() > at).is_some() {
        commands.write_message(Notice(say!("endless-making")));
    } else if awaited.notice_at.is_some() {
        motion.stay_awake();
    }
}
