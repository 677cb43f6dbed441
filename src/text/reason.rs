//! A step of reasoning as a sentence. It names no coordinates, only the marks of its picture.

use super::clues::Clues;
use super::{Phrase, say};
use crate::puzzle::{Board, Fact, Heading, Level, Piece, Role, Step, Technique};

pub fn sentence(step: &Step, level: &Level) -> Phrase {
    let clues = Clues::of(step, &level.board);
    match (&step.fact, step.technique) {
        _ if step.assumption.is_some() => supposing(step, level, clues),
        (Some(fact), _) => stating(fact, step, level, clues),
        (
            None,
            Technique::OnlyWayIn
            | Technique::DeadEnd
            | Technique::IntoSensor
            | Technique::EveryRoute,
        ) => following(step, &level.board, clues),
        (None, _) => counting(step, level, clues),
    }
}

fn following(step: &Step, start: &Board, clues: Clues) -> Phrase {
    let (targets, sensors) = (clues.targets(), clues.sensors());
    let (lines, result) = (step.picture.failures, result(step, start));
    match step.technique {
        Technique::EveryRoute => {
            say!(
                "reason-every-route",
                routes = step.picture.ways.len(),
                targets = targets,
                result = result
            )
        }
        Technique::IntoSensor => {
            say!("reason-into-sensor", lines = lines, sensors = sensors, result = result)
        }
        _ if clues.sensors > 0 => {
            say!("reason-dark-or-sensor", targets = targets, sensors = sensors, result = result)
        }
        _ if step.picture.focus.is_some() => {
            say!("reason-shut-gate", targets = targets, result = result)
        }
        // Some poses stop the light themselves, and leave no grey path.
        Technique::DeadEnd if step.picture.dead_ends.len() < lines => {
            say!("reason-dead-end.stopped", targets = targets, result = result)
        }
        Technique::OnlyWayIn if step.picture.failed_light.is_empty() => {
            say!("reason-only-way-in.one-line", targets = targets, result = result)
        }
        Technique::DeadEnd => {
            say!("reason-dead-end", lines = lines, targets = targets, result = result)
        }
        _ => say!("reason-only-way-in", lines = lines, targets = targets, result = result),
    }
}

fn supposing(step: &Step, level: &Level, clues: Clues) -> Phrase {
    let (targets, sensors, aim) = (clues.targets(), clues.sensors(), clues.aim());
    let failure = match (clues.targets, clues.sensors) {
        (_, 0) => say!("reason-failure", targets = targets),
        (0, _) => say!("reason-failure.sensor", sensors = sensors),
        _ => say!("reason-failure.either", targets = targets, sensors = sensors),
    };
    match step.fact {
        _ if !step.settled.is_empty() => {
            say!("reason-what-if", failure = failure, result = result(step, &level.board))
        }
        Some(Fact::Price { changes, .. }) => {
            let (price, left) = (budget(changes, level), step.changes_left);
            say!("reason-wrong.too-dear", price = price, aim = aim, left = left)
        }
        _ if step.premises.at_par => say!("reason-wrong.no-way", aim = aim),
        _ => say!("reason-wrong", failure = failure),
    }
}

fn counting(step: &Step, level: &Level, clues: Clues) -> Phrase {
    let (targets, aim, picture) = (clues.targets(), clues.aim(), &step.picture);
    let lead = match (step.has_reserve, step.premises.at_par) {
        (true, _) => say!("reason-lead.reserve"),
        (_, true) => say!("reason-lead", budget = budget(step.changes_left, level)),
        _ => say!("reason-lead.no-par"),
    };
    let count = picture.cases();
    match step.technique {
        Technique::LastMirror if clues.is_one_target() => {
            say!("reason-last-mirror", targets = targets)
        }
        Technique::LastMirror => say!("reason-last-mirror.any-aim", aim = aim),
        Technique::TwoJobs => say!("reason-two-jobs", lead = lead, aim = aim),
        Technique::Before => say!("reason-before", lead = lead, targets = targets),
        Technique::Choice if clues.targets == 0 => say!("reason-choice.no-target"),
        Technique::Choice => say!("reason-choice", targets = targets),
        Technique::CompetingRoutes => match picture.focus.map(|at| level.board[at]) {
            Some(Piece::Sensor) => {
                say!("reason-competing-routes.sensor", count = count, aim = aim)
            }
            _ => say!("reason-competing-routes", count = count, aim = aim),
        },
        _ if let Some(rival) = picture.rivals.first() => {
            let (price, left) = (budget(rival.pieces.len() as u32, level), step.changes_left);
            say!("reason-too-dear", aim = aim, price = price, left = left)
        }
        Technique::Spent if picture.ways.len() == 1 && !step.has_reserve => {
            say!("reason-spent", budget = budget(step.changes_left, level), aim = aim)
        }
        _ => say!("reason-within-par", lead = lead, aim = aim, needs = needs(step, &level.board)),
    }
}

fn stating(fact: &Fact, step: &Step, level: &Level, clues: Clues) -> Phrase {
    let (targets, aim, start) = (clues.targets(), clues.aim(), &level.board);
    match *fact {
        Fact::Price { changes, hue: None, .. } => {
            say!("reason-price", budget = budget(changes, level), targets = targets)
        }
        Fact::Price { changes, hue: Some(hue), .. } => {
            let budget = budget(changes, level);
            say!("reason-price.colour", colour = hue, budget = budget, targets = targets)
        }
        Fact::TwoJobs { turns } => {
            say!("reason-prices", turns = turns, budget = budget(step.changes_left, level))
        }
        Fact::Somewhere { kind: Some(piece), .. } => {
            say!("reason-somewhere.kind", aim = aim, piece = piece)
        }
        Fact::Somewhere { ref cells, .. } => {
            match cells.iter().filter(|&&at| start[at] == Piece::Floor).count() {
                0 => say!("reason-somewhere.turned", aim = aim),
                floor if floor == cells.len() => say!("reason-somewhere.placed", aim = aim),
                _ => say!("reason-somewhere", aim = aim),
            }
        }
        Fact::Enter { heading: Some(heading), .. }
            if let Some(rival) = step.picture.rivals.first() =>
        {
            let (price, left) = (budget(rival.pieces.len() as u32, level), step.changes_left);
            say!(
                "reason-enter.too-dear",
                targets = targets,
                side = side(heading),
                price = price,
                left = left
            )
        }
        Fact::Enter { heading: Some(heading), .. } => {
            say!("reason-enter", targets = targets, side = side(heading))
        }
        Fact::Enter { at, .. } => match start[at] {
            Piece::Switch(_) => say!("reason-enter.switch", targets = targets),
            piece => say!("reason-enter.through", targets = targets, piece = piece),
        },
        Fact::Owner { hue: Some(hue), .. } => {
            say!("reason-owner.colour", targets = targets, colour = hue)
        }
        Fact::Owner { .. } => say!("reason-owner", targets = targets),
    }
}

/// Counts changes in the level's own terms: as mirrors or pieces, if nothing on it can be turned.
pub(super) fn budget(count: u32, level: &Level) -> Phrase {
    if level.board.cells().any(|(_, piece)| piece.turned().is_some()) {
        say!("reason-budget", count = count)
    } else if level.tray.is_empty() {
        say!("reason-budget-mirrors", count = count)
    } else {
        say!("reason-budget-pieces", count = count)
    }
}

/// Says what becomes of the pieces that the step settles, all of which are on the board.
fn result(step: &Step, start: &Board) -> Phrase {
    let [only] = step.settled[..] else { return say!("reason-so") };
    let piece = match only.piece.role() {
        Role::Mirror(_) => say!("reason-noun-mirror"),
        Role::Laser(..) => say!("reason-noun-laser"),
        _ => say!("reason-noun"),
    };
    match step.is_move(start) {
        true => say!("reason-so.turn", piece = piece),
        false => say!("reason-so.stay", piece = piece),
    }
}

fn needs(step: &Step, start: &Board) -> Phrase {
    let placed = step.settled.iter().filter(|it| start[it.at] == Piece::Floor).count();
    match (placed, step.settled.len() - placed) {
        (1, 0) => say!("reason-needs.piece"),
        (_, 0) => say!("reason-needs.pieces"),
        (0, 1) => say!("reason-needs.turn"),
        (0, _) => say!("reason-needs.turns"),
        _ => say!("reason-needs"),
    }
}

/// Says where light with this heading comes from.
fn side(heading: Heading) -> Phrase {
    match heading {
        Heading::Down => say!("reason-side"),
        Heading::Up => say!("reason-side.below"),
        Heading::Right => say!("reason-side.left"),
        Heading::Left => say!("reason-side.right"),
    }
}
