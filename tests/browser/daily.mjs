import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import {
  buildGuide,
  clickJumps,
  engine,
  jumpsOf,
  open,
  pegsOf,
  site,
  stateOf,
} from "./support.mjs";

const codeOn = async (page) =>
  (await page.locator("[data-daily] a").getAttribute("href")).split("#")[1];

async function openOn(t, time, timezoneId) {
  const page = await open(t, "index.html", { timezoneId });
  await page.clock.setFixedTime(new Date(time));
  await page.reload();
  return page;
}

function puzzlesIn(home) {
  const html = readFileSync(join(site, home), "utf8");
  const data = /data-daily[^]*?application\/json">(.*?)<\/script>/.exec(html);
  return data ? JSON.parse(data[1]) : [];
}

test("the puzzle of the day goes by the reader's date", async (t) => {
  const morning = await openOn(t, "2027-03-01T00:10+09:00", "Asia/Tokyo");
  const night = await openOn(t, "2027-03-01T23:50-05:00", "America/Toronto");
  assert.equal(await codeOn(morning), await codeOn(night));
  await night.clock.setFixedTime(new Date("2027-03-02T00:10-05:00"));
  await night.evaluate('document.dispatchEvent(new Event("visibilitychange"))');
  assert.notEqual(await codeOn(morning), await codeOn(night));
});

test("the puzzle of the day needs no engine to show, and is one tap from play", async (t) => {
  const page = await open(t, "index.html");
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await page.clock.setFixedTime(new Date("2027-03-01T12:00Z"));
  await page.reload();
  const pictured = await page
    .locator("[data-daily] [data-count='1']")
    .evaluateAll((spots) => spots.map((spot) => spot.dataset.at));
  assert.ok(!requests.some((address) => address.includes("engine-")));

  const code = await codeOn(page);
  await page.getByRole("link", { name: "Play today’s puzzle" }).click();
  assert.equal(await stateOf(page), "playing");
  assert.deepEqual(await pegsOf(page), pictured);
  await page.locator("[data-game]").scrollIntoViewIfNeeded();
  await clickJumps(page, jumpsOf(engine(`solve ${code}`).play));
  assert.equal(await stateOf(page), "solved");
  await page.goBack();
  await page.locator(".solved-today").waitFor();
});

test("the days have different puzzles, of the levels that they claim", () => {
  const days = puzzlesIn("index.html");
  assert.ok(new Set(days.map(([code]) => code)).size >= 365);
  for (const [code, , level] of days.slice(0, 8)) {
    assert.equal(engine(`count ${code}`).level, level, code);
  }
});

test("a guide's own boards give its puzzles of the day, if they can", () => {
  const guide = (rows) => ({
    "guide.toml": 'title = "Small"',
    "boards/small.toml": `rows = [${rows}]`,
  });
  buildGuide("daily-own", guide([4, 4, 4, 4]));
  const codes = puzzlesIn("daily-own/index.html").map(([code]) => code);
  assert.ok(codes.length > 0);
  assert.ok(codes.every((code) => code.startsWith("own-")));
  buildGuide("daily-none", guide([3]));
  assert.deepEqual(puzzlesIn("daily-none/index.html"), []);
});
