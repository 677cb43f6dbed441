//! A board as text, with its beams drawn in.

use std::io::{self, Write};

use anstyle::{AnsiColor, Style};

use super::{BAD, printable};
use crate::puzzle::{Board, Change, Heading, Hue, Hues, Level, Piece, Pos, Trace};
use crate::text::{english, say};

/// Draws the level with `changes` made and underlined, and gives the light on it.
pub fn draw(out: &mut impl Write, level: &Level, changes: &[Change]) -> io::Result<Trace> {
    let board = level.board.with_changes(changes);
    let trace = Trace::of(&board);
    let bold = Style::new().bold();
    let width = board.cells().map(|(_, piece)| piece.to_string().len() + 1).fold(3, usize::max);
    let columns: String = (0..board.width()).map(|x| format!("{x:<width$}")).collect();
    writeln!(
        out,
        "{bold}{}{bold:#}\n\n    {DIM}{}{DIM:#}",
        printable(&level.name_and_maker().replace('\n', " ")),
        columns.trim_end()
    )?;
    for y in 0..board.height() {
        let mut line = String::new();
        for at in (0..board.width()).map(|x| Pos::new(x, y)) {
            let (glyph, mut style) = cell(&board, &trace, at);
            if changes.iter().any(|change| change.at == at) {
                style = style.bold().underline();
            }
            let gap = width - glyph.chars().count();
            line += &format!("{style}{glyph}{style:#}{}", between(&board, &trace, at, gap));
        }
        writeln!(out, "{DIM}{y:>2}{DIM:#}  {}", line.trim_end())?;
    }
    if !level.tray.is_empty() {
        writeln!(out, "\n    {}", english(say!("cli-tray", tokens = level.tray.to_string())))?;
    }
    writeln!(out)?;
    Ok(trace)
}

const DIM: Style = Style::new().dimmed();

fn cell(board: &Board, trace: &Trace, at: Pos) -> (String, Style) {
    let (piece, light) = (board[at], trace.hues_at(at));
    let crosses = |heading: Heading| {
        [heading, heading.reversed()].iter().any(|&way| entering(trace, at, way).next().is_some())
    };
    let glyph = match (piece, crosses(Heading::Right), crosses(Heading::Down)) {
        (Piece::Floor | Piece::NoPlace, true, true) => "┼".into(),
        (Piece::Floor | Piece::NoPlace, true, false) => "─".into(),
        (Piece::Floor | Piece::NoPlace, false, true) => "│".into(),
        _ => piece.to_string(),
    };
    let style = match piece {
        Piece::Floor | Piece::NoPlace => colour(light),
        Piece::Laser(_, hue) | Piece::TurnableLaser(_, hue) | Piece::Filter(hue) => {
            colour(Hues::NONE.with(hue)).bold()
        }
        Piece::Target(needs) if trace.is_lit(at) => colour(needs.with(Hue::White)).invert(),
        Piece::Target(needs) => colour(needs.with(Hue::White)),
        Piece::Sensor if !light.is_empty() => BAD.invert(),
        Piece::Switch(_) if !light.is_empty() => Style::new().invert(),
        Piece::Gate(_) if !trace.is_shut(piece) => DIM,
        _ => Style::new(),
    };
    (glyph, style)
}

/// Draws the gap to the right of a cell, with any light that crosses it.
fn between(board: &Board, trace: &Trace, at: Pos, gap: usize) -> String {
    let Some(next) = board.step(at, Heading::Right) else { return String::new() };
    let light: Hues =
        entering(trace, next, Heading::Right).chain(entering(trace, at, Heading::Left)).collect();
    let style = colour(light);
    if light.is_empty() {
        " ".repeat(gap)
    } else {
        format!("{style}{}{style:#}", "─".repeat(gap))
    }
}

fn entering(trace: &Trace, at: Pos, heading: Heading) -> impl Iterator<Item = Hue> {
    Hue::ALL.into_iter().filter(move |&hue| trace.enters(at, heading, hue))
}

/// White keeps the terminal's own colour, which shows on any background.
fn colour(light: Hues) -> Style {
    match light.iter().filter(|&hue| hue != Hue::White).collect() {
        _ if light.is_empty() => DIM,
        Hues::RED => AnsiColor::Red.on_default(),
        Hues::GREEN => AnsiColor::Green.on_default(),
        Hues::BLUE => AnsiColor::Blue.on_default(),
        Hues::YELLOW => AnsiColor::Yellow.on_default(),
        Hues::MAGENTA => AnsiColor::Magenta.on_default(),
        Hues::CYAN => AnsiColor::Cyan.on_default(),
        _ => Style::new(),
    }
}
