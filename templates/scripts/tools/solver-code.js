// The field for the code on a printed sheet.

/* global ProgressLine, one, say */
/* exported CodeField */

class CodeField {
  /**
   * @param {HTMLFormElement} form
   * @param {SolverPage} page
   */
  constructor(form, page) {
    this.page = page;
    this.input = one(form, "input", HTMLInputElement);
    this.error = one(form, ".form-error", HTMLElement);
    this.progress = new ProgressLine(form);
    form.addEventListener("input", () => this.clear());
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.open(this.input.value);
    });
  }

  /**
   * @param {string} code
   * @param {AbortSignal} signal
   * @returns {Promise<Opened<PresentedPuzzle>>}
   */
  read(code, signal) {
    return this.page.ask("open_code", { code }, signal);
  }

  /**
   * A wrong code leaves the page as it is.
   * @param {string} code
   */
  open(code) {
    this.clear();
    this.progress.run(say("solver-opening"), async (signal) => {
      const { found, refusal } = await this.read(code, signal);
      if (found) this.page.go(found.game.key);
      else this.refuse(code, refusal);
    });
  }

  /**
   * @param {string} code
   * @param {string} reason
   */
  refuse(code, reason) {
    this.input.value = code;
    this.input.setAttribute("aria-invalid", "true");
    this.error.textContent = reason;
    this.input.focus({ preventScroll: true });
    this.error.scrollIntoView({ block: "center" });
  }

  clear() {
    this.input.removeAttribute("aria-invalid");
    this.error.textContent = "";
    this.progress.clear();
  }
}
