// Defines `lightbox`, which is all that the game asks of the page, then downloads and starts the game.

import { sounding } from "./audio.js";
import { keepWithinTextureLimit, setFullscreen } from "./canvas.js";
import { download, reveal, showFailure } from "./cover.js";
import { canvas, live } from "./elements.js";
import { listen, pause, send } from "./events.js";
import { copy, openFile, paste, saveFile } from "./exchange.js";
import "./forwarding.js";
import { followHistory, pageUrl, setCanGoBack } from "./history.js";
import "./input.js";
import { showElements } from "./widgets.js";
import { keepStorage, load, store } from "./storage.js";

const probe = document.createElement("canvas").getContext("webgl2");
const reducedMotion = matchMedia("(prefers-reduced-motion)");
reducedMotion.addEventListener("change", () => send("motion"));

const lightbox = {
  /** @param {import("./events.js").Listener} listener */
  listen(listener) {
    listen(listener);
    followHistory();
  },
  ready() {
    reveal();
    // Only now, so that the worker finds the game in the browser's cache. It is refused on plain
    // HTTP and where storage is blocked, and the game then just needs a connection.
    installForOffline().catch(() => {});
  },
  /** @param {string} message */
  fail: (message) => showFailure("page-stopped", message),
  /** @param {string} text */
  announce: (text) => live.replaceChildren(text),
  showElements,
  languages: () => [...navigator.languages],
  /** @param {string} tag */
  setLanguage: (tag) => (document.documentElement.lang = tag),
  // Without it such text is drawn as boxes, and the game goes on.
  fetchLargeFont: () => sendLargeFont().catch(() => {}),
  prefersReducedMotion: () => reducedMotion.matches,
  isAndroid: () => navigator.userAgent.includes("Android"),
  hasFullscreen: () => Boolean(document.fullscreenEnabled),
  // Bloom draws into such a texture.
  hasFloatTextures: () => Boolean(probe?.getExtension("EXT_color_buffer_float")),
  load,
  store,
  keepStorage,
  copy,
  paste,
  saveFile,
  openFile,
  pageUrl,
  setCanGoBack,
  setFullscreen,
  sounding,
  pause,
};

async function sendLargeFont() {
  const response = await fetch("fonts/DroidSansFallback.ttf");
  if (!response.ok) return;
  const bytes = await response.arrayBuffer();
  send("large-font", new Uint8Array(bytes));
  // For the text fields, on a system that has no such font.
  document.fonts.add(await new FontFace("LargeFont", bytes, { unicodeRange: "U+2E80-FFEF" }).load());
  document.body.style.setProperty("--large-font", "LargeFont");
}

async function installForOffline() {
  await navigator.serviceWorker.register("service-worker.js");
}

async function start() {
  if (!probe) return showFailure("page-no-webgl");
  keepWithinTextureLimit(probe.getParameter(probe.MAX_TEXTURE_SIZE));

  const [bindings, wasm] = await Promise.all([
    import(new URL("lightbox.js", import.meta.url).href),
    download(new URL("lightbox_bg.wasm", import.meta.url)),
  ]).catch(() => []);
  if (!wasm) return showFailure();
  await bindings.default({ module_or_path: wasm });
}

canvas.addEventListener("webglcontextlost", () => showFailure("page-graphics-lost"));
// A trap, such as running out of memory, never reaches the game's panic hook.
addEventListener("error", ({ error }) => {
  if (error instanceof WebAssembly.RuntimeError) lightbox.fail(error.message);
});

Object.assign(globalThis, { lightbox });
start().catch((error) => showFailure("page-not-started", String(error)));
