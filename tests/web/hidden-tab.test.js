// A tab that is really hidden. Playwright keeps every page visible, so this drives a Chromium
// with a window through its own protocol.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { CHROMIUM, FLAGS } from "./chromium.js";
import { serve } from "./server.js";

const AWAY_SECONDS = 12;

/** Starts Chromium, and gives a function that sends it a command. */
async function launch(t) {
  const profile = await mkdtemp(join(tmpdir(), "lightbox-"));
  const flags = ["--remote-debugging-pipe", "--no-first-run", "--window-size=500,600", `--user-data-dir=${profile}`];
  if (process.getuid?.() === 0) flags.push("--no-sandbox");
  const browser = spawn(CHROMIUM, [...FLAGS, ...flags, "about:blank"], { stdio: ["ignore", "ignore", "ignore", "pipe", "pipe"] });
  const answers = [];
  let unread = "";
  browser.stdio[4].setEncoding("utf8").on("data", (text) => {
    const messages = (unread + text).split("\0");
    unread = messages.pop();
    for (const { id, result } of messages.map((message) => JSON.parse(message))) answers[id]?.(result);
  });
  const send = (method, params, sessionId) =>
    new Promise((resolve) => browser.stdio[3].write(`${JSON.stringify({ id: answers.push(resolve) - 1, method, params, sessionId })}\0`));
  t.after(async () => {
    send("Browser.close");
    await once(browser, "exit");
    await rm(profile, { recursive: true, maxRetries: 5 });
  });
  return send;
}

test("a Daily's time leaves out a hidden tab, and is saved as the tab is hidden", { timeout: 300_000 }, async (t) => {
  const [host, send] = [await serve(), await launch(t)];
  t.after(host.close);
  const { targetId } = await send("Target.createTarget", { url: host.url });
  const { sessionId } = await send("Target.attachToTarget", { targetId, flatten: true });
  /** Runs a function in the page until it gives something. */
  const until = async (run, ...given) => {
    const expression = `(${run})(...${JSON.stringify(given)})`;
    for (; !t.signal.aborted; await sleep(100)) {
      const answer = await send("Runtime.evaluate", { expression, returnByValue: true }, sessionId);
      if (answer?.result.value) return answer.result.value;
    }
  };
  const activate = (name) =>
    until((name) => [...document.querySelectorAll("#widgets button")].some((it) => it.textContent === name && !it.click()), name);
  const savedSeconds = (least) =>
    until((least) => {
      const times = [...localStorage["lightbox.progress"].matchAll(/"seconds":(\d+)/g)].map(([, time]) => Number(time));
      return Math.max(...times) >= least && Math.max(...times);
    }, least);
  const hide = async () => {
    await send("Target.createTarget", { url: "about:blank" });
    await until(() => document.hidden);
  };

  await until(() => document.querySelector("body[data-ready]") !== null);
  await activate("Daily");
  await activate("Play today's puzzle");
  await until(() => document.querySelector("[role=gridcell]") !== null);
  await sleep(2000);
  await hide();
  const before = await savedSeconds(1);

  await sleep(1000 * AWAY_SECONDS);
  const shownAt = Date.now();
  await send("Target.activateTarget", { targetId });
  await sleep(3000);
  await hide();
  const [after, inSight] = [await savedSeconds(before + 1), (Date.now() - shownAt) / 1000];
  assert.ok(after - before <= inSight + 1, `${after - before} s were counted, of ${inSight} s in sight`);
});
