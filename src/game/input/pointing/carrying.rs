//! Dragging a piece: from the tray, across the board, or off it.

use bevy::prelude::*;

use super::{Drag, Pointer, PointerState, Press};
use crate::game::board::Carried;
use crate::game::board::Stage;
use crate::game::ui::Control;
use crate::puzzle::{Carry, Piece};
use crate::session::CellAction;

impl Pointer<'_, '_> {
    pub(super) fn carry(&self) -> Option<Carry> {
        if let Drag::Carry(carry, _) = self.state.press?.drag? { Some(carry) } else { None }
    }

    /// Gives the piece that the press is on, if it is in the tray or may be moved.
    pub(super) fn pick_up(&self, press: Press) -> Option<Carry> {
        let is_free = matches!(press.drag, None | Some(Drag::Look));
        let scene = self.stage.0.as_ref().filter(|it| is_free && !it.is_chalking)?;
        let from = press.cell.filter(|&at| match scene.is_canvas {
            true => {
                scene.moves_any_piece && scene.board.get(at).is_some_and(|it| it != Piece::Floor)
            }
            false => scene.placed.contains(&at),
        });
        let in_tray = || Some(self.draggables.get(press.control?).ok()?.0);
        Some(Carry { piece: from.map(|at| scene.board[at]).or_else(in_tray)?, from, over: None })
    }

    pub(super) fn put_down(&mut self) {
        let (Some(carry), Some(press)) = (self.carry(), self.state.press.take()) else { return };
        self.tell_board(CellAction::PutDown(carry));
        // A pointer that only slipped meant a tap.
        let stayed =
            matches!(press.drag, Some(Drag::Carry(_, to)) if self.controls.at(to) == press.control);
        match (self.controls.kind(press.control).cloned(), carry.from) {
            (_, Some(at)) if carry.over == carry.from => self.tell_board(CellAction::Tap(at)),
            (Some(Control::Button(handler)), None) if stayed => self.actions.press(&handler),
            _ => {}
        }
    }

    pub(super) fn tell_board(&mut self, action: CellAction) {
        if let Some(Control::Board(handler)) = self.controls.kind(self.controls.layers.board()) {
            self.actions.push(handler, action);
        }
    }
}

/// On a cell where it can stand, the board's own preview shows it.
pub(in crate::game::input) fn show_carried(
    state: Res<PointerState>,
    stage: Res<Stage>,
    mut carried: ResMut<Carried>,
) {
    let shown = match (state.press.and_then(|press| press.drag), &stage.0) {
        (Some(Drag::Carry(Carry { piece, over, .. }, point)), Some(scene)) if scene.is_preview => {
            let stands =
                over.is_some_and(|at| scene.placed.contains(&at) && scene.board[at] == piece);
            (!stands).then_some((piece, scene.theme, point))
        }
        _ => None,
    };
    carried.set_if_neq(Carried(shown));
}
