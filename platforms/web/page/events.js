// Carries events to the game.

/** @typedef {import("../messages").PageEvent} PageEvent */
/** @typedef {(event: PageEvent) => void} Listener */

const DATE_POLL_MS = 2000;

/** @type {(listener: Listener) => void} */
export let listen;
/** @type {Promise<Listener>} */
const listening = new Promise((resolve) => (listen = resolve));

/**
 * Events wait for a listener, keep their order, and never arrive inside a call from the game.
 * @param {PageEvent} event
 */
export function send(event) {
  listening.then((listener) => listener(event));
}

let today = new Date().toDateString();
let datePoll = 0;

function checkDate() {
  const now = new Date().toDateString();
  if (now !== today) send({ kind: "Wake" });
  today = now;
}

/** It polls, because a timer set for midnight would miss a sleep or a change of time zone. */
function watchDateWhileVisible() {
  clearInterval(datePoll);
  if (!document.hidden) datePoll = setInterval(checkDate, DATE_POLL_MS);
}

watchDateWhileVisible();
document.addEventListener("visibilitychange", () => {
  checkDate();
  watchDateWhileVisible();
});
