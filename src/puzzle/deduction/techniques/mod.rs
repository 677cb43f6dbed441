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
mod shared_stock;
mod shield_sensor;
mod spilled_light;
mod too_few_mirrors;
mod what_if;
mod within_par;

use super::finding::{Finding, Proof};
use super::knowledge::{Kept, START, settings_in};
use super::premises::minimise;
use super::situation::Situation;
use super::step::Technique;
use crate::puzzle::solver::graph::{Goal, Graph, NodeId};

/// How many cells of a conclusion with many clues are tried alone.
const MOST_PARTS: usize = 8;

pub static LADDER: [Rule; 24] = [
    piece_taken::RULE,
    only_way_in::RULE,
    only_way_on::RULE,
    dead_end::RULE,
    into_sensor::RULE,
    last_mirror::RULE.without_tray(),
    last_mirror::RULE.with_tray(Technique::LastPiece),
    one_source::RULE,
    follow_back::RULE,
    open_gate::RULE,
    shield_sensor::RULE,
    too_few_mirrors::RULE.without_tray(),
    too_few_mirrors::RULE.with_tray(Technique::TooFewPieces),
    piece_needed::RULE,
    every_route::RULE,
    gated_routes::RULE,
    cut_off::RULE,
    spilled_light::RULE,
    competing_routes::RULE,
    shared_stock::RULE.without_tray(),
    shared_stock::RULE.with_tray(Technique::SharedTray),
    within_par::RULE,
    what_if::RULE,
    Rule { uses_par: true, ..what_if::RULE },
];

impl Technique {
    /// Easiest first.
    pub fn all() -> Vec<Self> {
        let mut all: Vec<Self> = LADDER.iter().map(|rule| rule.technique).collect();
        all.sort_unstable();
        all.dedup();
        all
    }

    #[cfg(test)]
    pub fn applies_to(self, level: &crate::puzzle::Level) -> bool {
        let graph = Graph::new(level);
        LADDER.iter().any(|rule| rule.technique == self && (rule.applies)(&graph))
    }
}

/// How to use a technique.
pub struct Rule {
    pub technique: Technique,
    pub uses_par: bool,
    /// Whether it is of any use on this level.
    pub applies: fn(&Graph) -> bool,
    /// Does a part of what `subjects` would do at once, and says whether all of it is done.
    pub prepare: fn(&mut Situation) -> bool,
    /// What to try it on, the most promising first.
    pub subjects: fn(&mut Situation) -> Vec<Subject>,
    method: Method,
}

/// What a technique is tried on.
#[derive(Clone)]
pub enum Subject {
    Goals(Vec<Goal>),
    /// One option of an open node, which may be ruled out.
    Setting(Kept),
    Cell(NodeId),
}

#[derive(Clone, Copy)]
enum Method {
    OnGoals(fn(&mut Situation, &[Goal]) -> Option<Finding>),
    OnSetting(fn(&mut Situation, Kept) -> Option<Finding>),
    OnCell(fn(&mut Situation, NodeId) -> Option<Finding>),
    WhatIf,
}

impl Rule {
    const fn new(
        technique: Technique,
        subjects: fn(&mut Situation) -> Vec<Subject>,
        method: Method,
    ) -> Self {
        Self { technique, uses_par: false, applies: |_| true, prepare: |_| true, subjects, method }
    }

    const fn without_tray(self) -> Self {
        Self { applies: |graph| !graph.has_tray(), ..self }
    }

    /// The same reasoning over the tray's kinds, where a player knows it by another name.
    const fn with_tray(self, technique: Technique) -> Self {
        Self { technique, applies: Graph::has_tray, ..self }
    }

    pub fn prove(&self, situation: &mut Situation, subject: &Subject) -> Option<Proof> {
        if let (Method::WhatIf, &Subject::Setting(setting)) = (self.method, subject) {
            return what_if::refute(situation, setting);
        }
        let finding = self.find(situation, subject)?;
        let whole = self.with_premises(situation, subject, finding.clone());
        if whole.has_few_clues() {
            return Some(whole);
        }
        // A part of the conclusion may need fewer clues.
        let parts = finding.conclusion.iter().take(MOST_PARTS).map(|&cell| {
            let part = Finding { conclusion: vec![cell], ..finding.clone() };
            self.with_premises(situation, subject, part)
        });
        std::iter::once(whole).chain(parts).min_by_key(Proof::size)
    }

    /// The finding alone, without its premises.
    pub fn find(&self, situation: &mut Situation, subject: &Subject) -> Option<Finding> {
        match (self.method, subject) {
            (Method::OnGoals(find), Subject::Goals(goals)) => find(situation, goals),
            (Method::OnSetting(find), &Subject::Setting((id, setting))) => {
                let options = situation.knowledge.options(id);
                let is_choice = options & setting != 0 && options != setting;
                is_choice.then(|| find(situation, (id, setting)))?
            }
            (Method::OnCell(find), &Subject::Cell(id)) => find(situation, id),
            (Method::WhatIf, &Subject::Setting(setting)) => {
                what_if::refute(situation, setting).map(|proof| proof.finding)
            }
            _ => None,
        }
    }

    fn with_premises(&self, situation: &mut Situation, subject: &Subject, found: Finding) -> Proof {
        minimise(self.technique, situation, found, |reduced| self.find(reduced, subject))
    }
}

fn each_dark_goal(situation: &mut Situation) -> Vec<Subject> {
    situation.dark_goals().into_iter().map(|goal| Subject::Goals(vec![goal])).collect()
}

/// The lasers, and the nodes that sure light reaches.
fn lit_nodes(situation: &mut Situation) -> Vec<NodeId> {
    let (light, graph) = (situation.sure_light(), situation.knowledge.graph());
    graph.ids().filter(|&id| light.entering(id) != 0 || graph.node(id).is_laser()).collect()
}

/// The options of the lit nodes. A tray has too many pieces to try each on every lit cell, so floor
/// that may stay empty is then only tried empty.
fn each_lit_setting(situation: &mut Situation) -> Vec<Subject> {
    let lit = lit_nodes(situation);
    let (mut subjects, knowledge) =
        (each_setting(situation, lit.into_iter()), &situation.knowledge);
    if knowledge.graph().has_tray() {
        let is_spare = |id| knowledge.is_floor(id) && knowledge.kept(id) & START != 0;
        subjects.retain(
            |it| !matches!(*it, Subject::Setting((id, set)) if set != START && is_spare(id)),
        );
    }
    subjects
}

/// The options of those nodes that are open.
fn each_setting(situation: &Situation, nodes: impl Iterator<Item = NodeId>) -> Vec<Subject> {
    let knowledge = &situation.knowledge;
    let subjects = |id| {
        let options = settings_in(knowledge.graph().node(id), knowledge.options(id));
        options.map(move |(setting, _)| Subject::Setting((id, setting)))
    };
    nodes.filter(|&id| knowledge.is_open(id)).flat_map(subjects).collect()
}
