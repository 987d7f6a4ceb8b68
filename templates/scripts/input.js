// Picking a peg and then its landing hole, for any game.
// Edition 2. A changed copy must keep this line.

/* global say, listed */
/* exported choosing */

/**
 * @typedef {"press" | "drag"} Gesture
 *
 * @typedef {object} Turn
 * @property {() => [number, number][]} options The first and last hole of everything that may be played now.
 * @property {(option: number, gesture: Gesture) => void} play
 * @property {(text: string) => unknown} tell
 *
 * @typedef {object} Choice
 * @property {() => void} refresh Selects nothing, and marks what can be played.
 * @property {(ends: [number, number]) => void} suggest Selects a peg for the player, and shows where to land it.
 */

/**
 * Lets a player choose among options on a stage.
 * @param {Stage} stage
 * @param {Turn} turn
 * @returns {Choice}
 */
function choosing(stage, { options, play, tell }) {
  let selected = -1;
  /** The peg that the player picked up. Pressing one that was only suggested must not put it down. */
  let picked = -1;
  const landings = () =>
    options()
      .filter(([from]) => from === selected)
      .map(([, to]) => to);
  const optionTo = (/** @type {number} */ hole) =>
    options().findIndex(([from, to]) => from === selected && to === hole);

  /**
   * @param {number} hole A hole to select, or -1.
   * @param {number[]} [suggested]
   */
  function mark(hole, suggested = []) {
    selected = hole;
    picked = -1;
    stage.mark("selected", [hole]);
    stage.mark("suggested", suggested);
    stage.mark("landing", landings());
    stage.mark(
      "movable",
      options().map(([from]) => from),
    );
  }

  /** Where the selected peg can land. */
  function prospects() {
    const from = stage.names[selected];
    if (landings().length === 0) return say("cannot-move", { from });
    return say("selected", { from, to: listed(landings(), stage.names) });
  }

  /** @param {number} hole */
  function pickUp(hole) {
    if (hole !== selected) mark(hole);
    picked = hole;
    tell(prospects());
  }

  function putDown() {
    mark(-1);
    tell(say("prompt"));
  }

  /** @param {number} hole */
  function refuse(hole) {
    const values = { hole: stage.names[hole] };
    if (selected < 0) tell(`${say("nothing-there", values)} ${say("prompt")}`);
    else tell(`${say("cannot-land", values)} ${prospects()}`);
  }

  stage.listen({
    activate(hole) {
      if (optionTo(hole) >= 0) play(optionTo(hole), "press");
      else if (hole === picked) putDown();
      else if (stage.position[hole] > 0) pickUp(hole);
      else refuse(hole);
    },
    lift(hole) {
      const canMove = options().some(([from]) => from === hole);
      if (canMove) pickUp(hole);
      return canMove;
    },
    drop(hole) {
      // A hint that came during the drag may have selected another peg.
      if (picked < 0) return;
      if (optionTo(hole) >= 0) play(optionTo(hole), "drag");
      else if (hole >= 0 && hole !== picked) refuse(hole);
    },
    cancel: putDown,
  });
  return {
    refresh: () => mark(-1),
    suggest(ends) {
      mark(ends[0], ends);
      stage.focus(ends[0]);
    },
  };
}
