// A board that Rust drew: showing positions on it, and hearing the mouse, fingers and keyboard.

/* global one, all, say */
/* exported Stage */

/**
 * @typedef {object} Handlers
 * @property {(hole: number) => void} activate A click, a tap, Enter or the space bar.
 * @property {(hole: number) => boolean} [lift] The start of a drag. Returns whether the peg may be moved.
 * @property {(hole: number) => void} [drop] Its end.
 * @property {() => void} [cancel] Escape.
 */

const FLIGHT_TIME = 280;
/** How far a pointer must go, in the drawing's units, before a press becomes a drag. */
const DRAG_DISTANCE = 9;
/** How near a hole a peg must be dropped. Holes are 40 apart. */
const DROP_DISTANCE = 30;

class Stage {
  /**
   * @param {Element} root
   * @param {number} [room] The most counters that a hole holds.
   */
  constructor(root, room = 1) {
    this.svg = one(root, "svg.stage", SVGSVGElement);
    this.spots = all(this.svg, ".spot", SVGGElement);
    this.names = this.spots.map(
      (spot) => spot.dataset.hole ?? spot.dataset.at ?? "",
    );
    this.places = this.spots.map((spot) => {
      const { e, f } = spot.transform.baseVal[0].matrix;
      return { x: e, y: f };
    });
    this.position = this.spots.map((spot) => Number(spot.dataset.count));
    this.room = room;
    this.isInteractive = false;
    /** @type {Animation | undefined} */
    this.flight = undefined;
  }

  /**
   * @param {Position} position
   * @param {[number, number]} [flight] The holes between which a peg is seen to jump.
   */
  show(position, flight) {
    this.position = position;
    this.spots.forEach(
      (spot, hole) => (spot.dataset.count = String(position[hole])),
    );
    this.label();
    this.flight?.cancel();
    if (!flight || matchMedia("(prefers-reduced-motion: reduce)").matches)
      return;
    const [from, to] = flight.map((hole) => this.places[hole]);
    const frame = (
      /** @type {number} */ share,
      /** @type {number} */ scale,
    ) => ({
      transform: `translate(${(from.x - to.x) * share}px, ${(from.y - to.y) * share}px) scale(${scale})`,
    });
    const piece = one(
      this.spots[flight[1]],
      `.piece-${position[flight[1]]}`,
      SVGElement,
    );
    this.flight = piece.animate([frame(1, 1), frame(0.5, 1.3), frame(0, 1)], {
      duration: FLIGHT_TIME,
      easing: "ease-in-out",
    });
  }

  /**
   * Gives a class to these holes alone.
   * @param {string} name
   * @param {number[]} holes
   */
  mark(name, holes) {
    this.spots.forEach((spot, hole) =>
      spot.classList.toggle(name, holes.includes(hole)),
    );
    this.label();
  }

  /** Tells a screen reader what the eye sees on each hole. */
  label() {
    if (!this.isInteractive) return;
    this.spots.forEach((spot, hole) => {
      const count = this.position[hole];
      const content = say(
        count === 0
          ? "hole-empty"
          : this.room > 1
            ? "hole-counters"
            : "hole-peg",
        { hole: this.names[hole], count },
      );
      const notes = [
        ["starred", "hole-star"],
        ["movable", "hole-movable"],
        ["landing", "hole-landing"],
      ].filter(([name]) => spot.classList.contains(name));
      spot.setAttribute(
        "aria-label",
        content + notes.map(([, message]) => say(message)).join(""),
      );
      spot.setAttribute(
        "aria-pressed",
        String(spot.classList.contains("selected")),
      );
    });
  }

  /** @param {number} hole */
  focus(hole) {
    this.spots[hole]?.focus({ preventScroll: true });
  }

  /** @param {Handlers} handlers */
  listen(handlers) {
    this.isInteractive = true;
    this.svg.setAttribute("role", "group");
    // The title would pop up under the pointer, and the description is of the start only.
    this.svg.setAttribute(
      "aria-label",
      this.svg.querySelector("title")?.textContent ?? "",
    );
    all(this.svg, ":scope > title, :scope > desc", SVGElement).forEach(
      (element) => element.remove(),
    );
    const wasDragged = this.listenForDrags(handlers);
    this.spots.forEach((spot, hole) => {
      spot.setAttribute("role", "button");
      spot.tabIndex = hole === 0 ? 0 : -1;
      // The board is one tab stop, which stays with the hole that last had the focus.
      spot.addEventListener("focus", () =>
        this.spots.forEach(
          (other) => (other.tabIndex = other === spot ? 0 : -1),
        ),
      );
      spot.addEventListener(
        "click",
        () => wasDragged() || handlers.activate(hole),
      );
      spot.addEventListener("keydown", (event) =>
        this.onKey(event, hole, handlers),
      );
    });
    this.label();
  }

  /**
   * @param {KeyboardEvent} event
   * @param {number} hole
   * @param {Handlers} handlers
   */
  onKey(event, hole, handlers) {
    const here = this.places[hole];
    const beyond = (/** @type {number} */ sign) =>
      this.nearest(here, (place) => (place.y - here.y) * sign > 1);
    /** @type {Record<string, () => void>} */
    const keys = {
      Enter: () => handlers.activate(hole),
      " ": () => handlers.activate(hole),
      Escape: () => handlers.cancel?.(),
      // Left and right run on from row to row, so they reach every hole of any board.
      ArrowLeft: () => this.focus(hole - 1),
      ArrowRight: () => this.focus(hole + 1),
      ArrowUp: () => this.focus(beyond(-1)),
      ArrowDown: () => this.focus(beyond(1)),
      Home: () => this.focus(0),
      End: () => this.focus(this.spots.length - 1),
    };
    if (!(event.key in keys) || event.altKey || event.ctrlKey || event.metaKey)
      return;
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
    const distances = this.places
      .map((place) => Math.hypot(place.x - point.x, place.y - point.y))
      .map((distance, hole) =>
        passes(this.places[hole], distance) ? distance : Infinity,
      );
    return distances.findIndex(
      (distance) => distance < Infinity && distance === Math.min(...distances),
    );
  }

  /**
   * @param {Handlers} handlers
   * @returns {() => boolean} Whether the click that is arriving is only the end of a drag.
   */
  listenForDrags({ lift, drop }) {
    /** @type {{hole: number, origin: DOMPoint, held?: SVGElement} | undefined} */
    let drag;
    let hasJustDropped = false;
    const pointOf = (/** @type {PointerEvent} */ event) =>
      new DOMPoint(event.clientX, event.clientY).matrixTransform(
        this.svg.getScreenCTM()?.inverse(),
      );

    /** @param {PointerEvent} event */
    const release = (event) => {
      const ended = drag;
      drag = undefined;
      if (!ended?.held) return;
      ended.held.remove();
      this.show(this.position);
      hasJustDropped = true;
      setTimeout(() => (hasJustDropped = false));
      if (event.type === "pointerup")
        drop?.(
          this.nearest(
            pointOf(event),
            (_, distance) => distance < DROP_DISTANCE,
          ),
        );
    };

    this.svg.addEventListener("pointerdown", (event) => {
      const hole = this.spots.findIndex((spot) =>
        event.composedPath().includes(spot),
      );
      if (
        lift &&
        event.button === 0 &&
        event.isPrimary &&
        this.spots[hole]?.classList.contains("movable")
      )
        drag = { hole, origin: pointOf(event) };
    });
    this.svg.addEventListener("pointermove", (event) => {
      if (!drag) return;
      const [point, spot] = [pointOf(event), this.spots[drag.hole]];
      if (
        !drag.held &&
        event.buttons &&
        Math.hypot(point.x - drag.origin.x, point.y - drag.origin.y) >
          DRAG_DISTANCE &&
        lift?.(drag.hole)
      ) {
        // A copy is carried, because it must lie above every other hole.
        drag.held = /** @type {SVGElement} */ (
          one(spot, `.piece-${this.position[drag.hole]}`, SVGElement).cloneNode(
            true,
          )
        );
        drag.held.classList.add("held");
        this.svg.append(drag.held);
        this.svg.setPointerCapture(event.pointerId);
        spot.dataset.count = "0";
      }
      drag.held?.setAttribute(
        "transform",
        `translate(${point.x} ${point.y}) scale(1.15)`,
      );
    });
    this.svg.addEventListener("pointerup", release);
    this.svg.addEventListener("pointercancel", release);
    // A finger on a peg that can move drags it. Anywhere else on the board, it scrolls the page.
    this.svg.addEventListener(
      "touchmove",
      (event) => drag && event.preventDefault(),
      { passive: false },
    );
    return () => hasJustDropped;
  }
}
