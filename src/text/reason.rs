//! A step of reasoning as a sentence.

use super::{Phrase, say};
use crate::puzzle::{Board, Change, Narrowing, Piece, Step, Technique, Tray};

/// `board` is the level's start. The sentence names no coordinates: "this" and "marked" point to
/// the step's cells and clues, which its reader shows.
pub fn sentence(step: &Step, board: &Board) -> Phrase {
    let (clues, result) = (Clues::of(step, board), result(&step.conclusion, board));
    let (target, aim) = (clues.targets(), clues.aim());
    let choice = Phrase::list(step.assumption.map(|assumption| choice(assumption, board)));
    if step.conclusion.is_empty() {
        return say!("reason-contradiction", aim = aim);
    }
    match step.technique {
        Technique::PieceTaken => say!("reason-piece-taken", result = result),
        Technique::OnlyWayOn => say!("reason-only-way-on", aim = aim, result = result),
        Technique::LastPiece => say!("reason-last-piece", target = target, result = result),
        Technique::OpenGate => say!("reason-open-gate", target = target, result = result),
        Technique::TooFewPieces => say!("reason-too-few-pieces", target = target, result = result),
        Technique::PieceNeeded => {
            let (piece, count) = (step.needed_piece.unwrap_or_default(), step.conclusion.len());
            say!("reason-piece-needed", target = target, piece = piece, count = count)
        }
        Technique::GatedRoutes => say!("reason-gated-routes", target = target, result = result),
        Technique::SharedTray => say!("reason-shared-tray", aim = aim, result = result),
        Technique::OnlyWayIn => say!("reason-only-way-in", target = target, result = result),
        Technique::DeadEnd => {
            say!("reason-dead-end", choice = choice, target = target, result = result)
        }
        Technique::IntoSensor => say!("reason-into-sensor", choice = choice, result = result),
        Technique::LastMirror => say!("reason-last-mirror", target = target, result = result),
        Technique::OneSource => {
            say!("reason-one-source", choice = choice, target = target, result = result)
        }
        Technique::FollowBack => say!("reason-follow-back", target = target, result = result),
        Technique::ShieldSensor | Technique::SpilledLight => {
            say!("reason-few-ways", aim = aim, result = result)
        }
        Technique::TooFewMirrors => {
            say!("reason-too-few-mirrors", target = target, result = result)
        }
        Technique::CutOff => {
            say!("reason-cut-off", choice = choice, target = target, result = result)
        }
        Technique::EveryRoute => say!("reason-every-route", target = target, result = result),
        Technique::CompetingRoutes if has_turnable_laser(board) => {
            say!("reason-competing-routes.any-piece", aim = aim, result = result)
        }
        Technique::CompetingRoutes => say!("reason-competing-routes", aim = aim, result = result),
        Technique::SharedStock => say!("reason-shared-stock", aim = aim, result = result),
        Technique::WithinPar => say!("reason-within-par", aim = aim, result = result),
        Technique::WhatIf if step.premises.at_par => {
            say!("reason-what-if-at-par", choice = choice, aim = aim, result = result)
        }
        Technique::WhatIf => say!("reason-what-if", choice = choice, aim = aim, result = result),
    }
}

/// Gives what the step's clues ask of the player.
pub(super) fn aim(step: &Step, board: &Board) -> Phrase {
    Clues::of(step, board).aim()
}

fn has_turnable_laser(board: &Board) -> bool {
    board.sources().any(|ray| board[ray.at].turned().is_some())
}

/// Gives the setting that a step tries out.
pub(super) fn choice(Change { at, piece }: Change, board: &Board) -> Phrase {
    match (board[at], piece) {
        (Piece::Floor, Piece::Floor) => say!("reason-if-empty"),
        (Piece::Floor, _) => say!("reason-if-placed", piece = piece),
        (start, _) if start == piece => say!("reason-if-left", piece = piece),
        _ => say!("reason-if-turned", piece = piece),
    }
}

struct Clues {
    targets: Vec<Piece>,
    sensors: usize,
}

impl Clues {
    fn of(step: &Step, board: &Board) -> Self {
        let pieces = step.premises.clues.iter().map(|&at| board[at]);
        let targets: Vec<Piece> = pieces.filter(|&piece| piece != Piece::Sensor).collect();
        Self { sensors: step.premises.clues.len() - targets.len(), targets }
    }

    fn targets(&self) -> Phrase {
        match self.targets[..] {
            [target] => say!("reason-target", piece = target),
            _ => say!("reason-targets", count = self.targets.len()),
        }
    }

    /// Gives what the clues ask of the player.
    fn aim(&self) -> Phrase {
        match (self.targets.len(), self.sensors) {
            (0, 0) => say!("reason-aim-pieces"),
            (_, 0) => say!("reason-aim-targets", targets = self.targets()),
            (0, sensors) => say!("reason-aim-sensors", sensors = sensors),
            (_, sensors) => say!("reason-aim-both", targets = self.targets(), sensors = sensors),
        }
    }
}

/// Says what one narrowing asks of its cell.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Effect {
    Turn,
    Leave,
    Place,
    StayEmpty,
    /// More than one setting is left, but not empty floor.
    Fill,
    /// More than one setting is left.
    Narrow,
}

fn effect(Narrowing { at, keeps }: &Narrowing, board: &Board) -> Effect {
    match (board[*at], &keeps[..]) {
        (Piece::Floor, [Piece::Floor]) => Effect::StayEmpty,
        (Piece::Floor, [_]) => Effect::Place,
        (start, &[piece]) if piece == start => Effect::Leave,
        (_, [_]) => Effect::Turn,
        (Piece::Floor, &[first, ..]) if is_one_tray_piece(first, keeps) => Effect::Place,
        (Piece::Floor, _) if !keeps.contains(&Piece::Floor) => Effect::Fill,
        (start, _) if !keeps.contains(&start) => Effect::Turn,
        _ => Effect::Narrow,
    }
}

/// Says whether these are all settings of `first`, and that is a piece from the tray.
fn is_one_tray_piece(first: Piece, keeps: &[Piece]) -> bool {
    Tray::default().with(first).is_some()
        && keeps.iter().all(|&it| first.poses().any(|pose| pose == it))
}

fn result(conclusion: &[Narrowing], board: &Board) -> Phrase {
    if let [cell] = conclusion {
        let piece = cell.keeps[0];
        return match effect(cell, board) {
            Effect::Turn if cell.keeps.len() == 1 && piece.other_poses().count() > 1 => {
                say!("reason-turn.as-shown", piece = piece)
            }
            Effect::Turn => say!("reason-turn.alone", piece = piece),
            Effect::Leave => say!("reason-leave.alone", piece = piece),
            Effect::Place => say!("reason-place.alone", piece = piece),
            Effect::StayEmpty => say!("reason-stay-empty.alone"),
            Effect::Fill => say!("reason-fill.alone"),
            Effect::Narrow => say!("reason-narrow.alone"),
        };
    }
    let clause = |wanted: Effect| {
        let mut cells = conclusion.iter().filter(|cell| effect(cell, board) == wanted);
        let (first, count) = (cells.next()?, cells.count() + 1);
        let piece = first.keeps[0];
        Some(match wanted {
            Effect::Turn => say!("reason-turn", count = count, piece = piece),
            Effect::Leave => say!("reason-leave", count = count, piece = piece),
            Effect::Place => say!("reason-place", count = count, piece = piece),
            Effect::StayEmpty => say!("reason-stay-empty", count = count),
            Effect::Fill => say!("reason-fill", count = count),
            Effect::Narrow => say!("reason-narrow", count = count),
        })
    };
    let effects = [
        Effect::Turn,
        Effect::Place,
        Effect::Fill,
        Effect::Leave,
        Effect::StayEmpty,
        Effect::Narrow,
    ];
    let mut clauses: Vec<Phrase> = effects.into_iter().filter_map(clause).collect();
    match clauses.pop() {
        Some(last) if !clauses.is_empty() => {
            say!("reason-and", first = Phrase::list(clauses), last = last)
        }
        last => Phrase::list(last),
    }
}
