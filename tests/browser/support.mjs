// Builds the guide once, serves it under a sub-path on loopback, and opens it in Chromium.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { dirname, extname, join, resolve } from "node:path";
import { after, before } from "node:test";
import { pathToFileURL } from "node:url";
import { launchChromium } from "./programs.mjs";

export const binary = resolve(
  process.env.CARGO_TARGET_DIR ?? "target",
  "debug",
  "pegsmith",
);
export const folder = mkdtempSync(join(tmpdir(), "pegsmith-"));
const TYPES = {
  ".html": "text/html",
  ".css": "text/css",
  ".js": "text/javascript",
  ".svg": "image/svg+xml",
};
let browser;
let server;

export const site = join(folder, "public");
export const bases = { disk: `${pathToFileURL(site)}/`, server: "" };

before(async () => {
  execFileSync("cargo", ["build", "--quiet"]);
  execFileSync(binary, ["build"], { cwd: folder });
  server = createServer((request, response) => {
    const file = join(
      site,
      new URL(request.url, "http://localhost").pathname.replace(
        /^\/some\/path\//,
        "",
      ),
    );
    if (!request.url.startsWith("/some/path/") || !existsSync(file)) {
      response.writeHead(404).end();
    } else {
      response
        .writeHead(200, {
          "content-type": TYPES[extname(file)] ?? "application/octet-stream",
        })
        .end(readFileSync(file));
    }
  });
  await new Promise((done) => server.listen(0, "127.0.0.1", done));
  bases.server = `http://127.0.0.1:${server.address().port}/some/path/`;
  browser = await launchChromium();
});

after(async () => {
  await browser?.close();
  server?.close();
  rmSync(folder, { recursive: true });
});

/** Builds a small guide of these files, in a folder of the site. */
export function buildGuide(name, files) {
  const pages = { "pages/rules.md": "# Rules", "pages/tips.md": "# Tips" };
  for (const [path, text] of Object.entries({ ...pages, ...files })) {
    const file = join(folder, name, path);
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, text);
  }
  execFileSync(binary, ["build", name, "--out", join(site, name)], {
    stdio: "pipe",
    cwd: folder,
  });
}

/** What the engine says, as JSON. */
export function engine(command) {
  return JSON.parse(
    spawnSync(binary, [...command.split(" "), "--format", "json"], {
      cwd: folder,
      encoding: "utf8",
    }).stdout,
  );
}

/** A `play` as pairs of holes. */
export function jumpsOf(play) {
  return play
    .split(" ")
    .map((move) => move.split("-"))
    .flatMap((holes) => holes.slice(1).map((to, index) => [holes[index], to]));
}

/** Opens a page for one test, which fails on any script error, missing file or request to another site. */
export async function open(test, path, { from = "disk", ...options } = {}) {
  const context = await browser.newContext({
    viewport: { width: 1200, height: 900 },
    reducedMotion: "reduce",
    ...options,
  });
  const page = await context.newPage();
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("request", (request) => {
    const address = request.url();
    if (!address.startsWith(bases[from]) && !address.startsWith("blob:")) {
      faults.push(address);
    }
  });
  page.on("response", (response) => {
    if (response.status() >= 400) faults.push(response.url());
  });
  test.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  await page.goto(bases[from] + path);
  return page;
}

export async function centreOf(locator) {
  const { x, y, width, height } = await locator
    .locator(".target")
    .boundingBox();
  return [x + width / 2, y + height / 2];
}

export async function clickJumps(
  page,
  jumps,
  hole = (name) => page.locator(`[data-hole=${name}]`),
) {
  for (const name of jumps.flat()) {
    await page.mouse.click(...(await centreOf(hole(name))));
  }
}

export const stateOf = (page) =>
  page.locator("[data-state]").getAttribute("data-state");
export const statusOf = (page) =>
  page.locator("[data-state] [role=status]").textContent();
export const pegsOf = (page) =>
  page
    .locator("[data-hole]:not([data-count='0'])")
    .evaluateAll((spots) => spots.map((spot) => spot.dataset.hole));

/** Asks for a hint, and gives the answer. */
export async function hint(page, name) {
  await page.getByRole("button", { name }).click();
  await page.locator("[data-state] .busy").waitFor({ state: "detached" });
  return statusOf(page);
}

export const press = (scope, name) =>
  scope.getByRole("button", { name, exact: true }).click();
export const canWinOf = (page) =>
  page.locator("[data-state]").getAttribute("data-can-win");
export const counterOf = (page) => page.locator("[data-counter]").textContent();
export const focusedHole = (page) =>
  page.evaluate(() => document.activeElement.dataset.hole);
