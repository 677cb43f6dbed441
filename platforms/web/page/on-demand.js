// Languages, Dailies and the large font, which are fetched when they are first used and then work offline.

import { home } from "./address.js";
import { send } from "./events.js";
import { offerReload } from "./exchange.js";

const LARGE_FONT_LETTER = /[\u2e80-\uffef]/;
/** A download that brings nothing for this long has stalled. */
const LONGEST_SILENCE_MS = 15_000;

/** The page keeps these itself, because on a first visit it has no service worker yet. */
async function openCache() {
  return caches.open(`lightbox on demand ${home}`);
}

/** @param {URL | string} url @param {RequestCache} [cache] */
async function download(url, cache) {
  const stall = new AbortController();
  let timer = 0;
  const wait = () => {
    clearTimeout(timer);
    timer = setTimeout(() => stall.abort(), LONGEST_SILENCE_MS);
  };
  wait();
  const response = await fetch(url, { cache, signal: stall.signal });
  if (!response.ok) throw new Error(`${url}: ${response.status}`);
  const watch = new TransformStream({ transform: (chunk, out) => (wait(), out.enqueue(chunk)) });
  return new Response(response.body?.pipeThrough(watch), { headers: response.headers }).blob();
}

/** @param {URL} url */
async function fetchAndKeep(url) {
  const cache = await openCache().catch(() => undefined);
  const kept = await cache?.match(url, { ignoreVary: true });
  if (kept) return kept;
  // The same file of an earlier build is better than none.
  const name = url.pathname.slice(url.pathname.lastIndexOf("/"));
  const older = (await cache?.keys())?.find((request) => request.url.endsWith(name));
  const file = await download(url).catch(() => undefined);
  // Some hosts answer with their front page for a file that they lack.
  if (!file || file.type.includes("html")) {
    return (older && (await cache?.match(older))) ?? Promise.reject(new Error(`${url} is not to be had.`));
  }
  await cache
    ?.put(url, new Response(file))
    .then(() => older && cache.delete(older))
    .catch(() => {});
  return new Response(file);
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
  send({ kind: "LargeFont", value: new Uint8Array(bytes) });
  // The text fields need it too, on a system that has no such font.
  document.fonts.add(await new FontFace("LargeFont", bytes, { unicodeRange: "U+2E80-FFEF" }).load());
  document.body.style.setProperty("--large-font", "LargeFont");
});

/** Gives a language's Fluent source, once its font has arrived too. */
export const fetchLanguage = once(async (tag) => {
  const source = await (await fetchAndKeep(new URL(`locales/${tag}.ftl`, import.meta.url))).text();
  if (LARGE_FONT_LETTER.test(source)) await fetchLargeFont();
  return source;
});

/** @param {string} name */
export async function sendDailies(name) {
  const response = await fetchAndKeep(new URL(`../dailies/${name}`, import.meta.url)).catch(() => undefined);
  send({ kind: "Dailies", value: { name, file: (await response?.text()) ?? null } });
}

/** Whether the host has replaced this build, and with it the files that this page would fetch. */
async function isOutdated() {
  const page = await (await download("index.html", "no-cache")).text();
  const newest = page.match(/build-\d+/)?.[0];
  return newest !== undefined && !import.meta.url.includes(`/${newest}/`);
}

/** @param {string} tag */
export async function sendLanguage(tag) {
  /** @type {import("../messages").Fetched} */
  let fetched;
  try {
    fetched = { Source: await fetchLanguage(tag) };
  } catch {
    fetched = (await isOutdated().catch(() => false)) ? "NeedsReload" : "Missing";
  }
  if (fetched === "NeedsReload") offerReload();
  send({ kind: "Language", value: { tag, fetched } });
}
