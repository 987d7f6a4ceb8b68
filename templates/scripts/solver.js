// The solver page.

/* exported mountSolver */

/** @param {HTMLElement} root */
function mountSolver(root) {
  root.hidden = false;
}
