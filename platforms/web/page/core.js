// The game's second program, which searches and makes sound. The first screen does not wait for it.

import { compile, showFailure } from "./cover.js";
import init from "./lightbox-worker.js";

/** @type {(module: WebAssembly.Module) => void} */
let provide;
/** It resolves once the program runs on this thread, and can be sent to others. @type {Promise<WebAssembly.Module>} */
export const core = new Promise((resolve) => (provide = resolve));

export async function loadCore() {
  try {
    const response = await fetch(new URL("lightbox-worker_bg.wasm", import.meta.url));
    const module = await compile(response.body);
    await init({ module_or_path: module });
    provide(module);
  } catch {
    showFailure();
  }
}
