// Divides keys and gestures between the game and the browser, and wakes the game for a gamepad.

import { canvas } from "./elements.js";
import { send } from "./events.js";
import { canGoBack } from "./history.js";

const GAME_KEYS = /^(.|Arrow\w+|Backspace|Tab|Home|End|PageUp|PageDown)$/u;
const GAMEPAD_POLL_MS = 30;
const STICK_AT_REST = 0.25;

/** Set by Escape on the title screen: Tab then leaves the canvas, so that it is no keyboard trap. */
let leaving = false;
let gamepadTimer = 0;
let gamepadWasActive = false;

/** @param {KeyboardEvent} event */
function routeKey(event) {
  const command = event.ctrlKey || event.metaKey;
  // Pasting reaches the game through the paste event, which needs no permission.
  const browserOnly = command ? /^v$/i.test(event.key) : leaving && event.key === "Tab";
  const gameOnly = !event.altKey && (command ? /^[zy]$/i : GAME_KEYS).test(event.key);
  if (browserOnly) event.stopImmediatePropagation();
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
  if (active || gamepadWasActive) send("wake");
  gamepadWasActive = active;
}

function scheduleGamepadPolling() {
  clearInterval(gamepadTimer);
  if (!document.hidden && gamepads().length > 0) gamepadTimer = setInterval(pollGamepads, GAMEPAD_POLL_MS);
}

canvas.addEventListener("keydown", routeKey);
canvas.addEventListener("contextmenu", (event) => event.preventDefault());
// With Ctrl, the wheel is the browser's zoom. Without, it would scroll a page around the frame.
canvas.addEventListener("wheel", (event) => event.ctrlKey || event.preventDefault(), { passive: false });
// Safari's double-tap zoom and magnifier ignore touch-action. This also cancels the tap's focusing.
canvas.addEventListener("touchend", (event) => event.cancelable && event.preventDefault());
canvas.addEventListener("pointerdown", () => canvas.focus({ preventScroll: true }));

addEventListener("gamepadconnected", () => {
  // Not before: where a frame may not use gamepads, asking for them throws.
  document.addEventListener("visibilitychange", scheduleGamepadPolling);
  scheduleGamepadPolling();
});
addEventListener("gamepaddisconnected", scheduleGamepadPolling);
