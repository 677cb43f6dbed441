//! The time to the next step of reasoning on every shipped level. The slowest step is what a player
//! notices, so this prints the median and the worst where criterion would give a mean.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use lightbox::Puzzle;

/// A step's time is its best in this many runs.
const RUNS: usize = 5;

/// The time of each step, and of finding that there are no more.
fn time_steps(puzzle: &Puzzle, par: Option<u32>) -> Vec<Duration> {
    let (mut times, mut began) = (Vec::new(), Instant::now());
    for _ in puzzle.techniques(par) {
        times.push(began.elapsed());
        began = Instant::now();
    }
    times.push(began.elapsed());
    times
}

fn best_times(file: &Path) -> Vec<Duration> {
    let puzzle = Puzzle::parse(&fs::read(file).unwrap()).unwrap();
    let par = puzzle.par();
    let runs: Vec<_> = (0..RUNS).map(|_| time_steps(&puzzle, par)).collect();
    (0..runs[0].len()).map(|step| runs.iter().map(|run| run[step]).min().unwrap()).collect()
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
        let mut times = Vec::new();
        for file in entries(pack).iter().filter(|file| !file.ends_with("pack.ron")) {
            times.extend(best_times(file).into_iter().map(|time| (time, name(file))));
        }
        times.sort();
        let ((median, _), (worst, level)) = (&times[times.len() / 2], &times[times.len() - 1]);
        println!("{}: median {median:.1?}, worst {worst:.1?} on {level}", name(pack));
    }
}
