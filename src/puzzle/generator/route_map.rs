//! Every way that light could take through a board's turnable mirrors, as a graph that is quick to search.
//!
//! It is a model for steering by: lasers face as in the solution, gates are open, a switch counts as a
//! target, and the wrong way round of a one-sided mirror is all its other settings at once.

use std::hint::select_unpredictable;

use crate::puzzle::{Board, Hue, Piece, Pos, Ray};

/// Among the bits of a run's `lights`, which are otherwise two to a target.
const SENSOR: u32 = 1 << 31;

/// Light from one piece straight to the next that acts on it.
#[derive(Clone, Copy, Default)]
struct Run {
    lights: u32,
    /// The bit of the turnable mirror that it ends on, if it does.
    mirror: u32,
    /// The runs that follow: for a turnable mirror, two the right way round and two the wrong way.
    /// A spare place names the first run, which is always lit.
    next: [u16; 4],
}

/// The mirrors decided so far, as the solution has them or not, a bit for each.
#[derive(Clone, Copy, Debug, Default)]
pub struct Route {
    right: u32,
    wrong: u32,
}

impl Route {
    pub fn with_right(self, mirror: u32) -> Self {
        Self { right: self.right | mirror, ..self }
    }

    pub fn with_wrong(self, mirror: u32) -> Self {
        Self { wrong: self.wrong | mirror, ..self }
    }
}

pub struct RouteMap {
    runs: Vec<Run>,
    lasers: usize,
    mirrors: Vec<Pos>,
    wanted: u32,
    has_sensor: bool,
    /// By cell, whether any run comes to it.
    pub reached: Vec<bool>,
    /// Grows with the work done, for the caller to take.
    pub runs_followed: u64,
    /// Starts with the lasers' runs, and has room for one run more than there are.
    queue: Vec<Run>,
    queued: Vec<bool>,
}

impl RouteMap {
    /// The board must be solved, and may have up to 32 turnable mirrors and 15 targets.
    pub fn of(solved: &Board) -> Self {
        let turnable = solved.cells().filter(|&(_, piece)| is_turnable_mirror(piece));
        let mirrors: Vec<Pos> = turnable.map(|(at, _)| at).collect();
        let mut bits = vec![0; solved.area()];
        for (nth, &at) in mirrors.iter().enumerate() {
            bits[solved.index_of(at)] = 1 << nth;
        }
        for (nth, at) in goals(solved).enumerate() {
            bits[solved.index_of(at)] = 1 << (2 * nth);
        }
        let lit_by = |at: Pos, hue: Hue| needs_met(solved[at], hue) * bits[solved.index_of(at)];

        let mut rays = Vec::with_capacity(2 * solved.area());
        rays.extend(solved.sources());
        let lasers = rays.len();
        let mut numbers = vec![[[0; 4]; 4]; solved.area()];
        let mut number_of = |ray: Ray, rays: &mut Vec<Ray>| {
            let number =
                &mut numbers[solved.index_of(ray.at)][ray.heading as usize][ray.hue as usize];
            if *number == 0 {
                *number = rays.len() as u16;
                rays.push(ray);
            }
            *number
        };
        let (mut runs, mut reached) =
            (Vec::with_capacity(rays.capacity()), vec![false; solved.area()]);
        while let Some(&Ray { at, heading, hue }) = rays.get(runs.len()) {
            let mut run = Run::default();
            let mut cells = std::iter::successors(Some(at), |&at| solved.step(at, heading)).skip(1);
            let last = cells.find(|&at| {
                reached[solved.index_of(at)] = true;
                run.lights |= lit_by(at, hue);
                !solved[at].is_clear()
            });
            if let Some(last) = last {
                let (piece, at) = (solved[last], solved.exit(last));
                run.lights |= if piece == Piece::Sensor { SENSOR } else { 0 };
                run.mirror = bits[solved.index_of(last)];
                for (nth, (heading, hue)) in piece.leaving(heading, hue).enumerate() {
                    run.next[nth] = number_of(Ray { at, heading, hue }, &mut rays);
                }
                let mut place = 2;
                for wrong in piece.other_settings() {
                    for (heading, hue) in wrong.leaving(heading, hue) {
                        run.next[place] = number_of(Ray { at, heading, hue }, &mut rays);
                        place += 1;
                    }
                }
            }
            runs.push(run);
        }
        let needs = goals(solved).flat_map(|at| Hue::ALL.map(|hue| lit_by(at, hue)));
        Self {
            wanted: needs.fold(0, |all, need| all | need),
            has_sensor: runs.iter().any(|run| run.lights & SENSOR != 0),
            queue: [&runs[..], &[Run::default()]].concat(),
            queued: vec![false; runs.len()],
            runs_followed: 0,
            runs,
            lasers,
            mirrors,
            reached,
        }
    }

    /// The undecided mirrors that the route's light comes to.
    pub fn open_mirrors(&mut self, route: Route) -> impl Iterator<Item = u32> + Clone + use<> {
        let (_, mirrors) = self.spread([!route.right, !route.wrong], u32::MAX);
        let mut open = mirrors & !(route.right | route.wrong);
        std::iter::from_fn(move || {
            let lowest = open & open.wrapping_neg();
            open ^= lowest;
            (lowest != 0).then_some(lowest)
        })
    }

    /// Whether the route touches no sensor, and leaves some way to each target.
    pub fn is_plausible(&mut self, route: Route) -> bool {
        (!self.has_sensor || self.spread([!route.right, !route.wrong], SENSOR).0 & SENSOR == 0)
            && self.spread([route.wrong, route.right], self.wanted).0 & self.wanted == self.wanted
    }

    /// The mirrors that the route turns away from the solution.
    pub fn wrong_mirrors(&self, route: Route) -> impl Iterator<Item = Pos> + '_ {
        let numbered = self.mirrors.iter().enumerate();
        numbered.filter(move |(nth, _)| route.wrong >> nth & 1 == 1).map(|(_, &at)| at)
    }

    /// What is lit, and the mirrors met, when these mirrors send no light on the right way round
    /// and those none the wrong way. Stops once all of `enough` is lit.
    fn spread(&mut self, barred: [u32; 2], enough: u32) -> (u32, u32) {
        let (runs, queue) = (&self.runs[..], &mut self.queue[..]);
        let queued = &mut self.queued[..runs.len()];
        queued.fill(false);
        queued[..self.lasers].fill(true);
        let (mut lights, mut mirrors, mut done, mut end) = (0, 0, 0, self.lasers);
        while done < end && lights & enough != enough {
            let run = queue[done];
            done += 1;
            lights |= run.lights;
            mirrors |= run.mirror;
            // Without a branch, because this is most of the generator's time.
            let mut offer = |place: usize| {
                let is_barred = run.mirror & barred[place / 2] != 0;
                let next = usize::from(select_unpredictable(is_barred, 0, run.next[place]));
                queue[end] = runs[next];
                end += usize::from(!std::mem::replace(&mut queued[next], true));
            };
            offer(0);
            offer(2);
            if run.next[1] | run.next[3] != 0 {
                offer(1);
                offer(3);
            }
        }
        self.runs_followed += done as u64;
        (lights, mirrors)
    }
}

pub fn is_turnable_mirror(piece: Piece) -> bool {
    matches!(piece, Piece::Mirror { fixed: false, .. } | Piece::OneSided(..))
}

/// The cells that the solution must light: the targets, then the switches.
pub fn goals(board: &Board) -> impl Iterator<Item = Pos> + '_ {
    let switches = board.switches_and_gates().filter(|(_, it)| matches!(it, Piece::Switch(_)));
    board.targets().chain(switches.map(|(at, _)| at))
}

/// Which of a target's one or two needs this colour meets, as bits.
fn needs_met(piece: Piece, hue: Hue) -> u32 {
    match piece {
        Piece::Target(needs) if needs.is_empty() => 1,
        Piece::Target(needs) => needs.iter().position(|need| need == hue).map_or(0, |nth| 1 << nth),
        Piece::Switch(_) => 1,
        _ => 0,
    }
}
