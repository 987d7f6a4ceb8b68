import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { runInNewContext } from "node:vm";
import {
  clickJumps,
  engine,
  hint,
  jumpsOf,
  open,
  pegsOf,
  stateOf,
} from "./support.mjs";

test("the tables' encoding is the one that Rust writes", () => {
  const decode = runInNewContext(
    `${readFileSync("templates/scripts/hints.js", "utf8")}; decodeKeys`,
  );
  for (const [keys, text] of JSON.parse(
    readFileSync("tests/data/hint-vectors.json", "utf8"),
  )) {
    assert.deepEqual([...decode(text)].map(String), keys);
  }
});

/** Plays a legal jump that depends only on `turn`. */
async function playAimlessly(page, turn) {
  for (const kind of ["movable", "landing"]) {
    const spots = page.locator(`[data-hole].${kind}`);
    await page.evaluate(() => scrollTo(0, 0));
    await clickJumps(page, [
      [
        await spots
          .nth((turn * 7) % (await spots.count()))
          .getAttribute("data-hole"),
      ],
    ]);
  }
}

for (const { id, board, finish, isExact } of [
  { id: "english-classic", board: "english", finish: "d4", isExact: true },
  { id: "triangle-classic", board: "triangle", finish: "a1", isExact: true },
  { id: "pyramid", board: "english", finish: "d4", isExact: true },
  { id: "european-classic", board: "european", finish: "e1", isExact: false },
]) {
  test(`hints on ${id} agree with the engine`, async (t) => {
    const page = await open(t, `puzzles/${id}/index.html`, {
      from: board === "english" ? "disk" : "server",
    });
    const answers = new Set();
    // Following a solution half way tests the second half of the table too.
    const opening = jumpsOf(engine(`solve ${id}`).play);
    await clickJumps(page, opening.slice(0, opening.length / 2 - 1));
    for (let turn = 1; (await stateOf(page)) === "playing"; turn++) {
      const answer = await hint(page, "Can this still be won?");
      const pegs = await pegsOf(page);
      const canWin =
        engine(`solve --board ${board} --pegs ${pegs} --finish ${finish}`)
          .verdict === "solved";
      if (isExact || !answer.startsWith("Not known")) {
        assert.match(answer, canWin ? /^Yes/ : /^No,/, String(pegs));
      }
      answers.add(answer.slice(0, 3));
      await playAimlessly(page, turn);
    }
    assert.ok(answers.has("Yes") && answers.has("No,"));

    assert.match(await hint(page, "Take me back"), /^Taken back/);
    while ((await stateOf(page)) === "playing") {
      const [, jump] = /^Try (.*)\.$/.exec(await hint(page, "Show one jump"));
      await clickJumps(page, jumpsOf(jump));
    }
    assert.equal(await stateOf(page), "solved");
  });
}
