//! Two-word names for generated puzzles.

use super::dice::Dice;

/// Lists the first words and the second. Saved puzzles and codes hold them, so they never change;
/// `names.ftl` has what a player reads.
pub const NAME_WORDS: [[&str; 40]; 2] = [FIRST, SECOND];

#[rustfmt::skip]
const FIRST: [&str; 40] = [
    "Amber", "Arctic", "Autumn", "Bright", "Coral", "Copper", "Crystal", "Distant", "Drifting",
    "Early", "Electric", "Evening", "Faint", "Gentle", "Gilded", "Glass", "Golden", "Hidden",
    "Hollow", "Indigo", "Ivory", "Jade", "Lunar", "Midnight", "Misty", "Neon", "Northern", "Opal",
    "Pale", "Paper", "Polar", "Quiet", "Restless", "Silver", "Solar", "Twilight", "Velvet",
    "Violet", "Wandering", "Winter",
];

#[rustfmt::skip]
const SECOND: [&str; 40] = [
    "Arcade", "Aurora", "Beacon", "Bridge", "Candle", "Canyon", "Cascade", "Circuit", "Comet",
    "Compass", "Corona", "Crossing", "Echo", "Eclipse", "Ember", "Firefly", "Flare", "Gallery",
    "Garden", "Glimmer", "Halo", "Harbour", "Horizon", "Lagoon", "Lantern", "Lattice", "Meadow",
    "Meteor", "Mirage", "Mosaic", "Nebula", "Orbit", "Passage", "Ribbon", "Ripple", "Signal",
    "Spark", "Spiral", "Thread", "Window",
];

pub fn draw(dice: &mut Dice) -> String {
    format!("{} {}", dice.pick(&FIRST), dice.pick(&SECOND))
}
