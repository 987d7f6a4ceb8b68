// Duotaire against a friend, or against the table of every position that the engine exported.

/* global Stage, one, all, dataOf, say, jumpName, onActions, choosing, afterControlsAreRestored */
/* exported mountDuotaire */

/**
 * @typedef {[from: number, to: number, next: number]} DuotaireTurn
 * @typedef {{row: number[], isWon: boolean, turns: DuotaireTurn[]}} DuotaireNode
 */

const THINKING_TIME = 700;
/** Below this many pixels to a unit of the drawing, a hole is too small for a finger, and the row scrolls instead. */
const LEAST_SCALE = 0.75;

/**
 * A winning turn. In a lost position, the one that leaves the most room for a mistake.
 * @param {DuotaireNode} node
 * @param {DuotaireNode[]} nodes
 * @returns {DuotaireTurn}
 */
function bestTurn(node, nodes) {
  const result = (/** @type {DuotaireTurn} */ [, , next]) => nodes[next];
  const winning = node.turns.find((turn) => !result(turn).isWon);
  if (winning) return winning;
  const byRoom = [...node.turns].sort(
    (a, b) => result(b).turns.length - result(a).turns.length,
  );
  return byRoom[0];
}

/**
 * Scrolls a long row until a hole is in view, and leaves the page where it is.
 * @param {HTMLElement} field
 * @param {Element} spot
 */
function bringIntoRow(field, spot) {
  const view = field.getBoundingClientRect();
  const { left, right } = spot.getBoundingClientRect();
  if (left < view.left || right > view.right) {
    field.scrollBy((left + right - view.left - view.right) / 2, 0);
  }
}

/** @param {HTMLElement} root */
function mountDuotaire(root) {
  const rowChoice = one(root, "[data-row]", HTMLSelectElement);
  const opponent = one(root, "[data-opponent]", HTMLSelectElement);
  const status = one(root, ".status", HTMLElement);
  const rows = all(root, ".field", HTMLElement).map(mountRow);
  let row = rows[0];
  let node = row.nodes[0];
  let player = 1;
  let timer = 0;
  /** The choices that the game began with. */
  let begunWith = "";
  const choices = () => `${rowChoice.selectedIndex} ${opponent.value}`;

  /** @param {HTMLElement} field */
  function mountRow(field) {
    /** @type {DuotaireNode[]} */
    const nodes = dataOf(field);
    const stage = new Stage(field);
    stage.svg.style.minWidth = `${LEAST_SCALE * stage.svg.viewBox.baseVal.width}px`;
    const choice = choosing(stage, {
      options() {
        if (isComputersTurn()) return [];
        return node.turns.map(([from, to]) => [from, to]);
      },
      play: (index) => play(node.turns[index]),
      tell(text) {
        if (node.turns.length > 0 && !isComputersTurn()) {
          status.textContent = `${prompt()} ${text}`;
        }
      },
    });
    return { field, nodes, stage, choice };
  }

  function isComputersTurn() {
    return opponent.value === (player === 1 ? "first" : "second");
  }

  function otherPlayer() {
    return 3 - player;
  }

  /** Who is to move, or who has won. */
  function prompt() {
    const isOver = node.turns.length === 0;
    if (opponent.value === "friend") {
      if (isOver) return say("player-wins", { player: otherPlayer() });
      return say("players-turn", { player });
    }
    if (isComputersTurn()) return isOver ? say("you-win") : "";
    return say(isOver ? "you-lose" : "your-turn");
  }

  /**
   * @param {string} news
   * @param {[number, number]} [flight]
   */
  function show(news, flight) {
    const isOver = node.turns.length === 0;
    row.stage.show(node.row, flight);
    row.choice.refresh();
    status.textContent = `${news} ${prompt()}`.trim();
    root.dataset.winner = isOver ? String(otherPlayer()) : "";
    if (!isOver && isComputersTurn()) {
      timer = setTimeout(() => play(bestTurn(node, row.nodes)), THINKING_TIME);
    }
  }

  /** @param {DuotaireTurn} turn */
  function play([from, to, next]) {
    const jump = jumpName([from, to], row.stage.names);
    const news = isComputersTurn() ? say("computer-played", { jump }) : "";
    node = row.nodes[next];
    player = otherPlayer();
    show(news, [from, to]);
    bringIntoRow(row.field, row.stage.spots[to]);
  }

  function restart() {
    clearTimeout(timer);
    begunWith = choices();
    row = rows[rowChoice.selectedIndex];
    for (const { field } of rows) field.hidden = field !== row.field;
    node = row.nodes[0];
    player = 1;
    show("");
  }

  root.addEventListener("change", restart);
  onActions(root, { restart });
  restart();
  afterControlsAreRestored(() => {
    if (choices() !== begunWith) restart();
  });
}
