// The live region, through which screen readers hear the game.

import { live } from "./elements.js";

/** A screen reader may fetch a line after the next has come, so each is an element that stays a while. */
const LINES_KEPT = 3;

/** @param {string} text */
export function announce(text) {
  live.append(Object.assign(document.createElement("p"), { textContent: text }));
  if (live.children.length > LINES_KEPT) live.children[0].remove();
}
