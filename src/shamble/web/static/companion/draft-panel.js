/** The dock while an action is filled in. Its last buttons show the odds, and a tap on one commits. */

import { portrait } from "../art/counters.js";
import { icon } from "../art/icons.js";
import { askChoice } from "../common/dialogs.js";
import { button, el, fill, iconButton, toast } from "../common/dom.js";
import { showDock } from "../table/panels/dock.js";
import { numberControl } from "../table/panels/summary.js";
import { diceSwitch, isToldResults } from "./dice-mode.js";
import { chips } from "./parts.js";

/** @import { Action, Choice, NumberSlot, PickSlot } from "../common/protocol.js" */
/** @import { Draft } from "./draft.js" */
/** @import { Companion } from "./game.js" */

/** A tap steps through a switch with no more settings than this. A longer one opens a list. */
const MOST_STEPPED = 3;
const MOST_NUMERALS = 6;
const MOST_WIDE_BANDS = 4;

/** @type {(draft: Draft, game: Companion) => void} */
export function showDraft(draft, game) {
  const { offer, action, count, endings } = draft;
  const actor = game.figure(Number(action.values?.by ?? action.figure));
  const redraw = () => showDraft(draft, game);
  const working = el("div", { className: "reasons", role: "status" });
  const finishers = endings.map(({ action, band }) => finisher(draft, action, band, game));
  // Previews are written into the buttons, since one that was replaced under a finger would miss its tap.
  draft.onpreview = () => {
    for (const { refresh } of finishers) refresh();
    fill(working, ...commonLines(draft).map((line) => el("p", "", line)));
  };
  draft.onpreview();
  const settings = el(
    "div",
    "settings",
    el(
      "header",
      "",
      actor && portrait(actor.counter),
      el("h2", "", actor && el("small", "", actor.sheet.name), offer.label),
      iconButton("close", "Cancel", () => game.cancel()),
    ),
    targetChips(draft, redraw),
    count && counter(draft, count, redraw),
    el(
      "div",
      "switches",
      ...draft.switches.map((slot) => switchFor(draft, slot, redraw)),
      draft.result && diceSwitch(game),
    ),
    working,
  );
  const size = endings.length > MOST_WIDE_BANDS ? "many" : "";
  showDock("draft", settings, el("div", `bands ${size}`, ...finishers.map(({ made }) => made)));
}

/** @param {Draft} draft What is true at every range is said once, and not on each button. */
function commonLines(draft) {
  const [first = [], ...others] = draft.endings.flatMap(({ action }) => {
    const preview = draft.previewOf(action)?.preview;
    return preview ? [[...preview.lines, preview.warning].filter(Boolean)] : [];
  });
  return first.filter((line) => others.every((lines) => lines.includes(line)));
}

/** @type {(draft: Draft, action: Action, band: Choice | undefined, game: Companion) => {made: HTMLElement, refresh: () => void}} */
function finisher(draft, action, band, game) {
  const commit = async () => {
    const objection = draft.previewOf(action)?.objection;
    if (objection) return toast(objection);
    if (!draft.result || !isToldResults()) return game.send(draft.offer, action);
    const title = draft.previewOf(action)?.preview?.title ?? draft.result.label;
    const result = await askChoice(title, draft.result.choices);
    if (result !== null) game.send(draft.offer, draft.told(action, result));
  };
  const odds = el("span", "odds");
  const name = band
    ? [band.label, band.hint && el("small", "", band.hint)]
    : [icon(draft.offer.icon), draft.offer.label];
  const made = button("band", commit, el("b", "", ...name), odds);
  const refresh = () => {
    const { preview, objection } = draft.previewOf(action) ?? {};
    const common = commonLines(draft);
    const lines = [...(preview?.lines ?? []), preview?.warning ?? "", objection ?? ""];
    const own = lines.filter((line) => line && !common.includes(line));
    made.ariaDisabled = objection ? "true" : null;
    made.classList.toggle("primary", !objection);
    fill(
      odds,
      preview && el("strong", "", preview.title),
      ...own.map((line) => el("small", "", line)),
    );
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
