// Playing a puzzle on the solver page, and making another like it.

/* global ProgressLine, one, say, onActions, reveal, fromTemplate, mountGame */
/* exported SolverPlaying */

/**
 * @typedef {object} PresentedPuzzle
 * @property {string} title
 * @property {string} boardName
 * @property {string} length
 * @property {string} goal
 * @property {string} stage
 * @property {Game & PuzzleSetting} game Its key is its code.
 */

/** For another like a puzzle that has no level. */
const MIDDLE_LEVEL = 3;

class SolverPlaying {
  /**
   * @param {HTMLElement} root
   * @param {SolverPage} page
   */
  constructor(root, page) {
    this.page = page;
    this.host = one(root, "[data-played]", HTMLElement);
    this.levels = one(root, "[name=level]", HTMLSelectElement);
    this.another = one(root, "[data-another]", HTMLElement);
    this.progress = new ProgressLine(one(root, "[data-making]", HTMLElement));
    /** @type {(Game & PuzzleSetting) | undefined} */
    this.game = undefined;
    this.isLevelChosen = false;

    const edit = () => ({ edit: this.game?.key ?? "" });
    onActions(root, {
      "show-solution": () => page.go({ ...edit(), show: "answer" }),
      change: () => page.go(edit()),
    });
    this.levels.addEventListener("change", () => {
      this.isLevelChosen = true;
    });
    one(root, "form", HTMLFormElement).addEventListener("submit", (event) => {
      event.preventDefault();
      this.makeAnother();
    });
  }

  /** @param {PresentedPuzzle} puzzle */
  show({ goal, stage, game }) {
    const pieces = game.room > 1 ? "counters" : "pegs";
    this.host.replaceChildren(fromTemplate(`game-of-${pieces}`));
    const root = one(this.host, "[data-game]", HTMLElement);
    one(root, ".goal", HTMLElement).textContent = goal;
    one(root, ".field", HTMLElement).innerHTML = stage;
    reveal(root);
    mountGame(root, game);
    this.game = game;
    // The generator makes no games that must end stuck.
    this.another.hidden = game.stuck === true;
    this.suggestLevel(MIDDLE_LEVEL);
  }

  dismiss() {
    this.game = undefined;
    this.host.replaceChildren();
    this.progress.clear();
  }

  /** @param {number} level */
  suggestLevel(level) {
    if (!this.isLevelChosen) this.levels.value = String(level);
  }

  /** @param {string | null} level One that is not in the list gives way to the middle one. */
  chooseLevel(level) {
    this.levels.value = level ?? "";
    this.levels.value ||= String(MIDDLE_LEVEL);
    this.isLevelChosen = true;
  }

  /**
   * @param {PuzzleSetting} game
   * @param {string | null} wantedSeed
   * @param {AbortSignal} signal
   * @returns {Promise<Opened<string>>} A code.
   */
  askForAnother(game, wantedSeed, signal) {
    const [fresh] = crypto.getRandomValues(new Uint32Array(1));
    const seed = /^\d{1,15}$/.test(wantedSeed ?? "")
      ? Number(wantedSeed)
      : fresh;
    const request = { game, level: Number(this.levels.value), seed };
    return this.page.ask("make_another", request, signal);
  }

  makeAnother() {
    const game = this.page.setting();
    this.isLevelChosen = true;
    this.progress.run(say("solver-making"), async (signal) => {
      const { found, refusal } = await this.askForAnother(game, null, signal);
      if (found) this.page.go(found);
      else this.progress.tell(refusal);
    });
  }
}
