use super::*;
use crate::puzzle::Tilt;
use crate::puzzle::testing::{
    ONE_SIDED_MIRROR, level, played_at_random, random_board, seeded, with_tray,
};

const MIRROR: Pos = Pos::new(1, 0);
const FLOOR: Pos = Pos::new(2, 0);
const OTHER_FLOOR: Pos = Pos::new(3, 0);
const WALL: Pos = Pos::new(4, 0);

fn attempt() -> Attempt {
    Attempt::new(level("> / . . # x o", 1))
}

#[test]
fn taps_in_a_row_on_floor_place_turn_and_take_back_as_one_move() {
    let mut attempt = attempt();
    for (token, moves, stock) in [("/", 1, 0), ("\\", 1, 0), (".", 0, 1), ("/", 1, 0)] {
        attempt.tap(FLOOR).unwrap();
        assert_eq!(attempt.board()[FLOOR].to_string(), token);
        assert_eq!((attempt.moves(), attempt.supply_left().total()), (moves, stock));
    }
}

#[test]
fn a_four_way_piece_tapped_twice_is_one_move_that_resumes() {
    let mut level = level("> / o", 0);
    level.board.set(MIRROR, ONE_SIDED_MIRROR);
    let mut attempt = Attempt::new(level.clone());
    for _ in 0..2 {
        attempt.tap(MIRROR).unwrap();
    }
    let resumed = Attempt::resume(level, attempt.history.clone()).unwrap();
    assert_eq!((resumed.moves(), resumed.board()), (1, attempt.board()));
}

#[test]
fn any_other_action_closes_a_move() {
    let closers: [fn(&mut Attempt); 4] = [
        |attempt| _ = attempt.tap(WALL),
        |attempt| attempt.redo(),
        |attempt| attempt.count_hint(),
        |attempt| {
            *attempt = Attempt::resume(attempt.level.clone(), attempt.history.clone()).unwrap()
        },
    ];
    for close in closers {
        let mut attempt = attempt();
        attempt.tap(MIRROR).unwrap();
        close(&mut attempt);
        for moves in [2, 1, 2] {
            attempt.tap(MIRROR).unwrap();
            assert_eq!(attempt.moves(), moves);
        }
    }
}

#[test]
fn refusals_name_their_cause() {
    let mut attempt = attempt();
    attempt.tap(FLOOR).unwrap();
    attempt.remove_or_mark(MIRROR).unwrap();
    assert_eq!(attempt.tap(OTHER_FLOOR), Err(Refusal::StockEmpty));
    assert_eq!(attempt.tap(MIRROR), Err(Refusal::Pinned));
    for at in [WALL, Pos::new(5, 0), Pos::new(9, 9)] {
        assert_eq!(attempt.tap(at), Err(Refusal::Fixed));
        assert_eq!(attempt.remove_or_mark(at), Err(Refusal::Fixed));
    }
    assert_eq!(attempt.moves(), 1);
}

#[test]
fn restart_zeroes_moves_and_pins_and_can_be_undone() {
    let mut attempt = attempt();
    attempt.tap(MIRROR).unwrap();
    attempt.remove_or_mark(MIRROR).unwrap();
    let board = attempt.board().clone();
    attempt.restart();
    assert_eq!((attempt.moves(), attempt.is_pinned(MIRROR)), (0, false));
    assert_eq!(attempt.board(), &attempt.level().board);
    attempt.undo();
    assert_eq!((attempt.moves(), attempt.is_pinned(MIRROR), attempt.board()), (1, true, &board));
}

#[test]
fn undo_and_then_redo_lose_no_pin() {
    for restarts in [false, true] {
        let mut attempt = attempt();
        attempt.tap(MIRROR).unwrap();
        if restarts {
            attempt.restart();
        }
        attempt.remove_or_mark(MIRROR).unwrap();
        let before = attempt.history.clone();
        attempt.undo();
        let mut reloaded = Attempt::resume(attempt.level.clone(), attempt.history).unwrap();
        reloaded.redo();
        assert!(reloaded.is_pinned(MIRROR));
        assert_eq!(reloaded.history, before);
    }
}

#[test]
fn a_pin_yields_to_a_hint() {
    let mut attempt = attempt();
    attempt.remove_or_mark(MIRROR).unwrap();
    attempt.follow_hint(&[Change { at: MIRROR, piece: Piece::mirror(Tilt::Backslash) }], None);
    assert_eq!((attempt.moves(), attempt.is_pinned(MIRROR)), (1, false));
}

/// Par is 1, and the mirror in the corner is never lit.
fn one_turn() -> Attempt {
    Attempt::new(level("> / . \n . o . \n . \\ / \n / . .", 0))
}

fn tap_all(attempt: &mut Attempt, cells: &[(u8, u8)]) {
    cells.iter().for_each(|&at| attempt.tap(at.into()).unwrap());
}

#[test]
fn stars_count_the_changes_that_light_touches_and_not_the_moves() {
    for (taps, stars, is_flawless) in [
        (&[(1, 0)][..], 3, true),
        (&[(0, 3), (1, 0)], 3, false),
        (&[(1, 2), (0, 3), (1, 2), (1, 0)], 3, false),
        (&[(1, 2), (1, 0)], 2, false),
    ] {
        let mut attempt = one_turn();
        tap_all(&mut attempt, taps);
        assert_eq!((attempt.stars(1), attempt.is_flawless(1)), (stars, is_flawless), "{taps:?}");
    }
    let mut attempt = Attempt::new(level("> / \n . o \n / \\ \n \\ .", 0));
    tap_all(&mut attempt, &[(1, 2), (0, 2), (0, 3), (1, 0)]);
    assert_eq!((attempt.lit_changes(), attempt.stars(1)), (3, 1));
}

#[test]
fn going_back_or_a_first_press_of_hint_costs_no_star_but_is_not_flawless() {
    let helps: [fn(&mut Attempt); 4] =
        [Attempt::undo, Attempt::restart, Attempt::return_to_bookmark, |attempt| {
            *attempt = one_turn();
            attempt.count_hint();
        }];
    for help in helps {
        let mut attempt = one_turn();
        attempt.set_bookmark();
        tap_all(&mut attempt, &[(0, 3)]);
        help(&mut attempt);
        tap_all(&mut attempt, &[(1, 0)]);
        assert_eq!((attempt.moves(), attempt.stars(1), attempt.is_flawless(1)), (1, 3, false));
    }
}

#[test]
fn the_cap_holds_through_undo_restart_and_reload() {
    let mut attempt = one_turn();
    tap_all(&mut attempt, &[(0, 3)]);
    let at = Pos::new(1, 2);
    attempt.follow_hint(&[Change { at, piece: attempt.after_tap(at).unwrap() }], None);
    attempt.undo();
    attempt.restart();
    let mut reloaded = Attempt::resume(attempt.level.clone(), attempt.history.clone()).unwrap();
    tap_all(&mut reloaded, &[(1, 0)]);
    assert_eq!(reloaded.stars(1), 2);
}

#[test]
fn a_cross_guards_floor_costs_no_move_and_yields_to_a_hint() {
    let mut attempt = attempt();
    attempt.remove_or_mark(FLOOR).unwrap();
    assert_eq!((attempt.tap(FLOOR), attempt.moves()), (Err(Refusal::Crossed), 0));
    attempt.follow_hint(&[Change { at: FLOOR, piece: Piece::mirror(Tilt::Slash) }], None);
    assert_eq!(attempt.marks(), []);
    attempt.undo();
    assert!(attempt.is_crossed(FLOOR));
}

#[test]
fn a_bookmark_is_reached_from_anywhere_and_the_way_back_is_kept() {
    for mut rng in seeded(200) {
        let level = Level { stock: 2, ..Level::new("Random", random_board(&mut rng, 4, 4)) };
        let mut attempt = played_at_random(&mut rng, &level);
        attempt.set_bookmark();
        let (board, moves) = (attempt.board().clone(), attempt.moves());
        for _ in 0..12 {
            let at = Pos::new(rng.rand_range(0..4) as u8, rng.rand_range(0..4) as u8);
            match rng.rand_range(0..8) {
                0 => attempt.restart(),
                1 | 2 => attempt.undo(),
                _ => _ = attempt.tap(at),
            }
        }
        let (left, notes) = (attempt.board().clone(), attempt.notes.clone());
        let mut attempt =
            Attempt::resume(level.clone(), attempt.history).unwrap().with_notes(notes);
        attempt.return_to_bookmark();
        assert_eq!((attempt.board(), attempt.moves()), (&board, moves));
        assert!(Attempt::resume(level, attempt.history.clone()).is_some());
        let ways: [fn(&mut Attempt); 2] = [Attempt::redo, Attempt::undo];
        let leads_back = |go: fn(&mut Attempt)| {
            let mut attempt = attempt.clone();
            (0..30).any(|_| {
                let is_back = attempt.board() == &left;
                go(&mut attempt);
                is_back
            })
        };
        assert!(ways.into_iter().any(leads_back));
    }
}

#[test]
fn notes_from_another_level_are_left_out() {
    let mut attempt = attempt();
    attempt.tap(OTHER_FLOOR).unwrap();
    attempt.set_bookmark();
    attempt.remove_or_mark(FLOOR).unwrap();
    let other = Attempt::new(level("> o", 1)).with_notes(attempt.notes);
    assert!(other.bookmarked_board().is_none() && other.marks().is_empty());
}

#[test]
fn a_history_from_another_level_is_refused() {
    let mut attempt = attempt();
    attempt.tap(FLOOR).unwrap();
    for other in [level("> / # o", 1), level("> / . o", 0), level("> o", 1)] {
        assert!(Attempt::resume(other, attempt.history().clone()).is_none());
    }
}

#[test]
fn undo_restores_everything_and_any_history_resumes() {
    for mut rng in seeded(200) {
        let level = Level { stock: 2, ..Level::new("Random", random_board(&mut rng, 4, 4)) };
        let mut attempt = Attempt::new(level.clone());
        let state = |attempt: &Attempt| {
            (attempt.board().clone(), attempt.marks(), attempt.moves(), attempt.supply_left())
        };
        let mut states = vec![state(&attempt)];
        for _ in 0..60 {
            let at = Pos::new(rng.rand_range(0..4) as u8, rng.rand_range(0..4) as u8);
            match rng.rand_range(0..12) {
                0 => attempt.restart(),
                1 | 2 => _ = attempt.remove_or_mark(at),
                _ => _ = attempt.tap(at),
            }
            states.truncate(attempt.history.done.len());
            states.push(state(&attempt));
        }
        for expected in states.iter().rev() {
            assert_eq!(&state(&attempt), expected);
            let resumed = Attempt::resume(level.clone(), attempt.history().clone()).unwrap();
            assert_eq!(&state(&resumed), expected);
            attempt.undo();
        }
        for expected in &states[1..] {
            attempt.redo();
            assert_eq!(&state(&attempt), expected);
        }
    }
}

#[test]
fn a_tap_places_the_chosen_kind_turns_it_through_its_settings_and_takes_it_back() {
    let mut attempt = Attempt::new(with_tray("> / . . o", 1, "+ /#"));
    attempt.choose(ONE_SIDED_MIRROR);
    for token in ["/#", r"\#", "#/", r"#\", ".", "/#"] {
        attempt.tap(FLOOR).unwrap();
        assert_eq!(
            (attempt.board()[FLOOR].token(), attempt.moves()),
            (token, u32::from(token != "."))
        );
    }
    attempt.choose(Piece::Prism);
    for token in ["+", "."] {
        attempt.tap(OTHER_FLOOR).unwrap();
        assert_eq!(attempt.board()[OTHER_FLOOR].token(), token);
    }
    attempt.choose(ONE_SIDED_MIRROR);
    assert_eq!(attempt.after_tap(OTHER_FLOOR), Ok(Piece::mirror(Tilt::Slash)));
}

#[test]
fn moving_a_piece_is_one_move_that_keeps_its_setting_and_resumes() {
    let mut attempt = attempt();
    tap_all(&mut attempt, &[(2, 0), (2, 0)]);
    let (piece, placed) = (attempt.board()[FLOOR], attempt.board().clone());
    let carry = |over| Carry { piece, from: Some(FLOOR), over };
    assert_eq!(attempt.put_down(carry(Some(WALL))), Err(Refusal::Taken));
    attempt.carry(Some(carry(Some(OTHER_FLOOR))));
    let preview = attempt.preview().unwrap();
    assert_eq!(
        (attempt.board(), preview[FLOOR], preview[OTHER_FLOOR]),
        (&placed, Piece::Floor, piece)
    );
    attempt.put_down(carry(Some(OTHER_FLOOR))).unwrap();

    let saved = serde_json::to_string(attempt.history()).unwrap();
    let mut attempt =
        Attempt::resume(attempt.level.clone(), serde_json::from_str(&saved).unwrap()).unwrap();
    assert_eq!((attempt.moves(), attempt.board()), (2, &preview));
    attempt.undo();
    assert_eq!((attempt.moves(), attempt.board()), (1, &placed));
    attempt.redo();
    assert_eq!((attempt.moves(), attempt.board()), (2, &preview));
    attempt.put_down(Carry { piece, from: Some(OTHER_FLOOR), over: None }).unwrap();
    assert_eq!((attempt.moves(), attempt.supply_left().total()), (3, 1));
}

#[test]
fn undo_takes_a_pin_away_before_it_turns_the_mirror_back() {
    let mut attempt = attempt();
    attempt.tap(MIRROR).unwrap();
    attempt.remove_or_mark(MIRROR).unwrap();
    attempt.undo();
    assert_eq!((attempt.is_pinned(MIRROR), attempt.moves()), (false, 1));
    attempt.undo();
    assert_eq!((attempt.is_pinned(MIRROR), attempt.moves()), (false, 0));
}

#[test]
fn restart_clears_a_board_that_has_only_crosses_and_undo_brings_them_back() {
    let mut attempt = attempt();
    attempt.remove_or_mark(FLOOR).unwrap();
    assert!(attempt.can_restart());
    attempt.restart();
    assert!(!attempt.is_crossed(FLOOR));
    attempt.undo();
    assert!(attempt.is_crossed(FLOOR));
}

#[test]
fn a_return_to_the_bookmark_keeps_crosses_and_leaves_no_pin_on_a_piece_that_it_turns() {
    let mut attempt = attempt();
    attempt.set_bookmark();
    attempt.tap(MIRROR).unwrap();
    [MIRROR, FLOOR].into_iter().for_each(|at| attempt.remove_or_mark(at).unwrap());
    attempt.return_to_bookmark();
    assert_eq!((attempt.moves(), attempt.marks()), (0, vec![FLOOR]));
}
