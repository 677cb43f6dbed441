// Defines `lightbox`, through which the game and the page exchange messages, then downloads and starts the game.

import { home, linkAddress } from "./address.js";
import { directMusic, playEffect } from "./audio.js";
import { stayAwake } from "./awake.js";
import { keepWithinTextureLimit, setFullscreen } from "./canvas.js";
import { loadCore } from "./core.js";
import { download, reveal, showFailure } from "./cover.js";
import { canvas } from "./elements.js";
import { listen, send } from "./events.js";
import { copy, openFile, paste, saveFile, saveFrom, share } from "./exchange.js";
import "./forwarding.js";
import "./frames.js";
import { followHistory, setCanGoBack } from "./history.js";
import "./input.js";
import { fetchLanguage, fetchLargeFont, sendDailies, sendLanguage } from "./on-demand.js";
import { ask } from "./questions.js";
import { announce } from "./speech.js";
import { showElements } from "./widgets.js";
import { keepStorage } from "./storage.js";
import { firstLanguage, useLanguage } from "./words.js";

let hasFloatTextures = false;
const reducedMotion = matchMedia("(prefers-reduced-motion)");
reducedMotion.addEventListener("change", () => send({ kind: "ReducedMotion", value: reducedMotion.matches }));

const lightbox = {
  /**
   * @param {import("./events.js").Listener} listener
   * @returns {import("../messages").Browser}
   */
  connect(listener) {
    listen(listener);
    followHistory();
    return {
      languages: [...navigator.languages],
      pageUrl: linkAddress(),
      prefersReducedMotion: reducedMotion.matches,
      isAndroid: navigator.userAgent.includes("Android"),
      isTouchOnly: matchMedia("(pointer: coarse)").matches && !matchMedia("(any-pointer: fine)").matches,
      hasFullscreen: Boolean(document.fullscreenEnabled),
      hasShareSheet: "share" in navigator,
      hasFloatTextures,
    };
  },
  serve,
  ask,
};

/** @param {import("../messages").Request} request */
function serve(request) {
  switch (request.kind) {
    case "Ready":
      reveal();
      // Only now does the worker find the game in the browser's cache. It is refused on plain HTTP
      // and where storage is blocked, and the game then just needs a connection.
      return installForOffline().catch(() => {});
    case "Fail":
      return showFailure("page-stopped", request.value);
    case "ShowElements":
      // In a task of its own, to keep the frame's short.
      return setTimeout(showElements, 0, request.value.elements, request.value.focus);
    case "Announce":
      return announce(request.value);
    case "FetchLanguage":
      return sendLanguage(request.value);
    case "FetchDailies":
      return sendDailies(request.value);
    case "UseLanguage":
      return useLanguage(request.value);
    case "TextScale":
      return document.body.style.setProperty("--text-scale", String(request.value));
    case "LargeFont":
      // Without it such text is drawn as boxes, and the game goes on.
      return fetchLargeFont().catch(() => {});
    case "KeepStorage":
      return keepStorage();
    case "Copy":
      return copy(request.value);
    case "Share":
      return share(request.value);
    case "Paste":
      return paste();
    case "SaveFile":
      return saveFile(request.value.name, request.value.contents);
    case "Notices":
      return saveFrom("LICENSE-dependencies.txt");
    case "OpenFile":
      return openFile();
    case "CanGoBack":
      return setCanGoBack(request.value);
    case "Fullscreen":
      return setFullscreen(request.value);
    case "StayAwake":
      return stayAwake(1000 * request.value);
    case "Effect":
      return playEffect(request.value);
    case "Music":
      return directMusic(request.value);
    default:
      // The type check fails here on a request that has no case.
      return /** @satisfies {never} */ (request);
  }
}

function probeGraphics() {
  const probe = document.createElement("canvas").getContext("webgl2");
  if (!probe) return undefined;
  const textureLimit = probe.getParameter(probe.MAX_TEXTURE_SIZE);
  // Bloom draws into such a texture.
  return { textureLimit, hasFloatTextures: Boolean(probe.getExtension("EXT_color_buffer_float")) };
}

/** @param {unknown} error */
function reportTrap(error) {
  if (error instanceof WebAssembly.RuntimeError) showFailure("page-stopped", error.message);
}

async function installForOffline() {
  await navigator.serviceWorker.register(`service-worker.js?${new URLSearchParams({ home })}`);
}

async function start() {
  // It comes beside the game's own download. The game makes the choice, and reports a failure.
  if (firstLanguage !== "en") fetchLanguage(firstLanguage).catch(() => {});

  const [bindings, wasm] = await Promise.all([
    import(new URL("lightbox.js", import.meta.url).href),
    download(new URL("lightbox_bg.wasm", import.meta.url)),
  ]).catch(() => []);
  if (!wasm) return showFailure();
  // Any sooner, it would wait for the cover to be drawn, and hold up the download.
  const graphics = probeGraphics();
  if (!graphics) return showFailure("page-no-webgl");
  keepWithinTextureLimit(graphics.textureLimit);
  hasFloatTextures = graphics.hasFloatTextures;
  // The connection is idle while the game starts.
  loadCore();
  await bindings.default({ module_or_path: await wasm.module });
}

canvas.addEventListener("webglcontextlost", () => showFailure("page-graphics-lost"));
// A panic is a trap, as is running out of memory. In a task it rejects a promise.
addEventListener("error", ({ error }) => reportTrap(error));
addEventListener("unhandledrejection", ({ reason }) => reportTrap(reason));

Object.assign(globalThis, { lightbox });
start().catch((error) => showFailure("page-not-started", String(error)));
