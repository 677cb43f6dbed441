// The real game as an assistive tool knows it: by roles and names, with no pointer and no look at the canvas.

import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import { announced, look, openGame, ready } from "./harness.js";

const SMALL = { viewport: { width: 320, height: 480 } };

const find = (page, role, name) => page.getByRole(role, { name, exact: typeof name === "string" });
const activate = (page, role, name) => find(page, role, name).evaluate((element) => element.click());

async function assertAccessible(page, heading) {
  await find(page, "heading", heading).waitFor();
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => globalThis.axe.run());
  assert.deepEqual(violations.map(({ id, nodes }) => [id, nodes[0].html]), [], `on ${heading}`);
}

test("a level of each kind is chosen, understood, hinted and won", async (t) => {
  const { page, errors } = await openGame(t, SMALL);
  await assertAccessible(page, "Light Box");
  await activate(page, "button", "Levels");
  for (const pack of ["Light Box", "Lumen", "Workbench"]) {
    await assertAccessible(page, "Levels");
    await activate(page, "button", new RegExp(`^\\d\\. ${pack}`));
    await assertAccessible(page, pack);
    await activate(page, "button", /^Level 2,/);
    await find(page, "gridcell", /laser, facing/).first().focus();
    await page.keyboard.press("b");
    await announced(page, /^From the .*laser at column/);
    const solved = find(page, "heading", "Solved");
    while (!(await solved.count())) {
      await activate(page, "button", "Hint");
      await activate(page, "button", "Show me");
      await find(page, "button", /^(Next$|Do it)/).waitFor();
      for (let slide = 2; await find(page, "button", "Next").count(); slide++) {
        await activate(page, "button", "Next");
        await page.locator("#widgets").getByText(new RegExp(`^${slide} of \\d`)).waitFor();
      }
      await assertAccessible(page, await page.locator("#widgets h1").textContent());
      await activate(page, "button", /^Do it/);
      await solved.or(find(page, "button", "Hint")).waitFor();
    }
    await find(page, "img", "2 stars").waitFor();
    await assertAccessible(page, "Solved");
    assert.equal(await page.evaluate(() => document.activeElement.textContent), "Next");
    await activate(page, "button", "Back");
    await assertAccessible(page, pack);
    await activate(page, "button", "Back");
  }
  assert.deepEqual(errors, []);
});

test("a level is built, named in a real input, tested and won; its font comes only then", async (t) => {
  const { page, errors } = await openGame(t, SMALL);
  const fonts = [];
  page.on("requestfinished", (request) => request.url().includes("/fonts/") && fonts.push(request.url()));
  await activate(page, "button", "My levels");
  await activate(page, "button", "New level");
  await activate(page, "gridcell", /^Column 4, row 4: mirror, falling/);
  await activate(page, "gridcell", /^Column 4, row 4: mirror, rising/);
  await announced(page, "Par 1, one solution");
  await assertAccessible(page, "Untitled");
  await activate(page, "button", /^Name, size/);
  await assertAccessible(page, "Level details");

  const name = find(page, "textbox", "Name");
  await name.click();
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.type("mz h");
  await page.keyboard.press("Home");
  assert.deepEqual(fonts, []);
  await page.keyboard.insertText("光");
  await page.keyboard.press("Escape");
  await find(page, "heading", "光mz h").waitFor();
  await look(page);
  assert.equal(fonts.length, 1);

  await activate(page, "button", "Test");
  await announced(page, "Test play");
  await find(page, "gridcell", /^Column 4, row 4: mirror, falling/).press("Enter");
  await announced(page, "Solved in 1 move");
  assert.deepEqual(errors, []);
});

test("every other screen is accessible", async (t) => {
  const { page } = await openGame(t, SMALL);
  const ways = [
    [["Daily", "Daily"]],
    [["Endless", /^\w+ \w+$/], ["Back", "Endless"]],
    [["My levels", "My levels"], ["New pack", "Edit the pack"], ["Back", "My levels"]],
    [["Guide", "Guide"],  ["Tips", "Work back from the targets"], ["Keys", "Keyboard"]],
    [["Settings", "Settings"], ["Reset progress…", "Reset progress?"], ["Keep my progress", "Settings"], ["Credits", "Credits"], ["Back", "Settings"]],
    [["Play", "First Turn"], ["More", "First Turn"], ["The light in words", "The light in words"]],
  ];
  for (const way of ways) {
    for (const [button, heading] of way) {
      await activate(page, "button", button);
      await look(page);
      await assertAccessible(page, heading);
    }
    await activate(page, "button", "Back");
  }
});

test("a field that has the caret follows another tab's edit", async (t) => {
    const { page, context, host } = await openGame(t, SMALL);
  for (const button of ["My levels", "New level", /^Name, size/]) await activate(page, "button", button);
  await find(page, "textbox", "Name").fill("Mine");
  const other = await context.newPage();
  await other.goto(host.url);
  await ready(other);
  for (const button of ["My levels", "Edit Mine", /^Name, size/]) await activate(other, "button", button);
  await find(other, "textbox", "Name").fill("Theirs");
await page.waitForFunction(() => document.activeElement.value === "Theirs");
});

test("the tray is a named group, and the title screen says how to leave by keyboard", async (t) => {
  const { page } = await openGame(t, SMALL);
  await announced(page, "press Escape on the title screen, then Tab");
  await page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
  }, `(name: "Tints", tray: r"tr/ c", board: r". or .\n> . oc")`);
  const tray = find(page, "group", "Tray");
  await find(tray, "button", "colour wheel, 1 left").waitFor();
  await activate(tray, "button", "red tinted mirror, 1 left");
  await activate(page, "gridcell", /^Column 2, row 2: floor/);
  await announced(page, "Solved in 1 move");
});

test("the game speaks the browser's language", async (t) => {
  const { page } = await openGame(t, { ...SMALL, locale: "en-XA" });
  assert.equal(await page.getAttribute("html", "lang"), "en-XA");
  assert.equal(await find(page, "button", "Play").count(), 0);
});
