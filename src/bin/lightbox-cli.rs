//! The level maker's tool.

fn main() -> std::process::ExitCode {
    lightbox::run_cli()
}
