// Brings a page to life. The files in this folder are joined into one script, which then calls `start`.

/* global all, dataOf, reveal, markSolved, mountFilters, mountGame, mountReplay, mountChooser, mountDuotaire */
/* global mountSolver, mountDaily, mountSheets, mountCheck */
/* exported start */

function start() {
  const marked = (/** @type {string} */ name) =>
    all(document, `[data-${name}]`, HTMLElement);
  reveal(document);
  addEventListener("pageshow", markSolved);
  for (const root of marked("filters")) mountFilters(root);
  for (const root of marked("duotaire")) mountDuotaire(root);
  const games = marked("game").map((root) => {
    /** @type {Game} */
    const game = dataOf(root);
    return { lines: game.lines, playTo: mountGame(root, game) };
  });
  /** @type {Map<string | undefined, (played: number) => void>} */
  const replays = new Map();
  for (const root of marked("replay")) {
    replays.set(root.dataset.replay, mountReplay(root, dataOf(root)));
  }
  for (const root of marked("chooser")) mountChooser(root);
  for (const root of marked("solver")) mountSolver(root);
  for (const root of marked("daily")) mountDaily(root);
  for (const root of marked("sheets")) mountSheets(root);
  for (const root of marked("check")) mountCheck(root);

  // #replay-2-7 shows the second solution after seven steps, and #play-2-7 plays on from there.
  function followAddress() {
    const match = /^#(replay|play)-(\d+)(?:-(\d+))?$/.exec(location.hash);
    if (!match) return;
    const [, kind, number, step = "0"] = match;
    const unfold = replays.get(number);
    const line = games[0]?.lines[Number(number) - 1];
    if (kind === "replay" && unfold) unfold(Number(step));
    if (kind === "play" && line) {
      // Otherwise a reload would lose what is played next.
      history.replaceState(null, "", location.pathname);
      games[0].playTo(line.slice(0, Number(step)));
    }
  }
  addEventListener("hashchange", followAddress);
  followAddress();
}
