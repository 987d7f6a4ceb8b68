// Playing a puzzle: the history, the endings, and the three hints.

/* global Stage, one, say, onActions, recall, remember, solvedPuzzles, choosing, after, endsOf, optionsIn, stateOf, positionsOf, countOf, loadOracle */
/* exported mountGame */

/**
 * @param {HTMLElement} root
 * @param {Game} game
 * @returns {(line: number[]) => void} A function that sets the game to the end of a line of play.
 */
function mountGame(root, game) {
  const stage = new Stage(root, game.room);
  const [status, counter] = [
    one(root, ".status", HTMLElement),
    one(root, "[data-counter]", HTMLElement),
  ];
  const suffix = game.room > 1 ? "-counters" : "";
  /** The steps played and then those undone, as indices; and every position along them. */
  let [line, positions, played] = [
    /** @type {number[]} */ ([]),
    [game.start],
    0,
  ];
  /** @type {Promise<Oracle> | undefined} */
  let oracle;

  const position = () => positions[played];
  const nameOf = (/** @type {number} */ index) =>
    endsOf(game.steps[index])
      .map((hole) => stage.names[hole])
      .join("-");
  const tell = (/** @type {string} */ text) => (status.textContent = text);
  const choice = choosing(stage, {
    options: () =>
      optionsIn(game, position()).map((index) => endsOf(game.steps[index])),
    play: (option, isDragged) =>
      play(optionsIn(game, position())[option], isDragged),
    tell: (text) => root.dataset.state === "playing" && tell(text),
  });

  /**
   * @param {string} news
   * @param {[number, number]} [flight]
   */
  function show(news, flight) {
    const [state, count] = [stateOf(game, position()), countOf(position())];
    root.dataset.state = state;
    stage.show(position(), flight);
    choice.refresh();
    counter.textContent = say(game.room > 1 ? "steps" : "jumps", {
      count: played,
    });
    tell(
      state === "playing"
        ? news || say("prompt")
        : say(state === "solved" ? state : state + suffix, { count }),
    );
    one(root, "[data-action=undo]", HTMLElement).setAttribute(
      "aria-disabled",
      String(played === 0),
    );
    one(root, "[data-action=redo]", HTMLElement).setAttribute(
      "aria-disabled",
      String(played === line.length),
    );
    if (news) remember(game.key, line.slice(0, played));
  }

  /** @param {unknown[]} steps */
  function setLine(steps) {
    positions = positionsOf(game, steps);
    played = positions.length - 1;
    line = steps.slice(0, played).map(Number);
  }

  /** @param {boolean} [isInPlace] Whether the peg has been dragged there already. */
  function advance(isInPlace) {
    if (played === line.length) return;
    const index = line[played++];
    show(
      say("played", { jump: nameOf(index), count: countOf(position()) }),
      isInPlace ? undefined : endsOf(game.steps[index]),
    );
    if (root.dataset.state === "solved")
      remember("solved", [...solvedPuzzles().add(game.key)]);
  }

  /**
   * @param {number} index
   * @param {boolean} isDragged
   */
  function play(index, isDragged) {
    setLine([...line.slice(0, played), index]);
    played -= 1;
    advance(isDragged);
  }

  /**
   * @param {number} to
   * @param {string} message
   * @param {number} count
   */
  function rewind(to, message, count) {
    played = to;
    show(say(message, { count }));
  }

  /** @param {(canWin: Oracle) => void} give */
  async function hint(give) {
    if (!oracle) tell(say("looking"));
    oracle ??= loadOracle(game, root.dataset.hints);
    give(await oracle);
  }

  const verdict = (/** @type {boolean | null} */ canWin) =>
    say(canWin === null ? "not-known" : canWin ? "can-win" : "cannot-win");

  /** @param {Oracle} canWin */
  function takeBack(canWin) {
    let to = played;
    while (to > 0 && !canWin(positions[to])) to -= 1;
    if (to === played) tell(verdict(true));
    else
      rewind(
        to,
        canWin(positions[to + 1]) === null ? "taken-back-known" : "taken-back",
        played - to,
      );
  }

  /** @param {Oracle} canWin */
  function showJump(canWin) {
    const good = optionsIn(game, position()).find((index) =>
      canWin(after(position(), game.steps[index])),
    );
    if (good === undefined) {
      tell(
        root.dataset.state === "solved"
          ? say("solved")
          : verdict(canWin(position())),
      );
      return;
    }
    choice.refresh(endsOf(game.steps[good])[0]);
    stage.mark("suggested", endsOf(game.steps[good]));
    tell(say("try", { jump: nameOf(good) }));
  }

  onActions(root, {
    undo: () =>
      played > 0 && rewind(played - 1, "undone", countOf(position()) + 1),
    redo: advance,
    restart: () => rewind(0, "restarted", 0),
    "can-win": () => hint((canWin) => tell(verdict(canWin(position())))),
    "take-back": () => hint(takeBack),
    show: () => hint(showJump),
  });
  setLine(recall(game.key));
  show("");

  return (steps) => {
    setLine(steps);
    show(
      played
        ? say("played", {
            jump: nameOf(line[played - 1]),
            count: countOf(position()),
          })
        : say("restarted"),
    );
    root.scrollIntoView({ block: "center" });
    stage.focus(position().findIndex(Boolean));
  };
}
