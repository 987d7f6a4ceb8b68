// Drawing a board of one's own.

/* global Stage, ProgressLine, one, say, onActions, fromTemplate, formControl */
/* global HOLE_MARK, shapeOfGrid, paddedGrid, writeGrid */
/* exported BoardDrawing */

/** The distance between neighbouring points, as on a board. */
const GRID_PITCH = 40;
/** A grid of this many rows or places is offered no more room. */
const ROOMY_GRID = 26;

/**
 * A stage with a spot for each point of a grid.
 * @param {Grid} grid
 * @returns {SVGSVGElement}
 */
function gridPicture({ lattice, rows }) {
  const svg = one(fromTemplate("grid"), "svg", SVGSVGElement);
  const model = one(svg, ".spot", SVGGElement);
  const indent = lattice === "triangular" ? GRID_PITCH / 2 : 0;
  const rise = Math.sqrt(GRID_PITCH ** 2 - indent ** 2);
  for (const [row, marks] of rows.entries()) {
    for (let place = 0; place < marks.length; place += 1) {
      const spot = /** @type {SVGGElement} */ (model.cloneNode(true));
      const x = (place + 0.5) * GRID_PITCH + (row % 2) * indent;
      const y = GRID_PITCH / 2 + row * rise;
      spot.setAttribute("transform", `translate(${x} ${y})`);
      svg.append(spot);
    }
  }
  model.remove();
  const width = rows[0].length * GRID_PITCH + indent;
  const height = GRID_PITCH + (rows.length - 1) * rise;
  svg.setAttribute("viewBox", `0 0 ${width} ${height}`);
  return svg;
}

class BoardDrawing {
  /**
   * @param {HTMLElement} root
   * @param {SolverPage} page
   */
  constructor(root, page) {
    this.root = root;
    this.page = page;
    this.form = one(root, "form", HTMLFormElement);
    this.progress = new ProgressLine(root);
    /** @type {Grid} */
    this.grid = { lattice: "square", rows: [] };

    onActions(root, {
      erase: () => this.erase(),
      "more-room": () => this.addRoom(),
      "cancel-drawing": () => page.leaveDrawing(),
    });
    this.form.addEventListener("change", () => {
      const { value } = formControl(this.form, "lattice");
      this.redraw({ ...this.grid, lattice: value });
    });
    this.form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.finish();
    });
  }

  /** @param {Grid} grid */
  show(grid) {
    this.grid = grid;
    one(this.root, ".field", HTMLElement).replaceChildren(gridPicture(grid));
    formControl(this.form, "lattice").value = grid.lattice;
    const room = one(this.root, "[data-action=more-room]", HTMLElement);
    room.setAttribute("aria-disabled", String(this.isRoomy()));

    const stage = new Stage(this.root);
    stage.describe = (point) => {
      const { row, place } = this.locate(point);
      const id = stage.position[point] ? "drawing-hole" : "drawing-point";
      return say(id, { row: row + 1, place: place + 1 });
    };
    stage.listen({
      activate: (point) => {
        this.toggle(point);
        this.paint(stage);
        this.page.record(writeGrid("draw", this.grid));
      },
    });
    this.paint(stage);
  }

  /** @param {Stage} stage */
  paint(stage) {
    const marks = [...this.grid.rows.join("")];
    const count = marks.filter((mark) => mark === HOLE_MARK).length;
    stage.show(marks.map((mark) => Number(mark === HOLE_MARK)));
    one(this.root, ".tally", HTMLElement).textContent = say("drawing-count", {
      count,
    });
    this.progress.clear();
  }

  /** @param {number} point */
  locate(point) {
    const width = this.grid.rows[0].length;
    return { row: Math.floor(point / width), place: point % width };
  }

  /** @param {number} point */
  toggle(point) {
    const { row, place } = this.locate(point);
    const marks = [...this.grid.rows[row]];
    marks[place] = marks[place] === HOLE_MARK ? "-" : HOLE_MARK;
    this.grid.rows[row] = marks.join("");
  }

  /** @param {Grid} grid */
  redraw(grid) {
    this.show(grid);
    this.page.record(writeGrid("draw", grid), "new");
  }

  erase() {
    const rows = this.grid.rows.map((marks) => "-".repeat(marks.length));
    this.redraw({ ...this.grid, rows });
  }

  isRoomy() {
    const { rows } = this.grid;
    return Math.max(rows.length, rows[0].length) >= ROOMY_GRID;
  }

  addRoom() {
    if (!this.isRoomy()) this.redraw(paddedGrid(this.grid));
  }

  finish() {
    this.progress.run(say("solver-opening"), async (signal) => {
      const shape = shapeOfGrid(this.grid);
      const { found, refusal } = await this.page.boardWith(shape, signal);
      if (found) this.page.go(this.page.addressOfBoard(found.usual.board));
      else this.progress.tell(refusal);
    });
  }
}
