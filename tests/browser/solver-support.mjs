// Driving the solver page.

import { open } from "./support.mjs";

export const SOLVER = "tools/solver/index.html";

export const openSolver = (test, fragment = "", options = {}) =>
  open(test, `${SOLVER}#${fragment}`, options);

/** Waits until the page has stopped working. */
export const settled = (page) =>
  page.waitForFunction(() => !document.querySelector(".busy"));

/** Does something that changes the address, and waits for the page to follow. */
async function navigate(page, how, argument) {
  await page.evaluate(
    ([how, argument]) =>
      new Promise((done) => {
        addEventListener("hashchange", () => done(), { once: true });
        if (how === "hash") location.hash = argument;
        else history.go(argument);
      }),
    [how, argument],
  );
  await settled(page);
}

export const goTo = (page, fragment) => navigate(page, "hash", fragment);
export const goBack = (page) => navigate(page, "history", -1);
export const goForward = (page) => navigate(page, "history", 1);

export async function act(page, action) {
  await page.locator(`[data-action=${action}]:visible`).click();
  await settled(page);
}

export const fragmentOf = (page) => page.evaluate(() => location.hash.slice(1));
export const verdictOf = (page) =>
  page.locator("[data-view=edit]").getAttribute("data-verdict");
export const factOf = (page, name) =>
  page.locator(`[data-fact=${name}]`).textContent();
