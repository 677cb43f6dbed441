//! The ways to pick a few items so that each of some sets has one of them.

use crate::puzzle::light::bit_set;

bit_set! {
    /// The caller numbers the items.
    Items: u64
}

pub const MOST_ITEMS: usize = Items::all().count() as usize;
/// Every cover has this item, at no cost.
pub const FREE: usize = 0;
/// After this many steps nothing is ruled out, so that a visit stays short.
const MOST_STEPS: u64 = 1_000;

#[derive(Default)]
pub struct Cover {
    /// A cover has an item of each of these sets.
    pub sets: Vec<Items>,
    /// Each item is in a cover with these, among the covers that take the whole budget.
    together: Vec<Items>,
    /// These items are in a cover that leaves room for one more.
    with_room: Items,
    /// The budget leaves so much choice that no two items are ruled out.
    pub is_loose: bool,
    steps: u64,
}

impl Cover {
    /// Finds the covers that cost at most `budget`, and gives the work that this took.
    pub fn find(&mut self, budget: u32) -> u64 {
        self.together.clear();
        self.together.resize(MOST_ITEMS, Items::empty());
        (self.with_room, self.is_loose, self.steps) = (Items::empty(), false, 0);
        self.extend(Items::one(FREE), Items::empty(), budget);
        self.steps * (1 + self.sets.len() as u64 / 4)
    }

    fn extend(&mut self, picked: Items, mut barred: Items, left: u32) {
        self.steps += 1;
        self.is_loose |= self.steps > MOST_STEPS;
        if self.is_loose {
            return;
        }
        // Sets that share no item take one each.
        let (mut apart, mut taken) = (0, Items::empty());
        let (mut smallest, mut common) = (Items::all(), Items::all());
        for set in self.sets.iter().filter(|set| !set.intersects(picked)).map(|&set| set - barred) {
            if !set.intersects(taken) {
                apart += 1;
                taken |= set;
            }
            common &= set;
            if set.count() < smallest.count() {
                smallest = set;
            }
        }
        match (apart, left) {
            (0, 0) => picked.indices().for_each(|item| self.together[item] |= picked),
            (0, 1) => self.with_room |= picked,
            (0, _) => self.is_loose = true,
            _ if apart > left => {}
            _ => {
                for item in if left == 1 { common } else { smallest }.members() {
                    self.extend(picked | item, barred, left - 1);
                    barred |= item;
                }
            }
        }
    }

    /// Gives the items that may be in a cover with this one: none, if it is in no cover.
    pub fn partners(&self, item: usize) -> Items {
        if self.is_loose || self.with_room.contains(Items::one(item)) {
            Items::all()
        } else if self.with_room.is_empty() {
            self.together[item]
        } else {
            self.together[item] | self.with_room | Items::one(item)
        }
    }
}
