// Finding and starting the browsers.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

/** The program that a variable names, or else the first of these on the path. */
export function findProgram(variable, names) {
  const folders = process.env.PATH.split(delimiter);
  const candidates = names.flatMap((name) =>
    folders.map((folder) => join(folder, name)),
  );
  const found = process.env[variable] ?? candidates.find(existsSync);
  assert.ok(found, `${names[0]} is needed: run .ci/test, or set ${variable}`);
  return found;
}

export function launchChromium() {
  return chromium.launch({
    executablePath: findProgram("CHROMIUM", [
      "chromium",
      "chromium-browser",
      "google-chrome",
    ]),
    args: [
      "--disable-gpu",
      "--disable-background-networking",
      "--disable-component-update",
    ],
  });
}
