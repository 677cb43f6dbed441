// Defines `lightbox`, which is all that the game asks of the page, then downloads and starts the game.

import { sounding } from "./audio.js";
import { keepWithinTextureLimit, setFullscreen } from "./canvas.js";
import { download, reveal, showFailure } from "./cover.js";
import { canvas } from "./elements.js";
import { listen, pause, send } from "./events.js";
import { copy, openFile, paste, saveFile } from "./exchange.js";
import "./forwarding.js";
import { followHistory, pageUrl, setCanGoBack } from "./history.js";
import "./input.js";
import { fetchLanguage, fetchLargeFont } from "./on-demand.js";
import { announce } from "./speech.js";
import { showElements } from "./widgets.js";
import { keepStorage, load, store } from "./storage.js";
import { firstLanguage, setLanguage } from "./words.js";

const graphics = probeGraphics();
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
  announce,
  showElements,
  languages: () => [...navigator.languages],
  setLanguage,
  fetchLanguage,
  // Without it such text is drawn as boxes, and the game goes on.
  fetchLargeFont: () => fetchLargeFont().catch(() => {}),
  prefersReducedMotion: () => reducedMotion.matches,
  isAndroid: () => navigator.userAgent.includes("Android"),
  hasFullscreen: () => Boolean(document.fullscreenEnabled),
  hasFloatTextures: () => Boolean(graphics?.hasFloatTextures),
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

function probeGraphics() {
  const probe = document.createElement("canvas").getContext("webgl2");
  if (!probe) return undefined;
  const textureLimit = probe.getParameter(probe.MAX_TEXTURE_SIZE);
  // Bloom draws into such a texture.
  return { textureLimit, hasFloatTextures: Boolean(probe.getExtension("EXT_color_buffer_float")) };
}

/** @param {unknown} error */
function reportTrap(error) {
  if (error instanceof WebAssembly.RuntimeError) lightbox.fail(error.message);
}

async function installForOffline() {
  await navigator.serviceWorker.register("service-worker.js");
}

async function start() {
  if (!graphics) return showFailure("page-no-webgl");
  keepWithinTextureLimit(graphics.textureLimit);
  // Beside the game's own download. The game asks again, and reports a failure.
  if (firstLanguage !== "en") fetchLanguage(firstLanguage).catch(() => {});

  const [bindings, wasm] = await Promise.all([
    import(new URL("lightbox.js", import.meta.url).href),
    download(new URL("lightbox_bg.wasm", import.meta.url)),
  ]).catch(() => []);
  if (!wasm) return showFailure();
  await bindings.default({ module_or_path: await wasm.module });
}

canvas.addEventListener("webglcontextlost", () => showFailure("page-graphics-lost"));
// A panic is a trap, as is running out of memory. In a task it rejects a promise.
addEventListener("error", ({ error }) => reportTrap(error));
addEventListener("unhandledrejection", ({ reason }) => reportTrap(reason));

Object.assign(globalThis, { lightbox });
start().catch((error) => showFailure("page-not-started", String(error)));
