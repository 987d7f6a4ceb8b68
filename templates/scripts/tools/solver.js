// The solver page. All that it shows follows from its address, so Back, a reload and a shared link agree.

/* global SolverSetup, SolverPlaying, BoardDrawing, PuzzleKeeping, ProgressLine, CodeField, askEngine */
/* global one, all, dataOf, say, setAddress, readDraft, readGrid, writeGrid, gridOfShape, shapeOfGrid */
/* exported mountSolver */

/**
 * @typedef {{id: string, name: string, shape: BoardShape, editable: EditableBoard | null}} OfferedBoard
 * @typedef {{guide: unknown, theme: unknown, boards: OfferedBoard[]}} SolverData
 * @typedef {string | Record<string, string>} SolverAddress A code, or keys with their values.
 */

/**
 * What was asked for, or why the reader cannot have it.
 * @template T
 * @typedef {{found?: T, refusal: string}} Opened
 */

/** The keys that an address may have. */
const SOLVER_KEYS = [
  ...["code", "edit", "like", "level", "seed"],
  ...["board", "grid", "draw", "lattice"],
  ...["rules", "pegs", "empty", "finish", "leave", "stuck", "show", "step"],
];

/** @param {SolverAddress} address */
function fragmentOf(address) {
  if (typeof address === "string") return address;
  return String(new URLSearchParams(address)).replaceAll("%2C", ",");
}

/** The address's keys. A bare code comes as the key `code`. */
function solverAddress() {
  const fragment = location.hash.slice(1);
  const isCode = fragment !== "" && !fragment.includes("=");
  return new URLSearchParams(isCode ? `code=${fragment}` : fragment);
}

class SolverPage {
  /** @param {HTMLElement} root */
  constructor(root) {
    const part = (/** @type {string} */ name) => one(root, name, HTMLElement);
    this.root = root;
    /** @type {SolverData} */
    this.data = dataOf(root);
    this.heading = part("h1");
    this.name = this.heading.textContent ?? "";
    this.tabTitle = document.title;
    this.progress = new ProgressLine(part("[data-opening]"));
    this.keeping = new PuzzleKeeping(part("[data-keep]"), this);
    this.setup = new SolverSetup(part("[data-view=edit]"), this);
    this.drawing = new BoardDrawing(part("[data-view=draw]"), this);
    this.playing = new SolverPlaying(part("[data-view=play]"), this);
    this.codes = new CodeField(
      one(root, "[data-code-form]", HTMLFormElement),
      this,
    );
  }

  /**
   * @template Reply
   * @param {string} name
   * @param {object} request
   * @param {AbortSignal} signal
   * @returns {Promise<Reply>}
   */
  ask(name, request, signal) {
    const { guide } = this.data;
    return askEngine("tools", name, { guide, ...request }, signal);
  }

  /** @returns {PuzzleSetting} The puzzle that is shown. */
  setting() {
    return this.playing.game ?? this.setup.editor.setting();
  }

  firstBoard() {
    return /** @type {EditableBoard} */ (this.data.boards[0].editable);
  }

  /** @param {BoardShape} shape */
  offered({ lattice, holes }) {
    return this.data.boards.find(
      ({ shape }) =>
        shape.lattice === lattice && String(shape.holes) === String(holes),
    );
  }

  /**
   * @param {BoardShape} shape
   * @returns {Record<string, string>}
   */
  addressOfBoard(shape) {
    const id = this.offered(shape)?.id;
    return id ? { board: id } : writeGrid("grid", gridOfShape(shape));
  }

  /**
   * @param {BoardShape} shape
   * @param {AbortSignal} signal
   * @returns {Promise<Opened<EditableBoard>>}
   */
  async boardWith(shape, signal) {
    const found = this.offered(shape)?.editable;
    if (found) return { found, refusal: "" };
    return this.ask("draw_board", { shape }, signal);
  }

  /**
   * Makes the address say what the page already shows.
   * @param {SolverAddress} address
   * @param {"new"} [entry]
   */
  record(address, entry) {
    const fragment = fragmentOf(address);
    if (entry && `#${fragment}` !== location.hash) history.pushState(null, "");
    setAddress(fragment);
  }

  /**
   * @param {SolverAddress} address
   * @param {"stay"} [focus] Otherwise the reader is taken to the top, as on a new page.
   */
  go(address, focus) {
    this.record(address, "new");
    if (!focus) {
      this.heading.focus({ preventScroll: true });
      this.root.scrollIntoView();
    }
    this.follow();
  }

  leaveDrawing() {
    this.go(this.setup.address());
  }

  /**
   * @param {"edit" | "draw" | "play"} view
   * @param {PresentedPuzzle} [puzzle]
   */
  turnTo(view, puzzle) {
    const part = (/** @type {string} */ name) =>
      one(this.root, name, HTMLElement);
    this.playing.dismiss();
    for (const element of all(this.root, "[data-view]", HTMLElement)) {
      element.hidden = element.dataset.view !== view;
    }
    part("[data-extras]").hidden = view === "draw";
    part(".lead").hidden = view !== "edit";
    part(".eyebrow").hidden = !puzzle;
    this.heading.textContent = puzzle?.title ?? this.name;
    document.title = this.tabTitle;
    if (puzzle) {
      part(".eyebrow").textContent = `${puzzle.boardName} · ${puzzle.length}`;
      document.title = `${puzzle.title} · ${this.tabTitle}`;
      this.playing.show(puzzle);
    }
  }

  follow() {
    const address = solverAddress();
    this.setup.dismiss();
    this.playing.progress.clear();
    this.drawing.progress.clear();
    this.codes.clear();
    const message = address.has("like") ? "solver-making" : "solver-opening";
    this.progress.run(say(message), async (signal) => {
      const code =
        address.get("code") ?? address.get("like") ?? address.get("edit");
      const isKnown = [...address.keys()].every((key) =>
        SOLVER_KEYS.includes(key),
      );
      if (!isKnown) this.startAfresh(say("solver-damaged"));
      else if (code !== null) await this.openCode(code, address, signal);
      else if (address.has("draw")) this.openDrawing(address);
      else await this.openDraft(address, signal);
    });
  }

  /**
   * @param {string} code
   * @param {URLSearchParams} address
   * @param {AbortSignal} signal
   */
  async openCode(code, address, signal) {
    const { found, refusal } = await this.codes.read(code, signal);
    if (!found) {
      this.startAfresh();
      this.codes.refuse(code, refusal);
    } else if (address.has("like") && !found.game.stuck) {
      await this.openAnother(found, address, signal);
    } else if (address.has("edit")) {
      await this.openDraft(address, signal, found.game);
    } else {
      this.play(found);
    }
  }

  /** @param {PresentedPuzzle} puzzle */
  play(puzzle) {
    this.record(puzzle.game.key);
    this.turnTo("play", puzzle);
    this.keeping.showFacts(puzzle.game.key, true);
  }

  /**
   * Opens a new puzzle, or else its model with the reason that there is none.
   * @param {PresentedPuzzle} model
   * @param {URLSearchParams} address
   * @param {AbortSignal} signal
   */
  async openAnother(model, address, signal) {
    this.playing.chooseLevel(address.get("level"));
    const seed = address.get("seed");
    const made = await this.playing.askForAnother(model.game, seed, signal);
    if (made.found) {
      await this.openCode(made.found, new URLSearchParams(), signal);
    } else {
      this.play(model);
      this.progress.tell(made.refusal);
    }
  }

  /** @param {URLSearchParams} address */
  openDrawing(address) {
    const grid = readGrid("draw", address);
    if (!grid) {
      this.startAfresh(say("solver-damaged"));
      return;
    }
    this.turnTo("draw");
    this.drawing.show(grid);
  }

  /**
   * @param {URLSearchParams} address
   * @returns {BoardShape | undefined}
   */
  shapeIn(address) {
    const { boards } = this.data;
    if (address.has("grid")) {
      const grid = readGrid("grid", address);
      return grid && shapeOfGrid(grid);
    }
    const wanted = address.get("board") ?? boards[0].id;
    return boards.find(({ id }) => id === wanted)?.shape;
  }

  /**
   * @param {URLSearchParams} address
   * @param {AbortSignal} signal
   * @param {PuzzleSetting} [given] The puzzle, if the address has it as a code. Other keys change it.
   */
  async openDraft(address, signal, given) {
    const shape = given?.board ?? this.shapeIn(address);
    const opened = shape && (await this.boardWith(shape, signal));
    if (!opened?.found) {
      this.startAfresh(opened?.refusal ?? say("solver-damaged"));
      return;
    }
    const { setup } = this;
    this.turnTo("edit");
    setup.show(opened.found);
    const board = { ...opened.found, usual: given ?? opened.found.usual };
    const draft = readDraft(address, board, setup.editor.stage.names);
    if (!draft) {
      this.progress.tell(say("solver-damaged"));
      return;
    }
    setup.editor.load(draft);
    const asked = address.get("show");
    if (asked === "answer" || asked === "plan") {
      setup.solve(asked, Math.floor(Number(address.get("step"))) || 0);
    }
  }

  /** @param {string} [reason] */
  startAfresh(reason = "") {
    this.turnTo("edit");
    this.setup.show(this.firstBoard());
    this.progress.tell(reason);
  }
}

/** @param {HTMLElement} root */
function mountSolver(root) {
  const page = new SolverPage(root);
  addEventListener("hashchange", () => page.follow());
  page.follow();
}
