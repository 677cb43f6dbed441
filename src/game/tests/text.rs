//! Longer words, larger letters and other scripts: all can be read, on every screen.

use bevy::prelude::*;
use bevy::text::{ComputedTextBlock, TextLayoutInfo};

use super::player::{LUMEN, Player};
use crate::game::clock::Clock;
use crate::game::platform::{Capabilities, Incoming, Request};
use crate::game::screens::PlayState;
use crate::game::screens::{Finished, ShowEnding};
use crate::game::ui::Layers;
use crate::game::ui::has_broken_word;
use crate::puzzle::Level;
use crate::puzzle::testing::level;
use crate::text::language;

type Placement = (&'static ComputedNode, &'static UiGlobalTransform);

/// Letters must lie within each box around them. Above a scroller only the sides count.
fn find_clipped_text(
    texts: Query<(Entity, &Text, &TextLayoutInfo, &InheritedVisibility)>,
    (places, nodes, parents): (Query<Placement>, Query<&Node>, Query<&ChildOf>),
) -> Vec<String> {
    let area = |entity| {
        places
            .get(entity)
            .map(|(node, place)| Rect::from_center_size(place.translation, node.size))
            .unwrap()
    };
    let mut faults = Vec::new();
    for (entity, text, layout, _) in texts.iter().filter(|(.., visibility)| visibility.get()) {
        let corner = area(entity).min;
        let spans = layout.glyphs.iter().map(|glyph| {
            Rect::from_center_size(corner + glyph.position, glyph.atlas_info.rect.size())
        });
        let Some(mut letters) = spans.reduce(|a, b| a.union(b)) else { continue };
        (letters.min.y, letters.max.y) = (corner.y, corner.y + layout.size.y);
        for outer in [entity].into_iter().chain(parents.iter_ancestors(entity)) {
            // A glyph's picture has a margin.
            let room = area(outer).inflate(4.0);
            if nodes.get(outer).unwrap().overflow.y == OverflowAxis::Scroll {
                let node = places.get(outer).unwrap().0;
                let top = area(outer).min.y - node.scroll_position.y;
                let is_within = letters.min.y >= top - 1.0
                    && letters.max.y <= top + node.content_size.y.max(node.size.y) + 1.0;
                if !is_within || node.size.y < node.content_size.y.min(150.0) {
                    faults.push(format!("“{}” cannot be scrolled to", text.0));
                }
                (letters.min.y, letters.max.y) = (area(outer).min.y, area(outer).max.y);
            }
            if letters.union(room) != room {
                faults.push(format!("“{}” at {letters:?} leaves {room:?}", text.0));
                break;
            }
        }
    }
    faults
}

/// A scroller must end where its contents do.
fn find_empty_scrolling(
    scrollers: Query<(&Name, &Node, Placement, &Children)>,
    places: Query<Placement>,
) -> Vec<String> {
    let bottom = |(node, place): (&ComputedNode, &UiGlobalTransform)| {
        place.translation.y + node.size.y / 2.0
    };
    let too_long = scrollers.iter().filter(|&(_, style, (node, place), children)| {
        let end =
            bottom((node, place)) - node.size.y - node.scroll_position.y + node.content_size.y;
        let last = places.iter_many(children).map(bottom).fold(bottom((node, place)), f32::max);
        style.overflow.y == OverflowAxis::Scroll && end > last + 20.0
    });
    too_long.map(|(name, ..)| format!("{name} scrolls past its end")).collect()
}

/// Stops at every screen and overlay, in each state that has words of its own.
fn tour(player: &mut Player, mut look: impl FnMut(&mut Player)) {
    let mut visit = |player: &mut Player, keys: &[&str]| {
        look(player);
        for key in keys {
            player.press(key);
            look(player);
        }
    };
    visit(
        player,
        &[
            "levels",
            "pack 1",
            "back",
            "short route",
            "pack 3",
            "back",
            "short route",
            "pack 7",
            "back",
        ],
    );
    visit(
        player,
        &[
            "settings", "language", "back", "reset", "back", "import", "back", "credits", "back",
            "back",
        ],
    );
    visit(player, &["guide", "lesson 8", "Tips", "Keys", "back", "endless"]);
    player.wait_until(|player| player.play_state() == Some(PlayState::Thinking));
    player.wait_for_solver();
    visit(player, &["menu", "routes", "back", "back", "hint", "back", "Mixed", "new puzzle"]);
    player.wait_until(|player| player.play_state() == Some(PlayState::Thinking));
    visit(player, &["back", "back", "daily", "today"]);
    player.wait_until(|player| player.play_state() == Some(PlayState::Thinking));
    visit(player, &["notes", "notes done", "hint", "hint"]);
    while player.play_state() == Some(PlayState::Thinking) {
        player.type_keys("h");
    }
    visit(player, &["review", "later", "done", "onward", "time", "back"]);
    visit(player, &["menu", "back", "back", "back"]);
    for pack in [Finished::Pack(LUMEN), Finished::ShortRoute, Finished::Game] {
        player.app.world_mut().trigger(ShowEnding(pack));
        player.frame();
        visit(player, &[]);
    }
    player.open(LUMEN, 4);
    visit(
        player,
        &[
            "menu",
            "edit",
            "solution",
            "solution",
            "reasons",
            "back",
            "suggest",
            "back",
            "details",
            "tip keys",
            "back",
            "back",
            "back",
            "new level",
            "back",
        ],
    );
    visit(player, &["new pack"]);
    let add = player.controls().pop().unwrap().key;
    visit(player, &[&add, "title keys", "back", "back"]);
    let play =
        player.controls().into_iter().find(|seen| seen.key.starts_with("play ")).unwrap().key;
    visit(player, &[&play, "back"]);
    let delete = player.controls().pop().unwrap().key;
    visit(player, &[&delete]);
    player.receive(Incoming::Watched { name: "a.ron".into(), contents: Ok(b"(".into()) });
    player.receive(Incoming::Text("no level".into()));
    visit(player, &["back"]);
}

/// A system that is set to this language.
pub fn speaking(language: &str) -> Capabilities {
    Capabilities { languages: vec![language.into()], ..default() }
}

fn assert_nothing_is_clipped(language: &str, text_steps: u16) {
    let mut faults = std::collections::BTreeSet::new();
    for (width, height) in [(320, 480), (1280, 720)] {
        let mut player = Player::prepared(|app| {
            app.insert_resource(speaking(language))
                .insert_resource(Clock("2026-09-23T12:00:00Z".parse().ok()));
        });
        player.progress().edit_settings(|settings| settings.text_size += 25 * text_steps);
        player.resize(width, height);
        tour(&mut player, |player| {
            player.look();
            let place = format!("{:?} {:?} at {width}x{height}", player.screen(), player.overlay());
            let mut clipped = player.app.world_mut().run_system_cached(find_clipped_text).unwrap();
            clipped.extend(player.app.world_mut().run_system_cached(find_empty_scrolling).unwrap());
            faults.extend(clipped.into_iter().map(|fault| format!("{place}: {fault}")));
            let board = player
                .resource::<Layers>()
                .board()
                .map(|board| player.app.world().get::<ComputedNode>(board).unwrap().size);
            faults.extend(
                board
                    .filter(|size| size.min_element() < 150.0)
                    .map(|size| format!("{place}: the board is {size}")),
            );
        });
    }
    assert!(faults.is_empty(), "in {language}: {faults:#?}");
}

#[test]
fn nothing_is_clipped_in_a_language_that_is_forty_per_cent_longer() {
    assert_nothing_is_clipped("en-XA", 0);
}

#[test]
fn nothing_is_clipped_in_any_language() {
    language::all().for_each(|(tag, _)| assert_nothing_is_clipped(tag, 0));
}

#[test]
fn nothing_is_clipped_at_twice_the_text_size() {
    assert_nothing_is_clipped("en", 4);
}

#[test]
fn nothing_is_clipped_with_both() {
    assert_nothing_is_clipped("en-XA", 4);
}

#[test]
fn every_word_on_every_screen_comes_from_the_catalogue() {
    let mut player = Player::prepared(|app| _ = app.insert_resource(speaking("en-XA")));
    tour(&mut player, |player| {
        let world = player.app.world_mut();
        let mut words: Vec<String> =
            world.query::<&Text>().iter(world).map(|text| text.0.clone()).collect();
        words.extend(player.elements().into_iter().map(|element| element.name));
        // The logo, the languages' own names, and the tip of the copied level, which is the
        // player's own from then on.
        words.retain(|words| {
            !["LIGHT", "BOX"].contains(&words.as_str())
                && language::all().all(|(_, name)| name != words)
                && !words.starts_with("Red goes left")
        });
        words.retain(|words| {
            words.is_ascii() && words.chars().filter(char::is_ascii_alphabetic).count() > 2
        });
        assert_eq!(words, [""; 0]);
    });
}

#[test]
fn zooming_a_browser_in_never_makes_text_smaller() {
    let mut player = Player::prepared(|app| {
        _ = app.insert_resource(Capabilities { has_zoom: true, ..default() })
    });
    player.open(LUMEN, 4);
    let mut sizes = |zoom: f32| {
        player.resize((2560.0 / zoom) as u32, (1440.0 / zoom) as u32);
        player.frame();
        let (scale, world) = (player.resource::<UiScale>().0, player.app.world_mut());
        let mut texts = world.query::<(&Text, &TextFont)>();
        ["Prism", "Undo", "Glass bends", "CHANGES", "Like an"].map(|start| {
            let font = texts
                .iter(world)
                .find(|(text, _)| text.starts_with(start))
                .map(|(_, font)| font.font_size);
            font.map(|size| size.eval(Vec2::ZERO, 16.0) * scale)
        })
    };
    let unzoomed = sizes(1.0);
    assert_eq!(unzoomed.iter().flatten().count(), 4);
    for zoom in [1.1, 1.5, 2.0, 3.0, 4.0] {
        assert_eq!(sizes(zoom), unzoomed, "the browser multiplies these by {zoom}");
    }
}

#[test]
fn names_in_other_scripts_are_drawn_and_the_large_font_comes_only_when_needed() {
    let mut player = Player::new();
    for (name, needs_large_font) in
        [("Φως ώρα", false), ("Свет ёж ґ", false), ("光之盒", true), ("ひかりのハコ、働く", true)]
    {
        player.open_file(&Level { name: name.into(), ..level("> # o", 0) });
        assert_eq!(player.requests.contains(&Request::LargeFont), needs_large_font);
        let world = player.app.world_mut();
        let (_, block) = world
            .query::<(&Text, &ComputedTextBlock)>()
            .iter(world)
            .find(|(text, _)| text.0 == name)
            .unwrap();
        let runs = block.buffer().lines().flat_map(|line| line.runs().collect::<Vec<_>>());
        let glyphs: Vec<u32> = runs
            .flat_map(|run| {
                run.clusters()
                    .flat_map(|cluster| cluster.glyphs().map(|glyph| glyph.id).collect::<Vec<_>>())
                    .collect::<Vec<_>>()
            })
            .collect();
        assert!(glyphs.len() == name.chars().count() && !glyphs.contains(&0), "{name}: {glyphs:?}");
    }
}

fn large_text_on_a_small_phone(language: &str) -> Player {
    let mut player = Player::prepared(|app| _ = app.insert_resource(speaking(language)));
    player.progress().edit_settings(|settings| settings.text_size = 200);
    player.resize(360, 640);
    player
}

#[test]
fn with_large_text_every_screen_opens_at_its_top_and_the_guides_lesson_can_be_paged_to() {
    let mut player = large_text_on_a_small_phone("en");
    for (keys, scroller) in [
        (&["settings", "reset"][..], "dialog"),
        (&["back", "back", "levels", "pack 0"], "page only"),
        (&["back", "back", "guide"], "screen"),
    ] {
        player.press_all(keys);
        player.look();
        let world = player.app.world_mut();
        let mut scrollers = world.query::<(&Name, &ScrollPosition, &InheritedVisibility)>();
        let shown =
            scrollers.iter(world).find(|(name, _, it)| name.as_str() == scroller && it.get());
        assert_eq!(shown.unwrap().1.y, 0.0, "{keys:?}");
    }
    let is_lesson_in_sight = |player: &mut Player| {
        player.key(bevy::input::keyboard::Key::PageDown);
        player.frame();
        let [_, top, _, height] = player.find("heading", "Laser and target").area.unwrap();
        top >= 0 && top + height <= 640
    };
    assert!((0..3).any(|_| is_lesson_in_sight(&mut player)));
}

#[test]
fn large_russian_and_german_words_are_not_broken() {
    let mut broken = std::collections::BTreeSet::new();
    for language in ["ru", "de"] {
        tour(&mut large_text_on_a_small_phone(language), |player| {
            (0..8).for_each(|_| player.frame());
            let world = player.app.world_mut();
            let mut texts = world.query::<(&Text, &bevy::text::ComputedTextBlock)>();
            broken.extend(
                texts
                    .iter(world)
                    .filter(|(_, it)| has_broken_word(it))
                    .map(|(text, it)| format!("{} {}", text.0, it.buffer().width())),
            );
        });
    }
    assert!(broken.is_empty(), "{broken:#?}");
}
