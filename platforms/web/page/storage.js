// The browser's storage: news of other tabs' saves, and asking the browser not to clear it.

import { send } from "./events.js";

const ASKED_KEY = "lightbox.asked-to-persist";

/** It asks only once, because Firefox puts the question to the player. */
export async function keepStorage() {
  try {
    if (localStorage.getItem(ASKED_KEY)) return;
    localStorage.setItem(ASKED_KEY, "yes");
    const isKept = await navigator.storage?.persist?.();
    // WebKit clears the storage of a site after seven days without a visit, unless it is installed.
    const isWebKit = navigator.vendor.startsWith("Apple");
    if (isWebKit && !isKept && !matchMedia("(display-mode: standalone), (display-mode: fullscreen)").matches) {
      send({ kind: "StorageAtRisk" });
    }
  } catch {
    // Storage is blocked, which the game has already said.
  }
}

addEventListener("storage", () => send({ kind: "StoreChanged" }));
