//! Follows the first suggestion of `lightbox-cli suggest --aim unique` on random boards with several
//! solutions, and counts those that become unique within three edits.

use std::io::Write;
use std::process::{Command, Stdio};
use std::time::Instant;

use oorandom::Rand32;
use serde_json::Value;

const BOARDS: usize = 100;
/// A piece is as common as it is often listed.
const PIECES: &str = r"# # # / \ / \ [/] [\] + * h/ fr ! x";

fn cli(args: &[&str], level: &str) -> Value {
    let mut command = Command::new(env!("CARGO_BIN_EXE_lightbox-cli"));
    command
        .args(args)
        .args(["-", "--json"])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::null());
    let mut child = command.spawn().unwrap();
    child.stdin.take().unwrap().write_all(level.as_bytes()).unwrap();
    // A random board may have no target left, which the tool refuses.
    serde_json::from_slice(&child.wait_with_output().unwrap().stdout).unwrap_or_default()
}

fn random_level(dice: &mut Rand32) -> String {
    let pieces: Vec<&str> = PIECES.split(' ').collect();
    let mut roll = |from: usize, to: usize| dice.rand_range(from as u32..to as u32 + 1) as usize;
    let (width, height) = (roll(5, 9), roll(5, 9));
    let mut cells = vec!["."; width * height];
    let mut wanted: Vec<&str> =
        (0..roll(2, width * height / 5)).map(|_| pieces[roll(0, pieces.len() - 1)]).collect();
    wanted.extend((0..roll(1, 3)).map(|_| "o"));
    wanted.extend((0..roll(1, 2)).map(|_| [">", "<", "^", "v"][roll(0, 3)]));
    wanted.into_iter().for_each(|piece| cells[roll(0, width * height - 1)] = piece);
    let rows: Vec<String> = cells.chunks(width).map(|row| row.join(" ")).collect();
    format!("(name: \"Random\", mirrors: {}, board: r\"{}\")", roll(0, 5), rows.join("\n"))
}

fn main() {
    let seed = std::env::var("SEED").map_or(1, |seed| seed.parse().unwrap());
    let mut dice = Rand32::new(seed);
    let levels = std::iter::repeat_with(|| random_level(&mut dice));
    let (mut reached, mut seconds) = ([0; 3], Vec::new());
    for mut level in levels.filter(|level| cli(&["solve"], level)["unique"] == false).take(BOARDS) {
        for (edit, reached) in reached.iter_mut().enumerate() {
            let start = Instant::now();
            let first = cli(&["suggest", "--aim", "unique"], &level)["suggestions"][0].clone();
            seconds.extend((edit == 0).then(|| start.elapsed().as_secs_f32()));
            let Some(edited) = first["level"].as_str() else { break };
            if first["unique"] == true {
                *reached += 1;
                break;
            }
            level = edited.into();
        }
    }
    seconds.sort_by(f32::total_cmp);
    println!("Of {BOARDS} boards, unique after one, two and three edits: {reached:?}");
    println!(
        "First suggestion: median {:.3} s, worst {:.3} s",
        seconds[BOARDS / 2],
        seconds[BOARDS - 1]
    );
}
