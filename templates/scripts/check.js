// The check page.

/* exported mountCheck */

/** @param {HTMLElement} root */
function mountCheck(root) {
  root.hidden = false;
}
