// A board that Rust drew: showing positions on it, and hearing the mouse, fingers and keyboard.
// Edition 3. A changed copy must keep this line.

/* global SPOT, Dragging, one, all, say, svgElement */
/* exported Stage */

/**
 * @typedef {object} Handlers
 * @property {(hole: number) => void} activate A click, a tap, Enter or the space bar.
 * @property {(hole: number) => boolean} [lift] The start of a drag. Returns whether the peg may be moved.
 * @property {(hole: number) => void} [drop] Its end.
 * @property {() => void} [cancel] Escape.
 */

const FLIGHT_TIME = 280;

/**
 * A page holds only what a board shows at first. This adds the holes that it just lists, and all that any hole can show.
 * @param {SVGSVGElement} svg
 * @returns {SVGGElement[]} The holes, in reading order.
 */
function furnish(svg) {
  const naming = svg.querySelector("[data-hole]") ? "data-hole" : "data-at";
  for (const vacant of svg.dataset.vacant?.split(",") ?? []) {
    const [name, x, y] = vacant.split(" ");
    const transform = `translate(${x} ${y})`;
    const hole = { [naming]: name, "data-count": 0, transform };
    svg.append(svgElement("g", { class: "spot", ...hole }));
  }
  delete svg.dataset.vacant;
  const spots = all(svg, ".spot", SVGGElement).sort(
    (a, b) => placeOf(a).y - placeOf(b).y || placeOf(a).x - placeOf(b).x,
  );
  for (const spot of spots) {
    if (!spot.querySelector(".target")) spot.innerHTML = SPOT;
  }
  svg.append(...spots);
  return spots;
}

/** @param {SVGGElement} spot */
function placeOf(spot) {
  const { e, f } = spot.transform.baseVal[0].matrix;
  return { x: e, y: f };
}

class Stage {
  /**
   * @param {Element} root
   * @param {number} [room] The most counters that a hole holds.
   */
  constructor(root, room = 1) {
    this.svg = one(root, "svg.stage", SVGSVGElement);
    this.spots = furnish(this.svg);
    this.names = this.spots.map(
      (spot) => spot.dataset.hole ?? spot.dataset.at ?? "",
    );
    this.places = this.spots.map(placeOf);
    this.position = this.spots.map((spot) => Number(spot.dataset.count));
    this.room = room;
    this.isInteractive = false;
    /** @type {string[]} What a hint adds to each hole's label. */
    this.notes = [];
    /** @type {number | undefined} The column that Up and Down keep to, so that each undoes the other. */
    this.column = undefined;
    /** @type {Animation | undefined} */
    this.flight = undefined;
  }

  /**
   * @param {Position} position
   * @param {[number, number]} [flight] The holes between which a peg is seen to jump.
   */
  show(position, flight) {
    this.position = position;
    for (const [hole, spot] of this.spots.entries()) {
      spot.dataset.count = String(position[hole]);
    }
    this.label();
    this.flight?.cancel();
    if (flight && !matchMedia("(prefers-reduced-motion: reduce)").matches) {
      this.fly(...flight);
    }
  }

  /**
   * @param {number} from
   * @param {number} to
   */
  fly(from, to) {
    const x = this.places[from].x - this.places[to].x;
    const y = this.places[from].y - this.places[to].y;
    /**
     * @param {number} share How much of the way is left.
     * @param {number} scale
     */
    function frame(share, scale) {
      return {
        transform: `translate(${x * share}px, ${y * share}px) scale(${scale})`,
      };
    }
    const frames = [frame(1, 1), frame(0.5, 1.3), frame(0, 1)];
    this.flight = this.pieceOn(to).animate(frames, {
      duration: FLIGHT_TIME,
      easing: "ease-in-out",
    });
  }

  /** @param {number} hole */
  pieceOn(hole) {
    return one(this.spots[hole], `.piece-${this.position[hole]}`, SVGElement);
  }

  /**
   * Gives a class to these holes alone.
   * @param {string} name
   * @param {number[]} holes
   */
  mark(name, holes) {
    for (const [hole, spot] of this.spots.entries()) {
      spot.classList.toggle(name, holes.includes(hole));
    }
    this.label();
  }

  /** @param {string[]} notes */
  annotate(notes) {
    this.notes = notes;
    this.label();
  }

  /**
   * Sets the position that is printed, whichever is shown.
   * @param {Position} position
   */
  printAs(position) {
    for (const [hole, spot] of this.spots.entries()) {
      spot.dataset.printed = String(position[hole]);
    }
  }

  /** Tells a screen reader what the eye sees on each hole. */
  label() {
    if (!this.isInteractive) return;
    for (const [hole, spot] of this.spots.entries()) {
      const has = (/** @type {string} */ name) => spot.classList.contains(name);
      let label = this.describe(hole);
      if (has("starred")) label += say("hole-star");
      if (has("movable")) label += say("hole-movable");
      if (has("landing")) label += say("hole-landing");
      spot.setAttribute("aria-label", label + (this.notes[hole] ?? ""));
      spot.setAttribute("aria-pressed", String(has("selected")));
    }
  }

  /** @param {number} hole */
  describe(hole) {
    const values = { hole: this.names[hole], count: this.position[hole] };
    if (values.count === 0) return say("hole-empty", values);
    return say(this.room > 1 ? "hole-counters" : "hole-peg", values);
  }

  /** @param {number} hole */
  focus(hole) {
    this.spots[hole]?.focus({ preventScroll: true });
    this.spots[hole]?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  /**
   * Moves the focus to the next row up or down.
   * @param {number} hole
   * @param {1 | -1} sign
   */
  changeRow(hole, sign) {
    const here = this.places[hole];
    const column = this.column ?? here.x;
    const distances = this.places.map((place) => (place.y - here.y) * sign);
    const y = here.y + sign * Math.min(...distances.filter((far) => far > 1));
    // Of two holes that are equally near, this takes the left one.
    const aim = { x: column - 1, y };
    this.focus(this.nearest(aim, (place) => Math.abs(place.y - y) < 1));
    this.column = column;
  }

  /** @param {Handlers} handlers */
  listen(handlers) {
    this.isInteractive = true;
    this.svg.setAttribute("role", "group");
    // The title would pop up under the pointer, and the description is of the start only.
    const title = this.svg.querySelector("title")?.textContent ?? "";
    this.svg.setAttribute("aria-label", title);
    for (const element of all(
      this.svg,
      ":scope > title, :scope > desc",
      SVGElement,
    )) {
      element.remove();
    }
    const dragging = new Dragging(this, handlers);
    for (const [hole, spot] of this.spots.entries()) {
      spot.setAttribute("role", "button");
      spot.tabIndex = hole === 0 ? 0 : -1;
      // The board is one tab stop, which stays with the hole that last had the focus.
      spot.addEventListener("focus", () => {
        this.column = undefined;
        for (const other of this.spots) {
          other.tabIndex = other === spot ? 0 : -1;
        }
      });
      spot.addEventListener("click", () => {
        if (!dragging.hasJustDropped) handlers.activate(hole);
      });
      spot.addEventListener("keydown", (event) =>
        this.onKey(event, hole, handlers),
      );
    }
    this.label();
  }

  /**
   * @param {KeyboardEvent} event
   * @param {number} hole
   * @param {Handlers} handlers
   */
  onKey(event, hole, handlers) {
    /** @type {Record<string, () => void>} */
    const keys = {
      Enter: () => handlers.activate(hole),
      " ": () => handlers.activate(hole),
      Escape: () => handlers.cancel?.(),
      // Left and right run on from row to row, so they reach every hole of any board.
      ArrowLeft: () => this.focus(hole - 1),
      ArrowRight: () => this.focus(hole + 1),
      ArrowUp: () => this.changeRow(hole, -1),
      ArrowDown: () => this.changeRow(hole, 1),
      Home: () => this.focus(0),
      End: () => this.focus(this.spots.length - 1),
    };
    if (
      !(event.key in keys) ||
      event.altKey ||
      event.ctrlKey ||
      event.metaKey
    ) {
      return;
    }
    event.preventDefault();
    keys[event.key]();
  }

  /**
   * The nearest hole that passes a test, or -1.
   * @param {{x: number, y: number}} point
   * @param {(place: {x: number, y: number}, distance: number) => boolean} passes
   * @returns {number}
   */
  nearest(point, passes) {
    let nearest = -1;
    let least = Infinity;
    for (const [hole, place] of this.places.entries()) {
      const distance = Math.hypot(place.x - point.x, place.y - point.y);
      if (distance < least && passes(place, distance)) {
        nearest = hole;
        least = distance;
      }
    }
    return nearest;
  }
}
