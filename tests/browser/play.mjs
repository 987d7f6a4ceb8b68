import assert from "node:assert/strict";
import { test } from "node:test";
import {
  centreOf,
  clickJumps,
  counterOf,
  engine,
  focusedHole,
  jumpsOf,
  open,
  pegsOf,
  press,
  stateOf,
  statusOf,
} from "./support.mjs";

const solutionOf = (id) => jumpsOf(engine(`solve ${id}`).play);

for (const [index, board] of [
  "english",
  "european",
  "triangle",
  "diamond",
  "wiegleb",
  "square",
].entries()) {
  test(`the ${board} classic is won by mouse`, async (t) => {
    const page = await open(t, `puzzles/${board}-classic/index.html`, {
      from: index % 2 ? "server" : "disk",
    });
    const jumps = solutionOf(`${board}-classic`);
    await clickJumps(page, jumps);
    assert.equal(await stateOf(page), "solved");
    assert.equal(
      await page.locator("[data-counter]").textContent(),
      `${jumps.length} jumps`,
    );
  });
}

test("the triangle is won by keyboard, going by what a screen reader is told", async (t) => {
  const page = await open(t, "puzzles/triangle-classic/index.html");
  const label = () =>
    page.evaluate(
      () => document.activeElement.getAttribute("aria-label") ?? "",
    );
  for (let tabs = 0; tabs < 20 && !(await label()).startsWith("a1"); tabs++) {
    await page.keyboard.press("Tab");
  }
  assert.equal(await label(), "a1, empty, star");
  await page.keyboard.press("ArrowDown");
  assert.equal(await label(), "a2, peg");
  for (const [hole, note] of solutionOf("triangle-classic").flatMap(
    ([from, to]) => [
      [from, "can move"],
      [to, "can land here"],
    ],
  )) {
    await page.keyboard.press("Home");
    for (
      let presses = 0;
      presses < 15 && !(await label()).startsWith(hole);
      presses++
    ) {
      await page.keyboard.press("ArrowRight");
    }
    assert.match(await label(), new RegExp(note));
    await page.keyboard.press("Enter");
  }
  assert.match(await statusOf(page), /^Solved/);
});

test("pegs can be dragged and tapped", async (t) => {
  const page = await open(t, "puzzles/english-classic/index.html", {
    hasTouch: true,
    reducedMotion: "no-preference",
  });
  const at = (name) => centreOf(page.locator(`[data-hole=${name}]`));
  for (const [to, pegs] of [
    ["a3", 32],
    ["d4", 31],
  ]) {
    await page.mouse.move(...(await at("d2")));
    await page.mouse.down();
    await page.mouse.move(...(await at(to)), { steps: 4 });
    await page.mouse.up();
    assert.equal((await pegsOf(page)).length, pegs);
  }
  await page.touchscreen.tap(...(await at("b3")));
  assert.deepEqual(
    await page
      .locator("[data-hole].landing")
      .evaluateAll((spots) => spots.map((spot) => spot.dataset.hole)),
    ["d3"],
  );
  await page.touchscreen.tap(...(await at("d3")));
  assert.equal((await pegsOf(page)).length, 30);
});

test("the endings are told apart, and undo, redo and restart work", async (t) => {
  const page = await open(t, "puzzles/english-classic/index.html");
  await clickJumps(page, [
    ...solutionOf("english-bergholt").slice(0, -1),
    ["c4", "a4"],
  ]);
  assert.equal(await stateOf(page), "wrong-finish");
  assert.match(await statusOf(page), /wrong hole/);
  await press(page, "Undo");
  assert.deepEqual(
    [await stateOf(page), await pegsOf(page)],
    ["playing", ["b4", "c4"]],
  );
  await press(page, "Redo");
  assert.deepEqual(await pegsOf(page), ["a4"]);
  await press(page, "Restart");
  await clickJumps(page, jumpsOf("d2-d4 d5-d3 b4-d4 e4-c4 g4-e4 d7-d5"));
  assert.deepEqual(
    [await stateOf(page), await statusOf(page)],
    ["stuck", "Stuck with 26 pegs left."],
  );
});

test("a reload keeps the game, and a solved puzzle is remembered", async (t) => {
  const page = await open(t, "puzzles/cross/index.html", { from: "server" });
  const jumps = solutionOf("cross");
  await clickJumps(page, jumps.slice(0, 2));
  await page.reload();
  await clickJumps(page, jumps.slice(2));
  assert.equal(await stateOf(page), "solved");
  await page.getByRole("link", { name: "Puzzles", exact: true }).click();
  assert.match(
    await page.locator(".card:has(.solved-mark:visible)").textContent(),
    /The cross/,
  );
});

test("an impossible puzzle says so from the start", async (t) => {
  const page = await open(t, "puzzles/european-centre/index.html");
  assert.match(
    await page.locator("[data-state] .notice").textContent(),
    /impossible/,
  );
});

test("Port-and-Sweep and a single row are played", async (t) => {
  for (const id of ["siehler", "port-12", "course-04"]) {
    const page = await open(t, `puzzles/${id}/index.html`);
    await clickJumps(page, solutionOf(id));
    assert.equal(await stateOf(page), "solved", id);
  }
});

test("the status follows each tap, and a second tap or Escape puts the peg down", async (t) => {
  const page = await open(t, "puzzles/english-classic/index.html");
  const prompt = await statusOf(page);
  const selected = page.locator("[data-hole].selected");
  await clickJumps(page, [["d4"]]);
  assert.match(await statusOf(page), /^d4 is empty/);
  await clickJumps(page, [["d2", "d2"]]);
  assert.deepEqual([await selected.count(), await statusOf(page)], [0, prompt]);
  await clickJumps(page, [["d2"]]);
  await page.keyboard.press("Escape");
  assert.deepEqual([await selected.count(), await statusOf(page)], [0, prompt]);
  await clickJumps(page, [["d2", "d4", "b3", "d2"]]);
  assert.equal(
    await statusOf(page),
    "It cannot land on d2. b3 can land on d3.",
  );
});

test("Up and Down undo each other, from every hole", async (t) => {
  for (const board of ["triangle", "english"]) {
    const page = await open(t, `puzzles/${board}-classic/index.html`);
    let moves = 0;
    for (const spot of await page.locator("[data-hole]").all()) {
      for (const [there, back] of [
        ["ArrowDown", "ArrowUp"],
        ["ArrowUp", "ArrowDown"],
      ]) {
        await spot.focus();
        const hole = await focusedHole(page);
        await page.keyboard.press(there);
        if ((await focusedHole(page)) === hole) continue;
        await page.keyboard.press(back);
        assert.equal(await focusedHole(page), hole);
        moves += 1;
      }
    }
    assert.equal(moves, board === "triangle" ? 24 : 60);
  }
});

test("a played puzzle is printed as it starts", async (t) => {
  const page = await open(t, "puzzles/cross/index.html");
  const start = await pegsOf(page);
  await clickJumps(page, solutionOf("cross").slice(0, 2));
  assert.equal(await counterOf(page), "2 jumps");
  await page.emulateMedia({ media: "print" });
  const printed = await page
    .locator("[data-hole]:has(.piece:visible)")
    .evaluateAll((spots) => spots.map((spot) => spot.dataset.hole));
  assert.deepEqual(printed, start);
});
