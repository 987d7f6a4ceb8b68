// What a hint draws over a stage: arrows for jumps, and numbers for weights.

/* global say, signed, svgElement */
/* exported Overlay */

/** In the drawing's units, in which holes are 40 apart. */
const ARROW_BEND = 26;
const ARROW_HEAD = 8;
/** An arrow stops this far short of its hole, which several may share. */
const ARROW_GAP = 7;
const WEIGHT_RADIUS = 9.5;

/**
 * An arc with a head. It bends to its left, so that two arrows along one line stay apart.
 * @param {{x: number, y: number}} from
 * @param {{x: number, y: number}} to
 * @returns {string}
 */
function arrowPath(from, to) {
  const heading = Math.atan2(to.y - from.y, to.x - from.x);
  const bend = {
    x: (from.x + to.x) / 2 + ARROW_BEND * Math.sin(heading),
    y: (from.y + to.y) / 2 - ARROW_BEND * Math.cos(heading),
  };
  const back = Math.atan2(bend.y - to.y, bend.x - to.x);
  /**
   * @param {number} angle
   * @param {number} distance
   */
  const near = (angle, distance) =>
    `${to.x + distance * Math.cos(angle)} ${to.y + distance * Math.sin(angle)}`;
  const tip = near(back, ARROW_GAP);
  const barbs = [-0.3, 0.3].map((turn) =>
    near(back + turn, ARROW_GAP + ARROW_HEAD),
  );
  return `M${from.x} ${from.y} Q${bend.x} ${bend.y} ${tip} M${barbs[0]} L${tip} L${barbs[1]}`;
}

class Overlay {
  /** @param {Stage} stage */
  constructor(stage) {
    this.stage = stage;
    this.layer = svgElement("g", { class: "overlay", "aria-hidden": "true" });
    stage.svg.append(this.layer);
  }

  clear() {
    this.layer.replaceChildren();
    this.stage.annotate([]);
  }

  /**
   * @param {[number, number][]} winning The ends of each jump.
   * @param {[number, number][]} undecided
   */
  showJumps(winning, undecided) {
    const { places } = this.stage;
    this.clear();
    for (const [kind, jumps] of Object.entries({ undecided, winning })) {
      for (const [from, to] of jumps) {
        const d = arrowPath(places[from], places[to]);
        const arrow = svgElement("g", { class: `hint-${kind}` });
        arrow.append(svgElement("path", { d }), svgElement("path", { d }));
        this.layer.append(arrow);
      }
    }
    const notes = [];
    for (const [from] of winning) notes[from] = say("hole-winning");
    this.stage.annotate(notes);
  }

  /** @param {number[]} weights */
  showWeights(weights) {
    const { places, position } = this.stage;
    this.clear();
    for (const [hole, weight] of weights.entries()) {
      if (weight === 0) continue;
      const badge = svgElement("g", {
        class: position[hole] > 0 ? "hint-weight counted" : "hint-weight",
        transform: `translate(${places[hole].x} ${places[hole].y})`,
      });
      const number = svgElement("text", { dy: "0.35em" });
      number.textContent = signed(weight);
      badge.append(svgElement("circle", { r: WEIGHT_RADIUS }), number);
      this.layer.append(badge);
    }
    this.stage.annotate(
      weights.map((weight) => say("hole-weight", { weight })),
    );
  }
}
