// Wording, storage, the address and finding and making elements.
// Edition 2. A changed copy must keep this line.

/* global WORDS */
/* exported say, listed, jumpName, one, all, dataOf, onActions, reveal, recall, remember, solvedPuzzles, setAddress */
/* exported marked, signed, fromTemplate, svgElement, afterControlsAreRestored */

/**
 * A message from the guide's catalogue, filled in.
 * @param {string} id
 * @param {MessageValues} [values]
 * @returns {string}
 */
function say(id, values = {}) {
  return fill(WORDS[id], values);
}

/**
 * @param {MessagePart[]} parts
 * @param {MessageValues} values
 * @returns {string}
 */
function fill(parts, values) {
  return parts.map((part) => fillPart(part, values)).join("");
}

/**
 * @param {MessagePart} part
 * @param {MessageValues} values
 * @returns {string}
 */
function fillPart(part, values) {
  if (typeof part === "string") return part;
  if ("variants" in part) return fill(chooseVariant(part, values), values);
  const value = values[part.variable];
  if (typeof value === "string" || !part.options) return String(value);
  // The digits are the same as on the rest of the page, whatever the language.
  return new Intl.NumberFormat("en", part.options).format(value);
}

/**
 * @param {MessageChoice} choice
 * @param {MessageValues} values
 * @returns {MessagePart[]}
 */
function chooseVariant({ by, variants }, values) {
  const value = typeof by === "string" ? by : values[by.variable];
  const keys = [String(value)];
  if (typeof by !== "string" && typeof value === "number") {
    const languages = [document.documentElement.lang, "en"];
    keys.push(new Intl.PluralRules(languages, by.options).select(value));
  }
  const matching = variants.find(({ key }) => keys.includes(key));
  const chosen = matching ?? variants.find(({ isDefault }) => isDefault);
  return chosen?.parts ?? [];
}

/**
 * @param {number[]} holes
 * @param {string[]} names
 * @returns {string}
 */
function listed(holes, names) {
  const language = document.documentElement.lang;
  const list = new Intl.ListFormat(language, { type: "disjunction" });
  return list.format(holes.map((hole) => names[hole]));
}

/**
 * A jump in notation, as in d2-d4.
 * @param {number[]} ends
 * @param {string[]} names
 * @returns {string}
 */
function jumpName(ends, names) {
  return isolated(ends.map((hole) => names[hole]).join("-"));
}

/**
 * A whole number, with a true minus sign.
 * @param {number} number
 * @returns {string}
 */
function signed(number) {
  return isolated(String(number).replace("-", "−"));
}

/**
 * Notation that reads from the left on any page, and draws in no number or full stop from the words around it.
 * @param {string} text
 * @returns {string}
 */
function isolated(text) {
  return document.dir === "rtl" ? `\u2066${text}\u2069` : text;
}

/**
 * @template {Element} T
 * @param {ParentNode} root
 * @param {string} selector
 * @param {new () => T} kind
 * @returns {T[]}
 */
function all(root, selector, kind) {
  const found = [];
  for (const element of root.querySelectorAll(selector)) {
    if (element instanceof kind) found.push(element);
  }
  return found;
}

/**
 * @template {Element} T
 * @param {ParentNode} root
 * @param {string} selector
 * @param {new () => T} kind
 * @returns {T}
 */
function one(root, selector, kind) {
  const [found] = all(root, selector, kind);
  if (!found) throw new Error(`The page's template has no ${selector}`);
  return found;
}

/**
 * The page's elements that have an attribute `data-NAME`.
 * @param {string} name
 * @returns {HTMLElement[]}
 */
function marked(name) {
  return all(document, `[data-${name}]`, HTMLElement);
}

/**
 * The JSON that the page holds for an element.
 * @template T
 * @param {Element} root
 * @returns {T}
 */
function dataOf(root) {
  return JSON.parse(one(root, ":scope > script", HTMLScriptElement).text);
}

/**
 * A copy of the page's `<template data-NAME>`.
 * @param {string} name
 * @returns {DocumentFragment}
 */
function fromTemplate(name) {
  return document.importNode(
    one(document, `template[data-${name}]`, HTMLTemplateElement).content,
    true,
  );
}

/**
 * @param {string} name
 * @param {Record<string, string | number>} attributes
 * @returns {SVGElement}
 */
function svgElement(name, attributes) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const [key, value] of Object.entries(attributes)) {
    element.setAttribute(key, String(value));
  }
  return element;
}

/**
 * Connects buttons to what their `data-action` names.
 * @param {Element} root
 * @param {Record<string, () => unknown>} actions
 */
function onActions(root, actions) {
  for (const button of all(root, "[data-action]", HTMLElement)) {
    button.addEventListener("click", () =>
      actions[button.dataset.action ?? ""]?.(),
    );
  }
}

/**
 * Shows the controls that need this script.
 * @param {ParentNode} root
 */
function reveal(root) {
  for (const element of all(root, ".scripted", HTMLElement)) {
    element.hidden = false;
  }
}

/**
 * A list from the device's storage, which may be switched off or hold anything.
 * @param {string} key
 * @returns {unknown[]}
 */
function recall(key) {
  try {
    const value = JSON.parse(localStorage.getItem(`pegsmith ${key}`) ?? "[]");
    return Array.isArray(value) ? value : [];
  } catch {
    return [];
  }
}

/**
 * @param {string} key
 * @param {unknown[]} list
 */
function remember(key, list) {
  try {
    if (list.length === 0) localStorage.removeItem(`pegsmith ${key}`);
    else localStorage.setItem(`pegsmith ${key}`, JSON.stringify(list));
  } catch {
    // The game goes on without being kept.
  }
}

/** @returns {Set<unknown>} The codes of the puzzles solved on this device. */
function solvedPuzzles() {
  return new Set(recall("solved"));
}

/**
 * Changes what follows the `#`, without scrolling or adding to the browser's history.
 * @param {string} fragment
 */
function setAddress(fragment) {
  const address = new URL(location.href);
  address.hash = fragment;
  try {
    history.replaceState(history.state, "", address);
  } catch {
    // Safari refuses when a slider makes too many changes in a few seconds.
  }
}

/**
 * After Back or a reload, a browser puts the controls as they were, later than this script runs and without an event.
 * @param {() => void} follow
 */
function afterControlsAreRestored(follow) {
  if (document.readyState === "complete") return;
  addEventListener("pageshow", () => setTimeout(follow), { once: true });
}
