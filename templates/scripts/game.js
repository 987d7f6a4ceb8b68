// Playing a puzzle: the history, the endings, and the three hints.

/* global Stage, one, say, jumpName, onActions, recall, remember, solvedPuzzles, choosing */
/* global after, endsOf, optionsIn, stateOf, positionsOf, countOf, loadOracle */
/* exported mountGame */

/** The messages that differ between pegs and counters. */
const PEG_MESSAGES = {
  count: "jumps",
  solved: "solved",
  stuck: "stuck",
  "wrong-finish": "wrong-finish",
};
const COUNTER_MESSAGES = {
  count: "steps",
  solved: "solved",
  stuck: "stuck-counters",
  "wrong-finish": "wrong-finish-counters",
};

/**
 * @param {boolean | null} canWin
 * @returns {string}
 */
function verdict(canWin) {
  if (canWin === null) return say("not-known");
  return say(canWin ? "can-win" : "cannot-win");
}

/** A puzzle that is being played. */
class Play {
  /**
   * @param {HTMLElement} root
   * @param {Game} game
   */
  constructor(root, game) {
    this.root = root;
    this.game = game;
    this.stage = new Stage(root, game.room);
    /** @type {number[]} The steps played and then those undone, as indices. */
    this.line = [];
    /** Every position along the line. */
    this.positions = [game.start];
    this.played = 0;
    /** @type {Promise<Oracle> | undefined} */
    this.oracle = undefined;
    this.choice = choosing(this.stage, {
      options: () => this.options().map((index) => endsOf(game.steps[index])),
      play: (option, gesture) => this.play(this.options()[option], gesture),
      tell: (text) => {
        if (this.state() === "playing") this.tell(text);
      },
    });
  }

  position() {
    return this.positions[this.played];
  }

  options() {
    return optionsIn(this.game, this.position());
  }

  state() {
    return stateOf(this.game, this.position());
  }

  /** @param {number} index */
  nameOf(index) {
    return jumpName(endsOf(this.game.steps[index]), this.stage.names);
  }

  /** The news of the step that was played last. */
  lastStep() {
    const jump = this.nameOf(this.line[this.played - 1]);
    return say("played", { jump, count: countOf(this.position()) });
  }

  /** @param {string} text */
  tell(text) {
    one(this.root, ".status", HTMLElement).textContent = text;
  }

  /**
   * @param {string} news
   * @param {[number, number]} [flight]
   */
  show(news, flight) {
    const state = this.state();
    const messages = this.game.room > 1 ? COUNTER_MESSAGES : PEG_MESSAGES;
    const counter = one(this.root, "[data-counter]", HTMLElement);
    const undo = one(this.root, "[data-action=undo]", HTMLElement);
    const redo = one(this.root, "[data-action=redo]", HTMLElement);
    this.root.dataset.state = state;
    this.stage.show(this.position(), flight);
    this.choice.refresh();
    counter.textContent = say(messages.count, { count: this.played });
    if (state === "playing") this.tell(news || say("prompt"));
    else this.tell(say(messages[state], { count: countOf(this.position()) }));
    undo.setAttribute("aria-disabled", String(this.played === 0));
    redo.setAttribute(
      "aria-disabled",
      String(this.played === this.line.length),
    );
    if (news) remember(this.game.key, this.line.slice(0, this.played));
  }

  /** @param {unknown[]} steps */
  setLine(steps) {
    this.positions = positionsOf(this.game, steps);
    this.played = this.positions.length - 1;
    this.line = steps.slice(0, this.played).map(Number);
  }

  /**
   * Plays the line's next step, if it has one.
   * @param {Gesture} gesture
   */
  advance(gesture) {
    if (this.played === this.line.length) return;
    const step = this.game.steps[this.line[this.played]];
    this.played += 1;
    // A peg that was dragged is there already.
    this.show(this.lastStep(), gesture === "drag" ? undefined : endsOf(step));
    if (this.state() === "solved") {
      remember("solved", [...solvedPuzzles().add(this.game.key)]);
    }
  }

  /**
   * @param {number} index
   * @param {Gesture} gesture
   */
  play(index, gesture) {
    this.setLine([...this.line.slice(0, this.played), index]);
    this.played -= 1;
    this.advance(gesture);
  }

  undo() {
    if (this.played === 0) return;
    this.played -= 1;
    this.show(say("undone", { count: countOf(this.position()) }));
  }

  restart() {
    this.played = 0;
    this.show(say("restarted"));
  }

  /**
   * Sets the game to the end of a line of play.
   * @param {number[]} steps
   */
  playTo(steps) {
    this.setLine(steps);
    this.show(this.played > 0 ? this.lastStep() : say("restarted"));
    this.root.scrollIntoView({ block: "center" });
    this.stage.focus(this.position().findIndex((count) => count > 0));
  }

  /** @returns {Promise<Oracle>} */
  consult() {
    if (!this.oracle) {
      this.tell(say("looking"));
      this.oracle = loadOracle(this.game, this.root.dataset.hints);
    }
    return this.oracle;
  }

  async tellIfWinnable() {
    const canWin = await this.consult();
    this.tell(verdict(canWin(this.position())));
  }

  async takeBack() {
    const canWin = await this.consult();
    let to = this.played;
    while (to > 0 && !canWin(this.positions[to])) to -= 1;
    if (to === this.played) {
      this.tell(verdict(true));
      return;
    }
    const count = this.played - to;
    const isSure = canWin(this.positions[to + 1]) !== null;
    this.played = to;
    this.show(say(isSure ? "taken-back" : "taken-back-known", { count }));
  }

  async showJump() {
    const canWin = await this.consult();
    const { steps } = this.game;
    const good = this.options().find((index) =>
      canWin(after(this.position(), steps[index])),
    );
    if (good !== undefined) {
      const ends = endsOf(steps[good]);
      this.choice.refresh(ends[0]);
      this.stage.mark("suggested", ends);
      this.tell(say("try", { jump: this.nameOf(good) }));
    } else if (this.state() === "solved") {
      this.tell(say("solved"));
    } else {
      this.tell(verdict(canWin(this.position())));
    }
  }
}

/**
 * @param {HTMLElement} root
 * @param {Game} game
 * @returns {(line: number[]) => void} A function that sets the game to the end of a line of play.
 */
function mountGame(root, game) {
  const play = new Play(root, game);
  onActions(root, {
    undo: () => play.undo(),
    redo: () => play.advance("press"),
    restart: () => play.restart(),
    "can-win": () => play.tellIfWinnable(),
    "take-back": () => play.takeBack(),
    show: () => play.showJump(),
  });
  play.setLine(recall(game.key));
  play.show("");
  return (line) => play.playTo(line);
}
