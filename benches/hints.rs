//! The time to a hint on every shipped level. The slowest is what a player notices, so this prints
//! the median and the worst where criterion would give a mean.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use lightbox::Puzzle;

/// A time is the best of this many runs.
const RUNS: usize = 3;

fn best_time<T>(work: impl Fn() -> T) -> Duration {
    let once = |_| {
        let began = Instant::now();
        work();
        began.elapsed()
    };
    (0..RUNS).map(once).min().unwrap()
}

fn report(what: &str, mut times: Vec<(Duration, String)>) {
    times.sort();
    let ((median, _), (worst, level)) = (&times[times.len() / 2], &times[times.len() - 1]);
    println!("{what}: median {median:.2?}, worst {worst:.1?} on {level}");
}

fn entries(folder: &Path) -> Vec<PathBuf> {
    let mut paths: Vec<_> = fs::read_dir(folder).unwrap().map(|it| it.unwrap().path()).collect();
    paths.sort();
    paths
}

fn main() {
    let name = |path: &Path| path.file_stem().unwrap().display().to_string();
    let packs = entries(&Path::new(env!("CARGO_MANIFEST_DIR")).join("levels"));
    for pack in packs.iter().filter(|path| path.is_dir()) {
        let (mut openings, mut hints) = (Vec::new(), Vec::new());
        for file in entries(pack).iter().filter(|file| !file.ends_with("pack.ron")) {
            let puzzle = Puzzle::parse(&fs::read(file).unwrap()).unwrap();
            openings.push((best_time(|| puzzle.hint_searches()), name(file)));
            hints.extend(puzzle.hint_searches().map(|search| (best_time(search), name(file))));
        }
        report(&format!("{}, opening a level", name(pack)), openings);
        report(&format!("{}, a hint", name(pack)), hints);
    }
}
