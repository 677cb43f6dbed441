// Languages and the large font, which are fetched when they are first used and then work offline.

import { send } from "./events.js";

const LARGE_FONT_LETTER = /[\u2e80-\uffef]/;

/** The page keeps these itself, because on a first visit it has no service worker yet. */
async function openCache() {
  return caches.open(`lightbox on demand ${new URL(".", location.href)}`);
}

/** @param {URL} url */
async function fetchAndKeep(url) {
  const cache = await openCache().catch(() => undefined);
  const kept = await cache?.match(url, { ignoreVary: true });
  if (kept) return kept;

  // The same file of an earlier build, which is better than none.
  const name = url.pathname.slice(url.pathname.lastIndexOf("/"));
  const older = (await cache?.keys())?.find((request) => request.url.endsWith(name));
  const response = await fetch(url).catch(() => undefined);
  // Some hosts answer with their front page for a file that they lack.
  if (!response?.ok || response.headers.get("Content-Type")?.includes("html")) {
    return (older && (await cache?.match(older))) ?? Promise.reject(new Error(`${url} is not to be had.`));
  }
  await cache
    ?.put(url, response.clone())
    .then(() => older && cache.delete(older))
    .catch(() => {});
  return response;
}

/**
 * Makes one request for each name, and another only after a failure.
 * @template T
 * @param {(name: string) => Promise<T>} load
 */
function once(load) {
  /** @type {Map<string, Promise<T>>} */
  const loading = new Map();
  return (name = "") => {
    const promise = loading.get(name) ?? load(name);
    loading.set(name, promise);
    promise.catch(() => loading.delete(name));
    return promise;
  };
}

export const fetchLargeFont = once(async () => {
  const bytes = await (await fetchAndKeep(new URL("../fonts/DroidSansFallback.ttf", import.meta.url))).arrayBuffer();
  send("large-font", new Uint8Array(bytes));
  // For the text fields, on a system that has no such font.
  document.fonts.add(await new FontFace("LargeFont", bytes, { unicodeRange: "U+2E80-FFEF" }).load());
  document.body.style.setProperty("--large-font", "LargeFont");
});

/** Its Fluent source, once its font has arrived too. */
export const fetchLanguage = once(async (tag) => {
  const source = await (await fetchAndKeep(new URL(`locales/${tag}.ftl`, import.meta.url))).text();
  if (LARGE_FONT_LETTER.test(source)) await fetchLargeFont();
  return source;
});
