// The widgets lie over the canvas and hold the focus, and the game listens to the canvas. This passes events on.

import { canvas, isField, widgets, surface } from "./elements.js";
import { isSimulated, takeFocus } from "./widgets.js";

// The game knows what is under a pointer, and tells a tap from a drag or a long press.
for (const type of /** @type {const} */ (["pointerdown", "pointermove", "pointerup", "pointercancel"])) {
  widgets.addEventListener(type, (event) => {
    if (type !== "pointermove" && (isField(event.target) || isSimulated(event))) return;
    const copy = new PointerEvent(type, event);
    // The game's window library reads moves only from this list.
    copy.getCoalescedEvents = () => [copy];
    canvas.dispatchEvent(copy);
  });
}
widgets.addEventListener("pointerleave", (event) => canvas.dispatchEvent(new PointerEvent("pointerout", event)));
widgets.addEventListener("wheel", (event) => canvas.dispatchEvent(new WheelEvent("wheel", event)), { passive: true });
for (const type of /** @type {const} */ (["keydown", "keyup"])) {
  widgets.addEventListener(type, (event) => canvas.dispatchEvent(new KeyboardEvent(type, event)));
}

// The game moves the focus when a press has turned out to be a tap.
widgets.addEventListener("mousedown", (event) => isField(event.target) || event.preventDefault());
surface.addEventListener("pointerdown", (event) => {
  if (event.isTrusted && !isField(event.target) && !(document.hasFocus() && surface.contains(document.activeElement))) takeFocus();
});

// To the game, its window has the focus for as long as anything on the surface does.
let hasFocus = false;
function reportFocus() {
  const before = hasFocus;
  hasFocus = document.hasFocus() && surface.contains(document.activeElement);
  if (hasFocus !== before) canvas.dispatchEvent(new FocusEvent(hasFocus ? "focus" : "blur"));
}
for (const type of ["focus", "blur"]) {
  surface.addEventListener(
    type,
    (event) => {
      if (!event.isTrusted) return;
      event.stopPropagation();
      // Once the focus has arrived wherever it is going.
      setTimeout(reportFocus);
    },
    true,
  );
}
