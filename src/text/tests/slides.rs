//! On every slide of every shipped level, the picture shows what the sentence says.

use std::collections::BTreeSet;

use crate::puzzle::testing::explained;
use crate::puzzle::{Board, Fact, Heading, Level, Piece, Pos, Ray, Slide, Step, Technique};
use crate::text::{english, hint, reason};

/// Visits each slide with the board that it reasons from.
fn for_each_slide(mut visit: impl FnMut(&Level, &Board, Slide)) {
    for it in explained() {
        let mut given = it.level.board.clone();
        for step in &it.explanation.steps {
            step.slides().for_each(|slide| visit(&it.level, &given, slide));
            given = given.with_changes(&step.settled);
        }
    }
}

#[test]
fn a_sentence_is_short_and_names_the_marks_of_its_picture_and_no_others() {
    for_each_slide(|level, _, slide| {
        let Step { picture, fact, settled, technique, .. } = slide.step;
        let text = english(reason::sentence(slide.step, level));
        let check = |is_true: bool| assert!(is_true, "{}: {text}\n{picture:?}", level.name);
        let count = |is_sensor| {
            picture
                .clues
                .iter()
                .filter(|&&at| (level.board[at] == Piece::Sensor) == is_sensor)
                .count()
        };
        let (targets, sensors) = (count(false), count(true));
        check(text.split(' ').count() <= 22);
        check(text.contains("ringed") == (targets + sensors > 0));
        check(text.contains("both ringed") == (targets == 2 && !text.contains("but not")));
        check(text.contains("ringed targets") == (targets > 1));
        check(text.replace("starred sensor", "").contains("sensor") == (sensors > 0));
        check(text.contains("starred") == picture.focus.is_some());
        check(text.contains("shaded") == matches!(fact, Some(Fact::Somewhere { .. })));
        check(text.contains("guess") == slide.step.assumption.is_some());
        check(text.contains("the marks") <= !slide.step.premises.facts.is_empty());
        check(text.contains("grey") <= (picture.grey_light().len() + picture.dead_ends.len() > 0));
        // A starred piece is framed as well, and the bright ways of a contest pass the frames.
        let is_named = text.contains("framed") || *technique == Technique::CompetingRoutes;
        check(
            (is_named || settled.iter().any(|it| picture.focus == Some(it.at)))
                != settled.is_empty(),
        );
        check(!picture.light().is_empty() || settled.is_empty() || picture.failures > 0);
        check(picture.cases() <= 4);
    });
}

#[test]
fn what_a_slide_calls_right_is_what_it_draws_and_its_light_obeys_the_pieces_drawn() {
    for_each_slide(|level, given, slide| {
        let (Step { picture, settled, .. }, board) = (slide.step, slide.board(given));
        let check = |is_true: bool| assert!(is_true, "{}: {:?}\n{board}", level.name, slide.step);
        check(settled.iter().all(|it| board[it.at] == it.piece));
        check(picture.ruled_out.iter().all(|it| board[it.at] != it.piece));
        let light = picture.light();
        let could_hold = |at: Pos| {
            let others = picture
                .ways
                .iter()
                .flat_map(|it| &it.pieces)
                .filter(move |it| it.at == at)
                .map(|it| it.piece);
            others.chain([board[at]])
        };
        let drawn: BTreeSet<(Pos, Heading)> = light.iter().map(|it| (it.at, it.heading)).collect();
        for &Ray { at, heading, hue } in &light {
            // Where light comes out of a framed piece, that piece as drawn sends it there.
            let from = board.step(at, heading.reversed());
            let Some(from) = from.filter(|&at| settled.iter().any(|it| it.at == at)) else {
                continue;
            };
            let entering = light.iter().filter(|it| it.at == from);
            let leaving = entering.flat_map(|it| {
                could_hold(from).flat_map(|piece| piece.leaving(it.heading, it.hue))
            });
            check(leaving.chain(board[from].emits()).any(|it| it == (heading, hue)));
        }
        let is_reached = |at| Heading::ALL.into_iter().any(|way| drawn.contains(&(at, way)));
        let mut targets = picture.clues.iter().filter(|&&at| board[at] != Piece::Sensor);
        check(picture.ways.is_empty() || targets.all(|&at| is_reached(at)));
    });
}

#[test]
fn the_first_press_names_just_the_clues_that_it_rings() {
    for_each_slide(|level, _, Slide { step, .. }| {
        let text = english(hint::idea(step, level));
        assert_eq!(text.contains("ringed"), step.clues_of_idea().count() > 0, "{text}");
    });
}
