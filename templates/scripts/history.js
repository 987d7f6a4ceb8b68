// The steps of a game, those that were undone, and keeping both on the device.

/* global positionsOf, recall, remember */
/* exported GameHistory */

const MOST_GAMES_SET_ASIDE = 8;

class GameHistory {
  /** @param {Game} game */
  constructor(game) {
    this.game = game;
    /** @type {number[]} The steps played and then those undone, as indices. */
    this.line = [];
    /** Every position along the line. */
    this.positions = [game.start];
    this.played = 0;
    /** Games that another took the place of, each as its steps played and its steps undone. */
    this.setAside = recall(`${game.key} aside`).filter(Array.isArray);
    this.set(recall(game.key), recall(`${game.key} undone`));
  }

  /**
   * Takes the steps for as long as they are legal.
   * @param {unknown} played
   * @param {unknown} [undone]
   */
  set(played, undone) {
    const before = Array.isArray(played) ? played : [];
    const steps = before.concat(undone ?? []);
    this.positions = positionsOf(this.game, steps);
    this.line = steps.slice(0, this.positions.length - 1);
    this.played = Math.min(before.length, this.line.length);
  }

  /** @returns {[played: number[], undone: number[]]} */
  halves() {
    return [this.line.slice(0, this.played), this.line.slice(this.played)];
  }

  save() {
    const { key } = this.game;
    const [played, undone] = this.halves();
    remember(key, played);
    remember(`${key} undone`, undone);
    remember(`${key} aside`, this.setAside);
  }

  position() {
    return this.positions[this.played];
  }

  /** The start, and each position up to the one that is shown. */
  past() {
    return this.positions.slice(0, this.played + 1);
  }

  canRedo() {
    return this.played < this.line.length;
  }

  /**
   * Makes a step the next to redo. What was undone is kept if it began with that step.
   * @param {number} step
   */
  turnTo(step) {
    if (this.line[this.played] !== step) this.set(this.halves()[0], [step]);
  }

  /** Whether a replay on the page can give this game back. */
  followsSolution() {
    return this.game.lines.some((solution) =>
      this.line.every((step, index) => step === solution[index]),
    );
  }

  /**
   * Takes up a part of a solution, and sets the reader's own game aside.
   * @param {number[]} steps
   */
  borrow(steps) {
    const isBorrowed = this.setAside.length > 0 && this.followsSolution();
    if (this.line.length > 0 && !isBorrowed) this.setAside.push(this.halves());
    this.setAside = this.setAside.slice(-MOST_GAMES_SET_ASIDE);
    this.set(steps);
  }

  /** Goes back to the game that was last set aside. If this one has steps of the reader's own, it is kept too. */
  resume() {
    const [played, undone] = this.setAside.pop() ?? [];
    if (!this.followsSolution()) this.setAside.unshift(this.halves());
    this.set(played, undone);
  }
}
