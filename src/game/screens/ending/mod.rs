//! The end of a pack, and of the game: a summary, and a last mirror to turn.

mod spiral;

use bevy::prelude::*;

use super::navigation::{AddScreen, Go, shows};
use super::requests::{PlayLevel, ShowEnding};
use super::sandbox::{aim_at, apply_to_cell};
use super::{Overlay, Screen};
use crate::game::art::Icon;
use crate::game::board::{Aim, BoardView, Cursor, Scene, Stage};
use crate::game::library::Library;
use crate::game::notice::Announcement;
use crate::game::phase::Phase;
use crate::game::saving::Progress;
use crate::game::sound::Cue;
use crate::game::ui::{Button, Canvas, Shortcut, Style, Widget, column, palette};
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
    pack: Option<PackId>,
    attempt: Attempt,
    switch: Pos,
    is_lit: bool,
}

#[derive(Event, Clone)]
struct FinaleAction(CellAction);

impl Finale {
    fn words(&self, lamps: usize) -> Phrase {
        match (self.is_lit, self.pack) {
            (false, _) => say!("ending-dark", lamps = lamps),
            (true, Some(_)) => say!("ending-lit"),
            (true, None) => say!("ending-lit.game"),
        }
    }
}

fn open_ending(
    show: On<ShowEnding>,
    mut commands: Commands,
    (library, progress): (Res<Library>, Res<Progress>),
) {
    let (board, switch) = spiral::spiral(library.tally(&progress, show.0).levels);
    let attempt = Attempt::new(Level::new("", board));
    commands.insert_resource(Finale { pack: show.0, attempt, switch, is_lit: false });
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
    let theme = finale.pack.map_or(Theme::Spectrum, |pack| library.pack(pack).theme);
    let pointer = (!finale.is_lit).then_some(finale.switch);
    let marked = pointer.into_iter().collect();
    stage.set_if_neq(Stage(Some(Scene { pointer, marked, ..Scene::of(&finale.attempt, theme) })));
}

fn describe_ending(
    mut canvas: Canvas,
    view: BoardView,
    (finale, library, progress): (Res<Finale>, Res<Library>, Res<Progress>),
) {
    let tally = library.tally(&progress, finale.pack);
    let (overline, title) = match finale.pack {
        Some(pack) => (say!("ending-pack"), library.pack(pack).title.clone()),
        None => (say!("ending-game"), say!("ending-game.title")),
    };
    let words = finale.words(tally.levels);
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
            ui.equal_row(2, 8.0, |ui| {
                let levels = Button::new("back", say!("levels-title"), Go::To(Screen::LevelSelect));
                ui.button(levels.icon(Icon::Levels).shortcut(Shortcut::Back));
                let onward = onward(finale.pack, &library, &progress);
                ui.button(if finale.is_lit { onward.primary() } else { onward });
            });
        });
    };
    let mut board = view.widget(FinaleAction);
    board.first_focus(true);
    canvas.poster(spoken, board, heading, summary);
}

fn onward(pack: Option<PackId>, library: &Library, progress: &Progress) -> Button {
    let Some(pack) = pack else {
        return Button::new("onward", say!("credits-title"), Go::Open(Overlay::Credits));
    };
    let later =
        library.listings().find(|(at, it)| at.pack > pack && progress.best(&it.key).is_none());
    match later.map(|(at, _)| at).or_else(|| library.next_unsolved(progress, false)) {
        Some(next) if pack == PackId::Own => {
            Button::new("onward", say!("win-offer"), PlayLevel(next))
        }
        Some(next) => Button::new("onward", say!("win-next-pack"), PlayLevel(next)),
        None => Button::new("onward", say!("ending-last"), ShowEnding(None)),
    }
}
