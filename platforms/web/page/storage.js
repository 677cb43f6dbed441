// Saved progress in localStorage, and asking the browser not to clear it.

import { send } from "./events.js";

const ASKED_KEY = "lightbox.asked-to-persist";

/** @param {string} key */
export function load(key) {
  return localStorage.getItem(key);
}

/** @param {string} key @param {string} value */
export function store(key, value) {
  localStorage.setItem(key, value);
}

/** Only once, because Firefox puts the question to the player. */
export async function keepStorage() {
  try {
    if (load(ASKED_KEY)) return;
    store(ASKED_KEY, "yes");
    const isKept = await navigator.storage?.persist?.();
    // WebKit clears the storage of a site after seven days without a visit, unless it is installed.
    const isWebKit = navigator.vendor.startsWith("Apple");
    if (isWebKit && !isKept && !matchMedia("(display-mode: standalone), (display-mode: fullscreen)").matches) {
      send("storage-at-risk");
    }
  } catch {
    // Storage is blocked, which the game has already said.
  }
}

addEventListener("storage", () => send("storage"));
