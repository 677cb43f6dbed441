// Keeps the screen on while the player thinks.

/** @type {Promise<WakeLockSentinel | undefined> | undefined} */
let lock;
let timer = 0;

function release() {
  lock?.then((held) => held?.release());
  lock = undefined;
}

/** @param {number} milliseconds From now. It replaces what was asked before. */
export function stayAwake(milliseconds) {
  clearTimeout(timer);
  if (milliseconds === 0) return release();
  timer = setTimeout(release, milliseconds);
  // It is missing on plain HTTP, and refused in a frame or on a low battery.
  lock ??= navigator.wakeLock?.request("screen").catch(() => undefined);
}

// The browser takes the lock from a hidden tab, so the next move must ask for another.
document.addEventListener("visibilitychange", () => document.hidden && release());
