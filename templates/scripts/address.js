// What the address says of a page's replays, so that a step survives a reload and can be bookmarked.

/* global all, dataOf, setAddress, mountReplay */
/* exported mountReplays, onReplayStep, keepAddressOnSkip */

/**
 * Listens to the replay inside an element.
 * @param {HTMLElement} element
 * @param {(played: number | undefined) => void} listener Is given nothing when the replay is folded away.
 */
function onReplayStep(element, listener) {
  element.addEventListener("replay-step", (event) => {
    listener(/** @type {CustomEvent<number>} */ (event).detail);
  });
  const onToggle = (/** @type {Event} */ { target }) => {
    if (target instanceof HTMLDetailsElement && !target.open) {
      listener(undefined);
    }
  };
  // The event does not bubble.
  element.addEventListener("toggle", onToggle, { capture: true });
}

/**
 * #replay-2-7 shows the second solution after seven steps, and #play-2-7 plays on from there.
 * @param {HTMLElement[]} roots
 * @param {(number: number, played: number) => void} playOn
 */
function mountReplays(roots, playOn) {
  /** @type {Map<number, (played: number) => void>} */
  const replays = new Map();
  // A replay in prose has no number of its own, and is counted after those that do.
  let last = Math.max(0, ...roots.map((root) => Number(root.dataset.replay)));
  for (const root of roots) {
    if (!root.dataset.replay) last += 1;
    const number = Number(root.dataset.replay) || last;
    const name = `replay-${number}`;
    replays.set(number, mountReplay(root, dataOf(root)));
    onReplayStep(root.closest("details") ?? root, (played) => {
      if (played !== undefined) setAddress(`${name}-${played}`);
      else if (location.hash.startsWith(`#${name}-`)) setAddress("");
    });
  }

  function followAddress() {
    const match = /^#(replay|play)-(\d+)(?:-(\d+))?$/.exec(location.hash);
    if (!match) return;
    const [, kind, number, step = "0"] = match;
    if (kind === "replay") replays.get(Number(number))?.(Number(step));
    else playOn(Number(number), Number(step));
  }
  addEventListener("hashchange", followAddress);
  followAddress();
}

/** Pages keep their state in the address, which the link that skips the menu would replace. */
function keepAddressOnSkip() {
  for (const link of all(document, "a.skip", HTMLAnchorElement)) {
    const content = document.getElementById(link.hash.slice(1));
    if (!content) continue;
    content.addEventListener("blur", () => content.removeAttribute("tabindex"));
    link.addEventListener("click", (event) => {
      event.preventDefault();
      content.tabIndex = -1;
      content.focus({ preventScroll: true });
      content.scrollIntoView();
    });
  }
}
