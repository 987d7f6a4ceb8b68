// Choosing a game on a board's page: pick the empty hole, then a finish, and look the pair up in the atlas.

/* global Stage, one, all, dataOf, say, listed, reveal, mountGame, mountReplay */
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
 * @param {string} name
 * @returns {DocumentFragment}
 */
function fromTemplate(name) {
  return document.importNode(
    one(document, `template[data-${name}]`, HTMLTemplateElement).content,
    true,
  );
}

/**
 * Fills the outcome with a game and its replay.
 * @param {HTMLElement} outcome
 * @param {Atlas} atlas
 * @param {Match} match
 * @param {string[]} names
 */
function offerGame(outcome, atlas, { problem, symmetry }, names) {
  const { steps } = atlas.game;
  const [empty, finish] = [symmetry[problem.empty], symmetry[problem.finish]];
  const line = (problem.line ?? []).map((index) =>
    steps.findIndex((step) =>
      step.every(([hole], place) => hole === symmetry[steps[index][place][0]]),
    ),
  );
  const start = atlas.game.start.map((_, hole) => Number(hole !== empty));
  outcome.append(fromTemplate("solvable"));
  all(outcome, `[data-at="${names[finish]}"]`, SVGElement).forEach((spot) =>
    spot.classList.add("starred"),
  );
  one(outcome, ".goal", HTMLElement).textContent = say("goal", {
    hole: names[finish],
  });
  one(outcome, ".moves", HTMLElement).textContent = line
    .map((index) => `${names[steps[index][0][0]]}-${names[steps[index][2][0]]}`)
    .join(" ");
  reveal(outcome);
  mountGame(one(outcome, "[data-game]", HTMLElement), {
    ...atlas.game,
    key: `${atlas.game.key} ${empty} ${finish}`,
    start,
    finish: [finish],
    lines: [line],
  });
  mountReplay(one(outcome, "[data-replay]", HTMLElement), {
    start,
    steps: line.map((index) => steps[index]),
    captions: line.map((index) => atlas.captions[index]),
  });
}

/**
 * Fills the outcome with the proof by position class.
 * @param {HTMLElement} outcome
 * @param {Atlas} atlas
 * @param {number} empty
 * @param {number} finish
 */
function explainClass(outcome, atlas, empty, finish) {
  const telling = atlas.colourings.findIndex(
    (holes) => holes[empty].needs !== holes[finish].has,
  );
  outcome.append(fromTemplate("class-proof"));
  one(outcome, "[data-counts]", HTMLElement).textContent =
    `${atlas.colourings[telling][empty].asStart} ${atlas.colourings[telling][finish].asFinish}`;
  all(outcome, "figure", HTMLElement)
    .filter((_, index) => index !== telling)
    .forEach((figure) => figure.remove());
}

/**
 * Fills the outcome with the proof that the page already holds.
 * @param {HTMLElement} outcome
 * @param {Match} match
 * @param {boolean} isTurned
 */
function copyProof(outcome, match, isTurned) {
  const details = all(document, "[data-problem]", HTMLElement)[match.index];
  if (isTurned) {
    outcome.append(fromTemplate("same-as"));
    one(outcome, ".note", HTMLElement).append(
      " ",
      one(details, ".name", HTMLElement).cloneNode(true),
    );
  }
  outcome.append(one(details, ".prose", HTMLElement).cloneNode(true));
}

/** @param {HTMLElement} root */
function mountChooser(root) {
  /** @type {Atlas} */
  const atlas = dataOf(root);
  const stage = new Stage(root);
  const { names } = stage;
  const [status, outcome] = [
    one(root, ".status", HTMLElement),
    one(document, "[data-outcome]", HTMLElement),
  ];
  let empty = -1;

  /** @param {number} hole */
  function chooseEmpty(hole) {
    empty = hole;
    const problems = names.map((_, finish) =>
      hole < 0 ? undefined : findProblem(atlas, hole, finish)?.problem,
    );
    const holesWhere = (/** @type {(problem: Problem) => boolean} */ test) =>
      problems.flatMap((problem, finish) =>
        problem && test(problem) ? [finish] : [],
      );
    const [possible, unknown] = [
      holesWhere((problem) => problem.line !== null),
      holesWhere((problem) => !problem.isKnown),
    ];
    stage.mark("starred", possible);
    stage.mark("doubtful", unknown);
    stage.mark("selected", []);
    stage.show(names.map((_, other) => Number(other !== hole)));
    outcome.hidden = true;
    one(root, "[data-action]", HTMLElement).hidden = hole < 0;
    const message = possible.length
      ? "choose-finish"
      : unknown.length
        ? "choose-no-known"
        : "choose-none";
    const doubts = unknown.length
      ? ` ${say("choose-unknown", { to: listed(unknown, names) })}`
      : "";
    status.textContent =
      hole < 0
        ? say("choose-empty")
        : say(message, { hole: names[hole], to: listed(possible, names) }) +
          doubts;
  }

  /** @param {number} finish */
  function chooseFinish(finish) {
    const match = findProblem(atlas, empty, finish);
    const heading = document.createElement("h3");
    const message = match?.problem.line
      ? "pair-solvable"
      : match?.problem.isKnown === false
        ? "pair-unknown"
        : "pair-impossible";
    heading.textContent = say(message, {
      from: names[empty],
      to: names[finish],
    });
    heading.tabIndex = -1;
    stage.mark("selected", [finish]);
    outcome.replaceChildren(heading);
    outcome.hidden = false;
    if (!match) explainClass(outcome, atlas, empty, finish);
    else if (match.problem.line) offerGame(outcome, atlas, match, names);
    else if (match.problem.isKnown)
      copyProof(
        outcome,
        match,
        match.problem.empty !== empty || match.problem.finish !== finish,
      );
    heading.focus({ preventScroll: true });
    outcome.scrollIntoView({ block: "nearest" });
  }

  stage.listen({
    activate: (hole) => (empty < 0 ? chooseEmpty(hole) : chooseFinish(hole)),
  });
  one(root, "[data-action]", HTMLElement).addEventListener("click", () => {
    stage.focus(empty);
    chooseEmpty(-1);
  });
  chooseEmpty(-1);
}
