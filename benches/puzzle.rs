//! The speed of the tracer, the solver and the file reader. `docs/performance.md` has the figures.

use std::fs;
use std::hint::black_box;
use std::path::Path;

use criterion::{Criterion, criterion_group, criterion_main};
use lightbox::Puzzle;
use oorandom::Rand32;

/// A level file with a laser in one corner, a target in the other, and `token` of (x, y) elsewhere.
fn file(side: u32, stock: u32, mut token: impl FnMut(u32, u32) -> &'static str) -> String {
    let mut board = String::new();
    for y in 0..side {
        for x in 0..side {
            board += match x + y {
                0 => ">",
                sum if sum == 2 * side - 2 => "o",
                _ => token(x, y),
            };
            board += if x + 1 < side { " " } else { "\n" };
        }
    }
    format!("(name: \"Bench\", mirrors: {stock}, board: r\"{board}\")")
}

fn parse(file: &str) -> Puzzle {
    Puzzle::parse(file.as_bytes()).unwrap()
}

fn tracer(criterion: &mut Criterion) {
    for side in [8, 20, 64] {
        // One beam that winds through every row.
        let serpent = |x, y: u32| match x {
            _ if x > 0 && x < side - 1 => ".",
            _ if y.is_multiple_of(2) => "\\",
            _ => "/",
        };
        for (name, file) in
            [("serpent", file(side, 0, serpent)), ("prisms", file(side, 0, |_, _| "+"))]
        {
            let puzzle = parse(&file);
            criterion.bench_function(&format!("trace/{name}/{side}"), |bencher| {
                bencher.iter(|| black_box(&puzzle).is_solved());
            });
        }
    }
}

/// One iteration proves par and uniqueness for a whole pack.
fn packs(criterion: &mut Criterion) {
    let entries = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("levels")).unwrap();
    for folder in entries.map(|entry| entry.unwrap().path()).filter(|path| path.is_dir()) {
        let pack = folder.file_name().unwrap().display();
        let paths = fs::read_dir(&folder).unwrap().map(|entry| entry.unwrap().path());
        let levels = paths.filter(|path| !path.ends_with("pack.ron"));
        let puzzles: Vec<Puzzle> =
            levels.map(|path| parse(&fs::read_to_string(path).unwrap())).collect();
        criterion.bench_function(&format!("solve/{pack}"), |bencher| {
            bencher.iter(|| puzzles.iter().map(|puzzle| puzzle.par().unwrap()).sum::<u32>());
        });
    }
}

fn large_boards(criterion: &mut Criterion) {
    let mut rng = Rand32::new(1);
    let maze = file(20, 0, |_, _| ["/", "\\"][rng.rand_range(0..2) as usize]);
    let dead_ends = file(16, 20, |x, y| if (x, y) == (0, 15) { "o" } else { "." });
    for (name, file, is_solvable) in [("maze", maze, true), ("dead-ends", dead_ends, false)] {
        let puzzle = parse(&file);
        assert_eq!(puzzle.par().is_some(), is_solvable);
        criterion.bench_function(&format!("solve/{name}"), |bencher| bencher.iter(|| puzzle.par()));
    }
    let largest = file(64, 0, |_, _| "[h/]");
    criterion.bench_function("parse/64", |bencher| bencher.iter(|| parse(&largest)));
}

/// One iteration proves par and uniqueness for four open boards with pieces at random places.
fn hard_boards(criterion: &mut Criterion) {
    for (name, side, stock, pieces) in [
        ("targets/10", 10, 10, "o o o o o o o o o # # # # # #"),
        ("targets/16", 16, 8, "o o o o o o # # # # # # # # # # # #"),
        ("colours/12", 12, 8, "or or og ob * * * + [/] [\\] # #"),
    ] {
        let mut rng = Rand32::new(1);
        let puzzles = [(); 4].map(|()| {
            let mut cells = vec!["."; (side * side) as usize];
            for piece in pieces.split(' ') {
                cells[rng.rand_range(side..side * side) as usize] = piece;
            }
            parse(&file(side, stock, |x, y| cells[(y * side + x) as usize]))
        });
        criterion.bench_function(&format!("solve/{name}"), |bencher| {
            bencher.iter(|| puzzles.each_ref().map(Puzzle::par));
        });
    }
}

criterion_group!(benches, tracer, packs, large_boards, hard_boards);
criterion_main!(benches);
