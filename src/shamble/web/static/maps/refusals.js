/** Showing each of the server's refusals in the panel, beside what it is about. */

import { byId, el } from "../common/dom.js";
import { leadsThrough } from "./things.js";

/** @import { DraftHistory } from "./draft-history.js" */
/** @import { Keys } from "./types.js" */

/** @type {WeakMap<Element, Keys>} */
const places = new WeakMap();

/**
 * Gives an element a line for any refusal of the value at these keys, or of a part of it.
 * @template {HTMLElement} E
 * @param {E} element
 * @param {Keys} keys
 */
export function refusalPlace(element, keys) {
  const line = el("small", "refusal checked");
  places.set(line, keys);
  element.append(line);
  return element;
}

/** @param {DraftHistory} draftHistory Each goes in the closest place that the panel has for it. */
export function showRefusals({ review, reviewed, draft }) {
  // The keys lead into the draft that was reviewed, and into no later one.
  if (reviewed !== draft) return;
  const lines = [...byId("form").querySelectorAll(".refusal.checked")];
  /** @param {Element} line */
  const keysOf = (line) => places.get(line) ?? [];
  lines.sort((a, b) => keysOf(b).length - keysOf(a).length);
  for (const line of lines) line.textContent = "";
  for (const { keys, problem } of review.mistakes) {
    const line = lines.find((each) => leadsThrough(keys, keysOf(each)));
    if (line) line.textContent ||= problem;
  }
}
