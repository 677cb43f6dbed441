//! False trails, which keep a player from winning by trial and error among the turnable mirrors.
//!
//! Walking the solution, a *fork* is a point at which every mirror that the light has come to is
//! plausible both ways round. Its *false trail* is the plausible decisions that follow from turning
//! the first of them wrongly.

use super::beam_map::{BeamMap, Decisions};
use super::pace::Pace;

/// A false trail longer than this is not followed to its end, and may hide a second solution.
const TRAIL_LIMIT: u32 = 48;
const BEAMS_PER_EFFORT: u64 = 200;

#[derive(Debug, Default)]
pub struct Trails {
    /// Holds the length of each trail that is shown to fail.
    dead_ends: Vec<u32>,
    /// At this many forks the wrong way is not shown to fail. With none, there is no other
    /// solution.
    pub loose_forks: u32,
    /// Holds the other solutions that turned up.
    pub rivals: Vec<Decisions>,
}

/// Says where a wrong turn leads.
enum Trail {
    /// It leads nowhere, as this many decisions show.
    DeadEnd(u32),
    Solution(Decisions),
    TooLong,
}

impl Trails {
    /// Walks the solution, but no further once there are more than `tolerated` loose forks.
    pub async fn of(map: &mut BeamMap, tolerated: u32, pace: &mut Pace) -> Self {
        let (mut trails, mut decided) = (Self::default(), Decisions::default());
        let mut waiting = Vec::new();
        while trails.loose_forks <= tolerated {
            for mirror in map.open_mirrors(decided).members() {
                if !waiting.contains(&mirror) {
                    waiting.push(mirror);
                }
            }
            let Some(&first) = waiting.first() else { break };
            let is_obvious = |&mirror: &_| !map.is_plausible(decided.with_wrong(mirror));
            let obvious = waiting.iter().copied().find(is_obvious);
            if obvious.is_none() {
                trails.add(follow(map, decided.with_wrong(first), TRAIL_LIMIT));
            }
            let mirror = obvious.unwrap_or(first);
            waiting.retain(|&other| other != mirror);
            decided = decided.with_right(mirror);
            pace.spend(map.beams_followed / BEAMS_PER_EFFORT).await;
            map.beams_followed %= BEAMS_PER_EFFORT;
        }
        trails
    }

    /// Adds up the lengths of all the trails, each counted up to `most`.
    pub fn length(&self, most: u32) -> u32 {
        self.dead_ends.iter().map(|&length| length.min(most)).sum::<u32>() + self.loose_forks * most
    }

    fn add(&mut self, trail: Trail) {
        if let Trail::DeadEnd(length) = trail {
            self.dead_ends.push(length);
        } else {
            self.loose_forks += 1;
        }
        if let Trail::Solution(rival) = trail {
            self.rivals.push(rival);
        }
    }
}

/// Goes on from plausible decisions for at most `limit` of them, the last included, forced ones
/// first.
fn follow(map: &mut BeamMap, decided: Decisions, limit: u32) -> Trail {
    let Some(mut left) = limit.checked_sub(1) else { return Trail::TooLong };
    let mut ways = None;
    for mirror in map.open_mirrors(decided).members() {
        let both = [decided.with_right(mirror), decided.with_wrong(mirror)];
        let plausible = ways.insert(both.map(|way| map.is_plausible(way).then_some(way)));
        if plausible.iter().any(Option::is_none) {
            break;
        }
    }
    let Some(ways) = ways else { return Trail::Solution(decided) };
    for way in ways.into_iter().flatten() {
        match follow(map, way, left) {
            Trail::DeadEnd(length) => left -= length,
            other => return other,
        }
    }
    Trail::DeadEnd(limit - left)
}
