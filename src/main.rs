//! Opens the game.

// No console window beside the game.
#![cfg_attr(not(debug_assertions), windows_subsystem = "windows")]

fn main() -> std::process::ExitCode {
    lightbox::run_game()
}
