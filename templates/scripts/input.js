// Picking a peg and then its landing hole, for any game.

/* global say, listed */
/* exported choosing */

/**
 * @typedef {object} Turn
 * @property {() => [number, number][]} options The first and last hole of everything that may be played now.
 * @property {(option: number, isDragged: boolean) => void} play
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
    options().flatMap(([from, to]) => (from === selected ? [to] : []));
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
    tell(
      say(landings().length ? "selected" : "cannot-move", {
        from: stage.names[hole],
        to: listed(landings(), stage.names),
      }),
    );
  }

  stage.listen({
    activate(hole) {
      if (optionTo(hole) >= 0) play(optionTo(hole), false);
      else if (stage.position[hole] > 0) select(hole);
    },
    lift(hole) {
      const canMove = options().some(([from]) => from === hole);
      if (canMove) select(hole);
      return canMove;
    },
    drop(hole) {
      if (optionTo(hole) >= 0) play(optionTo(hole), true);
    },
    cancel: refresh,
  });
  return { refresh };
}
