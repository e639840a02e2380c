/** The card at the bottom: whose turn it is, and what they can do. */

import { portrait } from "../../art/counters.js";
import { die } from "../../art/dice.js";
import { icon } from "../../art/icons.js";
import { ask } from "../../common/dialogs.js";
import { button, byId, el, fill, iconButton } from "../../common/dom.js";
import { promptFor, slotOf } from "../slots.js";
import { dieWithWorking, gaugesOf } from "./parts.js";

/** @import { Child } from "../../common/dom.js" */
/** @import { Figure, Offer, Question } from "../../common/protocol.js" */
/** @import { Chooser } from "../chooser.js" */

const CARD_WIDTH = 72;

/** @type {(mode: string, ...children: Child[]) => void} */
export function showDock(mode, ...children) {
  const dock = byId("dock");
  dock.dataset.mode = mode;
  fill(dock, ...children);
}

/**
 * Dims what the dock shows while an action plays out. A tap on it then only skips ahead.
 * @param {() => void} skip
 */
export function suspendDock(skip) {
  const dock = byId("dock");
  for (const part of dock.children) part.toggleAttribute("inert", true);
  dock.dataset.mode = "playing";
  dock.append(Object.assign(button("skip", skip), { ariaLabel: "Skip" }));
}

/** @type {(text: string, ...buttons: Child[]) => void} */
export function showIdle(text, ...buttons) {
  showDock("idle", el("p", "idle", text), ...buttons);
}

/** @type {(question: Question, figure: Figure | undefined, tags: string[], answer: (value: string) => void) => void} */
export function showQuestion({ text, die: rolled, choices }, figure, tags, answer) {
  const buttons = choices.map(({ value, label, hint }, index) =>
    button(
      `card ${index ? "" : "primary"}`,
      () => answer(value),
      el("b", "", tags[index] && `${tags[index]}: `, label),
      hint && el("small", "", hint),
    ),
  );
  const prompt = el("h2", { role: "alert" }, text);
  showDock(
    "question",
    el(
      "div",
      "about",
      figure && portrait(figure.counter),
      el("div", "", prompt, rolled && dieWithWorking(rolled)),
    ),
    el("div", "answers", ...buttons),
  );
}

/** @type {(chooser: Chooser, openSheet: (figure: number) => void) => void} */
export function showChoosing(chooser, openSheet) {
  const actor = chooser.figure(chooser.actor);
  if (!actor) return;
  if (chooser.draft || chooser.armed || chooser.inspected) return showDraft(chooser, openSheet);
  const { counter, sheet } = actor;
  const who = button(
    "who",
    () => openSheet(counter.id),
    portrait(counter),
    el("span", "", el("b", "", sheet.name), el("small", "", sheet.summary)),
    gaugesOf(sheet.gauges),
  );
  const cards = el("div", "cards");
  showDock("actions", who, cards);
  fill(cards, ...actionCards(chooser, Math.floor(cards.clientWidth / CARD_WIDTH)));
}

/**
 * As many of the main offers as there is room for, and the rest under "More".
 * @type {(chooser: Chooser, room: number) => HTMLElement[]}
 */
function actionCards(chooser, room) {
  const offers = chooser.offers.filter((offer) => !offer.free || !offer.minor);
  const main = offers.filter((offer) => !offer.minor);
  // A game lists its way to end the turn last. Moving needs no card: the ground can be tapped.
  const endTurn = main.findLast((offer) => !offer.free);
  /** @param {Offer} offer */
  const worth = (offer) => {
    if (offer.objection) return 0;
    if (offer.free || offer === chooser.moving) return 1;
    return offer === endTurn ? 3 : 2;
  };
  const kept = main.toSorted((a, b) => worth(b) - worth(a)).slice(0, room - 1);
  const rest = offers.filter((offer) => !kept.includes(offer));
  const more = async () => {
    const offer = await ask("More actions", (answer) => [
      el("div", "choices", ...rest.map((each) => offerButton(each, "choice", () => answer(each)))),
    ]);
    if (offer) chooser.pick(offer);
  };
  const cards = main.filter((offer) => kept.includes(offer));
  return [
    ...cards.map((offer) => offerButton(offer, "card", () => chooser.pick(offer))),
    ...(rest.length ? [button("card", more, icon("more"), el("b", "", "More"))] : []),
  ];
}

/** @type {(offer: Offer, className: "card" | "choice", onclick: () => void) => HTMLElement} */
export function offerButton(offer, className, onclick) {
  const hint = className === "choice" ? offer.objection || offer.hint : offer.hint;
  const card = button(
    className,
    onclick,
    icon(offer.icon),
    el("b", "", offer.label),
    hint && el("small", "", hint),
  );
  // Not `disabled`: a tap on it says why it can't be done.
  if (offer.objection) card.ariaDisabled = "true";
  card.classList.toggle("free", offer.free);
  return card;
}

/** @param {Chooser} chooser */
function diceRow(chooser) {
  const slot = slotOf(chooser.draft?.offer, "number");
  if (!slot || chooser.draft?.looked?.objection) return null;
  const chosen = chooser.draft?.action.number ?? 0;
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

/** @type {(chooser: Chooser, openSheet: (figure: number) => void) => void} */
function showDraft(chooser, openSheet) {
  const { draft, armed, inspected, settled, unsettled } = chooser;
  const { preview, objection } = draft?.looked ?? {};

  const prompt = armed && promptFor(armed);
  const title = preview?.title ?? (objection ? inspected?.sheet.name : draft?.offer.label);
  const note = [inspected?.sheet.summary, inspected?.sheet.note].filter(Boolean).join(". ");
  const lines = [
    ...(preview?.lines ?? []),
    chooser.markerLabel,
    settled.length > 0 && `${settled.length} set. Tap a target for the other ${unsettled}.`,
  ];
  const text = el(
    "div",
    { role: "status" },
    el("h2", "", title ?? inspected?.sheet.name ?? prompt ?? "Can't go there"),
    ...lines.map((line) => line && el("p", "", line)),
    (objection || preview?.warning) &&
      el("p", "warning", icon("warning"), objection || preview?.warning),
    note && el("p", "note", note),
  );

  const able = draft && !objection;

  showDock(
    "draft",
    el("div", "about", inspected && portrait(inspected.counter), text),
    el(
      "div",
      "answers",
      diceRow(chooser),
      iconButton("close", "Cancel", () => chooser.cancel()),
      unsettled > 0 &&
        chooser.targets.length > 1 &&
        iconButton("swap", "Next target", () => chooser.nextTarget(1)),
      able && unsettled > 1 && button("", () => chooser.split(), "Split"),
      ...chooser.errands.map((offer) =>
        button("", () => chooser.pick(offer), icon(offer.icon), offer.label),
      ),
      !draft && inspected && button("", () => openSheet(inspected.counter.id), "Details"),
      able &&
        button("primary commit", () => chooser.commit(), icon(draft.offer.icon), draft.offer.label),
    ),
  );
}
