// The address bar and the Back button: opens level links, and keeps a history entry of the game's
// own while it is past its title screen, so that Back goes one screen back.

import { send } from "./events.js";

// A frame shares its history with the page around it, which is not the game's to move.
const framed = window !== window.top;

export let canGoBack = false;
/** How many entries lie between this one and the first. Each remembers its own, for reloads. */
let depth = history.state?.depth ?? 0;
/** Whether the page has asked the browser to move in the history, and awaits it. */
let moving = false;

/** @param {boolean} value */
export function setCanGoBack(value) {
  canGoBack = value;
  settle();
}

/** Begins once the game runs, so that a link survives a failed download and its reload. */
export function followHistory() {
  takeLink();
  settle();
  addEventListener("popstate", () => {
    // An entry without a state is new: the player has followed a link to a fragment.
    const arrived = history.state?.depth ?? depth + 1;
    const pressedBack = arrived < depth && !moving && !framed;
    depth = arrived;
    moving = false;
    takeLink();
    if (pressedBack) send({ kind: "Back" });
    // Chromium's Back skips entries that were pushed without a gesture, so return to the old one.
    if (pressedBack && canGoBack && depth === 0) move(1);
    else settle();
  });
}

/** Passes on a level link, and drops it from the address so that a reload does not reopen it. */
function takeLink() {
  // A chat or a redirect may have escaped the `=`, or more, and the game reads through that.
  if (/level|daily|LB[KP]?\d/i.test(location.hash)) send({ kind: "Text", value: location.href });
  history.replaceState({ depth }, "", location.href.split("#")[0]);
}

function settle() {
  if (framed || moving) return;
  if (canGoBack && depth === 0) history.pushState({ depth: ++depth }, "");
  else if (!canGoBack && depth > 0) move(-depth);
}

/** @param {number} entries */
function move(entries) {
  moving = true;
  history.go(entries);
}
