//! The guide's page of techniques. Each is shown on the level of School that teaches it or, if it
//! needs the later pieces, on a small board of its own.

use bevy::prelude::*;

use super::GuideAction;
use crate::game::art::Icon;
use crate::game::board::Scene;
use crate::game::library::Library;
use crate::game::screens::sandbox::new_sandbox;
use crate::game::ui::{
    Button, Shortcut, Style, Viewport, Widget, column, palette, row, stretching,
};
use crate::puzzle::pack::Theme;
use crate::puzzle::{Attempt, Board, Level, Reasoning, Slide, Step, Technique, Work};
use crate::session::Pack;
use crate::text::{Phrase, hint, say};

pub const THEME: Theme = Theme::Slate;

/// Each technique that School does not use has a board, a stock and a tray here.
const LATER_LEVELS: [(&str, u8, &str); 8] = [
    ("o . v . \n > . . !", 0, "/# h/"),
    ("/ o \\ \n . . . \n \\ . / \n > #/ . \n . . .", 0, ""),
    (". v . \n . / o \n . . .", 0, "h/"),
    ("> g1 o \n > / # \n # s1 # \n # # # \n > / #", 0, ""),
    (
        "v # v \n g1 # g2 \n [\\] o [/] \n # # # \n > / # \n # s1 # \n # s2 # \n # # # \n > / #",
        0,
        "",
    ),
    (". . . o \n . . > . \n > . . o", 1, "fr #"),
    (
        ". . # # . . \n # . . ob . . \n . . . . . . \n . # . # ^ x \n . og . og . [/] \n ! . . . . [/]",
        2,
        "*",
    ),
    (". . o \n . . o \n > . . \n . . o", 1, "+"),
];

/// An example is a level as it stands when a technique is first needed.
pub struct Example {
    pub technique: Technique,
    /// The steps before this one have been taken on it.
    pub attempt: Attempt,
    slides: Vec<Slide>,
}

/// Gives an example of each technique: School's first, and easiest first.
pub fn examples(library: &Library) -> Vec<Example> {
    let school = library.shipped.iter().filter(|pack| pack.id == "school");
    let levels =
        school.flat_map(|Pack { levels, .. }| levels).filter_map(|it| it.level.as_ref().ok());
    let later = LATER_LEVELS.map(|level| new_sandbox(level).level().clone());
    let explained: Vec<(&Level, Vec<Step>)> = levels
        .chain(&later)
        .map(|level| (level, Reasoning::new(level, level.par).finish().steps))
        .collect();
    let example = |technique: Technique| {
        explained.iter().find_map(|(level, steps)| {
            let index = steps.iter().position(|step| step.technique == technique)?;
            let mut attempt = Attempt::new((*level).clone());
            let earlier = steps[..index].iter().flat_map(Step::settled);
            let (kept, changes): (Vec<_>, Vec<_>) =
                earlier.partition(|it| level.board[it.at] == it.piece);
            let pins = kept.iter().filter(|it| it.piece.turned().is_some()).map(|it| it.at);
            attempt.follow_hint(&changes, &pins.collect::<Vec<_>>());
            Some(Example { technique, attempt, slides: Slide::of_steps([&steps[index]], &[]) })
        })
    };
    let mut examples: Vec<Example> = Technique::all().into_iter().filter_map(example).collect();
    examples.sort_by_key(|example| example.attempt.level().version());
    examples
}

impl Example {
    /// The reason is drawn for as long as the player has not tried something.
    pub fn scene(&self, played: &Attempt, slide: usize) -> Scene {
        let scene = Scene::of(played, THEME);
        if played.board() == self.attempt.board() {
            scene.showing(self.slide(slide))
        } else {
            scene
        }
    }

    pub fn sentence(&self, slide: usize) -> Phrase {
        hint::sentence(self.slide(slide), self.start())
    }

    fn slide(&self, index: usize) -> &Slide {
        &self.slides[index % self.slides.len()]
    }

    fn start(&self) -> &Board {
        &self.attempt.level().board
    }

    /// Adds the technique's name between or under arrows, and says what it is.
    pub fn add_heading(&self, ui: &mut Widget, index: usize, count: usize, viewport: Viewport) {
        let arrow = |key, label, icon, to: usize, shortcut| {
            let action = GuideAction::ShowExample(to % count);
            Button::new(key, label, action).icon_only(icon).shortcut(shortcut)
        };
        let add_name = |ui: &mut Widget| {
            let place = say!("guide-technique", number = index + 1, count = count);
            ui.text(Style::Overline, place).centred(true);
            let name = Phrase::from(self.technique);
            ui.caption(Style::Strong, name.clone())
                .heading(2, name)
                .color(palette::ACCENT)
                .centred(true);
        };
        ui.group(Node { justify_content: JustifyContent::Center, ..row(4.0) }, |ui| {
            let label = say!("guide-technique.previous");
            ui.button(arrow(
                "previous technique",
                label,
                Icon::Back,
                index + count - 1,
                Shortcut::PageUp,
            ));
            if !viewport.has_narrow_sides() {
                ui.group(stretching(0.0, column(0.0)), add_name);
            }
            let label = say!("guide-technique.next");
            ui.button(arrow("next technique", label, Icon::Forward, index + 1, Shortcut::PageDown))
                .first_focus(true);
        });
        if viewport.has_narrow_sides() {
            ui.group(column(0.0), add_name);
        }
        ui.text(Style::Prose, hint::advice(self.technique));
    }

    pub fn add_reason(&self, ui: &mut Widget, slide: usize) {
        ui.text(Style::Prose, self.sentence(slide)).color(palette::GOLD);
        if self.slides.len() > 1 {
            let (number, count) = (slide % self.slides.len() + 1, self.slides.len());
            let label = say!("guide-next-slide", number = number, count = count);
            ui.button(Button::new("next slide", label, GuideAction::NextSlide).icon(Icon::Forward));
        }
    }
}
