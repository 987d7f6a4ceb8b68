// A line that says what the engine is doing, with a button to stop it or to go on.

/* global Task, one, say */
/* exported ProgressLine */

class ProgressLine {
  /** @param {Element} root Holds a `.progress`. */
  constructor(root) {
    this.status = one(root, ".progress [role=status]", HTMLElement);
    this.button = one(root, ".progress button", HTMLButtonElement);
    this.task = new Task();
  }

  /**
   * @param {string} message
   * @param {{label: string, action: () => unknown}} [offer]
   */
  tell(message, offer) {
    this.status.textContent = message;
    this.status.classList.remove("busy");
    this.button.hidden = !offer;
    this.button.textContent = offer?.label ?? "";
    this.button.onclick = offer?.action ?? null;
  }

  clear() {
    this.task.cancel();
    this.tell("");
  }

  /**
   * Does some work in place of any that is running. The line is cleared after it, unless the work tells something.
   * @param {string} message
   * @param {(signal: AbortSignal) => Promise<void>} work
   */
  async run(message, work) {
    const again = {
      label: say("solver-again"),
      action: () => this.run(message, work),
    };
    const stop = () => {
      this.task.cancel();
      this.tell(say("stopped"), again);
    };
    this.tell(message, { label: say("stop"), action: stop });
    this.status.classList.add("busy");
    await this.task.run(
      async (signal) => {
        await work(signal);
        if (!signal.aborted && this.status.matches(".busy")) this.tell("");
      },
      (failure) => this.tell(failure, again),
    );
  }
}
