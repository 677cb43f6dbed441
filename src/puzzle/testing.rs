//! Boards for tests: written out, or drawn from a seed.

use oorandom::Rand32;

use super::{Board, Heading, Hue, Hues, Level, Piece, Pos, Tilt};

pub fn board(text: &str) -> Board {
    text.parse().unwrap()
}

pub fn level(text: &str, stock: u8) -> Level {
    Level { stock, ..Level::new("Test", board(text)) }
}

/// One generator for each of `count` cases, so that a failing case can be run alone.
pub fn seeded(count: u64) -> impl Iterator<Item = Rand32> {
    (0..count).map(Rand32::new)
}

pub fn pick<T: Copy>(rng: &mut Rand32, choices: &[T]) -> T {
    choices[rng.rand_range(0..choices.len() as u32) as usize]
}

/// A playable board of at least four cells, on which any piece may appear.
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
    let others: Vec<Piece> =
        Piece::all().filter(|piece| !matches!(piece, Piece::Portal(_))).collect();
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
