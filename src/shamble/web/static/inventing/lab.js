/** Asking the lab what a change does to the chance of winning, without leaving the page. */

import { problemLine } from "../common/controls.js";
import { openDialog } from "../common/dialogs.js";
import { addStyles, el, fill } from "../common/dom.js";
import { percent } from "../common/words.js";
import { compare } from "./subject.js";

/** @import { Child } from "../common/dom.js" */
/** @import { Changes } from "../common/fields.js" */
/** @import { Estimate, Forecast } from "../common/protocol.js" */
/** @import { Subject } from "./subject.js" */

const MOST_UNFOLDED = 2;

addStyles("forecast.css");

/** @type {(subject: Subject, before: Changes, after: Changes) => Promise<void>} */
export async function askTheLab(subject, before, after) {
  const waiting = el("p", "", "Bots are playing it with the change and without…");
  const progress = el("progress", { ariaLabel: "Games played" });
  const answer = el("div", { className: "stack", role: "status" }, waiting, progress);
  openDialog("What the lab says", "forecast", answer);
  await compare(subject, before, after).then(
    (found) => fill(answer, el("h3", "", "The chance of winning"), ...findings(found)),
    (error) => fill(answer, problemLine(error.message)),
  );
}

/** @type {(found: Forecast) => Child[]} */
export const findings = ({ now, changed, changes, verdict, note }) => [
  el(
    "div",
    "chances",
    chance("As things stand", now),
    changed && chance("With the change", changed),
  ),
  changed && changeList(changes),
  verdict && el("p", "", verdict),
  el("small", "", note),
];

/** @param {string[]} changes A new weapon or foe has a line for every trait. */
function changeList(changes) {
  if (changes.length <= MOST_UNFOLDED) return el("p", "", `The change: ${changes.join("; ")}.`);
  const lines = changes.map((change) => el("li", "", el("small", "", change)));
  return el("details", "", el("summary", "", "What was changed"), el("ul", "stack", ...lines));
}

/** @type {(label: string, estimate: Estimate) => HTMLElement} */
function chance(label, estimate) {
  const [value, low, high] = [estimate.value, estimate.low, estimate.high].map(percent);
  return el("p", "", label, el("b", "", value), el("small", "", `Likely ${low} to ${high}`));
}
