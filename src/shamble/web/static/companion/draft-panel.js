/** The dock while an action is filled in. A tap on a range commits it, or else a tap on a result. */

import { portrait } from "../art/counters.js";
import { icon } from "../art/icons.js";
import { askChoice } from "../common/dialogs.js";
import { button, el, fill, iconButton, toast } from "../common/dom.js";
import { showDock } from "../table/panels/dock.js";
import { numberControl } from "../table/panels/summary.js";
import { diceSwitch, isToldResults } from "./dice-mode.js";
import { splitPreviews } from "./odds.js";
import { chips } from "./parts.js";

/** @import { Action, Choice, NumberSlot, PickSlot } from "../common/protocol.js" */
/** @import { Draft } from "./draft.js" */
/** @import { Odds } from "./odds.js" */
/** @import { Companion } from "./game.js" */

/** A tap steps through a switch with no more settings than this. A longer one opens a list. */
const MOST_STEPPED = 3;
const MOST_NUMERALS = 6;
const MOST_WIDE_BANDS = 5;

/** @type {(draft: Draft, game: Companion) => void} */
export function showDraft(draft, game) {
  const { offer, action, count, range, endings } = draft;
  const actor = game.figure(Number(action.values?.by ?? action.figure));
  const targets = draft.targets?.candidates ?? [];
  const parties = [actor?.sheet.name, targets.length === 1 && targets[0].label].filter(Boolean);
  const redraw = () => showDraft(draft, game);
  const working = el("div", { className: "reasons", role: "status" });
  const told = isToldResults() ? draft.result : undefined;
  /** @type {(action: Action, sent?: Action) => unknown} */
  const commit = (action, sent = action) => {
    const objection = draft.previewOf(action)?.objection;
    return objection ? toast(objection) : game.send(offer, sent);
  };
  const finishers = endings.map(({ action, band }) => {
    const choose = () => {
      if (range && band) draft.set(range, band.value);
      redraw();
    };
    const each = finisher(draft, band, told ? choose : () => commit(action));
    if (told) each.made.ariaPressed = `${!range || band?.value === draft.settingOf(range)}`;
    else each.made.classList.toggle("primary", endings.length === 1);
    return each;
  });
  // Previews are written into the buttons, since one that was replaced under a finger would miss its tap.
  draft.onpreview = () => {
    const { common, own } = splitPreviews(endings.map(({ action }) => draft.previewOf(action)));
    for (const [index, { refresh }] of finishers.entries()) refresh(own[index]);
    fill(working, ...common.map((line) => el("p", "", line)));
  };
  draft.onpreview();
  const settings = el(
    "div",
    "settings",
    el(
      "header",
      "",
      actor && portrait(actor.counter),
      el("h2", "", el("small", "", parties.join(" → ")), offer.label),
      draft.result && diceSwitch(game),
      iconButton("close", "Cancel", () => game.cancel()),
    ),
    targets.length > 1 && targetChips(draft, redraw),
    draft.choice && choiceChips(draft, draft.choice, redraw),
    count && counter(draft, count, redraw),
    el("div", "switches", ...draft.switches.map((slot) => switchFor(draft, slot, redraw))),
    working,
  );
  const size = endings.length > MOST_WIDE_BANDS ? "many" : "";
  showDock(
    "draft",
    settings,
    el("div", `bands ${size}`, ...finishers.map(({ made }) => made)),
    told && results(told, (result) => commit(draft.action, draft.told(result))),
  );
}

/** @type {(slot: PickSlot, tell: (result: string) => void) => HTMLElement} Its default leaves the roll to the phone. */
function results({ choices, default: unrolled }, tell) {
  const told = choices.filter(({ value }) => value !== unrolled);
  return el(
    "div",
    { className: "results", role: "group", ariaLabel: "What it did" },
    ...told.map(({ value, label }) => button("primary", () => tell(value), label)),
    iconButton("dice", "Roll for me", () => tell(unrolled)),
  );
}

/** @type {(draft: Draft, band: Choice | undefined, press: () => void) => {made: HTMLElement, refresh: (odds: Odds) => void}} */
function finisher(draft, band, press) {
  const made = button("band", press);
  const name = el("b", "", !band && icon(draft.offer.icon), (band ?? draft.offer).label);
  const [working, numbers] = [el("span", "sums"), el("span", "odds")];
  fill(made, el("span", "", name, working), numbers);
  /** @param {Odds} odds */
  const refresh = ({ need, headline, lines, objection }) => {
    made.ariaDisabled = objection ? "true" : null;
    fill(working, ...[objection, ...lines].map((line) => line && el("small", "", line)));
    const isNews = headline && headline !== draft.offer.label;
    fill(numbers, need && el("strong", "", need), isNews && el("span", "", headline));
  };
  return { made, refresh };
}

/** @type {(draft: Draft, redraw: () => void) => HTMLElement | undefined} */
function targetChips(draft, redraw) {
  const options = draft.targets?.candidates.map(({ figure, label }) => ({
    label,
    isChosen: !!draft.action.figures?.includes(figure),
    choose: () => {
      draft.aim(figure);
      redraw();
    },
  }));
  return options && chips("Target", options);
}

/** @type {(draft: Draft, slot: PickSlot, redraw: () => void) => HTMLElement} */
function choiceChips(draft, slot, redraw) {
  const options = slot.choices.map(({ value, label }) => ({
    label,
    isChosen: value === draft.settingOf(slot),
    choose: () => {
      draft.set(slot, value);
      redraw();
    },
  }));
  return chips(slot.label, options);
}

/** @type {(draft: Draft, slot: NumberSlot, redraw: () => void) => HTMLElement} */
function counter(draft, slot, redraw) {
  const value = draft.action.number ?? 1;
  /** @param {number} number */
  const set = (number) => {
    draft.setNumber(number);
    redraw();
  };
  const control = numberControl({ slot, value }, (by) => set(value + by));
  if (slot.sides) return control;
  const numerals = Array.from({ length: Math.min(slot.most, MOST_NUMERALS) }, (_, index) => ({
    label: `${index + 1}`,
    isChosen: index + 1 === value,
    choose: () => set(index + 1),
  }));
  const rest = slot.most > MOST_NUMERALS ? control : el("small", "", slot.label);
  return el("div", "numerals", chips(slot.label, numerals), rest);
}

/** @type {(draft: Draft, slot: PickSlot, redraw: () => void) => HTMLElement} */
function switchFor(draft, slot, redraw) {
  const { label, choices } = slot;
  const now = draft.settingOf(slot);
  const index = choices.findIndex(({ value }) => value === now);
  const change = async () => {
    const next =
      choices.length > MOST_STEPPED
        ? await askChoice(label, choices, now)
        : choices[(index + 1) % choices.length].value;
    if (next !== null) draft.set(slot, next);
    redraw();
  };
  const className = index > 0 ? "switch on" : "switch";
  return button(className, change, el("small", "", label), choices[index]?.label);
}
