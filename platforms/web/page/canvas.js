// Sizes the canvas: one pixel of it for each of the screen's, as far as the GPU allows.

import { element } from "./elements.js";
import { send } from "./events.js";

const area = element("safe-area", HTMLElement);

/**
 * Past the limit, lays the canvas out smaller and stretches it over the page.
 * @param {number} limit The longest side of a texture, in pixels.
 */
export function keepWithinTextureLimit(limit) {
  const fit = () => {
    const { width, height } = area.getBoundingClientRect();
    const stretch = (Math.max(width, height) * devicePixelRatio) / limit;
    area.style.setProperty("--stretch", String(Math.max(1, stretch)));
  };
  const watchPixelRatio = () => {
    fit();
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", watchPixelRatio, { once: true });
  };
  // These events come before the frame's resize observers, so the game never sees too large a size.
  addEventListener("resize", fit);
  watchPixelRatio();
}

/** Whether full screen was refused for want of a gesture, and is to be tried again at the next. */
let awaitsGesture = false;

/** @param {boolean} wanted */
export function setFullscreen(wanted) {
  awaitsGesture = false;
  if (!document.fullscreenEnabled || wanted === Boolean(document.fullscreenElement)) return;
  const hasGesture = navigator.userActivation?.isActive;
  const change = wanted ? document.documentElement.requestFullscreen() : document.exitFullscreen();
  change.catch(() => (hasGesture ? reportWindowed() : (awaitsGesture = wanted)));
}

function reportWindowed() {
  // Leaving the page ends full screen too, and that is not the player's choice.
  if (!document.fullscreenElement && !document.hidden) send({ kind: "LeftFullscreen" });
}

document.addEventListener("fullscreenchange", reportWindowed);
for (const gesture of ["pointerup", "keyup"]) addEventListener(gesture, () => awaitsGesture && setFullscreen(true));

// The game takes its size from this property and scales pointer positions by devicePixelRatio.
// Chromium's device emulation changes only the latter, which would blur the game and misplace taps.
const EXACT_SIZE = "devicePixelContentBoxSize";
const measure = Object.getOwnPropertyDescriptor(ResizeObserverEntry.prototype, EXACT_SIZE)?.get;
if (measure) {
  Object.defineProperty(ResizeObserverEntry.prototype, EXACT_SIZE, {
    /** @this {ResizeObserverEntry} */
    get() {
      const measured = measure.call(this);
      const inlineSize = Math.round(this.contentRect.width * devicePixelRatio);
      const blockSize = Math.round(this.contentRect.height * devicePixelRatio);
      return Math.abs(measured[0].inlineSize - inlineSize) <= 1 ? measured : [{ inlineSize, blockSize }];
    },
  });
}
