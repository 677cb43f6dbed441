// Starting, failing, frames and offline play, with the real game.

import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { test } from "node:test";
import { failure, findPixels, goOffline, openGame, press, ready, seen, setUp, storedOffline } from "./harness.js";
import { DIST } from "./server.js";

const BUILD = readdirSync(DIST).find((name) => name.startsWith("build-"));

test("the game starts from a sub-path, drawn, focused and without errors", async (t) => {
  const { page, errors } = await openGame(t);
  assert.equal(await page.evaluate(() => document.activeElement.textContent), "Play");
  assert.ok((await findPixels(page, (r, g, b) => Math.max(r, g, b) > 128)).length > 100);
  assert.deepEqual(errors, []);
});

test("the title's picture is there at once, and a bar shows how much has arrived", async (t) => {
  const { page, host } = await setUp(t);
  let finish;
  host.write = (response, body, path) => {
    if (!path.endsWith(".wasm") || finish) return response.end(body);
    response.write(body.subarray(0, body.length >> 1));
    finish = () => response.end(body.subarray(body.length >> 1));
  };
  await page.goto(host.url);
  await page.waitForFunction(() => Math.abs(document.querySelector("progress").position - 0.5) < 0.01);
  assert.ok(await page.isVisible("progress"));
  await seen(page, (r, g, b) => g > 200 && r < 120 && b < 180, 100);
  finish();
  await ready(page);
});

test("without WebGL 2 the page says so", async (t) => {
  const { page, host } = await setUp(t);
  await page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  await page.goto(host.url);
  assert.match(await failure(page), /needs WebGL 2/);
});

for (const file of ["main.js", "audio.js", "lightbox.js", "lightbox_bg.wasm", "lightbox-worker_bg.wasm", "/worker.js"]) {
  test(`a missing ${file} is a failed download`, async (t) => {
    const { page, host } = await setUp(t);
    const { read } = host;
    host.read = (path) => read(path.endsWith(file) ? "missing" : path);
    await page.goto(host.url);
    assert.match(await failure(page), /could not be downloaded/);
  });
}

test("a download that breaks off is reported, and Reload recovers", async (t) => {
  const { page, host } = await setUp(t);
  const { write } = host;
  host.write = (response, body, path) =>
    path.endsWith(".wasm") ? response.write(body.subarray(0, 100), () => response.destroy()) : response.end(body);
  await page.goto(host.url);
  assert.match(await failure(page), /could not be downloaded/);

  host.write = write;
  await Promise.all([page.waitForEvent("load"), page.getByRole("button", { name: "Reload" }).click()]);
  await ready(page);
});

test("a lost graphics context is reported", async (t) => {
  const { page } = await openGame(t);
  await page.$eval("#game", (canvas) => canvas.getContext("webgl2").getExtension("WEBGL_lose_context").loseContext());
  assert.match(await failure(page), /graphics/);
});

for (const [kind, attribute] of [
  ["a frame", ""],
  ["a sandboxed frame, where storage is blocked", 'sandbox="allow-scripts"'],
]) {
  test(`the game starts in ${kind}`, async (t) => {
    const { page, host, errors } = await setUp(t);
    const { read } = host;
    const outer = `<link rel="icon" href="icon.svg"><iframe src="./" width="400" height="400" allow="screen-wake-lock" ${attribute}></iframe>`;
    host.read = (path) => (path === "outer.html" ? outer : read(path));
    await page.goto(`${host.url}outer.html`);
    const frame = page.frames()[1];
    await ready(frame);
    // Only a search can make such a puzzle.
    await press(frame, "Endless");
    await frame.getByRole("button", { name: "Hint" }).waitFor();
    assert.deepEqual(errors, []);
  });
}

test("after one visit the game is installable and starts offline", async (t) => {
  const game = await openGame(t);
  const { page, context } = game;
  await storedOffline(page);
  const { installabilityErrors } = await (await context.newCDPSession(page)).send("Page.getInstallabilityErrors");
  // Every test profile is an incognito one.
  assert.deepEqual(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"), []);

  await goOffline(game);
  await page.reload();
  await ready(page);
});

/** Serves the same game as a later build would be: under another name, with the old files gone. */
function deploy(host, next, missing) {
  const { read } = host;
  host.read = async (path) => {
    if (path.startsWith(BUILD) || path === missing) throw new Error("not on the host");
    const body = await read(path.replace(next, BUILD));
    return ["index.html", "service-worker.js"].includes(path) ? String(body).replaceAll(BUILD, next) : body;
  };
}

/** Opens the game anew, and returns the builds from which it took files. */
async function buildsUsed(page, url) {
  await page.goto("about:blank");
  await page.goto(url);
  await ready(page);
  const files = await page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
  return [...new Set(files.flatMap((name) => name.match(/build-\w+/) ?? []))];
}

test("a new build is played on the next visit, and replaces the old one offline", async (t) => {
  const game = await openGame(t);
  const { page, host } = game;
  await storedOffline(page);
  deploy(host, "build-next");
  assert.deepEqual(await buildsUsed(page, host.url), ["build-next"]);

  await storedOffline(page);
  await goOffline(game);
  assert.deepEqual(await buildsUsed(page, host.url), ["build-next"]);
});

test("a tab left open over a new build offers a reload when it needs a file that is gone", async (t) => {
  const { page, host } = await openGame(t);
  await storedOffline(page);
  deploy(host, "build-1");
  for (const name of ["Settings", "Language: English", "Deutsch"]) await press(page, name);
  await page.getByRole("dialog").getByText("has been updated").waitFor();
  assert.doesNotMatch(await page.textContent("#live"), /connection/);
  await Promise.all([page.waitForEvent("load"), page.getByRole("button", { name: "Reload" }).click()]);
  await ready(page);
});

test("a half-uploaded build leaves the old one whole offline", async (t) => {
  const game = await openGame(t);
  const { page, host } = game;
  await storedOffline(page);
  deploy(host, "build-next", "build-next/lightbox_bg.wasm");
  await page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    while (installing && installing.state !== "redundant") {
      await new Promise((resolve) => installing.addEventListener("statechange", resolve));
    }
  });
  await goOffline(game);
  assert.deepEqual(await buildsUsed(page, host.url), [BUILD]);
});
