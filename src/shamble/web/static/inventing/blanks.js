/** The parts of a sentence whose blanks are menus, as house rules and events are written. */

import { addStyles, el } from "../common/dom.js";

/** @import { Child } from "../common/dom.js" */

addStyles("sentence.css");

/** @type {(lead: string, parts: Child[], remove?: HTMLElement) => HTMLElement} */
export const line = (lead, parts, remove) =>
  el("div", "line", el("b", "", lead), el("span", "", ...parts), remove);

/**
 * A menu is as wide as its longest entry, so it lies unseen over the words that are chosen.
 * @param {{name: string, ariaLabel: string, className?: string}} naming
 * @param {string[]} labels
 * @param {number} chosen
 * @param {(index: number) => unknown} pick The sentence is drawn afresh, if the pick changes it.
 */
export function menuBlank({ className = "", ...naming }, labels, chosen, pick) {
  const select = el("select", naming, ...labels.map((label) => new Option(label)));
  select.selectedIndex = chosen;
  select.addEventListener("change", () => {
    const picked = select.selectedIndex;
    select.selectedIndex = chosen;
    return pick(picked);
  });
  const words = el("span", { ariaHidden: "true" }, labels[chosen]);
  return el("span", `blank ${className}`, words, select);
}

/**
 * A line that adds a clause. With a `lead`, the sentence needs one.
 * @type {(lead: string, label: string, clauses: string[], add: (index: number) => unknown) => HTMLElement | null}
 */
export function adder(lead, label, clauses, add) {
  const naming = { name: label, ariaLabel: label, className: lead ? "wanted" : "more" };
  const menu = menuBlank(naming, [`${label}…`, ...clauses], 0, (index) => add(index - 1));
  return clauses.length ? line(lead, [menu]) : null;
}
