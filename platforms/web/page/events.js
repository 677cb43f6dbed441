// Carries events to the game, and gives its long computations their turns.

/** @typedef {"back" | "text" | "file" | "storage" | "hidden" | "shown" | "wake" | "new-day" | "copied" | "copy-failed" | "storage-at-risk" | "left-fullscreen" | "motion" | "large-font" | Request} Kind */
/** @typedef {"click" | "focus" | "edit" | "scroll"} Request What was done to a widget's element. */
/** @typedef {(kind: Kind, payload: string | Uint8Array) => void} Listener */

const DATE_POLL_MS = 2000;

/** @type {(listener: Listener) => void} */
export let listen;
/** @type {Promise<Listener>} */
const listening = new Promise((resolve) => (listen = resolve));

/** @type {(() => void)[]} */
const paused = [];
const turns = new MessageChannel();

/**
 * Events wait for a listener, keep their order, and never arrive inside a call from the game.
 * @param {Kind} kind
 * @param {string | Uint8Array} [payload]
 */
export function send(kind, payload = "") {
  listening.then((listener) => listener(kind, payload));
}

/**
 * Resolves in a later task of a visible tab. A message, unlike a timeout, has no least delay.
 * @returns {Promise<void>}
 */
export function pause() {
  turns.port2.postMessage(null);
  return new Promise((resolve) => paused.push(resolve));
}

function resumePaused() {
  if (!document.hidden) paused.splice(0).forEach((resume) => resume());
}

turns.port1.onmessage = resumePaused;

let today = new Date().toDateString();
let datePoll = 0;

function checkDate() {
  const now = new Date().toDateString();
  if (now !== today) send("new-day");
  today = now;
}

/** By looking, because a timer set for midnight would miss a sleep or a change of time zone. */
function watchDateWhileVisible() {
  clearInterval(datePoll);
  if (!document.hidden) datePoll = setInterval(checkDate, DATE_POLL_MS);
}

watchDateWhileVisible();
document.addEventListener("visibilitychange", () => {
  send(document.hidden ? "hidden" : "shown");
  resumePaused();
  checkDate();
  watchDateWhileVisible();
});
