//! Packs that players make, pass on and play.

use super::player::Player;
use crate::game::platform::{Incoming, Request};
use crate::game::saving::Progress;
use crate::game::screens::Screen;
use crate::progress::{LevelKey, OwnPack};
use crate::puzzle::Level;
use crate::puzzle::pack::SharedPack;
use crate::puzzle::testing::{level, shipped, with_tray};

fn two_levels() -> [Level; 2] {
    [
        Level { name: "Turn".into(), ..level("# o # \n > \\ #", 0) },
        Level { name: "Split".into(), ..with_tray(". o \n > . \n . o", 0, "+") },
    ]
}

#[test]
fn a_pack_is_grouped_ordered_titled_shared_and_played_to_its_finale() {
    let mut maker = Player::new();
    let ids = two_levels()
        .map(|level| maker.app.world_mut().resource_mut::<Progress>().keep_level(&level));
    maker.press_all(&["my levels", "new pack", "title"]);
    maker.type_keys("!");
    let [turn, split] = &ids;
    maker.press_all(&[
        &format!("add {turn}"),
        &format!("add {split}"),
        &format!("earlier {split}"),
    ]);
    assert_eq!(maker.last_said(), "It is now level 1.");
    maker.press_all(&["share", "as code", "as file"]);
    let file = maker.requests.iter().find_map(|request| match request {
        Request::SaveFile { contents, .. } => Some(Incoming::File(contents.clone())),
        _ => None,
    });

    for arrival in [Incoming::Text(maker.clipboard()), file.unwrap()] {
        let mut friend = Player::new();
        friend.receive(arrival);
        assert!(friend.screen() == Screen::Room && friend.shows("New pack!"));
        friend.press("level own 0");
        assert!(friend.shows("Light every target at once."));
        for name in ["Split", "Turn"] {
            assert_eq!(friend.attempt().level().name, name);
            friend.wait_for_solver();
            friend.win();
            friend.press("onward");
        }
        assert!(
            friend.screen() == Screen::Ending
                && friend.shows("6 / 6")
                && friend.shows("Play Light Box")
        );
        friend.press_all(&["back", "back"]);
        assert!(friend.shows("2 levels"));
        friend.press_all(&["back", "levels", "pack 0"]);
        assert!(friend.shows("First Turn"));
    }
}

#[test]
fn a_received_pack_is_deleted_whole_and_comes_back_whole() {
    let mut player = Player::new();
    let pack = SharedPack { id: None, title: "Gift".into(), levels: two_levels().into() };
    let id = player.progress().receive_pack(&pack).unwrap();
    player.press("my levels");
    assert!(!player.shows("Gift") && player.shows("Make a puzzle of your own"));
    player.press("received");
    assert!(player.shows("Gift") && !player.shows("Split"));
    player.press(&format!("delete {id}"));
    let progress = player.resource::<Progress>();
    assert_eq!((progress.packs().len(), progress.drafts().len()), (0, 0));
    player.press("undo");
    assert_eq!(player.resource::<Progress>().shared_pack(&id), Some(pack));
}

/// Gives the id of a pack of the player's own.
fn group(player: &mut Player, levels: impl IntoIterator<Item = Level>) -> String {
    let mut progress = player.progress();
    let drafts = levels.into_iter().map(|level| progress.keep_level(&level)).collect();
    progress.add_pack(OwnPack { title: "Mine".into(), drafts })
}

#[test]
fn deleting_ones_own_pack_keeps_its_levels() {
    let mut player = Player::new();
    let id = group(&mut player, two_levels());
    player.press_all(&["my levels", &format!("delete {id}")]);
    let progress = player.resource::<Progress>();
    assert_eq!((progress.packs().len(), progress.drafts().len()), (0, 2));
}

#[test]
fn a_changed_version_replaces_the_older_and_keeps_its_stars() {
    for (answer, packs) in [("replace", 1), ("keep both", 2)] {
        let mut player = Player::new();
        let mut pack =
            SharedPack { id: Some("a1".into()), title: "Gift".into(), levels: two_levels().into() };
        player.receive(Incoming::Text(pack.to_file()));
        player.press("level own 0");
        player.wait_for_solver();
        player.win();
        pack.title = "Gift, mended".into();
        pack.levels[0].board = "# o . \n > \\ #".parse().unwrap();
        player.receive(Incoming::Text(pack.to_file()));
        player.press(answer);
        let progress = player.resource::<Progress>();
        assert_eq!(progress.packs().len(), packs);
        assert_eq!(
            progress.best(&LevelKey::custom(&pack.levels[0])).is_some(),
            answer == "replace"
        );
    }
}

#[test]
fn back_leaves_no_empty_pack_and_the_pack_editor_has_undo() {
    let mut player = Player::new();
    player.press_all(&["my levels", "new pack", "back"]);
    assert_eq!(player.resource::<Progress>().packs(), []);
    let id = group(&mut player, two_levels());
    let before = player.resource::<Progress>().pack(&id).unwrap();
    player.press_all(&[&format!("edit {id}"), &format!("remove {}", before.drafts[0]), "undo"]);
    assert_eq!(player.resource::<Progress>().pack(&id), Some(before));
}

#[test]
fn a_thousand_levels_have_few_cards_at_a_time_and_are_found_by_name() {
    let mut player = Player::new();
    for number in 0..1000 {
        let draft = Level { name: format!("Draft {number}!"), ..level("> o", 0) };
        player.progress().keep_level(&draft);
    }
    player.press("my levels");
    player.hover(bevy::math::vec2(640.0, 400.0));
    for _ in 0..3 {
        player.wheel(-9000.0);
        player.look();
        let cards: Vec<_> =
            player.controls().into_iter().filter(|it| it.key.starts_with("play ")).collect();
        assert!(cards.len() <= 40 && cards.iter().any(|it| it.visible == it.area));
    }
    player.press("search");
    player.type_keys("FT 777");
    assert!(player.shows("Draft 777!"));
    assert_eq!(player.controls().iter().filter(|it| it.key.starts_with("play ")).count(), 1);
}

#[test]
fn a_pack_too_long_for_a_chat_says_so_and_offers_the_file() {
    let mut player = Player::new();
    let id = group(&mut player, shipped("workbench"));
    player.press_all(&["my levels", &format!("edit {id}"), "share"]);
    assert!(player.shows("more than many chats take"));
    player.press("as file");
    assert!(player.requests.iter().any(|it| matches!(it, Request::SaveFile { .. })));
}

#[test]
fn a_folder_opens_as_a_map_and_is_not_kept() {
    let mut player = Player::new();
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/levels/school");
    for (folder, screen) in [(folder, Screen::Room), (env!("CARGO_MANIFEST_DIR"), Screen::Broken)] {
        let pack = crate::sharing::read_pack_folder(folder.as_ref()).map_err(Into::into);
        player.receive(Incoming::Folder(pack));
        assert_eq!(player.screen(), screen);
    }
    assert!(player.shows("pack.ron") && player.resource::<Progress>().drafts().is_empty());
}

#[test]
fn a_pack_that_holds_a_level_twice_can_be_edited() {
    let mut player = Player::new();
    let [turn, split] = two_levels();
    let id = group(&mut player, [turn.clone(), split, turn]);
    player.press_all(&["my levels", &format!("edit {id}")]);
    assert!(player.shows("1. Turn") && player.shows("3. Turn"));
    let [a, b, _] = &player.resource::<Progress>().pack(&id).unwrap().drafts[..] else {
        panic!("it has three")
    };
    let drafts = |player: &Player| player.resource::<Progress>().pack(&id).unwrap().drafts;
    player.press(&format!("earlier {a}+"));
    assert!(drafts(&player).iter().eq([a, a, b]));
    player.press_all(&[&format!("later {a}+"), &format!("remove {a}+")]);
    assert!(drafts(&player).iter().eq([a, b]));
}

#[test]
fn a_deletion_far_down_the_list_has_its_undo_in_sight_and_names_the_pack_that_it_changes() {
    let mut player = Player::new();
    let id = group(&mut player, (0..15).map(|stock| level("> . o", stock)));
    let first = player.resource::<Progress>().pack(&id).unwrap().drafts.remove(0);
    player.press_all(&["my levels", &format!("delete {first}")]);
    let undo = player.control("undo");
    assert!(player.scroll_offset("page my levels") > 0.0 && undo.visible == undo.area);
    assert!(player.shows("It has left its pack too."));
    player.press("undo");
    assert_eq!(player.resource::<Progress>().shared_pack(&id).unwrap().levels.len(), 15);
}

#[test]
fn continue_goes_back_into_a_players_pack() {
    let folder = tempfile::tempdir().unwrap();
    let mut player = Player::with_data(folder.path());
    player.receive(Incoming::Text(
        SharedPack { id: None, title: "Gift".into(), levels: two_levels().into() }.to_file(),
    ));
    player.press("level own 1");
    player.right_click(crate::puzzle::Pos::new(0, 0));
    let mut player = Player::with_data(folder.path());
    assert!(player.shows("Continue Gift 2"));
    player.press_all(&["play", "back"]);
    assert!(player.screen() == Screen::Room && player.shows("Gift"));
}
