// Brings a page to life. The files in this folder are joined into one script, which then calls `start`.

/* global all, dataOf, reveal, markSolved, mountFilters, mountGame, mountReplay, mountChooser, mountDuotaire */
/* exported start */

function start() {
  reveal(document);
  addEventListener("pageshow", markSolved);
  all(document, "[data-filters]", HTMLElement).forEach(mountFilters);
  all(document, "[data-duotaire]", HTMLElement).forEach(mountDuotaire);
  const games = all(document, "[data-game]", HTMLElement).map((root) => {
    /** @type {Game} */
    const game = dataOf(root);
    return { lines: game.lines, playTo: mountGame(root, game) };
  });
  const replays = new Map(
    all(document, "[data-replay]", HTMLElement).map((root) => [
      root.dataset.replay,
      mountReplay(root, dataOf(root)),
    ]),
  );
  all(document, "[data-chooser]", HTMLElement).forEach(mountChooser);

  // #replay-2-7 shows the second solution after seven steps, and #play-2-7 plays on from there.
  function followAddress() {
    const [, kind, number, step] =
      /^#(replay|play)-(\d+)(?:-(\d+))?$/.exec(location.hash) ?? [];
    const line = games[0]?.lines[Number(number) - 1];
    if (kind === "replay") replays.get(number)?.(Number(step ?? 0));
    if (kind === "play" && line) {
      // Otherwise a reload would lose what is played next.
      history.replaceState(null, "", location.pathname);
      games[0].playTo(line.slice(0, Number(step ?? 0)));
    }
  }
  addEventListener("hashchange", followAddress);
  followAddress();
}
