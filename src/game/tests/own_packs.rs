//! Packs that players make, pass on and play.

use super::player::Player;

use crate::game::platform::{Incoming, Request};
use crate::game::saving::Progress;
use crate::game::screens::Screen;
use crate::puzzle::Level;
use crate::puzzle::pack::SharedPack;
use crate::puzzle::testing::{level, with_tray};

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
    maker.press_all(&["share", "save"]);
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
        assert!(friend.shows("2 levels, 6 of 6 stars"));
        friend.press_all(&["back", "levels", "pack 0"]);
        assert!(friend.shows("First Turn"));
    }
}

#[test]
fn deleting_a_pack_keeps_its_levels_and_can_be_undone() {
    let mut player = Player::new();
    let pack = SharedPack { title: "Mine".into(), levels: two_levels().into() };
    let id = player.app.world_mut().resource_mut::<Progress>().receive_pack(&pack).unwrap();
    player.press_all(&["my levels", &format!("delete {id}")]);
    let progress = player.resource::<Progress>();
    assert_eq!((progress.packs().len(), progress.drafts().len()), (0, 2));
    player.press("undo");
    assert_eq!(player.resource::<Progress>().shared_pack(&id), Some(pack));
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
    let pack = SharedPack { title: "Mine".into(), levels: vec![turn.clone(), split, turn] };
    let id = player.app.world_mut().resource_mut::<Progress>().receive_pack(&pack).unwrap();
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
    let levels = (0..15).map(|stock| level("> . o", stock)).collect();
    let id = player.progress().receive_pack(&SharedPack { title: "Mine".into(), levels }).unwrap();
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
        SharedPack { title: "Gift".into(), levels: two_levels().into() }.to_file(),
    ));
    player.press("level own 1");
    player.right_click(crate::puzzle::Pos::new(0, 0));
    let mut player = Player::with_data(folder.path());
    assert!(player.shows("Continue Gift 2"));
    player.press_all(&["play", "back"]);
    assert!(player.screen() == Screen::Room && player.shows("Gift"));
}
