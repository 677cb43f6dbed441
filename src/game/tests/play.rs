//! A level, from its first tap to its stars.

use std::path::{Path, PathBuf};
use std::time::Duration;

use bevy::asset::io::embedded::EmbeddedAssetRegistry;
use bevy::post_process::bloom::Bloom;
use bevy::prelude::*;
use bevy_tweening::TweenAnim;

use super::house::{OBSERVATORY, light_the_dark_room};
use super::player::{LIGHT_BOX, Player};
use crate::game::art::Shape;
use crate::game::board::{BeamSegment, BeamTraceSystem, Lit, MirrorRotated};
use crate::game::library::Library;
use crate::game::phase::Phase;
use crate::game::platform::Incoming;
use crate::game::screens::PlayState;
use crate::game::screens::Screen;
use crate::progress::Best;
use crate::puzzle::testing::level;
use crate::puzzle::{Level, Piece, Pos};
use crate::session::PackLevel;

const TWO_TURNS: &str = r"
    .  \  o
    >  \  .
";

#[test]
fn a_first_win_is_two_clicks_from_launch_and_shows_in_the_frame_of_the_tap() {
    let mut player = Player::new();
    player.press("play");
    assert!(player.last_said().starts_with("Light Box 1: First Turn."));
    assert_eq!(player.count::<With<Lit>>(), 0);
    player.click(player.solution()[0].at);
    assert_eq!(player.count::<With<Lit>>(), 1);
    player.assert_entities_match_board();
    assert_eq!(player.play_state(), Some(PlayState::Solved));
    assert_eq!(player.last_said(), "Solved in 1 move, 3 stars. Flawless.");
}

#[test]
fn every_shipped_level_is_won_at_par_by_mouse() {
    let mut player = Player::new();
    let levels: Vec<PackLevel> =
        player.resource::<Library>().listings().map(|(at, _)| at).collect();
    assert_eq!(levels.len(), 230);
    for at in levels {
        // Play on the title screen, then Next on each win.
        player.press(if at == (PackLevel { pack: LIGHT_BOX, index: 0 }) {
            "play"
        } else {
            "onward"
        });
        if player.screen() == Screen::Ending {
            player.press("back");
        }
        if at == (PackLevel { pack: OBSERVATORY, index: 0 }) {
            light_the_dark_room(&mut player);
        }
        if player.screen() == Screen::LevelSelect {
            player.press("continue");
        }
        let moves = player.attempt().level().par.unwrap();
        player.win();
        player.assert_entities_match_board();
        assert_eq!(player.best(at), Some(Best { stars: 3, moves }), "{at:?}");
    }
    player.press("onward");
    assert!(player.shows("The house is lit") && player.shows("690 / 690"));
    player.click(Pos::new(0, 0));
    assert_eq!(player.count::<With<Lit>>(), 230);
    player.press("onward");
    assert!(player.shows("Bevy"));
}

#[test]
fn taps_within_one_frame_all_count_and_a_swinging_bar_drops_none() {
    let mut player = Player::playing(&level(r"> \ \ \ #  o", 0));
    for x in [1, 2] {
        player.queue_click(MouseButton::Left, player.point_of(Pos::new(x, 0)));
    }
    player.frame();
    assert_eq!(player.attempt().moves(), 2);
    assert!(player.count::<With<TweenAnim>>() >= 2);
    player.click(Pos::new(1, 0));
    assert_eq!(player.attempt().moves(), 3);
    player.assert_entities_match_board();
}

#[test]
fn undo_redo_and_restart_have_buttons_and_a_restart_can_be_undone() {
    let mut player = Player::playing(&level(TWO_TURNS, 0));
    let start = player.attempt().board().clone();
    player.click(Pos::new(1, 1));
    let turned = player.attempt().board().clone();
    let steps = [("undo", &start), ("redo", &turned), ("restart", &start), ("undo", &turned)];
    for (key, board) in steps {
        player.press(key);
        assert_eq!(player.attempt().board(), board);
        player.assert_entities_match_board();
    }
}

#[test]
fn floor_places_turns_and_takes_back_and_an_empty_stock_refuses() {
    let mut player = Player::playing(&level("> . . # o", 1));
    let (first, second) = (Pos::new(1, 0), Pos::new(2, 0));
    for token in ["/", r"\", ".", "/"] {
        player.click(first);
        assert_eq!(Some(player.attempt().board()[first]), Piece::from_token(token));
    }
    player.click(second);
    assert_eq!(player.last_said(), "No mirrors left.");
    assert!(player.shows("No mirrors left."));
    player.right_click(first);
    assert_eq!(player.attempt().supply_left().total(), 1);
}

#[test]
fn a_pin_guards_a_mirror_and_costs_no_move() {
    let mut player = Player::playing(&level(TWO_TURNS, 0));
    let mirror = Pos::new(1, 1);
    player.right_click(mirror);
    player.click(mirror);
    assert_eq!(player.attempt().moves(), 0);
    assert_eq!(player.last_said(), "This piece is pinned.");
    assert!(player.shows("This piece is pinned."));
    player.right_click(mirror);
    player.click(mirror);
    assert_eq!(player.attempt().moves(), 1);
    assert_eq!(player.last_said(), "0 of 1 target lit.");
}

#[test]
fn the_par_of_a_file_is_recomputed() {
    let mut player = Player::playing(&Level { par: Some(9), ..level(TWO_TURNS, 0) });
    assert!(player.shows("par 2"));
}

#[test]
fn a_watched_file_shows_its_fault_and_then_its_repair() {
    let mut player = Player::new();
    let contents = Ok(br#"(name: "A", board: r"> ? o")"#.to_vec());
    player.receive(Incoming::Watched { name: "mine.ron".into(), contents });
    assert!(player.shows("mine.ron") && player.shows("?"));
    player.open_file(&level(TWO_TURNS, 0));
    assert_eq!(player.play_state(), Some(PlayState::Thinking));
}

#[test]
fn a_shipped_level_that_fails_to_load_shows_why_and_spares_the_rest() {
    let folder = tempfile::tempdir().unwrap();
    let packed = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/levels/lightbox"));
    let first = packed.unwrap().map(|file| file.unwrap().file_name()).min().unwrap();
    let mut player = Player::launch(folder.path(), |app| {
        let (path, text) =
            (Path::new("levels/lightbox").join(first), br#"(name: "", board: r"o")"#);
        app.world().resource::<EmbeddedAssetRegistry>().insert_asset(PathBuf::new(), &path, text);
    });
    player.press_all(&["levels", "pack 0", "level 0 0"]);
    assert!(player.screen() == Screen::Broken && player.shows("laser"));
    player.press("back");
    player.press("level 0 1");
    assert_eq!(player.play_state(), Some(PlayState::Thinking));
}

#[test]
fn the_game_rests_within_ten_seconds_and_at_once_when_unfocused() {
    let mut player = Player::playing(&level(TWO_TURNS, 0));
    player.click(Pos::new(1, 1));
    assert!((Duration::from_secs(2)..Duration::from_secs(10)).contains(&player.rest()));
    player.click(Pos::new(1, 1));
    player.app.world_mut().get_mut::<Window>(player.window).unwrap().focused = false;
    assert!(player.rest() < Duration::from_millis(400));
}

#[test]
fn nothing_is_left_behind_by_a_thousand_moves_and_two_hundred_levels() {
    let mut player = Player::new();
    let census = |player: &mut Player| {
        player.open(LIGHT_BOX, 12);
        player.wait_for_solver();
        player.rest();
        // A shape has one texture, from the first time that it is shown.
        let shapes: Vec<_> = Shape::all().map(|shape| shape.image().id()).collect();
        let images =
            player.resource::<Assets<Image>>().ids().filter(|id| !shapes.contains(id)).count();
        (player.count::<()>(), images, player.resource::<Assets<Mesh>>().len())
    };
    // Each size of type has its glyph texture from the first time that it is seen.
    let tour = |player: &mut Player, levels: usize| {
        for step in 0..levels {
            player.open(crate::session::PackId::Shipped(step % 4), step / 4 % 20);
        }
    };
    tour(&mut player, 80);
    let before = census(&mut player);
    let mirror = player.solution()[0].at;
    for _ in 0..1000 {
        player.click(mirror);
    }
    player.hover(Vec2::ZERO);
    tour(&mut player, 210);
    assert_eq!(census(&mut player), before);
}

#[test]
fn a_turn_fires_mirror_rotated_and_only_then_is_the_light_traced() {
    #[derive(Resource, Default, Clone, Copy, Debug, PartialEq)]
    struct Counts {
        rotations: usize,
        traces: usize,
    }
    let mut player = Player::prepared(|app| {
        let count_rotations = |mut rotated: MessageReader<MirrorRotated>,
                               mut counts: ResMut<Counts>| {
            counts.rotations += rotated.read().count()
        };
        app.init_resource::<Counts>()
            .add_systems(
                Phase::Board,
                (|mut counts: ResMut<Counts>| counts.traces += 1).in_set(BeamTraceSystem),
            )
            .add_systems(Phase::React, count_rotations);
    });
    player.open_file(&level(TWO_TURNS, 0));
    player.app.insert_resource(Counts::default());
    player.hover(player.point_of(Pos::new(1, 1)));
    player.press("hint");
    player.rest();
    assert_eq!(*player.resource::<Counts>(), Counts { rotations: 0, traces: 0 });
    player.click(Pos::new(1, 1));
    assert_eq!(*player.resource::<Counts>(), Counts { rotations: 1, traces: 1 });
    player.rest();
    assert_eq!(*player.resource::<Counts>(), Counts { rotations: 1, traces: 1 });
}

#[test]
fn beams_are_sprites_under_a_camera_with_bloom() {
    let mut player = Player::playing(&level(TWO_TURNS, 0));
    assert_eq!(player.count::<With<BeamSegment>>(), 2);
    assert_eq!(player.count::<(With<BeamSegment>, With<Sprite>)>(), 2);
    player.look();
    assert_eq!(player.count::<(With<Camera2d>, With<Bloom>)>(), 1);
}

#[test]
fn every_piece_is_an_entity_with_the_component_of_its_kind() {
    let mut pieces: Vec<_> = Piece::all().chain(Piece::all()).map(Piece::token).collect();
    pieces.resize(pieces.len().next_multiple_of(20), ".");
    let rows: Vec<_> = pieces.chunks(20).map(|row| row.join(" ")).collect();
    let mut player = Player::playing(&level(&rows.join("\n"), 0));
    assert_eq!(player.play_state(), Some(PlayState::Thinking));
    player.assert_entities_match_board();
}

#[test]
fn white_is_white_outside_light_box_whatever_else_is_on_the_board() {
    let mut player = Player::playing(&level("> . oy \n > . .", 1));
    let world = player.app.world_mut();
    let mut beams = world.query_filtered::<&Sprite, With<crate::game::board::BeamSegment>>();
    let colors: Vec<Vec3> = beams.iter(world).map(|it| it.color.to_linear().to_vec3()).collect();
    assert!(
        colors.len() == 2 && colors.iter().all(|it| it.max_element() - it.min_element() < 0.001)
    );
}

#[test]
fn a_wire_joins_a_switch_to_its_gate_and_lights_with_it() {
    let mut player = Player::playing(&level(". . . \n > / . \n . s1 . \n g1 . o", 0));
    let brightness = |player: &mut Player| {
        let world = player.app.world_mut();
        let mut wires = world.query_filtered::<&Sprite, With<crate::game::board::Wire>>();
        wires.iter(world).next().unwrap().color.luminance()
    };
    let dead = brightness(&mut player);
    player.click(Pos::new(1, 1));
    assert!(brightness(&mut player) > 2.0 * dead);
}

#[test]
fn the_counter_shows_the_changes_that_are_scored_beside_the_moves() {
    let mut player = Player::playing(&level("> . . . \n . . . o", 3));
    [(1, 0), (0, 1), (2, 1)].into_iter().for_each(|(x, y)| player.click(Pos::new(x, y)));
    player.find("text", "1 change, par 1, 3 moves");
}
