import assert from "node:assert/strict";
import { test } from "node:test";
import {
  act,
  factOf,
  fragmentOf,
  openSolver,
  settled,
  verdictOf,
} from "./solver-support.mjs";
import {
  canWinOf,
  clickJumps,
  engine,
  hint,
  jumpsOf,
  open,
  press,
  stateOf,
  statusOf,
} from "./support.mjs";

const EIGHT = "puzzles/triangle-stuck-8/index.html";

test("eight pegs win only if none can jump", async (t) => {
  const page = await open(t, EIGHT);
  await clickJumps(page, jumpsOf("a3-a1 c3-a3 a4-a2 a1-a3 e5-c3 c5-e5"));
  assert.equal(await stateOf(page), "wrong-finish");
  assert.match(await statusOf(page), /8 left, but not stuck/);
  await press(page, "Undo");
  assert.doesNotMatch(await hint(page, "Can this still be won?"), /fewest/);
  assert.equal(await canWinOf(page), "no");
  await press(page, "Restart");
  await clickJumps(page, jumpsOf(engine("solve triangle-stuck-8").play));
  assert.equal(await stateOf(page), "solved");
});

test("the solver page sets the goal up, counts it and plays it with hints", async (t) => {
  const page = await openSolver(t, "board=triangle&empty=b3&leave=10");
  await page.getByLabel("End stuck").check();
  assert.match(await fragmentOf(page), /leave=10&stuck=true$/);
  await page.reload();
  assert.ok(await page.getByLabel("End stuck").isChecked());
  await act(page, "solve");
  assert.equal(await factOf(page, "solutions"), "2");
  await act(page, "play-position");
  while ((await stateOf(page)) === "playing") {
    assert.match(await hint(page, "Show one jump"), /^Try /);
    await page.keyboard.press("Enter");
    await page.locator(".suggested.landing").press("Enter");
  }
  assert.equal(await stateOf(page), "solved");
});

test("no one-peg puzzle is offered as another like it", async (t) => {
  const another = (page) =>
    page.getByText("Another like this").filter({ visible: true }).count();
  const page = await open(t, EIGHT);
  assert.equal(await another(page), 0);
  const code = await page.locator(".facts code").textContent();
  const solver = await openSolver(t, `like=${code}&level=2`);
  await solver.locator("[data-game]").waitFor();
  assert.equal(await fragmentOf(solver), code);
  assert.equal(await another(solver), 0);
});

test("a plan from a lost position keeps the goal", async (t) => {
  const page = await open(t, EIGHT);
  await clickJumps(page, jumpsOf("a3-a1 c3-a3 a4-a2 a1-a3"));
  await page.getByRole("link", { name: "Find a plan from here" }).click();
  await page.locator(".outcome h2").waitFor();
  await settled(page);
  assert.equal(await verdictOf(page), "impossible");
});
