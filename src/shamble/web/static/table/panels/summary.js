/** The dock while something is being looked at: its odds or its objection, and the way to commit. */

import { portrait } from "../../art/counters.js";
import { die } from "../../art/dice.js";
import { icon } from "../../art/icons.js";
import { button, el, iconButton, repeating } from "../../common/dom.js";
import { showDock } from "./dock.js";

/** @import { Summary } from "../choosing/summary.js" */
/** @import { Gesture } from "../choosing/transition.js" */
/** @import { Game } from "../game.js" */

/** @type {(summary: Summary, game: Game) => void} */
export function showSummary(summary, game) {
  const { figure, number, modifier, offersThere = [], sharing, commit } = summary;
  const id = figure?.counter.id ?? -1;
  const handle = (/** @type {Gesture} */ gesture) => game.chooser.handle(gesture);
  showDock(
    "draft",
    el("div", "about", figure && portrait(figure.counter), describe(summary)),
    el(
      "div",
      "answers",
      number && numberControl(number, (by) => handle({ kind: "changeNumber", by })),
      modifier !== undefined &&
        stepper("Modifier", signed(modifier), (by) => handle({ kind: "changeModifier", by })),
      iconButton("close", "Cancel", () => handle({ kind: "cancel" })),
      summary.hasTools && iconButton("crown", "Its tools", () => game.gm.select(id)),
      summary.hasOtherTargets &&
        repeating(iconButton("swap", "Next target", () => handle({ kind: "nextTarget", step: 1 }))),
      summary.canSplit && button("", () => handle({ kind: "split" }), "Split"),
      sharing && button("", () => handle({ kind: "share", best: sharing.best }), sharing.label),
      ...offersThere.map((offer) =>
        button("", () => game.pick(offer), icon(offer.icon), offer.label),
      ),
      summary.hasDetails && button("", () => game.openSheet(id), "Details"),
      commit &&
        button(
          "primary commit",
          () => handle({ kind: "commit", waive: commit.waive }),
          icon(commit.icon),
          commit.label,
        ),
    ),
  );
}

/** @param {number} amount */
const signed = (amount) => (amount < 0 ? `−${-amount}` : `+${amount}`);

/** @param {Summary} summary */
function describe({ figure, title, lines, warning }) {
  const note = [figure?.sheet.summary, figure?.sheet.note].filter(Boolean).join(". ");
  // A sheet's first facts are those of its statuses, one for each badge.
  const statuses = figure?.sheet.facts.slice(0, figure.counter.statuses?.length ?? 0) ?? [];
  return el(
    "div",
    { role: "status" },
    el("h2", "", title),
    ...lines.map((line) => el("p", "", line)),
    warning && el("p", "warning", icon("warning"), warning),
    ...statuses.map(([name, text]) => el("p", "", el("b", "", `${name}. `), text)),
    note && el("p", "note", note),
  );
}

/** @type {(label: string, value: string, change: (by: 1 | -1) => void) => HTMLElement} */
function stepper(label, value, change) {
  return el(
    "div",
    { className: "count", role: "group", ariaLabel: label },
    iconButton("minus", `${label}: less`, () => change(-1)),
    el("output", "", el("b", "", value), el("small", "", label)),
    iconButton("plus", `${label}: more`, () => change(1)),
  );
}

/** @type {(number: NonNullable<Summary["number"]>, change: (by: number) => void) => HTMLElement} */
export function numberControl({ slot, value: chosen }, change) {
  if (!slot.sides) return stepper(slot.label, `${chosen}`, change);
  const dice = Array.from({ length: slot.most }, (_, index) => {
    const count = index + 1;
    const pick = button(
      count <= chosen ? "chosen" : "",
      () => change(count - chosen),
      die(slot.sides, (index % slot.sides) + 1),
    );
    return Object.assign(pick, {
      ariaLabel: `${slot.label}: ${count}`,
      ariaPressed: `${count === chosen}`,
    });
  });
  return el("div", "dice-row", el("small", "", `${slot.label}: ${chosen}`), el("div", "", ...dice));
}
