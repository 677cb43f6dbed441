// Gives the game its last frames when the tab is hidden. It acts only within a frame, and a hidden
// tab gets none, so it could neither stop a Daily's clock nor finish saving.

import { send } from "./events.js";

/** The news needs one frame to arrive, and there may be one under way. */
const LAST_FRAMES = 3;

const [request, cancel] = [requestAnimationFrame.bind(window), cancelAnimationFrame.bind(window)];
/** @type {Map<number, FrameRequestCallback>} */
const waiting = new Map();
let framesOwed = 0;

/** It runs as a microtask, because a page that is being closed gets no further task. */
function runWaiting() {
  if (framesOwed === 0 || waiting.size === 0) return;
  framesOwed--;
  for (const [id, callback] of [...waiting]) {
    cancelAnimationFrame(id);
    callback(performance.now());
  }
}

window.requestAnimationFrame = (callback) => {
  const id = request((time) => waiting.delete(id) && callback(time));
  waiting.set(id, callback);
  if (framesOwed > 0) queueMicrotask(runWaiting);
  return id;
};

window.cancelAnimationFrame = (id) => {
  waiting.delete(id);
  cancel(id);
};

document.addEventListener("visibilitychange", () => {
  framesOwed = document.hidden ? LAST_FRAMES : 0;
  send({ kind: "Visible", value: !document.hidden });
  queueMicrotask(runWaiting);
});
