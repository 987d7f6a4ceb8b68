// Times the engine in Chromium, as a reader meets it: `node benches/browser.mjs GUIDE [GAMES] [SEED]`.
// GUIDE is the built-in guide's folder.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { launchChromium } from "../tests/browser/programs.mjs";

const CLASSICS = [
  "triangle",
  "english",
  "european",
  "square",
  "diamond",
  "wiegleb",
];
const SHEETS = "tools/sheets/index.html";
const [guide, games = "200", seed = "1"] = process.argv.slice(2);
const base = `${pathToFileURL(resolve(guide))}/`;

let state = Number(seed);
function random(below) {
  state = (Math.imul(state, 1103515245) + 12345) >>> 0;
  return (state >>> 8) % below;
}

function percentile(times, share) {
  const sorted = times.toSorted((one, other) => one - other);
  return sorted[Math.ceil(share * sorted.length) - 1].toFixed(0);
}

/** Opens a page, and keeps count of the gzipped size of the engine's files that it loads. */
async function open(browser, path) {
  const page = await browser.newPage({ reducedMotion: "reduce" });
  const loaded = { kilobytes: 0 };
  page.on("request", (request) => {
    if (!request.url().includes("/assets/engine-")) return;
    const bytes = readFileSync(fileURLToPath(request.url()));
    loaded.kilobytes += Math.round(gzipSync(bytes).length / 1000);
  });
  await page.goto(base + path);
  return { page, loaded };
}

/** From 1 to 20 random jumps, each as its changes to holes. */
function randomLine({ start, steps }) {
  const position = [...start];
  const isLegal = (step) =>
    step.every(
      ([hole, change]) => position[hole] + change === 1 - position[hole],
    );
  const line = [];
  for (let left = 1 + random(20); left > 0; left -= 1) {
    const legal = steps.filter(isLegal);
    if (legal.length === 0) break;
    const step = legal[random(legal.length)];
    for (const [hole, change] of step) position[hole] += change;
    line.push(step);
  }
  return line;
}

/** Runs in the page: plays some steps by keyboard, and times the answer to "Can this still be won?". */
function askAfter(line) {
  const root = document.querySelector("[data-game]");
  const holes = root.querySelectorAll("[data-hole]");
  root.querySelector("[data-action=restart]").click();
  for (const step of line) {
    for (const [hole] of [step[0], step.at(-1)]) {
      holes[hole].dispatchEvent(
        new KeyboardEvent("keydown", { key: "Enter", bubbles: true }),
      );
    }
  }
  const pegs = root.querySelectorAll("[data-hole][data-count='1']").length;
  const start = performance.now();
  return new Promise((done) => {
    const observer = new MutationObserver(() => {
      const answer = root.dataset.canWin;
      if (!answer) return;
      observer.disconnect();
      done({ answer, pegs, time: performance.now() - start });
    });
    observer.observe(root, { attributeFilter: ["data-can-win"] });
    root.querySelector("[data-action=can-win]").click();
  });
}

async function timeHints(browser, board) {
  const { page, loaded } = await open(
    browser,
    `puzzles/${board}-classic/index.html`,
  );
  const game = JSON.parse(
    await page.locator("[data-game] > script").textContent(),
  );
  const times = [];
  let decided = 0;
  let bytes = 0;
  while (times.length < Number(games)) {
    const line = randomLine(game);
    const { answer, pegs, time } = await page.evaluate(askAfter, line);
    assert.equal(pegs, game.start.length - 1 - line.length);
    times.push(time);
    if (answer !== "unknown" && time <= 1000) decided += 1;
    await page.locator("[data-game] .busy").waitFor({ state: "detached" });
    for (const worker of page.workers()) {
      bytes = Math.max(
        bytes,
        await worker.evaluate(
          "wasm_bindgen.initSync().memory.buffer.byteLength",
        ),
      );
    }
  }
  const spread = `median ${percentile(times, 0.5)} ms, 9 in 10 within ${percentile(times, 0.9)} ms`;
  console.log(
    `${board}: ${spread}, ${decided} of ${games} decided in 1 s, ${bytes >> 20} MiB, ${loaded.kilobytes} KB`,
  );
  await page.close();
}

async function timeSheets(browser) {
  const { page, loaded } = await open(browser, "index.html");
  const times = [];
  for (let run = 0; run < 10; run += 1) {
    const start = performance.now();
    await page.goto(
      `${base}${SHEETS}#board=english&level=1..3&count=24&seed=${random(1e6)}`,
    );
    const saved = page.waitForEvent("download");
    await page.locator("[data-action=download]").dispatchEvent("click");
    assert.equal(
      readFileSync(await (await saved).path(), "latin1").slice(0, 5),
      "%PDF-",
    );
    times.push(performance.now() - start);
  }
  const [first, ...later] = times;
  console.log(
    `24 puzzles as a PDF: median ${percentile(later, 0.5)} ms, the first ${first.toFixed(0)} ms, ${loaded.kilobytes} KB`,
  );
  await page.close();
}

const browser = await launchChromium();
for (const board of CLASSICS) await timeHints(browser, board);
await timeSheets(browser);
await browser.close();
