// A board as rows of marks, which is how it is drawn and how an address holds it.

/* exported HOLE_MARK, gridOfShape, shapeOfGrid, paddedGrid, readGrid, writeGrid */

/**
 * @typedef {{lattice: string, holes: [number, number][]}} BoardShape Each hole's column and row.
 * @typedef {{lattice: string, rows: string[]}} Grid On the triangular lattice, odd rows lie half a place to the right.
 */

const HOLE_MARK = "o";
/** Room for the widest board, slanted and with a margin. */
const LARGEST_GRID = 48;

/**
 * The column of a row's first place. A triangular column runs down and to the left.
 * @param {string} lattice
 * @param {number} row
 */
function firstColumnOf(lattice, row) {
  return lattice === "triangular" ? Math.ceil(row / 2) : 0;
}

/**
 * @param {BoardShape} shape
 * @returns {Grid}
 */
function gridOfShape({ lattice, holes }) {
  const places = holes.map(
    ([column, row]) => column - firstColumnOf(lattice, row),
  );
  const left = Math.min(...places);
  const width = Math.max(...places) - left + 1;
  const height = Math.max(...holes.map(([, row]) => row)) + 1;
  const marks = Array.from({ length: height }, () => Array(width).fill("-"));
  for (const [hole, [, row]] of holes.entries()) {
    marks[row][places[hole] - left] = HOLE_MARK;
  }
  return { lattice, rows: marks.map((row) => row.join("")) };
}

/**
 * @param {Grid} grid
 * @returns {BoardShape}
 */
function shapeOfGrid({ lattice, rows }) {
  /** @type {[number, number][]} */
  const holes = [];
  for (const [row, marks] of rows.entries()) {
    for (const [place, mark] of [...marks].entries()) {
      const column = place + firstColumnOf(lattice, row);
      if (mark === HOLE_MARK) holes.push([column, row]);
    }
  }
  return { lattice, holes };
}

/**
 * The same holes, with one more row or place on every side.
 * @param {Grid} grid
 * @returns {Grid}
 */
function paddedGrid({ lattice, rows }) {
  const blank = "-".repeat(rows[0].length + 2);
  const padded = rows.map((marks, row) => {
    // A new first row changes which rows are indented.
    const losesIndent = lattice === "triangular" && row % 2 === 1;
    return losesIndent ? `--${marks}` : `-${marks}-`;
  });
  return { lattice, rows: [blank, ...padded, blank] };
}

/**
 * @param {string} name The key that holds the rows.
 * @param {Grid} grid
 * @returns {Record<string, string>}
 */
function writeGrid(name, { lattice, rows }) {
  return { [name]: rows.join("."), lattice };
}

/**
 * @param {string} name
 * @param {URLSearchParams} address
 * @returns {Grid | undefined}
 */
function readGrid(name, address) {
  const lattice = address.get("lattice") ?? "square";
  const rows = (address.get(name) ?? "").split(".");
  const width = rows[0].length;
  const isRow = (/** @type {string} */ marks) =>
    marks.length === width && /^[o-]+$/.test(marks);
  const fits = Math.max(width, rows.length) <= LARGEST_GRID;
  const isLattice = ["square", "triangular"].includes(lattice);
  return fits && isLattice && rows.every(isRow) ? { lattice, rows } : undefined;
}
