//! Doubt: how long wrong routes stay plausible among the turnable mirrors.
//!
//! A route is plausible while it touches no sensor and every target can still be reached by some
//! way through the mirrors not yet decided. Walking the solution, a *fork* is a point at which
//! every mirror that the light has come to is plausible both ways round. Its *false trail* is the
//! plausible decisions that follow from turning one of them wrongly, for the mirror that gives
//! itself away soonest. Doubt is the length of all the false trails together.

use super::pace::Pace;
use crate::puzzle::{Board, Hue, Piece, Pos, Ray};

/// The most that one fork adds to doubt, so that one lucky guess never skips most of a puzzle.
const FORK_LIMIT: u32 = 12;
/// A false trail longer than this is not followed to its end, and may hide a second solution.
const TRAIL_LIMIT: u32 = 48;
/// Among the bits of a run's `lights`, which are otherwise two to a target.
const SENSOR: u32 = 1 << 31;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Trails {
    pub doubt: u32,
    /// The forks at which the wrong way is not shown to fail. With none, the solution is the only one.
    pub loose_forks: u32,
}

/// Light from one piece straight to the next that acts on it.
#[derive(Clone, Copy, Default)]
struct Run {
    lights: u32,
    /// The bit of the turnable mirror that it ends on, if it does.
    mirror: u32,
    /// The runs that follow, with that mirror the right way round and the wrong way.
    next: [Span; 2],
}

/// A range of `Network::links`.
type Span = (u16, u16);

/// The mirrors decided so far, a bit for each.
#[derive(Clone, Copy, Default)]
struct Route {
    right: u32,
    wrong: u32,
}

impl Route {
    fn with_right(self, mirror: u32) -> Self {
        Self { right: self.right | mirror, ..self }
    }

    fn with_wrong(self, mirror: u32) -> Self {
        Self { wrong: self.wrong | mirror, ..self }
    }
}

/// Every run that light could make on a solved board, were its mirrors turned.
pub struct Network {
    runs: Vec<Run>,
    links: Vec<u16>,
    lasers: u16,
    wanted: u32,
    has_sensor: bool,
    /// By cell, whether any run comes to it.
    pub reached: Vec<bool>,
    queue: Vec<u16>,
    queued: Vec<bool>,
    runs_followed: u64,
}

impl Network {
    /// The board may have up to 32 turnable mirrors and 15 targets.
    pub fn of(solved: &Board) -> Self {
        let mut bits = vec![0; solved.area()];
        let turnable = solved.cells().filter(|(_, piece)| piece.turned().is_some());
        for (number, (at, _)) in turnable.enumerate() {
            bits[solved.index_of(at)] = 1 << number;
        }
        for (number, at) in solved.targets().enumerate() {
            bits[solved.index_of(at)] = 1 << (2 * number);
        }
        let lit_by = |at: Pos, hue: Hue| needs_met(solved[at], hue) * bits[solved.index_of(at)];

        let mut rays: Vec<Ray> = solved.sources().collect();
        let lasers = rays.len() as u16;
        let mut numbers = vec![[[None; 4]; 4]; solved.area()];
        let (mut runs, mut links) = (Vec::new(), Vec::new());
        let mut reached = vec![false; solved.area()];
        while let Some(&Ray { mut at, heading, hue }) = rays.get(runs.len()) {
            let mut run = Run::default();
            while let Some(next) = solved.step(at, heading) {
                at = next;
                reached[solved.index_of(at)] = true;
                let piece = solved[at];
                if piece.is_clear() {
                    run.lights |= lit_by(at, hue);
                    continue;
                }
                run.lights |= if piece == Piece::Sensor { SENSOR } else { 0 };
                run.mirror = bits[solved.index_of(at)];
                let at = solved.exit(at);
                for (span, piece) in
                    run.next.iter_mut().zip([piece].into_iter().chain(piece.turned()))
                {
                    let first = links.len() as u16;
                    for (heading, hue) in piece.leaving(heading, hue) {
                        let number =
                            &mut numbers[solved.index_of(at)][heading as usize][hue as usize];
                        links.push(*number.get_or_insert_with(|| {
                            rays.push(Ray { at, heading, hue });
                            rays.len() as u16 - 1
                        }));
                    }
                    *span = (first, links.len() as u16);
                }
                break;
            }
            runs.push(run);
        }
        let all_needs = solved.targets().flat_map(|at| Hue::ALL.map(|hue| lit_by(at, hue)));
        Self {
            wanted: all_needs.fold(0, |all, need| all | need),
            has_sensor: runs.iter().any(|run| run.lights & SENSOR != 0),
            queue: Vec::with_capacity(runs.len()),
            queued: vec![false; runs.len()],
            runs_followed: 0,
            runs,
            links,
            lasers,
            reached,
        }
    }

    /// Walks the solution, but no further once there are more than `tolerated` loose forks.
    pub async fn trails(&mut self, tolerated: u32, pace: &mut Pace) -> Trails {
        let (mut trails, mut route) = (Trails::default(), Route::default());
        loop {
            let (_, open) = self.spread(route, false);
            if open == 0 || trails.loose_forks > tolerated {
                return trails;
            }
            let obvious =
                each_bit(open).find(|&mirror| !self.is_plausible(route.with_wrong(mirror)));
            let mirror = obvious.unwrap_or_else(|| {
                let (length, mirror) = self.shortest_trail(route, open);
                match length {
                    Some(length) => trails.doubt += length.min(FORK_LIMIT),
                    None => trails.loose_forks += 1,
                }
                mirror
            });
            route = route.with_right(mirror);
            pace.spend(std::mem::take(&mut self.runs_followed) / 128).await;
        }
    }

    /// The open mirror with the shortest false trail, and its length if it has an end.
    fn shortest_trail(&mut self, route: Route, open: u32) -> (Option<u32>, u32) {
        let mut shortest = (None, each_bit(open).next().unwrap_or(0));
        for mirror in each_bit(open) {
            let limit = shortest.0.map_or(TRAIL_LIMIT, |length: u32| length.min(FORK_LIMIT) - 1);
            if let Some(length) = self.dead_end(route.with_wrong(mirror), limit) {
                shortest = (Some(length), mirror);
            }
        }
        shortest
    }

    /// How many decisions, this plausible one included, it takes to see that the route fails.
    /// `None` if it does not fail, or not within `limit`.
    fn dead_end(&mut self, route: Route, limit: u32) -> Option<u32> {
        let mut left = limit.checked_sub(1)?;
        let (_, open) = self.spread(route, false);
        let mut fork = None;
        for mirror in each_bit(open) {
            let ways = [route.with_right(mirror), route.with_wrong(mirror)]
                .map(|way| self.is_plausible(way).then_some(way));
            fork = Some(ways);
            if ways.iter().any(Option::is_none) {
                break;
            }
        }
        for way in fork?.into_iter().flatten() {
            left -= self.dead_end(way, left)?;
        }
        Some(limit - left)
    }

    fn is_plausible(&mut self, route: Route) -> bool {
        (!self.has_sensor || self.spread(route, false).0 & SENSOR == 0)
            && self.spread(route, true).0 & self.wanted == self.wanted
    }

    /// What the route lights, and the undecided mirrors that it comes to.
    /// Those stop the light, or with `onward` send it both ways.
    fn spread(&mut self, route: Route, onward: bool) -> (u32, u32) {
        let undecided = !(route.right | route.wrong);
        let barred =
            [route.wrong, route.right].map(|other| if onward { other } else { other | undecided });
        let (mut lights, mut mirrors) = (0, 0);
        self.queued.fill(false);
        self.queue.extend(0..self.lasers);
        while let Some(number) = self.queue.pop() {
            let run = self.runs[usize::from(number)];
            self.runs_followed += 1;
            lights |= run.lights;
            mirrors |= run.mirror;
            for ((first, end), barred) in run.next.into_iter().zip(barred) {
                if run.mirror & barred == 0 {
                    for &next in &self.links[first.into()..end.into()] {
                        if !std::mem::replace(&mut self.queued[usize::from(next)], true) {
                            self.queue.push(next);
                        }
                    }
                }
            }
        }
        (lights, mirrors & undecided)
    }
}

/// Which of a target's one or two needs this colour meets, as bits.
fn needs_met(piece: Piece, hue: Hue) -> u32 {
    match piece {
        Piece::Target(needs) if needs.is_empty() => 1,
        Piece::Target(needs) => needs.iter().position(|need| need == hue).map_or(0, |nth| 1 << nth),
        _ => 0,
    }
}

fn each_bit(mut bits: u32) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let lowest = bits & bits.wrapping_neg();
        bits ^= lowest;
        (lowest != 0).then_some(lowest)
    })
}
