// Divides keys and gestures between the game and the browser, and wakes the game for a gamepad.

import { isField, surface } from "./elements.js";
import { send } from "./events.js";
import { canGoBack } from "./history.js";

const GAME_KEYS = /^(.|Arrow\w+|Backspace|Tab|Home|End|PageUp|PageDown|Enter)$/u;
/** The keys that leave a text field. Every other one is the field's own. */
const LEAVING_KEYS = /^(Tab|Enter|Escape|ArrowUp|ArrowDown)$/;
const MODIFIERS = /^(Shift|Control|Alt|Meta)$/;
const GAMEPAD_POLL_MS = 30;
const STICK_AT_REST = 0.25;

/** Set by Escape on the title screen: Tab then leaves the game, so that it is no keyboard trap. */
let leaving = false;
let gamepadTimer = 0;
let gamepadWasActive = false;

/** @param {KeyboardEvent} event */
function routeKey(event) {
  if (!event.isTrusted) return;
  const command = event.ctrlKey || event.metaKey;
  // On a layout without Latin letters, a shortcut goes by the key's place.
  const letter = /^[ -~]+$/.test(event.key) ? event.key : event.code.replace("Key", "");
  // Safari marks the key that ends a composition only by this code.
  const isComposing = event.isComposing || event.keyCode === 229;
  const isTyping = isField(event.target) && (isComposing || !(LEAVING_KEYS.test(event.key) || MODIFIERS.test(event.key)));
  // Pasting reaches the game through the paste event, which needs no permission.
  const browserOnly = isTyping || (command ? /^v$/i.test(letter) : leaving && event.key === "Tab");
  const gameOnly = !event.altKey && (command ? /^[zy]$/i.test(letter) : GAME_KEYS.test(event.key));
  if (browserOnly) event.stopPropagation();
  else if (gameOnly) event.preventDefault();
  if (event.key !== "Shift") leaving = event.key === "Escape" && !canGoBack;
}

function gamepads() {
  return navigator.getGamepads().filter((pad) => pad !== null);
}

/** A gamepad has no events of its own, and a resting game draws no frames in which to look. */
function pollGamepads() {
  const active = gamepads().some(
    (pad) => pad.buttons.some((button) => button.pressed) || pad.axes.some((axis) => Math.abs(axis) > STICK_AT_REST),
  );
  if (active || gamepadWasActive) send({ kind: "Wake" });
  gamepadWasActive = active;
}

function scheduleGamepadPolling() {
  clearInterval(gamepadTimer);
  if (!document.hidden && gamepads().length > 0) gamepadTimer = setInterval(pollGamepads, GAMEPAD_POLL_MS);
}

surface.addEventListener("keydown", routeKey, true);
// Firefox clicks a button when Space is let go, whatever became of the press.
surface.addEventListener("keyup", (event) => event.key === " " && !isField(event.target) && event.preventDefault());
surface.addEventListener("contextmenu", (event) => isField(event.target) || event.preventDefault());
// With Ctrl, the wheel is the browser's zoom. Without, it would scroll a page around the frame.
surface.addEventListener("wheel", (event) => event.ctrlKey || event.preventDefault(), { passive: false });
// Safari's double-tap zoom and magnifier ignore touch-action. This also cancels the tap's focusing.
surface.addEventListener("touchend", (event) => event.cancelable && !isField(event.target) && event.preventDefault());

addEventListener("gamepadconnected", () => {
  // Not before: where a frame may not use gamepads, asking for them throws.
  document.addEventListener("visibilitychange", scheduleGamepadPolling);
  scheduleGamepadPolling();
});
addEventListener("gamepaddisconnected", scheduleGamepadPolling);
