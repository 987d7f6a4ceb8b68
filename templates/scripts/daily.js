// The puzzle of the day.

/* exported mountDaily */

/** @param {HTMLElement} root */
function mountDaily(root) {
  root.hidden = false;
}
