//! How long `lightbox-cli generate` takes. The worst seed matters as much as the typical one, so
//! this prints both where criterion would give a mean.

use std::process::Command;
use std::time::{Duration, Instant};

const SEEDS: usize = 100;

fn time(kind: &str, difficulty: u8, seed: usize) -> Duration {
    let options = format!("generate --kind {kind} --difficulty {difficulty} --seed {seed}");
    let began = Instant::now();
    let output = Command::new(env!("CARGO_BIN_EXE_lightbox-cli")).args(options.split(' ')).output();
    assert!(output.unwrap().status.success());
    began.elapsed()
}

fn main() {
    for kind in ["turn", "place", "mixed"] {
        for difficulty in 1..=5 {
            let mut times: Vec<_> = (0..SEEDS).map(|seed| time(kind, difficulty, seed)).collect();
            times.sort();
            let (median, worst) = (times[SEEDS / 2], times[SEEDS - 1]);
            println!("{kind} {difficulty}: median {median:.1?}, worst {worst:.1?}");
        }
    }
}
