// Whether a position can still be won, looked up in the table that the engine exported.

/* global after, optionsIn, stateOf, positionsOf, countOf */
/* exported loadOracle */

/**
 * @typedef {object} HintTable
 * @property {number[][]} symmetries Where each hole goes. The table holds the least image of each position.
 * @property {number[] | null} mirror A position is as winnable as its complement under this.
 * @property {{weights: number[], needed: number}[]} pagodas A position that weighs less than is needed is lost.
 * @property {Record<number, string>} layers For some numbers of pegs, all the winnable positions.
 *
 * @typedef {(position: Position) => boolean | null} Oracle Gives null for "not known".
 */

const DIGITS =
  "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

/**
 * Rising numbers from the gaps between them: five bits to a character, lowest first, and a sixth if more follow.
 * @param {string} text
 * @returns {bigint[]}
 */
function decodeKeys(text) {
  const values = new Map(
    [...DIGITS].map((digit, value) => [digit, BigInt(value)]),
  );
  const keys = [];
  let key = 0n;
  let shift = 0n;
  for (const digit of text) {
    const value = values.get(digit) ?? 0n;
    key += (value & 31n) << shift;
    if (value < 32n) {
      keys.push(key);
      shift = 0n;
    } else {
      shift += 5n;
    }
  }
  return keys;
}

/**
 * A bit for each occupied hole, then one for each with two counters; the least over the symmetries.
 * @param {Position} position
 * @param {number[][]} symmetries
 * @returns {bigint}
 */
function keyOf(position, symmetries) {
  const keys = symmetries.map((symmetry) => {
    let key = 0n;
    for (const [hole, count] of position.entries()) {
      if (count > 0) key |= 1n << BigInt(symmetry[hole]);
      if (count > 1) key |= 1n << BigInt(symmetry[hole] + position.length);
    }
    return key;
  });
  return keys.reduce((least, key) => (key < least ? key : least));
}

/**
 * @param {Position} position
 * @param {number[]} weights
 * @returns {number}
 */
function weightOf(position, weights) {
  return position.reduce(
    (total, count, hole) => total + count * weights[hole],
    0,
  );
}

/**
 * @param {Game} game
 * @param {HintTable} table
 * @returns {Oracle}
 */
function oracleFor(game, table) {
  const { symmetries, mirror, pagodas, layers } = table;
  const known = game.lines.flatMap((line) => positionsOf(game, line));
  const onKnownLines = new Set(
    known.map((position) => keyOf(position, symmetries)),
  );
  /** @type {Map<number, bigint[]>} */
  const decoded = new Map();

  /** @type {Oracle} */
  function inLayers(position) {
    const count = countOf(position);
    if (!(count in layers)) return null;
    const keys = decoded.get(count) ?? decodeKeys(layers[count]);
    decoded.set(count, keys);
    return keys.includes(keyOf(position, symmetries));
  }

  /** @type {Oracle} */
  function byComplement(position) {
    if (!mirror) return null;
    return inLayers(
      position.map((_, hole) => 1 - position[mirror.indexOf(hole)]),
    );
  }

  /** @type {Oracle} */
  function atOnce(position) {
    const state = stateOf(game, position);
    if (state !== "playing") return state === "solved";
    if (onKnownLines.has(keyOf(position, symmetries))) return true;
    const listed = inLayers(position) ?? byComplement(position);
    if (listed !== null) return listed;
    const isTooLight = pagodas.some(
      ({ weights, needed }) => weightOf(position, weights) < needed,
    );
    return isTooLight ? false : null;
  }

  return (position) => {
    const answer = atOnce(position);
    if (answer !== null) return answer;
    const next = optionsIn(game, position).map((index) =>
      atOnce(after(position, game.steps[index])),
    );
    if (next.includes(true)) return true;
    return next.includes(null) ? null : false;
  };
}

/**
 * Loads a puzzle's table. Without one, the known solutions are all there is to go by.
 * @param {Game} game
 * @param {string | undefined} address
 * @returns {Promise<Oracle>}
 */
function loadOracle(game, address) {
  const identity = [...game.start.keys()];
  const noTable = {
    symmetries: [identity],
    mirror: null,
    pagodas: [],
    layers: {},
  };
  if (!address) return Promise.resolve(oracleFor(game, noTable));
  return new Promise((resolve) => {
    /** @param {Event} event */
    function receive(event) {
      const table = /** @type {CustomEvent<HintTable>} */ (event).detail;
      if (table.symmetries.length === 0) table.symmetries.push(identity);
      resolve(oracleFor(game, table));
    }
    document.addEventListener("pegsmith-hints", receive, { once: true });
    const script = document.createElement("script");
    script.src = address;
    script.onerror = () => resolve(oracleFor(game, noTable));
    document.head.append(script);
  });
}
