//! The long work that the game asks for, as plain data, so that a web worker can be sent it.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::puzzle::advice::{Aim, Conflict, Suggestion, count_solutions, find_conflict, suggest};
use crate::puzzle::{
    Analysis, Attempt, Change, Explanation, Findings, Generated, Generator, Hint, HintSearch,
    History, Level, Practice, Reasoning, Recipe, Report, Solver, Work,
};
use crate::sharing::{Flaw, FlawSearch};

/// The solver gets this many slices for one level: some seconds, after which the game rests.
const SOLVER_SLICES: u64 = 20_000;
/// Reasoning gets this many slices for one level.
const REASONING_SLICES: u64 = 5_000;

pub trait Question: Into<AnyQuestion> + Send + 'static {
    type Answer: Serialize + DeserializeOwned + Send + Sync + 'static;

    fn work(self) -> impl Work<Output = Self::Answer> + Send + 'static;
}

macro_rules! questions {
    ($($name:ident($($part:ident: $type:ty),*) -> $answer:ty $work:block)*) => {
        $(
            #[derive(Clone, Serialize, Deserialize)]
            pub struct $name($(pub $type),*);

            impl Question for $name {
                type Answer = $answer;

                fn work(self) -> impl Work<Output = $answer> + Send + 'static {
                    let Self($($part),*) = self;
                    $work
                }
            }

            impl From<$name> for AnyQuestion {
                fn from(question: $name) -> Self {
                    Self::$name(question.into())
                }
            }
        )*

        #[derive(Serialize, Deserialize)]
        pub enum AnyQuestion { $($name(Box<$name>)),* }

        #[cfg(any(test, target_family = "wasm"))]
        impl AnyQuestion {
            /// Each call of what it gives does one slice, and the last gives the answer as JSON.
            pub fn begin(self) -> Box<dyn FnMut() -> Option<serde_json::Result<String>>> {
                match self {
                    $(Self::$name(question) => {
                        let mut work = question.work();
                        Box::new(move || work.advance().as_ref().map(serde_json::to_string))
                    })*
                }
            }
        }
    };
}

questions! {
    Solve(level: Level, solutions_kept: usize) -> Findings {
        Solver::new(&level).keeping(solutions_kept).within(SOLVER_SLICES)
    }
    CountSolutions(level: Level) -> Option<Findings> {
        count_solutions(&level, SOLVER_SLICES)
    }
    FindConflict(level: Level) -> Conflict {
        find_conflict(&level)
    }
    FindIdle(level: Level, findings: Findings) -> Report {
        Analysis::with_findings(&level, findings).within(SOLVER_SLICES)
    }
    Explain(level: Level, findings: Findings) -> Explanation {
        Reasoning::new(&level, &findings).within(REASONING_SLICES)
    }
    FindHint(level: Level, history: History, findings: Findings, steps: Explanation) -> Option<Hint> {
        match Attempt::resume(level, history) {
            Some(attempt) => HintSearch::new(&attempt, &findings, &steps),
            None => HintSearch::of(async { None }),
        }
    }
    FindEdits(level: Level, findings: Findings, own: Vec<Change>, aim: Aim) -> Vec<Suggestion> {
        suggest(&level, &findings, &own, aim)
    }
    Generate(recipe: Recipe) -> Generated {
        Generator::new(recipe)
    }
    GeneratePractice(practice: Practice) -> Generated {
        Generator::for_practice(practice)
    }
    FindFlaw(levels: Vec<Level>) -> Option<(usize, Flaw)> {
        FlawSearch::new(levels)
    }
}

#[cfg(test)]
mod tests {
    use std::fmt::Debug;

    use super::*;
    use crate::puzzle::Kind;
    use crate::puzzle::testing::random_levels;

    fn through_json<Q: Question>(question: Q) -> Q::Answer {
        let sent = serde_json::to_string::<AnyQuestion>(&question.into()).unwrap();
        let search = serde_json::from_str::<AnyQuestion>(&sent).unwrap().begin();
        let answer = std::iter::repeat_with(search).flatten().next().unwrap();
        serde_json::from_str(&answer.unwrap()).unwrap()
    }

    fn answer<Q: Question<Answer: PartialEq + Debug> + Clone>(question: Q) -> Q::Answer {
        let direct = question.clone().work().finish();
        assert_eq!(through_json(question), direct);
        direct
    }

    #[test]
    fn a_worker_gives_the_answers_that_a_thread_gives() {
        let generate = Generate(Recipe { kind: Kind::Mixed, difficulty: 3, seed: 1 });
        let generated = generate.clone().work().finish().level;
        assert_eq!(through_json(generate).level, generated);
        let playable = random_levels(80).filter(Level::is_playable);
        for level in playable.chain([generated]) {
            let findings = answer(Solve(level.clone(), 2));
            answer(FindFlaw(vec![level.clone()]));
            let Some(own) = findings.solutions.first().cloned() else {
                answer(FindConflict(level));
                continue;
            };
            answer(CountSolutions(level.clone()));
            answer(FindIdle(level.clone(), findings.clone()));
            answer(FindEdits(level.clone(), findings.clone(), own, Aim::Tidy));
            let steps = answer(Explain(level.clone(), findings.clone()));
            answer(FindHint(level, History::default(), findings, steps));
        }
    }
}
