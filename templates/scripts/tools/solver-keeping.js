// What the solver page knows of its puzzle, and the ways to take it along: a link, a file, a diagram.

/* global ProgressLine, one, say, onActions, saveFile, faultOf */
/* exported PuzzleKeeping */

/** @typedef {{solutions: string, chance: string | null, level: number | null}} PuzzleFigures */

/** A few seconds of searching at most, and how many times more each further round may take. */
const FIRST_SEARCH_WORK = 30_000_000;
const SEARCH_GROWTH = 5;
/** A count that nobody asked for must not keep a phone busy. */
const UNASKED_COUNT_WORK = 2_000_000;
const ASKED_COUNT_WORK = 300_000_000;

class PuzzleKeeping {
  /**
   * @param {HTMLElement} root
   * @param {SolverPage} page
   */
  constructor(root, page) {
    this.page = page;
    this.facts = one(root, "[data-facts]", HTMLElement);
    this.saving = new ProgressLine(one(root, "[data-saving]", HTMLElement));
    this.counting = new ProgressLine(this.facts);
    /** @type {SolverAnswer | undefined} The latest, for the puzzle that is shown. */
    this.known = undefined;
    onActions(root, {
      "copy-link": () => this.copyLink(),
      "save-file": () => this.save((...how) => this.savePuzzle(...how)),
      "save-diagram": () => this.save((...how) => this.saveDiagram(...how)),
    });
  }

  /** Is called when the puzzle changes. */
  forget() {
    this.known = undefined;
    this.facts.hidden = true;
    this.saving.clear();
    this.counting.clear();
  }

  /**
   * @param {PuzzleSetting} game
   * @param {number} round
   * @param {AbortSignal} signal
   * @returns {Promise<SolverAnswer>}
   */
  async answer(game, round, signal) {
    const work = FIRST_SEARCH_WORK * SEARCH_GROWTH ** round;
    /** @type {SolverAnswer} */
    const answer = await this.page.ask("solve_puzzle", { game, work }, signal);
    this.known = answer;
    return answer;
  }

  /** @param {Record<string, string | number | null>} facts One that is null is not shown. */
  setFacts(facts) {
    for (const [name, value] of Object.entries(facts)) {
      const cell = one(this.facts, `[data-fact=${name}]`, HTMLElement);
      cell.textContent = String(value ?? "");
      cell.closest("div")?.toggleAttribute("hidden", value === null);
    }
  }

  /**
   * @param {string} code
   * @param {boolean} maySolve Whether it is worth counting.
   */
  showFacts(code, maySolve) {
    this.setFacts({ code, solutions: null, chance: null, level: null });
    this.facts.hidden = false;
    if (maySolve) this.count(UNASKED_COUNT_WORK);
  }

  /** @param {number} work */
  count(work) {
    const request = { game: this.page.setting(), work };
    this.counting.run(say("solver-counting"), async (signal) => {
      /** @type {PuzzleFigures | null} */
      const figures = await this.page.ask("count_solutions", request, signal);
      if (figures) {
        this.setFacts(figures);
        if (figures.level) this.page.playing.suggestLevel(figures.level);
      } else if (work < ASKED_COUNT_WORK) {
        const action = () => this.count(ASKED_COUNT_WORK);
        this.counting.tell("", { label: say("solver-count"), action });
      } else {
        this.counting.tell(say("solver-uncounted"));
      }
    });
  }

  async copyLink() {
    const address = location.href;
    this.saving.clear();
    try {
      await navigator.clipboard.writeText(address);
      this.saving.tell(say("solver-copied"));
    } catch {
      // A page that is served without HTTPS has no clipboard.
      this.saving.tell(say("solver-copy-this", { address }));
    }
  }

  /** @param {(game: PuzzleSetting, signal: AbortSignal) => Promise<void>} write */
  save(write) {
    const game = this.page.setting();
    const fault = faultOf(game);
    if (fault) this.saving.tell(fault);
    else this.saving.run(say("solver-saving"), (signal) => write(game, signal));
  }

  /**
   * @param {PuzzleSetting} game
   * @param {AbortSignal} signal
   */
  async savePuzzle(game, signal) {
    const answer = this.known ?? (await this.answer(game, 0, signal));
    const { name, text } = answer.file;
    saveFile(name, "application/toml", text);
    this.saving.tell(say("solver-saved", { name, verdict: answer.verdict }));
  }

  /**
   * @param {PuzzleSetting} game
   * @param {AbortSignal} signal
   */
  async saveDiagram(game, signal) {
    const request = { game, theme: this.page.data.theme };
    /** @type {NamedFile} */
    const { name, text } = await this.page.ask("draw_diagram", request, signal);
    saveFile(name, "image/svg+xml", text);
    this.saving.tell(say("solver-saved-diagram", { name }));
  }
}
