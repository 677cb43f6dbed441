//! Endless: generated puzzles of a chosen kind and difficulty.

use bevy::prelude::*;

use super::order::Order;
use super::play::{Begin, Origin, Play};
use crate::game::action::Action;
use crate::game::art::{Icon, Theme};
use crate::game::platform::Waker;
use crate::game::saving::Progress;
use crate::game::state::{Phase, Screen};
use crate::game::ui::{
    Button, Canvas, FirstFocus, Style, Tone, Ui, Widgets, column, count, miniature, row,
};
use crate::progress::{Endless, EndlessPuzzle};
use crate::puzzle::{Kind, Recipe};

const KINDS: [&str; 3] = [
    "Turn the mirrors that are there.",
    "Place a few mirrors of your own.",
    "Turn some mirrors, and place others.",
];
const DIFFICULTIES: [&str; 5] = [
    "A warm-up.",
    "A little thought.",
    "Wrong routes look right.",
    "Targets compete.",
    "Bring patience.",
];

pub fn plugin(app: &mut App) {
    app.init_resource::<NextPuzzle>()
        .add_systems(OnExit(Screen::Endless), stop_waiting)
        .add_systems(Update, (choose, prepare_next).chain().in_set(Phase::Act))
        .add_systems(Update, draw_endless.in_set(Phase::Draw).run_if(in_state(Screen::Endless)));
}

#[derive(Resource, Default)]
struct NextPuzzle(Option<Order>);

fn choose(
    mut commands: Commands,
    mut actions: MessageReader<Action>,
    mut progress: ResMut<Progress>,
    mut next: ResMut<NextPuzzle>,
) {
    for action in actions.read() {
        match *action {
            Action::ChooseKind(kind) => progress.edit_endless(|endless| endless.kind = kind),
            Action::ChooseDifficulty(difficulty) => {
                progress.edit_endless(|endless| endless.difficulty = difficulty)
            }
            Action::ContinueEndless => play_current(&mut commands, &progress),
            Action::PreviousPuzzle => {
                progress.edit_endless(Endless::swap_with_previous);
                play_current(&mut commands, &progress);
            }
            Action::NewPuzzle => {
                next.0.iter_mut().for_each(|order| order.is_awaited = true);
                // Where the wait is shown, if there is one.
                commands.set_state_if_neq(Screen::Endless);
            }
            _ => {}
        }
    }
}

fn play_current(commands: &mut Commands, progress: &Progress) {
    if let Some(puzzle) = progress.endless.get().current() {
        commands.trigger(Begin { origin: Origin::Endless, level: puzzle.level.clone() });
    }
}

fn prepare_next(
    mut commands: Commands,
    (mut next, mut progress): (ResMut<NextPuzzle>, ResMut<Progress>),
    (screen, play, waker): (Res<State<Screen>>, Option<Res<Play>>, Res<Waker>),
) {
    if let Some((recipe, level)) =
        next.0.as_ref().and_then(|order| Some((order.recipe, order.delivery()?)))
    {
        progress.begin_endless(recipe, level);
        play_current(&mut commands, &progress);
        next.0 = None;
    }
    let Endless { kind, difficulty, .. } = *progress.endless.get();
    let is_here =
        *screen == Screen::Endless || play.is_some_and(|play| play.origin == Origin::Endless);
    if is_here
        && next
            .0
            .as_ref()
            .is_none_or(|order| (order.recipe.kind, order.recipe.difficulty) != (kind, difficulty))
    {
        let seed = chrono::Utc::now().timestamp_micros().unsigned_abs();
        next.0 = Some(Order::new(Recipe { kind, difficulty, seed }, &waker));
    }
}

fn stop_waiting(mut next: ResMut<NextPuzzle>) {
    next.0.iter_mut().for_each(|order| order.is_awaited = false);
}

fn draw_endless(mut canvas: Canvas, progress: Res<Progress>, next: Res<NextPuzzle>) {
    let endless = progress.endless.get();
    canvas.page("Endless", 560.0, |ui| {
        ui.section("Kind");
        ui.choices(
            &mut Kind::ALL
                .into_iter()
                .map(|kind| (kind.name().into(), Action::ChooseKind(kind), kind == endless.kind)),
        );
        ui.text(Style::Muted, KINDS[endless.kind as usize]);
        ui.section("Difficulty");
        ui.choices(&mut (1..=5).map(|step| {
            (step.to_string(), Action::ChooseDifficulty(step), step == endless.difficulty)
        }));
        ui.text(Style::Muted, DIFFICULTIES[usize::from(endless.difficulty) - 1]);
        let label = if next.0.as_ref().is_some_and(|order| order.is_awaited) {
            "Making a puzzle…"
        } else {
            "New puzzle"
        };
        let new =
            Button::labelled(Icon::Play, label, Action::NewPuzzle).tone(Tone::Primary).tall(true);
        new.show(ui).insert_if(FirstFocus, || endless.current().is_none());
        if let Some(puzzle) = endless.current() {
            show_puzzle(ui, puzzle, "Continue", Action::ContinueEndless).insert(FirstFocus);
        }
        if let Some(puzzle) = endless.previous() {
            show_puzzle(ui, puzzle, "Back to the previous puzzle", Action::PreviousPuzzle);
        }
        ui.centred(
            Style::Small,
            &format!(
                "{} solved. Each has exactly one solution at par.",
                count(endless.solved, "puzzle")
            ),
        );
    });
}

fn show_puzzle<'a>(
    ui: &'a mut Ui,
    puzzle: &EndlessPuzzle,
    label: &str,
    action: Action,
) -> EntityCommands<'a> {
    let mut button =
        Button::new(label, action).show_empty(ui, Node { padding: px(8).all(), ..row(14.0) });
    button.with_children(|ui| {
        miniature(ui, &puzzle.level.board, Theme::for_board(&puzzle.level.board), 72.0);
        ui.group(Node { flex_grow: 1.0, ..column(2.0) }, |ui| {
            ui.caption(Style::Strong, label);
            ui.caption(
                Style::Small,
                &format!("{}, difficulty {}", puzzle.kind.name(), puzzle.difficulty),
            );
        });
    });
    button
}
