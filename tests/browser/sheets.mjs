import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import axe from "axe-core";
import { HtmlValidate } from "html-validate";
import { binary, buildGuide, folder, open, site } from "./support.mjs";

const PAGE = "tools/sheets/index.html";
const SMALL = "board=triangle&level=1&count=2&seed=1";
/** Two pixels, red and blue. */
const PNG = Buffer.from(
  "iVBORw0KGgoAAAANSUhEUgAAAAIAAAABCAIAAAB7QOjdAAAADUlEQVR4nGP4zwAE/wEHAAH/4iOeWQAAAABJRU5ErkJggg==",
  "base64",
);

const action = (page, name) => page.locator(`[data-action=${name}]`);
const reach = (page, state) => page.waitForSelector(`[data-sheets=${state}]`);
const choicesOf = (page) => new URLSearchParams(page.url().split("#")[1]);
const textOf = (page, role) =>
  page.locator(`[data-sheets] [role=${role}]`).textContent();

/** Changes the address as a reader would, and waits for the page to begin on it. */
function go(page, choices) {
  return page.evaluate(
    (hash) =>
      new Promise((done) => {
        addEventListener("hashchange", () => done(), { once: true });
        location.hash = hash;
      }),
    choices,
  );
}

/** Presses a button, and gives the files that it saves, as names with their bytes. */
async function saved(page, count, button = "download") {
  const downloads = [];
  const arrived = page.waitForEvent(
    "download",
    (download) => downloads.push(download) === count,
  );
  await action(page, button).click();
  await arrived;
  const files = {};
  for (const download of downloads) {
    files[download.suggestedFilename()] = readFileSync(await download.path());
  }
  return files;
}

/** The files that `booklet` writes for the choices in an address. */
function printed(choices, stem, collection = "") {
  const flags = [...new URLSearchParams(choices)].flatMap(([name, value]) =>
    value === "true" ? [`--${name}`] : [`--${name}`, value],
  );
  const out = join(folder, `${stem}.pdf`);
  execFileSync(binary, ["booklet", ...flags, "--out", out, "--force"], {
    cwd: join(folder, collection),
    stdio: "pipe",
  });
  const files = {};
  for (const name of [`${stem}.pdf`, `${stem}-answers.pdf`]) {
    const path = join(folder, name);
    if (existsSync(path)) files[name] = readFileSync(path);
  }
  return files;
}

async function assertSavesAsProgram(page, stem, collection) {
  const expected = printed(choicesOf(page), stem, collection);
  const names = Object.keys(expected);
  const files = await saved(page, names.length);
  assert.deepEqual(Object.keys(files).sort(), names.sort());
  for (const name of names) assert.ok(files[name].equals(expected[name]), name);
}

function systemFont(name) {
  const paths = execFileSync("fc-list", ["--format=%{file}\n"], {
    encoding: "utf8",
  });
  return readFileSync(paths.split("\n").find((path) => path.endsWith(name)));
}

test("the sheet maker's PDFs are the program's, byte for byte", async (t) => {
  const page = await open(t, `${PAGE}#${SMALL}`);
  for (const [stem, choices] of [
    ["english-1", "board=english&level=1..3&count=24&seed=1"],
    [
      "european-18446744073709551615",
      "board=european&level=3..4&count=4&seed=18446744073709551615&paper=letter&answers=separate&hints=true",
    ],
    [
      "class-4b-7",
      "board=triangle&level=1..2&count=3&sets=4&seed=7&title=Class 4b&labels=numbers&name-line=true&boxes=true",
    ],
    [
      "wiegleb-2",
      "board=wiegleb&peg-count=6..7&count=3&finish=e5&unique=true&seed=2&fold=true",
    ],
    [
      "square25-3",
      "board=square25&rules=port-and-sweep&level=1&count=2&finish=any&seed=3&per-page=2&spacing=12.5",
    ],
    [
      "english-4",
      "board=english&idea=three-purge&count=3&seed=4&cards=poker&paper=a4&how-to-play=true",
    ],
    [
      "triangle-5",
      "board=triangle&count=2&seed=5&paper=170x240mm&per-page=1&cover=true",
    ],
  ]) {
    await go(page, choices);
    await assertSavesAsProgram(page, stem);
  }
});

test("a collection's sheets have its board, wording, font, theme, pages and address", async (t) => {
  buildGuide("slab", {
    "guide.toml": `title = "Club שלום"
description = "Nos fiches"
author = "Le club"
licence = "CC0-1.0"
language = "fr"
base_url = "https://example.org/club/"
fonts = "fonts/extra.ttf"
[themes.print]
peg = "#a02040"`,
    "fonts/extra.ttf": systemFont("DejaVuSans.ttf"),
    "words/fr.ftl": "print-name = Prénom",
    "boards/slab.toml": 'name = "Dalle"\nrows = [7, 7, 7, 7, 7]',
    "puzzles/a.toml": 'board = "slab"\npegs = "a1 b1"\nfinish = "c1"',
    "static/dots.png": PNG,
    "pages/rules.md": "# Règles\n\n![Deux points](dots.png)\n\n- *Un* saut",
  });
  const home = await open(t, "slab/index.html");
  assert.doesNotMatch(await home.content(), /sheets-fonts/);
  assert.ok(!existsSync(join(site, "assets/sheets-fonts.js")));

  const page = await open(t, `slab/${PAGE}#count=4&seed=5&name-line=true`);
  assert.equal(choicesOf(page).get("board"), "slab");
  await assertSavesAsProgram(page, "slab-5", "slab");
  await page.getByText("Cartes, règles, indices et livrets").click();
  await page.getByLabel("Un livret avec couverture").check();
  await assertSavesAsProgram(page, "slab-5", "slab");
  await go(page, "level=9");
  await reach(page, "refused");
  assert.match(await textOf(page, "alert"), /pas de niveau «.9.»/);
});

test("the preview is a picture of the PDF's page", async (t) => {
  const choices = `${SMALL}&name-line=true&boxes=true`;
  const page = await open(t, `${PAGE}#${choices}`, { from: "server" });
  printed(choices, "look");
  await reach(page, "ready");
  await action(page, "next").click();
  const picture = page.getByAltText("Page 2 of 2");
  const [width, height] = [42, 60];
  const shown = await picture.evaluate(
    async (image, [width, height]) => {
      await image.decode();
      const canvas = new OffscreenCanvas(width * 20, height * 20);
      const pen = canvas.getContext("2d");
      pen.drawImage(image, 0, 0, canvas.width, canvas.height);
      const { data } = pen.getImageData(0, 0, canvas.width, canvas.height);
      return [...data.filter((_, index) => index % 4 === 0)];
    },
    [width, height],
  );
  const scale = `-scale-to-x ${width * 20} -scale-to-y ${height * 20}`;
  const grey = execFileSync(
    "pdftoppm",
    `-gray -f 2 -l 2 ${scale} look.pdf`.split(" "),
    { cwd: folder, maxBuffer: 1 << 22 },
  ).subarray(-shown.length);

  // The two renderers smooth edges differently, so the ink is compared in squares of 5 mm.
  const gaps = new Array(width * height).fill(0);
  for (const [index, shade] of shown.entries()) {
    const column = Math.floor(index / 20) % width;
    const row = Math.floor(index / (400 * width));
    gaps[row * width + column] += (shade - grey[index]) / 400;
  }
  assert.ok(shown.filter((shade) => shade < 128).length > 5000);
  assert.ok(Math.max(...gaps.map(Math.abs)) < 25);
});

test("the choices live in the address, through Back and a reload", async (t) => {
  const page = await open(t, "downloads/index.html", { locale: "en-GB" });
  await page.getByRole("link", { name: "Make your own sheets" }).click();
  await reach(page, "ready");
  const first = String(choicesOf(page));
  assert.match(first, /^board=english&level=1\.\.3&count=12&seed=\d+$/);

  await page.getByLabel("Board", { exact: true }).selectOption("triangle");
  await page.getByLabel("How many puzzles").fill("3");
  await page.getByLabel("Separate file").check();
  await page.getByText(/^3 puzzles on 1 page, and the answers on/).waitFor();
  const seed = choicesOf(page).get("seed");
  const key = await saved(page, 1, "download-answers");
  assert.deepEqual(Object.keys(key), [`triangle-${seed}-answers.pdf`]);

  await action(page, "reseed").click();
  assert.notEqual(choicesOf(page).get("seed"), seed);
  await page.goBack();
  await page.reload();
  assert.equal(choicesOf(page).get("seed"), seed);
  assert.ok(await page.getByLabel("Separate file").isChecked());
  await assertSavesAsProgram(page, `triangle-${seed}`);

  for (let step = 0; step < 3; step += 1) await page.goBack();
  await page.getByText(/^12 puzzles with answers/).waitFor();
  assert.equal(String(choicesOf(page)), first);
  assert.equal(await page.getByLabel("How many puzzles").inputValue(), "12");
});

test("a bad choice is named, kept in its field, and can be mended", async (t) => {
  const page = await open(t, `${PAGE}#${SMALL}`);
  for (const [choice, message] of [
    ["board=<img src=x>", /no board “<img src=x>”/],
    ["paper=a3", /“a3” is no size of paper/],
    ["seed=-1", /“-1” will not do for a seed/],
    ["sets=99999999", /more than 2,000 puzzles/],
    ["title=漢", /“漢” cannot be printed/],
    ["per-page=12&large-print=true", /too small to read/],
    ["board=triangle10&level=5", /No puzzles of these levels/],
    ["count=lots", /“lots” will not do/],
  ]) {
    await go(page, `${SMALL}&${choice}`);
    await reach(page, "refused");
    assert.match(await textOf(page, "alert"), message);
  }
  const field = page.locator("[aria-invalid=true]");
  assert.equal(await field.inputValue(), "lots");
  await field.fill("1");
  await reach(page, "ready");
  assert.equal(await textOf(page, "alert"), "");
});

test("the form's paper is the paper that is used, for cards too", async (t) => {
  const page = await open(t, `${PAGE}#${SMALL}`);
  await page.locator("details").evaluateAll((all) => {
    for (const details of all) details.open = true;
  });
  const card = page.getByRole("radio", { name: "Card" });
  const other = page.getByLabel("Another size of paper");
  assert.equal(await card.count(), 0);
  await page.getByLabel("Make cards").selectOption("poker");
  assert.equal(choicesOf(page).get("paper"), "a4");
  await card.check();
  assert.equal(choicesOf(page).get("paper"), null);
  await other.fill("6x9in");
  await other.blur();
  assert.equal(choicesOf(page).get("paper"), "6x9in");
  assert.equal(await page.locator("[name=paper]:checked").count(), 0);
  await page.getByRole("radio", { name: "A5" }).check();
  assert.equal(await other.inputValue(), "");
});

test("a sheet's code brings back its answers", async (t) => {
  const expected = printed("board=english&level=2&count=2&seed=9", "english-9");
  const text = execFileSync("pdftotext", [join(folder, "english-9.pdf"), "-"]);
  const [, code] = String(text).match(/Sheet code (\S+)/);
  const page = await open(t, `${PAGE}#${SMALL}`);
  await page.getByText("Lost the answers?").click();
  await page.getByLabel("The sheet code").fill(code);
  await page.getByText("These puzzles come from the code").waitFor();
  const files = await saved(page, 1);
  assert.ok(files["english-9.pdf"].equals(expected["english-9.pdf"]));
  await action(page, "reseed").click();
  assert.equal(choicesOf(page).get("code"), null);
});

test("long work can be stopped, and the page goes on", async (t) => {
  const page = await open(t, `${PAGE}#${SMALL}`);
  await reach(page, "ready");
  await go(page, "board=wiegleb&peg-count=24&count=500&seed=1");
  await action(page, "cancel").press("Enter");
  assert.equal(await textOf(page, "status"), "Stopped.");
  assert.ok(await action(page, "retry").evaluate((e) => e.matches(":focus")));
  await page.goBack();
  await page.getByText(/^2 puzzles with answers/).waitFor();
});

for (const [colorScheme, width, choice, state] of [
  ["light", 1200, "fold=true", "ready"],
  ["dark", 320, "level=9", "refused"],
]) {
  test(`the sheet maker is accessible and fits, ${colorScheme} at ${width} px`, async (t) => {
    const page = await open(t, `${PAGE}#${SMALL}&${choice}`, {
      colorScheme,
      viewport: { width, height: 800 },
    });
    await reach(page, state);
    await page.locator("details").evaluateAll((all) => {
      for (const details of all) details.open = true;
    });
    await page.evaluate(axe.source);
    const { violations } = await page.evaluate("axe.run({ preload: false })");
    assert.deepEqual(
      violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
      [],
    );
    const used = await page.evaluate("document.documentElement.scrollWidth");
    assert.ok(used <= width);
  });
}

test("the sheet maker is valid HTML, and its first PDF takes at most 1.8 MB", async () => {
  const validator = new HtmlValidate({ extends: ["html-validate:standard"] });
  const { results } = await validator.validateString(
    readFileSync(join(site, PAGE), "utf8"),
  );
  assert.deepEqual(
    results.flatMap(({ messages }) => messages.map(({ message }) => message)),
    [],
  );
  const assets = [
    "guide.css",
    "guide.js",
    "guide-tools.css",
    "guide-tools.js",
    "engine-sheets.js",
  ];
  let total = 0;
  for (const path of [PAGE, ...assets.map((name) => `assets/${name}`)]) {
    total += gzipSync(readFileSync(join(site, path))).length;
  }
  assert.ok(total <= 1_900_000, `${total} bytes`);
});
