// The puzzle of the day. The page holds a year of them, so the engine is not needed to show one.

/* global Stage, one, all, dataOf, say, solvedPuzzles */
/* exported mountDaily */

/** @typedef {[code: string, board: number, level: number, finish: number, pegs: number[]]} DailyPuzzle */

const DAY_MS = 24 * 60 * 60 * 1000;

/** @param {HTMLElement} root */
function mountDaily(root) {
  /** @type {DailyPuzzle[]} */
  const puzzles = dataOf(root);
  const boards = all(root, "template", HTMLTemplateElement);
  const text = (/** @type {string} */ name) => one(root, name, HTMLElement);

  function show() {
    // The reader's own date counts, so the puzzle changes at their midnight.
    const now = new Date();
    const date = Date.UTC(now.getFullYear(), now.getMonth(), now.getDate());
    const today = Math.abs(date / DAY_MS) % puzzles.length;
    const [code, board, level, finish, pegs] = puzzles[today];

    text(".picture").replaceChildren(boards[board].content.cloneNode(true));
    const stage = new Stage(root);
    stage.show(stage.names.map((_, hole) => Number(pegs.includes(hole))));
    stage.mark("starred", [finish]);

    const time = one(root, "time", HTMLTimeElement);
    time.dateTime = new Date(date).toISOString().slice(0, 10);
    time.textContent = now.toLocaleDateString(document.documentElement.lang, {
      dateStyle: "full",
    });
    text("[data-goal]").textContent = say("goal", {
      hole: stage.names[finish],
    });
    text("[data-about]").textContent = [
      boards[board].dataset.name,
      say("level", { level }),
      say("jumps", { count: pegs.length - 1 }),
    ].join(" · ");
    text(".solved-today").hidden = !solvedPuzzles().has(code);
    one(root, "a", HTMLAnchorElement).hash = code;
    root.hidden = false;
  }

  show();
  // A tab may be left open overnight, or come back from a puzzle that is now solved.
  addEventListener("pageshow", show);
  document.addEventListener("visibilitychange", show);
}
