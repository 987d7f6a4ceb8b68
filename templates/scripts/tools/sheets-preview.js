// One side of the sheets at a time, as the engine drew it.

/* global one */
/* exported SheetsPreview */

/**
 * @typedef {object} SheetsView `View` in src/browser/sheets/laid_out.rs.
 * @property {"ready"} outcome
 * @property {string} summary
 * @property {string[]} notes
 * @property {string[]} files
 * @property {string[]} holes
 * @property {number} sides
 * @property {number} side
 * @property {string} caption
 * @property {string} svg
 */

class SheetsPreview {
  /** @param {HTMLElement} root */
  constructor(root) {
    this.paper = one(root, ".sheets-paper", HTMLElement);
    this.notes = one(root, ".sheets-notes", HTMLElement);
    this.caption = one(root, ".sheets-pager p", HTMLElement);
    this.previous = one(root, "[data-action=previous]", HTMLElement);
    this.next = one(root, "[data-action=next]", HTMLElement);
    this.picture = new Image();
    this.sides = 0;
  }

  /** @param {SheetsView} view */
  show(view) {
    URL.revokeObjectURL(this.picture.src);
    const file = new Blob([view.svg], { type: "image/svg+xml" });
    this.picture.src = URL.createObjectURL(file);
    this.picture.alt = view.caption;
    this.paper.replaceChildren(this.picture);
    this.showNotes(view.notes);
    this.showPlace(view.side, view.sides, view.caption);
  }

  /** The last picture stays, faded, so that the page keeps its shape. */
  disable() {
    this.showNotes([]);
    this.showPlace(0, 0, "");
  }

  /** @param {string[]} notes */
  showNotes(notes) {
    this.notes.replaceChildren();
    for (const note of notes) {
      const item = document.createElement("li");
      item.textContent = note;
      this.notes.append(item);
    }
  }

  /**
   * @param {number} side
   * @param {number} sides
   * @param {string} caption
   */
  showPlace(side, sides, caption) {
    this.sides = sides;
    this.caption.textContent = caption;
    this.previous.ariaDisabled = String(side === 0);
    this.next.ariaDisabled = String(side + 1 >= sides);
  }
}
