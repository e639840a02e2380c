/** A body's outline, beside the sums for each of its parts. */

import { wounds } from "../../art/wounds.js";
import { el } from "../../common/dom.js";

/** @import { Body, Hit, Part } from "../../art/wounds.js" */

/**
 * After an attack only the parts that were hit are listed.
 * @param {Body} body
 */
export function bodyChart(body) {
  const rows = body.parts.flatMap((part) => {
    const hits = body.hits.filter(({ location }) => location === part.location);
    return hits.length || !body.hits.length ? [row(part, hits)] : [];
  });
  const title = body.hits.length > 0 && el("b", "", body.name);
  return el("div", "wounds", wounds(body), el("div", "", title, el("ul", "", ...rows)));
}

/** @type {(part: Part, hits: Hit[]) => HTMLElement} */
function row({ location, left, full, armour, disabled }, hits) {
  const sum = (/** @type {"damage" | "stopped"} */ key) =>
    hits.reduce((total, hit) => total + hit[key], 0);
  const notes = [
    hits.length > 1 && `${hits.length} hits`,
    hits.some((hit) => hit.critical) && "critical",
    hits.length > 0 && `${sum("damage")} damage`,
    sum("stopped") > 0 && `armour stopped ${sum("stopped")}`,
    armour > 0 && `AV ${armour}`,
    disabled && "disabled",
  ];
  return el(
    "li",
    "",
    el("span", "", location),
    el("b", "", `${Math.max(0, left)}/${full}`),
    el("small", "", notes.filter(Boolean).join(", ")),
  );
}
