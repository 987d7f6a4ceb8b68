// What must share a phone's screen.

import assert from "node:assert/strict";
import { test } from "node:test";
import { open, press } from "./support.mjs";

const TALL = { viewport: { width: 390, height: 720 }, hasTouch: true };
const SMALL = { viewport: { width: 320, height: 568 }, hasTouch: true };

async function assertOnScreen(locator) {
  const { width, height } = locator.page().viewportSize();
  const box = await locator.boundingBox();
  const fits =
    box.x >= 0 &&
    box.y >= 0 &&
    box.x + box.width <= width &&
    box.y + box.height <= height;
  assert.ok(fits, `${locator} is at ${JSON.stringify(box)}`);
}

test("the board and every hint are on the first screen", async (t) => {
  for (const id of ["english-classic", "wiegleb-classic", "siehler"]) {
    const page = await open(t, `puzzles/${id}/index.html`, TALL);
    await assertOnScreen(page.locator("[data-game] .stage"));
    await assertOnScreen(page.locator(".hints"));
    const target = await page
      .locator("[data-hole] .target")
      .first()
      .boundingBox();
    assert.ok(target.width >= 24, id);
  }
});

test("the next puzzle is offered beside Solved", async (t) => {
  const page = await open(t, "puzzles/cross/index.html#play-1-5", TALL);
  const next = page.getByRole("link", { name: "Next puzzle" });
  await assertOnScreen(page.getByText("Solved. Well played!"));
  await assertOnScreen(next);
  const addressOf = (link) => link.evaluate(({ href }) => href);
  assert.equal(
    await addressOf(next),
    await addressOf(page.locator("[rel=next]")),
  );
  await press(page, "Undo");
  assert.equal(await next.count(), 0);
});

test("a replay's board, buttons and sentence fit a small screen together", async (t) => {
  for (const id of ["english-classic", "wiegleb-classic"]) {
    const page = await open(t, `puzzles/${id}/index.html#replay-1-5`, SMALL);
    for (const part of [".stage", ".actions", ".status"]) {
      await assertOnScreen(page.locator(`#replay-1 ${part}`));
    }
  }
});

test("Duotaire's longest row keeps holes that a finger can hit, and scrolls", async (t) => {
  const page = await open(t, "duotaire/index.html", SMALL);
  const game = page.locator("[data-duotaire]").first();
  await game.getByLabel("Row").selectOption("10110111001111");
  const spots = game.locator(".spot:visible");
  await spots.first().press("End");
  const last = spots.last().locator(".target");
  await assertOnScreen(last);
  assert.ok((await last.boundingBox()).width >= 24);
  assert.equal(
    await page.evaluate(() => document.documentElement.scrollWidth),
    320,
  );
});
