//! The level editor.

mod actions;
mod brush;
mod details;
mod draft;
mod suggestions;
mod verdict;
mod verdict_view;
mod view;

use bevy::prelude::*;

use super::Screen;
use super::my_levels::Browse;
use super::navigation::{Go, Overlays, shows};
use super::requests::OpenEditor;
use super::walkthrough::Walkthrough;
use crate::game::board::{Aim, Cursor, Scene, Stage};
use crate::game::language::Language;
use crate::game::notice::{Announcement, Notice};
use crate::game::phase::Phase;
use crate::game::platform::Waker;
use crate::game::saving::{ChangedElsewhere, Progress};
use crate::progress;
use crate::puzzle::pack::Theme;
use crate::puzzle::{Board, Carry, Change, Heading, Hue, Hues, Level, Piece, Pos, Tilt, Trace};
use crate::text::{Phrase, say};
use actions::Gesture;
use brush::Brush;
use draft::{EditedLevel, put_down};
use suggestions::Advice;
use verdict::Verdict;

pub fn plugin(app: &mut App) {
    let is_changed_elsewhere = on_message::<ChangedElsewhere>.and_then(resource_exists::<Editor>);
    app.add_plugins((actions::plugin, view::plugin, details::plugin, suggestions::plugin))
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
    /// This is on the board, in place of the level's start.
    shown: Option<Shown>,
    /// The maker last had the level solved like this.
    own_solution: Option<Board>,
    advice: Option<Advice>,
    carry: Option<Carry>,
    /// This is what "My levels" was last given.
    saved: Level,
    /// Further edits of this kind belong to the same step of undo.
    gesture: Option<Gesture>,
    /// Its maker is the player, so a new name for the maker is the player's new name.
    is_signed_by_player: bool,
    /// Its name only stands in for one, so the field for it begins empty.
    is_unnamed: bool,
}

enum Shown {
    Solution(usize),
    Reasons(Box<Walkthrough>),
}

impl Editor {
    /// Gives the solution that is most like the maker's own.
    fn own_changes(&self) -> &[Change] {
        let start = &self.draft.level().board;
        let own = self
            .own_solution
            .as_ref()
            .filter(|it| (it.width(), it.height()) == (start.width(), start.height()));
        let distance =
            |it: &&Vec<Change>| own.map(|own| start.with_changes(*it).changes_to(own).count());
        self.verdict.solutions().iter().min_by_key(distance).map_or(&[], Vec::as_slice)
    }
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
        is_unnamed: level.name == language.text(&say!("editor-untitled")),
        brush: default(),
        shown: None,
        own_solution: None,
        advice: None,
        carry: None,
        saved: level,
        gesture: None,
    });
    commands.trigger(Browse::Received(is_received));
    commands.trigger(Go::To(Screen::Editor));
}

/// Gives a small puzzle that works, to be built on.
fn first_board() -> Board {
    let mut board = Board::new(6, 6);
    board.set(Pos::new(0, 3), Piece::Laser(Heading::Right, Hue::White));
    board.set(Pos::new(3, 3), Piece::mirror(Tilt::Backslash));
    board.set(Pos::new(3, 1), Piece::Target(Hues::NONE));
    board
}

/// Another window's edit comes in as a step of its own, which undo takes back.
fn follow_saved_draft(mut commands: Commands, mut editor: ResMut<Editor>, progress: Res<Progress>) {
    let Editor { id, draft, saved, .. } = &mut *editor;
    let stored = progress.draft(id).map(|it| &it.level);
    let Some(stored) = stored.filter(|&stored| stored != saved) else { return };
    saved.clone_from(stored);
    draft.replace(stored.clone());
    commands.write_message(Notice(say!("editor-caught-up")));
}

fn save_and_solve(
    (mut editor, mut progress, waker): (ResMut<Editor>, ResMut<Progress>, Res<Waker>),
    (overlays, language): (Res<Overlays>, Res<Language>),
    mut last_said: Local<Option<Phrase>>,
    mut announcements: MessageWriter<Announcement>,
) {
    let Editor { id, draft, verdict, shown, saved, gesture, advice, own_solution, .. } =
        &mut *editor;
    if draft.level().name.trim().is_empty() && overlays.is_empty() {
        draft.edit(|level| level.name = language.text(&say!("editor-untitled")));
    }
    let level = draft.level();
    if !verdict.is_about(level) {
        (*verdict, *shown, *advice) = (Verdict::start(level, &waker), None, None);
        if Trace::of(&level.board).is_solved() {
            *own_solution = Some(level.board.clone());
        }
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
    let board = &editor.draft.level().board;
    let is_free = |&at: &Pos| {
        editor.shown.is_none()
            && (board.get(at) == Some(Piece::Floor) || editor.brush.piece() == Piece::Floor)
    };
    aim.set_if_neq(Aim(cursor
        .cell()
        .filter(is_free)
        .and_then(|at| editor.brush.tapped(board, at))));
}

fn stage_draft(editor: Res<Editor>, mut stage: ResMut<Stage>) {
    let (id, start) = (crc32fast::hash(editor.id.as_bytes()), &editor.draft.level().board);
    let plain = |board| Scene { is_canvas: true, ..Scene::new(id, board, Theme::Spectrum) };
    let scene = match (&editor.shown, editor.carry) {
        (Some(Shown::Reasons(walkthrough)), _) => {
            Scene { id, is_canvas: true, ..walkthrough.scene(Theme::Spectrum) }
        }
        (&Some(Shown::Solution(index)), _) => {
            let solved = |index: usize| {
                start.with_changes(editor.verdict.solutions().get(index).into_iter().flatten())
            };
            // A further solution is framed only where it differs from the first.
            let (board, other) =
                (solved(index), if index == 0 { start.clone() } else { solved(0) });
            let placed = start
                .changes_to(&board)
                .map(|it| it.at)
                .filter(|&at| start[at] == Piece::Floor)
                .collect();
            Scene {
                placed,
                marked: other.changes_to(&board).map(|it| it.at).collect(),
                ..plain(board.clone())
            }
        }
        (None, Some(carry)) => {
            let mut level = editor.draft.level().clone();
            put_down(&mut level, carry);
            Scene { is_preview: true, placed: Vec::from_iter(carry.over), ..plain(level.board) }
        }
        (None, None) => Scene {
            moves_any_piece: editor.brush.piece() != Piece::Floor,
            flagged: editor.verdict.idle().to_vec(),
            clues: editor.verdict.unmet_clues().to_vec(),
            ..plain(start.clone())
        },
    };
    stage.set_if_neq(Stage(Some(scene)));
}
