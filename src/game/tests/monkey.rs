//! Random input over all screens.

use std::collections::{HashMap, HashSet};

use bevy::input::ButtonState;
use bevy::input::keyboard::Key;
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use oorandom::Rand32;
use strum::IntoEnumIterator;

use super::player::Player;
use crate::game::board::Stage;
use crate::game::clock::Clock;
use crate::game::platform::{Incoming, Waker};
use crate::game::screens::{Finished, Overlay, Play, PlayState, Screen, ShowEnding};
use crate::puzzle::NEWEST_VERSION;
use crate::puzzle::pack::SharedPack;
use crate::puzzle::testing::{pick, random_level, random_level_of_version};

const SIZES: [(u32, u32); 8] =
    [(0, 0), (1, 700), (40, 30), (320, 480), (390, 844), (844, 390), (1280, 720), (1280, 720)];

/// `LIGHTBOX_MONKEY_SEED` names another run. A seed always gives the same one.
fn start() -> (Player, Monkey) {
    let seed = std::env::var("LIGHTBOX_MONKEY_SEED").map_or(1, |seed| seed.parse().unwrap());
    let noon = Clock("2026-03-09T12:00:00Z".parse().ok());
    (Player::prepared(|app| _ = app.insert_resource(noon)), (Rand32::new(seed), HashMap::new()))
}

#[test]
fn ten_thousand_random_inputs_leave_the_entities_equal_to_the_board() {
    let (mut player, mut monkey) = start();
    let (mut screens, mut states, mut overlays) = (HashSet::new(), HashSet::new(), HashSet::new());
    for _ in 0..10_000 {
        poke(&mut player, &mut monkey);
        player.assert_entities_match_board();
        screens.insert(player.screen());
        states.extend(player.play_state());
        overlays.extend(player.overlay());
    }
    assert_eq!(
        Screen::iter().filter(|it| !screens.contains(it)).collect::<Vec<_>>(),
        [Screen::Loading]
    );
    assert_eq!(PlayState::iter().find(|it| !states.contains(it)), None);
    assert_eq!(Overlay::iter().find(|it| !overlays.contains(it)), None);
}

#[test]
fn a_seed_replays_the_same_game() {
    let (mut first, mut second) = (start(), start());
    for step in 0..1500 {
        let [first, second] = [&mut first, &mut second].map(|(player, monkey)| {
            poke(player, monkey);
            let areas: Vec<Rect> = player.controls().iter().map(|seen| seen.area).collect();
            (
                player.screen(),
                player.resource::<Stage>().0.clone().map(|scene| scene.board),
                areas,
                player.last_said().to_string(),
            )
        });
        assert_eq!(first, second, "at step {step}");
    }
}

/// With how often it has sought out each control.
type Monkey = (Rand32, HashMap<String, u32>);

fn poke(player: &mut Player, (rng, tried): &mut Monkey) {
    if rng.rand_range(0..4) > 0 {
        player.look();
    }
    let controls = player.controls();
    // Chance alone would seldom get to the end of a long page.
    let least_tried = controls.iter().min_by_key(|seen| tried.get(&seen.key).copied());
    if let Some(seen) = least_tried.filter(|_| rng.rand_range(0..8) == 0) {
        *tried.entry(seen.key.clone()).or_default() += 1;
        player.hover(vec2(seen.area.center().x, -1.0));
        player.wheel(200.0 - seen.area.center().y);
        let moved = player.controls().into_iter().find(|other| other.key == seen.key);
        moved
            .into_iter()
            .for_each(|seen| player.queue_click(MouseButton::Left, seen.area.center()));
        return player.frame();
    }
    // Nor would chance solve a Daily, whose result has an overlay of its own.
    if player.app.world().get_resource::<Play>().is_some_and(|play| play.is_timed())
        && rng.rand_range(0..2) == 0
    {
        return player.type_keys("hhhhhhhh");
    }
    let control = controls.get(rng.rand_range(0..controls.len().max(1) as u32) as usize);
    let area = control.map_or(Rect::default(), |seen| seen.area);
    let point = area.min + area.size() * vec2(rng.rand_float(), rng.rand_float());
    let button = pick(rng, &[MouseButton::Left, MouseButton::Right, MouseButton::Middle]);
    match rng.rand_range(0..200) {
        0..80 => {
            // Sometimes two in a frame.
            for _ in 0..pick(rng, &[1, 1, 1, 2]) {
                player.queue_click(MouseButton::Left, point);
            }
        }
        80..95 => {
            player.hover(point);
            player.mouse(button, pick(rng, &[ButtonState::Pressed, ButtonState::Released]));
        }
        95..115 => {
            use TouchPhase::*;
            let phase = pick(rng, &[Started, Moved, Ended, Ended, Canceled]);
            return player.finger(rng.rand_range(0..2).into(), phase, point);
        }
        115..140 => {
            use Key::*;
            let keys = [
                ArrowUp, ArrowDown, ArrowLeft, ArrowRight, Enter, Space, Tab, Delete, Escape,
                Escape,
            ];
            return player.key(keys[rng.rand_range(0..keys.len() as u32) as usize].clone());
        }
        140..170 => {
            let letter = pick(rng, "bxzyrhhhkmnfqetcp+-".as_bytes());
            return player.type_keys(&char::from(letter).to_string());
        }
        170..188 => return player.pad(pick(rng, &GamepadButton::all())),
        188..192 => return player.wheel(rng.rand_float() * 800.0 - 400.0),
        192..196 => {
            let (width, height) = pick(rng, &SIZES);
            return player.resize(width, height);
        }
        196..198 => return player.receive(Incoming::Back),
        // No monkey would ever finish a pack.
        198 => {
            let ending = ShowEnding(pick(
                rng,
                &[Finished::Game, Finished::ShortRoute, Finished::Pack(super::player::LIGHT_BOX)],
            ));
            player.resource::<Waker>().queue(move |world| world.trigger(ending));
        }
        _ => {
            let level = if rng.rand_range(0..2) == 0 {
                random_level(rng)
            } else {
                random_level_of_version(NEWEST_VERSION, rng)
            };
            if rng.rand_range(0..4) == 0 {
                let pack =
                    SharedPack { id: Some("a1".into()), title: "Gift".into(), levels: vec![level] };
                return player.receive(Incoming::Text(pack.to_file()));
            }
            let mut bytes = level.to_file().into_bytes();
            bytes.truncate(pick(rng, &[20, usize::MAX, usize::MAX]));
            return player.receive(Incoming::Watched { name: "a.ron".into(), contents: Ok(bytes) });
        }
    }
    player.frame();
}
