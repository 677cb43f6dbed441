//! The board in words, for screen readers.

use bevy::a11y::AccessibilityNode;
use bevy::prelude::*;

use super::{Cursor, Light, Scene, Stage};
use crate::game::notice::Announcement;
use crate::game::state::Phase;
use crate::game::ui::BoardSlot;
use crate::puzzle::{Heading, Hue, Piece, Pos, Tilt, Trace};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, describe_board.in_set(Phase::Finish));
}

fn describe_board(
    (stage, light, cursor): (Res<Stage>, Res<Light>, Res<Cursor>),
    mut slot: Single<&mut AccessibilityNode, With<BoardSlot>>,
    mut announcements: MessageWriter<Announcement>,
) {
    let (Some(scene), Some(trace)) = (&stage.0, &light.0) else { return };
    let label = match *cursor {
        Cursor::Focused(at) if scene.board.contains(at) => describe_cell(scene, trace, at),
        _ => format!("Board of {} columns and {} rows", scene.board.width(), scene.board.height()),
    };
    // A web page has no tree of nodes for the focus to be in.
    if cursor.is_changed() && matches!(*cursor, Cursor::Focused(_)) {
        announcements.write(Announcement(label.clone()));
    }
    if slot.label() != Some(&label) {
        slot.set_label(label);
    }
}

fn describe_cell(scene: &Scene, trace: &Trace, at: Pos) -> String {
    let way = |heading: Heading| ["up", "right", "down", "left"][heading as usize];
    let piece = scene.board[at];
    let mut parts = vec![piece.name()];
    match piece {
        Piece::Laser(heading, _) => parts.push(format!("facing {}", way(heading))),
        Piece::Mirror { tilt: Tilt::Slash, .. } => parts.push("rising to the right".into()),
        Piece::Mirror { .. } => parts.push("falling to the right".into()),
        Piece::Target(_) => parts.push(if trace.is_lit(at) { "lit" } else { "dark" }.into()),
        _ => {}
    }
    let notes = [(&scene.pinned, "pinned"), (&scene.marked, "marked"), (&scene.flagged, "idle")];
    parts.extend(
        notes.iter().filter(|(cells, _)| cells.contains(&at)).map(|(_, note)| note.to_string()),
    );
    for hue in Hue::ALL {
        let arriving = Heading::ALL.into_iter().filter(|&heading| trace.enters(at, heading, hue));
        parts
            .extend(arriving.map(|heading| format!("{} light going {}", hue.name(), way(heading))));
    }
    format!("Column {}, row {}: {}.", at.x + 1, at.y + 1, parts.join(", "))
}
