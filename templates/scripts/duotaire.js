// Duotaire against a friend, or against the table of every position that the engine exported.

/* global Stage, one, all, dataOf, say, onActions, choosing */
/* exported mountDuotaire */

/** @typedef {{row: number[], isWon: boolean, turns: [number, number, number][]}} DuotaireNode */

const THINKING_TIME = 700;

/** @param {HTMLElement} root */
function mountDuotaire(root) {
  const [rowChoice, opponent] = [
    one(root, "[data-row]", HTMLSelectElement),
    one(root, "[data-opponent]", HTMLSelectElement),
  ];
  const status = one(root, ".status", HTMLElement);
  const rows = all(root, ".field", HTMLElement).map((field) => ({
    field,
    stage: new Stage(field),
    nodes: /** @type {DuotaireNode[]} */ (dataOf(field)),
  }));
  let [node, player, timer] = [rows[0].nodes[0], 1, 0];

  const isComputer = (/** @type {number} */ who) =>
    opponent.value === (who === 1 ? "first" : "second");
  const choices = rows.map(({ stage }) =>
    choosing(stage, {
      options: () =>
        isComputer(player) ? [] : node.turns.map(([from, to]) => [from, to]),
      play: (index) => play(node.turns[index]),
      tell: (text) => (status.textContent = text),
    }),
  );

  /**
   * @param {string} news
   * @param {[number, number]} [flight]
   */
  function show(news, flight) {
    const { stage, nodes } = rows[rowChoice.selectedIndex];
    stage.show(node.row, flight);
    choices[rowChoice.selectedIndex].refresh();
    const isOver = node.turns.length === 0;
    let prompt = say(isOver ? "player-wins" : "players-turn", {
      player: isOver ? 3 - player : player,
    });
    if (opponent.value !== "friend")
      prompt = isComputer(player)
        ? isOver
          ? say("you-win")
          : ""
        : say(isOver ? "you-lose" : "your-turn");
    status.textContent = `${news} ${prompt}`.trim();
    root.dataset.winner = isOver ? String(3 - player) : "";
    if (!isOver && isComputer(player)) {
      // In a lost position, it leaves the most room for a mistake.
      const byRoom = [...node.turns].sort(
        (a, b) => nodes[b[2]].turns.length - nodes[a[2]].turns.length,
      );
      timer = setTimeout(
        () =>
          play(node.turns.find((turn) => !nodes[turn[2]].isWon) ?? byRoom[0]),
        THINKING_TIME,
      );
    }
  }

  /** @param {[number, number, number]} turn */
  function play([from, to, next]) {
    const { stage, nodes } = rows[rowChoice.selectedIndex];
    const news = isComputer(player)
      ? say("computer-played", {
          jump: `${stage.names[from]}-${stage.names[to]}`,
        })
      : "";
    [node, player] = [nodes[next], 3 - player];
    show(news, [from, to]);
  }

  function restart() {
    clearTimeout(timer);
    rows.forEach(
      ({ field }, index) => (field.hidden = index !== rowChoice.selectedIndex),
    );
    [node, player] = [rows[rowChoice.selectedIndex].nodes[0], 1];
    show("");
  }

  root.addEventListener("change", restart);
  onActions(root, { restart });
  restart();
}
