// Each of the engine's three modules, once, in another browser and from disk.

import assert from "node:assert/strict";
import { test } from "node:test";
import puppeteer from "puppeteer-core";
import { findProgram } from "./programs.mjs";
import { bases } from "./support.mjs";

test("hints, the solver and the sheet maker work in Firefox", async (t) => {
  const firefox = await puppeteer.launch({
    browser: "firefox",
    executablePath: findProgram("FIREFOX", ["firefox", "firefox-esr"]),
    timeout: 120_000,
  });
  t.after(() => firefox.close());
  const page = await firefox.newPage();
  page.setDefaultTimeout(120_000);
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  const attribute = async (name) => {
    const element = await page.waitForSelector(`[${name}]`);
    return element.evaluate((found, key) => found.getAttribute(key), name);
  };

  // Four jumps are the fewest that lose the central game.
  await page.goto(`${bases.disk}puzzles/english-classic/index.html`);
  for (const hole of "d2 d4 d5 d3 b4 d4 d3 d5".split(" ")) {
    await page.click(`[data-hole=${hole}] .target`);
  }
  await page.click("[data-action=can-win]");
  assert.equal(await attribute("data-can-win"), "no");

  await page.goto(`${bases.disk}tools/solver/index.html#english-B0ZG8-00088`);
  assert.equal(await attribute("data-state"), "playing");

  await page.goto(
    `${bases.disk}tools/sheets/index.html#board=english&level=1&count=4&seed=1`,
  );
  await page.waitForFunction(
    () => document.querySelector("[data-sheets=ready] img")?.naturalWidth > 0,
  );
  assert.deepEqual(faults, []);
});
