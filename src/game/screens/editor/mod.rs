//! The level editor.

mod actions;
mod brush;
mod details;
mod draft;
mod verdict;
mod view;

use bevy::prelude::*;

use super::Screen;
use super::navigation::{Go, shows};
use super::requests::OpenEditor;
use crate::game::board::{Aim, Cursor, Scene, Stage};
use crate::game::language::Language;
use crate::game::notice::{Announcement, Notice};
use crate::game::phase::Phase;
use crate::game::platform::Waker;
use crate::game::saving::{ChangedElsewhere, Progress};
use crate::progress;
use crate::puzzle::pack::Theme;
use crate::puzzle::{Board, Heading, Hue, Hues, Level, Piece, Pos};
use crate::text::{Phrase, say};
use actions::Gesture;
use brush::Brush;
use draft::EditedLevel;
use verdict::Verdict;

pub fn plugin(app: &mut App) {
    let is_changed_elsewhere = on_message::<ChangedElsewhere>.and_then(resource_exists::<Editor>);
    app.add_plugins((actions::plugin, view::plugin, details::plugin))
        .add_observer(open_editor)
        .add_systems(OnEnter(Screen::MyLevels), |mut commands: Commands| {
            commands.remove_resource::<Editor>()
        })
        .add_systems(Phase::CatchUp, follow_saved_draft.run_if(is_changed_elsewhere))
        .add_systems(Phase::FollowUp, save_and_solve.run_if(in_state(Screen::Editor)))
        .add_systems(Phase::Stage, (aim, stage_draft).run_if(shows(Screen::Editor)));
}

#[derive(Resource)]
pub struct Editor {
    /// "My levels" knows the draft by this.
    id: String,
    pub draft: EditedLevel,
    brush: Brush,
    pub verdict: Verdict,
    /// This solution is on the board, in place of the level's start.
    shown: Option<usize>,
    /// This is what "My levels" was last given.
    saved: Level,
    /// Further edits of this kind belong to the same step of undo.
    gesture: Option<Gesture>,
    /// Its maker is the player, so a new name for the maker is the player's new name.
    is_signed_by_player: bool,
}

fn open_editor(
    open: On<OpenEditor>,
    mut commands: Commands,
    (mut progress, waker, language): (ResMut<Progress>, Res<Waker>, Res<Language>),
) {
    let maker = progress.settings().maker.clone();
    let id = match open.clone() {
        OpenEditor::New => {
            let name = language.text(&say!("editor-untitled"));
            progress.keep_level(&Level { maker: maker.clone(), ..Level::new(&name, first_board()) })
        }
        OpenEditor::Draft(id) => progress.settle_draft(&id),
        OpenEditor::Copy(level) => {
            let name = language.text(&say!("editor-copy", name = &level.name));
            progress.keep_level(&Level { name, maker: maker.clone(), ..level })
        }
    };
    let Some(progress::Draft { level, is_received }) = progress.draft(&id).cloned() else { return };
    let (draft, verdict) = (EditedLevel::new(level.clone()), Verdict::start(&level, &waker));
    commands.insert_resource(Editor {
        id,
        draft,
        verdict,
        is_signed_by_player: !is_received && level.maker == maker,
        brush: default(),
        shown: None,
        saved: level,
        gesture: None,
    });
    commands.trigger(Go::To(Screen::Editor));
}

/// Gives a board that has light on it from the first moment.
fn first_board() -> Board {
    let mut board = Board::new(8, 8);
    board.set(Pos::new(0, 5), Piece::Laser(Heading::Right, Hue::White));
    board.set(Pos::new(5, 1), Piece::Target(Hues::NONE));
    board
}

/// Another window's edit comes in as a step of its own, which undo takes back.
fn follow_saved_draft(mut commands: Commands, mut editor: ResMut<Editor>, progress: Res<Progress>) {
    let Editor { id, draft, saved, .. } = &mut *editor;
    let stored = progress.draft(id).map(|it| &it.level);
    let Some(stored) = stored.filter(|&stored| stored != saved) else { return };
    saved.clone_from(stored);
    draft.close_step();
    draft.edit(|level| level.clone_from(stored));
    draft.close_step();
    commands.write_message(Notice(say!("editor-caught-up")));
}

fn save_and_solve(
    (mut editor, mut progress, waker): (ResMut<Editor>, ResMut<Progress>, Res<Waker>),
    mut last_said: Local<Option<Phrase>>,
    mut announcements: MessageWriter<Announcement>,
) {
    let Editor { id, draft, verdict, shown, saved, gesture, .. } = &mut *editor;
    let level = draft.level();
    if !verdict.is_about(level) {
        (*verdict, *shown) = (Verdict::start(level, &waker), None);
    }
    // A drag is saved once, at its end.
    if level != saved && *gesture != Some(Gesture::Painting) {
        saved.clone_from(level);
        progress.edit_draft(id, level.clone());
    }
    verdict.look_further(level, &waker);
    let (_, headline, detail) = verdict.in_words();
    let sentence = say!("verdict-spoken", headline = headline, detail = detail);
    if last_said.replace(sentence.clone()).as_ref() != Some(&sentence) {
        announcements.write(Announcement(sentence));
    }
}

fn aim(editor: Res<Editor>, cursor: Res<Cursor>, mut aim: ResMut<Aim>) {
    aim.set_if_neq(Aim(cursor
        .cell()
        .and_then(|at| editor.brush.tapped(&editor.draft.level().board, at))));
}

fn stage_draft(editor: Res<Editor>, mut stage: ResMut<Stage>) {
    let board = &editor.draft.level().board;
    let solution = editor.shown.map_or(&[][..], |index| &editor.verdict.solutions()[index]);
    let marked: Vec<Pos> = solution.iter().map(|change| change.at).collect();
    stage.set_if_neq(Stage(Some(Scene {
        is_canvas: true,
        placed: marked.iter().copied().filter(|&at| board[at] == Piece::Floor).collect(),
        flagged: editor.verdict.idle().to_vec(),
        clues: editor.verdict.unmet_clues().to_vec(),
        marked,
        ..Scene::new(
            crc32fast::hash(editor.id.as_bytes()),
            board.with_changes(solution),
            Theme::Spectrum,
        )
    })));
}
