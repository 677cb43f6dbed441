//! Opens the game.

// No console window beside the game.
#![windows_subsystem = "windows"]

fn main() -> std::process::ExitCode {
    lightbox::run_game()
}
