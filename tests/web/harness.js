// Opens the built game in Chromium, with WebGL drawn in software. Each test has its own host and profile.

import { after } from "node:test";
import { chromium } from "playwright-core";
import { CHROMIUM, FLAGS } from "./chromium.js";
import { serve } from "./server.js";
import { settle } from "./settle.js";

/** Small, because software rendering is paid for by the pixel. */
export const DESKTOP = { viewport: { width: 640, height: 480 } };
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

const TIMEOUT_MS = 120_000;

const browser = await chromium.launch({
  executablePath: CHROMIUM,
  // Chromium will not start as root with its sandbox on.
  chromiumSandbox: process.getuid?.() !== 0,
  args: FLAGS,
});
after(() => browser.close());

/**
 * A blank page and a host, both closed when the test ends. `errors` collects console errors and
 * uncaught exceptions. `options` are those of Playwright's `newContext`.
 */
export async function setUp(test, options = DESKTOP) {
  const host = await serve();
  const context = await browser.newContext(options);
  test.after(() => context.close().finally(host.close));
  context.setDefaultTimeout(TIMEOUT_MS);

  const errors = [];
  context.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  context.on("weberror", (event) => errors.push(String(event.error())));
  return { page: await context.newPage(), context, host, errors };
}

/** As `setUp`, with the game on its title screen. */
export async function openGame(test, options) {
  const game = await setUp(test, options);
  await game.page.goto(game.host.url);
  await ready(game.page);
  return game;
}

/** Waits until the game in a page or frame is drawn and uncovered; throws the page's words if it fails. */
export async function ready(page) {
  await page.waitForSelector("body[data-ready], #failure:not([hidden])");
  if (await page.isVisible("#failure")) throw new Error(await page.innerText("#failure"));
  await page.waitForSelector("#cover", { state: "hidden" });
  await look(page);
}

/** Waits for the next spoken line that matches a string or a pattern, and until the screen takes presses. */
export async function announced(page, hasText) {
  const unheard = page.locator("#live p:not(.heard, :has(~ .heard))", { hasText });
  await unheard.first().evaluate((line) => line.classList.add("heard"));
  await look(page);
}

/** Waits until the screen takes presses. */
export function look(page) {
  return page.evaluate(settle);
}

/** Clicks the button of this name with the mouse, once the screen takes presses. */
export async function press(page, name) {
  const button = page.getByRole("button", { name, exact: true });
  await button.scrollIntoViewIfNeeded();
  await look(page);
  await button.click();
}

/** Drops a level's file on the game. */
export async function drop(page, text) {
  const dataTransfer = await page.evaluateHandle((text) => {
    const data = new DataTransfer();
    data.items.add(new File([text], "level.ron"));
    return data;
  }, text);
  await page.dispatchEvent("#game", "drop", { dataTransfer });
}

/** Waits for the failure message and its reload button, and returns the message. */
export async function failure(page) {
  await page.getByRole("button", { name: "Reload" }).waitFor();
  return page.innerText("#failure");
}

/** Waits until the build that the page runs is the only one stored for offline play. */
export async function storedOffline(page) {
  await until(page, async () => {
    const build = document.querySelector("script[src]").src.split("/").at(-2);
    const names = (await caches.keys()).filter((name) => name.includes(" build-"));
    const { active } = await navigator.serviceWorker.ready;
    return active.state === "activated" && names.length === 1 && names[0].endsWith(build);
  });
}

/** Takes the host away and empties the browser's own cache, which leaves only what the game has stored. */
export async function goOffline({ page, context, host }) {
  host.close();
  await (await context.newCDPSession(page)).send("Network.clearBrowserCache");
}

/** Playwright's `waitForFunction` takes a promise for true; this awaits it. */
async function until(page, condition) {
  const deadline = Date.now() + TIMEOUT_MS;
  while (!(await page.evaluate(condition))) {
    if (Date.now() > deadline) throw new Error(`Timed out waiting for ${condition}`);
    await page.waitForTimeout(100);
  }
}

/** The entries of the save whose keys begin with `table/`, by the rest of their keys. */
export async function saved(page, table) {
  const parts = await page.evaluate(() =>
    Object.entries(localStorage).filter(([key]) => /^lightbox\.progress($|-recent-)/.test(key)).sort(),
  );
  const entries = parts.flatMap(([, text]) => Object.entries(JSON.parse(text).entries));
  const inTable = entries.filter(([key]) => key.startsWith(`${table}/`));
  return Object.fromEntries(inTable.map(([key, value]) => [key.slice(table.length + 1), value]));
}

/** Makes `localStorage` throw in every page opened from now on, as when a browser blocks it. */
export function blockStorage(context) {
  return context.addInitScript(() =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Access is denied.", "SecurityError");
      },
    }),
  );
}

/** The `[x, y]` of each pixel on the screen for which `matches(red, green, blue)` holds. It runs in the page. */
export async function findPixels(page, matches) {
  const picture = await page.evaluateHandle(async (base64) => {
    const image = await createImageBitmap(new Blob([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))]));
    const surface = new OffscreenCanvas(image.width, image.height).getContext("2d");
    surface.drawImage(image, 0, 0);
    return surface.getImageData(0, 0, image.width, image.height);
  }, (await page.screenshot()).toString("base64"));
  const predicate = await page.evaluateHandle(`({ matches: ${matches} })`);
  const found = await page.evaluate(
    ([{ data, width }, { matches }]) => {
      const places = [];
      for (let i = 0; i < data.length; i += 4) {
        if (matches(data[i], data[i + 1], data[i + 2])) places.push([(i / 4) % width, Math.floor(i / 4 / width)]);
      }
      return JSON.stringify(places);
    },
    [picture, predicate],
  );
  return JSON.parse(found);
}

/** As `findPixels`, once there are at least so many from the row `top` down. */
export async function seen(page, matches, least, top = 0) {
  for (const deadline = Date.now() + TIMEOUT_MS; Date.now() < deadline; ) {
    const found = (await findPixels(page, matches)).filter(([, y]) => y >= top);
    if (found.length >= least) return found;
  }
  throw new Error(`Timed out waiting for ${least} pixels of ${matches}`);
}
