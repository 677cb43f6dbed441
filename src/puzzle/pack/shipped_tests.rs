//! What the shipped packs promise beyond `lightbox-cli check`: how each one is built up.

use std::collections::HashSet;
use std::mem::discriminant;

use super::{Manifest, slug};
use crate::puzzle::testing::{PACKS, shipped};
use crate::puzzle::{BeamEnd, Level, Piece, Solver, Trace, Work};

pub(super) fn manifest(pack: &str) -> Manifest {
    let path = format!("{}/levels/{pack}/pack.ron", env!("CARGO_MANIFEST_DIR"));
    Manifest::from_file(&std::fs::read(path).unwrap()).unwrap()
}

fn count(level: &Level, is_wanted: impl Fn(Piece) -> bool) -> usize {
    level.board.cells().filter(|&(_, piece)| is_wanted(piece)).count()
}

fn turnable(level: &Level) -> usize {
    count(level, |piece| piece.turned().is_some())
}

fn reflections(level: &Level) -> usize {
    let solved = level.board.with_changes(&Solver::new(level).finish().solutions[0]);
    let light = Trace::of(&solved);
    let bounces = light.beams().iter().filter(|beam| beam.end == BeamEnd::Onward);
    bounces.filter(|beam| matches!(solved[beam.last], Piece::Mirror { .. })).count()
}

#[test]
fn packs_and_their_file_numbers_are_in_playing_order() {
    let manifests = PACKS.map(manifest);
    assert!(manifests.is_sorted_by(|earlier, later| earlier.order < later.order));
    for manifest in manifests {
        for (number, stem) in (1..).zip(manifest.file_stems()) {
            assert!(stem.starts_with(&format!("{number:02}-")), "{stem}");
        }
    }
}

#[test]
fn light_box_brings_in_one_thing_at_a_time() {
    let levels = shipped("lightbox");
    assert_eq!(levels.len(), 20);
    for (number, level) in (1..).zip(&levels) {
        let Level { name, board, stock, .. } = level;
        let (mirrors, targets) = (turnable(level), board.targets().len());
        let par = level.par.unwrap() as usize;
        let [walls, prisms] = [Piece::Wall, Piece::Prism].map(|it| count(level, |any| any == it));
        assert_eq!((board.width(), board.height(), *stock), (8, 8, 0), "{name}");
        assert_eq!((board.sources().count(), prisms > 0), (1, number >= 17), "{name}");
        assert!(number > 12 || reflections(level) <= 5, "{name}");
        let fits_its_band = match number {
            1..=3 => (mirrors, targets, walls) == (1, 1, 0),
            4..=7 => (mirrors, walls) == (2, 0),
            8..=12 => mirrors >= 3 && walls > 0 && (2..mirrors).contains(&par),
            13..=19 => mirrors >= 5 && (3..mirrors).contains(&par),
            _ => (mirrors, walls, targets, prisms) == (3, 2, 4, 1),
        };
        assert!(fits_its_band, "{name}");
    }
    assert!(levels[16..].iter().any(|level| level.board.targets().len() >= 6));
}

#[test]
fn lumen_gives_exactly_the_mirrors_that_are_needed() {
    let levels = shipped("lumen");
    assert_eq!(levels.len(), 20);
    for (number, level) in (1..).zip(&levels) {
        let Level { name, board, stock, par, .. } = level;
        let widest = if number == 20 { 13 } else { 11 };
        assert_eq!((*par, turnable(level)), (Some(u32::from(*stock)), 0), "{name}");
        assert!((7..=widest).contains(&board.width()), "{name}");
        assert!((7..=11).contains(&board.height()), "{name}");
        assert!(number < 15 || *stock >= 4, "{name}");
    }
    assert!(levels[16..].iter().all(|level| level.stock >= 5));
}

#[test]
fn each_band_of_afterglow_has_its_piece() {
    let levels = shipped("afterglow");
    assert_eq!(levels.len(), 40);
    let featured: [fn(Piece) -> bool; 5] = [
        |piece| piece.turned().is_some(),
        |piece| piece == Piece::Sensor,
        |piece| matches!(piece, Piece::Mirror { half: true, .. }),
        |piece| match piece {
            Piece::Target(needs) => needs.iter().count() == 2,
            _ => matches!(piece, Piece::Filter(_)),
        },
        |piece| matches!(piece, Piece::Portal(_)),
    ];
    for (band, is_featured) in levels.chunks(8).zip(featured) {
        for level in band {
            assert!(count(level, is_featured) > 0, "{}", level.name);
        }
    }
    assert!(levels.iter().filter(|level| level.stock > 0 && turnable(level) > 0).count() >= 10);
}

#[test]
fn each_later_band_of_afterglow_opens_with_a_small_lesson_and_the_finale_is_last() {
    let levels = shipped("afterglow");
    let openers: Vec<_> = levels[8..].iter().step_by(8).map(|level| &level.name).collect();
    assert_eq!(openers, ["Tripwire", "Half and Half", "Marigold", "Wormhole"]);
    assert_eq!(levels[39].name, "Afterglow");
}

#[test]
fn the_later_packs_fit_a_phone_state_their_ideas_and_use_their_pieces() {
    let uses: [fn(&Level) -> bool; 4] = [
        |level| !level.tray.is_empty(),
        |level| level.version() == 2,
        |level| count(level, |piece| matches!(piece, Piece::Gate(_))) > 0,
        |level| level.version() == 3,
    ];
    for ((pack, length), uses) in PACKS[4..].iter().zip([40, 30, 30, 20]).zip(uses) {
        let levels = shipped(pack);
        assert_eq!(levels.len(), length);
        for (stem, level) in manifest(pack).file_stems().zip(levels) {
            assert!(
                level.board.width() <= 9 && level.board.height() <= 9 && uses(&level),
                "{stem}"
            );
            let path = format!("{}/levels/{pack}/{stem}.ron", env!("CARGO_MANIFEST_DIR"));
            assert!(std::fs::read_to_string(path).unwrap().starts_with("// "), "{stem}");
        }
    }
}

#[test]
fn the_short_route_is_short_and_shows_every_kind_of_piece() {
    let (mut route, mut all) = (Vec::new(), Vec::new());
    for pack in PACKS.into_iter().filter(|pack| !manifest(pack).secret) {
        let manifest = manifest(pack);
        for (stem, level) in manifest.file_stems().zip(shipped(pack)) {
            if manifest.highlights.iter().any(|highlight| highlight == slug(stem)) {
                route.push(level.clone());
            }
            all.push(level);
        }
    }
    assert!((20..=30).contains(&route.len()), "{}", route.len());
    let kinds = |levels: &[Level]| -> HashSet<_> {
        let cells = levels.iter().flat_map(|level| level.board.cells());
        cells.map(|(_, piece)| discriminant(&piece)).collect()
    };
    assert_eq!(kinds(&route), kinds(&all));
}

/// A slice takes about a millisecond, so a hint needs no stored solution to come at once.
#[test]
fn every_level_is_proved_in_a_few_slices_and_has_a_short_tip() {
    for level in PACKS.into_iter().flat_map(shipped) {
        assert_eq!(Solver::new(&level).within(40).finish().par, level.par, "{}", level.name);
        assert!(level.tip.is_some_and(|tip| tip.len() <= 80), "{}", level.name);
    }
}
