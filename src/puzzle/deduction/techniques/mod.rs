//! The techniques, one a file, and the order in which they are tried.

mod competing_routes;
mod cut_off;
mod dead_end;
mod every_route;
mod follow_back;
mod gated_routes;
mod into_sensor;
mod last_mirror;
mod one_source;
mod only_way_in;
mod only_way_on;
mod open_gate;
mod piece_needed;
mod piece_taken;
mod prelude;
mod shared_stock;
mod shield_sensor;
mod spilled_light;
mod too_few_mirrors;
mod what_if;
mod within_par;

use super::rule::Rule;
use super::step::Technique;
use crate::puzzle::light::Graph;

pub static LADDER: [Rule; 24] = [
    piece_taken::RULE,
    only_way_in::RULE,
    only_way_on::RULE,
    dead_end::RULE,
    into_sensor::RULE,
    last_mirror::RULE.only_if(|graph| !graph.has_tray()),
    with_tray(last_mirror::RULE, Technique::LastPiece),
    one_source::RULE,
    follow_back::RULE,
    open_gate::RULE,
    shield_sensor::RULE,
    too_few_mirrors::RULE.only_if(|graph| !graph.has_tray()),
    with_tray(too_few_mirrors::RULE, Technique::TooFewPieces),
    piece_needed::RULE,
    every_route::RULE,
    gated_routes::RULE,
    cut_off::RULE,
    spilled_light::RULE,
    competing_routes::RULE,
    shared_stock::RULE.only_if(|graph| !graph.has_tray()),
    with_tray(shared_stock::RULE, Technique::SharedTray),
    within_par::RULE,
    what_if::RULE,
    Rule { uses_par: true, ..what_if::RULE },
];

/// Gives the same reasoning over the tray's kinds, where a player knows it by another name.
const fn with_tray(rule: Rule, technique: Technique) -> Rule {
    Rule { technique, ..rule }.only_if(Graph::has_tray)
}

#[cfg(test)]
impl Technique {
    pub fn applies_to(self, level: &crate::puzzle::Level) -> bool {
        let graph = Graph::new(&level.board, level.supply());
        LADDER.iter().any(|rule| rule.technique == self && (rule.applies)(&graph))
    }
}
