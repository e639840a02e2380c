/** The dock while something is being looked at: its odds or its objection, and the way to commit. */

import { portrait } from "../../art/counters.js";
import { die } from "../../art/dice.js";
import { icon } from "../../art/icons.js";
import { button, el, iconButton } from "../../common/dom.js";
import { isGround, promptFor, slotOf } from "../slots.js";
import { showDock } from "./dock.js";

/** @import { NumberSlot } from "../../common/protocol.js" */
/** @import { Chooser } from "../chooser.js" */
/** @import { Game } from "../game.js" */

/** @param {Game} game */
export function showDraft(game) {
  const { chooser } = game;
  const { draft, inspected, unsettled } = chooser;
  const { objection, waivable } = draft?.looked ?? {};
  const able = draft && !objection;
  const id = inspected?.counter.id ?? -1;
  const waive = chooser.isGm && objection && waivable && !draft?.offer.tool && !chooser.byHand;
  showDock(
    "draft",
    el("div", "about", inspected && portrait(inspected.counter), describe(chooser)),
    el(
      "div",
      "answers",
      (able || !draft) && amounts(chooser),
      (able || waive) && modifier(chooser),
      iconButton("close", "Cancel", () => chooser.cancel()),
      chooser.isGm && inspected && iconButton("crown", "Its tools", () => game.gm.select(id)),
      unsettled > 0 && chooser.targets.length > 1 && nextTarget(chooser),
      able && unsettled > 1 && button("", () => chooser.split(), "Split"),
      ...chooser.errands.map((offer) =>
        button("", () => chooser.pick(offer), icon(offer.icon), offer.label),
      ),
      !draft && inspected && button("", () => game.openSheet(id), "Details"),
      able &&
        button("primary commit", () => chooser.commit(), icon(draft.offer.icon), draft.offer.label),
      waive && button("primary commit", () => chooser.commit(true), icon("crown"), "Allow it"),
    ),
  );
}

/** @param {Chooser} chooser */
function nextTarget(chooser) {
  const next = iconButton("swap", "Next target", () => chooser.nextTarget(1));
  next.dataset.repeats = "";
  return next;
}

/** @param {Chooser} chooser */
function describe(chooser) {
  const { draft, armed, inspected, settled, unsettled } = chooser;
  const { preview, objection } = draft?.looked ?? {};
  const prompt = armed && (draft ? armed.label : promptFor(armed));
  const title = preview?.title ?? (objection ? inspected?.sheet.name : draft?.offer.label);
  const note = [inspected?.sheet.summary, inspected?.sheet.note].filter(Boolean).join(". ");
  const subject = draft?.offer.tool && chooser.figure(draft.action.figure)?.sheet.name;
  const lines = [
    ...(preview?.lines ?? []),
    subject && [subject, draft.action.text, draft.action.choice].filter(Boolean).join(": "),
    chooser.markerLabel,
    settled.length > 0 && `${settled.length} set. Tap a target for the other ${unsettled}.`,
    chooser.gathering && `${draft?.action.figures?.length ?? 0} chosen`,
  ];
  return el(
    "div",
    { role: "status" },
    el("h2", "", title ?? inspected?.sheet.name ?? prompt ?? "Can't go there"),
    ...lines.map((line) => line && el("p", "", line)),
    (objection || preview?.warning) &&
      el("p", "warning", icon("warning"), objection || preview?.warning),
    note && el("p", "note", note),
  );
}

/** @param {Chooser} chooser */
function amounts(chooser) {
  const slot = slotOf(chooser.draft?.offer ?? chooser.armed, "number");
  if (!slot) return null;
  if (!slot.sides) return stepper(slot.label, `${chooser.number}`, (by) => chooser.count(by));
  return chooser.draft && diceRow(chooser, slot);
}

/** @param {Chooser} chooser */
function modifier(chooser) {
  const { draft, isGm } = chooser;
  if (!isGm || !draft || isGround(draft.offer)) return null;
  if (draft.offer.tool && draft.action.verb !== "check") return null;
  const now = draft.action.modifier ?? 0;
  const shown = now < 0 ? `−${-now}` : `+${now}`;
  return stepper("Modifier", shown, (by) => chooser.amend({ modifier: now + by }));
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

/** @type {(chooser: Chooser, slot: NumberSlot) => HTMLElement} */
function diceRow(chooser, slot) {
  const chosen = chooser.number ?? 0;
  const dice = Array.from({ length: slot.most }, (_, index) => {
    const count = index + 1;
    const pick = button(
      count <= chosen ? "chosen" : "",
      () => chooser.count(count - chosen),
      die(slot.sides, (index % slot.sides) + 1),
    );
    return Object.assign(pick, {
      ariaLabel: `${slot.label}: ${count}`,
      ariaPressed: `${count === chosen}`,
    });
  });
  return el("div", "dice-row", el("small", "", `${slot.label}: ${chosen}`), el("div", "", ...dice));
}
