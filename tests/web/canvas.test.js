// The size at which the real game draws.

import assert from "node:assert/strict";
import { test } from "node:test";
import { DESKTOP, openGame, ready, setUp } from "./harness.js";

/** Waits until the game draws this many pixels, and returns where on the page they are shown. */
async function drawnAt(page, width, height) {
  await page.waitForFunction(([width, height]) => {
    const canvas = document.getElementById("game");
    return canvas.width === width && canvas.height === height;
  }, [width, height]);
  return Object.values(await page.locator("#game").boundingBox()).map(Math.round);
}

for (const ratio of [1, 2, 3]) {
  test(`at pixel ratio ${ratio} the canvas is sharp, fills the page and follows rotation`, async (t) => {
    const { page, errors } = await openGame(t, { viewport: { width: 320, height: 480 }, deviceScaleFactor: ratio });
    assert.deepEqual(await drawnAt(page, 320 * ratio, 480 * ratio), [0, 0, 320, 480]);
    await page.setViewportSize({ width: 480, height: 320 });
    assert.deepEqual(await drawnAt(page, 480 * ratio, 320 * ratio), [0, 0, 480, 320]);
    assert.deepEqual(errors, []);
  });
}

test("past the texture limit a smaller canvas is stretched over the page", async (t) => {
  const { page, host, errors } = await setUp(t, { viewport: { width: 1280, height: 320 }, deviceScaleFactor: 2 });
  await page.addInitScript(() => {
    const { prototype } = WebGL2RenderingContext;
    const { getParameter } = prototype;
    prototype.getParameter = function (name) {
      return name === this.MAX_TEXTURE_SIZE ? 2048 : getParameter.call(this, name);
    };
  });
  await page.goto(host.url);
  await ready(page);
  assert.deepEqual(await drawnAt(page, 2048, 512), [0, 0, 1280, 320]);
  assert.deepEqual(errors, []);
});

test("the canvas keeps out of notches", async (t) => {
  const { page, context } = await openGame(t, DESKTOP);
  const session = await context.newCDPSession(page);
  await session.send("Emulation.setSafeAreaInsetsOverride", { insets: { top: 40, bottom: 20, left: 30, right: 10 } });
  assert.deepEqual(await drawnAt(page, 600, 420), [30, 40, 600, 420]);
});
