// Where people wait in Chromium: `node tests/web/speed.bench.js`, after `scripts/web build`.
// `DIST` names another build, and `SEED` other boards.

import { test } from "node:test";
import { announced, drop, look, openGame, press, ready, setUp } from "./harness.js";

const STILL = { viewport: { width: 640, height: 480 }, reducedMotion: "reduce" };

let seed = Number(process.env.SEED ?? 1);
const below = (limit) => (seed = (seed * 48271) % 2147483647) % limit;
const median = (values) => Math.round(values.toSorted((a, b) => a - b)[values.length >> 1]);

/** Open floor with a target on each leg of one random walk, which turns as often as the stock allows. */
function walkedLevel(side, stock, walls) {
  const cells = Array(side * side).fill(".");
  let [x, y, dx, dy] = [0, below(side), 1, 0];
  const crossed = new Set([y * side]);
  cells[y * side] = ">";
  for (let leg = 0; leg <= stock; leg++) {
    const length = 2 + below(side - 2);
    const target = 1 + below(length - 1);
    for (let step = 1; step <= length; step++) {
      [x, y] = [x + dx, y + dy];
      const at = y * side + x;
      const isBlocked = Math.min(x, y) < 0 || Math.max(x, y) >= side || ">/".includes(cells[at]);
      if (isBlocked || ((step === target || step === length) && crossed.has(at))) return undefined;
      crossed.add(at);
      cells[at] = step === length ? "/" : step === target ? "o" : cells[at];
    }
    [dx, dy] = below(2) ? [dy, dx] : [-dy, -dx];
  }
  const tokens = cells.map((cell, at) => (cell === "/" ? "." : !crossed.has(at) && below(100) < walls ? "#" : cell));
  const board = tokens.map((token, at) => token + ((at + 1) % side ? " " : "\n")).join("");
  return `(name: "Walk", mirrors: ${stock}, board: r"${board}")`;
}

function level(side, stock, walls) {
  for (;;) {
    const text = walkedLevel(side, stock, walls);
    if (text) return text;
  }
}

test("the first picture and the first frame", async (t) => {
  const [pictures, frames] = [[], []];
  while (frames.length < 7) {
    const { page, context, host } = await setUp(t);
    await context.addInitScript(() => {
      new MutationObserver(() => (globalThis.readyAt ??= performance.now())).observe(document, { subtree: true, attributeFilter: ["data-ready"] });
      new PerformanceObserver((list) => (globalThis.paintedAt = list.getEntries().find(({ url }) => url)?.startTime ?? globalThis.paintedAt)).observe({ type: "largest-contentful-paint" });
    });
    await page.goto(host.url);
    await ready(page);
    pictures.push(await page.evaluate(() => globalThis.paintedAt));
    frames.push(await page.evaluate(() => globalThis.readyAt));
    await context.close();
  }
  t.diagnostic(`picture ${median(pictures)} ms, frame ${median(frames)} ms`);
});

test("the editor's verdict on 12x12 with a stock of 8", async (t) => {
  const { page } = await openGame(t);
  const times = [];
  while (times.length < 7) {
    await drop(page, level(12, 8, 8));
    await announced(page, "Walk");
    await press(page, "More");
    await look(page);
    const waited = await page.getByRole("button", { name: "Edit a copy" }).evaluate(async (button) => {
      const began = performance.now();
      button.click();
      const verdict = /(Par \d+, |Par not proved|Not proved)/;
      while (!verdict.test(document.getElementById("widgets").textContent)) await new Promise(requestAnimationFrame);
      return performance.now() - began;
    });
    times.push(Math.round(waited));
  }
  t.diagnostic(`median ${median(times)} ms of ${times.join(", ")}`);
});

for (const walls of [2, 25]) {
  test(`the longest task in opening 64x64 with ${walls}% walls, and asking for a hint`, async (t) => {
    const { page, context } = await openGame(t, STILL);
    await context.browser().startTracing(page, { categories: ["disabled-by-default-devtools.timeline"] });
    await drop(page, level(64, 3, walls));
    await page.waitForFunction(() => document.getElementById("live").textContent.includes("Walk"));
    await look(page);
    await page.keyboard.press("h");
    await page.waitForTimeout(2000);
    const { traceEvents } = JSON.parse(await context.browser().stopTracing());
    const threads = traceEvents.filter(({ args }) => args.name === "CrRendererMain").map(({ tid }) => tid);
    const tasks = traceEvents.filter(({ name, tid }) => name === "RunTask" && threads.includes(tid));
    const longest = (field) => Math.round(Math.max(...tasks.map((task) => task[field] ?? 0)) / 1000);
    t.diagnostic(`${longest("dur")} ms, and ${longest("tdur")} ms of CPU time`);
  });
}

test("late sound with the page four times slower, tapping and generating", async (t) => {
  const { page, context, host } = await setUp(t);
  // A buffer is late if the page starts it after its time, or if the audio thread misses its own.
  await context.addInitScript(() => {
    const { start } = AudioBufferSourceNode.prototype;
    globalThis.buffers = [];
    AudioBufferSourceNode.prototype.start = function (when) {
      globalThis.audio = this.context;
      globalThis.buffers.push(when < this.context.currentTime);
      start.call(this, when);
    };
  });
  await page.goto(host.url);
  await ready(page);
  await press(page, "Play");
  await announced(page, "Light Box 1:");
  await (await context.newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: 4 });
  for (const key of "Enter z Enter z Enter z Escape Escape Escape".split(" ")) {
    await page.keyboard.press(key);
    await look(page);
  }
  await press(page, "Endless");
  await page.waitForTimeout(5000);
  const [buffers, played] = await page.evaluate(() => [globalThis.buffers, globalThis.audio.playbackStats?.toJSON()]);
  const late = `${buffers.filter(Boolean).length} of ${buffers.length} buffers late`;
  t.diagnostic(`${late}; ${played?.underrunEvents} underruns in ${Math.round(played?.totalDuration)} s`);
});
