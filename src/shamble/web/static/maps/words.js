/** Showing a goal's text and the blurb as they will be saved, as Shamble's own words follow the goal. */

import { byId } from "../common/dom.js";

/** @import { DraftHistory } from "./draft-history.js" */
/** @import { Words } from "./protocol.js" */
/** @import { Keys, DrawableReview } from "./types.js" */

/** @type {WeakMap<Element, [key: keyof Words, goal: Keys]>} */
const shown = new WeakMap();

/** @type {(review: DrawableReview, goal: Keys) => Words | null | undefined} */
export const wordsOf = ({ words, event_words }, [list, number]) =>
  list === "events" ? event_words[Number(number)] : words;

/** @type {(key: keyof Words, goal: Keys, element: HTMLElement) => HTMLElement} Marks it for `showWords`. */
export function showing(key, goal, element) {
  element.dataset.words = key;
  shown.set(element, [key, goal]);
  return element;
}

/** @param {DraftHistory} draftHistory */
export function showWords({ review, reviewed, draft }) {
  if (reviewed !== draft) return;
  for (const element of byId("form").querySelectorAll("[data-words]")) {
    const [key, goal] = shown.get(element) ?? [];
    const words = goal && wordsOf(review, goal);
    if (!key || !words) continue;
    const box = element.querySelector("textarea:not(:focus)");
    if (box instanceof HTMLTextAreaElement) box.value = words[key];
    if (!(element instanceof HTMLButtonElement)) continue;
    element.hidden = words.text === words.stock_text;
    element.textContent = `Say “${words.stock_text}”`;
  }
}
