// Pointers reach the game through the elements that lie over it.

import assert from "node:assert/strict";
import { test } from "node:test";
import { DESKTOP, PHONE, announced, look, openGame, press, seen } from "./harness.js";

test("a click acts once, also on an element that was scrolled into view", async (t) => {
  const { page } = await openGame(t, DESKTOP);
  await press(page, "Settings");
  await press(page, "Effects: more than 7");
  await announced(page, "Effects at 8.");
  assert.equal(await page.textContent("#live p:last-child"), "Effects at 8.");
  await press(page, "Reset progress…");
  await page.getByRole("dialog", { name: "Reset progress?" }).waitFor();
});

test("a button lights up under the mouse", async (t) => {
  const { page } = await openGame(t, DESKTOP);
  await page.getByRole("button", { name: "Play" }).hover();
  await seen(page, (r, g, b) => r > 232 && g > 190 && g < 230 && b > 105 && b < 190, 4000);
});

test("a swipe scrolls the levels and opens none", async (t) => {
  const { page, context } = await openGame(t, { ...PHONE, viewport: { width: 320, height: 480 } });
  await press(page, "Levels");
  await press(page, /^1\. Light Box/);
  await page.getByRole("list", { name: "First Turns" }).waitFor();
  await look(page);
  const session = await context.newCDPSession(page);
  for (const [type, y] of [["touchStart", 400], ["touchMove", 350], ["touchMove", 200], ["touchEnd"]]) {
    await session.send("Input.dispatchTouchEvent", { type, touchPoints: y ? [{ x: 160, y }] : [] });
  }
  await page.waitForFunction(() => document.querySelector(".scroller").scrollTop >= 190);
  await look(page);
  assert.equal(await page.textContent("#widgets h1"), "Light Box");
});

test("an assistive tool's simulated pointer presses its element, though that is out of sight", async (t) => {
  const { page } = await openGame(t, DESKTOP);
  await press(page, "Settings");
  await announced(page, "Settings");
  await page.getByRole("button", { name: "Reset progress…" }).evaluate((button) => {
    const { x, y, width, height } = button.getBoundingClientRect();
    const middle = { bubbles: true, clientX: x + width / 2, clientY: y + height / 2, pointerType: "mouse", pointerId: 1 };
    for (const type of ["pointerdown", "pointerup", "click"]) button.dispatchEvent(new PointerEvent(type, middle));
  });
  await page.getByRole("dialog", { name: "Reset progress?" }).waitFor();
});
