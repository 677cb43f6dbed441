// Languages are fetched when they are used, and then work offline.

import assert from "node:assert/strict";
import { test } from "node:test";
import { announced, DESKTOP, failure, goOffline, openGame, press, ready, setUp, storedOffline } from "./harness.js";

/** The names of the languages and fonts that the host is asked for from now on. */
function watchOnDemand(host) {
  const { read } = host;
  const names = [];
  host.read = (path) => {
    if (/\.(ftl|ttf)$/.test(path)) names.push(path.split("/").at(-1));
    return read(path);
  };
  return names;
}

test("the browser's language and its font are fetched on the first visit, and then work offline", async (t) => {
  const game = await setUp(t, { ...DESKTOP, locale: "zh-CN" });
  const { page, host, errors } = game;
  const fetched = watchOnDemand(host);
  await page.goto(host.url);
  await ready(page);
  await storedOffline(page);
  assert.deepEqual(fetched, ["zh-Hans.ftl", "DroidSansFallback.ttf"]);
  assert.deepEqual(errors, []);

  await goOffline(game);
  await page.reload();
  await ready(page);
  await press(page, "设置");
  assert.equal(await page.getAttribute("html", "lang"), "zh-Hans");
});

test("a language is fetched only once it is chosen, and is the page's too on the next visit", async (t) => {
  const { page, host } = await setUp(t);
  const fetched = watchOnDemand(host);
  await page.goto(host.url);
  await ready(page);
  await press(page, "Settings");
  await press(page, "Language: English");
  await page.getByText("machine-translated").waitFor();
  assert.equal(await page.getByRole("button", { name: "日本語" }).getAttribute("lang"), "ja");
  assert.deepEqual(fetched, []);

  await press(page, "Deutsch");
  await page.getByRole("heading", { name: "Sprache" }).waitFor();
  assert.deepEqual(fetched, ["de.ftl"]);
  await page.waitForFunction(() => localStorage["lightbox.last-language"] === "de");

  await page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  await page.reload();
  assert.match(await page.locator("#failure:not([hidden])").innerText(), /braucht WebGL 2/);
});

test("a language that cannot be had is reported, and the game stays as it was", async (t) => {
  const game = await openGame(t);
  const { page } = game;
  await press(page, "Settings");
  await press(page, "Language: English");
  await goOffline(game);
  await press(page, "Русский");
  await announced(page, "could not be downloaded");
  assert.equal(await page.getByRole("button", { name: "As the system" }).getAttribute("aria-pressed"), "true");
});

for (const locale of ["zh-TW", "zh-Hant-TW"]) {
  test(`${locale} gets English, and no font`, async (t) => {
    const { page, host } = await setUp(t, { ...DESKTOP, locale });
    const fetched = watchOnDemand(host);
    await page.goto(host.url);
    await ready(page);
    await page.getByRole("button", { name: "Settings" }).waitFor();
    assert.deepEqual(fetched, []);
  });
}

test("a font that stalls does not hold up a first visit, and the language follows when it comes", async (t) => {
  const { page, host } = await setUp(t, { ...DESKTOP, locale: "ja" });
  let finish;
  const mayFinish = new Promise((resolve) => (finish = resolve));
  host.write = async (response, body, path) => {
    if (!path.endsWith(".ttf")) return response.end(body);
    // A trickle, because the page gives up on a download that is silent.
    let sent = 0;
    const trickle = setInterval(() => response.write(body.subarray(sent, ++sent)), 1000);
    t.after(() => clearInterval(trickle));
    await mayFinish;
    clearInterval(trickle);
    response.end(body.subarray(sent));
  };
  await page.goto(host.url);
  await ready(page);
  await page.getByRole("button", { name: "Settings" }).waitFor();
  finish();
  await page.getByRole("button", { name: "設定" }).waitFor();
});

test("a language says that it is loading, and one that stalls is given up", async (t) => {
  const { page, host } = await openGame(t);
  host.write = (response, body, path) => (path.endsWith(".ftl") ? response.write(body.subarray(0, 9)) : response.end(body));
  for (const name of ["Settings", "Language: English", "Deutsch"]) await press(page, name);
  await page.locator("#widgets").getByText("Loading Deutsch").waitFor();
  await announced(page, "could not be downloaded");
});

test("where the browser's language is not the game's, the page speaks English", async (t) => {
  const { page, host } = await setUp(t, { ...DESKTOP, locale: "fi" });
  await page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  await page.goto(host.url);
  assert.match(await failure(page), /needs WebGL 2/);
});
