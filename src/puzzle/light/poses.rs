//! What each pose of a cell does to light, as tables that run both forward and backward.

use std::sync::{LazyLock, OnceLock};

use super::sets::{Kinds, Poses, Rays, Sides};
use crate::puzzle::{Heading, Hue, Piece, Supply};

const WIRES: usize = 1 << u8::BITS;

/// A pose is one thing that a cell can hold: a piece, turned one way.
pub struct Pose {
    pub piece: Piece,
    pub optics: &'static OpticsTable,
    /// Placing it takes a piece of this kind from the supply. A piece that is only turned takes
    /// none.
    pub takes: Option<usize>,
}

/// Lists all that a cell can hold: its start, and then what one change can make of it.
pub struct PoseList {
    pub all: Vec<Pose>,
    /// This is how the cell would act if it had all its poses at once.
    pub any: OpticsTable,
    pub starts_clear: bool,
    /// These poses change some colour, which may be white.
    pub recolouring: Poses,
}

impl PoseList {
    /// `kinds` may be placed on the cell, if it is floor. Each list is worked out once.
    pub fn of(start: Piece, kinds: Kinds) -> &'static Self {
        static LISTS: LazyLock<Vec<OnceLock<Box<PoseList>>>> = LazyLock::new(|| {
            (0..WIRES + (1 << Supply::KINDS.len())).map(|_| OnceLock::new()).collect()
        });
        let is_floor = start == Piece::Floor;
        let key = if is_floor { WIRES + usize::from(kinds.bits()) } else { start.wire().into() };
        LISTS[key].get_or_init(|| {
            let placed = kinds.indices().filter(|_| is_floor).map(|kind| Supply::KINDS[kind]);
            let pieces: Vec<Piece> = start.poses().chain(placed.flat_map(Piece::poses)).collect();
            let pose = |&piece: &Piece| Pose {
                piece,
                optics: OpticsTable::of(piece),
                takes: Supply::kind_of(piece).filter(|_| is_floor),
            };
            let any = OpticsTable::tabulate(&pieces);
            let all: Vec<Pose> = pieces.iter().map(pose).collect();
            let recolours = |&index: &usize| {
                Hue::ALL
                    .map(Rays::of_hue)
                    .iter()
                    .any(|&it| !it.contains(all[index].optics.leaving(it)))
            };
            let recolouring = (0..all.len()).filter(recolours).map(Poses::one).collect();
            let starts_clear = start.is_clear();
            Box::new(Self { all, any, starts_clear, recolouring })
        })
    }

    pub fn every(&self) -> Poses {
        Poses::from_bits_retain(u32::MAX >> (32 - self.all.len()))
    }

    /// Gives each pose in `set`, with the set that holds it alone.
    pub fn among(&self, set: Poses) -> impl Iterator<Item = (Poses, &Pose)> {
        set.indices().map(|index| (Poses::one(index), &self.all[index]))
    }

    pub fn matching(&self, set: Poses, is_wanted: impl Fn(&Pose) -> bool) -> Poses {
        self.among(set).filter(|(_, pose)| is_wanted(pose)).map(|(alone, _)| alone).collect()
    }
}

/// Maps one set of rays to another, with a row for each of its two bytes.
type RayMap = [[Rays; 256]; 2];

pub struct OpticsTable {
    forward: RayMap,
    backward: RayMap,
    /// A laser sends out this light.
    pub emits: Rays,
    /// Each side is in this group of sides, and light never passes from one group to another.
    pub joined: [Sides; 4],
}

impl OpticsTable {
    fn of(piece: Piece) -> &'static Self {
        static TABLES: [OnceLock<Box<OpticsTable>>; WIRES] = [const { OnceLock::new() }; WIRES];
        TABLES[usize::from(piece.wire())].get_or_init(|| Box::new(Self::tabulate(&[piece])))
    }

    /// Makes the table of all these pieces acting at once.
    fn tabulate(pieces: &[Piece]) -> Self {
        let forward: [Rays; 16] = std::array::from_fn(|ray| {
            let (heading, hue) = (Heading::ALL[ray / 4], Hue::ALL[ray % 4]);
            pieces.iter().flat_map(|piece| piece.leaving(heading, hue)).collect()
        });
        let mut backward = [Rays::empty(); 16];
        for (ray, leaving) in forward.iter().enumerate() {
            leaving.indices().for_each(|out| backward[out] |= Rays::one(ray));
        }
        let mut joined: [Sides; 4] = std::array::from_fn(Sides::one);
        for (ray, leaving) in forward.iter().enumerate() {
            for out in leaving.indices() {
                let group = joined[Heading::ALL[ray / 4].reversed() as usize] | joined[out / 4];
                group.indices().for_each(|side| joined[side] = group);
            }
        }
        let [forward, backward] = [forward, backward].map(|by_ray| {
            let mut map = [[Rays::empty(); 256]; 2];
            for (row, by_ray) in map.iter_mut().zip(by_ray.chunks(8)) {
                // The bytes that have one more bit map to what the lower ones do, and to that
                // ray's.
                for (bit, &rays) in by_ray.iter().enumerate() {
                    let (lower, upper) = row.split_at_mut(1 << bit);
                    upper.iter_mut().zip(lower).for_each(|(upper, lower)| *upper = *lower | rays);
                }
            }
            map
        });
        let emits = pieces.iter().filter_map(|it| it.emits()).collect();
        Self { forward, backward, emits, joined }
    }

    /// Gives the light that leaves when these rays enter.
    pub fn leaving(&self, rays: Rays) -> Rays {
        look_up(&self.forward, rays)
    }

    /// Gives the light that, on entering, would send out one of these rays.
    pub fn entering(&self, rays: Rays) -> Rays {
        look_up(&self.backward, rays)
    }
}

fn look_up(map: &RayMap, rays: Rays) -> Rays {
    let [low, high] = rays.bits().to_le_bytes();
    map[0][usize::from(low)] | map[1][usize::from(high)]
}
