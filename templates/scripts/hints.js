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
  let [key, shift] = [0n, 0n];
  for (const digit of text) {
    const value = values.get(digit) ?? 0n;
    key += (value & 31n) << shift;
    shift = value < 32n ? 0n : shift + 5n;
    if (value < 32n) keys.push(key);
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
  const bits = (/** @type {number} */ count, /** @type {number} */ hole) =>
    (BigInt(count > 0) | (BigInt(count > 1) << BigInt(position.length))) <<
    BigInt(hole);
  const keys = symmetries.map((symmetry) =>
    position.reduce(
      (key, count, hole) => key | bits(count, symmetry[hole]),
      0n,
    ),
  );
  return keys.reduce((least, key) => (key < least ? key : least));
}

/**
 * @param {Game} game
 * @param {HintTable} table
 * @returns {Oracle}
 */
function oracleFor(game, table) {
  const symmetries = table.symmetries.length
    ? table.symmetries
    : [game.start.map((_, hole) => hole)];
  const onKnownLines = new Set(
    game.lines
      .flatMap((line) => positionsOf(game, line))
      .map((position) => keyOf(position, symmetries)),
  );
  /** @type {Map<number, bigint[]>} */
  const decoded = new Map();

  /** @type {Oracle} */
  function inLayers(position) {
    const count = countOf(position);
    if (!(count in table.layers)) return null;
    const keys = decoded.get(count) ?? decodeKeys(table.layers[count]);
    decoded.set(count, keys);
    return keys.includes(keyOf(position, symmetries));
  }

  /** @type {Oracle} */
  function atOnce(position) {
    const state = stateOf(game, position);
    if (state !== "playing") return state === "solved";
    if (onKnownLines.has(keyOf(position, symmetries))) return true;
    const { mirror } = table;
    const listed =
      inLayers(position) ??
      (mirror &&
        inLayers(
          position.map((_, hole) => 1 - position[mirror.indexOf(hole)]),
        ));
    const isTooLight = table.pagodas.some(
      ({ weights, needed }) =>
        position.reduce(
          (total, count, hole) => total + count * weights[hole],
          0,
        ) < needed,
    );
    return listed ?? (isTooLight ? false : null);
  }

  return (position) => {
    const known = atOnce(position);
    if (known !== null) return known;
    const next = optionsIn(game, position).map((index) =>
      atOnce(after(position, game.steps[index])),
    );
    return next.includes(true) ? true : next.includes(null) ? null : false;
  };
}

/**
 * Loads a puzzle's table. Without one, the known solutions are all there is to go by.
 * @param {Game} game
 * @param {string | undefined} address
 * @returns {Promise<Oracle>}
 */
function loadOracle(game, address) {
  return new Promise((resolve) => {
    const without = () =>
      resolve(
        oracleFor(game, {
          symmetries: [],
          mirror: null,
          pagodas: [],
          layers: {},
        }),
      );
    if (!address) return without();
    document.addEventListener(
      "pegsmith-hints",
      (event) =>
        resolve(
          oracleFor(game, /** @type {CustomEvent<HintTable>} */ (event).detail),
        ),
      { once: true },
    );
    document.head.append(
      Object.assign(document.createElement("script"), {
        src: address,
        onerror: without,
      }),
    );
  });
}
