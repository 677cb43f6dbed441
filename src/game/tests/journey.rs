//! The map, the short route, endings, and arriving by a link.

use bevy::prelude::*;
use bevy_tweening::TweenAnim;

use super::house::{OBSERVATORY, light_the_dark_room};
use super::player::{LIGHT_BOX, LUMEN, Player};
use crate::game::board::Lit;
use crate::game::library::Library;
use crate::game::platform::Incoming;
use crate::game::saving::Progress;
use crate::game::screens::PlayState;
use crate::game::screens::{Play, PlayLevel, Screen};
use crate::progress::Best;
use crate::puzzle::testing::level;
use crate::puzzle::{Attempt, Level, Pos};
use crate::session::{PackId, PackLevel};
use crate::sharing::encode_level;

pub fn mark_won(player: &mut Player, pack: PackId, indices: impl Iterator<Item = usize>) {
    for index in indices {
        let key = player.resource::<Library>().listing(PackLevel { pack, index }).key.clone();
        player
            .app
            .world_mut()
            .resource_mut::<Progress>()
            .record_win(&key, Best { stars: 2, moves: 9 });
    }
}

#[test]
fn the_map_says_which_levels_are_won_flawless_or_begun_and_locks_none() {
    let mut player = Player::new();
    player.open(LIGHT_BOX, 0);
    player.win();
    player.open(LIGHT_BOX, 9);
    player.make(&player.solution()[..1], Player::click);
    player.press("back");
    assert!(player.find("button", "Level 1,").name.ends_with("3 stars, flawless"));
    assert!(player.find("button", "Level 10,").name.ends_with("0 stars, begun"));
    assert!(player.shows("19 to go") && !player.control("finale").is_enabled);
    player.press("level 0 19");
    assert_eq!(player.play_state(), Some(PlayState::Thinking));
}

#[test]
fn the_short_route_meets_every_piece_and_continue_keeps_to_it() {
    let folder = tempfile::tempdir().unwrap();
    let mut player = Player::with_data(folder.path());
    let library = player.resource::<Library>();
    let route: Vec<PackLevel> =
        library.in_order(player.resource::<Progress>(), true).map(|(at, _)| at).collect();
    player.press_all(&["short route", "continue"]);
    let mut kinds = std::collections::HashSet::new();
    for (place, &at) in route.iter().enumerate() {
        if place == 3 {
            player = Player::with_data(folder.path());
            player.press("play");
        }
        let (play, library) = (player.resource::<Play>(), player.resource::<Library>());
        assert_eq!(play.about.key.as_ref(), Some(&library.listing(at).key));
        kinds.extend(
            play.attempt().board().cells().map(|(_, piece)| std::mem::discriminant(&piece)),
        );
        player.win();
        player.press("onward");
        if player.screen() == Screen::LevelSelect {
            player.press("continue");
        }
    }
    assert!(route.len() <= 30 && player.screen() == Screen::Ending && player.shows("Short route"));
    player.press("back");
    light_the_dark_room(&mut player);
    player.press("continue");
    assert!(player.shows("OBSERVATORY 1"));
    let library = player.resource::<Library>();
    let boards = library
        .listings()
        .filter(|(at, _)| at.pack != OBSERVATORY)
        .flat_map(|(_, entry)| entry.level.as_ref().unwrap().board.cells());
    assert!(boards.into_iter().all(|(_, piece)| kinds.contains(&std::mem::discriminant(&piece))));
}

#[test]
fn the_win_that_completes_a_pack_leads_to_its_finale_wherever_it_is() {
    let mut player = Player::new();
    mark_won(&mut player, LIGHT_BOX, (0..20).filter(|&index| index != 4));
    player.open(LIGHT_BOX, 4);
    player.win();
    player.press("onward");
    assert!(player.screen() == Screen::Ending && player.shows("41 / 60"));
    assert_eq!(player.count::<With<Lit>>(), 0);
    player.click(player.scene().pointer.unwrap());
    assert_eq!(player.count::<With<Lit>>(), 20);
    player.press_all(&["back", "continue"]);
    let first = &player.resource::<Library>().listing(PackLevel { pack: LUMEN, index: 0 }).key;
    assert_eq!(player.resource::<Play>().about.key.as_ref(), Some(first));
}

#[test]
fn whoever_arrives_by_a_link_is_told_the_goal_and_the_maker_and_is_offered_the_game() {
    let mut shared = level("# o # \n > \\ !", 0);
    (shared.name, shared.maker) = ("Bend".into(), "Ada".into());
    let mut player = Player::new();
    player.receive(Incoming::Text(format!("page/#level={}", encode_level(&shared))));
    let goal = "Light every target at once. Keep sensors dark. Tap a piece in a ring to turn it.";
    assert_eq!(player.last_said(), format!("By Ada: Bend. {goal}"));
    player.win();
    assert!(player.shows("Play Light Box"));
    player.press("onward");
    assert!(player.shows("First Turn"));
}

#[test]
fn a_board_begun_on_a_level_that_has_changed_starts_afresh_and_says_so() {
    let mut player = Player::new();
    mark_won(&mut player, LUMEN, 0..1);
    let at = PackLevel { pack: LUMEN, index: 0 };
    let key = player.resource::<Library>().listing(at).key.clone();
    let mut old = Attempt::new(Level { stock: 1, ..level("> . . o", 0) });
    old.tap(Pos::new(1, 0)).unwrap();
    player.app.world_mut().resource_mut::<Progress>().keep_attempt(&key, &old, None);
    player.frame();
    assert!(player.shows("Continue Light Box 1"));
    player.open(LUMEN, 0);
    assert!(player.shows("starts afresh") && player.attempt().moves() == 0);
    assert_eq!(player.best(at).unwrap().stars, 2);
}

#[test]
fn reduced_motion_follows_the_system_while_the_game_runs_and_stills_a_win() {
    let mut player = Player::new();
    player.open(LIGHT_BOX, 0);
    player.receive(Incoming::ReducedMotion(true));
    player.win();
    player.frame();
    player.frame();
    assert_eq!(player.count::<With<TweenAnim>>(), 0);
    player.receive(Incoming::ReducedMotion(false));
    player.press("replay");
    player.win();
    player.frame();
    player.frame();
    assert!(player.count::<With<TweenAnim>>() > 0);
}

#[test]
fn every_texture_is_painted_by_the_frame_that_shows_it() {
    let mut player = Player::new();
    for (pack, index) in [(6, 29), (5, 29), (3, 39)] {
        player.app.world_mut().trigger(PlayLevel(PackLevel { pack: PackId::Shipped(pack), index }));
        player.frame();
        let world = player.app.world_mut();
        let mut shown: Vec<_> =
            world.query::<&Sprite>().iter(world).map(|it| it.image.id()).collect();
        shown.extend(world.query::<&ImageNode>().iter(world).map(|it| it.image.id()));
        let images = world.resource::<Assets<Image>>();
        assert!(shown.len() > 100 && shown.iter().all(|&id| images.contains(id)));
    }
}
