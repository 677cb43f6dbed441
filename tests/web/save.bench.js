// What a large save costs in Chromium: `node tests/web/save.bench.js`, after `scripts/web build`.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { deflateRawSync } from "node:zlib";
import { announced, look, press, ready, setUp } from "./harness.js";

const TAPS = 21;
const { entries } = JSON.parse(await readFile(new URL("../fixtures/progress-v3.json", import.meta.url), "utf8"));

/** A Daily and an Endless win every day, and a draft every week. Each board is strewn anew, so that it packs badly. */
function saveOf(years) {
  const daily = entries["daily/2026-12-29"];
  const strewn = () => {
    const tokens = daily.level.board.split(/\s+/).filter(Boolean).map((token) => [Math.random(), token]).sort();
    return { ...daily.level, board: tokens.map(([, token], at) => token.padEnd(3) + (at % 6 === 5 ? "\n" : " ")).join("") };
  };
  const made = {};
  for (let day = 0; day < years * 365; day++) {
    const [at, id] = [Date.UTC(2026, 0, 1 + day, 9) + day, Math.random().toString(16).slice(2, 10)];
    const date = new Date(at).toISOString().slice(0, 10);
    made[`daily/${date}`] = { ...daily, level: strewn(), won_on_the_day: new Date(at).toISOString() };
    made[`result/daily/${date}`] = entries["result/daily/2026-12-29"];
    made[`result/endless/${id}`] = { stars: 3, moves: 4 };
    made[`board/daily/${date}`] = made[`board/endless/${id}`] = { replaced: { [id]: at } };
    if (day % 7 === 0) made[`draft/${id}`] = { revisions: [{ by: id, at, value: { level: strewn() } }] };
  }
  const text = JSON.stringify({ version: 3, entries: made });
  return `deflate:${deflateRawSync(text).toString("base64").replaceAll("=", "")}`;
}

for (const years of [0, 3, 30]) {
  test(`${years} years of play`, async (t) => {
    const { page, context, host } = await setUp(t, { viewport: { width: 640, height: 480 }, reducedMotion: "reduce" });
    await page.goto(`${host.url}icon.svg`);
    if (years) await page.evaluate((save) => localStorage.setItem("lightbox.progress", save), saveOf(years));
    const tools = await context.newCDPSession(page);
    await tools.send("Performance.enable", { timeDomain: "threadTicks" });
    const scriptTime = async () =>
      1000 * (await tools.send("Performance.getMetrics")).metrics.find(({ name }) => name === "ScriptDuration").value;
    const timed = async (act) => {
      const before = await scriptTime();
      await act();
      await look(page);
      return Math.round((await scriptTime()) - before);
    };

    await page.goto(host.url);
    await ready(page);
    const start = Math.round(await scriptTime());
    await press(page, "Levels");
    await press(page, /^1\. Light Box/);
    await press(page, /^Level 10,/);
    await announced(page, "Light Box 10");
    await page.getByRole("gridcell", { name: /: mirror/ }).first().focus();
    const taps = [];
    while (taps.length < TAPS) taps.push(await timed(() => page.keyboard.press("Enter")));
    const fold = await timed(() =>
      page.evaluate(() => {
        Object.defineProperty(document, "hidden", { value: true });
        document.dispatchEvent(new Event("visibilitychange"));
      }),
    );
    const stored = await page.evaluate(() => Object.entries(localStorage).map(([key, text]) => `${key} ${text.length}`));
    assert.doesNotMatch(stored.join(), /damaged/);
    t.diagnostic(`start ${start} ms, tap ${taps.sort((a, b) => a - b)[TAPS >> 1]} ms, hiding ${fold} ms; ${stored.join(", ")}`);
  });
}
