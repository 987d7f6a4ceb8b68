// Picking a peg and then its landing hole, for any game.

/* global say, listed */
/* exported choosing */

/**
 * @typedef {"press" | "drag"} Gesture
 *
 * @typedef {object} Turn
 * @property {() => [number, number][]} options The first and last hole of everything that may be played now.
 * @property {(option: number, gesture: Gesture) => void} play
 * @property {(text: string) => unknown} tell
 */

/**
 * Lets a player choose among options on a stage.
 * @param {Stage} stage
 * @param {Turn} turn
 * @returns {{refresh: (hole?: number) => void}} `refresh` selects a hole, or none, and marks what can be played.
 */
function choosing(stage, { options, play, tell }) {
  let selected = -1;
  const landings = () =>
    options()
      .filter(([from]) => from === selected)
      .map(([, to]) => to);
  const optionTo = (/** @type {number} */ hole) =>
    options().findIndex(([from, to]) => from === selected && to === hole);

  /** @param {number} [hole] */
  function refresh(hole = -1) {
    selected = hole;
    stage.mark("selected", [hole]);
    stage.mark("suggested", []);
    stage.mark("landing", landings());
    stage.mark(
      "movable",
      options().map(([from]) => from),
    );
  }

  /** @param {number} hole */
  function select(hole) {
    refresh(hole);
    const from = stage.names[hole];
    const to = listed(landings(), stage.names);
    if (landings().length > 0) tell(say("selected", { from, to }));
    else tell(say("cannot-move", { from }));
  }

  stage.listen({
    activate(hole) {
      if (optionTo(hole) >= 0) play(optionTo(hole), "press");
      else if (stage.position[hole] > 0) select(hole);
    },
    lift(hole) {
      const canMove = options().some(([from]) => from === hole);
      if (canMove) select(hole);
      return canMove;
    },
    drop(hole) {
      if (optionTo(hole) >= 0) play(optionTo(hole), "drag");
    },
    cancel: refresh,
  });
  return { refresh };
}
