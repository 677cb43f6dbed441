//! The game through its accessibility tree alone, as the web page is given it: by roles and names.

use bevy::a11y::AccessibilityNode;
use bevy::input::keyboard::Key;
use bevy::input_focus::InputFocus;

use super::player::{LUMEN, Player};
use crate::game::notice::Notice;
use crate::game::platform::Waker;
use crate::game::platform::dom::{self, Element, ElementRole};
use crate::game::platform::page::{ElementAction, PageEvent};
use crate::game::screens::PlayState;
use crate::game::screens::{Editor, Screen};
use crate::game::ui::Focus;
use crate::puzzle::Pos;
use crate::puzzle::testing::level;
use crate::text::say;

fn flatten(elements: Vec<Element>, all: &mut Vec<Element>) {
    for mut element in elements {
        let children = std::mem::take(&mut element.children);
        all.push(element);
        flatten(children, all);
    }
}

impl Player {
    /// In reading order.
    pub fn elements(&mut self) -> Vec<Element> {
        let mut all = Vec::new();
        flatten(self.app.world_mut().run_system_cached(dom::elements).unwrap(), &mut all);
        all
    }

    #[track_caller]
    pub fn find(&mut self, role: &str, start: &str) -> Element {
        let found = self.elements().into_iter().find(|element| {
            serde_json::json!(element.role) == role && element.name.starts_with(start)
        });
        found.unwrap_or_else(|| panic!("no {role} begins with {start:?}: {:#?}", self.elements()))
    }

    fn request(&mut self, id: &str, action: ElementAction) {
        PageEvent::Element { id: id.into(), action }.deliver(self.resource::<Waker>());
        (0..4).for_each(|_| self.frame());
    }

    #[track_caller]
    fn activate(&mut self, role: &str, start: &str) {
        let id = self.find(role, start).id;
        self.request(&id, ElementAction::Click);
    }

    fn live_lines(&mut self) -> Vec<String> {
        let world = self.app.world_mut();
        let mut nodes = world.query::<&AccessibilityNode>();
        let live = nodes.iter(world).filter(|node| node.live().is_some());
        live.map(|node| node.value().unwrap().to_string()).collect()
    }

    fn focused_name(&mut self) -> String {
        let id = self.resource::<InputFocus>().get().unwrap().to_bits().to_string();
        self.elements().into_iter().find(|element| element.id == id).unwrap().name
    }
}

#[test]
fn a_screen_reader_presses_buttons_by_name_and_hears_the_focused_cell() {
    let mut player = Player::new();
    player.activate("button", "Play");
    assert!(player.last_said().starts_with("Light Box 1:"));
    player.key(Key::ArrowLeft);
    assert!(player.focused_name().starts_with("Column 4, row 5: "), "{}", player.focused_name());
}

#[test]
fn a_level_of_each_pack_is_chosen_understood_hinted_and_won() {
    let mut player = Player::new();
    player.activate("button", "Levels");
    for pack in ["1. Light Box", "2. Lumen", "3. School", "4. Afterglow"] {
        if player.screen() == crate::game::screens::Screen::Room {
            player.activate("button", "Back");
        }
        player.activate("button", pack);
        player.activate("button", "Level 2,");
        player.type_keys("b");
        assert!(player.last_said().starts_with("From the "), "{}", player.last_said());
        while player.play_state() == Some(PlayState::Thinking) {
            player.activate("button", "Hint");
            player.activate("button", "Show me");
            assert!(player.last_said().contains("Ringed: the "), "{}", player.last_said());
            while player.focused_name() == "Next" {
                player.activate("button", "Next");
            }
            let cells = player.elements();
            assert!(
                cells
                    .iter()
                    .any(|cell| cell.role == ElementRole::Cell && cell.name.contains("marked"))
            );
            player.activate("button", "Do it");
        }
        assert_eq!(
            (player.find("image", "2 stars").name, player.focused_name()),
            ("2 stars".into(), "Next".into())
        );
        player.activate("button", "Back");
    }
}

#[test]
fn a_level_is_built_and_named() {
    let mut player = Player::new();
    player.activate("button", "My levels");
    player.activate("button", "New level");
    player.activate("cell", "Column 4, row 4: mirror, falling");
    player.find("text", "Solved from the start");
    player.activate("button", "Make it a puzzle");
    player.find("text", "Par 1, one solution");
    player.activate("button", "Name, size");
    let name = player.find("field", "Name").id;
    player.request(&name, ElementAction::Edit("Ясный свет".into()));
    assert_eq!(player.resource::<Editor>().draft.level().name, "Ясный свет");
}

#[test]
fn a_dialog_hides_what_is_under_it() {
    let mut player = Player::new();
    let play = player.find("button", "Play").id;
    player.activate("button", "Settings");
    assert_eq!(player.find("switch", "Sound").is_on, Some(true));
    assert!(
        player
            .elements()
            .iter()
            .all(|element| element.id != play && element.role != ElementRole::Cell)
    );
    player.request(&play, ElementAction::Click);
    assert_eq!(player.screen(), Screen::Title);
    player.activate("button", "Back");
    assert_eq!(
        (player.find("button", "Play").id, player.focused_name()),
        (play, "Settings".into())
    );
}

#[test]
fn elements_lie_over_what_they_stand_for() {
    let mut player = Player::new();
    player.open(LUMEN, 4);
    let middle = |element: Element| {
        element
            .area
            .map(|[x, y, width, height]| bevy::math::ivec2(x + width / 2, y + height / 2).as_vec2())
            .unwrap()
    };
    assert!(
        middle(player.find("button", "Hint")).distance(player.control("hint").area.center()) < 2.0
    );
    assert!(
        middle(player.find("cell", "Column 2, row 3")).distance(player.point_of(Pos::new(1, 2)))
            < 2.0
    );
}

#[test]
fn the_beam_under_a_tap_is_read_as_often_as_it_is_asked_for() {
    let mut player = Player::new();
    player.open_file(&level(">r / # \n . . . \n >g / o", 0));
    player.click(Pos::new(1, 0));
    player.click(Pos::new(1, 0));
    for asked in 1..=4 {
        player.type_keys("b");
        let lines = player.live_lines();
        let readings = lines.iter().filter(|line| line.starts_with("From the red laser"));
        assert_eq!((readings.count(), lines.len()), (asked.min(3), 3), "{lines:#?}");
    }
}

#[test]
fn a_notice_that_follows_a_win_does_not_erase_it() {
    let mut player = Player::playing(&level(". o \n > \\", 0));
    player.click(Pos::new(1, 1));
    player.app.world_mut().write_message(Notice(say!("notice-storage-at-risk")));
    player.frame();
    let lines = player.live_lines();
    for start in ["Solved in 1 move", "This browser may erase"] {
        assert!(lines.iter().any(|line| line.starts_with(start)), "{lines:#?}");
    }
}

#[test]
fn undo_redo_and_restart_say_which_cell_has_changed_and_the_tray_has_a_name() {
    let mut player = Player::playing(&level("> / . # o", 1));
    player.find("group", "Tray");
    player.click(Pos::new(1, 0));
    for (key, slope) in [("undo", "rising"), ("redo", "falling"), ("restart", "rising")] {
        player.press(key);
        let said = player.last_said();
        assert!(said.starts_with("Changed: Column 2, row 1:") && said.contains(slope), "{said}");
    }
}

#[test]
fn a_page_tells_a_keyboard_user_how_to_leave() {
    let in_a_page =
        crate::game::platform::Capabilities { is_in_a_page: true, ..Default::default() };
    let mut player = Player::prepared(|app| _ = app.insert_resource(in_a_page));
    assert!(player.last_said().contains("To leave the game") && !player.shows("To leave the game"));
    player.key(Key::Tab);
    player.frame();
    assert!(player.shows("To leave the game"));
}

#[test]
fn on_a_large_board_the_named_cells_follow_the_focus() {
    let tokens = (0..800).map(|at| {
        if at == 0 {
            ">"
        } else if at == 799 {
            "o"
        } else {
            "."
        }
    });
    let rows = tokens.collect::<Vec<_>>().chunks(40).map(|row| row.join(" ")).collect::<Vec<_>>();
    let large = level(&rows.join("\n"), 1);
    let mut player = Player::playing(&large);
    let cursor = |player: &Player| player.resource::<Focus>().cell;
    let legs = [
        (Key::ArrowRight, 39, cursor(&player).y),
        (Key::ArrowDown, 39, 19),
        (Key::ArrowLeft, 0, 19),
    ];
    for (key, x, y) in legs {
        while cursor(&player) != Pos::new(x, y) {
            player.key(key.clone());
            let Pos { x, y } = cursor(&player);
            let name = player.focused_name().to_lowercase();
            assert!(name.contains(&format!("column {}, row {}:", x + 1, y + 1)), "{name}");
        }
    }

    assert_eq!(player.elements().iter().filter(|it| it.role == ElementRole::Cell).count(), 256);
}
