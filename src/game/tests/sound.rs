//! What is played when.

use bevy::prelude::*;

use super::player::{AFTERGLOW, LIGHT_BOX, LUMEN, Player, SCHOOL};
use crate::game::platform::{Incoming, Request};
use crate::game::sound::{Cue, Soundtrack, Voice};
use crate::puzzle::Pos;
use crate::puzzle::testing::level;

#[test]
fn moves_make_sounds_that_never_pile_up_and_mute_stops_them() {
    let mut player = Player::playing(&level(r"> \ # o", 0));
    let cues = |player: &mut Player| -> Vec<Cue> {
        let world = player.app.world_mut();
        world.query::<&Voice>().iter(world).map(|voice| voice.cue).collect()
    };
    player.click(Pos::new(1, 0));
    assert_eq!(cues(&mut player), [Cue::Turn]);
    for _ in 0..30 {
        player.click(Pos::new(1, 0));
        assert!(cues(&mut player).len() <= 4);
    }
    player.rest();
    player.type_keys("m");
    player.click(Pos::new(1, 0));
    assert_eq!(cues(&mut player), []);
}

#[test]
fn the_music_starts_with_the_player_and_has_a_voice_for_each_lit_target() {
    let mut player = Player::playing(&level("> o / . \n . . o . \n . . \\ o", 0));
    let chord =
        |player: &Player| player.resource::<Soundtrack>().mood.map(|it| (it.voices, it.is_solved));
    assert_eq!(chord(&player), None);
    player.press("hint");
    assert_eq!(chord(&player), Some((1, false)));
    player.click(Pos::new(2, 0));
    assert_eq!(chord(&player), Some((3, true)));
}

#[test]
fn each_pack_has_its_own_key() {
    let mut player = Player::new();
    player.press("levels");
    let mut scales = std::collections::HashSet::new();
    for pack in [LIGHT_BOX, LUMEN, SCHOOL, AFTERGLOW] {
        player.press(&format!("pack {pack}"));
        assert!(scales.insert(player.resource::<Soundtrack>().mood.unwrap().scale));
        player.press("back");
    }
}

#[test]
fn the_music_has_its_own_volume_and_stops_out_of_sight() {
    let mut player = Player::new();
    let volume = |player: &Player| player.resource::<Soundtrack>().mood.map(|mood| mood.volume);
    player.press("settings");
    let usual = volume(&player).unwrap();
    player.press("volume less");
    assert_eq!(volume(&player), Some(usual));
    player.press("music less");
    assert!(volume(&player).unwrap() < usual);
    player.receive(Incoming::Hidden);
    assert_eq!(volume(&player), None);
    player.press("music more");
    player.app.world_mut().get_mut::<Window>(player.window).unwrap().focused = false;
    player.frame();
    assert_eq!(volume(&player), None);
}

#[test]
fn frames_without_input_do_not_keep_the_music_going() {
    let mut player = Player::new();
    player.press("play");
    player.requests.clear();
    player.rest();
    assert!(!player.requests.iter().any(|request| matches!(request, Request::Music(_))));
}
