//! Remembers searches for joint ways. Trimming premises repeats many of them, from subject to
//! subject and from step to step.

use std::collections::HashMap;
use std::sync::Arc;

use super::knowledge::{Kept, Knowledge};
use super::ways::Ways;
use crate::puzzle::light::Goal;

/// Everything is forgotten once this many beams and cells are held, which is a few MB.
const ROOM: usize = 1 << 17;
/// A search with less work than this is not worth the room.
const LEAST_WORK: u64 = 500;

/// A question is all that a search depends on, within one level.
#[derive(PartialEq, Eq, Hash)]
pub struct Question {
    goals: Vec<Goal>,
    narrowed: Vec<Kept>,
    par: Option<u32>,
}

#[derive(Clone)]
pub struct Answer {
    pub ways: Option<Arc<Ways>>,
    /// It is counted again at each use, so that no step depends on what is remembered.
    pub work: u64,
}

#[derive(Default)]
pub struct Memory {
    answers: HashMap<Question, Answer>,
    size: usize,
}

impl Question {
    pub fn new(goals: &[Goal], knowledge: &Knowledge) -> Self {
        Self { goals: goals.to_vec(), narrowed: knowledge.narrowed_since(0), par: knowledge.par() }
    }
}

impl Memory {
    pub fn recall(&self, question: &Question) -> Option<Answer> {
        self.answers.get(question).cloned()
    }

    pub fn note(&mut self, question: Question, answer: Answer) {
        if answer.work < LEAST_WORK {
            return;
        }
        if self.size > ROOM {
            *self = Self::default();
        }
        let ways = answer.ways.iter().flat_map(|ways| &ways.list);
        self.size += question.goals.len() + question.narrowed.len();
        self.size += ways.map(|way| way.light.len()).sum::<usize>();
        self.answers.insert(question, answer);
    }
}
