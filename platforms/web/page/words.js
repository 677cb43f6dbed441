// The page's own words, from the `page.ftl` of each language, which the build has put into index.html.

import { load } from "./storage.js";

/** @param {string} tag */
function wordsOf(tag) {
  return document.querySelector(`script[data-words|="${CSS.escape(tag.split("-")[0])}" i]`);
}

/** @returns {string[]} */
function chosenInSettings() {
  try {
    return [JSON.parse(load("lightbox.preferences") ?? "{}").language].filter((tag) => typeof tag === "string");
  } catch {
    return [];
  }
}

/** The language that the game is going to choose. */
export const firstLanguage =
  [...chosenInSettings(), ...navigator.languages].map(wordsOf).find(Boolean)?.getAttribute("data-words") ?? "en";

/** @param {string} id */
export function word(id) {
  const source = wordsOf(document.documentElement.lang)?.textContent ?? "";
  return [...source.matchAll(/^([\w-]+) *= *(.*)$/gm)].find((message) => message[1] === id)?.[2] ?? id;
}

/** @param {string} tag */
export function setLanguage(tag) {
  document.documentElement.lang = tag;
  for (const element of document.querySelectorAll("[data-text]")) element.textContent = word(element.getAttribute("data-text") ?? "");
  for (const element of document.querySelectorAll("[data-label]")) element.ariaLabel = word(element.getAttribute("data-label") ?? "");
}

setLanguage(firstLanguage);
