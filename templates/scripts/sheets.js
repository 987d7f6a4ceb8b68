// The sheet maker.

/* exported mountSheets */

/** @param {HTMLElement} root */
function mountSheets(root) {
  root.hidden = false;
}
