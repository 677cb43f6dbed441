// Runs the game's AudioContext only while there may be something to hear. The audio backend would
// start it before the browser allows that, and then mix silence for ever.

const REST_AFTER_MS = 4000;

/** @type {{ wake(): Promise<void>, suspend(): Promise<void> } | undefined} */
let context;
let restTimer = 0;

/** Both this and `sounding` ignore a refusal: without a sound device the game just plays. */
function rest() {
  context?.suspend().catch(() => {});
}

export function sounding() {
  if (document.hidden || navigator.userActivation?.hasBeenActive === false) return;
  context?.wake().catch(() => {});
  clearTimeout(restTimer);
  restTimer = setTimeout(rest, REST_AFTER_MS);
}

// The backend keeps its context to itself, so it is handed this class to make it from.
globalThis.AudioContext &&= class extends AudioContext {
  /** @param {AudioContextOptions} [options] */
  constructor(options) {
    super(options);
    context = this;
    rest();
  }

  async resume() {}

  wake() {
    return super.resume();
  }
};

// Safari lets sound start only inside a gesture's own handler, and the game answers a frame later.
for (const gesture of ["pointerup", "touchend", "keydown"]) addEventListener(gesture, sounding, true);
document.addEventListener("visibilitychange", rest);
