/** Small pieces that several panels show. */

import { cylinder } from "../../art/cylinder.js";
import { die as dieFace } from "../../art/dice.js";
import { el } from "../../common/dom.js";

/** @import { Die, Gauge } from "../../common/protocol.js" */

/** @param {Gauge[]} gauges */
export function gaugesOf(gauges) {
  const drawn = gauges.map(({ label, value, full, sides }) => {
    if (sides) return cylinder(sides, value, full, 0);
    const pips = Array.from({ length: full }, (_, pip) => el("i", pip < value ? "on" : ""));
    const properties = {
      className: "gauge",
      role: "img",
      ariaLabel: `${label}: ${value} of ${full}`,
    };
    return el("span", properties, label, ...(full > 8 ? [` ${value}/${full}`] : pips));
  });
  return el("div", "gauges", ...drawn);
}

/** @param {Die} die */
export function drawDie({ sides, face, ours }) {
  const drawn = dieFace(sides, face);
  drawn.classList.toggle("theirs", !ours);
  return drawn;
}

/** @param {Die} die */
export function dieWithWorking(die) {
  const text = el(
    "span",
    "",
    el("b", "", `${die.purpose}: ${die.result}`),
    el("small", "", die.working),
  );
  return el("div", "working", drawDie(die), text);
}

/** @param {[string, string][]} facts */
export function factList(facts) {
  return el(
    "dl",
    "facts",
    ...facts.flatMap(([name, value]) => [el("dt", "", name), el("dd", "", value)]),
  );
}
