// The sheet maker: it asks the engine for the sheets that the address describes, shows them and saves them.

/* global askEngine, dataOf, download, one, onActions, saveFile, say, SheetsForm, SheetsPreview, Task */
/* exported mountSheets */

/**
 * @typedef {"fonts" | "pages"} SupplyName
 * @typedef {{guide: object, imprint: object, supplies: Record<SupplyName, string>}} SheetsData
 * @typedef {{outcome: "refused", choice: string | null, message: string}} SheetsRefusal
 * @typedef {{outcome: "needs", supply: SupplyName}} SheetsNeed
 */

/** How long after a key the sheets follow what is typed. */
const REMAKING_PAUSE_MS = 500;
/** The index of the separate answers among the files. */
const KEY_FILE = 1;

class SheetMaker {
  /** @param {HTMLElement} root */
  constructor(root) {
    this.root = root;
    /** @type {SheetsData} */
    this.data = dataOf(root);
    this.form = new SheetsForm(one(root, "form", HTMLFormElement));
    this.preview = new SheetsPreview(root);
    this.status = one(root, "[role=status]", HTMLElement);
    this.error = one(root, "[role=alert]", HTMLElement);
    this.task = new Task();
    /** The side that is wanted. */
    this.side = 0;
    /** @type {"all" | "key" | undefined} What to save once the sheets are made. */
    this.toSave = undefined;
  }

  /** @param {string} action */
  button(action) {
    return one(this.root, `[data-action=${action}]`, HTMLElement);
  }

  /**
   * @param {"busy" | "ready" | "refused" | "stopped"} state
   * @param {string} status
   * @param {string} [error]
   */
  enter(state, status, error = "") {
    const leaving = ["cancel", "retry"].map((action) => this.button(action));
    const hadFocus = leaving.some((button) => button.matches(":focus"));
    this.root.dataset.sheets = state;
    this.status.classList.toggle("busy", state === "busy");
    if (this.status.textContent !== status) this.status.textContent = status;
    this.error.textContent = error;
    this.button("cancel").hidden = state !== "busy";
    this.button("retry").hidden = state !== "stopped";
    if (state === "refused" || state === "stopped") this.preview.disable();
    if (hadFocus) {
      const shown = leaving.find((button) => !button.hidden);
      (shown ?? this.button("download")).focus();
    }
  }

  /** Makes the sheets anew, since the choices have changed. */
  remake() {
    this.side = 0;
    this.toSave = undefined;
    this.form.blame(null);
    this.enter("busy", say("sheets-making"));
    this.run();
  }

  run() {
    this.task.run(
      (signal) => this.work(signal),
      (message) => this.enter("stopped", "", message),
    );
  }

  /** Ending the engine's work would lose its puzzles, so what is asked for meanwhile waits its turn. */
  runUnlessRunning() {
    if (!this.task.running) this.run();
  }

  cancel() {
    this.task.cancel();
    this.enter("stopped", say("sheets-stopped"));
  }

  /** @param {number} by */
  turn(by) {
    const side = this.side + by;
    if (side < 0 || side >= this.preview.sides) return;
    this.side = side;
    this.runUnlessRunning();
  }

  /** @param {"all" | "key"} what */
  save(what) {
    this.toSave = what;
    this.enter("busy", say("sheets-making"));
    this.runUnlessRunning();
  }

  /** @param {AbortSignal} signal */
  async work(signal) {
    let side;
    do {
      side = this.side;
      const reply = await this.look(side, signal);
      if (reply.outcome === "refused") {
        this.form.blame(reply.choice);
        this.enter("refused", "", reply.message);
        return;
      }
      this.preview.show(reply);
      this.form.offerHoles(reply.holes);
      this.button("download-answers").hidden = reply.files.length === 1;
      const saved = await this.saveWanted(reply.files, signal);
      this.enter("ready", saved ?? reply.summary);
    } while (side !== this.side);
    this.side = Math.min(side, this.preview.sides - 1);
  }

  /**
   * @param {number} side
   * @param {AbortSignal} signal
   * @returns {Promise<SheetsView | SheetsRefusal>}
   */
  async look(side, signal) {
    const { guide, imprint, supplies } = this.data;
    const request = { guide, imprint, choices: [...this.form.choices], side };
    /** @type {SheetsView | SheetsRefusal | SheetsNeed} */
    const reply = await askEngine("sheets", "preview", request, signal);
    if (reply.outcome !== "needs") return reply;
    /** @type {unknown} */
    const supply = await download(supplies[reply.supply]);
    await askEngine("sheets", "supply", supply, signal);
    return this.look(side, signal);
  }

  /**
   * A sheet and its key are saved together or not at all.
   * @param {string[]} names
   * @param {AbortSignal} signal
   * @returns {Promise<string | undefined>} What was saved, in words.
   */
  async saveWanted(names, signal) {
    if (!this.toSave) return undefined;
    /** @type {Map<string, BlobPart>} */
    const files = new Map();
    for (const [index, name] of names.entries()) {
      if (this.toSave === "key" && index !== KEY_FILE) continue;
      files.set(name, await askEngine("sheets", "pdf", index, signal));
    }
    this.toSave = undefined;
    for (const [name, pdf] of files) saveFile(name, "application/pdf", pdf);
    const list = new Intl.ListFormat(document.documentElement.lang);
    return say("sheets-saved", { files: list.format(files.keys()) });
  }
}

/** @param {HTMLElement} root */
function mountSheets(root) {
  const maker = new SheetMaker(root);
  const { form } = maker;
  /** @type {number | undefined} */
  let pause;

  /** @param {EventTarget | null} control */
  function edit(control) {
    clearTimeout(pause);
    if (form.take(/** @type {SheetControl} */ (control))) maker.remake();
  }
  form.form.addEventListener("change", ({ target }) => {
    edit(target);
    form.showSeed();
  });
  form.form.addEventListener("input", ({ target }) => {
    clearTimeout(pause);
    pause = setTimeout(() => edit(target), REMAKING_PAUSE_MS);
  });
  form.form.addEventListener("submit", (event) => event.preventDefault());

  onActions(root, {
    download: () => maker.save("all"),
    "download-answers": () => maker.save("key"),
    reseed() {
      form.reseed();
      maker.remake();
    },
    cancel: () => maker.cancel(),
    retry: () => maker.remake(),
    previous: () => maker.turn(-1),
    next: () => maker.turn(1),
  });

  function followAddress() {
    clearTimeout(pause);
    form.followAddress();
    maker.remake();
  }
  addEventListener("hashchange", followAddress);
  followAddress();
}
