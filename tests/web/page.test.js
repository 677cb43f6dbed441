// What the page does for the game. A recorder stands in for the game, so that each event can be seen.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { DESKTOP, failure, ready, setUp } from "./harness.js";

const RECORDER = `export default () => {
  globalThis.heard = [];
  globalThis.keys = [];
  document.getElementById("game").addEventListener("keydown", (event) => keys.push([event.key, event.defaultPrevented]));
  globalThis.ask = (kind, value) => lightbox.serve({ kind, value });
  globalThis.browser = lightbox.connect(({ kind, value = "" }) => heard.push([kind, kind === "File" ? value.length : value]));
  ask("Ready");
}`;

async function openPage(t, fragment = "", options = DESKTOP) {
  const game = await setUp(t, options);
  const { read } = game.host;
  game.host.read = (path) => (path.endsWith("lightbox.js") ? RECORDER : read(path));
  await game.page.goto(game.host.url + fragment);
  await ready(game.page);
  return game;
}

/** Waits for events, and takes them. */
async function heard(page) {
  await page.waitForFunction(() => globalThis.heard.length > 0);
  return page.evaluate(() => globalThis.heard.splice(0));
}

const atDepth = (page, depth) => page.waitForFunction((depth) => history.state.depth === depth, depth);

const setHidden = (page, value) =>
  page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, value);

test("a level link is passed on once, at the start or later, and dropped from the address", async (t) => {
  const { page, host } = await openPage(t, "#level=first");
  assert.deepEqual(await heard(page), [["Text", `${host.url}#level=first`]]);
  assert.equal(await page.evaluate(() => location.href), host.url);

  await page.evaluate(() => globalThis.ask("CanGoBack", true));
  await page.evaluate(() => (location.hash = "level=second"));
  assert.deepEqual(await heard(page), [["Text", `${host.url}#level=second`]]);
  assert.equal(await page.evaluate(() => location.href), host.url);
  await page.evaluate(() => history.back());
  assert.deepEqual(await heard(page), [["Back", ""]]);
});

test("Back goes to the game until its title screen, and only then leaves", async (t) => {
  const { page } = await openPage(t);
  await page.evaluate(() => globalThis.ask("CanGoBack", true));
  for (let screen = 0; screen < 3; screen++) {
    await page.evaluate(() => history.back());
    assert.deepEqual(await heard(page), [["Back", ""]]);
    await atDepth(page, 1);
  }
  await page.evaluate(() => globalThis.ask("CanGoBack", false));
  await atDepth(page, 0);
  assert.deepEqual(await page.evaluate(() => globalThis.heard), []);
  await page.goBack();
  assert.equal(page.url(), "about:blank");
});

test("a reload past the title screen leaves no extra history entry to go back through", async (t) => {
  const { page } = await openPage(t);
  await page.evaluate(() => globalThis.ask("CanGoBack", true));
  await page.reload();
  await ready(page);
  await atDepth(page, 0);
  await page.goBack();
  assert.equal(page.url(), "about:blank");
});

test("the game's keys are kept from the browser, and the browser's are not", async (t) => {
  const { page } = await openPage(t);
  const taken = async (keys) => {
    await page.keyboard.press(keys);
    return page.evaluate(() => globalThis.keys.at(-1)[1]);
  };
  for (const keys of ["Space", "ArrowDown", "Backspace", "Tab", "Shift+Tab", "Control+z", "Control+y", "/"]) {
    assert.equal(await taken(keys), true, keys);
  }
  for (const keys of ["F5", "F11", "Control+l", "Control+=", "Alt+ArrowRight"]) {
    assert.equal(await taken(keys), false, keys);
  }
});

test("Escape then Tab leaves the canvas, on the title screen only", async (t) => {
  const { page } = await openPage(t);
  await page.evaluate(() => document.body.append(Object.assign(document.createElement("button"), { id: "next" })));
  for (const [canGoBack, focused] of [[true, "game"], [false, "next"]]) {
    await page.evaluate((value) => globalThis.ask("CanGoBack", value), canGoBack);
    await page.keyboard.press("Escape");
    await page.keyboard.press("Tab");
    assert.equal(await page.evaluate(() => document.activeElement.id), focused);
  }
});

test("copied text comes back by the game's paste and by Ctrl+V", async (t) => {
  const { page } = await openPage(t, "", { ...DESKTOP, permissions: ["clipboard-read", "clipboard-write"] });
  await page.evaluate(() => globalThis.ask("Copy", "a level"));
  assert.deepEqual(await heard(page), [["Copied", true]]);
  await page.evaluate(() => globalThis.ask("Paste"));
  assert.deepEqual(await heard(page), [["Text", "a level"]]);
  await page.keyboard.press("ControlOrMeta+v");
  assert.deepEqual(await heard(page), [["Text", "a level"]]);
  assert.equal(await page.evaluate(() => globalThis.keys.some(([key]) => key === "v")), false);
});

test("where the clipboard is refused, a dialog copies and pastes", async (t) => {
  const { page } = await openPage(t);
  await page.evaluate(() => delete Navigator.prototype.clipboard);
  await page.evaluate(() => globalThis.ask("Copy", "a level"));
  assert.deepEqual(await heard(page), [["Copied", false]]);
  await page.getByRole("button", { name: "Copy" }).click();
  assert.deepEqual(await heard(page), [["Copied", true]]);

  await page.evaluate(() => globalThis.ask("Paste"));
  await page.keyboard.press("ControlOrMeta+v");
  await page.getByRole("button", { name: "Open" }).click();
  assert.deepEqual(await heard(page), [["Text", "a level"]]);
  assert.equal(await page.evaluate(() => document.activeElement.id), "game");
});

test("the dialog's text grows with the game's", async (t) => {
  const { page } = await openPage(t, "", { viewport: { width: 360, height: 640 } });
  await page.evaluate(() => (delete Navigator.prototype.clipboard, globalThis.ask("Paste")));
  const sizes = () =>
    page.$$eval("#request, #text, #accept", (all) => all.map((it) => parseFloat(getComputedStyle(it).fontSize)));
  const plain = await sizes();
  await page.evaluate(() => globalThis.ask("TextScale", 2));
  assert.deepEqual(await sizes(), plain.map((size) => 2 * size));
  const { x, width } = await page.getByRole("button", { name: "Open" }).boundingBox();
  assert.ok(x >= 0 && x + width <= 360);
});

test("files are saved, chosen and dropped, and a huge one is cut short", async (t) => {
  const { page } = await openPage(t);
  const save = () => globalThis.ask("SaveFile", { name: "a.ron", contents: new TextEncoder().encode("é") });
  const [saved] = await Promise.all([page.waitForEvent("download"), page.evaluate(save)]);
  assert.equal(saved.suggestedFilename(), "a.ron");
  assert.equal(await readFile(await saved.path(), "utf8"), "é");

  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), page.evaluate(() => globalThis.ask("OpenFile"))]);
  await chooser.setFiles(await saved.path());
  assert.deepEqual(await heard(page), [["File", 2]]);

  await page.evaluate(() => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([new Uint8Array(17 << 20)], "huge.ron"));
    dispatchEvent(new DragEvent("drop", { dataTransfer }));
  });
  assert.deepEqual(await heard(page), [["File", (16 << 20) + 1]]);
});

test("another tab's save is reported", async (t) => {
  const { page, context, host } = await openPage(t);
  const other = await context.newPage();
  await other.goto(host.url);
  await other.evaluate(() => localStorage.setItem("key", "value"));
  assert.deepEqual(await heard(page), [["StoreChanged", ""]]);
});

test("full screen that is asked for at the start comes with the first gesture", async (t) => {
  const { page, host } = await setUp(t);
  const { read } = host;
  const asksAtOnce = RECORDER.replace('ask("Ready");', 'ask("Fullscreen", true); $&');
  host.read = (path) => (path.endsWith("lightbox.js") ? asksAtOnce : read(path));
  await page.goto(host.url);
  await ready(page);
  await page.mouse.click(10, 10);
  await page.waitForFunction(() => document.fullscreenElement);
  assert.deepEqual(await page.evaluate(() => globalThis.heard), []);
});

test("where WebKit may clear the storage, that is said once", async (t) => {
  const { page } = await openPage(t);
  await page.evaluate(async () => {
    Object.defineProperty(navigator, "vendor", { value: "Apple Computer, Inc." });
    navigator.storage.persist = async () => false;
    await globalThis.ask("KeepStorage");
    await globalThis.ask("KeepStorage");
  });
  assert.deepEqual(await heard(page), [["StorageAtRisk", ""]]);
});

test("midnight is reported", async (t) => {
  const { page, host } = await openPage(t, "", { ...DESKTOP, timezoneId: "UTC" });
  await page.clock.install({ time: "2026-03-31T23:00:00Z" });
  await page.goto(host.url);
  await ready(page);
  await page.clock.fastForward("01:00:00");
  assert.deepEqual(await heard(page), [["Wake", ""]]);
});

test("a search that never ends holds up no other, and can be cancelled", async (t) => {
  const { page, errors } = await openPage(t);
  const [answer, cancelled] = await page.evaluate(async () => {
    const endless = lightbox.ask('{"GeneratePractice":{"technique":"owner","kind":"turn","difficulty":1,"seed":1}}');
    const answer = await lightbox.ask('{"Solve":[{"name":"","stock":1,"board":"> .\\n# o"},2]}').answer;
    endless.cancel();
    return [JSON.parse(answer), await endless.answer];
  });
  assert.deepEqual([answer.par, cancelled, page.workers().length, errors], [1, undefined, 1, []]);
});

test("sound is heard after a gesture, and rests in silence and in a hidden tab", async (t) => {
  const { page, errors } = await openPage(t);
  await page.evaluate(() => {
    const { connect } = AudioNode.prototype;
    AudioNode.prototype.connect = function (destination) {
      connect.call(this, (globalThis.ear ??= new AnalyserNode(this.context)));
      return connect.call(this, destination);
    };
  });
  const becomes = (state) => page.waitForFunction((state) => globalThis.ear.context.state === state, state);
  const sounds = (isWanted) =>
    page.waitForFunction((isWanted) => {
      const samples = new Float32Array(2048);
      globalThis.ear?.getFloatTimeDomainData(samples);
      return samples.some((sample) => Math.abs(sample) > 0.001) === isWanted;
    }, isWanted);
  const play = (kind, value) => page.evaluate(([kind, value]) => globalThis.ask(kind, value), [kind, value]);

  await page.evaluate(() => lightbox.ask('{"FindFlaw":[]}').answer);
  await page.mouse.click(10, 10);
  await play("Effect", { cue: "Win", scale: "Dusk", volume: 1 });
  await sounds(true);
  await becomes("suspended");
  const mood = { scale: "Sea", voices: 3, is_solved: false, volume: 1 };
  for (const next of [mood, null, mood]) {
    await play("Music", next);
    await sounds(next !== null);
  }
  await setHidden(page, true);
  await becomes("suspended");
  assert.deepEqual(errors, []);
});

test("a gamepad wakes the game only while it is used", async (t) => {
  const { page } = await openPage(t);
  const pad = await page.evaluateHandle(() => {
    const pad = { buttons: [{ pressed: false }], axes: [0.1], polls: 0 };
    navigator.getGamepads = () => {
      pad.polls++;
      return [null, pad];
    };
    dispatchEvent(new Event("gamepadconnected"));
    return pad;
  });
  await page.waitForFunction((pad) => pad.polls > 16, pad);
  assert.deepEqual(await page.evaluate(() => globalThis.heard), []);
  await pad.evaluate((pad) => (pad.buttons[0].pressed = true));
  assert.deepEqual((await heard(page))[0], ["Wake", ""]);
});

test("each announcement is added to the live region, and the last three stay", async (t) => {
  const { page } = await openPage(t);
  await page.evaluate(() => ["Level 1", "Solved", "Saved", "Saved"].forEach((text) => globalThis.ask("Announce", text)));
  assert.deepEqual(await page.locator("#live p").allTextContents(), ["Solved", "Saved", "Saved"]);
});

test("announcements and failures are shown as text, never as markup", async (t) => {
  const { page } = await openPage(t);
  await page.evaluate(() => globalThis.ask("Announce", "<b>Solved</b>"));
  assert.equal(await page.textContent("#live"), "<b>Solved</b>");
  await page.evaluate(() => globalThis.ask("Fail", "<b>panicked</b>"));
  assert.match(await failure(page), /had to stop.*<b>panicked<\/b>/s);
});

test("links lead to the address that the host has named, and else to the page", async (t) => {
  const { page, host } = await openPage(t);
  assert.equal(await page.evaluate(() => globalThis.browser.pageUrl), host.url);

  const { read } = host;
  const named = new URL("/games/light-box", host.url).href;
  host.read = async (path) =>
    path === "index.html" ? String(await read(path)).replace(/(lightbox-address"? content)(="")?/, `$1="${named}"`) : read(path);
  await page.reload();
  await ready(page);
  assert.equal(await page.evaluate(() => globalThis.browser.pageUrl), named);
});

test("the screen is held awake once, and let go when the time is up", async (t) => {
  const { page } = await openPage(t);
  const locks = await page.evaluate(async () => {
    const locks = [];
    const released = Promise.withResolvers();
    navigator.wakeLock.request = async (kind) => (locks.push(kind), { release: released.resolve });
    globalThis.ask("StayAwake", 600);
    globalThis.ask("StayAwake", 0.05);
    await released.promise;
    return locks;
  });
  assert.deepEqual(locks, ["screen"]);
});
