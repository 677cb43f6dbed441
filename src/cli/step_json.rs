//! A step of reasoning as JSON.

use serde_json::{Map, Value, json};

use crate::puzzle::{Change, Fact, Level, Pos, Ray, Step, Technique};
use crate::text::{english, reason};

/// `steps` is the whole argument, in which the facts that it uses are numbered.
pub fn step_json(step: &Step, steps: &[Step], level: &Level) -> Value {
    let cell = |Change { at, piece }: &Change| json!({"x": at.x, "y": at.y, "keeps": [piece]});
    let change = |Change { at, piece }| json!({"x": at.x, "y": at.y, "piece": piece});
    let ray = |&Ray { at, heading, hue }: &Ray| json!({"x": at.x, "y": at.y, "heading": english(heading), "colour": english(hue)});
    let mut answer = json!({
        "technique": step.technique.name(),
        "text": english(reason::sentence(step, level)),
        "cells": step.settled.iter().map(cell).collect::<Value>(),
        "because": places(step.premises.clues.iter().chain(&step.premises.cells)),
        "uses": facts_used(step, steps),
        "at_par": step.premises.at_par,
        "ringed": places(&step.picture.clues),
        "starred": step.picture.focus.as_ref().map(place),
        "possible_light": step.picture.light().iter().map(ray).collect::<Value>(),
        "failed_light": step.picture.grey_light().iter().map(ray).collect::<Value>(),
        "suppose": step.assumption.map(change),
        "chain": step.chain.iter().map(|link| step_json(link, steps, level)).collect::<Value>(),
    });
    if let Some(fact) = &step.fact {
        answer["fact"] = fact_json(fact);
    }
    if step.technique == Technique::Choice {
        answer["choice"] = true.into();
    }
    answer
}

/// Gives the numbers of the steps whose facts it uses, counted from 1.
pub fn facts_used(step: &Step, steps: &[Step]) -> Vec<usize> {
    let is_used = |earlier: &Step| earlier.fact.iter().any(|it| step.premises.facts.contains(it));
    (1..).zip(steps).filter(|(_, it)| is_used(it)).map(|(number, _)| number).collect()
}

/// A fact counts the cells that pass all of its tests.
fn fact_json(fact: &Fact) -> Value {
    let mut tests = match fact {
        Fact::Price { changes, hue, .. } => {
            let lights = hue.map(|it| json!([{"colour": english(it)}]));
            json!({"changed": true, "lights": lights, "at_least": changes})
        }
        Fact::TwoJobs { .. } => json!({"changed": true, "beams": 2, "at_least": 1}),
        Fact::Somewhere { cells, kind } => {
            let pieces = kind.map(|it| it.poses().collect::<Vec<_>>());
            json!({"cells": places(cells), "changed": true, "pieces": pieces, "at_least": 1})
        }
        Fact::Enter { at, heading } => {
            let light = heading.map_or(json!({}), |it| json!({"heading": english(it)}));
            json!({"cells": [place(at)], "lights": [light], "at_least": 1})
        }
        Fact::Owner { laser, targets, hue } => {
            let mut light = Map::from_iter([("laser".into(), place(laser))]);
            light.extend(hue.map(|it| ("colour".into(), english(it).into())));
            json!({"cells": places(targets), "lights": [light], "at_least": targets.len()})
        }
    };
    tests.as_object_mut().into_iter().for_each(|it| it.retain(|_, test| !test.is_null()));
    tests
}

fn place(at: &Pos) -> Value {
    json!({"x": at.x, "y": at.y})
}

fn places<'a>(cells: impl IntoIterator<Item = &'a Pos>) -> Value {
    cells.into_iter().map(place).collect()
}
