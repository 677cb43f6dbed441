use chrono::NaiveDate;

use super::*;
use crate::progress::LevelKey;
use crate::puzzle::pack::SharedPack;
use crate::puzzle::testing::{Explained, explained, level};
use crate::puzzle::{HintSearch, Kind, Pos, Slide, Work};

const ENDLESS: Mode = Mode::Endless { kind: Kind::Turn, difficulty: 1, practice: None };
const WINNING_TAP: Action = Action::Cell(CellAction::Tap(Pos::new(1, 1)));
const IDLE_TAP: Action = Action::Cell(CellAction::Tap(Pos::new(0, 0)));

fn now() -> Moment {
    "2026-03-02T10:00:00Z".parse().unwrap()
}

fn puzzle() -> Level {
    Level { par: Some(1), ..level("/ o . \n > \\ .", 1) }
}

#[derive(Default)]
struct Game {
    packs: Packs,
    record: Record,
}

impl Game {
    fn play(&mut self, mode: Mode, actions: &[Action]) -> (Session, Vec<Event>) {
        let about = mode.describe(&puzzle(), &self.packs);
        let (mut session, mut events) = Session::begin(about, puzzle(), &mut self.record, now());
        for &action in actions {
            events.extend(session.apply(action, None, &mut self.record, now()));
        }
        (session, events)
    }

    fn unfinished(&self) -> Option<Unfinished> {
        Unfinished::find(&self.packs, &self.record)
    }
}

#[test]
fn the_move_that_wins_says_so_and_no_later_action_undoes_it() {
    let mut game = Game::default();
    let date: NaiveDate = now().date_naive();
    let (session, events) = game.play(Mode::Daily(date), &[WINNING_TAP, Action::Undo]);
    let moved = Event::Changed { cells: vec![Pos::new(1, 1)], has_moved: true };
    assert_eq!((events, session.attempt().moves()), (vec![moved, Event::Won], 1));
    assert_eq!(game.record.best(&LevelKey::daily(date)), Some(Best { stars: 3, moves: 1 }));
    assert_eq!((game.record.streak(now()).days, game.unfinished()), (1, None));
}

#[test]
fn a_players_level_gets_its_stars_when_the_solver_has_proved_par() {
    let (mut game, key) = (Game::default(), LevelKey::custom(&puzzle()));
    let (mut session, _) = game.play(Mode::Shared, &[WINNING_TAP]);
    assert_eq!(game.record.best(&key), Some(Best { stars: 0, moves: 1 }));
    session.learn_par(1, &mut game.record);
    assert!(
        game.record.best(&key) == Some(Best { stars: 3, moves: 1 })
            && game.record.is_flawless(&key)
    );
}

#[test]
fn a_test_from_the_editor_saves_nothing() {
    let mut game = Game::default();
    game.play(Mode::Test, &[IDLE_TAP, WINNING_TAP]);
    assert!(game.record.take_changes().is_empty());
}

#[test]
fn a_replay_of_an_endless_puzzle_is_saved_and_its_win_counts_once() {
    let mut game = Game::default();
    game.play(ENDLESS, &[WINNING_TAP]);
    game.play(ENDLESS, &[IDLE_TAP]);
    assert_eq!(game.unfinished(), Some(Unfinished::Alone(ENDLESS, puzzle().into())));
    let (session, _) = game.play(ENDLESS, &[WINNING_TAP]);
    assert_eq!((session.attempt().moves(), game.record.endless_wins()), (2, 1));
}

#[test]
fn continue_returns_to_a_players_pack_even_for_a_board_with_only_a_cross() {
    let mut game = Game::default();
    let pack =
        SharedPack { id: None, title: "Gift".into(), levels: vec![level("> / o", 0), puzzle()] };
    let id = game.record.receive_pack(&pack).unwrap();
    game.packs.own = Some(Pack::from_shared(id.clone(), pack));
    let cross = Action::Cell(CellAction::Remove(Pos::new(2, 0)));
    game.play(Mode::Pack(PackLevel { pack: PackId::Own, index: 1 }), &[cross]);
    assert_eq!(game.unfinished(), Some(Unfinished::InOwnPack { id: id.clone(), index: 1 }));
    game.record.set_pack(&id, None);
    assert!(matches!(game.unfinished(), Some(Unfinished::Alone(Mode::MyLevels, _))));
}

#[test]
fn a_board_of_a_level_that_was_redrawn_is_not_continued_and_is_reported_once() {
    let mut game = Game::default();
    let pack = SharedPack { id: None, title: String::new(), levels: vec![puzzle()] };
    game.packs.shipped.push(Pack::from_shared(String::new(), pack));
    let mut earlier = Attempt::new(level("> / o", 0));
    earlier.tap(Pos::new(1, 0)).unwrap();
    game.record.keep_attempt(&LevelKey::custom(&puzzle()), &earlier, None);
    assert_eq!(game.unfinished(), None);
    let mode = Mode::Pack(PackLevel { pack: PackId::Shipped(0), index: 0 });
    assert_eq!([(); 2].map(|()| game.play(mode, &[]).1), [vec![Event::Redrawn], vec![]]);
}

#[test]
fn a_daily_that_is_won_after_a_reset_elsewhere_begins_a_streak() {
    let (mut session, _) = Game::default().play(Mode::Daily(now().date_naive()), &[]);
    let mut erased = Record::default();
    session.apply(WINNING_TAP, None, &mut erased, now());
    assert_eq!(erased.streak(now()).days, 1);
}

#[test]
fn hints_alone_win_every_shipped_level_in_few_presses_and_show_no_slide_twice() {
    let mut game = Game::default();
    for Explained { level, findings, explanation, .. } in explained() {
        let about = Mode::Test.describe(level, &game.packs);
        let (mut session, _) = Session::begin(about, level.clone(), &mut game.record, now());
        let (mut presses, mut shown) = (0, Vec::new());
        while let Some(hint) = HintSearch::new(session.attempt(), findings, explanation).finish() {
            session.apply(Action::Hint, Some(&hint), &mut game.record, now());
            presses += 1;
            if let Reveal::Slide(index) = session.reveal() {
                let Slide { step, supposing } =
                    session.reading().slides(&hint, &level.board)[index];
                let slide = (step.clone(), supposing.map(|it| it.0));
                assert!(!shown.contains(&slide), "{}: {slide:?}", level.name);
                shown.push(slide);
            }
        }
        let par = level.par.unwrap();
        assert!(session.is_won() && presses <= 3 * par + 6, "{}: {presses}", level.name);
        assert_eq!(session.attempt().moves(), par, "{}", level.name);
    }
}
