// The real game, played as a person would: by what is on the screen, and by what it says.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { DESKTOP, PHONE, announced, blockStorage, drop, openGame, press, ready, saved, seen, setUp, storedOffline } from "./harness.js";

const brass = (r, g, b) => Math.max(Math.abs(r - 0xe6), Math.abs(g - 0xb4), Math.abs(b - 0x50)) < 8;
const gold = (r, g, b) => r > 243 && Math.abs(g - 0xcf) < 12 && Math.abs(b - 0x4d) < 12;
const beam = (r, g, b) => r > 220 && g < 150 && b < 110;

const click = (page, [x, y]) => page.mouse.click(x, y);
const touch = (page, [x, y]) => page.touchscreen.tap(x, y);
const BELOW_THE_SIGN = 40;
const WITH_CLIPBOARD = { ...PHONE, permissions: ["clipboard-read", "clipboard-write"] };

async function pressPrimaryButton(page, tap = click) {
  const pixels = await seen(page, brass, 4000);
  await tap(page, pixels[pixels.length >> 1]);
}

/** Presses Play, then the mirror that the pointer shows. */
async function winFirstLevel(page, tap = click) {
  await pressPrimaryButton(page, tap);
  await announced(page, "Light Box 1:");
  // The sign that play is not being saved is gold too.
  const [tip] = await seen(page, gold, 40, BELOW_THE_SIGN);
  await tap(page, tip);
  await announced(page, "Solved");
}

async function type(page, keys) {
  for (const key of keys.split(" ")) await page.keyboard.press(key);
}

const fixture = async (name) => (await readFile(new URL(`../fixtures/${name}`, import.meta.url), "utf8")).trim();
const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());

test("level 1 is won by mouse, its beam is drawn, and a reload finds the stars", async (t) => {
  const { page, errors } = await openGame(t, DESKTOP);
  await winFirstLevel(page);
  const rows = (await seen(page, beam, 300)).map(([, y]) => y);
  assert.ok(Math.max(...rows) - Math.min(...rows) > 120, "the beam turns up the board");
  await page.reload();
  await ready(page);
  await seen(page, gold, 20);
  await pressPrimaryButton(page);
  await announced(page, "Light Box 2:");
  assert.deepEqual(errors, []);
});

test("level 1 is won by touch on a phone, offline, and the browser's Back goes a screen back", async (t) => {
  const { page, context, errors } = await openGame(t, PHONE);
  await storedOffline(page);
  await context.setOffline(true);
  await page.reload();
  await ready(page);
  await winFirstLevel(page, touch);
  await page.goBack();
  await page.getByRole("list", { name: "First Turns" }).waitFor();
  assert.deepEqual(errors, []);
});

test("a mirror is placed and removed on a dropped level", async (t) => {
  const { page, errors } = await openGame(t, DESKTOP);
  await drop(page, `(name: "<b>Bend</b>", mirrors: 1, board: r". o .\n> . .\n. o .")`);
  await announced(page, "<b>Bend</b>");
  await page.mouse.click(320, 240);
  await announced(page, "1 of 2 targets lit");
  await page.mouse.click(320, 240, { button: "right" });
  await announced(page, "0 of 2 targets lit");
  assert.deepEqual(errors, []);
});

test("a link opens its level though a messenger has escaped its equals sign", async (t) => {
  const { page, host } = await setUp(t, DESKTOP);
  await page.goto(`${host.url}#level%3D${await fixture("level-code-v1.txt")}`);
  await ready(page);
  await page.getByRole("button", { name: "Hint" }).waitFor();
});

test("a link that unpacks to a megabyte is cut, says so, and leaves room for a win", async (t) => {
  const { page, host, errors } = await setUp(t, DESKTOP);
  await page.goto(`${host.url}#level=${await fixture("long-tip-code.txt")}`);
  await ready(page);
  await announced(page, "has been cut");
  assert.ok(JSON.stringify(await saved(page, "draft")).length < 5000);
  await page.goto("about:blank");
  await page.goto(host.url);
  await ready(page);
  await press(page, "Levels");
  await press(page, /^1\. Light Box/);
  await press(page, /^Level 1,/);
  await announced(page, "Light Box 1:");
  await click(page, (await seen(page, gold, 40))[0]);
  await announced(page, "Solved");
  assert.equal((await saved(page, "result"))["lightbox/first-turn"].stars, 3);
  assert.deepEqual(errors, []);
});

test("a second tab follows the first one's wins and language", async (t) => {
  const { page, context, host } = await openGame(t, { viewport: { width: 320, height: 480 } });
  const other = await context.newPage();
  await other.goto(host.url);
  await ready(other);
  await winFirstLevel(page);
  await other.locator("#widgets").getByText(/3 of \d+ stars/).waitFor();
  await page.reload();
  await ready(page);
  for (const name of ["Settings", "Language: English", "Deutsch"]) await press(page, name);
  await other.getByRole("button", { name: "Optionen" }).waitFor();
});

test("a prism is dragged from the tray", async (t) => {
  const { page, errors } = await openGame(t, DESKTOP);
  const level = `(name: "Split", tray: r"+", board: r". o .\n> . .\n. o .")`;
  await page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
  }, level);
  await announced(page, "Split");
  await page.getByRole("button", { name: "prism, 1 left" }).hover();
  await page.mouse.down();
  await page.mouse.move(320, 240, { steps: 4 });
  await page.getByRole("gridcell", { name: /^Column 2, row 1: target, lit/ }).waitFor();
  assert.doesNotMatch(await page.textContent("#live"), /Solved/);
  await page.mouse.up();
  await announced(page, "Solved in 1 move");
  assert.deepEqual(errors, []);
});

test("reduced motion follows the system while the game runs", async (t) => {
  const { page } = await openGame(t, DESKTOP);
  await press(page, "Settings");
  for (const reducedMotion of ["reduce", "no-preference"]) {
    await page.emulateMedia({ reducedMotion });
    await page.getByRole("switch", { name: "Reduced motion", checked: reducedMotion === "reduce" }).waitFor();
  }
});

test("with storage blocked the game says so, and plays on", async (t) => {
  const { page, context, host, errors } = await setUp(t, DESKTOP);
  await blockStorage(context);
  await page.goto(host.url);
  await ready(page);
    await announced(page, "cannot be saved");
  await winFirstLevel(page);
  assert.equal(await page.locator("#widgets").getByText("Progress is not being saved").count(), 1);
  assert.deepEqual(errors, []);
});

test("bloom is off on a software renderer, and can be switched on", async (t) => {
  const { page, errors } = await openGame(t);
  await press(page, "Settings");
  await page.getByRole("switch", { name: "Bloom", checked: false }).evaluate((element) => element.click());
  await page.getByRole("switch", { name: "Bloom", checked: true }).waitFor();
  await press(page, "Back");
  await winFirstLevel(page);
  await seen(page, beam, 300);
  assert.deepEqual(errors, []);
});

test("without float textures the game runs without bloom, though the player chose it", async (t) => {
  const { page, host, errors } = await setUp(t, DESKTOP);
  const save = JSON.stringify({ version: 3, entries: { "setting/bloom": { at: 1, value: true } } });
  await page.addInitScript((save) => localStorage.setItem("lightbox.progress", save), save);
  await page.addInitScript(() => {
    const { prototype } = WebGL2RenderingContext;
    const { getExtension, getSupportedExtensions } = prototype;
    const isKept = (name) => !/color_buffer_(half_)?float/.test(name);
    prototype.getExtension = function (name) {
      return isKept(name) ? getExtension.call(this, name) : null;
    };
    prototype.getSupportedExtensions = function () {
      return getSupportedExtensions.call(this).filter(isKept);
    };
  });
  await page.goto(host.url);
  await ready(page);
  await winFirstLevel(page);
  await seen(page, beam, 300);
  assert.deepEqual(errors, []);
});

test("a level from the editor is solved through its link, and that progress moves house", async (t) => {
  const maker = await openGame(t, WITH_CLIPBOARD);
  await press(maker.page, "My levels");
  await press(maker.page, "New level");
  await announced(maker.page, "Editor");
  await type(maker.page, "ArrowRight Enter");
  await announced(maker.page, "Solved from the start");
  await press(maker.page, "Make it a puzzle");
  await announced(maker.page, "Par 1, one solution");
  await press(maker.page, "Share");
  await announced(maker.page, "Link copied");
  const link = await clipboard(maker.page);
  await maker.page.close();

  const friend = await setUp(t, WITH_CLIPBOARD);
  await friend.page.goto(link);
  await ready(friend.page);
  await announced(friend.page, "Untitled");
  await type(friend.page, "ArrowRight Enter");
  await announced(friend.page, "Solved");
  for (const screen of ["My levels", "Light Box."]) {
    await type(friend.page, "Escape");
    await announced(friend.page, screen);
  }
  await press(friend.page, "Settings");
  await press(friend.page, "Export");
  await press(friend.page, "Copy a code");
  await announced(friend.page, "Progress copied");
  const [code, before] = [await clipboard(friend.page), await saved(friend.page, "draft")];
  await friend.page.close();

  const { page, errors } = await openGame(t, WITH_CLIPBOARD);
  await page.evaluate((text) => navigator.clipboard.writeText(text), code);
  await press(page, "Settings");
  await press(page, "Import");
  await press(page, "Paste a code");
  await announced(page, "Progress imported");
    assert.deepEqual(Object.values(await saved(page, "result")), [{ stars: 3, moves: 1, is_flawless: true }]);
  assert.deepEqual(await saved(page, "draft"), before);
assert.deepEqual([...maker.errors, ...friend.errors, ...errors], []);
});

const setDate = (page, date) =>
  page.addInitScript((shift) => {
    globalThis.Date = class extends Date {
      constructor(...given) {
        super(...(given.length ? given : [Date.now() + shift]));
      }
    };
  }, Date.parse(`${date}T12:00Z`) - Date.now());

test("two weeks of Dailies are kept for offline play, and one further off says that it is missing", async (t) => {
  const { page, context, host } = await setUp(t, { ...PHONE, timezoneId: "UTC" });
  await setDate(page, "2027-03-20");
  await page.goto(host.url);
  await ready(page);
  await storedOffline(page);
  await page.waitForFunction(() => caches.match("dailies/2027-04.txt"));
  await context.setOffline(true);
  const later = await context.newPage();
  await page.close();
  await setDate(later, "2027-04-03");
  await later.goto(`${host.url}#daily=2027-04-03-3-4-0-mlml-z`);
  await announced(later, "Daily 124, ");
  await later.goto(`${host.url}#daily=2027-02-01`);
  await announced(later, "could not be downloaded");
});

test("a won Daily goes to the share sheet with its picture and its link", async (t) => {
  const { page, host } = await setUp(t, { viewport: { width: 320, height: 480 }, timezoneId: "UTC" });
  await setDate(page, "2027-01-04");
  await page.addInitScript(() => {
    const share = async ({ text, files }) => (globalThis.shared = { text, type: files[0].type });
    Object.assign(navigator, { share, canShare: () => true });
  });
  await page.goto(`${host.url}#daily=2027-01-04`);
  await announced(page, "Daily 35, ");
  const share = page.getByRole("button", { name: "Share" });
  while (!(await share.count())) await page.keyboard.press("h", { delay: 100 });
  await press(page, "Share");
  await page.getByRole("button", { name: "Copy text" }).waitFor();
  await press(page, "Share");
  const { text, type } = await (await page.waitForFunction(() => globalThis.shared)).jsonValue();
  assert.ok(type === "image/png" && text.includes(`${host.url}#daily=2027-01-04-2-`), text);
});

test("the credits hand over the dependencies' notices", async (t) => {
  const { page } = await openGame(t);
  for (const name of ["Settings", "Credits"]) await press(page, name);
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Licences of the libraries")]);
  assert.match(await readFile(await download.path(), "utf8"), /bevy_ecs/);
});

// The native tests hold the generator to the same boards.
const dailies = JSON.parse(await fixture("dailies-v3.json"));
for (const [date, level] of Object.entries(dailies)) {
  test(`the daily of ${date} is the board that the native game makes`, async (t) => {
    const { page, host } = await setUp(t, { viewport: { width: 320, height: 480 }, timezoneId: "UTC" });
    await setDate(page, date);
    await page.goto(host.url);
    await ready(page);
    await press(page, "Daily");
    await press(page, "Play today's puzzle");
    await announced(page, "Daily, ");
    assert.deepEqual({ tip: null, ...(await saved(page, "daily"))[date].level }, level);
  });
}
