//! The techniques, one a file, and the order in which they are tried.

mod competing_routes;
mod cut_off;
mod dead_end;
mod every_route;
mod follow_back;
mod into_sensor;
mod last_mirror;
mod one_source;
mod only_way_in;
mod shared_stock;
mod shield_sensor;
mod spilled_light;
mod too_few_mirrors;
mod what_if;
mod within_par;

use super::finding::{Finding, Proof};
use super::knowledge::{Kept, settings_in};
use super::premises::minimise;
use super::situation::Situation;
use super::step::Technique;
use crate::puzzle::solver::graph::{Goal, NodeId};

/// How many cells of a conclusion with many clues are tried alone.
const MOST_PARTS: usize = 8;

pub static LADDER: [Rule; 16] = [
    only_way_in::RULE,
    dead_end::RULE,
    into_sensor::RULE,
    last_mirror::RULE,
    one_source::RULE,
    follow_back::RULE,
    shield_sensor::RULE,
    too_few_mirrors::RULE,
    every_route::RULE,
    cut_off::RULE,
    spilled_light::RULE,
    competing_routes::RULE,
    shared_stock::RULE,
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
}

/// How to use a technique.
pub struct Rule {
    pub technique: Technique,
    pub uses_par: bool,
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
}

#[derive(Clone, Copy)]
enum Method {
    OnGoals(fn(&mut Situation, &[Goal]) -> Option<Finding>),
    OnSetting(fn(&mut Situation, Kept) -> Option<Finding>),
    WhatIf,
}

impl Rule {
    const fn new(
        technique: Technique,
        subjects: fn(&mut Situation) -> Vec<Subject>,
        method: Method,
    ) -> Self {
        Self { technique, uses_par: false, prepare: |_| true, subjects, method }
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

/// The options of the lasers, and of the nodes that sure light reaches.
fn each_lit_setting(situation: &mut Situation) -> Vec<Subject> {
    let (light, graph) = (situation.sure_light(), situation.knowledge.graph());
    let lit = graph.ids().filter(|&id| light.entering(id) != 0 || graph.node(id).is_laser());
    each_setting(situation, lit)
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
