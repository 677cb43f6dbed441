//! The words of advice to a level's maker.

use super::level::piece_at;
use super::{Phrase, say};
use crate::puzzle::advice::{Aim, Conflict, Edit, MOST_COUNTED, Suggestion};
use crate::puzzle::{Board, Piece};

pub fn aim(aim: Aim) -> Phrase {
    match aim {
        Aim::Puzzle => say!("suggest-aim"),
        Aim::Unique => say!("suggest-aim.unique"),
        Aim::NoGuess => say!("suggest-aim.no-guess"),
        Aim::Harder => say!("suggest-aim.harder"),
        Aim::Easier => say!("suggest-aim.easier"),
        Aim::Tidy => say!("suggest-aim.tidy"),
    }
}

/// `before` is the board that the edit is made to.
pub fn edit(edit: Edit, before: &Board) -> Phrase {
    let old = |at| piece_at(before[at], at);
    match edit {
        Edit::Add(it) => say!("suggest-add", piece = piece_at(it.piece, it.at)),
        Edit::Remove(at) => say!("suggest-remove", piece = old(at)),
        Edit::Turn(it) => say!("suggest-turn", piece = old(it.at)),
        Edit::Refit(it) if it.piece.turned().is_some() => {
            say!("suggest-unbolt", piece = old(it.at))
        }
        Edit::Refit(it) => say!("suggest-bolt", piece = old(it.at)),
        Edit::Place(it) => say!("suggest-place", piece = piece_at(it.piece, it.at)),
        Edit::Unstock => say!("suggest-unstock"),
        Edit::Scramble { turned, lifted } => Phrase::sentences(
            [
                (turned > 0).then(|| say!("suggest-turned", count = turned)),
                (lifted > 0).then(|| say!("suggest-lifted", count = lifted)),
            ]
            .into_iter()
            .flatten(),
        ),
    }
}

pub fn par_and_count(par: u32, solutions: usize) -> Phrase {
    match solutions {
        1 => say!("verdict-par.unique", par = par),
        MOST_COUNTED.. => say!("verdict-par.many", par = par, count = MOST_COUNTED),
        count => say!("verdict-par.several", par = par, count = count),
    }
}

pub fn outcome(Suggestion { level, solutions, grade, .. }: &Suggestion) -> Phrase {
    let grade =
        grade.map_or(say!("suggest-grade.none"), |grade| say!("suggest-grade", grade = grade));
    Phrase::list([par_and_count(level.par.unwrap_or(0), *solutions), grade])
}

pub fn conflict(Conflict { clues, more_mirrors }: &Conflict, board: &Board) -> Phrase {
    let reason = match clues[..] {
        [at] if board[at] == Piece::Sensor => say!("verdict-conflict.sensor"),
        [_] => say!("verdict-conflict"),
        _ => say!("verdict-conflict.several", count = clues.len()),
    };
    let remedy = more_mirrors.map(|count| say!("verdict-conflict.mirrors", count = count));
    Phrase::sentences([reason].into_iter().chain(remedy))
}
