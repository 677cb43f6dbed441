//! Links what `src/worker.rs` exports into a WebAssembly program.

use lightbox as _;

fn main() {}
