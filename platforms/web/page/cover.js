// The cover over the canvas: download progress at first, and a failure if there ever is one.

import { element, surface } from "./elements.js";
import { takeFocus } from "./widgets.js";
import { word } from "./words.js";

const progress = element("progress", HTMLProgressElement);
const failure = element("failure", HTMLElement);

/** It names the type itself, which not every host sends. @param {ReadableStream | null} bytes */
export function compile(bytes) {
  return WebAssembly.compileStreaming(new Response(bytes, { headers: { "Content-Type": "application/wasm" } }));
}

/**
 * Fetches the game and compiles it as it arrives, moving the progress bar. The bar's maximum is
 * stamped in at build time, because a compressing host's Content-Length is not the number of bytes
 * that are read.
 * @param {URL} url
 */
export async function download(url) {
  const response = await fetch(url);
  if (!response.ok || !response.body) throw new Error(`${url}: ${response.status}`);
  const [counted, compiled] = response.body.tee();
  const module = compile(compiled);
  // A download that breaks off fails this too, and is the one to report.
  module.catch(() => {});
  let bytes = 0;
  await counted.pipeTo(new WritableStream({ write: (chunk) => void (progress.value = bytes += chunk.length) }));
  if (bytes !== progress.max) throw new Error(`${url} is not this build's.`);
  element("ring", HTMLElement).classList.add("lit");
  return { module };
}

export function reveal() {
  document.body.dataset.ready = "";
  takeFocus();
}

/**
 * Shows the first failure only: later ones are its consequences.
 * @param {string} [reason] The id of a message. Left out for a failed download.
 * @param {string} [detail]
 */
export function showFailure(reason = "page-not-downloaded", detail = "") {
  if (!failure.hidden) return;
  element("reason", HTMLElement).textContent = word(reason);
  element("detail", HTMLElement).textContent = detail;
  failure.hidden = false;
  surface.inert = true;
  failure.querySelector("button")?.focus({ preventScroll: true });
}
