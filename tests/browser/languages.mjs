import assert from "node:assert/strict";
import { test } from "node:test";
import { buildGuide, open } from "./support.mjs";

const FOUR_PEGS = `board = "triangle"
pegs = "a1 a2 a4 b5"
finish = "c5"
`;

const POLISH = `-key = F1
js-replay-step = { -key } { NUMBER($count, minimumIntegerDigits: 2) }/{ $total } { $total ->
    [one] skok
    [few] skoki
   *[many] skoków
} { $count ->
    [0] zero
    [one] raz
   *[other] { js-play }
}
js-play = Graj F1
`;

test("the script's messages choose by every number, and keep their own digits", async (t) => {
  buildGuide("polish", {
    "guide.toml": 'language = "pl"',
    "words/pl.ftl": POLISH,
    "puzzles/a.toml": FOUR_PEGS,
  });
  const page = await open(t, "polish/puzzles/a/solution/index.html");
  const slider = page.getByRole("slider");
  const texts = [];
  for (const step of ["0", "1", "2"]) {
    await slider.fill(step);
    texts.push(await slider.getAttribute("aria-valuetext"));
  }
  assert.deepEqual(texts, [
    "F1 00/3 skoki zero",
    "F1 01/3 skoki raz",
    "F1 02/3 skoki Graj F1",
  ]);
});

test("a heading in Polish, Czech or Turkish is all in the headings' font", async (t) => {
  const heading = "Zażółć gęślą jaźń „Příliš žluťoučký kůň“ İğüşöçı Șț Ơệ";
  buildGuide("letters", { "guide.toml": "", "pages/a.md": `# ${heading}` });
  const page = await open(t, "letters/a/index.html", { from: "server" });
  await page.evaluate(() => document.fonts.ready);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("DOM.enable");
  await devtools.send("CSS.enable");
  const { root } = await devtools.send("DOM.getDocument");
  const { nodeId } = await devtools.send("DOM.querySelector", {
    nodeId: root.nodeId,
    selector: "h1",
  });
  const { fonts } = await devtools.send("CSS.getPlatformFontsForNode", {
    nodeId,
  });
  assert.deepEqual(
    fonts.map((font) => font.isCustomFont),
    [true],
  );
});
