// Carrying a peg across a stage with the mouse or a finger.

/* exported Dragging */

/** How far a pointer must go, in the drawing's units, before a press becomes a drag. */
const DRAG_DISTANCE = 9;
/** How near a hole a peg must be dropped. Holes are 40 apart. */
const DROP_DISTANCE = 30;

class Dragging {
  /**
   * @param {Stage} stage
   * @param {Handlers} handlers
   */
  constructor(stage, handlers) {
    this.stage = stage;
    this.handlers = handlers;
    /** @type {{hole: number, origin: DOMPoint, held?: SVGElement} | undefined} */
    this.drag = undefined;
    /** Whether the click that is arriving is only the end of a drag. */
    this.hasJustDropped = false;

    const { svg } = stage;
    svg.addEventListener("pointerdown", (event) => this.press(event));
    svg.addEventListener("pointermove", (event) => this.move(event));
    svg.addEventListener("pointerup", (event) => this.release(event));
    svg.addEventListener("pointercancel", (event) => this.release(event));
    // A finger on a peg that can move drags it. Anywhere else on the board, it scrolls the page.
    const holdPage = (/** @type {Event} */ event) => {
      if (this.drag) event.preventDefault();
    };
    svg.addEventListener("touchmove", holdPage, { passive: false });
  }

  /** @param {PointerEvent} event */
  pointOf(event) {
    const toDrawing = this.stage.svg.getScreenCTM()?.inverse();
    return new DOMPoint(event.clientX, event.clientY).matrixTransform(
      toDrawing,
    );
  }

  /** @param {PointerEvent} event */
  press(event) {
    if (!this.handlers.lift || event.button !== 0 || !event.isPrimary) return;
    const { spots } = this.stage;
    const hole = spots.findIndex((spot) => event.composedPath().includes(spot));
    if (spots[hole]?.classList.contains("movable")) {
      this.drag = { hole, origin: this.pointOf(event) };
    }
  }

  /** @param {PointerEvent} event */
  move(event) {
    const { drag, stage } = this;
    if (!drag) return;
    const { x, y } = this.pointOf(event);
    if (!drag.held) {
      const distance = Math.hypot(x - drag.origin.x, y - drag.origin.y);
      if (!event.buttons || distance <= DRAG_DISTANCE) return;
      if (!this.handlers.lift?.(drag.hole)) return;
      // A copy is carried, because it must lie above every other hole.
      drag.held = /** @type {SVGElement} */ (
        stage.pieceOn(drag.hole).cloneNode(true)
      );
      drag.held.classList.add("held");
      stage.svg.append(drag.held);
      stage.svg.setPointerCapture(event.pointerId);
      stage.spots[drag.hole].dataset.count = "0";
    }
    drag.held.setAttribute("transform", `translate(${x} ${y}) scale(1.15)`);
  }

  /** @param {PointerEvent} event */
  release(event) {
    const held = this.drag?.held;
    this.drag = undefined;
    if (!held) return;
    held.remove();
    this.stage.show(this.stage.position);
    this.hasJustDropped = true;
    setTimeout(() => {
      this.hasJustDropped = false;
    });
    if (event.type !== "pointerup") return;
    const hole = this.stage.nearest(
      this.pointOf(event),
      (_, distance) => distance < DROP_DISTANCE,
    );
    this.handlers.drop?.(hole);
  }
}
