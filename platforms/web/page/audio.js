// Runs the game's AudioContext only while there may be something to hear. The audio backend would
// start it before the browser allows that, and then mix silence for ever.

const REST_AFTER_MS = 4000;

/** @type {{ wake(): Promise<void>, suspend(): Promise<void> } | undefined} */
let context;
let restTimer = 0;
let restsAt = 0;

/** Both this and `sounding` ignore a refusal: without a sound device the game just plays. */
function rest() {
  restsAt = 0;
  context?.suspend().catch(() => {});
}

/** @param {number} [millis] How long the sound may last. */
export function sounding(millis = 0) {
  if (document.hidden || navigator.userActivation?.hasBeenActive === false) return;
  context?.wake().catch(() => {});
  restsAt = Math.max(restsAt, performance.now() + millis + REST_AFTER_MS);
  clearTimeout(restTimer);
  restTimer = setTimeout(rest, restsAt - performance.now());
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
for (const gesture of ["pointerup", "touchend", "keydown"]) addEventListener(gesture, () => sounding(), true);
document.addEventListener("visibilitychange", rest);
