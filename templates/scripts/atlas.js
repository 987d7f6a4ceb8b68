// Choosing a game on a board's page: pick the empty hole, then a finish, and look the pair up in the atlas.

/* global Stage, one, all, dataOf, say, listed, jumpName, endsOf, reveal, mountGame, mountReplay */
/* global setAddress, onReplayStep, listMoves, svgElement, fromTemplate */
/* exported mountChooser */

/**
 * @typedef {{empty: number, finish: number, line: number[] | null, isKnown: boolean}} Problem
 * @typedef {{asStart: string, needs: string, asFinish: string, has: string}} Colours
 * @typedef {{game: Game, captions: string[], symmetries: number[][], problems: Problem[], colourings: Colours[][]}} Atlas
 * @typedef {{problem: Problem, index: number, symmetry: number[]}} Match
 */

/**
 * The atlas's problem of which a pair is a turn or reflection. Without one, the position class forbids the pair.
 * @param {Atlas} atlas
 * @param {number} empty
 * @param {number} finish
 * @returns {Match | null}
 */
function findProblem(atlas, empty, finish) {
  for (const symmetry of atlas.symmetries) {
    const index = atlas.problems.findIndex(
      (problem) =>
        symmetry[problem.empty] === empty &&
        symmetry[problem.finish] === finish,
    );
    if (index >= 0) return { problem: atlas.problems[index], index, symmetry };
  }
  return null;
}

/**
 * Fills the outcome with a game and its replay.
 * @param {HTMLElement} outcome
 * @param {Atlas} atlas
 * @param {Match} match
 * @param {string[]} names
 * @returns {(played: number) => void} A function that unfolds the replay at a step.
 */
function offerGame(outcome, atlas, { problem, symmetry }, names) {
  const { steps } = atlas.game;
  const empty = symmetry[problem.empty];
  const finish = symmetry[problem.finish];
  const line = (problem.line ?? []).map((index) =>
    turnedStep(steps, index, symmetry),
  );
  const start = atlas.game.start.map((_, hole) => Number(hole !== empty));
  const moves = asMoves(line.map((index) => endsOf(steps[index])));

  outcome.append(fromTemplate("solvable"));
  for (const spot of all(outcome, `[data-at="${names[finish]}"]`, SVGElement)) {
    spot.classList.add("starred");
  }
  one(outcome, ".goal", HTMLElement).textContent = say("goal", {
    hole: names[finish],
  });
  listMoves(
    outcome,
    moves.map((holes) => jumpName(holes, names)),
  );
  reveal(outcome);
  mountGame(one(outcome, "[data-game]", HTMLElement), {
    ...atlas.game,
    key: `${atlas.game.key} ${empty} ${finish}`,
    start,
    finish: [finish],
    lines: [line],
  });
  return mountReplay(one(outcome, "[data-replay]", HTMLElement), {
    start,
    steps: line.map((index) => steps[index]),
    captions: line.map((index) => atlas.captions[index]),
  });
}

/**
 * Joins each run of jumps by one peg into a move, given as the holes that it visits.
 * @param {number[][]} jumps
 * @returns {number[][]}
 */
function asMoves(jumps) {
  /** @type {number[][]} */
  const moves = [];
  for (const [from, to] of jumps) {
    const last = moves.at(-1);
    if (last?.at(-1) === from) last.push(to);
    else moves.push([from, to]);
  }
  return moves;
}

/**
 * A problem's place in the page's table.
 * @param {Match} match
 * @returns {HTMLElement}
 */
function tileOf(match) {
  return all(document, "[data-problem]", HTMLElement)[match.index];
}

/**
 * The index of the step that a symmetry turns another into.
 * @param {Step[]} steps
 * @param {number} index
 * @param {number[]} symmetry
 * @returns {number}
 */
function turnedStep(steps, index, symmetry) {
  const holes = steps[index].map(([hole]) => symmetry[hole]);
  return steps.findIndex((step) =>
    step.every(([hole], place) => hole === holes[place]),
  );
}

/**
 * Fills the outcome with the proof by position class.
 * @param {HTMLElement} outcome
 * @param {Atlas} atlas
 * @param {number} empty
 * @param {number} finish
 * @param {Stage["places"]} places
 */
function explainClass(outcome, atlas, empty, finish, places) {
  const telling = atlas.colourings.findIndex(
    (holes) => holes[empty].needs !== holes[finish].has,
  );
  const holes = atlas.colourings[telling];
  const counts = `${holes[empty].asStart} ${holes[finish].asFinish}`;
  outcome.append(fromTemplate("class-proof"));
  one(outcome, "[data-counts]", HTMLElement).textContent = counts;
  for (const [index, figure] of all(outcome, "figure", HTMLElement).entries()) {
    if (index === telling) addPegs(figure, places, empty, finish);
    else figure.remove();
  }
}

/**
 * Puts a peg under each letter of a bare colouring but the empty hole's, and rings the finish.
 * @param {HTMLElement} figure
 * @param {Stage["places"]} places
 * @param {number} empty
 * @param {number} finish
 */
function addPegs(figure, places, empty, finish) {
  const letters = all(figure, ".label:last-of-type text", SVGElement);
  for (const [hole, { x: cx, y: cy }] of places.entries()) {
    const letter = letters[hole];
    if (hole === finish) {
      letter.before(svgElement("circle", { class: "arrow", cx, cy, r: 16 }));
    }
    if (hole === empty) continue;
    letter.before(svgElement("circle", { class: "peg", cx, cy, r: 12.5 }));
    letter.classList.add("peg-label");
  }
}

/**
 * Fills the outcome with the proof that the page already holds.
 * @param {HTMLElement} outcome
 * @param {Match} match
 * @param {number} empty
 * @param {number} finish
 */
function copyProof(outcome, match, empty, finish) {
  const isTurned =
    match.problem.empty !== empty || match.problem.finish !== finish;
  const details = tileOf(match);
  if (isTurned) {
    outcome.append(fromTemplate("same-as"));
    one(outcome, ".note", HTMLElement).append(
      " ",
      one(details, ".name", HTMLElement).cloneNode(true),
    );
  }
  outcome.append(one(details, ".prose", HTMLElement).cloneNode(true));
}

/**
 * The holes on which the last peg can finish, and those for which that is not known.
 * @param {Atlas} atlas
 * @param {number} empty
 * @returns {{possible: number[], unknown: number[]}}
 */
function finishesFrom(atlas, empty) {
  const possible = [];
  const unknown = [];
  for (const finish of atlas.game.start.keys()) {
    const match = findProblem(atlas, empty, finish);
    if (!match) continue;
    if (match.problem.line) possible.push(finish);
    if (!match.problem.isKnown) unknown.push(finish);
  }
  return { possible, unknown };
}

/**
 * @param {number} empty
 * @param {{possible: number[], unknown: number[]}} finishes
 * @param {string[]} names
 * @returns {string}
 */
function describeFinishes(empty, { possible, unknown }, names) {
  const hole = names[empty];
  const sentences = [];
  if (possible.length > 0) {
    sentences.push(say("choose-finish", { hole, to: listed(possible, names) }));
  } else if (unknown.length > 0) {
    sentences.push(say("choose-no-known", { hole }));
  } else {
    sentences.push(say("choose-none", { hole }));
  }
  if (unknown.length > 0) {
    sentences.push(say("choose-unknown", { to: listed(unknown, names) }));
  }
  return sentences.join(" ");
}

/**
 * The address keeps the choice: #game-d4 is the empty hole, #game-d4-d1 adds the finish, and #game-d4-d1-7 a step
 * of the solution.
 * @param {HTMLElement} root
 */
function mountChooser(root) {
  /** @type {Atlas} */
  const atlas = dataOf(root);
  const stage = new Stage(root);
  const { names } = stage;
  const status = one(root, ".status", HTMLElement);
  const again = one(root, "[data-action]", HTMLElement);
  const outcome = one(document, "[data-outcome]", HTMLElement);
  let empty = -1;
  let address = "";
  /** @type {((played: number) => void) | undefined} */
  let unfoldReplay;

  /** @param {number} hole A hole, or -1 to start again. */
  function chooseEmpty(hole) {
    empty = hole;
    address = hole < 0 ? "" : `game-${names[hole]}`;
    const finishes = finishesFrom(atlas, hole);
    stage.mark("starred", finishes.possible);
    stage.mark("doubtful", finishes.unknown);
    stage.mark("selected", []);
    stage.show(names.map((_, other) => Number(other !== hole)));
    outcome.hidden = true;
    again.hidden = hole < 0;
    status.textContent =
      hole < 0 ? say("choose-empty") : describeFinishes(hole, finishes, names);
  }

  /** @param {number} finish */
  function chooseFinish(finish) {
    const match = findProblem(atlas, empty, finish);
    const pair = { from: names[empty], to: names[finish] };
    const heading = document.createElement("h3");
    heading.tabIndex = -1;
    address = `game-${pair.from}-${pair.to}`;
    unfoldReplay = undefined;
    stage.mark("selected", [finish]);
    outcome.replaceChildren(heading);
    outcome.hidden = false;
    if (!match) {
      heading.textContent = say("pair-impossible", pair);
      explainClass(outcome, atlas, empty, finish, stage.places);
    } else if (match.problem.line) {
      heading.textContent = say("pair-solvable", pair);
      unfoldReplay = offerGame(outcome, atlas, match, names);
      const remarks = all(tileOf(match), "[data-remark]", HTMLElement);
      heading.after(...remarks.map((remark) => remark.cloneNode(true)));
    } else if (match.problem.isKnown) {
      heading.textContent = say("pair-impossible", pair);
      copyProof(outcome, match, empty, finish);
    } else {
      heading.textContent = say("pair-unknown", pair);
    }
    heading.focus({ preventScroll: true });
    outcome.scrollIntoView({ block: "nearest" });
  }

  function followAddress() {
    const [kind, from, to, step] = location.hash.split("-");
    if (kind !== "#game" && kind !== "") return;
    chooseEmpty(names.indexOf(from));
    if (empty < 0) return;
    if (names.includes(to)) chooseFinish(names.indexOf(to));
    else root.scrollIntoView({ block: "nearest" });
    if (names.includes(to) && /^\d+$/.test(step)) unfoldReplay?.(Number(step));
  }

  stage.listen({
    activate(hole) {
      if (empty < 0) chooseEmpty(hole);
      else chooseFinish(hole);
      setAddress(address);
    },
  });
  again.addEventListener("click", () => {
    stage.focus(empty);
    chooseEmpty(-1);
    setAddress(address);
  });
  onReplayStep(outcome, (played) => {
    setAddress(played === undefined ? address : `${address}-${played}`);
  });
  // Without script, a game's address leads to its place in the table.
  for (const place of all(document, "[data-problem] [id]", HTMLElement)) {
    place.removeAttribute("id");
  }
  for (const link of all(document, "a[href^='#game-']", HTMLAnchorElement)) {
    link.addEventListener("click", () => {
      if (link.hash === location.hash) followAddress();
    });
  }
  addEventListener("hashchange", followAddress);
  chooseEmpty(-1);
  followAddress();
}
