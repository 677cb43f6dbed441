//! Boards for tests: written out, or drawn from a seed.

use std::sync::LazyLock;

use oorandom::Rand32;

use super::{
    Attempt, Back, Board, Explanation, Findings, Heading, Hue, Hues, Level, NEWEST_VERSION, Piece,
    Pos, Reasoning, Solver, Supply, Tilt, Trace, Tray, Work,
};

pub const ONE_SIDED_MIRROR: Piece = Piece::OneSided(Tilt::Slash, Back::Right);
pub const TINTED_MIRROR: Piece = Piece::Tinted(Hue::Red, Tilt::Slash);
pub const TURNABLE_LASER: Piece = Piece::TurnableLaser(Heading::Up, Hue::White);

pub fn board(text: &str) -> Board {
    text.parse().unwrap()
}

pub fn level(text: &str, stock: u8) -> Level {
    Level { stock, ..Level::new("Test", board(text)) }
}

pub fn with_tray(text: &str, stock: u8, tray: &str) -> Level {
    Level { tray: Tray::from_tokens(tray).unwrap(), ..level(text, stock) }
}

/// The levels of one of the game's packs, in the order of their numbers.
pub fn shipped(pack: &str) -> Vec<Level> {
    let folder =
        std::fs::read_dir(format!("{}/levels/{pack}", env!("CARGO_MANIFEST_DIR"))).unwrap();
    let mut paths: Vec<_> = folder.map(|entry| entry.unwrap().path()).collect();
    paths.retain(|path| !path.ends_with("pack.ron"));
    paths.sort();
    paths.iter().map(|path| Level::from_file(&std::fs::read(path).unwrap()).unwrap()).collect()
}

/// The packs are in playing order.
pub const PACKS: [&str; 8] = [
    "lightbox",
    "lumen",
    "school",
    "afterglow",
    "workbench",
    "lighthouse",
    "circuit",
    "observatory",
];

/// Solves and explains a level, as the game does when it opens one.
pub fn explain(level: &Level) -> (Findings, Explanation) {
    let findings = Solver::new(level).keeping(64).finish();
    let explanation = Reasoning::new(level, &findings).finish();
    (findings, explanation)
}

pub struct Explained {
    pub pack: &'static str,
    pub level: Level,
    pub findings: Findings,
    pub explanation: Explanation,
}

/// Gives every shipped level, explained once for all the tests.
pub fn explained() -> &'static [Explained] {
    static ALL: LazyLock<Vec<Explained>> = LazyLock::new(|| {
        let levels =
            PACKS.into_iter().flat_map(|pack| shipped(pack).into_iter().map(move |it| (pack, it)));
        let study = |(pack, level)| {
            let (findings, explanation) = explain(&level);
            Explained { pack, level, findings, explanation }
        };
        levels.map(study).collect()
    });
    &ALL
}

/// One generator for each of `count` cases, so that a failing case can be run alone.
pub fn seeded(count: u64) -> impl Iterator<Item = Rand32> {
    (0..count).map(Rand32::new)
}

pub fn pick<T: Copy>(rng: &mut Rand32, choices: &[T]) -> T {
    choices[rng.rand_range(0..choices.len() as u32) as usize]
}

/// A playable board of at least four cells, on which any piece of version 1 may appear.
pub fn random_board(rng: &mut Rand32, width: u8, height: u8) -> Board {
    let mut board = Board::new(width, height);
    let mut free: Vec<Pos> = board.cells().map(|(at, _)| at).collect();
    let mut pieces = vec![
        Piece::Laser(pick(rng, &Heading::ALL), pick(rng, &[Hue::White, Hue::White, Hue::Red])),
        Piece::Target(pick(rng, &[Hues::NONE, Hues::NONE, Hues::RED])),
    ];
    if rng.rand_range(0..4) == 0 {
        pieces.extend([Piece::Portal(rng.rand_range(1..10) as u8); 2]);
    }
    let others: Vec<Piece> = Piece::all()
        .filter(|piece| piece.version() == 1 && !matches!(piece, Piece::Portal(_)))
        .collect();
    for _ in 0..rng.rand_range(0..(free.len() - pieces.len()) as u32 * 2 / 3 + 1) {
        pieces.push(match rng.rand_range(0..4) {
            0 | 1 => Piece::mirror(pick(rng, &Tilt::BOTH)),
            2 => pick(rng, &others[..15]),
            _ => pick(rng, &others),
        });
    }
    for piece in pieces {
        let at = free.swap_remove(rng.rand_range(0..free.len() as u32) as usize);
        board.set(at, piece);
    }
    board
}

/// A small level of version 1 with a small stock. Most have targets on the light of some position.
pub fn random_level(rng: &mut Rand32) -> Level {
    let (width, height) = (rng.rand_range(3..6) as u8, rng.rand_range(3..6) as u8);
    let stock = pick(rng, &[0, 1, 2, 2, 3]).min(40 / (width * height) + 1);
    let mut level = Level { stock, ..Level::new("Test", random_board(rng, width, height)) };
    if rng.rand_range(0..8) == 0 {
        return level;
    }
    let lit = |board: &Board, wanted: fn(Piece) -> bool| -> Vec<(Pos, Hues)> {
        let trace = Trace::of(board);
        let cells = board.cells().filter(|&(_, piece)| wanted(piece));
        cells.map(|(at, _)| (at, trace.hues_at(at))).filter(|(_, hues)| !hues.is_empty()).collect()
    };
    let mut start = level.board.clone();
    for at in level.board.targets() {
        start.set(at, pick(rng, &[Piece::Floor, Piece::Floor, Piece::Prism, Piece::Rainbow]));
    }
    let mut hidden = start.clone();
    for _ in 0..5 {
        let spots = lit(&hidden, |piece| piece == Piece::Floor || piece.turned().is_some());
        if !spots.is_empty() {
            let (at, _) = pick(rng, &spots);
            hidden.set(at, hidden[at].turned().unwrap_or(Piece::mirror(pick(rng, &Tilt::BOTH))));
        }
    }
    let spots = lit(&hidden, |piece| piece == Piece::Floor);
    if !spots.is_empty() {
        for _ in 0..3 {
            let (at, hues) = pick(rng, &spots);
            let needs = hues.iter().filter(|&hue| hue != Hue::White).take(2).collect();
            start.set(at, Piece::Target(needs));
        }
        level.board = start;
    }
    level
}

/// A small level with pieces of four poses, and pieces that sort or change colours.
pub fn random_level_with_later_pieces(rng: &mut Rand32) -> Level {
    let mut level = random_level(rng);
    level.stock = level.stock.min(1);
    for (at, piece) in level.board.clone().cells() {
        let new = match (piece, rng.rand_range(0..8)) {
            (Piece::Laser(..), 0..4) | (Piece::Wall, 0..2) => TURNABLE_LASER,
            (Piece::Mirror { .. }, 0..3) | (Piece::Floor, 0) => ONE_SIDED_MIRROR,
            (Piece::Mirror { .. }, 3) | (Piece::Floor, 1) => TINTED_MIRROR,
            (Piece::Floor, 3) => Piece::ColourWheel,
            (Piece::Floor, 2) if rng.rand_range(0..4) == 0 => Piece::Sensor,
            _ => continue,
        };
        let poses: Vec<Piece> = new.other_poses().chain([new]).collect();
        level.board.set(at, pick(rng, &poses));
    }
    level
}

pub fn random_level_of_version_2(rng: &mut Rand32) -> Level {
    random_level_of_version(2, rng)
}

/// Gives the kinds that this version can place.
pub fn kinds_of_version(version: u8) -> Vec<Piece> {
    Supply::KINDS.into_iter().filter(|kind| kind.version() <= version).collect()
}

/// A small level with a tray, gates or both, and with any piece of version 3 or later that
/// `version` has. Its targets and switches are on the light of one position, and its sensors are
/// off that light.
pub fn random_level_of_version(version: u8, rng: &mut Rand32) -> Level {
    let (width, height) = (rng.rand_range(3..6) as u8, rng.rand_range(3..5) as u8);
    let mut level = Level::new("Test", Board::new(width, height));
    let cells: Vec<Pos> = level.board.cells().map(|(at, _)| at).collect();
    let any_pose = |rng: &mut Rand32, it: Piece| pick(rng, &it.poses().collect::<Vec<_>>());
    let others: Vec<Piece> = r"/ / / /# /# h/ [/] [#\] + * fr # x (>g)"
        .split(' ')
        .filter_map(Piece::from_token)
        .chain(Piece::all().filter(|piece| (3..=version).contains(&piece.version())))
        .collect();
    for _ in 0..rng.rand_range(1..7) {
        let piece = pick(rng, &others);
        level.board.set(pick(rng, &cells), any_pose(rng, piece));
    }
    for &at in &[Pos::new(0, 1), Pos::new(1, 0)][..rng.rand_range(1..3) as usize] {
        let heading = if at.x == 0 { Heading::Right } else { Heading::Down };
        let hue = pick(rng, &[Hue::White, Hue::White, Hue::Red]);
        let lasers = [Piece::Laser(heading, hue), Piece::TurnableLaser(heading, hue)];
        level.board.set(at, pick(rng, &lasers));
    }
    let (gates, pieces) = pick(rng, &[(0, 2), (0, 3), (1, 0), (1, 1), (1, 2), (2, 0), (2, 1)]);
    let mut hidden = level.board.clone();
    cells.iter().for_each(|&at| hidden.set(at, any_pose(rng, level.board[at])));
    let floor = |rng: &mut Rand32, hidden: &Board, is_lit: bool| {
        let trace = Trace::of(hidden);
        let fits = |&at: &Pos| hidden[at] == Piece::Floor && trace.hues_at(at).is_empty() != is_lit;
        let spots: Vec<Pos> = cells.iter().copied().filter(fits).collect();
        (!spots.is_empty()).then(|| pick(rng, &spots))
    };
    for _ in 0..pieces {
        let kind = pick(rng, &kinds_of_version(version));
        match level.tray.with(kind) {
            Some(tray) => level.tray = tray,
            None => level.stock += 1,
        }
        if let Some(at) = floor(rng, &hidden, true) {
            hidden.set(at, any_pose(rng, kind));
        }
    }
    let mut wanted = vec![(Piece::Target(Hues::NONE), true); rng.rand_range(1..4) as usize];
    for number in 1..=gates {
        let is_on = rng.rand_range(0..4) > 0;
        wanted.extend([(Piece::Switch(number), is_on), (Piece::Gate(number), true)]);
        let extra = pick(rng, &[Piece::Switch(number), Piece::Gate(number)]);
        wanted.extend((rng.rand_range(0..3) == 0).then(|| (extra, rng.rand_range(0..2) == 0)));
    }
    wanted.extend(vec![(Piece::Sensor, false); rng.rand_range(0..3) as usize]);
    for (mut piece, is_lit) in wanted {
        let Some(at) = floor(rng, &hidden, is_lit) else { continue };
        if matches!(piece, Piece::Target(_)) && rng.rand_range(0..3) > 0 {
            let hues = Trace::of(&hidden).hues_at(at);
            piece = Piece::Target(hues.iter().filter(|&hue| hue != Hue::White).take(2).collect());
        }
        hidden.set(at, piece);
        level.board.set(at, piece);
    }
    if level.board.check_playable().is_ok() { level } else { random_level_of_version(version, rng) }
}

/// Gives `count` levels of each sort above.
pub fn random_levels(count: u64) -> impl Iterator<Item = Level> {
    let newest = |rng: &mut Rand32| random_level_of_version(NEWEST_VERSION, rng);
    let sorts = [random_level, random_level_with_later_pieces, newest];
    sorts.into_iter().flat_map(move |draw| seeded(count).map(move |mut rng| draw(&mut rng)))
}

/// Visits every position of `level` within this many changes of its start.
pub fn positions_within(level: &Level, changes: usize, visit: &mut dyn FnMut(&Board)) {
    fn vary(
        board: &mut Board,
        cells: &[Pos],
        changes: usize,
        supply: Supply,
        visit: &mut dyn FnMut(&Board),
    ) {
        visit(board);
        for (index, &at) in cells.iter().enumerate().filter(|_| changes > 0) {
            let piece = board[at];
            for other in supply.replacements(piece) {
                let left = supply.without(other).filter(|_| piece == Piece::Floor);
                board.set(at, other);
                vary(board, &cells[index + 1..], changes - 1, left.unwrap_or(supply), visit);
                board.set(at, piece);
            }
        }
    }
    let cells: Vec<Pos> = level.board.cells().map(|(at, _)| at).collect();
    vary(&mut level.board.clone(), &cells, changes, level.supply(), visit);
}

/// The level after a few taps anywhere.
pub fn played_at_random(rng: &mut Rand32, level: &Level) -> Attempt {
    let mut attempt = Attempt::new(level.clone());
    let cells: Vec<_> = level.board.cells().map(|(at, _)| at).collect();
    for _ in 0..8 {
        if !level.tray.is_empty() {
            attempt.choose(pick(rng, &super::Supply::KINDS));
        }
        _ = attempt.tap(pick(rng, &cells));
    }
    attempt
}
