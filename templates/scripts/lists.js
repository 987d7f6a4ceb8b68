// Lists of puzzles: marking those that are solved, and filtering by board and level.

/* global one, all, say, solvedPuzzles */
/* exported markSolved, mountFilters */

function markSolved() {
  const solved = solvedPuzzles();
  for (const card of all(document, "[data-code]", HTMLElement))
    one(card, ".solved-mark", HTMLElement).hidden = !solved.has(
      card.dataset.code,
    );
}

/**
 * The choice is kept in the address, so that it can be linked to and survives going back.
 * @param {HTMLElement} root
 */
function mountFilters(root) {
  const [selects, cards] = [
    all(root, "select", HTMLSelectElement),
    all(document, "[data-code]", HTMLElement),
  ];

  function apply() {
    for (const card of cards)
      card.hidden = selects.some(
        ({ name, value }) => value && card.dataset[name] !== value,
      );
    one(root, "[role=status]", HTMLElement).textContent = say("shown", {
      count: cards.filter((card) => !card.hidden).length,
    });
  }

  const chosen = new URLSearchParams(location.hash.slice(1));
  for (const select of selects)
    select.selectedIndex = Math.max(
      0,
      [...select.options].findIndex(
        ({ value }) => value === chosen.get(select.name),
      ),
    );
  root.addEventListener("change", () => {
    history.replaceState(
      null,
      "",
      `#${new URLSearchParams(selects.filter(({ value }) => value).map(({ name, value }) => [name, value]))}`,
    );
    apply();
  });
  apply();
}
