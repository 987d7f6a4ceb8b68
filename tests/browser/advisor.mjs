// What the script infers from the engine's answers, against brute force on random games.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { runInThisContext } from "node:vm";

const SIDE = 4;
const source = ["rules", "advisor"]
  .map((name) => readFileSync(`templates/scripts/${name}.js`, "utf8"))
  .join("\n");
const load = runInThisContext(
  `(askEngine) => { ${source}; return { Advisor, after, optionsIn, stateOf }; }`,
);
const { after, optionsIn, stateOf } = load();

/** Gives whole numbers below a limit, the same ones for a seed. */
function dice(seed) {
  let state = seed;
  return (limit) => {
    state = (state * 48271) % 2147483647;
    return state % limit;
  };
}

function randomGame(roll) {
  const steps = [];
  for (let hole = 0; hole < SIDE * SIDE; hole++) {
    const strides = [];
    if (hole % SIDE < SIDE - 2) strides.push(1);
    if (hole < SIDE * (SIDE - 2)) strides.push(SIDE);
    for (const stride of strides) {
      const line = [hole, hole + stride, hole + 2 * stride];
      for (const [from, over, to] of [line, line.toReversed()]) {
        steps.push([
          [from, -1],
          [over, -1],
          [to, 1],
        ]);
      }
    }
  }
  const start = Array.from({ length: SIDE * SIDE }, () => Number(roll(4) > 0));
  return { steps, start, room: 1, finish: null, left: 2, lines: [] };
}

/** Gives a function that finds a winning line from a position, or null. */
function bruteForce(game) {
  const lost = new Set();
  return function solve(position) {
    if (stateOf(game, position) === "solved") return [];
    if (lost.has(String(position))) return null;
    for (const step of optionsIn(game, position)) {
      const rest = solve(after(position, game.steps[step]));
      if (rest) return [step, ...rest];
    }
    lost.add(String(position));
    return null;
  };
}

function randomPlay(game, roll) {
  const positions = [game.start];
  const line = [];
  while (stateOf(game, positions.at(-1)) === "playing") {
    const options = optionsIn(game, positions.at(-1));
    line.push(options[roll(options.length)]);
    positions.push(after(positions.at(-1), game.steps[line.at(-1)]));
  }
  return { positions, line };
}

test("no inference is wrong, even when some searches run out", async () => {
  const effort = { work: 1, onSearch() {} };
  let exactLosses = 0;
  for (let seed = 1; seed <= 40; seed++) {
    const roll = dice(seed);
    const game = randomGame(roll);
    const solve = bruteForce(game);
    const { Advisor } = load(async (_module, _name, request) => {
      if (roll(4) === 0) return { verdict: "unknown", canGoOn: true };
      const line = solve(request.game.start);
      if (line) return { verdict: "solved", line };
      return { verdict: "impossible", reason: { kind: "search" } };
    });
    const advisor = new Advisor(game);
    for (let round = 0; round < 5; round++) {
      const { positions, line } = randomPlay(game, roll);
      await advisor.judge(positions[roll(positions.length)], effort);
      advisor.learnAlong(positions, line);
      if (advisor.known(positions.at(-1)) === "no") {
        const loss = await advisor.firstLoss(positions, effort);
        assert.equal(solve(positions[loss]), null, `seed ${seed}`);
        if (loss > 0 && advisor.known(positions[loss - 1]) === "yes") {
          exactLosses += 1;
        }
      }
      for (const position of positions) {
        const wrong = solve(position) ? "no" : "yes";
        assert.notEqual(advisor.known(position), wrong, `seed ${seed}`);
        const step = advisor.winningStep(position);
        if (step === undefined) continue;
        const next = after(position, game.steps[step]);
        assert.equal(advisor.known(next), "yes", `seed ${seed}`);
      }
    }
  }
  assert.ok(exactLosses > 40);
});
