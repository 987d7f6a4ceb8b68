// The solver page's module, against the program.

import assert from "node:assert/strict";
import { test } from "node:test";
import { engine } from "./support.mjs";
import {
  factOf,
  fragmentOf,
  goTo,
  openSolver,
  settled,
  verdictOf,
} from "./solver-support.mjs";

/** Numbers below a bound, the same on every run. */
function dice(seed) {
  let state = seed;
  return (bound) => {
    state = (state * 48271) % 2147483647;
    return state % bound;
  };
}

/** The same puzzle for the page and for the program, whose flags are the address's keys. */
function spelled(keys) {
  const entries = Object.entries(keys);
  return {
    fragment: entries.map(([key, value]) => `${key}=${value}`).join("&"),
    flags: entries.map(([key, value]) => `--${key} ${value}`).join(" "),
  };
}

async function solutionsOn(page) {
  const offer = page.getByRole("button", { name: "Count the solutions" });
  if (await offer.isVisible()) await offer.click();
  await settled(page);
  return (await factOf(page, "solutions")).replaceAll(",", "");
}

test("the solver agrees with the program on random positions", async (t) => {
  const page = await openSolver(t);
  const roll = dice(15);
  const verdicts = new Set();
  for (const board of [
    "triangle",
    "english",
    "square",
    "european",
    "wiegleb",
  ]) {
    await goTo(page, `board=${board}`);
    const holes = await page
      .locator(".editor [data-at]")
      .evaluateAll((spots) => spots.map((spot) => spot.dataset.at));
    for (let round = 0; round < 6; round += 1) {
      // Pegs that lie close together make positions of both kinds.
      const first = roll(holes.length - 14);
      const near = holes.slice(first, first + 15);
      const pegs = near.filter(() => roll(3) > 0);
      const goal =
        round % 2 ? { leave: 1 + roll(3) } : { finish: near[roll(15)] };
      const { fragment, flags } = spelled({ board, pegs, ...goal });
      await goTo(page, `${fragment}&show=answer`);

      const expected = engine(`solve ${flags}`);
      verdicts.add(expected.verdict);
      assert.equal(await verdictOf(page), expected.verdict, flags);
      if (expected.verdict === "solved") {
        const moves = await page.locator(".outcome .moves").textContent();
        assert.equal(moves.trim(), expected.play, flags);
        const { solutions } = engine(`count ${flags}`);
        assert.equal(await solutionsOn(page), solutions, flags);
      } else {
        const reason = page.locator(".outcome .prose p").first();
        assert.equal(await reason.textContent(), expected.reason, flags);
      }
    }
  }
  assert.deepEqual([...verdicts].sort(), ["impossible", "solved"]);
});

test("the solver counts as the program does where ranks pass 32 bits", async (t) => {
  const page = await openSolver(t);
  for (const keys of [
    { board: "english", empty: "d4", finish: "d4" },
    {
      board: "european",
      empty: "c1,d1,d2,d4,d5,d6,d7,e1,e2,e4,f2",
      finish: "e1",
    },
  ]) {
    const { fragment, flags } = spelled(keys);
    await goTo(page, `${fragment}&show=answer`);
    const { solutions } = engine(`count ${flags}`);
    assert.equal(await solutionsOn(page), solutions, flags);
  }
});

test("a seed gives the puzzle that the program makes", async (t) => {
  const page = await openSolver(t);
  for (const [flags, level] of [
    ["--board triangle", 1],
    ["--board english", 4],
    ["--board european", 3],
    ["--board wiegleb --finish any", 2],
    ["--board square25 --rules port-and-sweep", 2],
  ]) {
    const make = (seed) =>
      engine(`generate ${flags} --level ${level} --count 1 --seed ${seed}`)
        .puzzles[0];
    const expected = make(7);
    await goTo(page, `like=${make(1).code}&level=${level}&seed=7`);
    assert.equal(await fragmentOf(page), expected.code);
    assert.equal(await solutionsOn(page), expected.solutions);
    assert.equal(await factOf(page, "level"), String(level));
  }
});
