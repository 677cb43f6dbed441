//! The end of a pack, of the short route or of the game: a summary, and a last mirror to turn.

mod spiral;

use bevy::prelude::*;

use super::navigation::{AddScreen, Go, shows};
use super::requests::{Finished, PlayLevel, ShowEnding};
use super::sandbox::{aim_at, apply_to_cell};
use super::{Overlay, Screen};
use crate::game::board::{Aim, BoardView, Cursor, Scene, Stage};
use crate::game::library::Library;
use crate::game::notice::Announcement;
use crate::game::phase::Phase;
use crate::game::saving::Progress;
use crate::game::sound::Cue;
use crate::game::ui::{Button, Canvas, Emphasis, Shortcut, Style, Widget, column, palette};
use crate::progress::Tally;
use crate::puzzle::pack::Theme;
use crate::puzzle::{Attempt, Level, Pos, Trace};
use crate::session::CellAction;
use crate::session::PackId;
use crate::text::{Phrase, say};

pub fn plugin(app: &mut App) {
    app.add_screen(Screen::Ending, describe_ending)
        .add_observer(open_ending)
        .add_observer(turn_last_mirror)
        .add_systems(Phase::Stage, (aim, stage_finale).run_if(shows(Screen::Ending)));
}

#[derive(Resource)]
struct Finale {
    finished: Finished,
    attempt: Attempt,
    switch: Pos,
    is_lit: bool,
}

#[derive(Event, Clone)]
struct FinaleAction(CellAction);

impl Finale {
    fn words(&self, lamps: usize) -> Phrase {
        match self.finished {
            _ if !self.is_lit => say!("ending-dark", lamps = lamps),
            Finished::Pack(_) => say!("ending-lit"),
            Finished::ShortRoute => say!("ending-lit.short"),
            Finished::Game => say!("ending-lit.game"),
        }
    }
}

fn tally(finished: Finished, library: &Library, progress: &Progress) -> Tally {
    match finished {
        Finished::Pack(pack) => library.tally(progress, Some(pack)),
        Finished::ShortRoute => {
            let highlights = library.listings().filter(|(_, it)| it.is_highlight);
            library.tally_of(progress, highlights.map(|(at, _)| at))
        }
        Finished::Game => library.tally(progress, None),
    }
}

fn open_ending(
    show: On<ShowEnding>,
    mut commands: Commands,
    (library, progress): (Res<Library>, Res<Progress>),
) {
    let (board, switch) = spiral::spiral(tally(show.0, &library, &progress).won.max(1));
    let attempt = Attempt::new(Level::new("", board));
    commands.insert_resource(Finale { finished: show.0, attempt, switch, is_lit: false });
    commands.trigger(Go::To(Screen::Ending));
}

fn turn_last_mirror(action: On<FinaleAction>, mut commands: Commands, mut finale: ResMut<Finale>) {
    // The cells are small, and there is only one thing to do.
    let action = match action.0 {
        CellAction::Tap(_) if !finale.is_lit => CellAction::Tap(finale.switch),
        CellAction::Tap(at) if at == finale.switch => action.0,
        _ => return,
    };
    apply_to_cell(&mut commands, &mut finale.attempt, action);
    finale.is_lit = Trace::of(finale.attempt.board()).is_solved();
    if finale.is_lit {
        commands.write_message(Cue::Finale);
    }
    commands.write_message(Announcement(finale.words(finale.attempt.board().targets().len())));
}

fn aim(finale: Res<Finale>, cursor: Res<Cursor>, mut aim: ResMut<Aim>) {
    aim.set_if_neq(aim_at(*cursor, &finale.attempt));
}

fn stage_finale(finale: Res<Finale>, library: Res<Library>, mut stage: ResMut<Stage>) {
    let theme = match finale.finished {
        Finished::Pack(pack) => library.pack(pack).theme,
        Finished::ShortRoute => Theme::Spectrum,
        Finished::Game => Theme::Night,
    };
    let pointer = (!finale.is_lit).then_some(finale.switch);
    let marked = pointer.into_iter().collect();
    stage.set_if_neq(Stage(Some(Scene {
        pointer,
        marked,
        par: u32::MAX,
        ..Scene::of(&finale.attempt, theme)
    })));
}

fn describe_ending(
    mut canvas: Canvas,
    view: BoardView,
    (finale, library, progress): (Res<Finale>, Res<Library>, Res<Progress>),
) {
    let tally = tally(finale.finished, &library, &progress);
    let (overline, title) = match finale.finished {
        Finished::Pack(pack) => (say!("ending-pack"), library.pack(pack).title.clone()),
        Finished::ShortRoute => (say!("ending-short"), say!("levels-short")),
        Finished::Game => (say!("ending-game"), say!("ending-game.title")),
    };
    let words = finale.words(tally.won);
    let spoken = say!("ending-spoken", overline = &overline, title = &title, words = &words);
    let heading = |ui: &mut Widget| {
        ui.group(column(4.0), |ui| {
            ui.text(Style::Overline, overline).color(palette::ACCENT).centred(true);
            ui.title(title).centred(true);
            ui.text(Style::Muted, words).centred(true);
        });
    };
    let summary = |ui: &mut Widget| {
        ui.group(column(14.0), |ui| {
            ui.figures([
                (say!("figure-solved"), tally.won.to_string()),
                (say!("figure-stars"), format!("{} / {}", tally.stars, tally.most_stars())),
                (say!("figure-flawless"), tally.flawless.to_string()),
            ]);
            let (own, house) = (finale.finished == Finished::Pack(PackId::Own), say!("win-house"));
            let back = match own {
                true => Button::new("back", say!("ui-back"), Go::To(Screen::Room)),
                false => Button::new("back", house, Go::To(Screen::LevelSelect)),
            };
            let onward = match (finale.finished, library.next_unsolved(&progress, false)) {
                (Finished::Game, _) => {
                    Some(Button::new("onward", say!("credits-title"), Go::Open(Overlay::Credits)))
                }
                (_, Some(next)) if own => {
                    Some(Button::new("onward", say!("win-offer"), PlayLevel(next)))
                }
                _ => None,
            };
            let emphasis = if finale.is_lit { Emphasis::Glowing } else { Emphasis::Plain };
            ui.equal_row(2, 8.0, |ui| {
                for button in [back.shortcut(Shortcut::Back)].into_iter().chain(onward) {
                    ui.button(button.emphasis(emphasis));
                }
            });
        });
    };
    let mut board = view.widget(FinaleAction);
    board.first_focus(true);
    canvas.poster(spoken, board, heading, summary);
}
