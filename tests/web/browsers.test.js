// Play by keys and by mouse in the browsers that Playwright cannot drive here, through WebDriver. It needs a display.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { PNG } from "pngjs";
import { Builder, By, Key, until } from "selenium-webdriver";
import { waitForServer } from "selenium-webdriver/http/util.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { serve } from "./server.js";
import { settle } from "./settle.js";

const TIMEOUT_MS = 120_000;
const BROWSERS = {
  Firefox: {
    program: "geckodriver",
    capabilities: { browserName: "firefox", "moz:firefoxOptions": { prefs: { "webgl.force-enabled": true } } },
  },
  WebKit: {
    program: "WebKitWebDriver",
    capabilities: { browserName: "MiniBrowser" },
    variables: {
      // WebKitGTK 2.50 signals the page's thread whenever it has compiled a WebAssembly function, and a
      // signal can corrupt running WebAssembly. With this, the thread waits while a function compiles.
      JSC_useConcurrentJIT: "0",
      // Mesa 22.3's software renderer can crash when two threads draw: here, WebGL's and the compositor's.
      WEBKIT_DISABLE_COMPOSITING_MODE: "1",
    },
  },
};

async function openBrowser(t, { program, capabilities, variables }) {
  const [port, home] = [await findFreePort("127.0.0.1"), await mkdtemp(join(tmpdir(), "lightbox-"))];
  const env = { ...process.env, ...variables, HOME: home, LANGUAGE: "en" };
  const driver = spawn(program, [`--port=${port}`], { env, stdio: "ignore" });
  const url = `http://127.0.0.1:${port}`;
  const browser = waitForServer(url, TIMEOUT_MS).then(() => new Builder().usingServer(url).withCapabilities(capabilities).build());
  t.after(async () => {
    await browser.then((open) => open.quit()).finally(() => driver.kill());
    await rm(home, { recursive: true, force: true, maxRetries: 10 });
  });
  return browser;
}

async function count(browser, matches) {
  const { data } = PNG.sync.read(Buffer.from(await browser.takeScreenshot(), "base64"));
  let pixels = 0;
  for (let i = 0; i < data.length; i += 4) pixels += matches(data[i], data[i + 1], data[i + 2]);
  return pixels;
}

const gold = (r, g, b) => r > 243 && Math.abs(g - 0xcf) < 12 && Math.abs(b - 0x4d) < 12;
const beam = (r, g, b) => r > 220 && g < 150 && b < 110;

/** The game on its title screen, and ways to wait for it. */
async function openGame(t, setup) {
  const host = await serve();
  t.after(host.close);
  const browser = await openBrowser(t, setup);
  const wait = (condition) => browser.wait(condition, TIMEOUT_MS);
  const text = (id) => browser.executeScript((id) => document.getElementById(id).textContent, id);
  const ready = async () => {
    await wait(async () => (await browser.findElements(By.css("body[data-ready], #failure:not([hidden])"))).length);
    assert.equal((await browser.findElements(By.css("#failure[hidden]"))).length, 1, await text("failure"));
  };
  await browser.manage().window().setRect({ width: 700, height: 600 });
  await browser.get(host.url);
  await ready();
  return { browser, wait, text, ready };
}

/** Clicks the first button or cell with these words, once the screen takes presses, and lets the game answer. */
async function click({ browser, wait }, words) {
  const path = By.xpath(`//*[self::button or @role="gridcell"][contains(., "${words}")]`);
  const element = await wait(until.elementLocated(path));
  await browser.executeScript((element) => element.scrollIntoView({ block: "nearest" }), element);
  await browser.executeScript(settle);
  await browser.actions().move({ origin: element }).click().perform();
  await browser.executeScript(settle);
}

for (const [name, setup] of Object.entries(BROWSERS)) {
  test(`in ${name} one click turns a mirror once`, async (t) => {
    const game = await openGame(t, setup);
    for (const words of ["Levels", "1. Light Box", "Level 4,", "Column 3, row 7"]) await click(game, words);
    assert.match(await game.text("widgets"), /par 2, 1 move/);
  });

  test(`in ${name} a field that is opened again holds what was typed`, async (t) => {
    const game = await openGame(t, setup);
    const { browser, wait } = game;
    const maker = () => wait(until.elementLocated(By.css('input[aria-label="Made by"]')));
    for (const words of ["My levels", "New level", "Name, size"]) await click(game, words);
    await browser.actions().move({ origin: await maker() }).click().sendKeys("ada").perform();
    for (const words of ["Back", "Name, size"]) await click(game, words);
    assert.equal(await (await maker()).getProperty("value"), "ada");
  });

  test(`in ${name} level 1 is won, its beam is drawn, and a reload finds the stars`, async (t) => {
    const { browser, wait, text, ready } = await openGame(t, setup);
    const enter = async (answer) => {
      await browser.executeScript(settle);
      await browser.actions().sendKeys(Key.ENTER).perform();
      await wait(async () => (await text("live")).includes(answer));
    };

    assert.equal(await count(browser, gold), 0);
    await enter("Light Box 1:");
    await enter("Solved");
    await wait(async () => (await count(browser, beam)) > 300);
    // WebKit's warning about storage comes a frame after the win.
    assert.match(await text("live"), /Solved/);
    if (process.env.SCREENSHOTS) await writeFile(join(process.env.SCREENSHOTS, `${name}.png`), await browser.takeScreenshot(), "base64");
    await browser.navigate().refresh();
    await ready();
    await wait(async () => (await count(browser, gold)) > 20);
  });
}
